//! The names that a crate takes from outside, and the imports that bring them.
//!
//! In 2015 an import starts at the top of the file, and since then where it stands. So each is made to
//! say where it starts.

use anyhow::{Result, bail};
use cargo_metadata::Edition;
use itertools::Itertools;

use super::part::{Part, STANDARD};
use super::program::Weight;
use super::rewriter::{DEPENDENCIES, Names, Rewriter, Scope};
use crate::crates::Dependency;
use crate::imports::{self, Import};
use crate::items::{Attribute, DECLARING};
use crate::text::Edit;
use crate::tokens::{Token, before, extent, starts_with};

impl<'a> Rewriter<'a> {
    /// `names`, and those that `tokens` give.
    pub fn names_in<'t>(&self, tokens: &'t [Token<'t>], mut names: Names<'t>) -> Names<'t> {
        for (at, token) in tokens.iter().enumerate() {
            if DECLARING.contains(&before(tokens, at, 1)) && !starts_with(&tokens[at + 1..], &["::"]) {
                names.declared.push(token.name());
            }
            // `use name;` only repeats the name of a crate.
            let is_crate = |name| STANDARD.contains(&name) || self.dependencies.contains_key(name);
            let is_new =
                |it: &Import<'t>| it.path.len() > 1 || it.path[0].name() != it.name || !is_crate(it.name);
            names.imported.extend(imports::declared(tokens, at).into_iter().filter(is_new).map(|it| it.name));
        }
        names
    }

    pub fn bundled(&self, name: &str) -> Option<&'a Part<'a>> {
        let &Dependency::Bundled(number) = self.dependencies.get(name)? else { return None };
        self.parts.iter().find(|part| part.number == number)
    }

    pub fn require_bundled(&self, name: &Token) -> Result<()> {
        if let Some(Dependency::Refused(what)) = self.dependencies.get(name.name()) {
            bail!(
                self.text
                    .locate(name.range.start, format!("`{}` is {what}, which cannot be bundled", name.text))
            );
        }
        Ok(())
    }

    /// All modules see the crate's dependencies, and what `extern crate` at its top brings.
    pub fn write_prelude(&mut self) {
        let tokens = self.part.tokens;
        for at in (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], &["extern", "crate"])) {
            let Some(name) = tokens.get(at + 2).map(Token::name) else { continue };
            if let [word, alias, ..] = &tokens[at + 3..]
                && word.text == "as"
                && let Some(dependency) = self.dependencies.get(name).cloned()
            {
                self.dependencies.insert(alias.name().to_owned(), dependency);
            }
            if let Some((library, attribute)) =
                self.bundled(name).zip(Attribute::of_item(tokens, at, "macro_use").next())
            {
                self.use_macros_of(library, &attribute);
            }
        }
        let import =
            |name: &String| Some(format!(" pub use crate::{} as {name};", self.bundled(name)?.path()));
        let macros =
            self.global_macros.iter().map(|(name, parent)| format!(" pub(crate) use {parent}::{name};"));
        self.prelude = self.dependencies.keys().filter_map(import).chain(macros).collect();
    }

    /// What a module with these names saw without importing it.
    pub fn implicit_imports(&self, names: &Names) -> String {
        if self.prelude.is_empty() {
            return String::new();
        }
        // Only an import by name wins over a macro of `std`.
        let is_free = |name: &str| !names.imported.contains(&name) && !self.part.macros.contains(name);
        let macros = self.global_macros.iter().filter(|(name, _)| is_free(name));
        let paths = macros.map(|(name, parent)| format!("{parent}::{name}"));
        let all = paths.chain([format!("crate::{}::{DEPENDENCIES}::*", self.part.path())]);
        all.map(|path| format!("\n{}use {path};", self.quiet())).collect()
    }

    /// `extern crate name;` becomes an import of the crate's module.
    pub fn extern_crate(&mut self, tokens: &[Token], at: usize) -> Result<()> {
        let Some(name) = tokens.get(at + 2) else { return Ok(()) };
        self.require_bundled(name)?;
        let quiet = self.quiet();
        self.edits
            .extend(Attribute::of_item(tokens, at, "macro_use").map(|it| Edit::replace(it.range(), quiet)));
        if name.text == "self" {
            self.remark(name, Weight::Refusal, "`extern crate self` cannot be bundled. Write `crate::`");
        } else if let Some(library) = self.bundled(name.name()) {
            let mut import = format!("use crate::{}", library.path());
            if !starts_with(&tokens[at + 3..], &["as"]) {
                import += &format!(" as {}", name.text);
            }
            self.edits.push(Edit::replace(extent(&tokens[at..at + 3]), import));
        }
        Ok(())
    }

    pub fn anchor_imports(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<()> {
        for import in imports::declared(tokens, at).iter().unique_by(|import| import.path[0].range.start) {
            let first = import.path[0];
            if ["crate", "self", "super", "::", "$"].contains(&first.text) {
                continue;
            }
            if !scope.declares(first.name()) {
                self.require_bundled(first)?;
            }
            match self.anchor(import, scope) {
                Some(anchor) => self.edits.push(Edit::insert(first.range.start, anchor)),
                None => self.remark(&tokens[at], Weight::Needs2018, "this `use` needs edition 2018"),
            }
        }
        Ok(())
    }

    /// What to put before an import, if anything can make it mean the same in all editions.
    fn anchor(&self, import: &Import, scope: &Scope) -> Option<String> {
        let (first, own) = (import.path[0].name(), self.part.path());
        let is_in_module = scope.module.has(first);
        if self.edition() == Edition::E2015 {
            return Some(if STANDARD.contains(&first) { String::new() } else { format!("crate::{own}::") });
        }
        if import.path.len() == 1 && self.part.macros.contains(first) {
            return self.is_only_macro(first).then(|| "crate::".to_owned());
        }
        if scope.blocks.has(first) && import.name != first {
            return None;
        }
        if STANDARD.contains(&first) && !is_in_module {
            return Some(String::new());
        }
        if self.dependencies.contains_key(first) && !is_in_module {
            let is_renamed = self.bundled(first).is_none_or(|library| library.name != first);
            // The solution's stay as written: with no edition flag, the top of the file has the libraries.
            return Some(match (is_renamed, self.part.is_library() || import.path.len() == 1) {
                (true, _) => format!("crate::{own}::{DEPENDENCIES}::"),
                (false, true) => "crate::crates::".to_owned(),
                (false, false) => String::new(),
            });
        }
        // It may be a macro's caller, a block's glob or the prelude of `std` that provides the name.
        let may_be_elsewhere = scope.blocks.has("*") || ["Option", "Result"].contains(&first);
        (scope.rules_of.is_none() && (is_in_module || !may_be_elsewhere)).then(|| "self::".to_owned())
    }
}
