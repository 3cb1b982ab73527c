//! The tools, run as `cargo xtask COMMAND` in a clone, or installed as `cargo judge COMMAND`. Each command
//! has a module of its name.

mod bench;
mod built_in;
mod bundle;
mod cases;
mod check;
mod console;
mod contestant;
mod juries;
mod new;
mod patiently;
mod rerun;
mod show;
mod source;
mod stress;
mod submission;
mod text;
mod text_file;
mod verdict;
mod workspace;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

/// Judges, stresses, times, bundles and draws solutions to search problems
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Look for an input on which a solution is wrong
    Stress(stress::Options),
    /// Judge a solution on its problem's cases
    Check(check::Options),
    /// Time a solution against another program
    Bench(bench::Options),
    /// Start a problem in Rust
    New(new::Options),
    /// Write a Rust solution as one file to submit
    Bundle(bundle::Options),
    /// Draw a search at work on a case
    Show(show::Options),
    #[command(name = runner::warden::COMMAND, hide = true)]
    Warden { scratch: PathBuf },
    #[command(name = built_in::JURY_COMMAND, hide = true)]
    Jury {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    // Cargo starts this as `cargo-judge judge COMMAND`.
    let words =
        env::args_os().enumerate().filter(|(at, word)| *at != 1 || word != "judge").map(|(_, word)| word);
    let matches =
        Command::command().name(built_in::tool()).bin_name(built_in::tool()).get_matches_from(words);
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match run(command).inspect_err(console::error) {
        Ok(true) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Returns whether everything passed.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Stress(options) => stress::run(options),
        Command::Check(options) => check::run(options),
        Command::Bench(options) => bench::run(options),
        Command::New(options) => new::run(&options),
        Command::Bundle(options) => bundle::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Warden { scratch } => runner::warden::serve(&scratch).map(|()| true),
        Command::Jury { arguments } => built_in::run_jury(arguments).map(|()| true),
    }
}
