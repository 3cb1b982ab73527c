//! In 2015 an import starts at the top of the file, and since then where it stands. So each is made to
//! say where it starts.

use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;

use super::{PRELUDE, Rewriter, STANDARD, Scope};
use crate::imports::{self, Import};
use crate::text::Edit;
use crate::tokens::Token;

const ADVICE: &str = "this `use`";

impl Rewriter<'_> {
    pub(super) fn use_declaration(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<()> {
        let is_anchored = |first: &str| ["crate", "self", "super", "__", "::", "$", "<"].contains(&first);
        let Some(imports) = imports::declaration(self.text, tokens, at) else {
            if tokens
                .get(at + 1)
                .is_some_and(|first| !is_anchored(first.text) && !STANDARD.contains(&first.text))
            {
                self.needs_2018(&tokens[at], ADVICE);
            }
            return Ok(());
        };
        for import in imports.iter().filter(|it| !is_anchored(&it.first)).unique_by(|import| import.start) {
            self.require_bundled(&import.first, &tokens[at], scope)?;
            match self.anchor(import, scope) {
                Some(anchor) => self.edits.push(Edit::insert(import.start, anchor)),
                None => self.needs_2018(&tokens[at], ADVICE),
            }
        }
        Ok(())
    }

    /// What to put before an import, if anything can make it mean the same in all editions.
    fn anchor(&self, import: &Import, scope: &Scope) -> Option<String> {
        let first = import.first.as_str();
        let is_in_module = scope.module.declared.contains(first);
        let is_itself = import.name.as_deref() == Some(first);
        if self.edition() == Edition::E2015 {
            let stays = STANDARD.contains(&first) || self.part.path.is_empty() && scope.depth == 0;
            return Some(if stays { String::new() } else { format!("crate{}::", self.part.path) });
        }
        if import.length == 1 && self.part.survey.macros.contains(first) {
            return self.part.survey.is_always_on_top(first).then(|| "crate::".to_owned());
        }
        if scope.blocks.declared.contains(first) && !is_itself {
            return None;
        }
        if STANDARD.contains(&first) && !is_in_module {
            return Some(String::new());
        }
        if self.dependencies.contains_key(first) && !is_in_module {
            return Some(match self.bundled(first) {
                _ if self.part.path.is_empty() => String::new(),
                Some(library) if library.module == first => "crate::crates::".to_owned(),
                _ => format!("crate{}::{PRELUDE}::", self.part.path),
            });
        }
        // It may be a macro's caller, a block's glob or the prelude that provides the name.
        if scope.rules_of.is_some() || !is_in_module && (scope.blocks.has_glob || is_in_prelude(first)) {
            return None;
        }
        Some(if self.part.path.is_empty() && scope.depth == 0 { "" } else { "self::" }.to_owned())
    }
}

/// The enums that every module sees, whose variants code may import.
fn is_in_prelude(name: &str) -> bool {
    ["Option", "Result"].contains(&name)
}
