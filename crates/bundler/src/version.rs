//! A release of Rust.

use std::fmt;

use serde::Deserialize;

/// Rust 1.x, written as `1.41`.
#[derive(Clone, Copy, Debug, Deserialize, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct RustVersion {
    pub minor: u32,
}

impl TryFrom<String> for RustVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let minor = text.strip_prefix("1.").and_then(|rest| rest.split('.').next()?.parse().ok());
        minor
            .map(|minor| RustVersion { minor })
            .ok_or(format!("`{text}` is no version of Rust, such as 1.41"))
    }
}

impl fmt::Display for RustVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
