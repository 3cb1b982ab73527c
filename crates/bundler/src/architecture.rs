//! The machines that a C form can be made for.

use std::fmt;

use serde::Deserialize;

/// A kind of processor, running Linux.
#[derive(Clone, Copy, Debug, Deserialize, Hash, PartialEq, Eq)]
pub enum Architecture {
    #[serde(rename = "x86-64")]
    X86_64,
    #[serde(rename = "x86")]
    X86,
}

impl Architecture {
    /// What rustc calls it.
    pub(crate) fn target(self) -> &'static str {
        match self {
            Architecture::X86_64 => "x86_64-unknown-linux-gnu",
            Architecture::X86 => "i686-unknown-linux-gnu",
        }
    }

    pub(crate) fn pointer_size(self) -> usize {
        match self {
            Architecture::X86_64 => 8,
            Architecture::X86 => 4,
        }
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Architecture::X86_64 => "x86-64",
            Architecture::X86 => "32-bit x86",
        })
    }
}

/// This machine cannot build any C form for that architecture.
#[derive(Clone, Copy, Debug)]
pub struct MissingTarget(pub(crate) Architecture);

impl fmt::Display for MissingTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MissingTarget(machine) = self;
        write!(
            f,
            "the C form for {machine} needs Rust's library for it. Run: rustup target add {}",
            machine.target()
        )
    }
}

impl std::error::Error for MissingTarget {}
