//! Which program is judged: a form of the problem's bundle, or any command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bundler::{Bundle, Rustc};
use runner::Program;

use crate::bundle::{Lang, bundle_of, project_of, rules_of};
use crate::console::note;
use crate::workspace::Problem;

#[derive(clap::Args)]
pub struct Contestant {
    /// The form of the bundle to run [default: rust]
    #[arg(long)]
    pub lang: Option<Lang>,
    /// Compile the Rust form with this compiler
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Run this in place of the bundle
    #[arg(long, value_name = "CMD", conflicts_with_all = ["lang", "rustc"])]
    pub command: Option<String>,
}

impl Contestant {
    /// The outer error is a mistake on the command line, and the inner one the solution's.
    ///
    /// An incremental build is for a problem that is being worked on.
    pub fn build(&self, problem: &Problem, is_incremental: bool) -> Result<Result<Program>> {
        if let Some(command) = &self.command {
            return Program::parse(command, Path::new(".")).map(Ok);
        }
        let (project, lang) =
            (project_of(problem.workspace, is_incremental)?, self.lang.unwrap_or(Lang::Rust));
        let other_rustc = self.rustc.as_deref().map(Rustc::new).transpose()?;
        let cc = if lang == Lang::Rust { PathBuf::new() } else { self.c_compiler()? };
        let host = cfg!(windows).then(|| other_rustc.as_ref().unwrap_or(project.rustc()).host());
        let flags = stack_flags(&host.unwrap_or_default(), problem.settings.memory_limit_mb.get());
        let compile = |bundle: &Bundle| match (lang.machine(problem), &other_rustc) {
            (Some(machine), _) => bundle.executable_of_c(&machine, &cc),
            (None, Some(rustc)) => bundle.executable_by(rustc, rules_of(problem), &flags),
            (None, None) => bundle.executable(rules_of(problem), &flags),
        };
        // What other compilers make is never kept, so it is no use to start them early.
        let is_kept = lang == Lang::Rust && other_rustc.is_none();
        let meanwhile =
            |guess: &Bundle| if is_kept { drop(compile(guess)) } else { drop(lang.source(guess, problem)) };
        let build_anew = || {
            let bundle = bundle_of(&project, problem, meanwhile)?;
            Ok((compile(&bundle)?, bundle.sources().clone()))
        };
        let build = || {
            let built = match is_kept {
                true => project.remembered(problem.package, rules_of(problem), &flags, build_anew)?,
                false => build_anew()?.0,
            };
            built.notes.iter().for_each(|text| note(format_args!("{}: {text}", problem.name)));
            lang.require_fits(built.source_size, problem)?;
            Ok(Program::at(built.path))
        };
        Ok(build())
    }

    /// Whether `--lang c` can judge anything on this machine.
    pub fn can_judge_c(&self) -> bool {
        self.c_compiler().is_ok()
    }

    fn c_compiler(&self) -> Result<PathBuf> {
        ensure!(self.rustc.is_none(), "--rustc compiles the Rust form, so it does not go with the C form");
        ensure!(
            Lang::C_RUNS_HERE,
            "the C form holds machine code for x86 Linux, so it cannot be judged here"
        );
        which::which("cc").context("judging the C form needs a C compiler, `cc`")
    }
}

/// A judge lets the stack grow to the memory limit. On Windows only the linker can allow that.
fn stack_flags(target: &str, megabytes: u32) -> Vec<String> {
    /// Microsoft's linker takes a number of 32 bits.
    const MOST_MEGABYTES: u32 = 2047;
    let bytes = megabytes.min(MOST_MEGABYTES) << 20;
    if target.ends_with("windows-msvc") {
        vec![format!("-Clink-arg=/STACK:{bytes}")]
    } else if target.contains("windows") {
        vec![format!("-Clink-arg=-Wl,--stack,{bytes}")]
    } else {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::stack_flags;

    #[test]
    fn on_windows_the_stack_is_as_large_as_the_memory_limit() {
        assert_eq!(stack_flags("x86_64-pc-windows-msvc", 64), ["-Clink-arg=/STACK:67108864"]);
        assert_eq!(stack_flags("x86_64-pc-windows-gnu", 9000), ["-Clink-arg=-Wl,--stack,2146435072"]);
        assert!(stack_flags("x86_64-unknown-linux-gnu", 64).is_empty());
    }
}
