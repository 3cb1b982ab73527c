//! What `check` prints: a line a case, a line a problem, or JSON, and then a summary.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::console::{BAD, GOOD, aside, say};
use crate::text::{counted, indented};
use crate::verdict::{Outcome, Rules, Verdict};

/// Details start below the figures, to the right of the verdict.
const DETAIL_INDENT: usize = 7;

pub struct Report {
    json: bool,
    /// Whether cases that pass go unlisted.
    is_brief: bool,
    verdicts: BTreeMap<Verdict, usize>,
}

#[derive(Serialize)]
struct Record<'a> {
    problem: &'a str,
    case: Option<&'a str>,
    verdict: Verdict,
    cpu_ms: f64,
    memory_kb: u64,
    #[serde(skip_serializing_if = "str::is_empty")]
    detail: &'a str,
}

impl Report {
    pub fn new(json: bool, is_brief: bool) -> Report {
        Report { json, is_brief, verdicts: BTreeMap::new() }
    }

    /// A problem of which no case could be run.
    pub fn unjudged(&mut self, problem: &str, outcome: &Outcome) {
        if !self.json {
            say(problem);
        }
        self.case(problem, None, outcome.clone(), || None);
    }

    /// The heading of a problem's cases, which in a brief report is all that is said of one that passed.
    pub fn problem(&self, problem: &str, rules: &Rules, outcomes: &[Outcome], is_overtime: bool) {
        if self.json {
            return;
        }
        if self.is_brief && !is_overtime && outcomes.iter().all(|outcome| outcome.verdict == Verdict::AC) {
            let cpu = outcomes.iter().map(|outcome| outcome.cpu).sum();
            let memory_kb = outcomes.iter().map(|outcome| outcome.memory_kb).max().unwrap_or(0);
            let cases = counted(outcomes.len(), "case");
            return say(format_args!("{problem:20} {GOOD}AC{GOOD:#} {}  {cases}", usage(cpu, memory_kb)));
        }
        let each = rules.limits.cpu.as_millis();
        let time = match rules.total_cpu.map(|total| total.as_millis()) {
            None => format!("{each} ms"),
            Some(total) if total == each => format!("{total} ms in all"),
            Some(total) => format!("{total} ms in all, {each} ms each"),
        };
        say(format_args!("{problem} (limits: {time}, {} MB)", rules.limits.memory_kb / 1024));
    }

    /// An outcome without a `case` is that of the whole problem.
    ///
    /// `look_closer` may add to the detail. It is slow, so a reader is given the rest first.
    pub fn case(
        &mut self,
        problem: &str,
        case: Option<&str>,
        mut outcome: Outcome,
        look_closer: impl FnOnce() -> Option<String>,
    ) {
        let Outcome { verdict, cpu, memory_kb, .. } = outcome;
        *self.verdicts.entry(verdict).or_default() += 1;
        if self.json {
            if let Some(finding) = look_closer() {
                outcome.add(&finding);
            }
            let cpu_ms = cpu.as_micros() as f64 / 1000.0;
            let record = Record { problem, case, verdict, cpu_ms, memory_kb, detail: &outcome.detail };
            return say(serde_json::to_string(&record).expect("a record is plain data"));
        }
        if self.is_brief && verdict == Verdict::AC {
            return;
        }
        let style = if verdict == Verdict::AC { GOOD } else { BAD };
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
        let passed = self.verdicts.keys().eq([&Verdict::AC]);
        let (style, word) = if passed { (GOOD, "passed") } else { (BAD, "failed") };
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).join(", ");
        let summary = format!("{style}{word}{style:#}: {counts}");
        if self.json {
            aside(summary)
        } else {
            say(summary)
        }
        passed
    }
}

fn usage(cpu: Duration, memory_kb: u64) -> String {
    format!("{:5} ms {:6.1} MB", cpu.as_millis(), memory_kb as f64 / 1024.0)
}
