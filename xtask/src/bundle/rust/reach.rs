//! Finds the items that a solution reaches.
//!
//! Paths are resolved. Method calls cannot be without types, so a method is kept when its type is
//! and some call that can see it has its name and shape. Impls and imports of traits follow the
//! items that they serve. Everything is repeated until nothing more is found.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, bail};
use proc_macro2::TokenTree;

use super::crates::SOLUTION;
use super::imports::Import;
use super::program::{Impl, Kind, Member, ModuleId, NodeId, Program, Visibility};
use super::resolve::Target;
use super::scan::{Mention, Scan, scan};
use crate::workspace::Workspace;

/// The live nodes, each with what its own tokens hold.
pub type Live = HashMap<NodeId, Scan>;

/// Nodes in `dead` are known to be unused, whatever their names suggest.
pub fn reach(program: &Program, dead: &HashSet<NodeId>) -> Result<Live> {
    let mut search = Search {
        program,
        dead,
        live: Live::new(),
        todo: Vec::new(),
        wants: HashMap::new(),
        scopes: BTreeSet::new(),
        expanded: HashSet::new(),
    };
    let nodes = 0..program.nodes.len();
    search.todo.extend(nodes.clone().filter(|&node| {
        program.crate_of(node) == SOLUTION || matches!(program.nodes[node].kind, Kind::Always)
    }));
    while !search.todo.is_empty() {
        while let Some(node) = search.todo.pop() {
            search.visit(node)?;
        }
        let mut found: Vec<NodeId> = search
            .scopes
            .iter()
            .flat_map(|&module| program.in_scope(module, |module| search.ambient(module)))
            .collect();
        for node in nodes.clone() {
            found.extend(search.followers(node)?);
        }
        search
            .todo
            .extend(found.into_iter().filter(|node| !search.live.contains_key(node) && !dead.contains(node)));
    }
    Ok(search.live)
}

/// A mention of a member by its name.
struct Want {
    from: ModuleId,
    of: Target,
    /// For a call with a dot: whether it has arguments, if that is known.
    call: Option<Option<bool>>,
}

struct Search<'a> {
    program: &'a Program<'a>,
    dead: &'a HashSet<NodeId>,
    live: Live,
    todo: Vec<NodeId>,
    wants: HashMap<String, Vec<Want>>,
    /// The modules whose traits some live code has in scope.
    scopes: BTreeSet<ModuleId>,
    /// The macros that have been read as if called from a module.
    expanded: HashSet<(NodeId, ModuleId)>,
}

