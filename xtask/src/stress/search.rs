//! Tries the cases and then the generated inputs. Each input is made and answered once, for all the programs.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use anyhow::{Context, Result};
use itertools::Itertools;
use jury_protocol::FULL_SIZE;
use runner::{Runner, in_parallel};

use super::entrant::Entrant;
use super::finding::{Finding, Found};
use super::report::Report;
use super::trial::{Failure, Trial};
use super::{Options, shrink};
use crate::cases::Case;
use crate::console::{self, note};
use crate::text_file;

/// Sizes grow from the least to the greatest in each round of this many attempts.
const ROUND: usize = 200;
const SHORT_BYTES: usize = 200;

pub struct Search<'a> {
    pub trial: &'a Trial,
    pub options: &'a Options,
    pub report: &'a Report<'a>,
}

/// Each failure on one input, with the position of its entrant.
type Failures = Vec<(usize, Box<Failure>)>;

impl Search<'_> {
    /// Leaves each entrant with its best finding, which has been shown and saved.
    pub fn run(&self, entrants: &mut [Entrant]) -> Result<()> {
        let count = entrants.iter().map(|entrant| entrant.attempts).max().unwrap_or(0);
        for entrant in entrants.iter_mut() {
            self.try_cases(entrant)?;
        }
        self.try_generated(entrants, count)?;
        for entrant in entrants.iter_mut() {
            // No wrong answer has turned up, so a slow input is worth shrinking after all.
            if let Some(finding) = entrant.finding.take_if(|it| it.failure.outcome.verdict.is_for_cost()) {
                let length = finding.failure.input.len();
                let finding = self.shrunk(entrant, finding);
                let is_news = finding.failure.input.len() < length;
                self.keep(entrant, finding, is_news);
            }
        }
        match &self.trial.generator {
            Some(generator) if count > 1 && entrants.iter().any(|entrant| entrant.finding.is_none()) => {
                generator.require_variety(self.options.seed)
            }
            _ => Ok(()),
        }
    }

    /// The shortest come first, so the first that fails is the easiest to read.
    fn try_cases(&self, entrant: &mut Entrant) -> Result<()> {
        let length = |case: &&Case| case.files(|| Ok(true)).ok()?.0.metadata().ok().map(|file| file.len());
        let mut cases = entrant.cases.iter().sorted_by_cached_key(length).cloned().collect_vec();
        loop {
            let attempt = |runner: &mut Runner, at: usize| {
                let (input, expected) = cases[at].files(|| Ok(true))?;
                let test = self.trial.test(
                    runner,
                    text_file::read(input)?,
                    expected.map(text_file::read).transpose()?,
                )?;
                self.trial.try_the_reference(runner, &test, &cases[at].name);
                Ok(entrant
                    .fails_anew(self.trial, runner, &test)?
                    .map(|failure| (at, input.to_owned(), failure)))
            };
            let first = in_parallel(cases.len(), Option::is_some, attempt)?.into_iter().flatten().next();
            let Some((at, input, failure)) = first else { return Ok(()) };
            let (is_for_cost, name) = (failure.outcome.verdict.is_for_cost(), cases[at].name.clone());
            if !is_for_cost {
                // A case cannot be shrunk, so one round looks for the same fault in an input that can.
                // A short finding of an earlier run has been shrunk already.
                let is_a_finding =
                    input.file_name().is_some_and(|it| it.to_string_lossy().starts_with("stress-"));
                entrant.attempts = entrant
                    .attempts
                    .min(if is_a_finding && failure.input.len() <= SHORT_BYTES { 0 } else { ROUND });
            }
            self.keep(entrant, Finding::new(Found::InCase { name, input }, *failure), true);
            if !is_for_cost {
                return Ok(());
            }
            cases.drain(..=at);
        }
    }

    fn try_generated(&self, entrants: &mut [Entrant], count: usize) -> Result<()> {
        let (progress, hasher) = (console::progress(count), RandomState::new());
        // Small inputs come again and again, and need to pass only once.
        let passed = Mutex::new(HashSet::new());
        let mut next = 0;
        while entrants.iter().any(|entrant| entrant.wants(next)) {
            // `None` once nobody is left.
            let attempt = |runner: &mut Runner, at: usize| -> Result<Option<Failures>> {
                let running = entrants.iter().enumerate().filter(|(_, it)| it.wants(at)).collect_vec();
                if running.is_empty() {
                    return Ok(None);
                }
                let (seed, size) = self.seed_and_size(at, count);
                let input = self.trial.generate(runner, seed, size);
                let input = input.with_context(|| format!("with seed {seed} and size {size}"))?;
                progress.set_position(at as u64);
                let (hash, mut failures) = (hasher.hash_one(&input), Vec::new());
                if !passed.lock().expect("no thread panics").contains(&hash) {
                    let test = self.trial.test(runner, input, None)?;
                    for (number, entrant) in running {
                        failures
                            .extend(entrant.fails_anew(self.trial, runner, &test)?.map(|it| (number, it)));
                    }
                }
                if failures.is_empty() {
                    passed.lock().expect("no thread panics").insert(hash);
                }
                Ok(Some(failures))
            };
            let is_final = |result: &Result<Option<Failures>>| !matches!(result, Ok(Some(failures)) if failures.is_empty());
            let results =
                in_parallel(count - next, is_final, |runner, step| Ok(attempt(runner, next + step)))?;

            // A finding outranks an error in an attempt that ran beside it.
            let finals = (next..).zip(results).filter(|(_, result)| is_final(result));
            let Some((at, result)) = finals.min_by_key(|(_, result)| result.is_err()) else { return Ok(()) };
            let (seed, size) = self.seed_and_size(at, count);
            for (number, failure) in result?.unwrap_or_default() {
                self.take_up(&mut entrants[number], Finding::new(Found::Generated { seed, size }, *failure));
            }
            next = at + 1;
        }
        Ok(())
    }

    fn take_up(&self, entrant: &mut Entrant, mut finding: Finding) {
        if finding.failure.outcome.verdict.is_for_cost() {
            return self.keep(entrant, finding, true);
        }
        entrant.attempts = 0;
        let wrong_case = entrant.finding.take().filter(|it| !it.failure.outcome.verdict.is_for_cost());
        if wrong_case.is_none() {
            // It is saved at once, so that neither an error nor Ctrl-C can lose it.
            finding.save(&entrant.stem_of_findings);
            self.report.first_sight(entrant, &finding);
        }
        let finding = self.shrunk(entrant, finding);
        match wrong_case {
            Some(case) if case.failure.input.len() <= finding.failure.input.len() => {
                self.keep(entrant, case, false)
            }
            Some(case) => self.keep(entrant, finding.in_the_place_of(case), true),
            None => self.keep(entrant, finding, true),
        }
    }

    fn shrunk(&self, entrant: &Entrant, mut finding: Finding) -> Finding {
        if let Err(error) = shrink::shrink(self.trial, entrant, &mut finding) {
            note(format_args!("shrinking ended early: {error:#}"));
        }
        finding
    }

    /// Makes it the entrant's best finding, and saves it.
    fn keep(&self, entrant: &mut Entrant, mut finding: Finding, is_news: bool) {
        finding.save(&entrant.stem_of_findings);
        if is_news {
            self.report.finding(entrant, &mut finding);
        }
        entrant.finding = Some(finding);
    }

    fn seed_and_size(&self, attempt: usize, count: usize) -> (u64, usize) {
        let size = self.options.size.map_or(size_at(attempt, count), usize::from);
        (self.options.seed.wrapping_add(attempt as u64), size)
    }
}

/// Most faults show on small inputs, which are also the quickest, so sizes grow slowly at first.
fn size_at(attempt: usize, count: usize) -> usize {
    /// The share of a round that comes before the attempts at full size.
    const RISE: f64 = 0.98;
    let round = count.clamp(2, ROUND);
    let share = ((attempt % round) as f64 / (round - 1) as f64 / RISE).min(1.0);
    1 + ((FULL_SIZE - 1) as f64 * (share + 3.0 * share.powi(6)) / 4.0).round() as usize
}
