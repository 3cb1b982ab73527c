//! Where a program comes from, and what follows from that.

use std::num::NonZeroU32;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use runner::Program;

use crate::cases::{self, Case};
use crate::problem::{Home, Problem};
use crate::source::{Language, Source};
use crate::text::shown;
use crate::text_file;
use crate::verdict::Rules;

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
        if program.arguments.is_empty() && text_file::is_machine_code(&program.path) {
            program.folder = None;
        }
        Ok(Origin::Command(program))
    }

    pub fn is_the_solution(&self) -> bool {
        matches!(self, Origin::Solution)
    }

    pub fn source(&self) -> Option<&Source> {
        if let Origin::Source(source) = self { Some(source) } else { None }
    }

    /// Its source file, as the user knows that.
    pub fn file(&self) -> Option<String> {
        self.source().map(|source| shown(&source.path))
    }

    /// That of its source file, or else the current one.
    fn folder(&self) -> PathBuf {
        let parts =
            self.source().into_iter().flat_map(|source| source.path.parent()).flat_map(Path::components);
        parts.filter(|&part| part != Component::CurDir).collect()
    }

    /// The innermost folder that holds all of these.
    pub fn shared_folder(class: &[Origin]) -> PathBuf {
        let first = class[0].folder();
        let holds_all = |folder: &&Path| class.iter().all(|origin| origin.folder().starts_with(folder));
        first.ancestors().find(holds_all).map(Path::to_owned).unwrap_or_default()
    }

    /// Where its cases are if no problem is named: beside it, and in the folder that its class shares.
    pub fn folders_of_cases(&self, class: &[Origin]) -> Vec<PathBuf> {
        [Origin::shared_folder(class), self.folder()].into_iter().dedup().collect()
    }

    /// The cases of those folders. There is at least one.
    pub fn cases_beside(&self, class: &[Origin], rules: &Rules) -> Result<Vec<Case>> {
        let cases = cases::among_other_files(&self.folders_of_cases(class), rules.has_checker()?)?;
        let place = self.file().map_or("in this folder".to_owned(), |file| format!("beside {file}"));
        ensure!(
            !cases.is_empty(),
            "there are no cases {place}. Put NAME.in and NAME.out there, or name a problem"
        );
        Ok(cases)
    }

    /// Beside a source file, and otherwise among the problem's cases, if those are the user's.
    pub fn folder_for_findings(&self, problem: &Problem) -> PathBuf {
        match (self.source(), &problem.home) {
            (None, Home::Workspace(_)) => problem.cases(),
            _ => self.folder(),
        }
    }
}

/// The name of the program that runs it, such as `python3`.
fn interpreter(program: &Program) -> String {
    if Language::of(&program.path) == Some(Language::Python) {
        return "python".to_owned();
    }
    program.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_python(program: &Program) -> bool {
    let name = interpreter(program);
    name == "py" || name.starts_with("python") || name.starts_with("pypy")
}

/// How many times the time limit the problem's judge gives it.
pub fn time_factor(program: &Program, problem: &Problem) -> u32 {
    let factor = match &problem.judge {
        Some(judge) if interpreter(program).starts_with("pypy") => judge.pypy_time_factor,
        Some(judge) if is_python(program) => judge.python_time_factor,
        _ => None,
    };
    factor.map_or(1, NonZeroU32::get)
}
