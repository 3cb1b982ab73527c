//! Decides what the picture of a case shows.

mod board;
mod caption;
mod cells;
mod counts;
mod key;
mod tree;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::Choices;
use crate::picture::{Picture, Play, Scene};
use crate::trace::{Case, Ending, Node, Role, Search};
use crate::words::counted;

const MOST_BOARDS: usize = 12;
const MOST_LINKS: usize = 100;
const MOST_LISTED: usize = 20;

pub fn picture(case: &Case, choices: Choices) -> Result<Picture> {
    let mut picture = Picture { scenes: Vec::new(), tree: None, charts: Vec::new(), notes: Vec::new() };
    let count = case.searches.len();
    if let Some(number) = choices.search {
        ensure!((1..=count).contains(&number), "there is no search {number}: this case has {count}");
    }
    let Some(main) = choices.search.map(|number| number - 1).or_else(|| most_telling(&case.searches)) else {
        let grid = case.grid.as_ref().expect("a case without a search has a grid");
        let caption = "The input's grid. The program called no search on it".to_owned();
        picture.scenes.push(Scene { caption, board: Some(board::grid_alone(grid)?), play: Play::default() });
        return Ok(picture);
    };

    let drawn = if choices.search.is_some() { vec![main] } else { drawn_with(main, &case.searches) };
    for &at in &drawn {
        let search = &case.searches[at];
        let play = play(search)?;
        let board = board::board(search, &play, case.grid.as_ref(), &mut picture.notes);
        let caption = numbered(case, at, caption::caption(search, choices));
        if at == main && play.has_tree {
            picture.tree = Some(tree::tree(&search.summary, &play, board.is_some()));
            picture.charts = counts::charts(&search.summary);
            picture.tree.iter_mut().filter(|_| drawn.len() > 1).for_each(|tree| {
                tree.caption = format!("Search {}. {}", main + 1, tree.caption);
            });
        }
        picture.notes.extend(caption::what_is_missing(&search.summary));
        picture.scenes.push(Scene { caption, board, play });
    }
    picture.notes = picture.notes.into_iter().unique().collect();
    picture.notes.extend(other_searches(case, &drawn, choices));
    Ok(picture)
}

/// The last search that found an answer, or else the largest.
fn most_telling(searches: &[Search]) -> Option<usize> {
    let found = searches.iter().rposition(|search| search.summary.goals > 0);
    found.or_else(|| searches.iter().position_min_by_key(|search| std::cmp::Reverse(search.summary.states)))
}

/// The `main` search, and the first others that fit beside it: those of its kind on a flat board of its size.
fn drawn_with(main: usize, searches: &[Search]) -> Vec<usize> {
    let family = |search: &Search| {
        let sides = search.question.as_ref().map(|question| question.sides);
        (search.role(), search.summary.kind, sides.or(search.summary.sides.first().copied()))
    };
    let (role, _, sides) = family(&searches[main]);
    let most = match sides {
        _ if role == Some(Role::Link) => MOST_LINKS,
        Some([1, ..]) if !searches[main].summary.has_too_many_cells => MOST_BOARDS,
        _ => 1,
    };
    let alike =
        (0..searches.len()).filter(|&at| at != main && family(&searches[at]) == family(&searches[main]));
    alike.take(most - 1).chain([main]).sorted().collect()
}

fn play(search: &Search) -> Result<Play> {
    let (summary, nodes) = (&search.summary, search.read_nodes()?);
    Ok(Play {
        kind: Some(summary.kind),
        steps: summary.steps,
        is_whole: summary.steps as u64 == summary.states,
        way: way(&nodes, &summary.tips),
        has_tree: search.question.is_none() && !nodes.is_empty(),
        has_run_out: summary.ending == Ending::RanOut,
        nodes,
    })
}

/// From a start to the first tip. A second tip is the same state, as it was reached from the goal.
fn way(nodes: &[Node], tips: &[usize]) -> Vec<usize> {
    let way_back = |tip: Option<&usize>| std::iter::successors(tip.copied(), |&at| nodes[at].parent);
    let mut way = way_back(tips.first()).collect_vec();
    way.reverse();
    way.extend(way_back(tips.get(1)).skip(1));
    way
}

fn numbered(case: &Case, at: usize, caption: String) -> String {
    match case.searches[at].role() {
        Some(Role::Link) => format!("Pair {}: {caption}", at + 1),
        _ if case.searches.len() > 1 => format!("Search {} of {}: {caption}", at + 1, case.searches.len()),
        _ => caption,
    }
}

fn other_searches(case: &Case, drawn: &[usize], choices: Choices) -> Vec<String> {
    let others = (0..case.searches.len()).filter(|at| !drawn.contains(at)).collect_vec();
    let mut lines = Vec::new();
    if !others.is_empty() {
        lines.push("This case has other searches. To draw one, add `--search` and its number.".to_owned());
    }
    let line = |&at: &usize| numbered(case, at, caption::caption(&case.searches[at], choices));
    lines.extend(others.iter().take(MOST_LISTED).map(line));
    if others.len() > MOST_LISTED {
        lines.push(format!(
            "The list leaves out {}.",
            counted((others.len() - MOST_LISTED) as u64, "more line")
        ));
    }
    if case.has_more_searches {
        lines.push(format!("The recording stopped after {} searches of this case.", case.searches.len()));
    }
    lines
}
