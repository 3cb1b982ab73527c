//! A workspace as Cargo sees it. Only the commands that build Rust ask for this.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::{Message, MetadataCommand, Package, Source};

use crate::problem::Problem;
use crate::{library, tool};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// The members, and the libraries that they take from a path or from git.
    pub packages: Vec<Package>,
}

/// The Cargo that started this tool, or else the user's.
pub fn find_cargo() -> Result<PathBuf> {
    which::which(env::var_os("CARGO").unwrap_or("cargo".into())).ok().context(
        "this needs Rust, and `cargo` is not on the PATH. Install Rust from https://rustup.rs.\n\
         Without it, `check`, `stress` and `bench` still judge a .cpp, .c or .py file that you name",
    )
}

/// That Cargo, to be run in `folder`.
pub fn cargo_in(folder: &Path) -> Result<Command> {
    let mut cargo = Command::new(find_cargo()?);
    cargo.current_dir(folder);
    Ok(cargo)
}

impl Workspace {
    pub fn of(problem: &Problem) -> Result<Workspace> {
        Workspace::at(problem.root().context("name a problem, or a source file of your own")?)
    }

    pub fn at(root: &Path) -> Result<Workspace> {
        library::look_after(root)?;
        let mut command = MetadataCommand::new();
        command.cargo_path(find_cargo()?).current_dir(root);
        let mut metadata = command.clone().no_deps().exec().with_context(|| advice_on(root))?;
        // Listing all dependencies is slow, so it is done only for a library that is no member.
        if has_a_library_outside(&metadata.packages) {
            metadata = command.exec()?;
            metadata.packages.retain(|package| package.source.as_ref().is_none_or(is_git));
        }
        Ok(Workspace {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            packages: metadata.packages,
        })
    }
}

fn advice_on(root: &Path) -> String {
    let mut advice = "Cargo cannot read this workspace".to_owned();
    if library::is_copied_into(root) {
        advice += &format!(
            ". If a folder of your own is in its way, run `{} update`, or move that out of problems",
            tool::name()
        );
    }
    advice
}

/// The problem's own among `packages`.
pub fn package_of<'a>(problem: &Problem, packages: &'a [Package]) -> Result<&'a Package> {
    let found = packages.iter().find(|package| package.name == problem.name);
    found.with_context(|| format!("Cargo does not know the package of {}", problem.manifest()))
}

/// The program that `cargo run` would pick, among the JSON messages of a build.
pub fn executable_in(messages: &[u8], package: &Package) -> Option<PathBuf> {
    let is_default = |name: &String| package.default_run.as_ref().is_none_or(|default| default == name);
    Message::parse_stream(messages).find_map(|message| match message.ok()? {
        Message::CompilerArtifact(built) if is_default(&built.target.name) => Some(built.executable?.into()),
        _ => None,
    })
}

fn has_a_library_outside(members: &[Package]) -> bool {
    let is_a_member = |folder| members.iter().any(|member| member.manifest_path.parent() == Some(folder));
    members.iter().flat_map(|member| &member.dependencies).any(|library| {
        library.source.as_ref().is_some_and(is_git)
            || library.path.as_deref().is_some_and(|it| !is_a_member(it))
    })
}

fn is_git(source: &Source) -> bool {
    source.repr.starts_with("git+")
}
