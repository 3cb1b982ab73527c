//! `target/bundle`, in which no file may be from older source: it would be submitted by mistake.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bundler::{Bundle, FilesNow, Sources};
use cargo_metadata::Package;
use itertools::{Itertools, iproduct};

use super::Lang;
use crate::files::replace;
use crate::text::shown;

pub struct Folder {
    files: PathBuf,
    /// For each file, one of the same name that says what it was made from.
    records: PathBuf,
    /// The workspace's manifest, which has the judges.
    manifest: PathBuf,
}

impl Folder {
    /// `target` is Cargo's folder of that name.
    pub fn of(root: &Path, target: &Path) -> Folder {
        let (files, records) = (target.join("bundle"), target.join("bundler/records"));
        Folder { files, records, manifest: root.join("Cargo.toml") }
    }

    /// Removes each file that has changed, or whose sources have. Files of the user's own stay.
    pub fn remove_stale(&self, packages: &[Package]) -> Result<()> {
        let ours = iproduct!(packages, Lang::ALL).map(|(it, lang)| lang.file_name(&it.name)).collect_vec();
        let mut now = FilesNow::new();
        for file in fs::read_dir(&self.files).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            let is_stale = match fs::read(self.records.join(&name)) {
                Ok(record) => {
                    !serde_json::from_slice(&record).is_ok_and(|it: Sources| it.are_unchanged_in(&mut now))
                }
                Err(_) => ours.contains(&name),
            };
            if is_stale {
                self.remove(&name)?;
            }
        }
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.files.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.with_context(|| format!("cannot remove the older {}", shown(&path))),
        }
    }

    pub fn write(&self, name: &str, bundle: &Bundle) -> Result<PathBuf> {
        let (path, mut sources) = (self.files.join(name), bundle.sources.clone());
        let mut write = || {
            replace(&path, bundle.value.text.as_bytes())?;
            sources.read(&path)?;
            sources.read(&self.manifest)?;
            anyhow::Ok(replace(&self.records.join(name), &serde_json::to_vec(&sources)?)?)
        };
        write().with_context(|| format!("cannot write {}", shown(&path)))?;
        Ok(path)
    }
}
