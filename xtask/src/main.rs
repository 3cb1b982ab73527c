//! The tools, run as `cargo xtask COMMAND` in a clone, or installed as `cargo judge COMMAND`. Each command
//! has a module of its name.

mod bench;
mod built_in;
mod bundle;
mod cache;
mod cases;
mod check;
mod console;
mod contestant;
mod files;
mod helper;
mod juries;
mod library;
mod new;
mod problem;
mod rerun;
mod show;
mod solution;
mod source;
mod stress;
mod submission;
mod text;
mod text_file;
mod tool;
mod update;
mod verdict;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::source::header;

/// Judges, stresses, times, bundles and draws solutions to search problems
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Look for an input on which a program is wrong
    Stress(stress::Options),
    /// Judge a program on its cases
    Check(check::Options),
    /// Time a program against another
    Bench(bench::Options),
    /// Start a problem in Rust
    New(new::Options),
    /// Write a Rust solution as one file to submit
    Bundle(bundle::Options),
    /// Draw a search at work on a case
    Show(show::Options),
    /// Bring your workspace's copy of the library up to date
    Update,
    #[command(name = runner::warden::COMMAND, hide = true)]
    Warden { scratch: PathBuf },
    #[command(name = header::COMMAND, hide = true)]
    Precompile {
        folder: PathBuf,
        compiler: PathBuf,
        #[arg(allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    #[command(name = built_in::JURY_COMMAND, hide = true)]
    Jury {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    let name = tool::name();
    let matches = Command::command().display_name(&name).bin_name(&name).get_matches_from(tool::arguments());
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let passed = run(command).inspect_err(console::error).unwrap_or(false);
    header::precompile_for_next_time();
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether everything passed.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Stress(options) => stress::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::New(options) => new::run(&options),
        Command::Bundle(options) => bundle::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Update => update::run(),
        Command::Warden { scratch } => runner::warden::serve(&scratch).map(|()| true),
        Command::Precompile { folder, compiler, flags } => {
            header::precompile(&folder, &compiler, &flags).map(|()| true)
        }
        Command::Jury { arguments } => built_in::run_jury(arguments).map(|()| true),
    }
}
