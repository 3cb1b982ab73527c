//! One attempt: make an input, get the right answer, judge the solution.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use jury::Jury;
use runner::{Limits, Program, Runner};

use crate::text::excerpt;
use crate::verdict::{Outcome, Rules, Verdict, succeeded};

/// The user's commands take the place of the jury's generator and solver.
pub struct Trial {
    pub jury: Option<&'static dyn Jury>,
    pub generator: Option<Program>,
    pub reference: Option<Program>,
    pub rules: Rules,
    pub program: Program,
}

pub struct Failure {
    pub input: Vec<u8>,
    /// `None` if a checker alone decides.
    pub expected: Option<Vec<u8>>,
    pub output: Vec<u8>,
    pub outcome: Outcome,
}

impl Trial {
    pub fn generate(&self, runner: &mut Runner, seed: u64, size: usize) -> Result<Vec<u8>> {
        match &self.generator {
            Some(generator) => output_of(runner, &generator.with([seed, size as u64]), None, "the generator")
                .with_context(|| format!("with seed {seed} and size {size}")),
            None => Ok(self.jury.context("there is no generator")?.generate(seed, size).into_bytes()),
        }
    }

    pub fn run(&self, runner: &mut Runner, input: Vec<u8>) -> Result<Option<Failure>> {
        let (input_file, output_file) = (runner.file("input", &input)?, runner.fresh("output"));
        let expected = match (&self.reference, self.jury) {
            (Some(reference), _) => {
                output_of(runner, reference, Some(&input_file), "the reference").map(Some)
            }
            (None, Some(jury)) if jury.checker().is_none() => {
                jury.solve(&String::from_utf8_lossy(&input)).map(|text| Some(text.into_bytes()))
            }
            _ => Ok(None),
        };
        let expected =
            expected.map_err(|error| anyhow::anyhow!("{error:#}\nIts input was:\n{}", excerpt(&input)))?;
        let expected_file = expected.as_ref().map(|text| runner.file("expected", text)).transpose()?;
        let outcome =
            self.rules.judge(runner, &self.program, &input_file, &output_file, expected_file.as_deref())?;
        Ok(match outcome.verdict {
            Verdict::AC => None,
            _ => Some(Failure { input, expected, output: fs::read(output_file)?, outcome }),
        })
    }
}

fn output_of(runner: &mut Runner, program: &Program, input: Option<&Path>, role: &str) -> Result<Vec<u8>> {
    let output = runner.fresh("helper");
    let run = runner.run(program, input, Some(&output), Limits::GENEROUS)?;
    succeeded(runner, &run, role)?;
    Ok(fs::read(output)?)
}
