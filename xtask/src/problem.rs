//! A problem as plain data. Reading one takes no Cargo.

mod catalog;
mod judges;
mod manifests;
mod names;
mod settings;

use std::path::{Path, PathBuf};

pub use self::catalog::{Catalog, Judged};
pub use self::judges::{Judge, Judges};
pub use self::settings::{Io, Settings, Tolerance};
use crate::text::shown;

#[derive(Clone)]
pub struct Problem {
    /// The name of its crate, if it has one.
    pub name: String,
    /// A name that brings the same judge and limits again.
    pub called: String,
    pub folder: PathBuf,
    pub settings: Settings,
    /// That of the settings, or of another judge, which may count in kilobytes.
    pub memory_kb: u32,
    pub judge: Option<Judge>,
    pub home: Home,
    /// The jury of the shipped problem that this one is, or is a copy of.
    pub shipped_jury: Option<String>,
}

/// Where a problem comes from.
#[derive(Clone, PartialEq)]
pub enum Home {
    /// The tool's own copy of the shipped problems, which is a workspace at this path.
    Shipped(PathBuf),
    /// The user's workspace at this path.
    Workspace(PathBuf),
    /// Nothing but the user's files and options.
    Folder,
}

impl Problem {
    /// The problem of a user who names none.
    pub fn unnamed() -> Problem {
        Problem::new(String::new(), PathBuf::new(), Settings::default(), Home::Folder)
    }

    fn new(name: String, folder: PathBuf, settings: Settings, home: Home) -> Problem {
        let memory_kb = settings.memory_limit_mb.get().saturating_mul(1024);
        Problem {
            called: name.clone(),
            name,
            folder,
            settings,
            memory_kb,
            judge: None,
            home,
            shipped_jury: None,
        }
    }

    /// The top of its workspace.
    pub fn root(&self) -> Option<&Path> {
        match &self.home {
            Home::Shipped(root) | Home::Workspace(root) => Some(root),
            Home::Folder => None,
        }
    }

    pub fn cases(&self) -> PathBuf {
        self.folder.join("cases")
    }

    /// How much stack its judge allows. Microsoft's linker takes no more than 2 GB.
    pub fn stack_bytes(&self) -> u32 {
        let own_limit = self.judge.as_ref().and_then(|judge| judge.stack_limit_mb);
        own_limit.map_or(self.memory_kb, |it| it.get().saturating_mul(1024)).min(2047 << 10) << 10
    }

    /// The path of its manifest, for messages.
    pub fn manifest(&self) -> String {
        shown(&self.folder.join("Cargo.toml"))
    }
}
