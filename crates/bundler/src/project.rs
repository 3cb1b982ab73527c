//! The Cargo workspace that bundles are made from.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use cargo_metadata::Package;

use crate::cache::Cache;
use crate::compiler::{self, Rustc};

pub struct Project<'a> {
    pub(crate) root: &'a Path,
    pub(crate) packages: &'a [Package],
    pub(crate) rustc: Rustc,
    pub(crate) is_incremental: bool,
    /// The folder for the bundler's own files.
    pub(crate) workshop: PathBuf,
}

impl<'a> Project<'a> {
    /// `packages` are the workspace's members, and `target` is Cargo's folder of that name.
    ///
    /// If `is_incremental`, rustc keeps its work on each package. That adds a fifth to the first build, and
    /// takes three quarters off one after an edit.
    pub fn new(root: &'a Path, target: &Path, packages: &'a [Package], is_incremental: bool) -> Result<Self> {
        Ok(Project {
            root,
            packages,
            is_incremental,
            rustc: Rustc::of_toolchain()?,
            workshop: target.join("bundler"),
        })
    }

    pub fn rustc(&self) -> &Rustc {
        &self.rustc
    }

    pub(crate) fn incremental_flag(&self) -> Option<&'static str> {
        self.is_incremental.then_some("-Cincremental=incremental")
    }

    pub(crate) fn cache(&self, package: &Package) -> Cache {
        Cache(self.workshop.join("packages").join(package.name.as_str()))
    }

    /// For what all packages share.
    pub(crate) fn shared_cache(&self) -> Cache {
        Cache(self.workshop.join("shared"))
    }

    pub(crate) fn cargo(&self, subcommand: &str, package: &Package) -> Command {
        let mut cargo = Command::new(compiler::cargo());
        cargo
            .args([subcommand, "--quiet", "--color=never", "--package", &package.id.repr])
            .current_dir(self.root);
        cargo
    }

    /// A path as Cargo prints it: from the top of the workspace.
    pub(crate) fn shown(&self, path: &Path) -> String {
        path.strip_prefix(self.root).unwrap_or(path).display().to_string()
    }
}
