//! The facts about a crate's tokens that decide how it goes into the bundle.

use std::collections::{BTreeMap, HashSet};

use crate::tokens::{self, Attribute, Kind, Token, defined_macro, extent, starts_with};

pub struct Survey<'a> {
    tokens: &'a [Token<'a>],
    /// The names of all macros that it defines.
    pub macros: HashSet<&'a str>,
    /// The macros that need a path, by where their `macro_rules` starts. Only exporting one from the
    /// top of the file gives it a path in every edition.
    pub exports: BTreeMap<usize, Export<'a>>,
}

pub struct Export<'a> {
    pub name: &'a str,
    /// Whether it has `#[macro_export]`. If not, a `use` beside it gave it its path.
    pub is_public: bool,
    /// Its `#[cfg]` attributes.
    pub conditions: Vec<std::ops::Range<usize>>,
}

impl<'a> Survey<'a> {
    pub fn of(tokens: &'a [Token<'a>]) -> Self {
        let mut survey = Survey { tokens, macros: HashSet::new(), exports: BTreeMap::new() };
        let mut imported = Vec::new();
        tokens::walk(tokens, &mut |list, at| {
            let Some(name) = defined_macro(list, at) else { return };
            survey.macros.insert(name);
            let attributes = Attribute::of_next_item(&list[..at - 3]);
            let is_public = attributes.iter().any(|attribute| attribute.name() == "macro_export");
            let conditions =
                attributes.iter().filter(|it| it.name() == "cfg").map(|it| extent(it.tokens)).collect();
            let export = (list[at - 3].range.start, Export { name, is_public, conditions });
            let is_import = |three: &[Token]| starts_with(three, &["use", name]) && three[2].text != "::";
            if is_public {
                survey.exports.extend([export]);
            } else if list[at..].windows(3).any(is_import) {
                imported.push(export);
            }
        });
        // Two macros of one name cannot both be exported, unless `cfg` picks one.
        let is_free = |export: &Export| {
            let rivals = imported.iter().map(|(_, other)| other).chain(survey.exports.values());
            rivals.filter(|other| other.name == export.name && other.conditions == export.conditions).count()
                == 1
        };
        let free: Vec<bool> = imported.iter().map(|(_, export)| is_free(export)).collect();
        survey
            .exports
            .extend(imported.into_iter().zip(free).filter_map(|(export, is_free)| is_free.then_some(export)));
        survey
    }

    pub fn mentions(&self, name: &str) -> bool {
        tokens::words(self.tokens).iter().any(|word| word.name() == name)
    }

    /// Whether a path starts with `name`, or an `extern crate` has it.
    pub fn names_crate(&self, name: &str) -> bool {
        let mut found = false;
        tokens::walk(self.tokens, &mut |list, at| {
            found |= starts_with(&list[at..], &[name, "::"])
                || starts_with(&list[at..], &["extern", "crate", name]);
        });
        found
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
        let mut is_named_in_a_module = false;
        tokens::walk(self.tokens, &mut |list, at| {
            if let [keyword, _, body, ..] = &list[at..]
                && keyword.text == "mod"
            {
                is_named_in_a_module |= tokens::words(&body.inside).iter().any(|word| word.name() == library);
            }
        });
        self.macros.is_empty() && !is_named_in_a_module && self.only_starts_paths(library)
    }

    /// Whether `name` is never anything but the first word of a longer path.
    fn only_starts_paths(&self, name: &str) -> bool {
        let mut holds = true;
        tokens::walk(self.tokens, &mut |list, at| {
            if list[at].kind == Kind::Word && list[at].name() == name {
                let imports_itself =
                    list.get(at + 2).is_some_and(|next| next.inside.iter().any(|it| it.text == "self"));
                let goes_on = starts_with(&list[at + 1..], &["::"]) && !imports_itself;
                holds &= goes_on && (at == 0 || list[at - 1].text != "::");
            }
        });
        holds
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
            _ => "",
        }
    }
}
