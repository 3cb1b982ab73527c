//! What a path may stand for. Namespaces are not told apart, so the answer errs towards too much.

use std::collections::HashSet;

use itertools::Itertools;
use proc_macro2::TokenTree;

use super::crates::Extern;
use super::program::{Kind, ModuleId, NodeId, Program};
use super::tokens::{inside, is_punct, is_separator, is_word, name_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Module(ModuleId),
    Item(NodeId),
    /// Something from the standard library, a local variable or a type parameter.
    Foreign,
    /// A type that only the compiler can tell, such as `Self` or `T::Item`.
    Unknown,
}

#[derive(Default)]
pub struct Resolution {
    pub targets: Vec<Target>,
    /// Every item, import and module that the path goes through.
    pub through: Vec<NodeId>,
    /// The members that it names, each with what it is a member of.
    pub members: Vec<(Target, String)>,
    /// A crate that it goes into but that cannot be bundled.
    pub refused: Option<String>,
    /// The imports being followed, which must not be followed again.
    following: Vec<NodeId>,
}

impl Program<'_> {
    /// Works out what each glob imports from. One glob's path may lead through another.
    pub fn resolve_globs(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for node in 0..self.nodes.len() {
                if let Kind::Import { import, .. } = &self.nodes[node].kind
                    && import.name.is_none()
                {
                    let sources = self.resolve(self.nodes[node].module, &import.path).targets;
                    let known = &mut self.modules[self.nodes[node].module].globs;
                    for source in sources
                        .into_iter()
                        .filter(|source| matches!(source, Target::Module(_) | Target::Item(_)))
                    {
                        if !known.contains(&(node, source)) {
                            known.push((node, source));
                            changed = true;
                        }
                    }
                }
            }
        }
    }

    pub fn resolve(&self, module: ModuleId, path: &[String]) -> Resolution {
        let mut resolution = Resolution::default();
        resolution.targets = self.follow(module, path, &mut resolution);
        resolution
    }

    /// What `pick` finds in `module` and in all that its globs import from, and the globs needed.
    pub fn in_scope(&self, module: ModuleId, mut pick: impl FnMut(ModuleId) -> Vec<NodeId>) -> Vec<NodeId> {
        if self.modules[module].globs.is_empty() {
            return pick(module);
        }
        let (mut todo, mut seen) = (vec![module], HashSet::from([module]));
        let (mut found, mut useful, mut globs) = (Vec::new(), HashSet::new(), Vec::new());
        while let Some(module) = todo.pop() {
            let picked = pick(module);
            useful.extend((!picked.is_empty()).then_some(module));
            found.extend(picked);
            for &(glob, source) in &self.modules[module].globs {
                if let Target::Module(source) = source {
                    globs.push((glob, source));
                    todo.extend(seen.insert(source).then_some(source));
                }
            }
        }
        while let Some(at) =
            globs.iter().position(|&(_, source)| source != module && useful.contains(&source))
        {
            let (glob, _) = globs.swap_remove(at);
            useful.insert(self.nodes[glob].module);
            found.push(glob);
        }
        found
    }

    /// Whether a module or type of `module`, as opposed to an import, has this name.
    pub fn defines(&self, module: ModuleId, name: &str) -> bool {
        let mut nodes = self.modules[module].names.get(name).into_iter().flatten();
        nodes.any(|&node| matches!(self.nodes[node].kind, Kind::Module(_) | Kind::Type))
    }

    /// The macros that a bare name may call from `module`, without an import.
    pub fn called_macros(&self, module: ModuleId, name: &str) -> Vec<NodeId> {
        let krate = self.modules[module].krate;
        let closeness = |&node: &NodeId| match self.crate_of(node) {
            _ if self.nodes[node].module == module => 3,
            other if other == krate => 2,
            other => usize::from(self.macro_uses.contains(&(krate, other)) && self.is_exported(node)),
        };
        self.macros
            .get(name)
            .into_iter()
            .flatten()
            .copied()
            .filter(|node| closeness(node) > 0)
            .max_set_by_key(closeness)
    }

    /// The words in an item's tokens and in those of the macros that it calls. A path from `crate` or
    /// `super` is there whole as well.
    pub fn words(&self, node: NodeId) -> &HashSet<String> {
        self.nodes[node].words.get_or_init(|| {
            let (mut todo, mut words) = (vec![self.nodes[node].tokens.clone()], HashSet::new());
            while let Some(tokens) = todo.pop() {
                for (at, token) in tokens.iter().enumerate() {
                    // The two words of `$name:kind` are a macro's own business.
                    let back = |steps: usize| tokens.get(at.wrapping_sub(steps));
                    let is_pattern = is_punct(back(1), '$')
                        || is_punct(back(3), '$')
                            && is_punct(back(1), ':')
                            && token.to_string().starts_with(char::is_lowercase);
                    if (is_word(Some(token), "crate") || is_word(Some(token), "super"))
                        && !is_punct(back(1), ':')
                    {
                        let rest = (at + 3..tokens.len())
                            .step_by(3)
                            .take_while(|&next| is_separator(&tokens, next - 2));
                        words
                            .insert([at].into_iter().chain(rest).map(|at| tokens[at].to_string()).join("::"));
                    }
                    match token {
                        TokenTree::Group(group) => todo.push(inside(group)),
                        TokenTree::Ident(word) if !is_pattern && words.insert(name_of(word)) => {
                            let called = self.macros.get(&name_of(word)).into_iter().flatten();
                            todo.extend(called.map(|&node| self.nodes[node].tokens.clone()));
                        }
                        _ => {}
                    }
                }
            }
            words
        })
    }

    fn follow(&self, module: ModuleId, path: &[String], resolution: &mut Resolution) -> Vec<Target> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.look_up(module, first, resolution);
        match self.crates[self.modules[module].krate].externs.get(first) {
            Some(&Extern::Bundled(other)) => targets.push(Target::Module(self.roots[other])),
            Some(Extern::Refused(what)) if !rest.is_empty() && !self.defines(module, first) => {
                resolution.refused = Some(what.clone())
            }
            _ => {}
        }
        if targets.is_empty() {
            targets.push(Target::Foreign);
        }
        for name in rest {
            for target in std::mem::take(&mut targets) {
                if let Target::Module(module) = target {
                    targets.extend(self.look_up(module, name, resolution));
                } else {
                    resolution.members.push((target, name.clone()));
                    targets.push(if target == Target::Foreign { target } else { Target::Unknown });
                }
            }
        }
        targets
    }

    fn look_up(&self, module: ModuleId, name: &str, resolution: &mut Resolution) -> Vec<Target> {
        let scope = &self.modules[module];
        match name {
            "self" => return vec![Target::Module(module)],
            "super" => return scope.parent.map(Target::Module).into_iter().collect(),
            "crate" => return vec![Target::Module(self.roots[scope.krate])],
            "Self" => return vec![Target::Unknown],
            _ => {}
        }
        let mut targets = Vec::new();
        for node in self.in_scope(module, |module| self.named(module, name)) {
            resolution.through.push(node);
            let module = self.nodes[node].module;
            match &self.nodes[node].kind {
                Kind::Module(inner) => targets.push(Target::Module(*inner)),
                Kind::Import { import, .. }
                    if import.name.is_none() || resolution.following.contains(&node) => {}
                Kind::Import { import, .. } => {
                    resolution.following.push(node);
                    targets.extend(self.follow(module, &import.path, resolution));
                    resolution.following.pop();
                }
                _ => targets.push(Target::Item(node)),
            }
        }
        targets
    }

    /// The nodes of `module` itself that may give it `name`.
    fn named(&self, module: ModuleId, name: &str) -> Vec<NodeId> {
        let scope = &self.modules[module];
        let has_it = |node: NodeId| self.words(node).contains(name);
        let variants =
            scope.globs.iter().filter(|(_, source)| matches!(source, &Target::Item(item) if has_it(item)));
        let is_open = !scope.names.contains_key(name) && !self.macros.contains_key(name);
        let written = scope.opaque.iter().filter(|&&node| is_open && has_it(node) && could_be_an_item(name));
        scope
            .names
            .get(name)
            .into_iter()
            .flatten()
            .chain(written)
            .chain(variants.map(|(glob, _)| glob))
            .copied()
            .collect()
    }
}

/// False for keywords and primitive types, which nearly every macro mentions.
fn could_be_an_item(name: &str) -> bool {
    let is_number = name
        .strip_prefix(['i', 'u', 'f'])
        .is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok_and(|bits| bits >= 8));
    !is_number
        && !["bool", "char", "str", "macro_rules"].contains(&name)
        && syn::parse_str::<syn::Ident>(name).is_ok()
}
