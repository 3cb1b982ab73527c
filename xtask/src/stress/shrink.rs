//! Looks for a smaller input that fails with the same verdict.

use std::time::{Duration, Instant};

use anyhow::Result;
use runner::Runner;

use super::finding::{Finding, Found};
use super::trial::{Failure, Trial};
use crate::console;
use crate::juries::Jury;

const PATIENCE: Duration = Duration::from_secs(10);
/// How many inputs a user's generator is asked for.
const DRAWS: usize = 300;

/// Whatever happens, `finding` is left with the smallest failure so far.
pub fn shrink(trial: &Trial, finding: &mut Finding) -> Result<()> {
    let Found::Generated { seed, size } = finding.found else { return Ok(()) };
    let progress = console::progress(1).with_message("shrinking");
    progress.tick();
    let mut shrinking =
        Shrinking { trial, runner: Runner::new()?, started: Instant::now(), seed, size, finding };
    match trial.generating_jury() {
        Some(jury) => shrinking.by_the_jury(jury),
        None => {
            shrinking.by_smaller_sizes();
            Ok(())
        }
    }
}

struct Shrinking<'a> {
    trial: &'a Trial,
    runner: Runner,
    started: Instant,
    seed: u64,
    size: usize,
    finding: &'a mut Finding,
}

impl Shrinking<'_> {
    fn by_the_jury(&mut self, jury: &Jury) -> Result<()> {
        jury.shrink(self.seed, self.size, |input| self.has_time().then(|| self.adopts(input)))
    }

    /// Only the user's generator knows what is legal, so it is asked for smaller inputs. It may refuse a size.
    fn by_smaller_sizes(&mut self) {
        for step in 0..DRAWS {
            let (seed, size) = (self.seed.wrapping_add(step as u64), 1 + step * self.size / DRAWS);
            if !self.has_time() {
                return;
            }
            if let Ok(input) = self.trial.generate(&mut self.runner, seed, size)
                && input.len() < self.finding.failure.input.len()
            {
                self.adopts(input);
            }
        }
    }

    /// Whether `input` fails as the finding does, and so takes its place. One that cannot be judged does not.
    fn adopts(&mut self, input: Vec<u8>) -> bool {
        let is_alike = |failure: &Failure| failure.outcome.verdict == self.finding.failure.outcome.verdict;
        let Some(failure) = self.trial.run(&mut self.runner, input, None).ok().flatten().filter(is_alike)
        else {
            return false;
        };
        self.finding.failure = failure;
        true
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < PATIENCE
    }
}
