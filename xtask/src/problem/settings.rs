//! The tables that manifests hold for the tools.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use anyhow::{Result, anyhow};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

/// A problem's `[package.metadata.judge]`.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// A key of `[workspace.metadata.judges]`.
    pub site: Option<String>,
    pub title: Option<String>,
    pub other_titles: Vec<String>,
    pub url: Option<String>,
    /// The same problem on other judges, under their keys.
    #[serde(deserialize_with = "elsewhere")]
    pub also: BTreeMap<String, Elsewhere>,
    /// For all tests together where the judge counts so, and otherwise for each.
    pub time_limit_ms: NonZeroU32,
    /// A further limit for each test, where the other is a total.
    pub test_time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: NonZeroU32,
    /// The name of its generator, solver and checker in the `jury` crate.
    pub jury: Option<String>,
    /// A command in testlib's style, run in the problem's folder.
    pub checker: Option<String>,
    /// The absolute or relative error that a decimal may have.
    pub tolerance: Option<Tolerance>,
    /// A command that prints an input, run in the problem's folder.
    pub generator: Option<String>,
    /// A command that gives right answers, run in the problem's folder.
    pub reference: Option<String>,
    pub io: Io,
}

/// A problem on another judge. A limit that is left out is the same as at home.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Elsewhere {
    pub number: String,
    pub title: Option<String>,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_kb: Option<NonZeroU32>,
    /// How its input or output differs there, if it does. Then no program for that judge is judged here.
    pub other_format: Option<String>,
}

/// Each entry is such a table, or only its number. A number needs quotes only if it has letters.
fn elsewhere<'a, D: Deserializer<'a>>(table: D) -> Result<BTreeMap<String, Elsewhere>, D::Error> {
    let read = |(site, entry): (String, Value)| {
        let mut entry = if entry.is_object() { entry } else { json!({ "number": entry }) };
        if let Some(number) = entry["number"].as_u64() {
            entry["number"] = number.to_string().into();
        }
        Ok((site, serde_json::from_value(entry).map_err(D::Error::custom)?))
    };
    BTreeMap::deserialize(table)?.into_iter().map(read).collect()
}

/// How the judge and the program talk.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Io {
    Standard,
    Interactive,
    Files,
}

impl Io {
    /// Why the tools cannot judge such a problem, if they cannot.
    pub fn obstacle(self) -> Option<&'static str> {
        match self {
            Io::Standard => None,
            Io::Interactive => Some("interactive problems are not judged here"),
            Io::Files => Some("problems with input or output in files are not judged here"),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Tolerance(pub f64);

impl TryFrom<f64> for Tolerance {
    type Error = &'static str;

    fn try_from(error: f64) -> Result<Self, Self::Error> {
        if 0.0 < error && error < 1.0 {
            Ok(Tolerance(error))
        } else {
            Err("it must be above 0 and below 1, such as 1e-6")
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            site: None,
            title: None,
            other_titles: Vec::new(),
            url: None,
            also: BTreeMap::new(),
            time_limit_ms: const { NonZeroU32::new(1000).unwrap() },
            test_time_limit_ms: None,
            memory_limit_mb: const { NonZeroU32::new(256).unwrap() },
            jury: None,
            checker: None,
            tolerance: None,
            generator: None,
            reference: None,
            io: Io::Standard,
        }
    }
}

/// Reads a table, where a missing one is empty. An error names the key at fault.
pub fn parse<T: DeserializeOwned>(table: &Value) -> Result<T> {
    let empty = json!({});
    serde_path_to_error::deserialize(if table.is_null() { &empty } else { table })
        .map_err(|error| anyhow!("at `{}`: {}", error.path(), error.inner()))
}
