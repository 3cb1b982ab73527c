//! Which program is judged: a form of the problem's bundle, or any command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use runner::Program;

use crate::bundle::compiler::Compiler;
use crate::bundle::{Bundle, Lang};
use crate::workspace::{Problem, Workspace};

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
    pub fn build(&self, workspace: &Workspace, problem: &Problem) -> Result<Result<Program>> {
        if let Some(command) = &self.command {
            return Program::parse(command, Path::new(".")).map(Ok);
        }
        let lang = self.lang.unwrap_or(Lang::Rust);
        let compiler = match (lang, &self.rustc) {
            (Lang::Rust, None) => Compiler::of_toolchain(workspace)?,
            (Lang::Rust, Some(rustc)) => Compiler::new(workspace, rustc)?,
            (Lang::C, None) => {
                Compiler::new(workspace, Path::new("cc")).context("judging the C form needs a C compiler")?
            }
            (Lang::C, Some(_)) => bail!("--rustc compiles the Rust form, so it does not go with --lang c"),
        };
        Ok(Bundle::new(workspace, problem)
            .and_then(|bundle| bundle.executable(lang, &compiler))
            .map(Program::at))
    }
}
