//! How to read a board.

use itertools::Itertools;

use super::tree::way_name;
use crate::picture::{Board, Moves};
use crate::trace::{Kind, Role, Search};

/// For a terminal, and for a drawing. Cells with the letter `floor` do not show it.
pub fn keys(search: &Search, board: &Board, floor: Option<&str>, has_values: bool) -> (String, String) {
    let mut sentences: Vec<(String, String)> = Vec::new();
    let mut add = |terminal: &str, vector: &str| sentences.push((terminal.to_owned(), vector.to_owned()));
    let (terminal, vector) = match (has_values, board.is_numbered) {
        (true, true) => ("Numbers give each cell's value.", "Numbers give each cell's value."),
        (true, false) => {
            ("0 is the lowest tenth of the values, and 9 the highest.", "Darker cells have higher values.")
        }
        (false, _) => squares(search, board.is_numbered),
    };
    add(terminal, vector);
    if board.moves == Moves::StepsOrJumps && board.route.len() > 1 {
        let name = if search.role() == Some(Role::Maze) { "the route" } else { way_name(&search.summary) };
        let arrows = format!("The arrows are {name}.");
        add(&arrows, &arrows);
        if board.has_a_jump() {
            let jump = if board.has_layers() { "a jump, or a move to another layer" } else { "a jump" };
            add(&format!("⇒ is {jump}."), &format!("A dashed one is {jump}."));
        }
        if !board.route.iter().all_unique() {
            add("A cell with + is left in more than one direction.", "");
        }
    }
    if board.is_numbered && board.squares.iter().any(|square| square.note.is_some()) {
        add(
            "A letter, or the text before a colon, is what the input has there.",
            "Bold text is what the input has there.",
        );
    }
    if let Some(floor) = floor {
        let floor = format!("The input's `{floor}` is not shown.");
        add(&floor, &floor);
    }
    let (terminal, vector): (Vec<_>, Vec<_>) = sentences.into_iter().unzip();
    (terminal.join(" "), vector.iter().filter(|sentence| !sentence.is_empty()).join(" "))
}

fn squares(search: &Search, is_numbered: bool) -> (&'static str, &'static str) {
    let both = |text| (text, text);
    match (search.role(), search.summary.kind, is_numbered) {
        (Some(Role::Link), ..) => (
            "X is a card, and · the ring outside the board.",
            "Dark squares are cards. The grey ring is outside the board.",
        ),
        (Some(Role::Region), ..) => {
            ("o is reached from A, and . is not.", "Shaded tiles are reached from A.")
        }
        (Some(Role::Counts), ..) => both("Each square has the number of tours that start on it."),
        (Some(Role::EachTour), ..) if search.summary.goals > 1 => {
            both("The first board has the first tour. Its numbers count the knight's moves.")
        }
        (Some(role), ..) if role.is_a_tour() => both("Numbers count the knight's moves."),
        (_, Kind::Components, true) => both("Each component has its number."),
        (_, Kind::Components, false) => ("Each component has a letter.", "Each component has a colour."),
        (_, Kind::DepthFirst, true) => both("Numbers give the order of first visits."),
        (_, Kind::DepthFirst, false) => {
            ("0 is the first tenth visited, and 9 the last.", "Darker cells were visited later.")
        }
        (_, Kind::BothEnds, true) => both("Numbers give the distance from A or B."),
        (.., true) => both("Numbers give the distance at the first visit."),
        (.., false) => ("0 is the nearest tenth, and 9 the furthest.", "Darker cells are further away."),
    }
}
