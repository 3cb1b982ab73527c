//! Has the compiler check a bundle, and say which of its functions are unused after all.

use std::fs;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;

use crate::bundle::compiler::{CompileError, Compiler};
use crate::workspace::Workspace;

const CHECK: [&str; 5] = [
    "--emit=metadata",
    "-Cincremental=incremental",
    "--error-format=json",
    "--cap-lints=allow",
    "--force-warn=dead_code",
];

/// The offsets of the names that nothing uses.
pub fn unused_names(compiler: &Compiler, name: &str, source: &str, flags: &[&str]) -> Result<Vec<usize>> {
    // Checking in the same place each time lets the compiler skip what has not changed.
    let (folder, file) = (compiler.workshop(name), format!("{name}.rs"));
    fs::create_dir_all(&folder)?;
    let turn = fs::File::create(folder.join("lock"))?;
    turn.lock()?;
    fs::write(folder.join(&file), source)?;
    let report = compiler.run(&folder, &[flags, &CHECK, &[&file]].concat()).map_err(|error| {
        match error.downcast() {
            Ok(CompileError(report)) => {
                CompileError(errors(&report).filter_map(|error| error.rendered).join("")).into()
            }
            Err(error) => error,
        }
    })?;
    let spans = diagnostics(&report)
        .filter(|it| it.code.as_ref().is_some_and(|code| code.code == "dead_code"))
        .flat_map(|it| it.spans);
    Ok(spans.filter(|span| span.is_primary).map(|span| span.byte_start as usize).collect())
}

/// Cargo's complaints about a problem, if it has any. They name the user's files, not the bundle.
pub fn in_own_files(workspace: &Workspace, name: &str) -> Option<anyhow::Error> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--quiet", "--offline", "--package", name]).current_dir(&workspace.root);
    let report = String::from_utf8(cargo.output().ok()?.stderr).ok()?;
    report.contains("could not compile").then(|| CompileError(report).into())
}

/// The errors of a report in JSON.
pub fn errors(report: &str) -> impl Iterator<Item = Diagnostic> {
    diagnostics(report).filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error)
}

fn diagnostics(report: &str) -> impl Iterator<Item = Diagnostic> {
    report.lines().filter_map(|line| serde_json::from_str(line).ok())
}
