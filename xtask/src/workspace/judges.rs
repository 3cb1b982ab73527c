//! What the workspace's manifest says of each judge.

use serde::Deserialize;

use crate::bundle::Lang;

/// An entry of `[workspace.metadata.judges]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    /// Where its problems' URLs point.
    pub host: Option<String>,
    /// The most bytes that a source file may have.
    pub size_limit: Option<usize>,
    pub rust: Option<Form>,
    /// Given only where the judge's Rust is missing or may be too old.
    pub c: Option<Form>,
}

impl Judge {
    pub fn form(&self, lang: Lang) -> Option<&Form> {
        if lang == Lang::Rust { self.rust.as_ref() } else { self.c.as_ref() }
    }
}

/// A language that a judge takes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    /// The entry to pick in its language menu.
    pub menu: String,
    pub compiler: String,
}
