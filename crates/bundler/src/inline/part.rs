//! The facts about a crate that decide how it goes into the bundle.

use std::collections::HashSet;

use super::files::Joined;
use super::macros::{self, Export};
use crate::crates::{Crate, SOLUTION};
use crate::tokens::{self, Token, defined_macro, starts_with};

/// The crates that come with Rust.
pub const STANDARD: [&str; 3] = ["std", "core", "alloc"];

pub struct Part<'a> {
    /// Its place among the crates.
    pub number: usize,
    pub krate: &'a Crate<'a>,
    pub joined: &'a Joined,
    pub tokens: &'a [Token<'a>],
    /// The name of its module.
    pub name: String,
    /// The names of all macros that it defines.
    pub macros: HashSet<&'a str>,
    pub exports: Vec<Export<'a>>,
}

impl<'a> Part<'a> {
    pub fn new(
        number: usize,
        name: String,
        krate: &'a Crate<'a>,
        joined: &'a Joined,
        tokens: &'a [Token<'a>],
    ) -> Self {
        let mut macros = HashSet::new();
        tokens::walk(tokens, &mut |list, at| macros.extend(defined_macro(list, at)));
        Part { number, krate, joined, tokens, name, macros, exports: macros::exports(tokens, "") }
    }

    pub fn is_library(&self) -> bool {
        self.number != SOLUTION
    }

    /// The path of its module, after `crate::`.
    pub fn path(&self) -> String {
        format!("crates::{}", self.name)
    }

    pub fn mentions(&self, name: &str) -> bool {
        tokens::any(self.tokens, |list, at| list[at].name() == name)
    }

    /// What `main` returns, with its arrow, in words that work outside its module.
    pub fn type_of_main(&self) -> &'static str {
        const ANY: &str = " -> impl ::std::process::Termination";
        let main = (0..self.tokens.len()).find(|&at| starts_with(&self.tokens[at..], &["fn", "main"]));
        match main.and_then(|at| self.tokens.get(at + 3..)) {
            Some([dash, _, result, ..]) if dash.text == "-" && !matches!(result.text, "()" | "!") => {
                // Only since Rust 1.61 can code name `Termination`, or return anything but a `Result`.
                let is_new = self.mentions("ExitCode") || self.mentions("Termination");
                if is_new { ANY } else { " -> ::std::result::Result<(), impl ::std::fmt::Debug>" }
            }
            // A macro writes it, or an import brings it.
            None => ANY,
            _ => "",
        }
    }
}
