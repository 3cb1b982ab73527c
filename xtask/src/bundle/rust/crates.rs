//! The crates that a problem is built from, with the features that `cargo run -p` gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};

use crate::workspace::{Problem, Workspace};

/// The problem's own binary is always the first crate.
pub const SOLUTION: usize = 0;

pub struct Crate<'a> {
    pub package: &'a Package,
    /// A library becomes a module of this name.
    pub name: String,
    pub root: PathBuf,
    pub features: BTreeSet<String>,
    /// The crates that its paths can start with.
    pub externs: BTreeMap<String, Extern>,
}

#[derive(Clone)]
pub enum Extern {
    Bundled(usize),
    /// It cannot be bundled, and this says what it is.
    Refused(String),
}

pub fn resolve<'a>(workspace: &'a Workspace, problem: &Problem<'a>) -> Result<Vec<Crate<'a>>> {
    let package = problem.package;
    let binaries = || package.targets.iter().filter(|target| target.is_bin());
    let binary = binaries().find(|target| target.name == problem.name).or(binaries().next());
    let mut graph = Graph { workspace, crates: vec![Crate::new(package, binary.context("no binary")?)] };
    let wanted = vec!["default".to_owned()];
    if let Some(library) = library_of(package) {
        let own = graph.add(package, library, wanted.clone());
        graph.crates[SOLUTION].externs.insert(library.name.replace('-', "_"), Extern::Bundled(own));
    }
    graph.enable(SOLUTION, wanted);
    for package in graph.crates.iter().map(|krate| krate.package) {
        let has_script = package.targets.iter().any(Target::is_custom_build);
        ensure!(!has_script, "`{}` has a build script, which cannot be bundled", package.name);
    }
    Ok(graph.crates)
}

impl<'a> Crate<'a> {
    fn new(package: &'a Package, target: &Target) -> Self {
        let (name, root) = (target.name.replace('-', "_"), target.src_path.clone().into());
        Crate { package, name, root, features: BTreeSet::new(), externs: BTreeMap::new() }
    }
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

struct Graph<'a> {
    workspace: &'a Workspace,
    crates: Vec<Crate<'a>>,
}

impl<'a> Graph<'a> {
    fn add(&mut self, package: &'a Package, library: &Target, features: Vec<String>) -> usize {
        let known = self.crates.iter().position(|krate| krate.root == library.src_path);
        let at = known.unwrap_or_else(|| {
            self.crates.push(Crate::new(package, library));
            self.crates.len() - 1
        });
        self.enable(at, features);
        at
    }

    /// Turns `features` on, with all that follows from them.
    fn enable(&mut self, at: usize, mut features: Vec<String>) {
        let package = self.crates[at].package;
        while let Some(feature) = features.pop() {
            if let Some(implied) = package.features.get(&feature)
                && self.crates[at].features.insert(feature)
            {
                features.extend(implied.iter().map(|name| name.split('/').next().unwrap_or(name).to_owned()));
            }
        }
        let implied: Vec<&String> =
            self.crates[at].features.iter().flat_map(|name| &package.features[name]).collect();
        for dependency in package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal) {
            let key = dependency.rename.as_ref().unwrap_or(&dependency.name);
            let turns_on =
                |entry: &&String| **entry == format!("dep:{key}") || entry.starts_with(&format!("{key}/"));
            if dependency.optional && !implied.iter().any(turns_on) {
                continue;
            }
            let passed = implied.iter().filter_map(|entry| {
                let (target, feature) = entry.split_once('/')?;
                (target.trim_end_matches('?') == key).then(|| feature.to_owned())
            });
            let default = dependency.uses_default_features.then(|| "default".to_owned());
            let features = passed.chain(dependency.features.clone()).chain(default).collect();
            let (name, target) = self.depend_on(dependency, features);
            let name = dependency.rename.as_ref().unwrap_or(&name).replace('-', "_");
            self.crates[at].externs.insert(name, target);
        }
    }

    fn depend_on(&mut self, dependency: &Dependency, features: Vec<String>) -> (String, Extern) {
        let is_it = |package: &&Package| package.manifest_path.parent() == dependency.path.as_deref();
        let refused =
            |what| (dependency.name.clone(), Extern::Refused(format!("`{}`, {what}", dependency.name)));
        match self.workspace.packages.iter().find(is_it).map(|package| (package, library_of(package))) {
            Some((package, Some(library))) => {
                (library.name.clone(), Extern::Bundled(self.add(package, library, features)))
            }
            Some((_, None)) => refused("a procedural macro"),
            None => refused("a crate from outside the workspace"),
        }
    }
}
