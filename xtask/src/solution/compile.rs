//! Compiles a file to submit with a compiler other than the workspace's own rustc.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use bundler::{Architecture, Folder};
use cargo_metadata::Edition;

use crate::problem::Problem;
use crate::source::{self, CannotRun, is_breakdown};
use crate::submission::{Submission, Submissions};

pub fn find(compiler: &Path) -> Result<PathBuf> {
    let found = which::which(compiler).with_context(|| format!("cannot run `{}`", compiler.display()))?;
    Ok(path::absolute(found)?)
}

pub fn c_compiler() -> Result<PathBuf> {
    let runs_here = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    ensure!(
        runs_here,
        CannotRun("the C form holds machine code for x86 Linux, so it cannot run here".to_owned())
    );
    which::which("cc").ok().context(CannotRun("running the C form needs a C compiler, `cc`".to_owned()))
}

/// Returns the program, and the folder that holds it.
pub fn c(
    submissions: &Submissions,
    problem: &Problem,
    file: &Submission,
    machine: Architecture,
) -> Result<(PathBuf, Folder)> {
    let (cc, text) = (c_compiler()?, &file.bundle.value.text);
    let (width, lacking) = match machine {
        Architecture::X86_64 => ("-m64", "`cc` cannot build any program here"),
        Architecture::X86 => ("-m32", "`cc -m32` cannot build any program here. Install gcc-multilib"),
    };
    let compile = |folder: &Path, source: &str| {
        fs::write(folder.join("bundle.c"), source)?;
        run(Command::new(&cc).args([width, "-O2", "bundle.c", "-lm"]), folder)
    };
    let name = format!("packages/{}/cc{width}", problem.name);
    let kept = submissions.project(problem).cache.get(
        &name,
        (text, &cc, cc.metadata()?.modified()?),
        |folder, _| {
            compile(folder, text).or_else(|error| {
                let builds_nothing =
                    !is_breakdown(&error) && compile(folder, "int main(void) { return 0; }").is_err();
                if builds_nothing { bail!(CannotRun(lacking.to_owned())) } else { Err(error) }
            })
        },
    )?;
    Ok((program_in(&kept.folder.path), kept.folder))
}

/// `rustc` may be a script around any other compiler, so what it makes is never reused.
pub fn rust(
    submissions: &Submissions,
    problem: &Problem,
    file: &Submission,
    rustc: &Path,
) -> Result<(PathBuf, Folder)> {
    let folder = submissions.project(problem).cache.free_folder("other-rustc")?;
    let mut command = Command::new(rustc);
    command.arg(&file.path).args(["-O", "-Awarnings", "--crate-name=bundle"]);
    command.args(submissions.rules_of_rust(problem).flags);
    if let Some(edition) = file.bundle.value.edition.filter(|&edition| edition != Edition::E2015) {
        command.arg(format!("--edition={}", edition.as_str()));
    }
    run(&mut command, &folder.path).context("that compiler refuses it")?;
    Ok((program_in(&folder.path), folder))
}

fn run(compiler: &mut Command, folder: &Path) -> Result<()> {
    source::run(compiler.arg("-o").arg(program_in(folder)).current_dir(folder)).map(drop)
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join(format!("bundle{EXE_SUFFIX}"))
}
