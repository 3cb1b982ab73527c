//! `cargo xtask bundle`: one file a problem, in each form that its judge may need.

mod folder;
mod forms;

use std::path::PathBuf;

use anyhow::{Result, bail};
use bundler::{Bundle, MissingTarget, Project};
use cargo_metadata::MetadataCommand;
use itertools::Itertools;
use rayon::prelude::*;

use self::folder::Folder;
pub use self::forms::{Lang, bundle_of, project_of, rules_of};
use crate::console::{self, note, say};
use crate::workspace::{Problem, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Crate names or numbers; none means all
    problems: Vec<String>,
    /// Write only this form
    #[arg(long)]
    lang: Option<Lang>,
    /// Print one problem's file, and nothing else, in place of writing it
    #[arg(long)]
    stdout: bool,
}

/// What came of one problem.
#[derive(Default)]
struct Outcome {
    /// The form to try first comes first.
    files: Vec<Written>,
    notes: Vec<String>,
}

struct Written {
    path: PathBuf,
    size: usize,
    advice: String,
}

/// For a run that ends because the workspace's manifest needs mending.
pub fn remove_stale_files() {
    if let Ok(metadata) = MetadataCommand::new().no_deps().exec() {
        let names = metadata.packages.iter().map(|package| package.name.to_string());
        Folder::below(metadata.target_directory.as_std_path())
            .remove_stale(names)
            .unwrap_or_else(|error| console::error(&error));
    }
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let folder = Folder::below(&workspace.target);
    folder.remove_stale(workspace.packages.iter().map(|package| package.name.to_string()))?;
    let selected = workspace.select(&options.problems)?;
    if options.stdout {
        let Ok((_, problem)) = selected.into_iter().exactly_one() else {
            bail!("--stdout prints one file, so name one problem")
        };
        let (project, problem, lang) =
            (project_of(workspace, true)?, problem?, options.lang.unwrap_or(Lang::Rust));
        let bundle = bundle_of(&project, &problem, |guess| drop(lang.source(guess, &problem)))?;
        bundle.notes().iter().for_each(note);
        console::write(lang.source(&bundle, &problem)?.as_bytes());
        return Ok(true);
    }
    selected.iter().try_for_each(|(name, _)| folder.remove(name))?;
    let project = project_of(workspace, selected.len() == 1)?;
    let progress = console::progress(selected.len()).with_message("bundling");
    let is_named = !options.problems.is_empty();
    let write = |(name, problem): (&str, Result<Problem>)| {
        let outcome =
            problem.and_then(|problem| write_forms(&project, &problem, options.lang, is_named, &folder));
        progress.inc(1);
        (name.to_owned(), outcome)
    };
    let outcomes: Vec<_> = selected.into_par_iter().map(write).collect();
    drop(progress);
    Ok(report(outcomes, is_named))
}

fn write_forms(
    project: &Project,
    problem: &Problem,
    only: Option<Lang>,
    is_named: bool,
    folder: &Folder,
) -> Result<Outcome> {
    let bundle = bundle_of(project, problem, |guess| drop(sources(guess, problem, only, is_named)))?;
    let mut outcome = Outcome {
        notes: bundle.notes().iter().map(|it| format!("{}: {it}", problem.name)).collect(),
        ..Outcome::default()
    };
    let mut failures = Vec::new();
    let mut is_first = true;
    for (lang, source) in sources(&bundle, problem, only, is_named) {
        match source {
            Ok(source) => {
                let path = folder.write(problem.name, lang, &source, bundle.sources())?;
                outcome.files.push(Written {
                    path,
                    size: source.len(),
                    advice: lang.advice(problem, is_first),
                });
                if lang == Lang::Rust {
                    outcome.notes.extend(bundle.notes_on_rust(rules_of(problem)));
                }
                is_first &= !lang.is_taken(problem);
            }
            Err(error) => failures.push((lang, error)),
        }
    }
    let can_submit = !is_first || only.is_some() && !outcome.files.is_empty();
    // A target that this machine lacks is no fault of a problem that nobody asked for.
    let is_excused =
        !is_named && only.is_none() && failures.iter().all(|(_, error)| error.is::<MissingTarget>());
    if !can_submit && !is_excused {
        let all = failures.iter().map(|(lang, error)| format!("no {lang} form: {error:#}"));
        bail!("{}", all.format("\n"));
    }
    for (lang, error) in failures {
        let is_general = error.is::<MissingTarget>();
        outcome.notes.push(if is_general {
            error.to_string()
        } else {
            format!("left out the {lang} form of {}: {error:#}", problem.name)
        });
    }
    Ok(outcome)
}

/// A named problem's forms are made side by side. Otherwise other problems keep the cores busy, and the
/// Rust form needs less checking once a C form is there.
fn sources(
    bundle: &Bundle,
    problem: &Problem,
    only: Option<Lang>,
    is_named: bool,
) -> Vec<(Lang, Result<String>)> {
    let (langs, make) = (Lang::for_problem(problem, only), |lang: Lang| (lang, lang.source(bundle, problem)));
    if !is_named {
        return langs.into_iter().map(make).collect();
    }
    std::thread::scope(|scope| {
        let started = langs.into_iter().map(|lang| scope.spawn(move || make(lang))).collect_vec();
        started.into_iter().map(|thread| thread.join().expect("bundling does not panic")).collect()
    })
}

/// Prints a line for each file of a named problem, and else one for each problem. Returns whether all went well.
fn report(outcomes: Vec<(String, Result<Outcome>)>, is_named: bool) -> bool {
    let (mut all_written, mut notes) = (true, Vec::new());
    for (name, outcome) in outcomes {
        match outcome {
            Ok(outcome) => {
                let shown = if is_named { outcome.files.len() } else { 1 };
                let others = outcome
                    .files
                    .iter()
                    .skip(shown)
                    .filter_map(|file| file.path.file_name()?.to_str())
                    .join(", ");
                let also = if others.is_empty() { others } else { format!("; also wrote {others}") };
                for Written { path, size, advice } in outcome.files.iter().take(shown) {
                    say(format!("{:33} {size:>6} bytes  {advice}{also}", Workspace::shown(path)).trim_end());
                }
                notes.extend(outcome.notes);
            }
            Err(error) => {
                console::error(&error.context(format!("cannot bundle {name}")));
                all_written = false;
            }
        }
    }
    notes.iter().unique().for_each(note);
    all_written
}
