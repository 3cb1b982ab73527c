//! What `stress` prints: each finding as soon as it is known, and then a summary, a table or JSON.

use std::time::Duration;

use anyhow::anyhow;
use itertools::Itertools;
use runner::command_line;
use serde_json::{Value, json};

use super::Options;
use super::entrant::Entrant;
use super::finding::{Finding, Found};
use crate::console::{self, BAD, GOOD, aside, note, say};
use crate::contestant::{Lineup, Origin};
use crate::problem::{Home, Problem};
use crate::rerun::Rerun;
use crate::text::{counted, excerpt, indented, shown, table, words};
use crate::tool;
use crate::verdict::{Outcome, Verdict};

pub struct Report<'a> {
    options: &'a Options,
    problem: &'a Problem,
    class: &'a [Origin],
    unbuilt: Vec<(&'a Origin, Outcome)>,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a Options, lineup: &'a Lineup, problem: &'a Problem) -> Self {
        Report { options, problem, class: &lineup.origins, unbuilt: Vec::new() }
    }

    pub fn unbuilt(&mut self, origin: &'a Origin, outcome: Outcome) {
        if !self.options.json {
            say(format_args!(
                "{}{BAD}{}{BAD:#}\n{}",
                self.whose(origin),
                outcome.verdict,
                indented(&outcome.detail, 4)
            ));
        }
        self.unbuilt.push((origin, outcome));
    }

    /// A finding that is yet to be shrunk.
    pub fn first_sight(&self, entrant: &Entrant, finding: &Finding) {
        if let Some(file) = finding.file() {
            let (whose, verdict) = (self.whose(&entrant.contestant.origin), finding.failure.outcome.verdict);
            note(format_args!(
                "{whose}{verdict} on an input that is saved as {}. Making it smaller",
                shown(file)
            ));
        }
    }

    /// It may add the line at fault to the finding.
    pub fn finding(&self, entrant: &Entrant, finding: &mut Finding) {
        let origin = &entrant.contestant.origin;
        let show = |text: String| {
            if !self.options.json {
                say(text)
            }
        };
        let outcome = &finding.failure.outcome;
        show(format!("{}{BAD}{}{BAD:#} {}", self.whose(origin), outcome.verdict, place(&finding.found)));
        show(indented(&outcome.detail, 4));
        let failure = &finding.failure;
        for (label, text) in [
            ("input", Some(&failure.input)),
            ("expected", failure.expected.as_ref()),
            ("got", Some(&failure.output)),
        ] {
            text.inspect(|text| show(format!("{label}:\n{}", excerpt(text))));
        }
        // This takes another compilation, so the reader has been given the rest first.
        if let Some(line) =
            finding.file().and_then(|input| Rerun::new(self.problem, origin).explain(input, outcome))
        {
            show(line.clone());
            finding.failure.outcome.add(&line);
        }
        finding.file().inspect(|file| show(format!("saved as {}", shown(file))));
        show(format!("replay: {}", self.replay(origin, finding)));
        if let Some(Err(error)) = &finding.saved {
            let folder = shown(&entrant.stem_of_findings.with_file_name("."));
            console::error(&anyhow!("cannot save it in {folder}: {error}"));
        }
        if finding.failure.outcome.verdict.is_for_cost() && entrant.finding.is_none() && entrant.attempts > 1
        {
            note(
                "that input counts as legal, but the judge's may be easier. A wrong answer would matter more, so the search goes on",
            );
        }
    }

    /// Returns whether every program passed. If the search ended in an `error`, none has.
    pub fn finish(self, entrants: &[Entrant], time: Duration, error: Option<&anyhow::Error>) -> bool {
        let unfinished = error.map(|error| Outcome::without_run(Verdict::FAIL, error));
        let (mut records, mut rows) = (Vec::new(), vec!["\nfile\tverdict\ton\tsaved as".to_owned()]);
        for origin in self.class {
            let entrant = entrants.iter().find(|it| it.contestant.origin.file() == origin.file());
            let unbuilt = self.unbuilt.iter().find(|(it, _)| it.file() == origin.file()).map(|(_, it)| it);
            let finding = entrant.and_then(|entrant| entrant.finding.as_ref());
            let outcome = unbuilt.or(finding.map(|it| &it.failure.outcome)).or(unfinished.as_ref());
            let verdict = outcome.map_or(Verdict::AC, |it| it.verdict);
            let mut record = json!({
                "problem": (self.problem.home != Home::Folder).then_some(&self.problem.name),
                "file": origin.file(),
                "verdict": verdict,
                "detail": outcome.map(|it| &it.detail),
            });
            let mut row = format!(
                "{}\t{style}{verdict}{style:#}\t",
                origin.file().unwrap_or_default(),
                style = verdict.style()
            );
            match (entrant, finding) {
                (_, Some(finding)) => {
                    self.describe(origin, finding, &mut record);
                    row += &format!(
                        "{}\t{}",
                        counted(words(&finding.failure.input).count(), "word"),
                        finding.file().map(shown).unwrap_or_default()
                    );
                }
                (Some(entrant), None) if error.is_none() => {
                    (record["cases"], record["attempts"]) =
                        (json!(entrant.cases.len()), json!(entrant.attempts));
                    row += &format!("{}\t", tried(entrant));
                }
                (_, None) => row += "\t",
            }
            records.push(record);
            rows.push(row);
        }
        let print = |text: String| if self.options.json { aside(text) } else { say(text) };
        if self.options.json {
            records.iter().for_each(say);
        }
        let passed = error.is_none()
            && self.unbuilt.is_empty()
            && entrants.iter().all(|entrant| entrant.finding.is_none());
        if self.class.len() > 1 {
            print(table(rows));
        } else if passed {
            let (seconds, seed) = (time.as_secs_f64(), self.options.seed);
            print(format!(
                "{GOOD}passed{GOOD:#}: {} in {seconds:.1} s, from seed {seed}",
                tried(&entrants[0])
            ));
        }
        passed
    }

    fn describe(&self, origin: &Origin, finding: &Finding, record: &mut Value) {
        match &finding.found {
            Found::InCase { name, .. } => record["case"] = json!(name),
            Found::Generated { seed, size, .. } => {
                (record["seed"], record["size"]) = (json!(seed), json!(size))
            }
        }
        let (failure, text) = (&finding.failure, |bytes: &Vec<u8>| json!(String::from_utf8_lossy(bytes)));
        record["input"] = text(&failure.input);
        record["expected"] = failure.expected.as_ref().map(text).into();
        record["output"] = text(&failure.output);
        record["saved"] = finding.file().map(shown).into();
        record["replay"] = self.replay(origin, finding).into();
    }

    /// In a class, each line about a program starts with its file.
    fn whose(&self, origin: &Origin) -> String {
        origin.file().filter(|_| self.class.len() > 1).map(|file| file + ": ").unwrap_or_default()
    }

    fn replay(&self, origin: &Origin, finding: &Finding) -> String {
        let (command, mut flags) = match &finding.found {
            Found::InCase { input, .. } => {
                ("check", vec![("--cases", Some(shown(finding.file().unwrap_or(input))))])
            }
            Found::Generated { repeats: false, .. } if finding.file().is_some() => {
                ("check", vec![("--cases", finding.file().map(shown))])
            }
            Found::Generated { seed, size, .. } => (
                "stress",
                vec![
                    ("--seed", Some(seed.to_string())),
                    ("--size", Some(size.to_string())),
                    ("--count", Some("1".to_owned())),
                    ("--generator", self.options.generator.clone()),
                    ("--reference", self.options.reference.clone()),
                    ("--shrink-time", self.options.shrink_time.map(|seconds| seconds.to_string())),
                ],
            ),
        };
        flags.extend(self.options.contestant.given());
        let problem = (self.problem.home != Home::Folder).then(|| self.problem.called.clone());
        let source = origin.source().map(|source| source.path.display().to_string());
        let given = flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
        let words = [command.to_owned()].into_iter().chain(problem).chain(source).chain(given.flatten());
        [tool::name(), command_line(words)].iter().join(" ")
    }
}

fn place(found: &Found) -> String {
    match found {
        Found::InCase { name, .. } => format!("on the case {name}"),
        Found::Generated { seed, size, .. } => format!("with seed {seed} and size {size}"),
    }
}

fn tried(entrant: &Entrant) -> String {
    format!("{} and {}", counted(entrant.cases.len(), "case"), counted(entrant.attempts, "attempt"))
}
