//! One attempt: make an input, get the right answer, judge a program.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jury_protocol::FULL_SIZE;
use runner::{Limits, Program, Runner};

use super::Options;
use super::generator::Generator;
use crate::contestant::{Lineup, is_python};
use crate::helper::Role;
use crate::juries::Jury;
use crate::problem::{Home, Problem};
use crate::source::{Built, Twin};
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
    /// Which twin of each program runs on it.
    twin: Twin,
}

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub outcome: Outcome,
}

/// The inputs on which nothing failed. Small ones come again and again, and need to pass only once.
#[derive(Default)]
pub struct Passed(Mutex<HashSet<u64>>, RandomState);

impl Passed {
    pub fn key(&self, input: &[u8]) -> u64 {
        self.1.hash_one(input)
    }

    pub fn has(&self, key: u64) -> bool {
        self.0.lock().expect("no thread panics").contains(&key)
    }

    pub fn add(&self, key: u64) {
        self.0.lock().expect("no thread panics").insert(key);
    }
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

    pub fn generate(&self, runner: &mut Runner, seed: u64, size: usize, twin: Twin) -> Result<Vec<u8>> {
        match &self.generator {
            Some(generator) => generator.print(runner, seed, size, twin),
            None => self.jury.as_ref().context("there is no generator")?.generate(seed, size),
        }
    }

    /// A case brings its `known` output with it.
    pub fn test(
        &self,
        runner: &mut Runner,
        input: Vec<u8>,
        known: Option<Vec<u8>>,
        twin: Twin,
    ) -> Result<Test> {
        let input_file = runner.file("input", &input)?;
        let expected = match &self.reference {
            _ if known.is_some() => known.map(Ok),
            Some(reference) => {
                let ran =
                    Role::Reference.run(runner, reference.twin(twin), Some(&input_file), Limits::GENEROUS);
                Some(ran.map(|(printed, _)| printed))
            }
            None if self.jury_checks => None,
            None => self.solved_by_the_jury(&input),
        };
        let with_input = |error| anyhow!("{error:#}\nIts input was:\n{}", excerpt(&input));
        let expected = expected.transpose().map_err(with_input)?;
        let expected_file = expected.as_ref().map(|text| runner.file("expected", text)).transpose()?;
        Ok(Test { input, expected, input_file, expected_file, twin })
    }

    /// The outcome of a run that passed, or its failure. If its output breaks the checker, that is a FAIL.
    pub fn judge(
        &self,
        runner: &mut Runner,
        test: &Test,
        built: &Built,
        rules: &Rules,
    ) -> Result<Outcome, Box<Failure>> {
        let output_file = runner.fresh("output");
        let outcome = rules
            .judge(
                runner,
                built.twin(test.twin),
                &test.input_file,
                &output_file,
                test.expected_file.as_deref(),
            )
            .unwrap_or_else(|error| Outcome::without_run(Verdict::FAIL, &error));
        if outcome.verdict == Verdict::AC {
            return Ok(outcome);
        }
        // The jury's checker needed no right output, but the reader does.
        let expected = test.expected.clone().or_else(|| self.solved_by_the_jury(&test.input)?.ok());
        let output = fs::read(output_file).unwrap_or_default();
        Err(Box::new(Failure { input: test.input.clone(), expected, output, outcome }))
    }

    /// The verdict of the user's reference on a case, if it fails that.
    pub fn reference_fails(&self, runner: &mut Runner, test: &Test) -> Option<Verdict> {
        let failure = self.judge(runner, test, self.reference.as_ref()?, &self.rules).err()?;
        Some(failure.outcome.verdict)
    }

    /// An error if a failure is only that the user's generator or reference never prints anything.
    pub fn require_helpers_to_print(&self, failure: &Failure) -> Result<()> {
        const SEEDS_TRIED: u64 = 20;
        let has_no_input = self.generator.is_some() && failure.input.is_empty();
        if has_no_input || self.reference.is_some() && failure.expected.as_ref().is_some_and(Vec::is_empty) {
            let runner = &mut Runner::new()?;
            let mut prints = |seed| {
                let input = self.generate(runner, seed, FULL_SIZE, Twin::Plain)?;
                let text = if has_no_input {
                    Some(input)
                } else {
                    self.test(runner, input, None, Twin::Plain)?.expected
                };
                anyhow::Ok(text.is_some_and(|text| !text.is_empty()))
            };
            let helper = if has_no_input { "generator" } else { "reference" };
            ensure!(
                (1..=SEEDS_TRIED).any(|seed| prints(seed).unwrap_or(true)),
                "the {helper} prints nothing"
            );
        }
        Ok(())
    }

    fn solved_by_the_jury(&self, input: &[u8]) -> Option<Result<Vec<u8>>> {
        self.jury.as_ref().map(|jury| jury.solve(input).context("the jury's solver failed"))
    }
}
