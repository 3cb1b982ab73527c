//! Which program is judged: the file to submit, another form of it, or any command.

mod compile;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use bundler::{Folder, MissingTarget};
use itertools::Itertools;
use runner::Program;

use self::compile::CannotRun;
use crate::console::note;
use crate::submission::{self, Lang, Submission, Submissions};
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Contestant {
    /// The form of the bundle to run [default: the one to submit]
    #[arg(long)]
    pub lang: Option<Lang>,
    /// Run the Rust form, compiled with this compiler
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Run this in place of the bundle
    #[arg(long, value_name = "CMD", conflicts_with_all = ["lang", "rustc"])]
    pub command: Option<String>,
}

/// Builds the programs of one run of a command.
pub enum Builder<'a> {
    Command(Program),
    Bundles { submissions: Submissions<'a>, lang: Option<Lang>, rustc: Option<PathBuf> },
}

/// A program that is ready to run.
pub struct Built {
    pub program: Program,
    /// The file that it was compiled from, and what to do with that.
    pub advice: Option<String>,
    notes: Vec<String>,
    /// The file to submit, if another has to run in its place, and why.
    not_run: Option<(String, String)>,
    /// While this is held, no other run replaces the program.
    _folder: Option<Folder>,
}

impl Contestant {
    /// An incremental build is for a problem that is being worked on.
    pub fn builder<'a>(&self, workspace: &'a Workspace, is_incremental: bool) -> Result<Builder<'a>> {
        if let Some(command) = &self.command {
            return Ok(Builder::Command(Program::parse(command, Path::new("."))?));
        }
        let submissions = Submissions::open(workspace, is_incremental)?;
        let rustc = self.rustc.as_deref().map(compile::find).transpose()?;
        let lang = self.lang.or(rustc.as_ref().map(|_| Lang::Rust));
        if lang.is_some_and(|lang| lang != Lang::Rust) {
            ensure!(rustc.is_none(), "--rustc compiles the Rust form, so it does not go with the C form");
            compile::c_compiler()?;
        }
        Ok(Builder::Bundles { submissions, lang, rustc })
    }
}

impl Builder<'_> {
    pub fn build(&self, problem: &Problem) -> Result<Built> {
        match self {
            Builder::Command(program) => Ok(Built::new(program.clone(), None)),
            Builder::Bundles { submissions, lang: None, .. } => of_the_file_to_submit(submissions, problem),
            Builder::Bundles { submissions, lang: Some(lang), rustc } => {
                of_file(submissions, problem, submissions.write(problem, *lang)?, rustc.as_deref())
            }
        }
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
    Ok(Built { advice, notes, ..Built::new(Program::at(program), Some(folder)) })
}

/// The first form that the judge takes, as `bundle` advises. If it cannot run here, the next that can.
fn of_the_file_to_submit(submissions: &Submissions, problem: &Problem) -> Result<Built> {
    let (mut refusals, mut not_run) = (Vec::new(), None);
    for lang in Lang::taken(problem) {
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
    Ok(Built { not_run, ..Built::new(Program::at(bundle.program()), Some(bundle.folder)) })
}

impl Built {
    fn new(program: Program, folder: Option<Folder>) -> Built {
        Built { program, advice: None, notes: Vec::new(), not_run: None, _folder: folder }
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
