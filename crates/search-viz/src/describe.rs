//! Decides what the picture of a case shows.

mod board;
mod caption;
mod cells;
mod counts;
mod key;
mod stills;
mod tree;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::Choices;
use crate::picture::{Picture, Scene};
use crate::play::Play;
use crate::trace::{Case, Role, Search};
use crate::words::{counted, number};

const MOST_BOARDS: usize = 12;
const MOST_LINKS: usize = 100;
const MOST_LISTED: usize = 8;

pub fn picture(case: &Case, choices: Choices) -> Result<Picture> {
    let mut picture = Picture::default();
    let chosen = choices.search.map(|wanted| {
        let at = case.searches.iter().position(|search| search.summary.number == wanted);
        at.with_context(|| format!("there is no search {wanted}: this case has {}", case.searches.len()))
    });
    let Some(main) = chosen.transpose()?.or_else(|| most_telling(&case.searches)) else {
        picture.scenes.push(input_grid(case, "The input's grid. The program called no search on it")?);
        return Ok(picture);
    };

    let drawn = if choices.search.is_some() { vec![main] } else { drawn_with(main, &case.searches) };
    for &at in &drawn {
        let search = &case.searches[at];
        let (summary, play) = (&search.summary, Play::of(search)?);
        // A solution's own boards take the place of a bare grid.
        let has_own_boards = search.grid().is_none() && play.has_boards();
        let board = if has_own_boards { None } else { board::board(search, &play, case, &mut picture.notes) };
        if at == main && search.role() != Some(Role::Link) {
            picture.main = picture.scenes.len();
        }
        if at == main && play.has_tree {
            let mut tree = tree::tree(summary, &play, board.is_some());
            if drawn.len() > 1 {
                tree.caption = format!("Search {}. {}", summary.number, tree.caption);
            }
            picture.tree = Some(tree);
            picture.stills = stills::stills(summary, &play);
            picture.charts = counts::charts(summary);
        }
        picture.notes.extend(caption::what_is_missing(summary));
        picture.scenes.push(Scene { caption: numbered(case, search, choices), board, play });
    }
    if board::lacks_letters(&case.searches[main], case) && picture.scenes[picture.main].board.is_some() {
        picture.scenes.extend(input_grid(case, "The input's grid"));
    }
    picture.notes = picture.notes.into_iter().unique().collect();
    picture.notes.extend(other_searches(case, &drawn, choices));
    Ok(picture)
}

fn input_grid(case: &Case, caption: &str) -> Result<Scene> {
    let board = board::grid_alone(case.input_grid().context("there is nothing to draw")?)?;
    Ok(Scene { caption: caption.to_owned(), board: Some(board), play: Play::default() })
}

/// The last search that found an answer, or else the largest. One that says how its states look is preferred.
fn most_telling(searches: &[Search]) -> Option<usize> {
    let rank = |(at, search): (usize, &Search)| {
        let summary = &search.summary;
        (summary.has_looks, (!summary.answer.is_empty()).then_some(at), summary.states, std::cmp::Reverse(at))
    };
    searches.iter().enumerate().map(rank).position_max()
}

/// The `main` search, and the first others of its kind. If they have a grid, it must be flat and of the same size.
fn drawn_with(main: usize, searches: &[Search]) -> Vec<usize> {
    let family = |search: &Search| {
        let (summary, asked) = (&search.summary, search.question.as_ref().map(|question| question.sides));
        let is_a_count = matches!(search.role(), Some(Role::EachTour | Role::Counts));
        let kind = (!is_a_count).then_some((search.role(), summary.kind, summary.has_looks));
        (kind, asked.or(summary.sides.first().copied()))
    };
    let most = match family(&searches[main]).1 {
        _ if searches[main].role() == Some(Role::Link) => MOST_LINKS,
        Some([1, ..]) if !searches[main].summary.has_too_many_cells => MOST_BOARDS,
        None if searches[main].summary.has_looks => MOST_BOARDS,
        _ => 1,
    };
    let alike =
        (0..searches.len()).filter(|&at| at != main && family(&searches[at]) == family(&searches[main]));
    alike.take(most - 1).chain([main]).sorted().collect()
}

fn numbered(case: &Case, search: &Search, choices: Choices) -> String {
    let (caption, own) = (caption::caption(search, choices), search.summary.number);
    let count = case.searches.len() as u64 + case.unrecorded;
    match search.role() {
        Some(Role::Link) => format!("Pair {own}: {caption}"),
        Some(Role::EachTour | Role::Counts) if count == 2 => caption,
        _ if count > 1 => format!("Search {own} of {count}: {caption}"),
        _ => caption,
    }
}

fn other_searches(case: &Case, drawn: &[usize], choices: Choices) -> Vec<String> {
    let others = (0..case.searches.len()).filter(|at| !drawn.contains(at)).collect_vec();
    let mut lines = Vec::new();
    if !others.is_empty() {
        lines.push("This case has other searches. To draw one, add `--search` and its number.".to_owned());
    }
    lines.extend(others.iter().take(MOST_LISTED).map(|&at| numbered(case, &case.searches[at], choices)));
    if others.len() > MOST_LISTED {
        let rest = counted((others.len() - MOST_LISTED) as u64, "more line");
        lines.push(format!("The list leaves out {rest}."));
    }
    if case.unrecorded > 0 {
        lines.push(format!(
            "The case has so many searches that {} were not recorded.",
            number(case.unrecorded)
        ));
    }
    lines
}
