//! What `check`, `stress` and `bench` are asked to judge: which programs, on which problems, under which rules.

mod origin;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use bundler::MissingTarget;
use clap::ValueEnum;
use itertools::Itertools;

pub use self::origin::{Origin, is_python};
use crate::console::note;
use crate::helper::Role;
use crate::problem::{Catalog, Judged, Problem};
use crate::solution::{self, Remarks, Solutions};
use crate::source::{Build, Built, CannotRun, Source, is_breakdown};
use crate::submission::Lang;
use crate::verdict::{Outcome, Rules, Verdict};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The time limit in milliseconds [default: the problem's, or 1000]
    #[arg(long, value_name = "MS")]
    time_limit: Option<NonZeroU32>,
    /// The memory limit in megabytes [default: the problem's, or 256]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<NonZeroU32>,
    /// Rules on an output where several are right; called as PROGRAM INPUT ACTUAL EXPECTED
    #[arg(long, value_name = "PROGRAM")]
    pub checker: Option<String>,
    /// Compile your file as this judge does, such as luogu or openjudge
    #[arg(long, value_name = "SITE")]
    judge: Option<String>,
    /// Run this program, which you have compiled yourself
    #[arg(long, value_name = "CMD", conflicts_with_all = ["lang", "rustc"])]
    command: Option<String>,
    /// The form of the bundle to run [default: the one to submit]
    #[arg(long, help_heading = "For a solution in Rust")]
    lang: Option<Lang>,
    /// Run the Rust form, compiled with this compiler
    #[arg(long, value_name = "PATH", help_heading = "For a solution in Rust")]
    rustc: Option<PathBuf>,
}

/// Each of the programs is to run on each of the problems. There are never several of both.
pub struct Lineup<'a> {
    options: &'a Options,
    /// Each with its name, so that one whose manifest has a mistake can fail alone.
    pub problems: Vec<(String, Result<Problem>)>,
    pub origins: Vec<Origin>,
    solutions: Option<Solutions>,
}

/// A program that is ready to be judged.
pub struct Contestant {
    pub origin: Origin,
    pub built: Built,
    pub remarks: Remarks,
}

impl Options {
    /// `words` are the problems and the source files that the user has named.
    ///
    /// Where `*.cpp` has taken in one of the `helpers` too, that is left out.
    pub fn lineup(&self, words: &[String], helpers: &[&Option<String>]) -> Result<Lineup<'_>> {
        let (names, mut sources) = split(words)?;
        let helpers = helpers.iter().copied().chain([&self.checker]).flatten();
        let helpers = helpers.flat_map(|helper| Path::new(helper).canonicalize()).collect_vec();
        let is_a_helper = |source: &Source| source.path.canonicalize().is_ok_and(|it| helpers.contains(&it));
        ensure!(
            sources.is_empty() || !sources.iter().all(is_a_helper),
            "a file cannot be tested against itself"
        );
        sources.retain(|source| !is_a_helper(source));
        let origins = self.origins(sources)?;
        let is_the_solution = origins[0].is_the_solution();
        ensure!(
            !is_the_solution || self.judge.is_none(),
            "--judge is for a source file. For a solution in Rust, set `site` in its manifest"
        );

