//! The Cargo workspace that bundles are made from.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::Package;

use crate::cache::Cache;
use crate::compiler::Rustc;

pub struct Project {
    pub(crate) root: PathBuf,
    pub packages: Vec<Package>,
    /// The folder of the crate that the C form has in place of `std`.
    pub(crate) bare_std: PathBuf,
    pub rustc: Rustc,
    pub cache: Cache,
}

impl Project {
    /// `packages` are the members and their path and git dependencies, and `target` is Cargo's folder of that name.
    pub fn new(root: PathBuf, target: &Path, packages: Vec<Package>, bare_std: PathBuf) -> Result<Self> {
        Ok(Project {
            root,
            packages,
            bare_std,
            rustc: Rustc::of_toolchain()?,
            cache: Cache(target.join("bundler")),
        })
    }

    /// A path as Cargo prints it: from the top of the workspace.
    pub(crate) fn shown(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
