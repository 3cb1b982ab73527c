//! One attempt: make an input, get the right answer, judge a program.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use runner::{Limits, Program, Runner};

use super::Options;
use super::generator::Generator;
use crate::console::note;
use crate::contestant::{Lineup, is_python};
use crate::helper::Role;
use crate::juries::Jury;
use crate::problem::{Home, Problem};
use crate::source::Built;
use crate::text::{excerpt, shown};
use crate::verdict::{Outcome, Rules, Verdict};

/// How many inputs are tried unless the jury or the user says otherwise. Python takes long to start.
const ATTEMPTS: usize = 4000;
const ATTEMPTS_FOR_PYTHON: usize = 1000;

/// The user's helpers take the place of the jury's generator and solver.
pub struct Trial {
    pub jury: Option<Jury>,
    pub generator: Option<Generator>,
    reference: Option<Built>,
    pub rules: Rules,
    jury_checks: bool,
}

/// An input with its right output, both also as files of one runner.
pub struct Test {
    input: Vec<u8>,
    /// `None` if a checker alone decides.
    expected: Option<Vec<u8>>,
    input_file: PathBuf,
    expected_file: Option<PathBuf>,
}

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub outcome: Outcome,
}

impl Trial {
    pub fn new(lineup: &Lineup, problem: &Problem, options: &Options) -> Result<Trial> {
        let (generator, (reference, rules)) = rayon::join(
            || Role::Generator.build(options.generator.as_deref(), problem),
            || {
                rayon::join(
                    || Role::Reference.build(options.reference.as_deref(), problem),
                    || lineup.rules(problem),
                )
            },
        );
        let (generator, reference, rules) = (generator?.map(Generator), reference?, rules?);
        let jury = Jury::of(problem)?.filter(|_| generator.is_none() || reference.is_none());
        let missing = match (&generator, reference.is_some() || rules.has_checker()?) {
            (None, false) => Some("--reference brute.cpp --generator gen.py"),
            (None, true) => Some("--generator gen.py"),
            (Some(_), false) => Some("--reference brute.cpp"),
            (Some(_), true) => None,
        };
        match (&jury, missing) {
            (None, Some(missing)) if problem.home == Home::Folder => {
                bail!("name a problem that has a jury, or give files of your own, as in: {missing}")
            }
            (None, Some(missing)) => bail!(
                "{} has no jury. Write {}, or give files of your own, as in: {missing}",
                problem.name,
                shown(&Jury::file_for(problem))
            ),
            _ => {}
        }
        let jury_checks = rules.is_checked_by_a_jury()?;
        Ok(Trial { jury, generator, reference, rules, jury_checks })
    }

    /// How many inputs this program gets by default.
    pub fn attempts_for(&self, program: &Program) -> Result<usize> {
        let helpers = self.generator.iter().map(|generator| &generator.0).chain(&self.reference);
        let has_python = helpers.map(|helper| &helper.program).chain([program]).any(is_python);
        let most = if has_python { ATTEMPTS_FOR_PYTHON } else { ATTEMPTS };
        Ok(self.jury.as_ref().map_or(Ok(most), Jury::attempts)?.min(most))
    }

    pub fn generate(&self, runner: &mut Runner, seed: u64, size: usize) -> Result<Vec<u8>> {
        match &self.generator {
            Some(generator) => generator.print(runner, seed, size),
            None => self.jury.as_ref().context("there is no generator")?.generate(seed, size),
        }
    }

    /// A case brings its `known` output with it.
    pub fn test(&self, runner: &mut Runner, input: Vec<u8>, known: Option<Vec<u8>>) -> Result<Test> {
        let input_file = runner.file("input", &input)?;
        let expected = match &self.reference {
            _ if known.is_some() => known.map(Ok),
            Some(reference) => Some(
                Role::Reference
                    .run(runner, &reference.program, Some(&input_file), Limits::GENEROUS)
                    .map(|it| it.0),
            ),
            None if self.jury_checks => None,
            None => self.solved_by_the_jury(&input),
        };
        let expected = expected.transpose().map_err(|error| with_input(&error, &input))?;
        let expected_file = expected.as_ref().map(|text| runner.file("expected", text)).transpose()?;
        Ok(Test { input, expected, input_file, expected_file })
    }

    /// The outcome of a run that passed, or its failure.
    pub fn judge(
        &self,
        runner: &mut Runner,
        test: &Test,
        program: &Program,
        rules: &Rules,
    ) -> Result<Result<Outcome, Box<Failure>>> {
        let output_file = runner.fresh("output");
        let outcome =
            rules.judge(runner, program, &test.input_file, &output_file, test.expected_file.as_deref());
        let outcome = outcome.map_err(|error| with_input(&error, &test.input))?;
        if outcome.verdict == Verdict::AC {
            return Ok(Ok(outcome));
        }
        // The jury's checker needed no right output, but the reader does.
        let expected = test.expected.clone().or_else(|| self.solved_by_the_jury(&test.input)?.ok());
        Ok(Err(Box::new(Failure {
            input: test.input.clone(),
            expected,
            output: fs::read(output_file)?,
            outcome,
        })))
    }

    /// Says so if the user's reference does not give a case's output. It need not manage a large one.
    pub fn try_the_reference(&self, runner: &mut Runner, test: &Test, case: &str) {
        const SMALL_BYTES: usize = 1000;
        if let Some(reference) = self.reference.as_ref().filter(|_| test.input.len() <= SMALL_BYTES)
            && let Ok(Err(failure)) = self.judge(runner, test, &reference.program, &self.rules)
            && failure.outcome.verdict == Verdict::WA
        {
            note(format_args!(
                "the reference gets WA on the case {case}. Mend one of the two before you trust a finding"
            ));
        }
    }

    fn solved_by_the_jury(&self, input: &[u8]) -> Option<Result<Vec<u8>>> {
        self.jury.as_ref().map(|jury| jury.solve(input).context("the jury's solver failed"))
    }
}

fn with_input(error: &anyhow::Error, input: &[u8]) -> anyhow::Error {
    anyhow!("{error:#}\nIts input was:\n{}", excerpt(input))
}
