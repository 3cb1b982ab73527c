//! A problem's own Rust solution as a program: the file to submit, or another form of it.

mod compile;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use bundler::MissingTarget;
use itertools::Itertools;
use runner::Program;

use crate::console::note;
use crate::problem::Problem;
use crate::source::{Built, CannotRun, is_breakdown};
use crate::submission::{self, Lang, Submission, Submissions};
use crate::text::shown;

/// Builds the solutions of one run of a command.
pub struct Solutions {
    submissions: Submissions,
    lang: Option<Lang>,
    rustc: Option<PathBuf>,
}

/// What became of the file to submit.
#[derive(Default)]
pub struct Remarks {
    /// The file that the program was compiled from, and what to do with that.
    pub advice: Option<String>,
    /// The file to submit, if another has to run in its place, and why.
    not_run: Option<(String, String)>,
}

impl Solutions {
    pub fn open(problems: &[&Problem], lang: Option<Lang>, rustc: Option<&Path>) -> Result<Solutions> {
        let (submissions, rustc) = (Submissions::open(problems)?, rustc.map(compile::find).transpose()?);
        if lang.is_some_and(|lang| lang != Lang::Rust) {
            ensure!(rustc.is_none(), "--rustc compiles the Rust form, so it does not go with the C form");
            compile::c_compiler()?;
        }
        Ok(Solutions { submissions, lang: lang.or(rustc.as_ref().map(|_| Lang::Rust)), rustc })
    }

    pub fn build(&self, problem: &Problem) -> Result<(Built, Remarks)> {
        let Solutions { submissions, lang, rustc } = self;
        match *lang {
            None => of_the_file_to_submit(submissions, problem),
            Some(lang) => of_file(submissions, problem, submissions.write(problem, lang)?, rustc.as_deref()),
        }
    }
}

fn of_file(
    submissions: &Submissions,
    problem: &Problem,
    file: Submission,
    rustc: Option<&Path>,
) -> Result<(Built, Remarks)> {
    let advice = format!("{}: {}", shown(&file.path), file.advice(problem, true));
    let notes = file.notes(problem);
    let (program, folder) = match (file.lang.architecture(), rustc) {
        (Some(machine), _) => compile::c(submissions, problem, &file, machine)?,
        (None, Some(rustc)) => compile::rust(submissions, problem, &file, rustc)?,
        (None, None) => (file.bundle.program(), file.bundle.folder),
    };
    let advice = Some(advice.trim_end_matches([':', ' ']).to_owned());
    let mut built = Built::new(Program::at(program), folder);
    built.notes = notes;
    Ok((built, Remarks { advice, not_run: None }))
}

/// The first form that the judge takes, as `bundle` advises. If it cannot run here, the next that can.
fn of_the_file_to_submit(submissions: &Submissions, problem: &Problem) -> Result<(Built, Remarks)> {
    let (mut refusals, mut not_run) = (Vec::new(), None);
    for lang in Lang::taken(problem) {
        // The judge's Rust form may take other `cfg` branches than the C form that is submitted.
        if lang == Lang::Rust && not_run.is_some() {
            break;
        }
        let built = submissions.write(problem, lang).and_then(|file| {
            let path = shown(&file.path);
            of_file(submissions, problem, file, None).inspect_err(|error| {
                if error.is::<CannotRun>() {
                    not_run.get_or_insert((path, error.to_string()));
                }
            })
        });
        match built {
            Ok((mut built, remarks)) if not_run.is_none() => {
                built
                    .notes
                    .extend(refusals.iter().map(|(lang, error)| submission::left_out(problem, *lang, error)));
                return Ok((built, remarks));
            }
            Ok((built, _)) => return Ok((built, Remarks { advice: None, not_run })),
            Err(error) if is_breakdown(&error) => return Err(error),
            Err(error) => refusals.push((lang, error)),
        }
    }
    let unmade = refusals.iter().find(|(_, error)| error.is::<MissingTarget>());
    let not_run = not_run.or(unmade.map(|(lang, error)| (lang.file_name(&problem.name), error.to_string())));
    if not_run.is_none() {
        bail!(submission::nothing_to_submit(problem, &refusals));
    }
    let bundle = submissions.stand_in_for_c(problem)?;
    Ok((Built::new(Program::at(bundle.program()), bundle.folder), Remarks { advice: None, not_run }))
}

/// Says which files to submit could not run here, with each reason once.
pub fn note_files_not_run<'a>(remarks: impl Iterator<Item = &'a Remarks>) {
    let not_run = remarks.filter_map(|it| it.not_run.as_ref()).into_group_map_by(|(_, why)| why);
    for (why, files) in not_run.into_iter().sorted() {
        let more = if files.len() > 1 { format!(" and {} more", files.len() - 1) } else { String::new() };
        note(format_args!("ran the same program in another form, and not {}{more}: {why}", files[0].0));
    }
}
