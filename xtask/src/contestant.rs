//! Which program is judged: the file to submit, another form of it, a source file, or any command.

mod compile;
mod origin;

use std::any::Any;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use bundler::MissingTarget;
use itertools::Itertools;
use runner::Program;

use self::compile::CannotRun;
pub use self::origin::Origin;
use crate::console::note;
use crate::source::{Build, Language, Source};
use crate::submission::{self, Lang, Submission, Submissions};
use crate::verdict::Rules;
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Contestant {
    /// The form of the bundle to run [default: the one to submit]
    #[arg(long)]
    pub lang: Option<Lang>,
    /// Run the Rust form, compiled with this compiler
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Run this program, which you have compiled yourself
    #[arg(long, value_name = "CMD", conflicts_with_all = ["lang", "rustc"])]
    pub command: Option<String>,
    /// The time limit in milliseconds [default: what the judge gives the program's language]
    #[arg(long, value_name = "MS")]
    pub time_limit: Option<NonZeroU32>,
    #[arg(skip)]
    pub source: Option<Source>,
}

/// Builds the programs of one run of a command.
pub struct Builder<'a> {
    contestant: &'a Contestant,
    pub origin: Origin,
    /// For the problems' own solutions.
    submissions: Option<Submissions<'a>>,
    rustc: Option<PathBuf>,
}

/// A program that is ready to run.
pub struct Built {
    pub program: Program,
    pub origin: Origin,
    /// The file that it was compiled from, and what to do with that.
    pub advice: Option<String>,
    notes: Vec<String>,
    /// The file to submit, if another has to run in its place, and why.
    not_run: Option<(String, String)>,
    /// The program stays in its folder for as long as this is held.
    _folder: Box<dyn Any + Send + Sync>,
}

impl Contestant {
    /// If the last of a command's `names` is a source file and not a problem, that is what is judged.
    pub fn take_source(&mut self, names: &mut Vec<String>) -> Result<()> {
        let Some(path) = names.last().map(PathBuf::from) else { return Ok(()) };
        let Some(language) = Language::of(&path) else {
            let is_another_file = names.len() > 1 && path.is_file();
            ensure!(
                !is_another_file,
                "only .cpp, .c, .py and .rs files are compiled here. For any other program, use --command"
            );
            return Ok(());
        };
        ensure!(names.len() == 2, "name one problem first, and then your source file, as in `7221 mine.cpp`");
        let has_another = self.lang.is_some() || self.rustc.is_some() || self.command.is_some();
        ensure!(!has_another, "a source file does not go with --lang, --rustc or --command");
        self.source = Some(Source::new(path, language)?);
        names.pop();
        Ok(())
    }

    /// An incremental build is for a problem that is being worked on.
    pub fn builder<'a>(&'a self, workspace: &'a Workspace, is_incremental: bool) -> Result<Builder<'a>> {
        let origin = match (&self.source, &self.command) {
            (Some(source), _) => Origin::Source(source.clone()),
            (None, Some(command)) => Origin::of_command(command)?,
            (None, None) => Origin::Solution,
        };
        let submissions =
            origin.is_the_solution().then(|| Submissions::open(workspace, is_incremental)).transpose()?;
        let rustc = self.rustc.as_deref().map(compile::find).transpose()?;
        if self.lang.is_some_and(|lang| lang != Lang::Rust) {
            ensure!(rustc.is_none(), "--rustc compiles the Rust form, so it does not go with the C form");
            compile::c_compiler()?;
        }
        Ok(Builder { contestant: self, origin, submissions, rustc })
    }
}

