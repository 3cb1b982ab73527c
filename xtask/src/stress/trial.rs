//! One attempt: make an input, get the right answer, judge the solution.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use runner::{Limits, Program, Runner};

use super::Options;
use crate::contestant::{self, Built};
use crate::juries::Jury;
use crate::text::excerpt;
use crate::text_file;
use crate::verdict::{Outcome, Rules, Verdict, succeeded};
use crate::workspace::{Problem, Workspace};

/// The user's commands take the place of the jury's generator and solver.
pub struct Trial {
    jury: Option<Jury>,
    generator: Option<Program>,
    reference: Option<Program>,
    rules: Rules,
    jury_checks: bool,
    built: Built,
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
        let rules = Rules::of(problem)?;

        let missing = match (&generator, reference.is_some() || rules.has_checker()) {
            (None, false) => Some("--generator CMD and --reference CMD"),
            (None, true) => Some("--generator CMD"),
            (Some(_), false) => Some("--reference CMD"),
            (Some(_), true) => None,
        };
        if let (None, Some(missing)) = (&jury, missing) {
            let file = Workspace::shown(&Jury::file_for(problem));
            bail!("{} has no jury. Write {file}, or give {missing}, here or in its manifest", problem.name);
        }
        let built = options.contestant.builder(problem.workspace, true)?.build(problem)?;
        contestant::print_notes([&built].into_iter());
        jury.as_ref().map(Jury::prepare).transpose()?;
        let jury_checks = rules.has_checker() && problem.settings.checker.is_none();
        Ok(Trial { jury, generator, reference, rules, jury_checks, built })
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

    pub fn run(&self, runner: &mut Runner, input: Vec<u8>) -> Result<Option<Failure>> {
        let (input_file, output_file) = (runner.file("input", &input)?, runner.fresh("output"));
        let with_input = |error| anyhow!("{error:#}\nIts input was:\n{}", excerpt(&input));
        let solved = || self.jury.as_ref().map(|jury| jury.solve(&input).context("the jury's solver failed"));
        let expected = match &self.reference {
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
