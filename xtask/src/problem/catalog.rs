//! The problems that a user can name: those of their workspace, and then the shipped ones.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde_json::Value;

use super::names::{self, Listing};
use super::{Home, Judges, Problem, Settings, settings};
use crate::text::{printable, shown};
use crate::{built_in, text_file, tool};

pub struct Catalog {
    /// The top of the user's workspace, if they are in one.
    pub root: Option<PathBuf>,
    pub judges: Judges,
}

/// The nearest folder, from the current one up, with the manifest of a workspace and a folder of problems.
fn own_root() -> Option<PathBuf> {
    // A manifest with a mistake counts, so that the mistake is reported.
    let has_workspace = |folder: &Path| manifest_in(folder).map_or(true, |it| it["workspace"].is_object());
    let is_root = |folder: &&Path| {
        folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir() && has_workspace(folder)
    };
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

impl Catalog {
    pub fn here() -> Result<Catalog> {
        let root = own_root();
        let manifest = root.as_deref().map(manifest_in).transpose()?.unwrap_or_default();
        let judges = Judges::with(&manifest["workspace"]["metadata"]["judges"])
            .context("Cargo.toml has a mistake in [workspace.metadata.judges]")?;
        Ok(Catalog { root, judges })
    }

    /// The problems with these names, or all of the user's if there are no names.
    ///
    /// Each comes with its crate's name, so that one whose manifest has a mistake can fail alone.
    pub fn select(&self, names: &[String]) -> Result<Vec<(String, Result<Problem>)>> {
        let own = self.root.as_deref().map(|root| listings(root, Home::Workspace(root.to_owned())));
        let chosen = match own.transpose()? {
            Some(own) if names.is_empty() => own,
            None if names.is_empty() => {
                bail!(
                    "name your file, as in `mine.cpp`, or a problem. To start one in Rust, run `{} new NAME`",
                    tool::name()
                )
            }
            own => {
                let own = own.unwrap_or_default();
                names.iter().map(|name| self.find(name, &own)).try_collect()?
            }
        };
        let chosen = chosen.into_iter().unique_by(|listing| listing.name.clone());
        Ok(chosen.map(|listing| (listing.name.clone(), self.describe(listing))).collect())
    }

    fn find(&self, name: &str, own: &[Listing]) -> Result<Listing> {
        let mut known = own.to_vec();
        if names::fitting(name, own, &self.judges).is_empty() && (built_in::IS_THERE || self.root.is_none()) {
            let folder = built_in::folder()?;
            known.extend(listings(&folder, Home::Shipped(folder.clone()))?);
        }
        match &names::fitting(name, &known, &self.judges)[..] {
            [listing] => Ok((*listing).clone()),
            [] => {
                let all = known.iter().map(|listing| &listing.name).unique().join(", ");
                bail!("no problem is called `{}`. The problems are: {all}", printable(name))
            }
            several => bail!("`{}` could be any of: {}", printable(name), names::listed(several)),
        }
    }

    fn describe(&self, listing: Listing) -> Result<Problem> {
        let Listing { name, folder, table, home } = listing;
        let table = table.map_err(anyhow::Error::msg)?;
        let read = || {
            let settings: Settings = settings::parse(&table)?;
            let judge = settings.site.as_ref().map(|site| self.judges.get(site, "`site`")).transpose()?;
            anyhow::Ok((settings, judge.cloned()))
        };
        let (settings, judge) = read().with_context(|| {
            format!("{} has a mistake in [package.metadata.judge]", shown(&folder.join("Cargo.toml")))
        })?;
        Ok(Problem { name, folder, settings, judge, home })
    }
}

/// The members of a workspace that are programs in or below `problems`, by name.
fn listings(root: &Path, home: Home) -> Result<Vec<Listing>> {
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

fn manifest_in(folder: &Path) -> Result<Value> {
    let path = folder.join("Cargo.toml");
    toml::from_slice(&text_file::read(&path)?).with_context(|| format!("{} has a mistake", shown(&path)))
}
