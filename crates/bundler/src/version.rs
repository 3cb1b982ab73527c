//! A release of Rust.

use std::fmt;

use cargo_metadata::Edition;
use serde::Deserialize;

/// Rust 1.x, written as `1.41`.
#[derive(Clone, Copy, Debug, Deserialize, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct RustVersion {
    pub minor: u32,
}

impl RustVersion {
    pub(crate) fn first_with(edition: Edition) -> RustVersion {
        let minor = match edition {
            Edition::E2015 => 0,
            Edition::E2018 => 31,
            Edition::E2021 => 56,
            _ => 85,
        };
        RustVersion { minor }
    }

    /// How to get this release on a machine of the kind `host`. Macs and Windows machines with ARM
    /// processors came later than Rust 1.41, but they run programs for x86-64.
    pub(crate) fn install_command(self, host: &str) -> String {
        const FIRST_FOR_ARM: RustVersion = RustVersion { minor: 49 };
        match host.strip_prefix("aarch64-") {
            Some(system) if self < FIRST_FOR_ARM && !system.contains("linux") => {
                format!("rustup toolchain install {self}-x86_64-{system} --force-non-host")
            }
            _ => format!("rustup toolchain install {self}"),
        }
    }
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

#[test]
fn an_arm_mac_is_sent_to_a_release_that_exists() {
    let command = |minor| RustVersion { minor }.install_command("aarch64-apple-darwin");
    assert_eq!(command(41), "rustup toolchain install 1.41-x86_64-apple-darwin --force-non-host");
    assert_eq!(command(88), "rustup toolchain install 1.88");
}
