//! A checker in testlib's style: `CHECKER INPUT ACTUAL EXPECTED`, which rules by its exit code.

use std::fs;
use std::path::{self, Path};

use anyhow::{Result, ensure};
use runner::{Ending, Limits, Program, Runner};

use super::ending::helper_failure;
use crate::ruling::Ruling;
use crate::text::tail;
use crate::text_file;
use crate::workspace::Problem;

const ACCEPTED: i32 = 0;
const WRONG: i32 = 1;
const PRESENTATION: i32 = 2;
/// The output has something after the answer.
const DIRT: i32 = 4;
const POINTS: i32 = 7;
const OUTPUT_ENDS_EARLY: i32 = 8;

/// Some judges take points as a fraction, and others as a percentage.
const FULL_MARKS: [f64; 2] = [1.0, 100.0];

const SCRIPT_ENDINGS: [&str; 9] = ["py", "sh", "js", "rb", "pl", "lua", "ps1", "jar", "java"];

/// An interpreter also exits with 1 or 2 when its script is broken, and then it says one of these.
const BREAKDOWNS: [&str; 11] = [
    "Traceback (most recent call last)",
    "SyntaxError: ",
    "IndentationError: ",
    "TabError: ",
    "No module named",
    ": Syntax error",
    ": syntax error",
    "No such file",
    "Exception in thread",
    "Could not find or load main class",
    "node:internal",
];

pub struct TestlibChecker(Program);

impl TestlibChecker {
    pub fn new(problem: &Problem, command: &str) -> Result<TestlibChecker> {
        let program = problem.command("checker", command)?;
        if let Some(script) = program.arguments.first().map(Path::new) {
            let is_script = SCRIPT_ENDINGS.iter().any(|&ending| script.extension() == Some(ending.as_ref()));
            ensure!(
                !is_script || program.folder.join(script).exists(),
                "{}: `checker` needs mending: there is no {} in the problem's folder",
                problem.manifest(),
                script.display()
            );
        }
        Ok(TestlibChecker(program))
    }

    pub fn rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        expected: Option<&Path>,
    ) -> Result<Ruling> {
        let expected = match expected {
            Some(path) => text_file::plain(path, runner, "plain-expected")?,
            None => runner.file("nothing", b"")?,
        };
        let (mut program, stdout) = (self.0.clone(), runner.fresh("remarks"));
        for file in [input, output, &expected] {
            program.arguments.push(path::absolute(file)?.into());
        }
        let run = runner.run(&program, None, Some(&stdout), Limits::GENEROUS)?;
        let stderr = String::from_utf8_lossy(&fs::read(runner.stderr())?).into_owned();
        let remarks = [tail(&runner.stderr())?, tail(&stdout)?].join("\n").trim().to_owned();
        if let Ending::Exited(code) = run.ending
            && let Some(ruling) = ruling(code, &stderr, remarks)
        {
            return Ok(ruling);
        }
        Err(helper_failure(runner, &run, "the checker"))
    }
}

/// `None` if the checker itself has failed.
fn ruling(code: i32, stderr: &str, remarks: String) -> Option<Ruling> {
    // testlib's `_pc(n)` exits with n, which may be any of the other codes.
    if stderr.starts_with("partially correct") {
        return Some(Ruling::Wrong(remarks));
    }
    // testlib's own remarks start so, and may quote anything that the program printed.
    let has_ruled = stderr.starts_with("wrong ");
    let broke_down = !has_ruled && BREAKDOWNS.iter().any(|words| stderr.contains(words));
    match code {
        ACCEPTED => Some(Ruling::Accepted),
        _ if broke_down => None,
        WRONG => Some(Ruling::Wrong(remarks)),
        PRESENTATION => Some(Ruling::Presentation(remarks)),
        DIRT if has_ruled => Some(Ruling::Presentation(remarks)),
        OUTPUT_ENDS_EARLY if stderr.starts_with("unexpected eof") => Some(Ruling::Wrong(remarks)),
        POINTS if FULL_MARKS.contains(&points(stderr)?) => Some(Ruling::Accepted),
        POINTS => Some(Ruling::Wrong(remarks)),
        _ => None,
    }
}

/// testlib's `quitp` writes `points 0.5 and any remark`.
fn points(stderr: &str) -> Option<f64> {
    stderr.trim_start_matches("points").split_whitespace().next()?.parse().ok()
}
