//! A source file of the user's own, in C++, C, Python or Rust, and how its judge would compile it.

mod compiler;
pub mod dice;
mod gcc;
pub mod header;
mod python;
mod standard;

use std::any::Any;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Edition;
use runner::Program;

pub use self::compiler::{CannotRun, is_breakdown, run, rust_conditions, rust_stack_flags};
pub use self::gcc::name_of_copy;
use crate::problem::Problem;
use crate::text::shown;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Cpp,
    C,
    Python,
    Rust,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    AsTheJudge,
    /// The same, with a [quick twin](Built::quick).
    ForStress,
    /// Slower, but it stops at the first overflow or bad access to memory.
    WithChecks,
    /// No judge has to accept this or the next two, so they may be in any version of C++.
    Checker,
    /// Its `freopen` does nothing.
    Reference,
    /// Nor does this one's, and it takes its random numbers from the tool's [`dice`] if it can.
    Generator,
}

/// A program that is ready to run.
pub struct Built {
    pub program: Program,
    /// The same code, linked statically, so that it starts twice as quickly. A faulty program may behave
    /// otherwise then, so no failure counts until `program` has shown it too.
    pub quick: Option<Program>,
    /// What the user should know about how it was built.
    pub notes: Vec<String>,
    /// The program stays in its folder for as long as this is held.
    _folder: Box<dyn Any + Send + Sync>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Twin {
    Plain,
    Quick,
}

impl Built {
    pub fn new(program: Program, folder: impl Any + Send + Sync) -> Built {
        Built { program, quick: None, notes: Vec::new(), _folder: Box::new(folder) }
    }

    pub fn twin(&self, twin: Twin) -> &Program {
        self.quick.as_ref().filter(|_| twin == Twin::Quick).unwrap_or(&self.program)
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension().and_then(OsStr::to_str)?.to_ascii_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "c" => Some(Language::C),
            "py" => Some(Language::Python),
            "rs" => Some(Language::Rust),
            _ => None,
        }
    }

    /// Its compiler or interpreter.
    fn tool(self) -> Result<PathBuf> {
        let gcc = if cfg!(windows) { "MinGW, which Dev-C++ has in MinGW64\\bin" } else { "GCC" };
        let (names, package): (&[&str], _) = match self {
            Language::Cpp => (&["g++", "clang++"], gcc),
            Language::C => (&["gcc", "clang"], gcc),
            // On Windows, `python3` may only open the shop.
            Language::Python if cfg!(windows) => (&["py", "python"], "Python"),
            Language::Python => (&["python3", "python"], "Python"),
            Language::Rust => (&["rustc"], "Rust"),
        };
        let advice = format!("cannot find `{}`. Install {package}, and add its folder to PATH", names[0]);
        let tool = names.iter().find_map(|name| which::which(name).ok()).context(CannotRun(advice))?;
        Ok(path::absolute(tool)?)
    }
}

impl Source {
    /// `None` if the path does not end like a source file's.
    pub fn at(path: &Path) -> Result<Option<Source>> {
        let Some(language) = Language::of(path) else { return Ok(None) };
        ensure!(path.is_file(), "there is no file {}", shown(path));
        Ok(Some(Source { path: path.to_owned(), language }))
    }

    /// An error is the source's fault, unless it is a [`CannotRun`] or [`is_breakdown`].
    pub fn build(&self, problem: &Problem, build: Build) -> Result<Built> {
        let (tool, folder) = (self.language.tool()?, runner::temporary_folder()?);
        let ((program, quick), notes) = match self.language {
            Language::Cpp | Language::C => gcc::compile(&tool, self, problem, build, folder.path())?,
            Language::Python => {
                ((python::prepare(&tool, &self.path, build, folder.path())?, None), Vec::new())
            }
            Language::Rust => ((self.compile_rust(&tool, problem, build, folder.path())?, None), Vec::new()),
        };
        Ok(Built { quick, notes, ..Built::new(program, folder) })
    }

    fn compile_rust(&self, rustc: &Path, problem: &Problem, build: Build, folder: &Path) -> Result<Program> {
        let rust = problem.judge.as_ref().and_then(|judge| judge.rust.as_ref());
        let edition = rust.and_then(|rust| rust.editions().pop()).unwrap_or(Edition::E2021);
        let mode = if build == Build::WithChecks { "-g" } else { "-O" };
        let program = folder.join(format!("program{EXE_SUFFIX}"));
        let mut rustc = Command::new(rustc);
        rustc.args([mode, "-Awarnings", "--crate-name=program", "--edition", edition.as_str()]);
        rustc.args(rust.iter().flat_map(|rust| rust_conditions(&rust.cfg))).args(rust_stack_flags(problem));
        run(rustc.arg("-o").arg(&program).arg("--").arg(&self.path))?;
        Ok(Program::at(program))
    }
}
