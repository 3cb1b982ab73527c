//! `cargo xtask show`: runs a problem with its library recording, and has `search-viz` draw that.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use search_viz::Case;

use crate::console::{note, say};
use crate::text::{clipped, printable};
use crate::workspace::{Problem, Workspace};

/// Enough for the message of a panic.
const LAST_LINES: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// The problem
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

pub fn run(options: &Options) -> Result<bool> {
    let names = [options.problem.clone()];
    let workspace = Workspace::with(&names)?;
    let problem = workspace.only_problem(&names)?;
    let input = options.input.clone().unwrap_or_else(|| problem.cases().join("sample.in"));
    let scratch = tempfile::tempdir()?;
    let trace = scratch.path().join("trace");
    File::create(&trace)?;
    let complaint = record(&problem, &input, options.case, &trace)?;
    let case = Case::read(&fs::read_to_string(trace)?, options.case as usize);
    // What the program found wrong explains a missing search, but does not spoil the picture of one.
    if let Some(said) = complaint {
        let complaint = format!("on {}, {} said: {said}", Workspace::shown(&input), problem.name);
        ensure!(case.as_ref().is_ok_and(|case| !case.searches.is_empty()), complaint);
        note(complaint);
    }
    let drawing = case?.draw(options.order == "greedy")?;
    match &options.output {
        Some(path) => {
            let is_svg = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
            ensure!(is_svg, "the picture is SVG, so {} must end in .svg", Workspace::shown(path));
            fs::write(path, drawing.svg())
                .with_context(|| format!("cannot write {}", Workspace::shown(path)))?;
        }
        None => say(drawing.for_a_terminal().trim_end_matches('\n')),
    }
    Ok(true)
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
