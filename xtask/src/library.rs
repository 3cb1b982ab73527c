//! The copy of the library in a workspace of the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::console::note;
use crate::files::Undo;
use crate::{built_in, files, tool};

pub const FOLDER: &str = "crates/search-core";
/// In that folder, the file with the hash of the others as the tool wrote them.
const STAMP: &str = ".as-shipped";

/// A clone has the library itself, and a workspace may take it from somewhere else.
pub fn is_copied_into(root: &Path) -> bool {
    let is_a_clone = root.join("xtask").exists() || root.join("crates/bare-std").exists();
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    built_in::IS_THERE && !is_a_clone && manifest.contains(&format!("path = \"{FOLDER}\""))
}

/// Puts back a copy that has been deleted, and says so if the copy is of another version.
pub fn look_after(root: &Path) -> Result<()> {
    if !is_copied_into(root) {
        return Ok(());
    }
    if !root.join(FOLDER).exists() {
        let mut undo = Undo::default();
        write(root, &mut undo)?;
        undo.cancel();
        note(format_args!("{FOLDER} was missing, and has been written again"));
    } else if !is_current(root)? {
        note(format_args!(
            "{FOLDER} is damaged, or from another version of this tool. Run `{} update`",
            tool::name()
        ));
    }
    Ok(())
}

/// Whether it was copied from this tool's library, whatever the user has changed since.
pub fn is_current(root: &Path) -> Result<bool> {
    let is_whole = ["Cargo.toml", "src/lib.rs"].iter().all(|file| root.join(FOLDER).join(file).exists());
    Ok(is_whole && stamp(root).unwrap_or_else(|| hash_now(root)) == hash(shipped()?))
}

/// A copy with no stamp may have been.
pub fn is_edited(root: &Path) -> bool {
    stamp(root) != Some(hash_now(root))
}

pub fn write(root: &Path, undo: &mut Undo) -> Result<()> {
    let mut files = shipped()?;
    files.push((STAMP.into(), hash(files.clone()).into_bytes()));
    for (path, contents) in files {
        let path = root.join(FOLDER).join(path);
        files::create(undo.add(&path), &contents)
            .with_context(|| format!("cannot create {}", path.display()))?;
    }
    Ok(())
}

fn shipped() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let own = |(path, contents): (PathBuf, &[u8])| {
        Some((path.strip_prefix(FOLDER).ok()?.to_owned(), contents.to_vec()))
    };
    Ok(built_in::contents()?.into_iter().filter_map(own).collect())
}

fn stamp(root: &Path) -> Option<String> {
    fs::read_to_string(root.join(FOLDER).join(STAMP)).ok()
}

fn hash_now(root: &Path) -> String {
    let folder = root.join(FOLDER);
    let paths = WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.file_name() != STAMP);
    let read = |path: &Path| Some((path.strip_prefix(&folder).ok()?.to_owned(), fs::read(path).ok()?));
    hash(paths.filter_map(|entry| read(entry.path())).collect())
}

/// It is the same in every build of the tool.
fn hash(files: Vec<(PathBuf, Vec<u8>)>) -> String {
    let contents = files.into_iter().map(|(_, contents)| contents).sorted().concat();
    crc32fast::hash(&contents).to_string()
}
