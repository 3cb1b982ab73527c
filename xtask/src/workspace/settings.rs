//! The tables that manifests hold for the tools.

use std::num::NonZeroU32;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A problem's `[package.metadata.judge]`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// A key of `[workspace.metadata.judges]`.
    pub site: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: NonZeroU32,
    pub memory_limit_mb: NonZeroU32,
    /// The name of its generator, solver and checker in the `jury` crate.
    pub jury: Option<String>,
    /// A command in testlib's style, run in the problem's folder.
    pub checker: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            site: None,
            title: None,
            url: None,
            time_limit_ms: const { NonZeroU32::new(1000).unwrap() },
            memory_limit_mb: const { NonZeroU32::new(256).unwrap() },
            jury: None,
            checker: None,
        }
    }
}

/// Reads a table, where a missing one is empty. An error names the key at fault.
pub fn parse<T: DeserializeOwned>(table: &Value) -> Result<T> {
    let empty = json!({});
    serde_path_to_error::deserialize(if table.is_null() { &empty } else { table })
        .map_err(|error| anyhow!("at `{}`: {}", error.path(), error.inner()))
}
