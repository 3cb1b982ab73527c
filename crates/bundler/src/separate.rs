//! Compiles a program's crates as they are: each by itself, under its own edition and features.
//!
//! Cargo would do the same, but it goes by the times of files, and so misses one that is put back from
//! a backup. Here the libraries are kept in the cache, under the contents of what rustc has read.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::cache::Kept;
use crate::compiler::Report;
use crate::crates::{Crate, SOLUTION};
use crate::job::Job;
use crate::sources::{Sources, hash};

/// The file in which rustc lists what it has read.
const FILES_READ: &str = "files-read";

/// One way to compile all crates.
pub struct Separately<'a> {
    pub job: &'a Job<'a>,
    /// Names this way in the cache.
    pub name: &'a str,
    /// For every crate.
    pub flags: &'a [String],
    /// Whether libraries need code, or are only checked.
    pub needs_code: bool,
}

/// The libraries that have been compiled, by their numbers.
pub type Libraries = BTreeMap<usize, Kept<Report>>;

/// Fails with rustc's words if the program does not compile as it is.
pub fn require_success(job: &Job) -> Result<()> {
    let crates = Separately { job, name: "checked", flags: &[], needs_code: false };
    crates.compile(&["--emit=metadata".to_owned()], &mut Sources::default()).map(drop)
}

impl Separately<'_> {
    /// Compiles the libraries, and then the solution into the job's folder, with `own_flags` too. Returns
    /// the solution's warnings. If a crate does not compile, the error is its [`Report`].
    pub fn compile(&self, own_flags: &[String], sources: &mut Sources) -> Result<(Report, Libraries)> {
        let mut libraries = Libraries::new();
        self.add_libraries_of(SOLUTION, &mut libraries)?;
        Ok((self.run(SOLUTION, &libraries, own_flags, self.job.folder, sources)?, libraries))
    }

    fn add_libraries_of(&self, at: usize, libraries: &mut Libraries) -> Result<()> {
        for (_, library) in self.job.crates[at].libraries() {
            if libraries.contains_key(&library) {
                continue;
            }
            self.add_libraries_of(library, libraries)?;
            let (project, krate) = (self.job.project, &self.job.crates[library]);
            let name = format!("libraries/{}/{}", self.name, krate.package.name);
            let emit = if self.needs_code { "--emit=link" } else { "--emit=metadata" };
            let flags = ["--crate-type=rlib", emit].map(String::from);
            let key = (self.identity(library), self.flags, &project.rustc);
            let make =
                |folder: &Path, sources: &mut Sources| self.run(library, libraries, &flags, folder, sources);
            let kept = project.cache.get(&name, key, make)?;
            libraries.insert(library, kept);
        }
        Ok(())
    }

    /// All about a crate, and about those below it, but their files.
    fn identity(&self, at: usize) -> u64 {
        let krate = &self.job.crates[at];
        let below = krate.libraries().map(|(name, library)| (name, self.identity(library))).collect_vec();
        hash((krate.package, krate.target, &krate.features, below))
    }

    fn run(
        &self,
        at: usize,
        libraries: &Libraries,
        own_flags: &[String],
        folder: &Path,
        sources: &mut Sources,
    ) -> Result<Report> {
        let (project, crates) = (self.job.project, self.job.crates);
        let (Crate { package, target, features, .. }, name) = (&crates[at], crates[at].name());
        let mut rustc = project.rustc.command(&project.root);
        rustc.arg(project.shown(target.src_path.as_ref())).args(self.flags).args(own_flags);
        rustc.args(["--crate-name", &name, "--edition", target.edition.as_str(), "--out-dir"]).arg(folder);
        rustc.arg(format!("--emit=dep-info={}", folder.join(FILES_READ).display()));
        rustc.arg(format!("-Cmetadata={}", package.name));
        rustc.args(features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
        rustc
            .env("CARGO_PKG_NAME", package.name.as_str())
            .env("CARGO_PKG_VERSION", package.version.to_string());
        rustc.env("CARGO_MANIFEST_DIR", package.manifest_path.with_file_name(""));
        for library in libraries.values() {
            rustc.arg(format!("-Ldependency={}", library.folder.path.display()));
        }
        for (known_as, number) in crates[at].libraries() {
            let (library, ending) = (&libraries[&number], if self.needs_code { "rlib" } else { "rmeta" });
            let file = library.folder.path.join(format!("lib{}.{ending}", crates[number].name()));
            sources.extend(library.sources.clone());
            rustc.arg(format!("--extern={known_as}={}", file.display()));
        }
        let (start, report) = (SystemTime::now(), Report::of(&mut rustc)?);
        ensure!(report.compiles(), report);
        add_files_read(&fs::read_to_string(folder.join(FILES_READ))?, &project.root, start, sources);
        Ok(report)
    }
}

/// The list is a Makefile, with an empty rule for each file and a comment for each variable.
pub fn add_files_read(list: &str, root: &Path, start: SystemTime, sources: &mut Sources) {
    for line in list.lines() {
        if let Some(setting) = line.strip_prefix("# env-dep:") {
            let name = setting.split('=').next().unwrap_or_default();
            if !name.starts_with("CARGO_") {
                sources.read_variable(name.to_owned());
            }
        } else if let Some(file) = line.strip_suffix(':') {
            sources.add_as_of(start, root.join(file.replace("\\ ", " ")));
        }
    }
}
