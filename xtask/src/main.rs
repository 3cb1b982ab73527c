//! The workspace's tools, run as `cargo xtask COMMAND`. Each command has a module of its name.

mod bench;
mod bundle;
mod cases;
mod check;
mod console;
mod contestant;
mod juries;
mod new;
mod patiently;
mod rerun;
mod ruling;
mod show;
mod stress;
mod submission;
mod text;
mod text_file;
mod verdict;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::workspace::Workspace;

/// Bundles, judges, stresses, times and draws the workspace's problems
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Command {
    /// Write each problem as one file to submit
    Bundle(bundle::Options),
    /// Judge each problem's bundle on its cases
    Check(check::Options),
    /// Look for an input on which a solution is wrong
    Stress(stress::Options),
    /// Start a problem
    New(new::Options),
    /// Time each problem's bundle against another program
    Bench(bench::Options),
    /// Draw a search at work on a case
    Show(show::Options),
    #[command(name = runner::warden::COMMAND, hide = true)]
    Warden { scratch: PathBuf },
}

fn main() -> ExitCode {
    match run(Command::parse()).inspect_err(console::error) {
        Ok(true) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Returns whether everything passed.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Bundle(options) => {
            bundle::run(&Workspace::load().inspect_err(|_| bundle::remove_stale_files())?, &options)
        }
        Command::Check(options) => check::run(&Workspace::load()?, &options),
        Command::Stress(options) => stress::run(&Workspace::load()?, &options),
        Command::New(options) => new::run(&Workspace::load()?, &options),
        Command::Bench(options) => bench::run(&Workspace::load()?, &options),
        Command::Show(options) => show::run(&Workspace::load()?, &options),
        Command::Warden { scratch } => runner::warden::serve(&scratch).map(|()| true),
    }
}
