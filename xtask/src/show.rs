//! `cargo xtask show`: runs a problem with its library recording, and has `search-viz` draw that.

mod recorder;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use search_viz::{Case, Choices, Picture};

use self::recorder::{Recorded, Recorder};
use crate::cases;
use crate::console::{aside, note, say};
use crate::problem::{Catalog, Judged, Problem};
use crate::text::shown;

/// So many of the first cases are tried, to find one whose search makes a move.
const MOST_TRIED: usize = 5;
/// A page has no more of what the program printed.
const MOST_PRINTED: usize = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// The problem
    problem: String,
    /// The input to draw [default: the problem's sample, or else its first case]
    input: Option<PathBuf>,
    /// Write a picture (FILE.svg) or a page that plays the search (FILE.html), and do not draw in the terminal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Which case of the input to draw, counted from 1 [default: the first in which a search makes a move]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    /// Which search of that case to draw, counted from 1 [default: the last that found an answer, or the largest]
    #[arg(long, value_name = "N")]
    search: Option<usize>,
    /// The order in which the maze walk and the tours try their moves
    #[arg(long, default_value = "greedy", value_parser = ["plain", "greedy"])]
    order: String,
}

pub fn run(options: &Options) -> Result<bool> {
    let has_extension =
        |path: &Path, wanted| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    if let Some(path) = &options.output {
        ensure!(
            has_extension(path, "svg") || has_extension(path, "html"),
            "{} must end in .svg for a picture, or in .html for a page that plays the search",
            shown(path)
        );
    }
    let problem =
        Catalog::here()?.select(std::slice::from_ref(&options.problem), Judged::Solution)?.remove(0).1?;
    let input = options.input.clone().map_or_else(|| first_input(&problem), Ok)?;
    let recorder = Recorder::new(&problem, &input, &options.order)?;
    let recorded = match options.case {
        Some(case) => recorder.record(case as usize, "")?,
        None => first_with_a_move(&recorder)?,
    };
    let picture = draw(&recorder, &recorded, options)?;
    match &options.output {
        Some(path) => {
            let text = if has_extension(path, "svg") {
                picture.svg()
            } else {
                picture.html(&title(&problem, recorded.case), &start_of(&recorded.printed))
            };
            fs::write(path, text).with_context(|| format!("cannot write {}", shown(path)))?;
            aside(format_args!("wrote {}", shown(path)));
        }
        None => say(picture.for_a_terminal().trim_end_matches('\n')),
    }
    Ok(true)
}

fn first_input(problem: &Problem) -> Result<PathBuf> {
    let cases = cases::in_folder(&problem.cases())?;
    let first = cases.iter().find(|case| case.name == "sample").unwrap_or(&cases[0]);
    Ok(first.input_and_any_answer()?.0.to_owned())
}

fn first_with_a_move(recorder: &Recorder) -> Result<Recorded> {
    let first = recorder.record(1, "")?;
    let cases =
        Case::read(&first.trace, 1).map_or(1, |case| if case.has_a_move() { 1 } else { case.others + 1 });
    for number in 2..=cases.min(MOST_TRIED) {
        let later = recorder.record(number, "")?;
        if Case::read(&later.trace, number).is_ok_and(|case| case.has_a_move()) {
            note(format!("this is case {number}, the first in which a search makes a move"));
            return Ok(later);
        }
    }
    Ok(first)
}

fn draw(recorder: &Recorder, recorded: &Recorded, options: &Options) -> Result<Picture> {
    let case = Case::read(&recorded.trace, recorded.case);
    // What the program found wrong explains a missing search, but does not spoil the picture of one.
    if let Some(complaint) = &recorded.complaint {
        ensure!(case.as_ref().is_ok_and(Case::has_a_search), "{complaint}");
        note(complaint);
    }
    let case = case?;
    if !recorder.has_labels && !case.has_looks() {
        note(
            "the states have no labels. Say how they look with `looks_like!`, or write `#[derive(Debug)]` above their type",
        );
    }
    let choices = Choices { search: options.search, is_plain_order: options.order == "plain" };
    let picture = case.draw(choices)?;
    let hints = picture.hints();
    if hints.is_empty() {
        return Ok(picture);
    }
    // Moves that have no look to give may fail on a state that they were not meant to see.
    let again = recorder.record(recorded.case, &hints)?;
    if again.complaint != recorded.complaint || again.printed != recorded.printed {
        return Ok(picture);
    }
    Case::read(&again.trace, recorded.case)?.draw(choices)
}

fn title(problem: &Problem, case: usize) -> String {
    match &problem.settings.title {
        Some(title) => format!("{title} ({}, case {case})", problem.name),
        None => format!("{}, case {case}", problem.name),
    }
}

fn start_of(printed: &str) -> String {
    let rest = printed.chars().nth(MOST_PRINTED).map(|_| '…');
    printed.chars().take(MOST_PRINTED).chain(rest).join("")
}
