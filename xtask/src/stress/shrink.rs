//! Looks for a smaller input that fails with the same verdict. Only a generator knows what is legal, so it makes each one.

use std::time::{Duration, Instant};

use anyhow::Result;
use jury_protocol::FULL_SIZE;
use runner::{Limits, Runner, in_parallel};

use super::edits::Editor;
use super::entrant::Entrant;
use super::finding::{Finding, Found};
use super::generator::{Generator, Roll};
use super::trial::{Failure, Passed, Trial};
use crate::console::{self, note};
use crate::contestant::is_python;
use crate::source::Twin;
use crate::text::words;

pub const USUAL_TIME: Duration = Duration::from_secs(10);
/// How many inputs of smaller sizes a user's generator is asked for.
const DRAWS: usize = 300;
/// So many edits in a row may save no word. Python takes long to start.
const FRUITLESS_EDITS: usize = 2000;
const FRUITLESS_EDITS_FOR_PYTHON: usize = 400;

/// An edit can ask a generator for the impossible, such as ten different numbers below five. It is
/// stopped at so many times the choices and the time that it took at first, but gets at least these.
const LEEWAY: u32 = 4;
const LEAST_CHOICES: usize = 10_000;
const LEAST_TIME: Duration = Duration::from_millis(100);

/// Whatever happens, `finding` is left with the smallest failure so far.
pub fn shrink(trial: &Trial, entrant: &Entrant, finding: &mut Finding, time: Duration) -> Result<()> {
    let Found::Generated { seed, size, .. } = finding.found else { return Ok(()) };
    let progress = console::progress(1).with_message("shrinking");
    progress.tick();
    let (mut runner, started) = (Runner::new()?, Instant::now());
    let mut shrinking = Shrinking { trial, entrant, started, time, best: &mut finding.failure };
    match (&trial.generator, &trial.jury) {
        (Some(generator), _) => {
            let roll = shrinking.by_smaller_sizes(
                &mut runner,
                generator,
                Roll { seed, size, choices: Vec::new() },
            )?;
            shrinking.by_editing_choices(&mut runner, generator, roll)?;
        }
        (None, Some(jury)) => jury
            .shrink(seed, size, |input| shrinking.has_time().then(|| shrinking.adopts(&mut runner, input)))?,
        (None, None) => {}
    }
    if !shrinking.has_time() {
        let seconds = time.as_secs();
        note(format_args!(
            "shrinking has used up its {seconds} s. A longer --shrink-time may give a smaller input"
        ));
    }
    Ok(())
}

struct Shrinking<'a> {
    trial: &'a Trial,
    entrant: &'a Entrant,
    started: Instant,
    time: Duration,
    best: &'a mut Failure,
}

impl Shrinking<'_> {
    /// Returns the roll of the best input. The generator may refuse a size.
    fn by_smaller_sizes(&mut self, runner: &mut Runner, generator: &Generator, first: Roll) -> Result<Roll> {
        let mut best = first.clone();
        let (_, recorded, _) = generator.play(runner, &first, usize::MAX, Limits::GENEROUS)?;
        let other_size = if first.size == 1 { FULL_SIZE } else { 1 };
        let ignores_sizes = |runner| {
            generator.print(runner, first.seed, other_size, Twin::Plain).is_ok_and(|it| it == self.best.input)
        };
        if !recorded.choices.is_empty() && ignores_sizes(runner) {
            return Ok(best);
        }
        // Editing choices does more, so most of the time is left for that.
        let draws = if recorded.choices.is_empty() { DRAWS } else { DRAWS / 10 };
        for step in 0..draws {
            let (seed, size) = (first.seed.wrapping_add(step as u64), 1 + step * first.size / draws);
            if !self.has_time() {
                break;
            }
            if let Ok(input) = generator.print(runner, seed, size, Twin::Plain)
                && input.len() < self.best.input.len()
                && self.adopts(runner, input)
            {
                (best.seed, best.size) = (seed, size);
            }
        }
        Ok(best)
    }

    fn by_editing_choices(&mut self, runner: &mut Runner, generator: &Generator, roll: Roll) -> Result<()> {
        let (_, roll, run) = generator.play(runner, &roll, usize::MAX, Limits::GENEROUS)?;
        let most_choices = (roll.choices.len() * LEEWAY as usize).max(LEAST_CHOICES);
        let limits = Limits { cpu: (run.cpu.max(run.wall) * LEEWAY).max(LEAST_TIME), ..Limits::GENEROUS };
        let play = |runner: &mut Runner, roll: &Roll| {
            generator.play(runner, roll, most_choices, limits).ok().map(|(input, roll, _)| (input, roll))
        };
        let mut editor = Editor::new(roll, &mut |roll| play(runner, roll));
        let patience =
            if is_python(&generator.0.program) { FRUITLESS_EDITS_FOR_PYTHON } else { FRUITLESS_EDITS };
        let passed = Passed::default();

        // Each edit has a number, which seeds it. The first to succeed counts, on any number of cores.
        let (mut next, mut last) = (0, patience);
        while next < last && !editor.roll.choices.is_empty() && self.has_time() {
            let cost_now = cost(&self.best.input, &editor.roll);
            let attempt = |runner: &mut Runner, number: usize| {
                let (input, edited) = editor.edit(number as u64, &mut |roll| play(runner, roll))?;
                let key = passed.key(&input);
                if cost(&input, &edited) >= cost_now || passed.has(key) {
                    return None;
                }
                let failure = self.fails_alike(runner, input);
                if failure.is_none() {
                    passed.add(key);
                }
                Some((number, edited, failure?))
            };
            let is_final = |result: &Option<_>| result.is_some() || !self.has_time();
            let results =
                in_parallel(last - next, is_final, |runner, step| Ok(attempt(runner, next + step)))?;
            let Some((number, edited, failure)) = results.into_iter().flatten().next() else { break };
            next = number + 1;
            if cost(&failure.input, &edited).0 < cost_now.0 {
                last = next + patience;
            }
            (editor.roll, *self.best) = (edited, *failure);
        }
        Ok(())
    }

    /// Whether `input` fails as the finding does, and so takes its place.
    fn adopts(&mut self, runner: &mut Runner, input: Vec<u8>) -> bool {
        self.fails_alike(runner, input).map(|failure| *self.best = *failure).is_some()
    }

    /// An input that cannot be judged does not.
    fn fails_alike(&self, runner: &mut Runner, input: Vec<u8>) -> Option<Box<Failure>> {
        let test = self.trial.test(runner, input, None, Twin::Plain).ok()?;
        let failure = self.entrant.fails(self.trial, runner, &test)?;
        (failure.outcome.verdict == self.best.outcome.verdict).then_some(failure)
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < self.time
    }
}

/// Fewer words are better, then fewer bytes, and then lower choices.
fn cost(input: &[u8], roll: &Roll) -> (usize, usize, u128) {
    (words(input).count(), input.len(), roll.choices.iter().map(|&it| u128::from(it)).sum())
}
