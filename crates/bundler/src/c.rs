//! The C form: the Rust bundle, compiled for x86-64 Linux and carried as assembler data.
//!
//! The Rust bundle is compiled against `crates/bare-std` in place of `std`. [`link`] gathers the
//! code that `main` reaches, and [`emit`] writes it into a file that is both C and C++.

mod emit;
mod link;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::architecture::Architecture;
use crate::bundle::{Bundle, Executable};
use crate::project::Project;

const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "rust_main";
const FLAGS: [&str; 6] =
    ["--target", TARGET, "-Copt-level=3", "-Cpanic=abort", "-Ccodegen-units=1", "-Crelocation-model=pie"];

/// This machine cannot build any C bundle.
#[derive(Debug)]
pub struct MissingTarget;

impl fmt::Display for MissingTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the C form needs Rust's library for x86-64 Linux. Run: rustup target add {TARGET}")
    }
}

impl std::error::Error for MissingTarget {}

impl Bundle<'_> {
    pub fn c(&self, architecture: Architecture) -> Result<String> {
        ensure!(architecture == Architecture::X86_64, "it is not made for {architecture}");
        let (rustc, library, edition) = (&self.project.rustc, bare_std(self.project)?, self.latest_edition());
        let key = (&*self.text, &self.file_editions, &self.environment, &library);
        let assembly: String = self.cache().value("assembly", key, || {
            self.require_earlier_code_unchanged(edition)?;
            let desk = self.cache().desk("c")?;
            let mut source = self.text.clone();
            source.push(format!(
                "#[unsafe(no_mangle)] pub extern \"C\" fn {ENTRY}() -> i32 {{ ::std::process::start(main) }}"
            ));
            let (std, edition) =
                (format!("--extern=std={}", library.display()), format!("--edition={}", edition.as_str()));
            let flags =
                [&FLAGS[..], &[&std, &edition, "--crate-type=staticlib", "-Clto=fat", "-obundle.a"]].concat();
            rustc
                .compile(&desk.folder, &source, &flags)?
                .require_success(&source, "it does not compile without the rest of `std`")?;
            Ok(emit::assembly(&link::link(&fs::read(desk.folder.join("bundle.a"))?, ENTRY)?, ENTRY))
        })?;
        Ok(emit::c_file(
            &format!("{}\n{}{}", self.header, self.solution, self.notices.concat()),
            &assembly,
            ENTRY,
        ))
    }

    /// Compiles the file that [`Bundle::c`] gives with the C compiler `cc`.
    pub fn executable_of_c(&self, architecture: Architecture, cc: &Path) -> Result<Executable> {
        let source = self.c(architecture)?;
        let folder = self.cache().fresh_folder("c-program", |folder| {
            fs::write(folder.join("bundle.c"), &source)?;
            let output =
                Command::new(cc).args(["-O2", "bundle.c", "-o", "bundle"]).current_dir(folder).output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
            Ok(())
        })?;
        Ok(Executable { path: folder.join("bundle"), source_size: source.len() })
    }
}

fn bare_std(project: &Project) -> Result<PathBuf> {
    let source = project.root.join("crates/bare-std/src");
    let folder =
        project.shared_cache().folder("bare-std", (contents(&source)?, &project.rustc), |folder| {
            let mut rustc = project.rustc.command(folder);
            rustc.args(FLAGS).args(["--edition=2021", "--crate-type=rlib", "--crate-name=bare_std"]);
            let output = rustc
                .arg(format!("--remap-path-prefix={}=", source.display()))
                .arg(source.join("lib.rs"))
                .output()?;
            let report = String::from_utf8_lossy(&output.stderr);
            ensure!(!report.contains("E0463"), MissingTarget);
            ensure!(output.status.success(), "{report}");
            Ok(())
        })?;
    Ok(folder.join("libbare_std.rlib"))
}

/// The bytes of every file below `path`.
fn contents(path: &Path) -> Result<Vec<u8>> {
    if path.is_file() {
        return Ok(fs::read(path)?);
    }
    let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", path.display()))?;
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    paths.iter().sorted().map(|path| contents(path)).flatten_ok().collect()
}
