//! Gives macros back the paths and the reach that they had in their own crates.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::Rewriter;
use crate::inline::exports::Export;
use crate::inline::{Part, Weight};
use crate::text::Edit;
use crate::tokens::{Attribute, Token, extent};

impl<'a> Rewriter<'a> {
    /// Edits the definitions, and returns the imports that put them at the top of their crate.
    pub(super) fn export_macros(&mut self) -> Result<String> {
        let mut imports = Vec::new();
        for export in &self.part.survey.exports {
            let Export { name, conditions, .. } = export;
            match (&export.attribute, export.is_on_top) {
                (Some(_), true) if !self.part.path.is_empty() => {
                    imports.push(format!("{conditions}{}pub use crate::{name};\n", self.quiet()));
                }
                (Some(attribute), false) => {
                    if !attribute.arguments().is_empty() {
                        let message = format!("two crates export a macro `{name}!`. Rename one");
                        bail!(self.text.locate(export.start(), message));
                    }
                    self.edits.push(Edit::replace(attribute.range(), ""));
                    if self.is_handed_up(export) {
                        self.needs_2018(&export.definition[0], format!("a second macro called `{name}!`"));
                        imports.push(format!(
                            "{conditions}{}pub(crate) use self::{name}_macro as {name};\n",
                            self.quiet()
                        ));
                    }
                }
                (None, true) => self.edits.push(Edit::insert(export.start(), "#[macro_export] ")),
                _ => {}
            }
        }
        Ok(imports.into_iter().unique().collect())
    }

    /// Whether a macro that lost its name at the top of the file has to reach the top of its crate.
    fn is_handed_up(&self, export: &Export) -> bool {
        export.is_public()
            && !export.is_on_top
            && (self.is_library || self.part.survey.has_path_to(export.name))
    }

    /// The imports by which a module, `depth` below the top of its crate, hands such macros up.
    pub(super) fn handing_up(&self, module: &[Token], depth: usize) -> String {
        let is_inside = |export: &&Export| !module.is_empty() && extent(module).contains(&export.start());
        let handed = self.part.survey.exports.iter().filter(is_inside).filter(|it| self.is_handed_up(it));
        let import = |Export { name, conditions, modules, .. }: &Export| match modules.get(depth) {
            Some(child) => {
                format!("{conditions}{}pub(crate) use self::{child}::{name}_macro;\n", self.quiet())
            }
            None => format!("{conditions}{}pub(crate) use {name} as {name}_macro;\n", self.quiet()),
        };
        handed.map(import).unique().collect()
    }

    /// Notes what `#[macro_use] extern crate` brings into every module: at least all that this crate calls.
    pub(super) fn use_macros_of(&mut self, library: &'a Part<'a>, attribute: &Attribute) {
        let listed = attribute.arguments();
        let is_wanted = |name: &&str| listed.is_empty() || listed.iter().any(|it| it[0].name() == *name);
        let (named, has_glob) = library.survey.reexports(library.text);
        let public =
            self.parts.values().flat_map(|part| part.survey.exports.iter().map(move |it| (part, it)));
        for (owner, export) in public.filter(|(_, it)| it.is_public() && is_wanted(&it.name)) {
            if owner.module == library.module || has_glob && owner.module != self.part.module {
                let parent = if export.is_on_top { "" } else { &owner.path };
                self.global_macros.insert(export.name.to_owned(), format!("crate{parent}"));
            }
        }
        for name in named.into_iter().filter(|name| is_wanted(&name.as_str()) && self.part.survey.calls(name))
        {
            self.global_macros.insert(name, format!("crate{}", library.path));
        }
    }

    /// Whether another crate may call this macro, and so give its words a meaning of its own.
    pub(super) fn is_shared(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| self.part.users_of(name, self.parts).next().is_some())
    }

    pub(super) fn refuse_callers_crate(&mut self, keyword: &Token, name: &str) {
        let message = format!(
            "`crate` in the exported macro `{name}!` cannot be bundled. Write `$crate`, or pass the path in"
        );
        self.remark(keyword, Weight::Refusal, message);
    }
}