impl Builder<'_> {
    pub fn build(&self, problem: &Problem) -> Result<Built> {
        let lang = self.contestant.lang.or(self.rustc.as_ref().map(|_| Lang::Rust));
        let built = match (&self.origin, &self.submissions, lang) {
            (Origin::Command(program), ..) => Built::new(program.clone(), ()),
            (Origin::Source(source), ..) => {
                let folder = tempfile::tempdir()?;
                Built::new(source.build(problem, Build::AsTheJudge, folder.path())?, folder)
            }
            (_, Some(submissions), None) => of_the_file_to_submit(submissions, problem)?,
            (_, Some(submissions), Some(lang)) => {
                of_file(submissions, problem, submissions.write(problem, lang)?, self.rustc.as_deref())?
            }
            (Origin::Solution, None, _) => unreachable!("a solution has its submissions"),
        };
        Ok(Built { origin: self.origin.clone(), ..built })
    }

    /// The problem's rules, with the time that this program gets.
    pub fn rules(&self, problem: &Problem) -> Result<Rules> {
        let rules = Rules::of(problem)?;
        Ok(match self.contestant.time_limit {
            Some(limit) => rules.with_time(|_| Duration::from_millis(limit.get().into())),
            None => rules.with_time(|limit| limit * self.origin.time_factor(problem)),
        })
    }
}

/// Whether an error of [`Builder::build`] is the program's fault.
pub fn is_compile_error(error: &anyhow::Error) -> bool {
    !submission::is_breakdown(error) && !error.is::<MissingTarget>() && !error.is::<CannotRun>()
}

fn of_file(
    submissions: &Submissions,
    problem: &Problem,
    file: Submission,
    rustc: Option<&Path>,
) -> Result<Built> {
    let advice = format!("{}: {}", Workspace::shown(&file.path), file.advice(problem, true));
    let notes = file.notes(problem);
    let (program, folder) = match (file.lang.architecture(), rustc) {
        (Some(machine), _) => compile::c(submissions, problem, &file, machine)?,
        (None, Some(rustc)) => compile::rust(submissions, problem, &file, rustc)?,
        (None, None) => (file.bundle.program(), file.bundle.folder),
    };
    let advice = Some(advice.trim_end_matches([':', ' ']).to_owned());
    Ok(Built { advice, notes, ..Built::new(Program::at(program), folder) })
}

/// The first form that the judge takes, as `bundle` advises. If it cannot run here, the next that can.
fn of_the_file_to_submit(submissions: &Submissions, problem: &Problem) -> Result<Built> {
    let (mut refusals, mut not_run) = (Vec::new(), None);
    for lang in Lang::taken(problem) {
        // The judge's Rust form may take other `cfg` branches than the C form that is submitted.
        if lang == Lang::Rust && not_run.is_some() {
            break;
        }
        let built = submissions.write(problem, lang).and_then(|file| {
            let path = Workspace::shown(&file.path);
            of_file(submissions, problem, file, None).inspect_err(|error| {
                if error.is::<CannotRun>() {
                    not_run.get_or_insert((path, error.to_string()));
                }
            })
        });
        match built {
            Ok(mut built) if not_run.is_none() => {
                built
                    .notes
                    .extend(refusals.iter().map(|(lang, error)| submission::left_out(problem, *lang, error)));
                return Ok(built);
            }
            Ok(built) => return Ok(Built { advice: None, not_run, ..built }),
            Err(error) if submission::is_breakdown(&error) => return Err(error),
            Err(error) => refusals.push((lang, error)),
        }
    }
    let unmade = refusals.iter().find(|(_, error)| error.is::<MissingTarget>());
    let not_run = not_run.or(unmade.map(|(lang, error)| (lang.file_name(problem.name), error.to_string())));
    if not_run.is_none() {
        bail!(submission::nothing_to_submit(problem, &refusals));
    }
    let bundle = submissions.stand_in_for_c(problem)?;
    Ok(Built { not_run, ..Built::new(Program::at(bundle.program()), bundle.folder) })
}

impl Built {
    fn new(program: Program, folder: impl Any + Send + Sync) -> Built {
        let origin = Origin::Solution;
        Built { program, origin, advice: None, notes: Vec::new(), not_run: None, _folder: Box::new(folder) }
    }
}

/// Prints what the user should know about these programs, each thing once.
pub fn print_notes<'a>(programs: impl Iterator<Item = &'a Built> + Clone) {
    programs.clone().flat_map(|built| &built.notes).unique().for_each(note);
    let not_run = programs.filter_map(|built| built.not_run.as_ref()).into_group_map_by(|(_, why)| why);
    for (why, files) in not_run.into_iter().sorted() {
        let more = if files.len() > 1 { format!(" and {} more", files.len() - 1) } else { String::new() };
        note(format_args!("ran the same program in another form, and not {}{more}: {why}", files[0].0));
    }
}