impl Search<'_> {
    fn visit(&mut self, id: NodeId) -> Result<()> {
        if self.live.contains_key(&id) || self.dead.contains(&id) {
            return Ok(());
        }
        let (program, node) = (self.program, &self.program.nodes[id]);
        let scan = scan(program, node.module, node.own_tokens())?;
        self.todo.extend(program.modules[node.module].node);
        match &node.kind {
            Kind::Module(_) | Kind::Use { .. } => {}
            Kind::Import { declaration, import } => {
                self.todo.push(*declaration);
                self.import(node.module, import)?;
            }
            kind => {
                if let Kind::Member { owner, .. } = kind {
                    self.todo.push(*owner);
                    // A trait must keep what the solution fills in.
                    if program.crate_of(id) == SOLUTION {
                        self.want(&node.name, node.module, Target::Foreign, None);
                    }
                }
                self.read(node.module, &scan)?;
            }
        }
        self.live.insert(id, scan);
        Ok(())
    }

    fn read(&mut self, module: ModuleId, scan: &Scan) -> Result<()> {
        self.scopes.insert(module);
        for import in &scan.imports {
            for path in readings(&import.path, &scan.imports) {
                self.import(module, &Import { path, ..import.clone() })?;
            }
        }
        for mention in &scan.mentions {
            match mention {
                Mention::Path(path) => {
                    readings(path, &scan.imports).try_for_each(|path| self.path(module, &path).map(drop))?
                }
                Mention::Macro(name, _) => self
                    .program
                    .called_macros(module, name)
                    .into_iter()
                    .try_for_each(|node| self.expand(node, module))?,
                Mention::Method(name, has_arguments) => {
                    self.want(name, module, Target::Unknown, Some(*has_arguments))
                }
                Mention::Member(name) => self.want(name, module, Target::Unknown, None),
                Mention::Definition(name) => self.want(name, module, Target::Foreign, None),
            }
        }
        Ok(())
    }

    fn import(&mut self, module: ModuleId, import: &Import) -> Result<()> {
        for target in self.path(module, &import.path)? {
            if let (Target::Module(source), None) = (target, &import.name)
                && self.scopes.contains(&module)
            {
                self.scopes.insert(source);
            }
        }
        if let [name] = &import.path[..] {
            self.todo.extend(self.program.called_macros(module, name));
        }
        Ok(())
    }

    fn path(&mut self, module: ModuleId, path: &[String]) -> Result<Vec<Target>> {
        let program = self.program;
        let resolution = program.resolve(module, path);
        if let Some(what) = resolution.refused {
            let file = &program.files[program.modules[module].file];
            bail!("{} uses {what}, which cannot be bundled", Workspace::shown(&file.path));
        }
        self.todo.extend(resolution.through);
        for (of, name) in resolution.members {
            self.want(&name, module, of, None);
        }
        for &target in &resolution.targets {
            if let Target::Item(node) = target
                && matches!(program.nodes[node].kind, Kind::Macro { .. })
            {
                self.expand(node, module)?;
            }
        }
        Ok(resolution.targets)
    }

    /// The names in a macro are looked up where it is called.
    fn expand(&mut self, node: NodeId, caller: ModuleId) -> Result<()> {
        self.todo.push(node);
        if self.expanded.insert((node, caller)) {
            let definition = &self.program.nodes[node];
            let mut scan = scan(self.program, definition.module, &definition.tokens)?;
            let is_rooted = |path: &[String]| path[0] == "crate";
            scan.mentions.retain(|mention| !matches!(mention, Mention::Path(path) if is_rooted(path)));
            scan.imports.retain(|import| !is_rooted(&import.path));
            self.read(caller, &scan)?;
        }
        Ok(())
    }

    fn want(&mut self, name: &str, from: ModuleId, of: Target, call: Option<Option<bool>>) {
        // An alias or a macro's type may stand for any type.
        let is_vague =
            matches!(of, Target::Item(node) if !matches!(self.program.nodes[node].kind, Kind::Type));
        let of = if is_vague { Target::Unknown } else { of };
        self.wants.entry(name.to_owned()).or_default().push(Want { from, of, call });
    }

    /// The nodes of `module` that serve code without being named: traits, and imports of what may
    /// be traits.
    fn ambient(&self, module: ModuleId) -> Vec<NodeId> {
        let program = self.program;
        let is_used_trait = |node: NodeId| match program.nodes[node].kind {
            Kind::Trait => self.is_live(node) || program.members(node).any(|member| self.is_named(member)),
            Kind::Opaque => program.words(node).contains("trait"),
            _ => false,
        };
        let may_be_trait = |import: &Import, target: &Target| match *target {
            Target::Item(node) => is_used_trait(node),
            Target::Foreign => {
                import.name.is_none()
                    || import.path.last().is_some_and(|name| name.starts_with(char::is_uppercase))
            }
            _ => false,
        };
        let serves = |&node: &NodeId| match &program.nodes[node].kind {
            Kind::Import { import, .. } => program
                .resolve(module, &import.path)
                .targets
                .iter()
                .any(|target| may_be_trait(import, target)),
            Kind::Value => program.nodes[node].name == "_",
            _ => is_used_trait(node),
        };
        program.modules[module].nodes.iter().copied().filter(serves).collect()
    }

    /// What `id` adds to the bundle, given the types, traits and member names in it so far.
    fn followers(&self, id: NodeId) -> Result<Vec<NodeId>> {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let is_optional = |member: NodeId| matches!(&program.nodes[member].kind, Kind::Member { member, .. } if member.signature.is_some());
        let of_trait = || program.members(id).filter(|&member| !is_optional(member) || self.is_named(member));
        Ok(match &node.kind {
            Kind::Trait if self.is_live(id) => of_trait().collect(),
            Kind::Impl(heading) if self.applies(node.module, heading)? => match &heading.of_trait {
                Some(tokens)
                    if self
                        .first_item(node.module, tokens)?
                        .is_some_and(|item| matches!(program.nodes[item].kind, Kind::Trait)) =>
                {
                    of_trait().chain([id]).collect()
                }
                Some(_) => program.members(id).chain([id]).collect(),
                None => {
                    let owner = self.first_item(node.module, &heading.for_type)?;
                    program.members(id).filter(|&member| self.is_called(member, owner)).collect()
                }
            },
            Kind::Opaque if !self.is_live(id) && program.words(id).contains("impl") => {
                let targets = program.words(id).iter().flat_map(|word| self.items_called(word));
                let mut served = targets.filter(|&item| {
                    matches!(program.nodes[item].kind, Kind::Type | Kind::Trait | Kind::Value)
                });
                served.any(|item| self.is_live(item)).then_some(id).into_iter().collect()
            }
            _ => Vec::new(),
        })
    }

    fn items_called(&self, name: &str) -> impl Iterator<Item = NodeId> {
        self.program.modules.iter().filter_map(move |module| module.names.get(name)).flatten().copied()
    }

    /// Whether every type and trait that an impl's heading names is live.
    fn applies(&self, module: ModuleId, heading: &Impl) -> Result<bool> {
        let mut items = self.items(module, &heading.for_type)?;
        items.extend(self.items(module, heading.of_trait.as_deref().unwrap_or_default())?);
        let is_awaited = |&item: &NodeId| {
            let node = &self.program.nodes[item];
            matches!(node.kind, Kind::Type | Kind::Trait)
                && !self.is_live(item)
                && !heading.parameters.contains(&node.name)
        };
        Ok(!items.iter().any(|choices| !choices.is_empty() && choices.iter().all(is_awaited)))
    }

    /// For each path in `tokens`, the items that it may stand for.
    fn items(&self, module: ModuleId, tokens: &[TokenTree]) -> Result<Vec<Vec<NodeId>>> {
        let items = |path: &[String]| {
            let targets = self.program.resolve(module, path).targets.into_iter();
            targets
                .filter_map(|target| if let Target::Item(node) = target { Some(node) } else { None })
                .collect()
        };
        let mentions = scan(self.program, module, tokens)?.mentions;
        Ok(mentions
            .iter()
            .filter_map(|mention| if let Mention::Path(path) = mention { Some(items(path)) } else { None })
            .collect())
    }

    /// The item that `tokens` start with, if there is no doubt about it.
    fn first_item(&self, module: ModuleId, tokens: &[TokenTree]) -> Result<Option<NodeId>> {
        let items = self.items(module, tokens)?;
        Ok(items
            .first()
            .filter(|choices| choices.iter().all(|&item| item == choices[0]))
            .and_then(|choices| choices.first().copied()))
    }

    fn is_called(&self, id: NodeId, owner: Option<NodeId>) -> bool {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let Kind::Member { member: Member { signature, visibility }, .. } = node.kind else {
            return false;
        };
        let scope = match visibility {
            Visibility::Module => Some(node.module),
            Visibility::Parent => program.modules[node.module].parent,
            Visibility::Crate | Visibility::Everywhere => None,
        };
        let owner = owner.filter(|&owner| matches!(program.nodes[owner].kind, Kind::Type));
        let fits = |want: &Want| {
            scope.is_none_or(|scope| program.ancestors(want.from).any(|module| module == scope))
                && match want.of {
                    Target::Item(of) => owner.is_none_or(|owner| owner == of),
                    of => of == Target::Unknown,
                }
                && want.call.is_none_or(|has_arguments| {
                    signature.is_some_and(|it| {
                        it.takes_self && has_arguments.is_none_or(|has| has == it.takes_more)
                    })
                })
        };
        node.name.is_empty() || self.wants.get(&node.name).is_some_and(|wants| wants.iter().any(fits))
    }

    fn is_named(&self, node: NodeId) -> bool {
        self.wants.contains_key(&self.program.nodes[node].name)
    }

    fn is_live(&self, node: NodeId) -> bool {
        self.live.contains_key(&node)
    }
}

/// `path`, and what it means if it starts from one of the `imports` inside its own item.
fn readings<'a>(path: &'a [String], imports: &'a [Import]) -> impl Iterator<Item = Vec<String>> {
    let through = imports.iter().filter_map(move |import| match &import.name {
        Some(name) => (Some(name) == path.first()).then(|| [&import.path, &path[1..]].concat()),
        None => Some([&import.path, path].concat()),
    });
    through.chain([path.to_vec()])
}
