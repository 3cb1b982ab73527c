//! The crates that `cargo run -p` builds a package from, with the features that Cargo gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Package, Target};
use itertools::Itertools;

use crate::compiler;
use crate::project::Project;

/// The package's binary is always the first crate.
pub const SOLUTION: usize = 0;

#[derive(Hash)]
pub struct Crate<'a> {
    pub package: &'a Package,
    pub target: &'a Target,
    pub features: BTreeSet<String>,
    /// The crates that its paths can start with, by the names that it knows them by.
    pub dependencies: BTreeMap<String, Dependency>,
}

#[derive(Clone, Hash)]
pub enum Dependency {
    Bundled(usize),
    /// It cannot be bundled, and this says what it is.
    Refused(&'static str),
}

impl Crate<'_> {
    pub fn name(&self) -> String {
        self.target.name.replace('-', "_")
    }

    /// The dependencies that can be bundled, each with the name that this crate knows it by.
    pub fn libraries(&self) -> impl Iterator<Item = (&String, usize)> {
        self.dependencies.iter().filter_map(|(name, dependency)| match dependency {
            Dependency::Bundled(library) => Some((name, *library)),
            Dependency::Refused(_) => None,
        })
    }
}

pub fn resolve<'a>(project: &'a Project, package: &'a Package) -> Result<Vec<Crate<'a>>> {
    ensure!(!has_build_script(package), "`{}` has a build script, which cannot be bundled", package.name);
    let mut crates: Vec<Crate> = Vec::new();
    // For each depth, the crate whose dependencies are being listed, unless it is not bundled.
    let mut ancestors: Vec<Option<usize>> = Vec::new();
    for line in cargo_tree(project, package)?.lines() {
        let node = Node::parse(line).with_context(|| format!("`cargo tree` printed `{line}`"))?;
        ancestors.truncate(node.depth);
        let new = |package, target| Crate {
            package,
            target,
            features: node.features(),
            dependencies: BTreeMap::new(),
        };
        let parent = match ancestors.last() {
            Some(&Some(parent)) => parent,
            Some(None) => {
                ancestors.push(None);
                continue;
            }
            None => {
                crates.push(new(package, binary_of(package)?));
                crates.extend(library_of(package).map(|library| new(package, library)));
                ancestors.push(Some(SOLUTION));
                continue;
            }
        };
        let member = project.packages.iter().find(|member| node.is(member));
        let dependency = match member.map(|member| (member, library_of(member))) {
            Some((member, _)) if has_build_script(member) => {
                Dependency::Refused("a crate with a build script")
            }
            Some((member, Some(library))) => {
                let known = crates.iter().position(|krate| krate.target == library);
                Dependency::Bundled(known.unwrap_or_else(|| {
                    crates.push(new(member, library));
                    crates.len() - 1
                }))
            }
            Some((_, None)) => Dependency::Refused("a procedural macro"),
            None => Dependency::Refused("a crate from a registry"),
        };
        let name = node.name_in(crates[parent].package);
        ancestors.push(if let Dependency::Bundled(at) = dependency { Some(at) } else { None });
        crates[parent].dependencies.insert(name, dependency);
    }
    if library_of(package).is_some() {
        let (own, name) = (SOLUTION + 1, crates[SOLUTION + 1].name());
        crates[own].dependencies = crates[SOLUTION].dependencies.clone();
        crates[SOLUTION].dependencies.insert(name, Dependency::Bundled(own));
    }
    Ok(crates)
}

/// The binary that `cargo run` picks.
fn binary_of(package: &Package) -> Result<&Target> {
    let is_wanted = |target: &&Target| package.default_run.as_ref().is_none_or(|name| *name == target.name);
    match package.targets.iter().filter(|target| target.is_bin()).filter(is_wanted).collect_vec()[..] {
        [binary] => Ok(binary),
        [] => bail!("`{}` has no binary", package.name),
        ref several => bail!(
            "`{}` has several binaries: {}. Name the solution as `default-run` under [package] in its Cargo.toml",
            package.name,
            several.iter().map(|target| &target.name).join(", ")
        ),
    }
}

fn has_build_script(package: &Package) -> bool {
    package.targets.iter().any(Target::is_custom_build)
}

fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}

/// Cargo's own resolution. Unlike `cargo metadata`, it leaves out features that only other packages ask for.
fn cargo_tree(project: &Project, package: &Package) -> Result<String> {
    // Only the manifests and the lock file have a say in it. Most problems have the same.
    let key = (&package.dependencies, &package.features, &project.packages);
    let tree = project.cache.get("tree", key, |_, sources| {
        let mut cargo = Command::new(compiler::cargo());
        cargo.args(["tree", "--quiet", "--color=never", "--edges=normal", "--prefix=depth"]);
        cargo.args(["--format=|{lib}|{f}|{p}", "--package", &package.id.repr]);
        let output = cargo.current_dir(&project.root).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
        for name in ["Cargo.toml", "Cargo.lock"] {
            sources.read(&project.root.join(name))?;
        }
        Ok(String::from_utf8(output.stdout)?)
    });
    Ok(tree?.value)
}

/// A line of `cargo tree`.
struct Node<'a> {
    depth: usize,
    library: &'a str,
    features: &'a str,
    package: &'a str,
    /// Its version and, unless it is from a registry, where it is.
    source: &'a str,
}

impl<'a> Node<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (depth, library, features, rest) = line.splitn(4, '|').collect_tuple()?;
        let (package, source) = rest.split_once(' ')?;
        Some(Node { depth: depth.parse().ok()?, library, features, package, source })
    }

    fn features(&self) -> BTreeSet<String> {
        self.features.split(',').filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    fn is(&self, member: &Package) -> bool {
        // That of a git repository is its address, with the start of the commit's hash.
        let commit = member.source.as_ref().and_then(|source| source.repr.rsplit_once('#')?.1.get(..8));
        let folder = member.manifest_path.parent().map(|folder| folder.as_str());
        member.name == self.package && commit.or(folder).is_some_and(|it| self.source.contains(it))
    }

    fn name_in(&self, dependent: &Package) -> String {
        let entry = dependent.dependencies.iter().find(|entry| entry.name == self.package);
        let own = if self.library.is_empty() { self.package } else { self.library };
        entry.and_then(|entry| entry.rename.as_deref()).unwrap_or(own).replace('-', "_")
    }
}
