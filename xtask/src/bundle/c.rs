//! The C bundle: the Rust bundle, compiled for x86-64 Linux and carried as assembler data.
//!
//! The Rust bundle is compiled against `crates/bare-std` in place of `std`. [`link`] gathers the
//! code that `main` reaches, and [`emit`] writes it into a file that is both C and C++.

mod emit;
mod link;

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use super::rust::{RustBundle, verify};
use crate::bundle::compiler::{CompileError, Compiler};
use crate::bundle::memo;
use crate::workspace::{Problem, Workspace};

const TARGET: &str = "x86_64-unknown-linux-gnu";
const ENTRY: &str = "rust_main";
const FLAGS: [&str; 8] = [
    "--target",
    TARGET,
    "-Copt-level=3",
    "-Cpanic=abort",
    "-Ccodegen-units=1",
    "-Crelocation-model=pie",
    "--cap-lints=allow",
    "--error-format=json",
];

/// This machine cannot build any C bundle.
#[derive(Debug)]
pub struct MissingTarget;

impl fmt::Display for MissingTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the C form needs Rust's library for x86-64 Linux. Run: rustup target add {TARGET}")
    }
}

impl std::error::Error for MissingTarget {}

pub fn bundle(
    workspace: &Workspace,
    compiler: &Compiler,
    problem: &Problem,
    rust: &RustBundle,
) -> Result<String> {
    let library = bare_std(workspace, compiler)?;
    // The result depends on this tool's own linker too.
    let folder =
        compiler.cached(problem.name, (&rust.source, FLAGS, &library, memo::tool_version()?), |folder| {
            let entry = format!(
                "#[unsafe(no_mangle)] pub extern \"C\" fn {ENTRY}() -> i32 {{ ::std::process::start(main) }}"
            );
            fs::write(folder.join("bundle.rs"), format!("{}{entry}", rust.source))?;
            let std = format!("--extern=std={}", library.display());
            let arguments = [
                &FLAGS[..],
                &rust.flags(),
                &[&std, "--crate-type=staticlib", "-Clto=fat", "bundle.rs", "-o", "bundle.a"],
            ];
            compiler.run(folder, &arguments.concat()).map_err(name_what_is_missing)?;
            let image = link::link(&fs::read(folder.join("bundle.a"))?, ENTRY)?;
            fs::remove_file(folder.join("bundle.a"))?;
            Ok(fs::write(folder.join("bundle.s"), emit::assembly(&image, ENTRY))?)
        })?;
    Ok(emit::c_file(&rust.introduction, &fs::read_to_string(folder.join("bundle.s"))?, ENTRY))
}

fn bare_std(workspace: &Workspace, compiler: &Compiler) -> Result<PathBuf> {
    let source = workspace.root.join("crates/bare-std/src");
    let folder = compiler.cached("bare-std", (contents(&source)?, FLAGS), |folder| {
        let root = source.join("lib.rs").display().to_string();
        let library = [
            "--edition=2021",
            "--crate-type=rlib",
            "--crate-name=bare_std",
            "--remap-path-prefix",
            &format!("{}=", source.display()),
            &root,
        ];
        compiler.run(folder, &[&FLAGS[..], &library].concat()).map(drop).map_err(|error| {
            match error.downcast_ref() {
                Some(CompileError(report)) if report.contains("E0463") => MissingTarget.into(),
                _ => error,
            }
        })
    })?;
    Ok(folder.join("libbare_std.rlib"))
}

/// The bytes of every file below `path`.
fn contents(path: &Path) -> Result<Vec<u8>> {
    if path.is_file() {
        return Ok(fs::read(path)?);
    }
    let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", Workspace::shown(path)))?;
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    paths.iter().sorted().map(|path| contents(path)).flatten_ok().collect()
}

/// The Rust bundle compiles, so whatever fails here is something that `bare-std` lacks.
fn name_what_is_missing(error: anyhow::Error) -> anyhow::Error {
    let Some(CompileError(report)) = error.downcast_ref() else { return error };
    let missing = verify::errors(report).filter_map(|error| {
        let line = error.spans.first()?.text.first()?.text.trim().to_owned();
        Some(format!("\n  {}, at `{line}`", error.message))
    });
    anyhow!(
        "the C form has only `core`, `alloc` and standard input and output, and this needs more:{}",
        missing.unique().take(5).join("")
    )
}
