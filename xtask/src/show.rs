//! `cargo xtask show`: runs a problem with its library recording, and has `search-viz` draw that.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use search_viz::{Case, Choices};

use crate::console::{aside, note, say};
use crate::problem::{Catalog, Judged, Problem};
use crate::text::{clipped, printable, shown};
use crate::workspace::{self, Workspace};

/// Enough for the message of a panic.
const LAST_LINES: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// The problem
    problem: String,
    /// The input to draw [default: the problem's sample]
    input: Option<PathBuf>,
    /// Write a picture (FILE.svg) or a page that plays the search (FILE.html), and do not draw in the terminal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which case of the input to draw, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    case: u32,
    /// Which search of that case to draw, counted from 1 [default: the last that found an answer, or the largest]
    #[arg(long, value_name = "N")]
    search: Option<usize>,
    /// The order in which the maze walk and the tours try their moves
    #[arg(long, default_value = "greedy", value_parser = ["plain", "greedy"])]
    order: String,
}

pub fn run(options: &Options) -> Result<bool> {
    let has_extension =
        |path: &Path, wanted| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    if let Some(path) = &options.output {
        ensure!(
            has_extension(path, "svg") || has_extension(path, "html"),
            "{} must end in .svg for a picture, or in .html for a page that plays the search",
            shown(path)
        );
    }
    let problem =
        Catalog::here()?.select(std::slice::from_ref(&options.problem), Judged::Solution)?.remove(0).1?;
    let input = options.input.clone().unwrap_or_else(|| problem.cases().join("sample.in"));
    let trace = tempfile::NamedTempFile::new()?;
    let complaint = record(&problem, &input, options, trace.path())?;
    let trace = fs::read_to_string(trace.path())?;
    let case = Case::read(&trace, options.case as usize);
    // What the program found wrong explains a missing search, but does not spoil the picture of one.
    if let Some(said) = complaint {
        let complaint = format!("on {}, {} said: {said}", shown(&input), problem.name);
        ensure!(case.as_ref().is_ok_and(Case::has_a_search), complaint);
        note(complaint);
    }
    let picture = case?.draw(Choices { search: options.search, is_plain_order: options.order == "plain" })?;
    match &options.output {
        Some(path) => {
            let title = format!("{}, case {}", problem.name, options.case);
            let text = if has_extension(path, "svg") { picture.svg() } else { picture.html(&title) };
            fs::write(path, text).with_context(|| format!("cannot write {}", shown(path)))?;
            aside(format_args!("wrote {}", shown(path)));
        }
        None => say(picture.for_a_terminal().trim_end_matches('\n')),
    }
    Ok(true)
}

/// Cargo, about to build or run the problem with that `feature` of its library. The build is optimised,
/// since a search may have a billion states. A folder of its own keeps the recording out of every other build.
fn cargo(workspace: &Workspace, problem: &Problem, command: &str, feature: &str) -> Result<Command> {
    let mut cargo = workspace::cargo_in(&workspace.root)?;
    cargo.args([command, "--quiet", "--release", "--package", &problem.name, "--features", feature]);
    cargo.arg("--target-dir").arg(workspace.target.join("show"));
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    Ok(cargo)
}

/// Builds the problem, with labels if its states can be printed. Returns the feature that it took.
fn build(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let library = workspace::package_of(problem, &workspace.packages)?
        .dependencies
        .iter()
        .find(|dependency| dependency.name == "search-core");
    let library = library
        .with_context(|| format!("there is nothing to draw: {} does not use `search-core`", problem.name))?;
    let [labels, trace] =
        ["labels", "trace"].map(|it| format!("{}/{it}", library.rename.as_ref().unwrap_or(&library.name)));
    if cargo(workspace, problem, "build", &labels)?.output()?.status.success() {
        return Ok(labels);
    }
    ensure!(
        cargo(workspace, problem, "build", &trace)?.status()?.success(),
        "{} does not compile",
        problem.name
    );
    note("the states have no labels. To get labels, write `#[derive(Debug)]` above the type of each state");
    Ok(trace)
}

/// Has the problem's program write the trace of one case. Returns any error or warning that it gave.
fn record(problem: &Problem, input: &Path, options: &Options, trace: &Path) -> Result<Option<String>> {
    let input = File::open(input).with_context(|| format!("cannot read {}", shown(input)))?;
    let workspace = &Workspace::of(problem)?;
    let mut run = cargo(workspace, problem, "run", &build(workspace, problem)?)?;
    // As JSON, the compiler's warnings go away with the program's output.
    run.arg("--message-format=json").stdin(input).stdout(Stdio::null()).env_remove("RUST_BACKTRACE");
    run.env("SEARCH_CORE_CASE", options.case.to_string()).env("SEARCH_CORE_ORDER", &options.order);
    let ended = run.env("SEARCH_CORE_TRACE", trace).output()?;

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
