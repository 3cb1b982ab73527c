//! A jury: how to make one case and answer it, and how cases make up an input.

use std::ops::RangeInclusive;

use anyhow::Result;

pub use crate::Ruling;
use crate::dice::{Dice, Scale};
use crate::reader::Reader;

/// Makes the text of one case.
type Generate = fn(&mut Dice) -> String;
/// Reads one case, and gives its output by the textbook's method.
type Solve = fn(&mut Reader) -> Result<String>;
/// Reads one case, and fails if the statement does not allow it.
type Validate = fn(&mut Reader) -> Result<()>;
/// Rules on an output, given the whole input and then the whole output. It fails on a bad input.
type Check = fn(&str, &str) -> Result<Ruling>;

/// How an input says where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Framing {
    Single,
    Counted,
    ClosedBy(&'static str),
}

/// All that is known about one problem.
#[derive(Clone)]
pub struct Jury {
    pub(crate) framing: Framing,
    pub(crate) generate: Generate,
    solve: Solve,
    check: Option<Check>,
    pub(crate) validate: Option<Validate>,
    pub(crate) cases: RangeInclusive<usize>,
    pub(crate) most_cases: usize,
    pub(crate) attempts: usize,
    pub(crate) bulk: usize,
    pub(crate) stretches: bool,
}

impl Jury {
    /// For an input that is one case.
    pub const fn single(generate: Generate, solve: Solve) -> Jury {
        Jury {
            framing: Framing::Single,
            generate,
            solve,
            check: None,
            validate: None,
            cases: 1..=4,
            most_cases: usize::MAX,
            attempts: 4000,
            bulk: 20_000,
            stretches: false,
        }
    }

    /// For an input that starts with its number of cases.
    pub const fn counted(generate: Generate, solve: Solve) -> Jury {
        Jury { framing: Framing::Counted, ..Jury::single(generate, solve) }
    }

    /// For cases that go on until `last_line`.
    pub const fn closed_by(last_line: &'static str, generate: Generate, solve: Solve) -> Jury {
        Jury { framing: Framing::ClosedBy(last_line), ..Jury::single(generate, solve) }
    }

    /// For a problem with more than one right output.
    pub const fn with_checker(self, check: Check) -> Jury {
        Jury { check: Some(check), ..self }
    }

    /// The statement's rules for one case. No generated input that breaks them reaches a program.
    pub const fn with_validator(self, validate: Validate) -> Jury {
        Jury { validate: Some(validate), ..self }
    }

    /// The most cases that the statement allows. A workload that has more counts as stretched.
    pub const fn with_most_cases(self, most_cases: usize) -> Jury {
        Jury { most_cases, ..self }
    }

    /// How many cases a generated input has, if not 1 to 4.
    pub const fn with_cases(self, cases: RangeInclusive<usize>) -> Jury {
        Jury { cases, ..self }
    }

    /// How many inputs `stress` tries, if the solver is too slow for 4,000.
    pub const fn with_attempts(self, attempts: usize) -> Jury {
        Jury { attempts, ..self }
    }

    /// The most cases in a bulk workload, for a solver that is slow.
    pub const fn with_bulk(self, bulk: usize) -> Jury {
        Jury { bulk, ..self }
    }

    /// For a single case that is too quick to time: it gets workloads of ten times its sizes.
    pub const fn stretched(self) -> Jury {
        Jury { stretches: true, ..self }
    }

    /// A legal input. `size` runs from 1, for tiny ones, to [`FULL_SIZE`](crate::FULL_SIZE).
    pub fn generate(&self, seed: u64, size: usize) -> String {
        self.roll(&mut Dice::new(seed, Scale::UpTo(size)))
    }

    /// A right output for a whole input.
    pub fn solve(&self, input: &str) -> Result<String> {
        let (mut reader, mut output) = (Reader::new(input), String::new());
        let count = if self.framing == Framing::Counted { reader.number()? } else { 1 };
        loop {
            let is_over = match self.last_line() {
                Some(last_line) => reader.closes_with(last_line),
                None => reader.case > count,
            };
            if is_over {
                return Ok(output);
            }
            output += &(self.solve)(&mut reader)?;
            reader.case += 1;
        }
    }

    /// The line that ends an input, if one does.
    pub fn last_line(&self) -> Option<&'static str> {
        if let Framing::ClosedBy(line) = self.framing { Some(line) } else { None }
    }

    /// The checker, if the problem has more than one right output.
    pub fn checker(&self) -> Option<Check> {
        self.check
    }

    pub(crate) fn roll(&self, dice: &mut Dice) -> String {
        let count = if self.framing == Framing::Single { 1..=1 } else { self.cases.clone() };
        self.framed(&dice.list(count, |dice| dice.legal_case(self.generate)))
    }

    pub(crate) fn framed(&self, cases: &[String]) -> String {
        match self.framing {
            Framing::Single => cases.concat(),
            Framing::Counted => format!("{}\n{}", cases.len(), cases.concat()),
            Framing::ClosedBy(last_line) => format!("{}{last_line}\n", cases.concat()),
        }
    }
}
