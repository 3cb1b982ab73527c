//! Finds the items that a solution reaches.
//!
//! Paths are resolved. Method calls cannot be without types, so a method is kept when its type is
//! and some call that can see it has its name and shape. Impls and imports of traits follow the
//! items that they serve. Everything is repeated until nothing more is found.

mod unnamed;

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Result, bail};

use super::crates::SOLUTION;
use super::imports::Import;
use super::program::{Kind, ModuleId, NodeId, Program};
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
                Mention::AnythingIn(path) => {
                    for target in self.path(module, path)? {
                        if let Target::Module(inner) = target {
                            self.todo.extend(self.program.modules[inner].names.values().flatten());
                        }
                    }
                }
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
            scan.mentions.retain(|mention| match mention {
                Mention::Path(path) | Mention::AnythingIn(path) => !is_rooted(path),
                _ => true,
            });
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
