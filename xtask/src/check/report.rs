//! What `check` prints: a line a case, a line a problem, or JSON, and then a summary.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::console::{BAD, GOOD, aside, say};
use crate::contestant::Origin;
use crate::text::{counted, indented, memory, table};
use crate::verdict::{Outcome, Rules, Verdict};

/// Details start below the figures, to the right of the verdict.
const DETAIL_INDENT: usize = 7;

pub struct Report {
    json: bool,
    /// Whether cases that pass go unlisted.
    is_brief: bool,
    /// Whether it ends with a row for each file.
    is_a_class: bool,
    /// The title of each subject, with each of its cases.
    results: Vec<(String, Option<String>, Outcome)>,
}

/// A program on a problem.
#[derive(Serialize)]
pub struct Subject {
    problem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    subject: &'a Subject,
    case: Option<&'a str>,
    verdict: Verdict,
    cpu_ms: f64,
    memory_kb: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    detail: &'a str,
}

impl Subject {
    pub fn new(problem: &str, origin: &Origin) -> Subject {
        Subject { problem: (!problem.is_empty()).then(|| problem.to_owned()), file: origin.file() }
    }
}

impl Report {
    pub fn new(json: bool, is_brief: bool, is_a_class: bool) -> Report {
        Report { json, is_brief, is_a_class, results: Vec::new() }
    }

    pub fn title(&self, Subject { problem, file }: &Subject) -> String {
        let title = if self.is_a_class { file.as_ref() } else { problem.as_ref().or(file.as_ref()) };
        title.map_or("your program", String::as_str).to_owned()
    }

    /// A program that could not be run on any case.
    pub fn unjudged(&mut self, subject: &Subject, outcome: &Outcome) {
        if !self.json {
            say(self.title(subject));
        }
        self.case(subject, None, outcome.clone(), || None);
    }

    /// The heading of a program's cases, which in a brief report is all that is said of one that passed.
    pub fn heading(&self, subject: &Subject, rules: &Rules, outcomes: &[Outcome], is_overtime: bool) {
        let has_passed = !is_overtime && outcomes.iter().all(|outcome| outcome.verdict == Verdict::AC);
        if self.json || self.is_a_class && has_passed {
            return;
        }
        let title = self.title(subject);
        if self.is_brief && has_passed {
            let cpu = outcomes.iter().map(|outcome| outcome.cpu).sum();
            let memory_kb = outcomes.iter().map(|outcome| outcome.memory_kb).max().unwrap_or(0);
            let cases = counted(outcomes.len(), "case");
            return say(format_args!("{title:20} {GOOD}AC{GOOD:#} {}  {cases}", usage(cpu, memory_kb)));
        }
        let each = rules.limits.cpu.as_millis();
        let time = match rules.total_cpu.map(|total| total.as_millis()) {
            None => format!("{each} ms"),
            Some(total) if total == each => format!("{total} ms in all"),
            Some(total) => format!("{total} ms in all, {each} ms each"),
        };
        say(format_args!("{title} (limits: {time}, {})", memory(rules.limits.memory_kb)));
    }

    /// An outcome without a `case` is that of the whole problem.
    ///
    /// `look_closer` may add to the detail. It is slow, so a reader is given the rest first.
    pub fn case(
        &mut self,
        subject: &Subject,
        case: Option<&str>,
        mut outcome: Outcome,
        look_closer: impl FnOnce() -> Option<String>,
    ) {
        let Outcome { verdict, cpu, memory_kb, .. } = outcome;
        self.results.push((self.title(subject), case.map(str::to_owned), outcome.clone()));
        if self.json {
            if let Some(finding) = look_closer() {
                outcome.add(&finding);
            }
            let cpu_ms = cpu.as_micros() as f64 / 1000.0;
            let record = Record { subject, case, verdict, cpu_ms, memory_kb, detail: &outcome.detail };
            return say(serde_json::to_string(&record).expect("a record is plain data"));
        }
        if self.is_brief && verdict == Verdict::AC {
            return;
        }
        let style = verdict.style();
        let usage = if memory_kb > 0 { usage(cpu, memory_kb) } else { String::new() };
        say(format!("  {style}{verdict:4}{style:#} {usage:18}  {}", case.unwrap_or_default()).trim_end());
        if !outcome.detail.is_empty() {
            say(indented(&outcome.detail, DETAIL_INDENT));
        }
        if let Some(finding) = look_closer() {
            say(indented(&finding, DETAIL_INDENT));
        }
    }

    /// Prints the summary, and returns whether everything passed.
    pub fn finish(self) -> bool {
        let mut verdicts = BTreeMap::<Verdict, usize>::new();
        self.results.iter().for_each(|(.., outcome)| *verdicts.entry(outcome.verdict).or_default() += 1);
        let passed = verdicts.keys().eq([&Verdict::AC]);
        let (style, word) = if passed { (GOOD, "passed") } else { (BAD, "failed") };
        let counts = verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).join(", ");
        let summary =
            if self.is_a_class { self.table() } else { format!("{style}{word}{style:#}: {counts}") };
        if self.json {
            aside(summary)
        } else {
            say(summary)
        }
        passed
    }

    /// A row for each file, with the verdict of its first failure.
    fn table(&self) -> String {
        let rows = self.results.chunk_by(|a, b| a.0 == b.0).map(|results| {
            let failure = results.iter().find(|(.., outcome)| outcome.verdict != Verdict::AC);
            let verdict = failure.map_or(Verdict::AC, |(.., outcome)| outcome.verdict);
            let runs = results
                .iter()
                .filter(|(_, case, _)| case.is_some())
                .map(|(.., outcome)| outcome)
                .collect_vec();
            let mut row = format!("{}\t{style}{verdict}{style:#}", results[0].0, style = verdict.style());
            if let Some(slowest) = runs.iter().map(|outcome| outcome.cpu.as_millis()).max() {
                let passed = runs.iter().filter(|outcome| outcome.verdict == Verdict::AC).count();
                let first = failure.and_then(|(_, case, _)| case.as_deref()).unwrap_or_default();
                row += &format!("\t{passed} of {}\t{slowest} ms\t{first}", runs.len());
            } else {
                row += "\t\t\t";
            }
            row
        });
        table(["\nfile\tverdict\tpassed\tslowest\tfirst failure".to_owned()].into_iter().chain(rows))
    }
}

fn usage(cpu: Duration, memory_kb: u64) -> String {
    format!("{:5} ms {:6.1} MB", cpu.as_millis(), memory_kb as f64 / 1024.0)
}
