//! Builds the juries' program. A copy is kept under the hash of its sources, so that Cargo seldom has to be asked.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Mutex, OnceLock};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use itertools::Itertools;
use walkdir::WalkDir;

use crate::console::note;
use crate::workspace::{Workspace, cargo_in};
use crate::{built_in, files};

pub struct Sources {
    /// The whole `jury` crate in a clone. In a workspace of the user's own it holds only the juries.
    package: PathBuf,
    root: PathBuf,
    /// The folder of the programs. Cargo is asked for it when one is first needed.
    copies: OnceLock<PathBuf>,
}

impl Sources {
    /// Those of the workspace at `root`.
    pub fn of(root: &Path) -> Sources {
        Sources { package: root.join("crates").join("jury"), root: root.to_owned(), copies: OnceLock::new() }
    }

    pub fn juries(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let names = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".rs")?.to_owned()));
        names.filter(|name| !name.starts_with('.')).sorted().collect()
    }

    pub fn file(&self, jury: &str) -> PathBuf {
        self.folder().join(format!("{jury}.rs"))
    }

    /// The program as the sources are now, in this profile of Cargo's.
    pub fn program(&self, profile: &str) -> Result<PathBuf> {
        // Only one thread builds at a time, and after a failure none tries again.
        static HAS_FAILED: Mutex<bool> = Mutex::new(false);
        let mut has_failed = HAS_FAILED.lock().expect("building does not panic");
        ensure!(!*has_failed, "the juries do not compile");
        let folder = self.copies()?.join(profile);
        loop {
            let hash = self.hash()?;
            let copy = folder.join(format!("jury-{hash:016x}{EXE_SUFFIX}"));
            if copy.exists() {
                return Ok(copy);
            }
            let built = self.build(profile, hash).inspect_err(|_| *has_failed = true)?;
            // If a file was saved meanwhile, it is unknown which form of it Cargo read.
            if self.hash()? == hash && !copy.exists() {
                fs::create_dir_all(&folder)?;
                for older in fs::read_dir(&folder)?.flatten().filter(|file| file.path() != copy) {
                    // Windows refuses while one is running. It goes next time.
                    let _ = fs::remove_file(older.path());
                }
                let draft = tempfile::tempdir_in(self.copies()?)?;
                fs::copy(built, draft.path().join("jury"))?;
                files::rename(&draft.path().join("jury"), &copy)?;
            }
        }
    }

    fn copies(&self) -> Result<&Path> {
        if self.copies.get().is_none() {
            let _ = self.copies.set(Workspace::at(&self.root)?.target.join("juries"));
        }
        Ok(self.copies.get().expect("it has just been set"))
    }

    fn folder(&self) -> PathBuf {
        self.package.join("src").join("problems")
    }

    fn hash(&self) -> Result<u64> {
        let mut hasher = DefaultHasher::new();
        env!("CARGO_PKG_VERSION").hash(&mut hasher);
        let files = WalkDir::new(&self.package).follow_links(true).sort_by_file_name().into_iter();
        // Editors keep hidden files, which come and go.
        for file in files.flatten().filter(|file| !file.file_name().as_encoded_bytes().starts_with(b".")) {
            if file.file_type().is_file() {
                (file.path().strip_prefix(&self.package)?, fs::read(file.path())?).hash(&mut hasher);
            }
        }
        Ok(hasher.finish())
    }

    fn build(&self, profile: &str, hash: u64) -> Result<PathBuf> {
        note("building the juries");
        let mut cargo = cargo_in(&self.package)?;
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics", "--profile", profile]);
        // Cargo goes by times, and would miss a file that is put back from a backup. This makes it rebuild.
        cargo.env("JURY_SOURCES_HASH", hash.to_string());
        if !self.package.join("Cargo.toml").exists() {
            cargo
                .current_dir(built_in::folder()?.join("juries/crates/jury"))
                .env("JURY_FOLDER", self.folder());
            cargo.arg("--target-dir").arg(self.copies()?.join("build"));
            // Installing the tool has fetched all that it needs, though Cargo may have cleaned that up since.
            let mut fetch = cargo_in(&built_in::folder()?.join("juries"))?;
            cargo.args(fetch.args(["tree", "--offline"]).output()?.status.success().then_some("--offline"));
        }
        let built = cargo.stderr(Stdio::inherit()).output()?;
        let executable = Message::parse_stream(&built.stdout[..]).find_map(|message| match message.ok()? {
            Message::CompilerArtifact(artifact) => artifact.executable,
            _ => None,
        });
        ensure!(built.status.success(), "the juries do not compile");
        Ok(executable.context("the juries have no program")?.into())
    }
}
