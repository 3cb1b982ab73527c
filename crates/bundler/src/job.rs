//! What each form is made from, and what comes of it.

use std::path::Path;

use cargo_metadata::Edition;
use serde::{Deserialize, Serialize};

use crate::crates::Crate;
use crate::project::Project;

pub struct Job<'a> {
    pub project: &'a Project,
    pub crates: &'a [Crate<'a>],
    /// Comments that say what the program is.
    pub header: &'a str,
    /// For the compiler's files. It stays from run to run.
    pub folder: &'a Path,
}

/// A file to submit.
#[derive(Default, Deserialize, Serialize)]
pub struct Draft {
    pub text: String,
    /// What takes the most room in it, with the bytes of each. The largest comes first.
    pub largest: Vec<(String, usize)>,
    /// The ways in which it can differ from `cargo run`.
    pub notes: Vec<String>,
    /// The edition that a Rust form is compiled under.
    pub edition: Option<Edition>,
    /// Why it is unknown whether the judge compiles it, and how to find out.
    pub doubt: Option<String>,
}
