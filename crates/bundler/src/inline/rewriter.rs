//! The state of turning one crate into a module. `paths`, `names`, `macros` and `builtins` each do a share of that.

use std::collections::BTreeMap;

use cargo_metadata::Edition;

use super::part::Part;
use super::program::{Inlined, Weight};
use crate::crates::Dependency;
use crate::project::Project;
use crate::text::{Edit, Text};
use crate::tokens::Token;

/// The module through which a crate sees its dependencies.
pub const DEPENDENCIES: &str = "dependencies_";

pub struct Rewriter<'a> {
    pub project: &'a Project,
    pub parts: &'a [Part<'a>],
    pub part: &'a Part<'a>,
    pub text: &'a Text,
    pub program: &'a mut Inlined,
    pub dependencies: BTreeMap<String, Dependency>,
    /// The macros that `#[macro_use] extern crate` brings into every module, and where each is.
    pub global_macros: BTreeMap<&'a str, String>,
    /// The imports of the module [`DEPENDENCIES`].
    pub prelude: String,
    pub edits: Vec<Edit>,
}

impl Rewriter<'_> {
    pub fn edition(&self) -> Edition {
        self.part.krate.target.edition
    }

    /// What goes before an import that may be unused. A library's unused imports are cut anyway.
    pub fn quiet(&self) -> &'static str {
        if self.part.is_library() { "" } else { "#[allow(unused)] " }
    }

    pub fn remark(&mut self, token: &Token, weight: Weight, message: impl Into<String>) {
        self.program.remark(self.text, token, weight, message);
    }
}

/// What surrounds some tokens.
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub module_path: &'s str,
    pub module: &'s Names<'s>,
    /// All blocks between them and their module.
    pub blocks: &'s Names<'s>,
    /// The macro whose rules they are in.
    pub rules_of: Option<&'s str>,
    /// Whether they are the arguments of a macro that the program defines.
    pub is_in_call: bool,
}

impl Scope<'_> {
    pub fn declares(&self, name: &str) -> bool {
        self.module.has(name) || self.blocks.has(name)
    }
}

/// The names that a module or a block gives.
#[derive(Clone, Default)]
pub struct Names<'a> {
    pub declared: Vec<&'a str>,
    /// A glob is `*`.
    pub imported: Vec<&'a str>,
}

impl Names<'_> {
    pub fn has(&self, name: &str) -> bool {
        self.declared.contains(&name) || self.imported.contains(&name)
    }
}
