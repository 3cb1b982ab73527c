//! Writes the live part of a program as one file, by editing each source file's own text.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::Result;
use itertools::Itertools;
use proc_macro2::Delimiter;

use super::crates::{Extern, SOLUTION};
use super::imports::{self, Import};
use super::program::{Kind, ModuleId, NodeId, Program};
use super::reach::Live;
use super::resolve::Target;
use super::scan::{Mention, Scan, scan};
use super::tidy::{self, Tidied};
use super::tokens::{Attribute, Edit, as_group, extent, is_punct, is_word};

/// The bundle without its header, and where the library's functions are in it.
pub fn render(program: &Program, live: &Live) -> Result<Tidied> {
    let edits = program.files.iter().map(|file| file.edits.clone()).collect();
    let mut renderer = Renderer { program, live, edits, hoisted: hoisted_macros(program, live) };
    let mut bundle = tidy::solution(&renderer.file_of(program.roots[SOLUTION])?);
    for name in ["core", "alloc"].into_iter().filter(|name| renderer.mentions_crate(name)) {
        bundle.text += &format!("\nextern crate {name};\n");
    }
    for (krate, &root) in program.roots.iter().enumerate().skip(1) {
        let exports = renderer
            .hoisted
            .iter()
            .filter(|&&node| program.crate_of(node) == krate && program.is_exported(node));
        let exports = exports
            .map(|&node| {
                format!("pub use crate::{} as {};\n", renderer.hoisted_name(node), program.nodes[node].name)
            })
            .unique()
            .join("");
        let text = renderer.file_of(root)?;
        let name = &program.crates[krate].name;
        bundle.text +=
            &format!("\n// The parts of `{name}` that the solution uses.\n#[allow(unused)]\nmod {name} {{\n");
        tidy::library(&format!("{text}\n{exports}"), &mut bundle);
        bundle.text += "}\n";
    }
    Ok(bundle)
}

/// The library macros that paths lead to. Each is exported from the bundle's root under a name of
/// its own, which is the only way to give a macro a path in every edition.
fn hoisted_macros(program: &Program, live: &Live) -> BTreeSet<NodeId> {
    let in_libraries = live.keys().copied().filter(|&node| program.crate_of(node) != SOLUTION);
    let hoisted = in_libraries.flat_map(|node| match &program.nodes[node].kind {
        Kind::Macro { is_exported: true } => vec![node],
        Kind::Import { import, .. } if import.path.len() == 1 => {
            program.called_macros(program.nodes[node].module, &import.path[0])
        }
        _ => Vec::new(),
    });
    hoisted.collect()
}

struct Renderer<'a> {
    program: &'a Program<'a>,
    live: &'a Live,
    edits: Vec<Vec<Edit>>,
    hoisted: BTreeSet<NodeId>,
}

