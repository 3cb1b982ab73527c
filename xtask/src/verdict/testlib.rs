//! A checker in testlib's style: `CHECKER INPUT ACTUAL EXPECTED`, which rules by its exit code.

use std::fs;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use jury_protocol::Ruling;
use runner::{Ending, Limits, Run, Runner};

use super::ending::helper_failure;
use super::nonsense::NonsenseTest;
use crate::source::Built;
use crate::text::{shown, tail};
use crate::text_file;

const ACCEPTED: i32 = 0;
const WRONG: i32 = 1;
const PRESENTATION: i32 = 2;
/// The output has something after the answer.
const DIRT: i32 = 4;
const POINTS: i32 = 7;
const OUTPUT_ENDS_EARLY: i32 = 8;
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_WRONG: i32 = 43;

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

pub struct TestlibChecker {
    built: Built,
    nonsense: NonsenseTest,
}

impl TestlibChecker {
    pub fn new(built: Built) -> Result<TestlibChecker> {
        if let (Some(script), Some(folder)) =
            (built.program.arguments.first().map(Path::new), &built.program.folder)
        {
            let is_script = SCRIPT_ENDINGS.iter().any(|&ending| script.extension() == Some(ending.as_ref()));
            let script = folder.join(script);
            ensure!(
                !is_script || script.exists(),
                "the checker names {}, but there is no such file",
                shown(&script)
            );
        }
        Ok(TestlibChecker { built, nonsense: NonsenseTest::default() })
    }

    pub fn rule(
        &self,
        runner: &mut Runner,
        input: &Path,
        output: &Path,
        expected: Option<&Path>,
    ) -> Result<Ruling> {
        let plain_expected = match expected {
            Some(path) => text_file::plain(path, runner, "plain-expected")?,
            None => runner.file("nothing", b"")?,
        };
        let (run, ruling) = self.ask(runner, [input, output, &plain_expected], Limits::GENEROUS)?;
        let Some(ruling) = ruling else { return Err(failure(runner, &run)) };
        if let Ruling::Accepted = ruling {
            // Nonsense may send a checker round in circles.
            let limits = Limits { cpu: 2 * run.cpu + Duration::from_secs(1), ..Limits::GENEROUS };
            self.nonsense.require_rejected(output, expected, |nonsense| {
                let output = runner.file("nonsense", nonsense.as_bytes())?;
                Ok(self.ask(runner, [input, &output, &plain_expected], limits)?.1)
            })?;
        }
        Ok(ruling)
    }

    /// Its run, and its ruling unless it has failed.
    fn ask(&self, runner: &mut Runner, files: [&Path; 3], limits: Limits) -> Result<(Run, Option<Ruling>)> {
        let (mut program, stdout) = (self.built.program.clone(), runner.fresh("remarks"));
        for file in files {
            program.arguments.push(path::absolute(file)?.into());
        }
        let run = runner.run(&program, None, Some(&stdout), limits)?;
        let Ending::Exited(code) = run.ending else { return Ok((run, None)) };
        let stderr = String::from_utf8_lossy(&fs::read(runner.stderr())?).into_owned();
        let remarks = [tail(&runner.stderr())?, tail(&stdout)?].join("\n").trim().to_owned();
        Ok((run, ruling(code, &stderr, remarks)))
    }
}

fn failure(runner: &Runner, run: &Run) -> Error {
    let error = helper_failure(runner, run, "the checker");
    // A validator may not get as far as its exit code, since it is given no folder for this file.
    let is_for_kattis = matches!(run.ending, Ending::Exited(KATTIS_ACCEPTED | KATTIS_WRONG))
        || error.to_string().contains("judgemessage.txt");
    if !is_for_kattis {
        return error;
    }
    anyhow!(
        "{error}\nIt looks like a Kattis validator, which takes other arguments. Make `checker` a script that \
         gets INPUT ACTUAL EXPECTED,\nruns `VALIDATOR INPUT EXPECTED FOLDER < ACTUAL`, and exits with 0 for 42, \
         with 1 for 43, and otherwise with 3"
    )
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
