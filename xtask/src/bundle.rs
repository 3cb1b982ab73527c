//! `cargo xtask bundle`: one file a problem, in each form that its judge may need.

mod report;

use anyhow::{Result, bail};
use bundler::MissingTarget;
use cargo_metadata::MetadataCommand;
use itertools::Itertools;
use rayon::prelude::*;

use self::report::{Outcome, Written};
use crate::console::{self, note};
use crate::problem::{Catalog, Judged, Problem};
use crate::source::is_breakdown;
use crate::submission::{self, Folder, Lang, Submissions};

#[derive(clap::Args)]
pub struct Options {
    /// The problems, or all if you name none
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Write only this form
    #[arg(long)]
    lang: Option<Lang>,
    /// Print one problem's file, and nothing else, in place of writing it
    #[arg(long)]
    stdout: bool,
}

/// For a run that ends because of a mistake in a manifest.
fn remove_stale_files() {
    if let Ok(metadata) = MetadataCommand::new().no_deps().exec() {
        let folder = Folder::of(metadata.workspace_root.as_ref(), metadata.target_directory.as_ref());
        folder.remove_stale(&metadata.packages).unwrap_or_else(|error| console::error(&error));
    }
}

pub fn run(options: &Options) -> Result<bool> {
    let selected = Catalog::here()
        .and_then(|it| it.select(&options.problems, Judged::Solution))
        .inspect_err(|_| remove_stale_files())?;
    if selected.iter().all(|(_, problem)| problem.is_err()) {
        remove_stale_files();
    }
    let submissions = Submissions::open(&selected.iter().flat_map(|(_, problem)| problem).collect_vec())?;
    if options.stdout {
        let Ok((_, problem)) = selected.into_iter().exactly_one() else {
            bail!("--stdout prints one file, so name one problem")
        };
        let problem = problem?;
        let draft = submissions.make(&problem, options.lang.unwrap_or(Lang::Rust))?.value;
        draft
            .notes
            .iter()
            .chain(&draft.doubt)
            .chain(problem.judge.iter().flat_map(|it| &it.rule))
            .for_each(note);
        console::write(draft.text.as_bytes());
        return Ok(true);
    }
    let progress = console::progress(selected.len()).with_message("bundling");
    let write = |(name, problem): (String, Result<Problem>)| {
        let outcome = problem.and_then(|problem| write_forms(&submissions, &problem, options));
        progress.inc(1);
        (name, outcome)
    };
    let outcomes: Vec<_> = selected.into_par_iter().with_max_len(1).map(write).collect();
    drop(progress);
    Ok(report::print(outcomes, !options.problems.is_empty()))
}

/// The forms to write, in the order in which to try them. `--lang c` means each that the judge may need.
fn forms(problem: &Problem, only: Option<Lang>) -> Vec<Lang> {
    let c_forms = Lang::taken(problem).into_iter().filter(|&lang| lang != Lang::Rust).collect_vec();
    match only {
        None if Lang::taken(problem).is_empty() => Vec::new(),
        None => [c_forms, vec![Lang::Rust]].concat(),
        Some(Lang::C) if !c_forms.is_empty() => c_forms,
        Some(lang) => vec![lang],
    }
}

fn write_forms(submissions: &Submissions, problem: &Problem, options: &Options) -> Result<Outcome> {
    let forms = forms(problem, options.lang);
    let is_spare = |lang| lang == Lang::Rust && forms.len() > 1;
    let write = |lang| {
        if is_spare(lang) { submissions.write_spare(problem) } else { submissions.write(problem, lang) }
    };
    let mut results: Vec<_> = forms.par_iter().map(|&lang| (lang, write(lang))).collect();
    // With no C form, the Rust form is the one to submit.
    if let [c_forms @ .., (lang, rust)] = &mut results[..]
        && is_spare(*lang)
        && c_forms.iter().all(|(_, result)| result.is_err())
    {
        *rust = submissions.write(problem, Lang::Rust);
    }
    let (mut outcome, mut refusals, mut can_submit) = (Outcome::default(), Vec::new(), false);
    for (lang, result) in results {
        match result {
            Ok(file) => {
                let (size, advice) = (file.bundle.value.text.len(), file.advice(problem, !can_submit));
                outcome.notes.extend(file.notes(problem));
                outcome.files.push(Written { path: file.path, size, advice });
                can_submit |= lang.is_taken(problem) || options.lang.is_some();
            }
            Err(error) if is_breakdown(&error) => return Err(error),
            Err(error) => refusals.push((lang, error)),
        }
    }
    // A target that this machine lacks is no fault of a problem that nobody asked for.
    let is_excused = options.problems.is_empty()
        && !outcome.files.is_empty()
        && refusals.iter().all(|(_, error)| error.is::<MissingTarget>());
    if !can_submit && !is_excused {
        return Err(submission::nothing_to_submit(problem, &refusals));
    }
    outcome.notes.extend(problem.judge.iter().flat_map(|judge| judge.rule.clone()));
    outcome.notes.extend(refusals.iter().map(|(lang, error)| submission::left_out(problem, *lang, error)));
    Ok(outcome)
}
