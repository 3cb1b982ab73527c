//! `cargo xtask show`: runs a problem with its library recording, and has `search-viz` draw that.

use std::fs::File;
use std::path::{Path, PathBuf, absolute};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::text::{clipped, printable};
use crate::workspace::{Problem, Workspace};

/// Enough for the message of a panic.
const LAST_LINES: usize = 3;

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
    let input = options.input.clone().unwrap_or_else(|| problem.cases().join("sample.in"));
    let scratch = tempfile::tempdir()?;
    let trace = scratch.path().join("trace");
    File::create(&trace)?;
    let complaint = record(&problem, &input, options.case, &trace)?
        .map(|said| format!("on {}, {} said: {said}", Workspace::shown(&input), problem.name));
    let mut viz = workspace.cargo();
    viz.args(["run", "--quiet", "--package", "search-viz", "--"]).arg(trace);
    viz.args([&options.case.to_string(), &options.order, &complaint.unwrap_or_default()])
        .args(options.output.as_ref().map(absolute).transpose()?);
    Ok(viz.status()?.success())
}

/// Has the problem's program write the trace of one case. Returns any error or warning that it gave.
fn record(problem: &Problem, input: &Path, case: u32, trace: &Path) -> Result<Option<String>> {
    let library = problem.package.dependencies.iter().find(|dependency| dependency.name == "search-core");
    let library = library
        .with_context(|| format!("there is nothing to draw: {} does not use `search-core`", problem.name))?;
    let feature = format!("{}/trace", library.rename.as_ref().unwrap_or(&library.name));
    let input = File::open(input).with_context(|| format!("cannot read {}", Workspace::shown(input)))?;

    // A folder of its own keeps the recording out of every other build.
    let cargo = |command: &str| {
        let mut cargo = problem.workspace.cargo();
        cargo.args([command, "--quiet", "--package", problem.name, "--features", &feature, "--target-dir"]);
        cargo.arg(problem.workspace.target.join("show"));
        cargo
    };
    ensure!(cargo("build").status()?.success(), "{} does not compile", problem.name);
    // As JSON, the compiler's warnings go away with the program's output.
    let mut run = cargo("run");
    run.arg("--message-format=json").stdin(input).stdout(Stdio::null()).env_remove("RUST_BACKTRACE");
    let ended = run.env("SEARCH_CORE_TRACE", trace).env("SEARCH_CORE_CASE", case.to_string()).output()?;

    let said = String::from_utf8_lossy(&ended.stderr);
    if ended.status.success() {
        return Ok(said.lines().rfind(|line| line.starts_with("warning: line ")).map(printable));
    }
    let last_words = said.trim().lines().tail(LAST_LINES).map(clipped).join("\n");
    Ok(Some(if last_words.is_empty() {
        format!("nothing, and ended with {}", ended.status)
    } else {
        last_words
    }))
}
