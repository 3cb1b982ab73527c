//! Compiles a program's crates against `bare-std`, each to code of its own.
//!
//! Optimising them together would take three times as long after each edit.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::architecture::{Architecture, MissingTarget};
use crate::cache::Kept;
use crate::compiler::Report;
use crate::inline::{self, comments};
use crate::job::Job;
use crate::separate::{Separately, add_files_read};
use crate::sources::{Sources, hash};
use crate::text::{Text, commented};
use crate::{editions, rust};

const FLAGS: [&str; 5] =
    ["-Cpanic=abort", "-Crelocation-model=pie", "-Ccodegen-units=1", "-Cembed-bitcode=no", "-Awarnings"];

/// How the files start that `bare-std` needs of Rust's own library.
const BELOW_STD: [&str; 3] = ["liballoc-", "libcore-", "libcompiler_builtins-"];

#[derive(Default)]
pub struct Program {
    /// The solution's object, and then archives of the libraries'.
    pub objects: Vec<Vec<u8>>,
    /// Its source files, as panics name them.
    pub files: Vec<String>,
    /// As comments: the solution's source, and the libraries' licence notices.
    pub quote: String,
    pub notices: String,
}

pub fn compile(
    job: &Job,
    machine: Architecture,
    level: &str,
    own_flags: &[String],
    sources: &mut Sources,
) -> Result<Program> {
    let chosen = [format!("--target={}", machine.target()), format!("-Copt-level={level}")];
    let flags = [&chosen[..], &FLAGS.map(String::from)].concat();
    let bare_std = bare_std(job, machine, &flags)?;
    let below: Vec<_> = bare_std.value.iter().map(fs::read).try_collect()?;
    // The `cfg` means nothing, but has the libraries built again for another `bare-std`.
    let as_std =
        [format!("--extern=std={}", bare_std.value[0].display()), format!("--cfg=std_{}", hash(&below[0]))];
    let name = format!("c-{:x}", hash((&flags, own_flags)));
    let flags =
        [&flags, own_flags, &as_std, &[format!("-Ldependency={}", bare_std.folder.path.display())]].concat();
    let object = job.folder.join("bundle.o");
    let emit = [format!("--emit=obj={}", object.display())];
    let mut program = match as_they_are(
        &Separately { job, name: &name, flags: &flags, needs_code: true },
        &emit,
        sources,
    ) {
        Err(error) if error.downcast_ref::<Report>().is_some_and(may_need_std) => {
            as_one_file(job, &[&flags[..], &emit].concat(), sources)
        }
        program => program,
    }?;
    program.objects.insert(0, fs::read(object)?);
    program.objects.extend(below);
    sources.extend(bare_std.sources);
    Ok(program)
}

/// The archives of `bare-std`, and of the crates below it.
fn bare_std(job: &Job, machine: Architecture, flags: &[String]) -> Result<Kept<Vec<PathBuf>>> {
    let project = job.project;
    let package = project.packages.iter().find(|package| package.name == "bare-std");
    let home =
        package.context("the C form needs the workspace's crates/bare-std")?.manifest_path.with_file_name("");
    project.cache.get(&format!("bare-std/{:x}", hash(flags)), (&project.rustc, &home), |folder, sources| {
        let library = project.rustc.library_for(machine.target())?.ok_or(MissingTarget(machine))?;
        let mut rustc = project.rustc.command(home.as_ref());
        rustc.args([
            "src/lib.rs",
            "--crate-name=bare_std",
            "--crate-type=rlib",
            "--edition=2021",
            "--cfg=c_form",
        ]);
        // It says how `main` is called, which stable Rust leaves to `std`.
        rustc
            .env("RUSTC_BOOTSTRAP", "bare_std")
            .args(flags)
            .args(["--emit=link,dep-info", "--out-dir"])
            .arg(folder);
        let (start, report) = (SystemTime::now(), Report::of(rustc.arg("--remap-path-prefix=src=bare-std"))?);
        ensure!(report.compiles(), "this rustc cannot compile bare-std:\n{report}");
        add_files_read(&fs::read_to_string(folder.join("bare_std.d"))?, home.as_ref(), start, sources);
        let is_needed =
            |name: &str| name.ends_with(".rlib") && BELOW_STD.iter().any(|it| name.starts_with(it));
        let files =
            fs::read_dir(library)?.flatten().filter(|file| is_needed(&file.file_name().to_string_lossy()));
        Ok([folder.join("libbare_std.rlib")]
            .into_iter()
            .chain(files.map(|file| file.path()).sorted())
            .collect())
    })
}

fn as_they_are(crates: &Separately, emit: &[String], sources: &mut Sources) -> Result<Program> {
    let (job, mut read) = (crates.job, Sources::default());
    let (_, libraries) = crates.compile_with_libraries(emit, &mut read)?;
    let (mut program, mut notices) = (Program::default(), Vec::new());
    for (&number, library) in &libraries {
        let archive = format!("lib{}.rlib", job.crates[number].name());
        program.objects.push(fs::read(library.folder.path.join(archive))?);
        notices.extend(comments::package_notice(job.crates[number].package));
    }
    let is_in_library =
        |file: &Path| libraries.values().any(|library| library.sources.files().contains(file));
    for file in read.files().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let text = String::from_utf8_lossy(&sources.read(file)?).replace('\u{feff}', "");
        let name = job.project.shown(file).replace('\\', "/");
        if !is_in_library(file) {
            program.quote += &commented(&format!("\nThe source in {name}:\n\n{text}"));
        } else if comments::is_notice(&text) {
            notices.extend(comments::strip(&Text::from(text))?.1);
        }
        program.files.push(name);
    }
    sources.extend(read);
    Ok(Program { notices: notices.iter().unique().join(""), ..program })
}

/// A lint, or a constant that cannot be worked out, is at fault under any `std`.
fn may_need_std(report: &Report) -> bool {
    report
        .errors()
        .map(crate::compiler::code)
        .any(|code| code != "E0080" && !code.starts_with(char::is_lowercase))
}

/// What `bare-std` lacks may be only in code that nothing uses, such as a library's helper for files.
/// If the program is simply wrong, the search for that code says so.
fn as_one_file(job: &Job, flags: &[String], sources: &mut Sources) -> Result<Program> {
    let inlined = inline::inline(job.project, job.crates)?;
    sources.extend(inlined.sources.clone());
    let code = rust::live_code(job, &inlined)?;
    let edition = editions::latest(&inlined);
    let changes = editions::changes_in_earlier_code(job, &inlined, &code, edition)?;
    editions::require_no_change(&inlined, &code, changes, edition)?;
    let edition = format!("--edition={}", edition.as_str());
    let report = job.project.rustc.compile(job.folder, &code, &[flags, &[edition]].concat())?;
    report.require_success(&code, "the C form has only a part of `std`, and this needs more")?;
    Ok(Program {
        quote: commented(&inlined.solution),
        notices: inlined.notices.concat(),
        ..Program::default()
    })
}
