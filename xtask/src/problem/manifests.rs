//! Finds the problems of a workspace by reading its manifests, as Cargo would.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::Home;
use super::names::Listing;
use crate::text::shown;
use crate::text_file;

/// The nearest folder, from the current one up, with the manifest of a workspace and a folder of problems.
pub fn own_root() -> Option<PathBuf> {
    // A manifest with a mistake counts, so that the mistake is reported.
    let has_workspace = |folder: &Path| manifest_in(folder).map_or(true, |it| it["workspace"].is_object());
    let is_root = |folder: &&Path| {
        folder.join("Cargo.toml").is_file()
            && (folder.join("problems").is_dir() || folder.join("crates/search-core/src").is_dir())
            && has_workspace(folder)
    };
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// The members of a workspace that are programs in or below `problems`, by name.
pub fn listings(root: &Path, home: Home) -> Result<Vec<Listing>> {
    let manifest = manifest_in(root)?;
    let strings =
        |key: &str| manifest["workspace"][key].as_array().into_iter().flatten().flat_map(Value::as_str);
    let mut listings = Vec::new();
    for member in strings("members") {
        let pattern = format!("{}/{member}", glob::Pattern::escape(&root.to_string_lossy()));
        for folder in glob::glob(&pattern)?.flatten().map(path_clean::clean) {
            let is_a_problem = folder.starts_with(root.join("problems"))
                && folder.join("Cargo.toml").is_file()
                && !strings("exclude").any(|excluded| folder.starts_with(root.join(excluded)));
            if is_a_problem {
                listings.extend(listing(folder, home.clone()));
            }
        }
    }
    listings.sort_by(|a, b| a.name.cmp(&b.name));
    listings.dedup_by(|a, b| a.folder == b.folder);
    Ok(listings)
}

/// `None` for a library.
fn listing(folder: PathBuf, home: Home) -> Option<Listing> {
    let folder_name = folder.file_name()?.to_string_lossy().into_owned();
    let manifest = match manifest_in(&folder) {
        Ok(manifest) => manifest,
        Err(error) => {
            return Some(Listing { name: folder_name, folder, table: Err(format!("{error:#}")), home });
        }
    };
    let has = |path| folder.join(path).exists();
    let is_a_program =
        has("src/main.rs") || has("src/bin") || manifest["bin"].is_array() || !has("src/lib.rs");
    let name = manifest["package"]["name"].as_str().map_or(folder_name, str::to_owned);
    let table = Ok(manifest["package"]["metadata"]["judge"].clone());
    is_a_program.then_some(Listing { name, folder, table, home })
}

pub fn manifest_in(folder: &Path) -> Result<Value> {
    let path = folder.join("Cargo.toml");
    toml::from_slice(&text_file::read(&path)?).with_context(|| format!("{} has a mistake", shown(&path)))
}
