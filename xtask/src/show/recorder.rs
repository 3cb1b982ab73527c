//! Builds a problem with its library recording, and runs it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::problem::Problem;
use crate::text::{clipped, printable, shown};
use crate::workspace::{self, Workspace};

/// Enough for the message of a panic.
const LAST_LINES: usize = 3;

pub struct Recorder<'a> {
    problem: &'a Problem,
    input: &'a Path,
    order: &'a str,
    program: PathBuf,
    root: PathBuf,
    /// Whether its states are `Debug`.
    pub has_labels: bool,
}

/// One run on the whole input.
pub struct Recorded {
    pub case: usize,
    pub trace: String,
    pub printed: String,
    /// Any error or warning that the program gave.
    pub complaint: Option<String>,
}

impl<'a> Recorder<'a> {
    pub fn new(problem: &'a Problem, input: &'a Path, order: &'a str) -> Result<Self> {
        File::open(input).with_context(|| format!("cannot read {}", shown(input)))?;
        let workspace = Workspace::of(problem)?;
        let mut built = build(&workspace, problem, "labels")?.output()?;
        let has_labels = built.status.success();
        if !has_labels {
            built = build(&workspace, problem, "trace")?.stderr(Stdio::inherit()).output()?;
        }
        ensure!(built.status.success(), "{} does not compile", problem.name);
        let package = workspace::package_of(problem, &workspace.packages)?;
        let programs = Message::parse_stream(&built.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(it)) => it.executable.zip(Some(it.target.name)),
            _ => None,
        });
        let (program, _) = programs
            .filter(|(_, name)| package.default_run.as_ref().is_none_or(|wanted| wanted == name))
            .exactly_one()
            .ok()
            .with_context(|| {
                format!("{} must have one binary, or name one as its `default-run`", problem.name)
            })?;
        Ok(Recorder {
            problem,
            input,
            order,
            program: program.into(),
            root: workspace.root.clone(),
            has_labels,
        })
    }

    /// The `hints` are from an earlier picture of that case.
    pub fn record(&self, case: usize, hints: &str) -> Result<Recorded> {
        let (trace, file_of_hints) = (NamedTempFile::new()?, NamedTempFile::new()?);
        fs::write(&file_of_hints, hints)?;
        let mut run = Command::new(&self.program);
        run.current_dir(&self.root).stdin(File::open(self.input)?).env_remove("RUST_BACKTRACE");
        run.env("SEARCH_CORE_CASE", case.to_string()).env("SEARCH_CORE_ORDER", self.order);
        let ended = run
            .env("SEARCH_CORE_TRACE", trace.path())
            .env("SEARCH_CORE_HINTS", file_of_hints.path())
            .output()?;
        let complaint = |said| format!("on {}, {} said: {said}", shown(self.input), self.problem.name);
        Ok(Recorded {
            case,
            trace: fs::read_to_string(trace.path())?,
            printed: String::from_utf8_lossy(&ended.stdout).into_owned(),
            complaint: last_words(&ended).map(complaint),
        })
    }
}

/// Cargo, about to build the problem with that `feature` of its library. The build is optimised,
/// since a search may have a billion states. A folder of its own keeps the recording out of every other build.
fn build(workspace: &Workspace, problem: &Problem, feature: &str) -> Result<Command> {
    let library = workspace::package_of(problem, &workspace.packages)?
        .dependencies
        .iter()
        .find(|dependency| dependency.name == "search-core")
        .with_context(|| format!("there is nothing to draw: {} does not use `search-core`", problem.name))?;
    let feature = format!("{}/{feature}", library.rename.as_ref().unwrap_or(&library.name));
    let mut cargo = workspace::cargo_in(&workspace.root)?;
    cargo.args(["build", "--quiet", "--release", "--package", &problem.name, "--features", &feature]);
    cargo
        .arg("--message-format=json-render-diagnostics")
        .arg("--target-dir")
        .arg(workspace.target.join("show"));
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    Ok(cargo)
}

fn last_words(ended: &Output) -> Option<String> {
    let said = String::from_utf8_lossy(&ended.stderr);
    if ended.status.success() {
        return said.lines().rfind(|line| line.starts_with("warning: line ")).map(printable);
    }
    let last_words = said.trim().lines().tail(LAST_LINES).map(clipped).join("\n");
    Some(if last_words.is_empty() { format!("nothing, and ended with {}", ended.status) } else { last_words })
}
