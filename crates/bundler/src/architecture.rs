//! The machines that a C form can be made for.

use serde::Deserialize;

/// A kind of processor, running Linux.
#[derive(Clone, Copy, Debug, Deserialize, Hash, PartialEq, Eq)]
pub enum Architecture {
    #[serde(rename = "x86-64")]
    X86_64,
    #[serde(rename = "x86")]
    X86,
}
