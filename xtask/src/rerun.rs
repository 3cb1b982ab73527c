//! Runs a failed case once more with the compiler's checks on, to find the line at fault.
//!
//! A judge's build lets arithmetic wrap around, and C++ lets an index pass the end of its array.

mod reports;

use std::cell::{Cell, OnceCell};
use std::path::Path;
use std::time::Duration;

use runner::{Ending, Limits, Program, Runner};

use crate::contestant::Origin;
use crate::problem::Problem;
use crate::source::{Build, Built, Language, name_of_copy};
use crate::verdict::{Outcome, Verdict};
use crate::workspace::{self, Workspace};
use crate::{console, text_file};

/// A build with checks is slow, and someone is waiting. It also takes much more stack.
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(5), stack_kb: 512 << 10, output_bytes: 64 << 20, ..Limits::GENEROUS };

/// Once the runs have taken this long, further failures are not run again. The build does not count.
const TIME_FOR_ALL: Duration = Duration::from_secs(10);

const VARIABLES: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "1"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub struct Rerun<'a> {
    problem: &'a Problem,
    origin: &'a Origin,
    /// Built when it is first needed. If that fails, the verdict has to do without.
    program: OnceCell<Option<Built>>,
    time_spent: Cell<Duration>,
}

impl<'a> Rerun<'a> {
    pub fn new(problem: &'a Problem, origin: &'a Origin) -> Self {
        Rerun { problem, origin, program: OnceCell::new(), time_spent: Cell::default() }
    }

    /// Where and why the program stops on `input` with the checks on, if it does.
    pub fn explain(&self, input: &Path, outcome: &Outcome) -> Option<String> {
        if !matches!(outcome.verdict, Verdict::WA | Verdict::RE | Verdict::MLE)
            || self.time_spent.get() > TIME_FOR_ALL
        {
            return None;
        }
        let progress = console::progress(1).with_message("running it again with checks");
        progress.tick();
        let program = &self.program.get_or_init(|| self.build()).as_ref()?.program;
        let mut runner = Runner::new().ok()?;
        let input = text_file::plain(input, &runner, "plain-input").ok()?;
        let run = runner.run(program, Some(&input), None, LIMITS).ok()?;
        self.time_spent.set(self.time_spent.get() + run.wall);
        if run.ending == Ending::Exited(0) {
            return None;
        }
        let stderr = std::fs::read(runner.stderr()).ok()?;
        let stderr = String::from_utf8_lossy(&stderr);
        match self.origin {
            Origin::Source(source) if source.language != Language::Rust => {
                reports::of_a_sanitizer(&stderr, &name_of_copy(source), source.path.file_name()?.to_str()?)
            }
            _ => reports::of_a_panic(&stderr),
        }
    }

    fn build(&self) -> Option<Built> {
        let mut built = match self.origin {
            Origin::Solution => Built::new(debug_build(self.problem)?, ()),
            Origin::Source(source) if source.language != Language::Python => {
                source.build(self.problem, Build::WithChecks).ok()?
            }
            _ => return None,
        };
        built.program.variables = VARIABLES.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        Some(built)
    }
}

fn debug_build(problem: &Problem) -> Option<Program> {
    let Workspace { root, packages, .. } = Workspace::of(problem).ok()?;
    let mut cargo = workspace::cargo_in(&root).ok()?;
    cargo.args([
        "build",
        "--offline",
        "--config=profile.dev.overflow-checks=true",
        "--config=profile.dev.debug-assertions=true",
        "--package",
        &problem.name,
    ]);
    let messages = cargo.arg("--message-format=json").output().ok()?.stdout;
    let executable = workspace::executable_in(&messages, workspace::package_of(problem, &packages).ok()?)?;
    // A backtrace gives the files below the current folder as `./PATH`.
    Some(Program { folder: Some(root), ..Program::at(executable) })
}
