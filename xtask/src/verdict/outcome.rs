//! What is said of a run.

use std::fmt;
use std::time::Duration;

use anstyle::Style;
use serde::Serialize;

use crate::console::{BAD, GOOD};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[allow(clippy::upper_case_acronyms)]
pub enum Verdict {
    AC,
    WA,
    PE,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /// The case could not be judged, through no fault of the program.
    FAIL,
}

impl Verdict {
    /// Whether it is for the time or the memory that an answer took. A judge's easier data may not show that.
    pub fn is_for_cost(self) -> bool {
        matches!(self, Verdict::TLE | Verdict::MLE)
    }

    pub fn style(self) -> Style {
        if self == Verdict::AC { GOOD } else { BAD }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Why, in a few lines: the difference or the breach, and the end of the program's stderr.
    pub detail: String,
    pub cpu: Duration,
    pub memory_kb: u64,
}

impl Outcome {
    pub fn without_run(verdict: Verdict, error: &anyhow::Error) -> Outcome {
        Outcome { verdict, detail: format!("{error:#}"), cpu: Duration::ZERO, memory_kb: 0 }
    }

    /// Adds lines to the detail.
    pub fn add(&mut self, lines: &str) {
        if !self.detail.is_empty() {
            self.detail.push('\n');
        }
        self.detail += lines;
    }
}
