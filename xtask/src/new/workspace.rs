//! The workspace that a new problem goes into. If the user is in none, one starts in the current folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files::{self, Undo};
use crate::problem::{Catalog, Judges};
use crate::workspace::{Workspace, find_cargo};
use crate::{built_in, library};

pub struct Place {
    pub root: PathBuf,
    pub judges: Judges,
}

#[derive(Default, Deserialize)]
struct LockFile {
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    /// A package without one is the user's, and may have been deleted since.
    source: Option<String>,
}

impl Place {
    pub fn here() -> Result<Place> {
        find_cargo()?;
        let Catalog { root, judges } = Catalog::here()?;
        if root.is_none() {
            built_in::contents()?;
            for path in ["Cargo.toml", library::FOLDER] {
                ensure!(
                    Path::new(path).symlink_metadata().is_err(),
                    "{path} is already here, and is not part of a workspace of problems. Start in an empty folder"
                );
            }
        }
        Ok(Place { root: root.map_or_else(env::current_dir, Ok)?, judges })
    }

    pub fn is_started(&self) -> bool {
        self.root.join("Cargo.toml").exists()
    }

    pub fn start(&self, undo: &mut Undo) -> Result<()> {
        let manifest = include_bytes!("../../templates/workspace.toml");
        files::create(undo.add(&self.root.join("Cargo.toml")), manifest)
            .context("cannot create Cargo.toml")?;
        if !self.root.join(".gitignore").exists() {
            files::create(undo.add(&self.root.join(".gitignore")), b"/target\n")?;
        }
        library::write(&self.root, undo)
    }

    /// The names of its packages, and of all that they depend on.
    pub fn crates(&self) -> Vec<String> {
        // Cargo cannot read a workspace whose last problem has been deleted.
        let members = self.is_started().then(|| Workspace::at(&self.root).ok()).flatten();
        let members = members.into_iter().flat_map(|it| it.packages).map(|package| package.name.to_string());
        let lock = fs::read(self.root.join("Cargo.lock")).unwrap_or_default();
        let locked = toml::from_slice::<LockFile>(&lock).unwrap_or_default().package;
        members.chain(locked.into_iter().filter(|it| it.source.is_some()).map(|it| it.name)).collect()
    }

    pub fn require_member(&self, name: &str) -> Result<()> {
        let packages = Workspace::at(&self.root)
            .context("Cargo cannot use this workspace with a new problem in it")?
            .packages;
        ensure!(
            packages.iter().any(|package| package.name == name),
            "the `members` of this Cargo.toml do not take in problems/{name}. Start in an empty folder"
        );
        Ok(())
    }
}
