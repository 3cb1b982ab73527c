//! A program under stress, and how far the search for its bug has got.
//!
//! The search ends with a wrong answer on a generated input. It goes on for a while after any other
//! finding: a slow input may hide a wrong answer, and a case may be far larger than it need be.

use std::path::{Component, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use runner::Runner;

use super::Options;
use super::finding::Finding;
use super::trial::{Failure, Test, Trial};
use crate::cases::{self, Case};
use crate::contestant::{Contestant, Lineup, Origin};
use crate::problem::{Home, Problem};
use crate::verdict::Rules;

/// The time that a program gets for all of its runs after its first finding. Half goes to runs with the full limit.
const TIME_AFTER_A_FINDING: Duration = Duration::from_secs(15);
/// In the other half, an input is passed over after so many times the program's quickest run, or the least time.
const HURRIED_FACTOR: u32 = 3;
const HURRIED_LEAST: Duration = Duration::from_millis(50);

pub struct Entrant {
    pub contestant: Contestant,
    rules: Rules,
    pub cases: Vec<Case>,
    /// The attempt before which it stops.
    pub attempts: usize,
    /// Its findings are saved as this path, with `-N.in` after it.
    pub stem_of_findings: PathBuf,
    /// The best so far.
    pub finding: Option<Finding>,
    pace: Mutex<Pace>,
}

#[derive(Clone, Copy, Default)]
struct Pace {
    quickest_pass: Option<Duration>,
    hurried: Duration,
    patient: Duration,
}

impl Entrant {
    pub fn new(
        contestant: Contestant,
        lineup: &Lineup,
        problem: &Problem,
        trial: &Trial,
        options: &Options,
    ) -> Result<Entrant> {
        let origin = &contestant.origin;
        let mut cases = match (&options.cases, &problem.home) {
            (Some(path), _) => cases::at(path)?,
            _ if options.size.is_some() => Vec::new(),
            (_, Home::Folder) => cases::among_other_files(
                &origin.folders_of_cases(&lineup.origins),
                trial.rules.has_checker()?,
            )?,
            _ => cases::in_folder(&problem.cases()).unwrap_or_default(),
        };
        cases.retain(|case| !case.is_beyond_the_statement() && case.input_and_any_answer().is_ok());
        let usual_attempts = || trial.attempts_for(&contestant.built.program);
        Ok(Entrant {
            rules: lineup.rules_for(&contestant, problem, &trial.rules),
            cases,
            attempts: options.count.map_or_else(usual_attempts, |count| Ok(count as usize))?,
            stem_of_findings: origin
                .folder_for_findings(problem)
                .join(name_of_findings(origin, &lineup.origins)),
            finding: None,
            pace: Mutex::default(),
            contestant,
        })
    }

    pub fn wants(&self, attempt: usize) -> bool {
        let Pace { hurried, patient, .. } = *self.pace();
        attempt < self.attempts && hurried + patient < TIME_AFTER_A_FINDING
    }

    /// Its failure on a test, under the problem's limits.
    pub fn fails(&self, trial: &Trial, runner: &mut Runner, test: &Test) -> Option<Box<Failure>> {
        self.fails_under(&self.rules, trial, runner, test)
    }

    /// Its failure on a generated test, if that tells something new. Once it has a finding, only a wrong answer does.
    pub fn fails_anew(&self, trial: &Trial, runner: &mut Runner, test: &Test) -> Option<Box<Failure>> {
        if self.finding.is_none() {
            return self.fails(trial, runner, test);
        }
        let (pace, started) = (*self.pace(), Instant::now());
        let quickest = pace.quickest_pass.filter(|_| pace.hurried < pace.patient);
        let enough = quickest.map(|time| (time * HURRIED_FACTOR).max(HURRIED_LEAST));
        let failure = self.fails_under(
            &self.rules.with_time(|limit| enough.unwrap_or(limit).min(limit)),
            trial,
            runner,
            test,
        );
        match enough {
            Some(_) => self.pace().hurried += started.elapsed(),
            None => self.pace().patient += started.elapsed(),
        }
        failure.filter(|failure| !failure.outcome.verdict.is_for_cost())
    }

    fn fails_under(
        &self,
        rules: &Rules,
        trial: &Trial,
        runner: &mut Runner,
        test: &Test,
    ) -> Option<Box<Failure>> {
        let result = trial.judge(runner, test, &self.contestant.built, rules);
        if let Ok(outcome) = &result {
            let quickest = &mut self.pace().quickest_pass;
            *quickest = Some(quickest.unwrap_or(outcome.cpu).min(outcome.cpu));
        }
        result.err()
    }

    fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().expect("no thread panics")
    }
}

/// `stress` for a program that is alone. In a class, `stress-ann` for `ann.cpp`, and `stress-ann-main` for `ann/main.cpp`.
fn name_of_findings(origin: &Origin, class: &[Origin]) -> String {
    let Some(source) = origin.source().filter(|_| class.len() > 1) else { return "stress".to_owned() };
    let namesakes = class
        .iter()
        .flat_map(Origin::source)
        .filter(|other| other.path.with_extension("") == source.path.with_extension(""));
    let path = if namesakes.count() > 1 { source.path.clone() } else { source.path.with_extension("") };
    let own_part = path.strip_prefix(Origin::shared_folder(class)).unwrap_or(&path);
    let names = own_part.components().filter(|part| matches!(part, Component::Normal(_)));
    format!("stress-{}", names.map(|name| name.as_os_str().to_string_lossy()).join("-"))
}
