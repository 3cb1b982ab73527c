//! What is known of a problem, in the form that the Competitive Companion browser extension sends.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use http::Uri;
use serde::Deserialize;

use crate::problem::Io;

const LONGEST_LABEL: usize = 8;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub name: Option<String>,
    pub url: Option<String>,
    /// The judge, where the user has named it.
    #[serde(skip)]
    pub site: Option<String>,
    /// In milliseconds.
    pub time_limit: Option<f64>,
    /// In megabytes.
    pub memory_limit: Option<f64>,
    pub tests: Vec<Sample>,
    pub interactive: Option<bool>,
    pub input: Option<Stream>,
    pub output: Option<Stream>,
    #[serde(default)]
    pub batch: Batch,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

#[derive(Deserialize)]
pub struct Stream {
    #[serde(rename = "type")]
    kind: String,
}

/// The problems that one click sends: all of a contest's, or one.
#[derive(Clone, Default, Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Statement {
    /// The sum of two numbers, which is what the new `main.rs` prints.
    pub fn placeholder() -> Statement {
        Statement {
            tests: vec![Sample { input: "1 2\n".into(), output: "3\n".into() }],
            ..Statement::default()
        }
    }

    pub fn parse(json: &[u8]) -> Result<Statement> {
        let json = str::from_utf8(json).context("it is not UTF-8")?.trim_start_matches('\u{feff}');
        let statement: Statement =
            serde_json::from_str(json).context("it is not Competitive Companion's JSON")?;
        for (key, limit) in [("timeLimit", statement.time_limit), ("memoryLimit", statement.memory_limit)] {
            ensure!(
                limit.is_none_or(|limit| (0.0..1e9).contains(&limit)),
                "its `{key}` must be from 0 to a billion, or be left out"
            );
        }
        Ok(statement)
    }

    pub fn time_limit_ms(&self) -> Option<NonZeroU32> {
        known(self.time_limit)
    }

    pub fn memory_limit_mb(&self) -> Option<NonZeroU32> {
        known(self.memory_limit)
    }

    pub fn io(&self) -> Io {
        let is_file = |stream: &Stream| !matches!(stream.kind.as_str(), "stdin" | "stdout");
        if self.interactive == Some(true) {
            Io::Interactive
        } else if self.input.iter().chain(&self.output).any(is_file) {
            Io::Files
        } else {
            Io::Standard
        }
    }

    /// The problem's letter or number in its contest: `b2` for "B2. Mazes", `1792` for "1792:迷宫".
    pub fn label(&self) -> Option<String> {
        let title = self.name.as_deref()?;
        let (label, _) = [". ", " - ", ":"].iter().filter_map(|mark| title.split_once(mark)).min()?;
        let is_plain = label.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
        (is_plain && (1..=LONGEST_LABEL).contains(&label.len())).then(|| label.to_ascii_lowercase())
    }
}

/// The extension sends 0 for a limit that it did not find, or rounded down.
fn known(limit: Option<f64>) -> Option<NonZeroU32> {
    NonZeroU32::new(limit?.ceil() as u32)
}

/// The host of a web address.
pub fn host(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    url.scheme().and(url.host()).map(str::to_owned)
}
