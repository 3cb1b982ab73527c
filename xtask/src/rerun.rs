//! Runs a failed case once more with overflow checks, to find the line at fault.
//!
//! A judge's build lets arithmetic wrap around, and its panics name lines of the bundle. Cargo's
//! debug build of the problem does neither.

use std::cell::OnceCell;
use std::path::Path;
use std::time::Duration;

use cargo_metadata::Message;
use itertools::Itertools;
use runner::{Ending, Limits, Program, Runner};

use crate::text::{clipped, indented};
use crate::verdict::{Outcome, Verdict};
use crate::workspace::Problem;
use crate::{console, text_file};

/// A debug build is slow, and someone is waiting.
const LIMITS: Limits = Limits { cpu: Duration::from_secs(5), output_bytes: 64 << 20, ..Limits::GENEROUS };
const PANICKED: i32 = 101;
const MESSAGE_LINES: usize = 4;

pub struct Rerun<'a> {
    problem: &'a Problem<'a>,
    /// Built when it is first needed. If that fails, the verdict has to do without.
    program: OnceCell<Option<Program>>,
}

impl<'a> Rerun<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Rerun { problem, program: OnceCell::new() }
    }

    pub fn may_explain(verdict: Verdict) -> bool {
        matches!(verdict, Verdict::WA | Verdict::RE)
    }

    /// Adds what [`Rerun::panic`] finds to the outcome's detail.
    pub fn explain(&self, runner: &mut Runner, input: &Path, outcome: &mut Outcome) {
        if Rerun::may_explain(outcome.verdict)
            && let Some(panic) = self.panic(runner, input)
        {
            outcome.add(&panic);
        }
    }

    /// Where and why the debug build panics on `input`, if it does.
    pub fn panic(&self, runner: &mut Runner, input: &Path) -> Option<String> {
        let progress = console::progress(1).with_message("running it again with overflow checks");
        progress.tick();
        let program = self.program.get_or_init(|| debug_build(self.problem)).as_ref()?;
        let input = text_file::plain(input, runner, "plain-input").ok()?;
        if runner.run(program, Some(&input), None, LIMITS).ok()?.ending != Ending::Exited(PANICKED) {
            return None;
        }
        let stderr = std::fs::read(runner.stderr()).ok()?;
        describe_panic(&String::from_utf8_lossy(&stderr))
    }
}

fn debug_build(problem: &Problem) -> Option<Program> {
    let mut cargo = problem.workspace.cargo();
    cargo.args(["build", "--offline", "--message-format=json", "--config=profile.dev.overflow-checks=true"]);
    let built = cargo.args(["--package", problem.name]).output().ok()?;
    let default = problem.package.default_run.as_ref();
    let executable = Message::parse_stream(&built.stdout[..]).find_map(|message| match message.ok()? {
        Message::CompilerArtifact(it) if default.is_none_or(|name| *name == it.target.name) => it.executable,
        _ => None,
    })?;
    // A backtrace gives the files below the current folder as `./PATH`.
    let variables = vec![("RUST_BACKTRACE".to_owned(), "1".to_owned())];
    Some(Program { variables, folder: problem.workspace.root.clone(), ..Program::at(executable.into()) })
}

/// Shortens Rust's report of a panic, which has this form:
///
/// ```text
/// thread 'main' panicked at /rustc/library/core/src/num/mod.rs:475:5:
/// attempt to multiply with overflow
/// stack backtrace:
///    4: sum::solve
///              at ./problems/sum/src/main.rs:9:17
/// ```
fn describe_panic(stderr: &str) -> Option<String> {
    // A panic in a thread is followed by another where it is joined, so the first is the cause.
    let (_, report) = stderr.split_once(" panicked at ")?;
    let (place, report) = report.split_once(":\n")?;
    let (message, backtrace) = report.split_once("stack backtrace:")?;
    let frames = backtrace.lines().filter_map(|line| line.trim().strip_prefix("at .")?.get(1..));
    let own_frames = frames.map(|frame| frame.replace('\\', "/")).collect_vec();

    // The place of a panic in `std` is of no use, but that of the call is.
    let place = match own_frames.first() {
        Some(frame) if Path::new(place).has_root() => frame.clone(),
        _ => place.replace('\\', "/"),
    };
    let in_solution = |place: &String| place.starts_with("problems/");
    let mut lines = vec![format!("with overflow checks, it panics at {place}")];
    lines.extend(message.lines().take(MESSAGE_LINES).map(|line| indented(&clipped(line), 4)));
    if let Some(caller) = own_frames.into_iter().find(in_solution).filter(|_| !in_solution(&place)) {
        lines.push(format!("    called from {caller}"));
    }
    Some(lines.join("\n"))
}
