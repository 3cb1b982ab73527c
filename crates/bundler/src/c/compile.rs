//! Compiles a program's crates against `bare-std`, each to code of its own.
//!
//! So a library is built once and kept, and an edit costs only the solution's own code.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use cargo_metadata::Package;
use itertools::Itertools;

use super::quote::quote;
use crate::architecture::{Architecture, MissingTarget};
use crate::cache::Kept;
use crate::compiler::{self, Report};
use crate::crates::SOLUTION;
use crate::inline::{self, notices};
use crate::job::Job;
use crate::prune::Care;
use crate::separate::{self, Separately, add_files_read};
use crate::sources::{Sources, hash};
use crate::{editions, rust};

const FLAGS: [&str; 4] = ["-Cpanic=abort", "-Crelocation-model=pie", "-Ccodegen-units=1", "-Awarnings"];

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
    own_flags: &[String],
    sources: &mut Sources,
) -> Result<Program> {
    let mut flags =
        [own_flags, &FLAGS.map(String::from), &[format!("--target={}", machine.target())]].concat();
    let name = format!("c-{:x}", hash(&flags));
    let std = bare_std(job, machine, &name, &flags)?;
    let below: Vec<_> = std.value.iter().map(fs::read).try_collect()?;
    flags.push(format!("--extern=std={}", std.value[0].display()));
    flags.push(format!("-Ldependency={}", std.folder.path.display()));
    // This means nothing, but has the libraries built again for another `bare-std`.
    flags.push(format!("--cfg=std_{}", hash(&below[0])));
    // With nothing to link, `lto` only optimises the solution twice. That makes some walks a third quicker.
    let object = job.folder.join("bundle.o");
    let emit = [format!("--emit=obj={}", object.display()), "-Clto=fat".to_owned()];
    let crates = Separately { job, name: &name, flags: &flags, needs_code: true };
    let mut read = Sources::default();
    let archives = match crates.compile(&emit, &mut read) {
        Ok((_, libraries)) => {
            let name = |number: usize| format!("lib{}.rlib", job.crates[number].name());
            libraries.iter().map(|(&at, kept)| fs::read(kept.folder.path.join(name(at)))).try_collect()?
        }
        Err(error) if may_need_std(&error) => {
            read = as_one_file(job, &[&flags[..], &emit].concat())?;
            Vec::new()
        }
        Err(error) => return Err(error),
    };
    let objects = [vec![fs::read(object)?], archives, below].concat();
    let program = with_comments(job, objects, &mut read)?;
    sources.extend(read);
    sources.extend(std.sources);
    Ok(program)
}

/// The archives of `bare-std`, and of the crates below it.
fn bare_std(job: &Job, machine: Architecture, name: &str, flags: &[String]) -> Result<Kept<Vec<PathBuf>>> {
    let (rustc, home) = (&job.project.rustc, job.project.bare_std.join("src"));
    job.project.cache.get(&format!("libraries/{name}/bare-std"), (rustc, &home), |folder, sources| {
        let library = rustc.library_for(machine.target())?.ok_or(MissingTarget(machine))?;
        let mut command = rustc.command(home.as_ref());
        command.args(["lib.rs", "--crate-name=bare_std", "--crate-type=rlib", "--edition=2021"]).args(flags);
        command.args(["--emit=link,dep-info", "--out-dir"]).arg(folder);
        // It says how `main` is called, which stable Rust leaves to `std`.
        command.env("RUSTC_BOOTSTRAP", "bare_std").arg("--cfg=c_form");
        let (start, report) = (SystemTime::now(), Report::of(&mut command)?);
        ensure!(report.compiles(), "this rustc cannot compile bare-std:\n{report}");
        add_files_read(&fs::read_to_string(folder.join("bare_std.d"))?, home.as_ref(), start, sources);
        let files = fs::read_dir(&library)?.flatten().map(|file| file.file_name().display().to_string());
        let below =
            files.filter(|it| it.ends_with(".rlib") && BELOW_STD.iter().any(|lib| it.starts_with(lib)));
        let below = below.sorted().map(|name| library.join(name));
        Ok([folder.join("libbare_std.rlib")].into_iter().chain(below).collect())
    })
}

/// `read` are the files that the objects were made from.
fn with_comments(job: &Job, objects: Vec<Vec<u8>>, read: &mut Sources) -> Result<Program> {
    let mut program = Program { objects, ..Program::default() };
    let own = job.crates[SOLUTION].package;
    let libraries = job.crates.iter().map(|krate| krate.package).filter(|&it| it != own).collect_vec();
    let mut notices = libraries.iter().filter_map(|it| notices::of_package(it)).collect_vec();
    let mut own_files = Vec::new();
    for file in read.clone().files().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        // The file of a `mod` has been looked for in two places.
        let Ok(bytes) = read.read(file) else { continue };
        let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
        let name = job.project.shown(file).replace('\\', "/");
        let is_in = |package: &Package| file.starts_with(package.manifest_path.with_file_name(""));
        if is_in(own) && !libraries.iter().any(|it| is_in(it)) {
            own_files.push((job.project.shown(file), text));
        } else {
            notices.extend(notices::in_file(&text));
        }
        // The name of a file outside the workspace would be a path on this machine.
        if file.starts_with(&job.project.root) {
            program.files.push(name);
        }
    }
    Ok(Program { quote: quote(job, &own_files)?, notices: notices.iter().unique().join(""), ..program })
}

/// A lint, or a constant that cannot be worked out, is at fault under any `std`.
fn may_need_std(error: &anyhow::Error) -> bool {
    let mut codes = error.downcast_ref::<Report>().into_iter().flat_map(Report::errors).map(compiler::code);
    codes.any(|code| code != "E0080" && !code.starts_with(char::is_lowercase))
}

/// What `bare-std` lacks may be only in code that nothing uses, such as a library's helper for files.
fn as_one_file(job: &Job, flags: &[String]) -> Result<Sources> {
    let inlined = inline::inline(job.project, job.crates)?;
    separate::require_success(job)?;
    let code = rust::live_code(&inlined, &rust::dead_code(job, &inlined, Care::Verified)?)?;
    let edition = editions::latest(&inlined);
    let changes = editions::changes_in_earlier_code(job, &inlined, &code, edition)?;
    editions::require_no_change(&inlined, &code, changes, edition)?;
    let edition = format!("--edition={}", edition.as_str());
    let report = job.project.rustc.compile(job.folder, &code, &[flags, &[edition]].concat())?;
    report.require_success(&code, "the C form has only a part of `std`, and this needs more")?;
    Ok(inlined.sources)
}
