//! Gives macros back the paths and the reach that they had in their own crates.
//!
//! The only way to give a macro a path in every edition is to export it from the top of the file. There
//! all crates share one namespace.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::part::{Export, Part};
use super::rewriter::Rewriter;
use crate::imports;
use crate::items::Attribute;
use crate::text::Edit;
use crate::tokens::{self, before, called_macro, defined_macro};

impl<'a> Rewriter<'a> {
    /// Edits the definitions, and returns the imports that put them at the top of their crate.
    pub fn export_macros(&mut self) -> Result<String> {
        let mut imports = Vec::new();
        for Export { name, keyword, is_public, conditions } in &self.part.exports {
            if !is_public {
                if self.is_only_macro(name) {
                    self.edits.push(Edit::insert(keyword.range.start, "#[macro_export] "));
                }
                continue;
            }
            if let Some(other) = self.others().find(|other| public_macros(other).contains(name)) {
                let message = format!("`{}` exports a macro `{name}!` too. Rename one", other.krate.name());
                bail!(self.text.locate(keyword.range.start, message));
            }
            imports.push(format!("{conditions}{}pub use crate::{name};\n", self.quiet()));
            if !self.callers_of(name).is_empty() {
                self.program.shared_macros.extend(self.text.place(keyword.range.start));
            }
        }
        Ok(imports.into_iter().unique().collect())
    }

    /// Whether this crate defines the macro once, with a path that no other crate's has.
    pub fn is_only_macro(&self, name: &str) -> bool {
        let mut definitions = 0;
        tokens::walk(self.part.tokens, &mut |list, at| {
            definitions += usize::from(defined_macro(list, at) == Some(name))
        });
        let own = self.part.exports.iter().filter(|it| it.name == name);
        // A `cfg` may pick one of several.
        own.unique_by(|it| &it.conditions).count() == definitions
            && self.others().flat_map(|other| &other.exports).all(|it| it.name != name)
    }

    fn others(&self) -> impl Iterator<Item = &'a Part<'a>> + use<'a> {
        let own = self.part.number;
        self.parts.iter().filter(move |other| other.number != own)
    }

    /// The other crates that may call this one's macro, and so give its words a meaning of their own.
    pub fn callers_of(&self, name: &str) -> Vec<&'a Part<'a>> {
        let is_exported = self.part.is_library() && public_macros(self.part).contains(&name);
        self.others().filter(|other| is_exported && other.mentions(name)).collect()
    }

    /// Notes what `#[macro_use] extern crate` brings into every module: at least all that this crate calls.
    pub fn use_macros_of(&mut self, library: &'a Part<'a>, attribute: &Attribute) {
        let public = (0..library.tokens.len()).filter(|&at| before(library.tokens, at, 1) == "pub");
        let reexported =
            public.flat_map(|at| imports::declared(library.tokens, at)).map(|it| it.name).collect_vec();
        let owners = self.others().filter(|it| it.number == library.number || reexported.contains(&"*"));
        let exported = owners.flat_map(public_macros).map(|name| (name, "crate".to_owned()));
        let is_called = |name| tokens::any(self.part.tokens, |list, at| called_macro(list, at) == Some(name));
        let called = reexported.iter().filter(|name| is_called(**name));
        let all = exported.chain(called.map(|&name| (name, format!("crate::{}", library.path()))));
        let listed = attribute.arguments();
        let is_wanted = |name: &str| listed.is_empty() || listed.iter().any(|it| it[0].name() == name);
        self.global_macros.extend(all.filter(|(name, _)| is_wanted(name)));
    }
}

fn public_macros<'a>(part: &'a Part<'a>) -> impl Iterator<Item = &'a str> {
    part.exports.iter().filter(|export| export.is_public).map(|export| export.name)
}