impl Renderer<'_> {
    /// The text of the file that holds `module`.
    fn file_of(&mut self, module: ModuleId) -> Result<String> {
        let file = self.program.modules[module].file;
        self.module(module)?;
        Ok(apply(&self.program.files[file].text, std::mem::take(&mut self.edits[file])))
    }

    fn module(&mut self, id: ModuleId) -> Result<()> {
        let (program, module) = (self.program, &self.program.modules[id]);
        self.edits[module.file].extend(scan(program, id, &module.preamble)?.edits);
        for &node in &module.nodes {
            let tokens = &program.nodes[node].tokens;
            match self.live.get(&node) {
                Some(scan) => self.node(node, scan)?,
                None if tokens.is_empty() => {}
                None => self.edits[module.file].push(Edit::delete(extent(tokens))),
            }
        }
        Ok(())
    }

    fn node(&mut self, id: NodeId, scan: &Scan) -> Result<()> {
        let (program, node, file) = (self.program, &self.program.nodes[id], self.program.file_of(id));
        let mut edits = scan.edits.clone();
        edits.extend(scan.imports.iter().filter_map(|import| self.anchor(id, import)));
        for mention in &scan.mentions {
            if let Mention::Macro(name, range) = mention
                && !scan.own_macros.contains(name)
                && let Some(path) = self.hoisted_path(id, name)
            {
                edits.push(Edit::replace(range.clone(), path));
            }
        }
        match &node.kind {
            &Kind::Module(inner) if as_group(node.tokens.last(), Delimiter::Brace).is_some() => {
                self.module(inner)?
            }
            &Kind::Module(inner) => {
                let semicolon = extent(&node.tokens[node.tokens.len() - 1..]);
                edits.push(Edit::replace(semicolon, format!(" {{\n{}\n}}", self.file_of(inner)?.trim())));
            }
            Kind::Use { imports } => {
                let mut kept = (id + 1..=id + imports).map(|import| self.live.contains_key(&import));
                imports::prune(imports::tree_of(&node.tokens), &mut kept, &mut edits);
            }
            Kind::Import { declaration, import } if self.is_redundant(node.module, import) => {
                edits.push(Edit::delete(extent(&program.nodes[*declaration].tokens)));
            }
            Kind::Import { import, .. } => edits.extend(self.anchor(id, import)),
            Kind::Macro { .. } if self.hoisted.contains(&id) => self.hoist(id, &mut edits),
            _ => {}
        }
        if program.crate_of(id) != SOLUTION && program.is_plain_function(id) {
            let name = node.tokens.iter().position(|token| is_word(Some(token), "fn")).map_or(0, |at| at + 1);
            edits.push(Edit::insert(node.tokens[name].span().byte_range().start, tidy::marker(id)));
        }
        self.edits[file].extend(edits);
        Ok(())
    }

    /// `use search_core;` at the root, where the module of that name now stands.
    fn is_redundant(&self, module: ModuleId, import: &Import) -> bool {
        let crates = &self.program.crates;
        let is_library = |name: &String| match crates[SOLUTION].externs.get(name) {
            Some(&Extern::Bundled(library)) => crates[library].name == *name,
            _ => false,
        };
        module == self.program.roots[SOLUTION]
            && !import.is_renamed
            && matches!(&import.path[..], [name] if import.name.is_some() && is_library(name))
    }

    /// Without an edition, the path of an import starts at the root unless it says `self`.
    fn anchor(&self, id: NodeId, import: &Import) -> Option<Edit> {
        let (program, module, first) = (self.program, self.program.nodes[id].module, import.path.first()?);
        if let (1, Some(path)) = (import.path.len(), self.hoisted_path(id, first)) {
            let renamed = if import.is_renamed { path } else { format!("{path} as {first}") };
            return Some(Edit::replace(import.root.clone(), renamed));
        }
        let is_extern = program.crates[program.modules[module].krate].externs.contains_key(first)
            || first == "std"
            || first == "core";
        let is_local = program.defines(module, first)
            || !is_extern && !program.resolve(module, &import.path[..1]).through.is_empty();
        (is_local && module != program.roots[SOLUTION]).then(|| {
            Edit::replace(
                import.root.clone(),
                format!("self::{}", &program.files[program.modules[module].file].text[import.root.clone()]),
            )
        })
    }

    fn hoist(&self, id: NodeId, edits: &mut Vec<Edit>) {
        let tokens = &self.program.nodes[id].tokens;
        let exports = Attribute::leading(tokens).filter(|attribute| attribute.is("macro_export"));
        edits.extend(exports.map(|attribute| Edit::delete(extent(attribute.whole))));
        let bang = tokens.iter().rposition(|token| is_punct(Some(token), '!')).unwrap_or(1);
        let heading = format!("#[macro_export]\nmacro_rules! {}", self.hoisted_name(id));
        edits.push(Edit::replace(extent(&tokens[bang - 1..=bang + 1]), heading));
    }

    fn hoisted_name(&self, id: NodeId) -> String {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let modules = program.ancestors(node.module).filter_map(|module| program.modules[module].node);
        let modules = modules.map(|module| &program.nodes[module].name).collect_vec();
        [&program.crates[program.crate_of(id)].name]
            .into_iter()
            .chain(modules.into_iter().rev())
            .chain([&node.name])
            .join("_")
    }

    /// What a macro's bare name must become inside the item `caller`.
    fn hoisted_path(&self, caller: NodeId, name: &str) -> Option<String> {
        let (program, node) = (self.program, &self.program.nodes[caller]);
        let candidates = program.called_macros(node.module, name);
        let called = *candidates.iter().rfind(|&&candidate| candidate <= caller).or(candidates.last())?;
        // An import says which macro is meant, but not for those who call a macro of this module.
        let is_macro = |target: &Target| {
            matches!(*target, Target::Item(item) if program.is_exported(item)) || *target == Target::Foreign
        };
        let imported = program.resolve(node.module, &[name.to_owned()]);
        let is_imported = !imported.through.is_empty() && imported.targets.iter().any(is_macro);
        if is_imported
            && program.nodes[called].module != node.module
            && !matches!(node.kind, Kind::Macro { .. } | Kind::Import { .. })
        {
            return None;
        }
        self.hoisted.contains(&called).then(|| format!("crate::{}", self.hoisted_name(called)))
    }

    fn mentions_crate(&self, name: &str) -> bool {
        let starts_there = |path: &[String]| path.len() > 1 && path[0] == name;
        self.live.iter().any(|(&node, scan)| {
            let own = if let Kind::Import { import, .. } = &self.program.nodes[node].kind {
                Some(import)
            } else {
                None
            };
            !self.program.defines(self.program.nodes[node].module, name)
                && (scan.imports.iter().chain(own).any(|import| starts_there(&import.path))
                    || scan
                        .mentions
                        .iter()
                        .any(|mention| matches!(mention, Mention::Path(path) if starts_there(path))))
        })
    }
}

/// An edit inside or on top of an earlier one is void.
fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| {
        (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end), !edit.text.is_empty())
    });
    let (mut result, mut done) = (String::new(), 0);
    for Edit { range, text: replacement } in edits {
        if range.start < done {
            continue;
        }
        result += &text[done..range.start];
        result += &replacement;
        done = range.end;
        // A deletion that leaves its lines blank takes them along.
        let before = result.trim_end_matches([' ', '\t']);
        if replacement.is_empty()
            && (before.is_empty() || before.ends_with('\n'))
            && text[done..].starts_with('\n')
        {
            result.truncate(before.len());
            done += 1;
        }
    }
    result + &text[done..]
}
