//! A problem and its libraries as one tree of modules and items, which the later steps work on.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use proc_macro2::{Delimiter, TokenTree};

use super::crates::Crate;
use super::imports::Import;
use super::resolve::Target;
use super::tokens::{Edit, as_group};

pub type FileId = usize;
pub type ModuleId = usize;
pub type NodeId = usize;

#[derive(Default)]
pub struct Program<'a> {
    pub crates: Vec<Crate<'a>>,
    /// Each crate's outermost module.
    pub roots: Vec<ModuleId>,
    /// Whether a crate has `#[macro_use] extern crate` for another: the user, then the used.
    pub macro_uses: Vec<(usize, usize)>,
    pub files: Vec<File>,
    pub modules: Vec<Module>,
    pub nodes: Vec<Node>,
    /// The macros of all crates, by name.
    pub macros: HashMap<String, Vec<NodeId>>,
}

pub struct File {
    pub path: PathBuf,
    pub text: String,
    pub edits: Vec<Edit>,
}

#[derive(Default)]
pub struct Module {
    pub krate: usize,
    pub file: FileId,
    pub parent: Option<ModuleId>,
    /// Its `mod` item.
    pub node: Option<NodeId>,
    /// Its inner attributes.
    pub preamble: Vec<TokenTree>,
    pub nodes: Vec<NodeId>,
    /// What each name may stand for here, in any namespace.
    pub names: HashMap<String, Vec<NodeId>>,
    /// Its nodes of [`Kind::Opaque`].
    pub opaque: Vec<NodeId>,
    /// Each glob of it, with the module or enum that it imports from.
    pub globs: Vec<(NodeId, Target)>,
}

/// The smallest thing that a bundle keeps or drops.
pub struct Node {
    pub module: ModuleId,
    pub name: String,
    /// All of it, with its attributes.
    pub tokens: Vec<TokenTree>,
    pub kind: Kind,
    /// Filled in by [`Program::words`].
    pub words: OnceCell<HashSet<String>>,
}

impl Node {
    /// Its tokens, less a body that is made of other nodes.
    pub fn own_tokens(&self) -> &[TokenTree] {
        let has_body = as_group(self.tokens.last(), Delimiter::Brace).is_some();
        let is_container = has_body && matches!(self.kind, Kind::Module(_) | Kind::Trait | Kind::Impl(_));
        &self.tokens[..self.tokens.len() - usize::from(is_container)]
    }
}

pub enum Kind {
    Module(ModuleId),
    Function,
    /// A constant or a static.
    Value,
    Alias,
    /// A struct, an enum or a union.
    Type,
    Trait,
    Impl(Impl),
    /// An item inside the trait or impl `owner`.
    Member {
        owner: NodeId,
        member: Member,
    },
    /// A `use` declaration. Its imports are the nodes right after it.
    Use {
        imports: usize,
    },
    Import {
        declaration: NodeId,
        import: Import,
    },
    Macro {
        is_exported: bool,
    },
    /// A macro call or an `extern` block, which may define any name that it mentions.
    Opaque,
    /// Something that acts without being named, such as a global allocator.
    Always,
}

pub struct Impl {
    /// The tokens of the trait, if there is one, and of the type.
    pub of_trait: Option<Vec<TokenTree>>,
    pub for_type: Vec<TokenTree>,
    pub parameters: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Member {
    /// `None` unless it is a function.
    pub signature: Option<Signature>,
    pub visibility: Visibility,
}

#[derive(Clone, Copy)]
pub struct Signature {
    pub takes_self: bool,
    pub takes_more: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Module,
    Parent,
    Crate,
    Everywhere,
}

impl Program<'_> {
    pub fn crate_of(&self, node: NodeId) -> usize {
        self.modules[self.nodes[node].module].krate
    }

    pub fn file_of(&self, node: NodeId) -> FileId {
        self.modules[self.nodes[node].module].file
    }

    /// `module` and those around it, from the inside out.
    pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(module), |&module| self.modules[module].parent)
    }

    /// `node`, its trait or impl, and the `mod` items around it.
    pub fn enclosing(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let owner = if let Kind::Member { owner, .. } = self.nodes[node].kind { Some(owner) } else { None };
        let modules = self.ancestors(self.nodes[node].module).filter_map(|module| self.modules[module].node);
        [node].into_iter().chain(owner).chain(modules)
    }

    pub fn is_exported(&self, node: NodeId) -> bool {
        matches!(self.nodes[node].kind, Kind::Macro { is_exported: true })
    }

    /// Whether it is a function that can go without anything else having to: one of no trait.
    pub fn is_plain_function(&self, node: NodeId) -> bool {
        match self.nodes[node].kind {
            Kind::Member { owner, member } => {
                member.signature.is_some()
                    && matches!(self.nodes[owner].kind, Kind::Impl(Impl { of_trait: None, .. }))
            }
            ref kind => matches!(kind, Kind::Function),
        }
    }

    /// The members of a trait or an impl, which are the nodes right after it.
    pub fn members(&self, owner: NodeId) -> impl Iterator<Item = NodeId> {
        (owner + 1..self.nodes.len()).take_while(|&node| matches!(self.nodes[node].kind, Kind::Member { .. }))
    }
}
