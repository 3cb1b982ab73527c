//! One attempt: make an input, get the right answer, judge the solution.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use jury_protocol::FULL_SIZE;
use runner::{Limits, Program, Runner};

use super::Options;
use crate::contestant::{self, Built};
use crate::juries::Jury;
use crate::text::excerpt;
use crate::text_file;
use crate::verdict::{Outcome, Rules, Verdict, succeeded};
use crate::workspace::{Problem, Workspace};

/// How many inputs are tried unless the jury or the user says otherwise. Python takes long to start.
const ATTEMPTS: usize = 4000;
const ATTEMPTS_FOR_PYTHON: usize = 1000;
/// If so many seeds all give one input, the generator ignores them.
const SEEDS_COMPARED: u64 = 8;

/// The user's commands take the place of the jury's generator and solver.
pub struct Trial {
    jury: Option<Jury>,
    generator: Option<Program>,
    reference: Option<Program>,
    rules: Rules,
    jury_checks: bool,
    pub built: Built,
    pub attempts: usize,
    /// The hashes of the inputs that have passed.
    passed: Mutex<HashSet<u64>>,
    hasher: RandomState,
}

pub struct Failure {
    pub input: Vec<u8>,
    /// `None` if a checker alone decides.
    pub expected: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub outcome: Outcome,
}

impl Trial {
    pub fn new(problem: &Problem, options: &Options) -> Result<Trial> {
        let helper = |key, given: &Option<String>, in_manifest: &Option<String>| match (given, in_manifest) {
            (Some(command), _) => Program::parse(command, Path::new(".")).map(Some),
            (None, Some(command)) => problem.command(key, command).map(Some),
            (None, None) => Ok(None),
        };
        let generator = helper("generator", &options.generator, &problem.settings.generator)?;
        let reference = helper("reference", &options.reference, &problem.settings.reference)?;
        let jury = Jury::of(problem)?.filter(|_| generator.is_none() || reference.is_none());
        let builder = options.contestant.builder(problem.workspace, true)?;
        let rules = builder.rules(problem)?;

        let missing = match (&generator, reference.is_some() || rules.has_checker()?) {
            (None, false) => Some("--generator CMD and --reference CMD"),
            (None, true) => Some("--generator CMD"),
            (Some(_), false) => Some("--reference CMD"),
            (Some(_), true) => None,
        };
        if let (None, Some(missing)) = (&jury, missing) {
            let file = Workspace::shown(&Jury::file_for(problem));
            bail!("{} has no jury. Write {file}, or give {missing}, here or in its manifest", problem.name);
        }
        let built = builder.build(problem).context("the program does not compile")?;
        contestant::print_notes([&built].into_iter());
        let most = if built.origin.is_python() { ATTEMPTS_FOR_PYTHON } else { ATTEMPTS };
        let attempts = jury.as_ref().map_or(Ok(most), Jury::attempts)?.min(most);
        let (passed, hasher) = (Mutex::default(), RandomState::new());
        let jury_checks = rules.has_checker()? && problem.settings.checker.is_none();
        Ok(Trial { jury, generator, reference, rules, jury_checks, built, attempts, passed, hasher })
    }

    /// The jury, if the inputs are its own.
    pub fn generating_jury(&self) -> Option<&Jury> {
        self.jury.as_ref().filter(|_| self.generator.is_none())
    }

    pub fn generate(&self, runner: &mut Runner, seed: u64, size: usize) -> Result<Vec<u8>> {
        match &self.generator {
            Some(generator) => output_of(runner, &generator.with([seed, size as u64]), None, "the generator"),
            None => self.jury.as_ref().context("there is no generator")?.generate(seed, size),
        }
    }

    pub fn require_a_seeded_generator(&self, seed: u64) -> Result<()> {
        if self.generator.is_some() {
            let mut runner = Runner::new()?;
            let inputs = (0..SEEDS_COMPARED)
                .map(|step| self.generate(&mut runner, seed.wrapping_add(step), FULL_SIZE));
            ensure!(
                inputs.flatten().all_equal_value().is_err(),
                "the generator prints the same input for every seed, so this proves little. \
                 It is called as `CMD SEED SIZE`: start its random numbers from its first argument"
            );
        }
        Ok(())
    }

    /// Small inputs come again and again, and need to pass only once.
    pub fn run_if_new(&self, runner: &mut Runner, input: Vec<u8>) -> Result<Option<Failure>> {
        let (hash, passed) = (self.hasher.hash_one(&input), || self.passed.lock().expect("no thread panics"));
        if passed().contains(&hash) {
            return Ok(None);
        }
        let failure = self.run(runner, input, None)?;
        if failure.is_none() {
            passed().insert(hash);
        }
        Ok(failure)
    }

    /// A case brings its `known` output with it.
    pub fn run(
        &self,
        runner: &mut Runner,
        input: Vec<u8>,
        known: Option<Vec<u8>>,
    ) -> Result<Option<Failure>> {
        let (input_file, output_file) = (runner.file("input", &input)?, runner.fresh("output"));
        let with_input = |error| anyhow!("{error:#}\nIts input was:\n{}", excerpt(&input));
        let solved = || self.jury.as_ref().map(|jury| jury.solve(&input).context("the jury's solver failed"));
        let expected = match &self.reference {
            _ if known.is_some() => known.map(Ok),
            Some(reference) => Some(output_of(runner, reference, Some(&input_file), "the reference")),
            None if self.jury_checks => None,
            None => solved(),
        };
        let expected = expected.transpose().map_err(with_input)?;
        let expected_file = expected.as_ref().map(|text| runner.file("expected", text)).transpose()?;
        let outcome = self.rules.judge(
            runner,
            &self.built.program,
            &input_file,
            &output_file,
            expected_file.as_deref(),
        );
        let outcome = outcome.map_err(with_input)?;
        if outcome.verdict == Verdict::AC {
            return Ok(None);
        }
        // The jury's checker needed no right output, but the reader does.
        let expected = expected.or_else(|| solved()?.ok());
        Ok(Some(Failure { input, expected, output: fs::read(output_file)?, outcome }))
    }
}

fn output_of(runner: &mut Runner, program: &Program, input: Option<&Path>, role: &str) -> Result<Vec<u8>> {
    let output = runner.fresh("helper");
    let run = runner.run(program, input, Some(&output), Limits::GENEROUS)?;
    succeeded(runner, &run, role)?;
    text_file::read(&output)
}
