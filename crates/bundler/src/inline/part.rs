//! The facts about a crate that decide how it goes into the bundle.

use std::collections::HashSet;

use super::files::Joined;
use crate::crates::{Crate, SOLUTION};
use crate::items::Attribute;
use crate::tokens::{self, Token, before, defined_macro, starts_with};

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
        Part { number, krate, joined, tokens, name, macros, exports: exports(tokens, "") }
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

/// A macro that has a path.
pub struct Export<'a> {
    pub name: &'a str,
    /// Its `macro_rules`.
    pub keyword: &'a Token<'a>,
    /// Whether it has `#[macro_export]`. If not, a `use` beside it gave it its path.
    pub is_public: bool,
    /// The `#[cfg]` attributes on it and on the modules around it.
    pub conditions: String,
}

fn exports<'a>(tokens: &'a [Token<'a>], outer_conditions: &str) -> Vec<Export<'a>> {
    let conditions_of = |keyword: usize| {
        let own = Attribute::of_item(tokens, keyword, "cfg").flat_map(|it| it.tokens);
        own.fold(outer_conditions.to_owned(), |all, token| all + token.text)
    };
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let Some(name) = defined_macro(tokens, at) {
            let is_public = Attribute::of_item(tokens, at - 3, "macro_export").next().is_some();
            let is_import = |three: &[Token]| starts_with(three, &["use", name]) && three[2].text != "::";
            if is_public || tokens[at..].windows(3).any(is_import) {
                found.push(Export {
                    name,
                    keyword: &tokens[at - 3],
                    is_public,
                    conditions: conditions_of(at - 3),
                });
            }
        } else if before(tokens, at, 2) == "mod" {
            found.extend(exports(&token.inside, &conditions_of(at - 2)));
        } else {
            found.extend(exports(&token.inside, outer_conditions));
        }
    }
    found
}
