//! Tries the cases and then the generated inputs. Each input is made and answered once, for all the programs.

use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use jury_protocol::FULL_SIZE;
use runner::{Runner, in_parallel};

use super::entrant::Entrant;
use super::finding::{Finding, Found, is_a_finding};
use super::report::Report;
use super::trial::{Failure, Passed, Trial};
use super::{Options, shrink};
use crate::cases::Case;
use crate::console::{self, note};
use crate::source::Twin;
use crate::text::shown;
use crate::text_file;
use crate::verdict::Verdict;

/// Sizes grow from the least to the greatest in each round of this many attempts.
const ROUND: usize = 200;
const SHORT_BYTES: usize = 200;
const SMALL_CASE_BYTES: usize = 1000;
/// One attempt in so many does without the quick twins. A variable that was never set may hold other junk in them.
const PLAIN_EVERY: usize = 16;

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
                note("no wrong answer has turned up beside the slow input");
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
        let length =
            |case: &&Case| case.input_and_any_answer().ok()?.0.metadata().ok().map(|file| file.len());
        let mut cases = entrant.cases.iter().sorted_by_cached_key(length).cloned().collect_vec();
        loop {
            let attempt = |runner: &mut Runner, at: usize| {
                let failure = self.try_case(runner, entrant, &cases[at])?;
                let input = cases[at].input_and_any_answer()?.0;
                Ok(failure.map(|failure| (at, input.to_owned(), failure)))
            };
            let first = in_parallel(cases.len(), Option::is_some, attempt)?.into_iter().flatten().next();
            let Some((at, input, failure)) = first else { return Ok(()) };
            let (is_for_cost, name) = (failure.outcome.verdict.is_for_cost(), cases[at].name.clone());
            if !is_for_cost {
                // A case cannot be shrunk, so one round looks for the same fault in an input that can.
                // A short finding of an earlier run has been shrunk already, unless the user asks for more.
                let is_shrunk = is_a_finding(&input)
                    && failure.input.len() <= SHORT_BYTES
                    && self.options.shrink_time.is_none();
                entrant.attempts = entrant.attempts.min(if is_shrunk { 0 } else { ROUND });
            }
            self.keep(entrant, Finding::new(Found::InCase { name, input }, *failure), true);
            if !is_for_cost {
                return Ok(());
            }
            cases.drain(..=at);
        }
    }

    /// If the user's reference fails a case too, the case itself may be wrong, or be of another problem.
    fn try_case(&self, runner: &mut Runner, entrant: &Entrant, case: &Case) -> Result<Option<Box<Failure>>> {
        let (input, expected) = case.input_and_any_answer()?;
        let (text, expected) = (text_file::read(input)?, expected.map(text_file::read).transpose()?);
        // A brute force need not manage a large case.
        let is_for_the_reference = text.len() <= SMALL_CASE_BYTES || is_a_finding(input);
        let test = self.trial.test(runner, text, expected, Twin::Plain)?;
        match is_for_the_reference.then(|| self.trial.reference_fails(runner, &test)).flatten() {
            Some(verdict) if is_a_finding(input) && !verdict.is_for_cost() => {
                note(format_args!(
                    "left out {}, an older finding that the reference fails too",
                    shown(input)
                ));
                return Ok(None);
            }
            Some(Verdict::WA) => note(format_args!(
                "the reference gets WA on the case {}. Mend it, or delete that case if it is stale",
                case.name
            )),
            _ => {}
        }
        let failure = entrant.fails(self.trial, runner, &test);
        Ok(failure.filter(|it| entrant.finding.is_none() || !it.outcome.verdict.is_for_cost()))
    }

    fn try_generated(&self, entrants: &mut [Entrant], count: usize) -> Result<()> {
        let (progress, passed) = (console::progress(count), Passed::default());
        let mut next = 0;
        while entrants.iter().any(|entrant| entrant.wants(next)) {
            // `None` once nobody is left.
            let attempt = |runner: &mut Runner, at: usize| -> Option<Result<Failures>> {
                progress.set_position(at as u64);
                let mut running = entrants.iter().enumerate().filter(|(_, it)| it.wants(at)).collect_vec();
                if running.is_empty() {
                    return None;
                }
                let (seed, size) = self.seed_and_size(at, count);
                if !at.is_multiple_of(PLAIN_EVERY)
                    && let Ok(failures) = self.attempt(runner, &running, (seed, size), Twin::Quick, &passed)
                {
                    running.retain(|(number, _)| failures.iter().any(|(failed, _)| failed == number));
                }
                Some(self.attempt(runner, &running, (seed, size), Twin::Plain, &passed))
            };
            let is_final = |result: &Option<Result<Failures>>| !matches!(result, Some(Ok(failures)) if failures.is_empty());
            let results =
                in_parallel(count - next, is_final, |runner, step| Ok(attempt(runner, next + step)))?;

            // A finding outranks an error in an attempt that ran beside it.
            let finals = (next..).zip(results).filter(|(_, result)| is_final(result));
            let finals = finals.filter_map(|(at, result)| Some((at, result?)));
            let Some((at, failures)) = finals.min_by_key(|(_, result)| result.is_err()) else { break };
            let (seed, size) = self.seed_and_size(at, count);
            let (failures, again) =
                (failures?, self.trial.generate(&mut Runner::new()?, seed, size, Twin::Plain));
            for (number, failure) in failures {
                self.trial.require_helpers_to_print(&failure)?;
                let repeats = again.as_ref().is_ok_and(|input| *input == failure.input);
                self.take_up(
                    &mut entrants[number],
                    Finding::new(Found::Generated { seed, size, repeats }, *failure),
                );
            }
            next = at + 1;
        }
        Ok(())
    }

    fn attempt(
        &self,
        runner: &mut Runner,
        running: &[(usize, &Entrant)],
        (seed, size): (u64, usize),
        twin: Twin,
        passed: &Passed,
    ) -> Result<Failures> {
        let mut failures = Vec::new();
        if running.is_empty() {
            return Ok(failures);
        }
        let input = self.trial.generate(runner, seed, size, twin);
        let input = input.with_context(|| format!("with seed {seed} and size {size}"))?;
        let key = passed.key(&input);
        if !passed.has(key) {
            let test = self.trial.test(runner, input, None, twin)?;
            for &(number, entrant) in running {
                failures
                    .extend(entrant.fails_anew(self.trial, runner, &test).map(|failure| (number, failure)));
            }
        }
        if failures.is_empty() {
            passed.add(key);
        }
        Ok(failures)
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
        let time = self.options.shrink_time.map_or(shrink::USUAL_TIME, Duration::from_secs);
        if let Err(error) = shrink::shrink(self.trial, entrant, &mut finding, time) {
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
