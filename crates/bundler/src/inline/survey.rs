//! The facts about a crate's tokens that decide how it goes into the bundle.

use std::collections::HashSet;

use super::exports::{self, Export};
use crate::imports;
use crate::tokens::{self, Attribute, Kind, Token, called_macro, defined_macro, starts_with};

pub struct Survey<'a> {
    pub tokens: &'a [Token<'a>],
    /// The names of all macros that it defines.
    pub macros: HashSet<&'a str>,
    pub exports: Vec<Export<'a>>,
}

impl<'a> Survey<'a> {
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let mut macros = HashSet::new();
        tokens::walk(tokens, &mut |list, at| macros.extend(defined_macro(list, at)));
        Survey { tokens, macros, exports: exports::find(tokens) }
    }

    /// Whether `test` holds at any position of any list of tokens.
    fn any(&self, test: impl Fn(&[Token], usize) -> bool) -> bool {
        let mut found = false;
        tokens::walk(self.tokens, &mut |list, at| found |= test(list, at));
        found
    }

    /// Whether each of its macros of that name is exported from the top of the file.
    pub fn is_always_on_top(&self, name: &str) -> bool {
        let is_on_top = |start: usize| self.exports.iter().any(|it| it.start() == start && it.is_on_top);
        !self.any(|list, at| defined_macro(list, at) == Some(name) && !is_on_top(list[at - 3].range.start))
    }

    pub fn calls(&self, name: &str) -> bool {
        self.any(|list, at| called_macro(list, at) == Some(name))
    }

    /// Whether a path or an import ends in `name`.
    pub fn has_path_to(&self, name: &str) -> bool {
        self.any(|list, at| list[at].text == name && at > 0 && matches!(list[at - 1].text, "::" | "use"))
    }

    /// The names that `pub use` gives at its top, and whether there is such a glob.
    pub fn reexports(&self, text: &str) -> (Vec<String>, bool) {
        let public = (1..self.tokens.len()).filter(|&at| self.tokens[at - 1].text == "pub");
        let imports: Vec<_> =
            public.filter_map(|at| imports::declaration(text, self.tokens, at)).flatten().collect();
        (
            imports.iter().filter_map(|it| it.name.clone()).collect(),
            imports.iter().any(|it| it.name.is_none()),
        )
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.any(|list, at| list[at].name() == name)
    }

    /// Whether a path starts with `name`, or an `extern crate` has it.
    pub fn names_crate(&self, name: &str) -> bool {
        self.any(|list, at| {
            list[at].text == name
                && (starts_with(&list[at + 1..], &["::"]) || at > 0 && list[at - 1].text == "crate")
        })
    }

    /// Whether the bundle may put `core`, `alloc` and an entry point beside its items.
    pub fn can_stand_on_top(&self) -> bool {
        let has_extern_crate =
            (0..self.tokens.len()).any(|at| starts_with(&self.tokens[at..], &["extern", "crate"]));
        let has_attributes = Attribute::leading(self.tokens).any(|attribute| attribute.is_inner());
        !has_extern_crate
            && !has_attributes
            && ["core", "alloc"].iter().all(|name| self.only_starts_paths(name))
    }

    /// Whether it works unchanged with `mod library` after it, and has no effect on that.
    pub fn can_stand_above(&self, library: &str) -> bool {
        let is_named_in_a_module = self.any(|list, at| {
            at >= 2
                && list[at - 2].text == "mod"
                && tokens::words(&list[at].inside).iter().any(|it| it.name() == library)
        });
        self.macros.is_empty() && !is_named_in_a_module && self.only_starts_paths(library)
    }

    /// Whether `name` is never anything but the first word of a longer path.
    fn only_starts_paths(&self, name: &str) -> bool {
        !self.any(|list, at| {
            let imports_itself =
                || list.get(at + 2).is_some_and(|next| next.inside.iter().any(|it| it.text == "self"));
            let is_first = || {
                starts_with(&list[at + 1..], &["::"])
                    && !imports_itself()
                    && (at == 0 || list[at - 1].text != "::")
            };
            list[at].kind == Kind::Word && list[at].name() == name && !is_first()
        })
    }

    /// What `main` returns, with its arrow, in words that work outside its module.
    pub fn type_of_main(&self) -> &'static str {
        let main = (0..self.tokens.len()).find(|&at| starts_with(&self.tokens[at..], &["fn", "main"]));
        match main.and_then(|at| self.tokens.get(at + 3..)) {
            Some([dash, _, result, ..]) if dash.text == "-" && !matches!(result.text, "()" | "!") => {
                // Only since Rust 1.61 can code name `Termination`, or return anything but a `Result`.
                if self.mentions("ExitCode") || self.mentions("Termination") {
                    " -> impl ::std::process::Termination"
                } else {
                    " -> ::std::result::Result<(), impl ::std::fmt::Debug>"
                }
            }
            // A macro writes it, or an import brings it.
            None => " -> impl ::std::process::Termination",
            _ => "",
        }
    }
}
