//! What `check` prints: a line a case and a summary, or JSON.

use std::collections::BTreeMap;

use itertools::Itertools;
use runner::Limits;
use serde::Serialize;

use crate::console::{BAD, GOOD, say};
use crate::text::indented;
use crate::verdict::{Outcome, Verdict};
use crate::workspace::Problem;

pub struct Report {
    json: bool,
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
    pub fn new(json: bool) -> Report {
        Report { json, verdicts: BTreeMap::new() }
    }

    pub fn problem(&self, problem: &Problem, limits: Limits) {
        if !self.json {
            say(format_args!(
                "{} (limits: {} ms, {} MB)",
                problem.name,
                limits.cpu.as_millis(),
                limits.memory_kb / 1024
            ));
        }
    }

    /// An outcome without a `case` is that of the whole problem.
    pub fn case(&mut self, problem: &Problem, case: Option<&str>, outcome: &Outcome) {
        let &Outcome { verdict, ref detail, cpu, memory_kb } = outcome;
        *self.verdicts.entry(verdict).or_default() += 1;
        if self.json {
            let record = Record {
                problem: problem.name,
                case,
                verdict,
                cpu_ms: cpu.as_micros() as f64 / 1000.0,
                memory_kb,
                detail,
            };
            return say(serde_json::to_string(&record).expect("a record is plain data"));
        }
        let style = if verdict == Verdict::AC { GOOD } else { BAD };
        let usage = if memory_kb > 0 {
            format!("{:5} ms {:6.1} MB", cpu.as_millis(), memory_kb as f64 / 1024.0)
        } else {
            String::new()
        };
        let line = format!(
            "  {style}{:4}{style:#} {usage:18}  {}",
            format!("{verdict:?}"),
            case.unwrap_or_default()
        );
        say(line.trim_end());
        if !detail.is_empty() {
            say(indented(detail, 7));
        }
    }

    /// Prints the summary, and returns whether everything passed.
    pub fn finish(self) -> bool {
        let passed = self.verdicts.keys().eq([&Verdict::AC]);
        let (style, word) = if passed { (GOOD, "passed") } else { (BAD, "failed") };
        let counts = self.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict:?}")).join(", ");
        let summary = format!("{style}{word}{style:#}: {counts}");
        if self.json {
            anstream::eprintln!("{summary}")
        } else {
            say(summary)
        }
        passed
    }
}