        let catalog = Catalog::here()?;
        let has_no_problem = origins[0].source().is_some() || !is_the_solution && catalog.root.is_none();
        let site = self.judge.as_deref();
        let judge = site.map(|key| catalog.judges.get(key, "--judge")).transpose()?;
        let mut problems = if names.is_empty() && has_no_problem {
            vec![(String::new(), Ok(Problem { judge: judge.cloned(), ..Problem::unnamed() }))]
        } else {
            catalog.select(
                &names,
                if is_the_solution { Judged::Solution } else { Judged::OtherProgram { site } },
            )?
        };
        ensure!(
            problems.len() == 1 || origins[0].source().is_none(),
            "source files are for one problem, so name one"
        );
        for problem in problems.iter_mut().flat_map(|(_, problem)| problem) {
            problem.memory_kb =
                self.memory_limit.map_or(problem.memory_kb, |it| it.get().saturating_mul(1024));
        }
        let sound = problems.iter().flat_map(|(_, problem)| problem).collect_vec();
        let solutions = is_the_solution.then(|| Solutions::open(&sound, self.lang, self.rustc.as_deref()));
        Ok(Lineup { options: self, origins, solutions: solutions.transpose()?, problems })
    }

    /// There is at least one.
    fn origins(&self, sources: Vec<Source>) -> Result<Vec<Origin>> {
        if sources.is_empty() {
            return Ok(vec![self.command.as_deref().map_or(Ok(Origin::Solution), Origin::of_command)?]);
        }
        let has_another = self.lang.is_some() || self.rustc.is_some() || self.command.is_some();
        ensure!(!has_another, "a source file does not go with --lang, --rustc or --command");
        Ok(sources
            .into_iter()
            .unique_by(|source| source.path.canonicalize().ok())
            .map(Origin::Source)
            .collect())
    }

    /// These options as the user gave them, for a command to repeat.
    pub fn given(&self) -> Vec<(&str, Option<String>)> {
        vec![
            ("--lang", self.lang.and_then(|lang| Some(lang.to_possible_value()?.get_name().to_owned()))),
            ("--rustc", self.rustc.as_ref().map(|path| path.display().to_string())),
            ("--command", self.command.clone()),
            ("--checker", self.checker.clone()),
            ("--judge", self.judge.clone()),
            ("--time-limit", self.time_limit.map(|limit| limit.to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ]
    }
}

/// The names of problems, and the source files.
fn split(words: &[String]) -> Result<(Vec<String>, Vec<Source>)> {
    let (mut names, mut sources) = (Vec::new(), Vec::new());
    for word in words {
        match Source::at(Path::new(word))? {
            Some(source) => sources.push(source),
            None => names.push(word.clone()),
        }
    }
    // A program called `1818` may well lie in the folder from which problem 1818 is named.
    let could_be_a_name = |word: &String| *word == words[0] && !word.contains('.');
    if let Some(file) = names.iter().find(|name| Path::new(name).is_file() && !could_be_a_name(name)) {
        bail!("{file} is no .cpp, .c, .py or .rs file. For any other program, use --command");
    }
    Ok((names, sources))
}

impl Lineup<'_> {
    /// For a command that takes one problem.
    pub fn only_problem(&self) -> Result<&Problem> {
        match &self.problems[..] {
            [(_, problem)] => problem.as_ref().map_err(|error| anyhow!("{error:#}")),
            _ => bail!("name your source file, as in `mine.cpp`, or one problem"),
        }
    }

    pub fn build(&self, problem: &Problem, origin: &Origin, build: Build) -> Result<Contestant> {
        let (built, remarks) = match origin {
            Origin::Command(program) => (Built::new(program.clone(), ()), Remarks::default()),
            Origin::Source(source) => (source.build(problem, build)?, Remarks::default()),
            Origin::Solution => self.solutions.as_ref().expect("they are opened for this").build(problem)?,
        };
        Ok(Contestant { origin: origin.clone(), built, remarks })
    }

    /// The problem's rules. This builds any checker.
    pub fn rules(&self, problem: &Problem) -> Result<Rules> {
        Rules::of(problem, Role::Checker.build(self.options.checker.as_deref(), problem)?)
    }

    /// Those rules, with the time that this program gets.
    pub fn rules_for(&self, contestant: &Contestant, problem: &Problem, rules: &Rules) -> Rules {
        match self.options.time_limit {
            Some(limit) => rules.with_time(|_| Duration::from_millis(limit.get().into())),
            None => rules.with_time(|limit| limit * origin::time_factor(&contestant.built.program, problem)),
        }
    }
}

/// The verdict for an error of [`Lineup::build`].
pub fn unbuilt(error: &anyhow::Error) -> Outcome {
    let is_the_machines = is_breakdown(error) || error.is::<MissingTarget>() || error.is::<CannotRun>();
    Outcome::without_run(if is_the_machines { Verdict::FAIL } else { Verdict::CE }, error)
}

/// Prints what the user should know about these programs, each thing once.
pub fn print_notes<'a>(contestants: impl Iterator<Item = &'a Contestant> + Clone) {
    contestants.clone().flat_map(|it| &it.built.notes).for_each(note);
    solution::note_files_not_run(contestants.map(|it| &it.remarks));
}
