//! One web page that plays a picture's searches. It has all that it needs inside it.

use serde::Serialize;

use crate::labels;
use crate::picture::{Board, Fill, Moves, Picture, Scene};
use crate::play::{Outcome, Play};
use crate::position::{Position, Tile};
use crate::trace::{Kind, Place, Sides, Summary};
use crate::vector::{self, colour};

const PAGE: &str = include_str!("page/page.html");
const SCRIPTS: [&str; 7] = [
    include_str!("page/canvas.js"),
    include_str!("page/timeline.js"),
    include_str!("page/words.js"),
    include_str!("page/grid.js"),
    include_str!("page/board.js"),
    include_str!("page/tree.js"),
    include_str!("page/player.js"),
];

/// What the scripts are given.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    printed: &'a str,
    scenes: Vec<SceneData<'a>>,
    /// The scene to open with.
    main: usize,
}

/// From `parents` on, the lists have an entry for each kept state. A missing parent or cell is -1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SceneData<'a> {
    caption: &'a str,
    is_depth_first: bool,
    /// What a state's number is, if it has one.
    number_name: Option<&'a str>,
    goal_name: &'a str,
    /// The first so many states are played.
    steps: usize,
    has_tree: bool,
    totals: Totals<'a>,
    way: &'a [usize],
    is_the_answer: bool,
    grid: Option<BoardData<'a>>,
    parents: Vec<isize>,
    cells: Vec<isize>,
    numbers: Vec<String>,
    labels: &'a [String],
    values: Vec<String>,
    outcomes: &'a [Outcome],
    /// How many states are below it in all, played or not.
    below: Vec<u64>,
    forced: Vec<u8>,
    /// How its board differs from its parent's, if it has one.
    changes: Vec<Option<Vec<Change>>>,
}

/// The counts of the whole search.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Totals<'a> {
    states: u64,
    goals: u64,
    dropped: u64,
    known: u64,
    cut: u64,
    rounds: &'a [(u64, u64)],
    at_depth: &'a [u64],
}

/// The row and column of a cell, its text, and whether it has a thick line above and before it. A cell that is
/// gone has no text.
#[derive(Serialize)]
struct Change(usize, usize, String, u8, u8);

/// The lists have an entry for each square.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BoardData<'a> {
    first: Place,
    sides: Sides,
    moves: Moves,
    is_numbered: bool,
    route: Vec<isize>,
    colours: Vec<String>,
    /// Whether it has its colour before any state has come to it.
    is_fixed: Vec<bool>,
    /// Whether its number is that of a component.
    has_components: bool,
    numbers: Vec<Option<String>>,
    marks: Vec<Option<char>>,
    notes: Vec<Option<&'a str>>,
}

pub fn render(picture: &Picture, title: &str, printed: &str) -> String {
    let data =
        Data { title, printed, scenes: picture.scenes.iter().map(scene).collect(), main: picture.main };
    // With no `<` in it, no text of the input can end the script that holds it.
    let data =
        serde_json::to_string(&data).expect("it has only lists, text and numbers").replace('<', "\\u003c");
    let (start, rest) = PAGE.split_once("PICTURE").expect("the page has a place for the picture");
    let (middle, end) = rest.split_once("SCRIPTS").expect("the page has a place for the scripts");
    let scripts = format!(
        "<script type=\"application/json\" id=\"data\">{data}</script>\n<script>\n\"use strict\";\n{}</script>",
        SCRIPTS.join("\n")
    );
    [start, &vector::render(picture), middle, &scripts, end].concat()
}

fn scene(Scene { caption, board, play }: &Scene) -> SceneData<'_> {
    let (nodes, kind) = (play.nodes.iter(), play.summary.as_ref().map(|summary| summary.kind));
    SceneData {
        caption,
        is_depth_first: kind == Some(Kind::DepthFirst),
        number_name: match kind {
            Some(Kind::Costs) if play.has_tree || !play.way.is_empty() => Some("cost"),
            Some(Kind::Components) => Some("component"),
            _ => None,
        },
        goal_name: play.goal_name,
        steps: play.steps,
        has_tree: play.has_tree,
        totals: play.summary.as_ref().map(totals).unwrap_or_default(),
        way: &play.way,
        is_the_answer: play.marks_the_answer(),
        grid: board.as_ref().map(board_data),
        parents: nodes.clone().map(|node| node.parent.map_or(-1, |parent| parent as isize)).collect(),
        cells: nodes.clone().map(|node| cell_number(board.as_ref(), node.cell)).collect(),
        numbers: nodes.clone().map(|node| node.number.to_string()).collect(),
        labels: &play.labels,
        values: nodes.clone().map(labels::value).collect(),
        outcomes: &play.outcomes,
        below: nodes.clone().map(|node| node.below).collect(),
        forced: nodes.map(|node| node.is_forced.into()).collect(),
        changes: (0..play.nodes.len()).map(|at| changes(play, at)).collect(),
    }
}

fn totals(summary: &Summary) -> Totals<'_> {
    let &Summary { states, goals, dropped, known, cut, ref rounds, ref at_depth, .. } = summary;
    Totals { states, goals, dropped, known, cut, rounds, at_depth }
}

fn changes(play: &Play, at: usize) -> Option<Vec<Change>> {
    let board = Position::of(&play.nodes[at])?;
    let before =
        play.nodes[at].parent.and_then(|parent| Position::of(&play.nodes[parent])).unwrap_or_default();
    let lines = |tile: &Tile| (tile.has_line_above, tile.has_line_before);
    let change = |place @ [row, column]: [usize; 2]| {
        let tile = board.tile(place).cloned().unwrap_or_default();
        Change(row, column, tile.text, tile.has_line_above.into(), tile.has_line_before.into())
    };
    let places = board.differences(&before, |a, b| a.text == b.text && lines(a) == lines(b));
    Some(places.into_iter().map(change).collect())
}

fn cell_number(board: Option<&Board>, cell: Option<Place>) -> isize {
    board
        .zip(cell)
        .and_then(|(board, cell)| board.extent.number_of(cell))
        .map_or(-1, |number| number as isize)
}

fn board_data(board: &Board) -> BoardData<'_> {
    let squares = board.squares.iter();
    BoardData {
        first: board.extent.first,
        sides: board.extent.sides,
        moves: board.moves,
        is_numbered: board.is_numbered,
        route: board.route.iter().map(|&cell| cell_number(Some(board), Some(cell))).collect(),
        colours: squares.clone().map(|square| colour(square.fill)).collect(),
        is_fixed: squares.clone().map(|square| matches!(square.fill, Fill::Wall | Fill::Outside)).collect(),
        has_components: squares.clone().any(|square| matches!(square.fill, Fill::Group(_))),
        numbers: squares.clone().map(|square| square.number.map(|number| number.to_string())).collect(),
        marks: squares.clone().map(|square| square.mark).collect(),
        notes: squares.map(|square| square.note.as_deref()).collect(),
    }
}
