//! The boards of a search's start and of its answer.

use itertools::Itertools;

use crate::play::Play;
use crate::position::{Position, Tone};
use crate::trace::{Ending, Kind, Summary};

pub fn stills(summary: &Summary, play: &Play) -> Vec<(String, Position)> {
    let board = |&at: &usize| Position::of(&play.nodes[at]);
    let name = match summary.ending {
        _ if summary.marks_the_answer() => "The answer",
        Ending::Goal => "The first goal",
        Ending::Tie => "The first of the best",
        _ => "Where it was stopped",
    };
    let start = board(play.way.first().unwrap_or(&0)).map(|start| ("The start", start));
    let end = match play.way.last() {
        Some(last) => with_guesses(play).or_else(|| board(last)).map(|end| (name, end)),
        None if summary.kind == Kind::BothEnds
            && play.nodes.get(1).is_some_and(|node| node.parent.is_none()) =>
        {
            board(&1).map(|goal| ("The goal", goal))
        }
        None => None,
    };
    start.into_iter().chain(end).map(|(name, board)| (name.to_owned(), board)).collect()
}

/// The last board of the marked way, which tells forced cells from guesses, if the search has forced moves.
fn with_guesses(play: &Play) -> Option<Position> {
    play.nodes.iter().find(|node| node.is_forced)?;
    let mut way = play.way.iter().map(|&at| &play.nodes[at]);
    let start = Position::of(way.next()?)?;
    way.try_fold(start, |before, node| {
        Some(Position::of(node)?.after(&before, if node.is_forced { Tone::Forced } else { Tone::Guessed }))
    })
}

/// Each board of the marked way, with what its move has changed. There are none if one is missing.
pub fn way(play: &Play) -> Vec<Position> {
    let boards: Option<Vec<Position>> = play.way.iter().map(|&at| Position::of(&play.nodes[at])).collect();
    let boards = boards.unwrap_or_default();
    let moved =
        boards.iter().tuple_windows().map(|(before, board)| board.clone().after(before, Tone::Changed));
    boards.first().cloned().into_iter().chain(moved).collect()
}
