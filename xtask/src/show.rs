//! `cargo xtask show`: hands a case to `search-viz`, which links the library that this tool must not.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Options {
    /// A crate name or number
    problem: String,
    /// The input to draw [default: the problem's sample]
    input: Option<PathBuf>,
    /// Write SVG to this file, in place of drawing in the terminal
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
    /// Which case of the input to draw, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    case: u32,
    /// The order in which the maze walk and the tours try their moves
    #[arg(long, default_value = "greedy", value_parser = ["plain", "greedy"])]
    order: String,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problem = workspace.problem(&options.problem)?;
    let subject = problem.settings.jury.as_ref().with_context(|| {
        format!("there is no picture for {}: only problems with a `jury` have one", problem.name)
    })?;
    let input = options.input.clone().unwrap_or_else(|| problem.cases().join("sample.in"));
    let mut command = workspace.cargo();
    command.args([
        "run",
        "--quiet",
        "--package",
        "search-viz",
        "--",
        subject,
        &options.case.to_string(),
        &options.order,
    ]);
    Ok(command
        .arg(std::path::absolute(input)?)
        .args(options.output.as_ref().map(std::path::absolute).transpose()?)
        .status()?
        .success())
}
