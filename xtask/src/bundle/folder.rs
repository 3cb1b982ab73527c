//! `target/bundle`, in which no file may be from older source: it would be submitted by mistake.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bundler::Sources;
use rayon::prelude::*;

use super::forms::Lang;
use crate::workspace::Workspace;

pub struct Folder {
    files: PathBuf,
    /// For each problem with files, what they were made from.
    records: PathBuf,
}

impl Folder {
    /// `target` is Cargo's folder of that name.
    pub fn below(target: &Path) -> Folder {
        Folder { files: target.join("bundle"), records: target.join("bundler/written") }
    }

    /// Removes the files of each of `problems`, or of a former problem, that has changed since.
    pub fn remove_stale(&self, problems: impl Iterator<Item = String>) -> Result<()> {
        let recorded = fs::read_dir(&self.records).into_iter().flatten().flatten();
        let mut names: Vec<String> =
            recorded.filter_map(|it| it.file_name().into_string().ok()).chain(problems).collect();
        names.sort();
        names.dedup();
        names.par_iter().filter(|name| !self.is_current(name)).try_for_each(|name| self.remove(name))
    }

    fn is_current(&self, problem: &str) -> bool {
        let record = fs::read(self.records.join(problem)).unwrap_or_default();
        serde_json::from_slice::<Sources>(&record).is_ok_and(|sources| sources.are_unchanged())
    }

    pub fn remove(&self, problem: &str) -> Result<()> {
        let files = Lang::ALL.map(|lang| self.files.join(lang.file_name(problem)));
        for path in files.into_iter().chain([self.records.join(problem)]) {
            if let Err(error) = fs::remove_file(&path)
                && error.kind() != ErrorKind::NotFound
            {
                return Err(error)
                    .with_context(|| format!("cannot remove the older {}", Workspace::shown(&path)));
            }
        }
        Ok(())
    }

    /// `sources` are what the file was made from.
    pub fn write(&self, problem: &str, lang: Lang, contents: &str, sources: &Sources) -> Result<PathBuf> {
        let path = self.files.join(lang.file_name(problem));
        replace(&self.records.join(problem), &serde_json::to_vec(sources)?)?;
        replace(&path, contents.as_bytes())
            .with_context(|| format!("cannot write {}", Workspace::shown(&path)))?;
        Ok(path)
    }
}

/// Writes a file so that no reader sees half of it.
fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    // The draft lies one folder up, where no other run takes it for a stale file.
    let mut draft = tempfile::Builder::new().make_in(folder.join(".."), |path| fs::File::create_new(path))?;
    draft.write_all(contents)?;
    draft.persist(path)?;
    Ok(())
}
