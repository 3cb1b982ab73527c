//! Where a program comes from, and what follows from that.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::Result;
use runner::Program;

use crate::source::{Language, Source};
use crate::workspace::Problem;

/// How the compiled programs of Linux, Windows and macOS start.
const MACHINE_CODE: [&[u8]; 3] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe"];

#[derive(Clone)]
pub enum Origin {
    /// The problem's own crate.
    Solution,
    Source(Source),
    Command(Program),
}

impl Origin {
    /// A compiled program runs in an empty folder, as on a judge. A script or an argument may name
    /// files, so such a command runs in the current one.
    pub fn of_command(command: &str) -> Result<Origin> {
        let mut program = Program::parse(command, Path::new("."))?;
        let mut start = [0; 4];
        let is_read = File::open(&program.path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        if is_read && program.arguments.is_empty() && MACHINE_CODE.iter().any(|mark| start.starts_with(mark))
        {
            program.folder = None;
        }
        Ok(Origin::Command(program))
    }

    pub fn is_the_solution(&self) -> bool {
        matches!(self, Origin::Solution)
    }

    /// The name of the program that runs it, such as `python3`.
    fn interpreter(&self) -> String {
        match self {
            Origin::Source(source) if source.language == Language::Python => "python".to_owned(),
            Origin::Command(program) if Language::of(&program.path) == Some(Language::Python) => {
                "python".to_owned()
            }
            Origin::Command(program) => {
                program.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
            }
            _ => String::new(),
        }
    }

    pub fn is_python(&self) -> bool {
        let name = self.interpreter();
        name == "py" || name.starts_with("python") || name.starts_with("pypy")
    }

    /// How many times the time limit the problem's judge gives it.
    pub fn time_factor(&self, problem: &Problem) -> u32 {
        let factor = match problem.judge {
            Some(judge) if self.interpreter().starts_with("pypy") => judge.pypy_time_factor,
            Some(judge) if self.is_python() => judge.python_time_factor,
            _ => None,
        };
        factor.map_or(1, NonZeroU32::get)
    }

    /// Beside a source file, and otherwise among the problem's cases, if those are the user's.
    pub fn folder_for_findings(&self, problem: &Problem) -> PathBuf {
        match self {
            Origin::Source(source) => source.path.with_file_name(""),
            _ if problem.workspace.is_built_in => PathBuf::new(),
            _ => problem.cases(),
        }
    }
}
