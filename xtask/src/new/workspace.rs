//! Starts a workspace of the user's own in the current folder.

use std::io::Write;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::built_in;
use crate::console::say;
use crate::workspace::{Workspace, find_cargo};

/// Has `add` make its first problem, and then writes the rest. So a refusal leaves nothing behind.
pub fn start(add: impl FnOnce(&Workspace) -> Result<bool>) -> Result<bool> {
    let (root, mut files) = (env::current_dir()?, built_in::contents()?);
    files.retain(|(path, _)| path.starts_with("crates") || path == "Cargo.toml");
    find_cargo()?;
    for (path, _) in &files {
        ensure!(
            root.join(path).symlink_metadata().is_err(),
            "{} is already here, and is not part of a workspace of problems. Start in an empty folder",
            path.display()
        );
    }
    if !root.join(".gitignore").exists() {
        files.push((".gitignore".into(), b"/target\n"));
    }
    let workspace = Workspace { target: root.join("target"), root, packages: Vec::new() };
    let is_made = add(&workspace);
    if workspace.root.join("problems").read_dir().is_ok_and(|mut problems| problems.next().is_some()) {
        for (path, contents) in files {
            let write = || {
                fs::create_dir_all(workspace.root.join(&path).with_file_name(""))?;
                fs::File::create_new(&path)?.write_all(contents)
            };
            write().with_context(|| format!("cannot create {}", path.display()))?;
        }
        say("started a workspace here, with the library in crates/search-core");
    }
    is_made
}
