//! One web page that plays a picture's searches. It has all that it needs inside it.

use itertools::Itertools;
use serde::Serialize;

use crate::picture::{Board, Fill, Moves, Picture, Scene};
use crate::trace::{Kind, Place, Sides};
use crate::vector::{self, colour};
use crate::words::short_label;

const PAGE: &str = include_str!("page/page.html");
const SCRIPTS: [&str; 4] = [
    include_str!("page/timeline.js"),
    include_str!("page/board.js"),
    include_str!("page/tree.js"),
    include_str!("page/player.js"),
];

/// What the scripts are given.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    scenes: Vec<SceneData<'a>>,
}

/// The lists have an entry for each kept state. A missing parent or cell is -1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SceneData<'a> {
    caption: &'a str,
    is_depth_first: bool,
    /// What a state's number is, if it has one.
    number_name: Option<&'a str>,
    steps: usize,
    is_whole: bool,
    has_tree: bool,
    has_run_out: bool,
    way: &'a [usize],
    parents: Vec<isize>,
    cells: Vec<isize>,
    numbers: Vec<String>,
    labels: Vec<String>,
    goals: Vec<usize>,
    dead_ends: Vec<usize>,
    board: Option<BoardData<'a>>,
}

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
    numbers: Vec<Option<String>>,
    marks: Vec<Option<char>>,
    notes: Vec<Option<&'a str>>,
}

pub fn render(picture: &Picture, title: &str) -> String {
    let data = Data { title, scenes: picture.scenes.iter().map(scene).collect() };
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
    let nodes = play.nodes.iter();
    SceneData {
        caption,
        is_depth_first: play.kind == Some(Kind::DepthFirst),
        number_name: match play.kind {
            Some(Kind::Costs) if play.has_tree || !play.way.is_empty() => Some("cost"),
            Some(Kind::Components) => Some("component"),
            _ => None,
        },
        steps: play.steps,
        is_whole: play.is_whole,
        has_tree: play.has_tree,
        has_run_out: play.has_run_out,
        way: &play.way,
        parents: nodes.clone().map(|node| node.parent.map_or(-1, |parent| parent as isize)).collect(),
        cells: nodes.clone().map(|node| cell_number(board.as_ref(), node.cell)).collect(),
        numbers: nodes.clone().map(|node| node.number.to_string()).collect(),
        labels: nodes.clone().map(|node| short_label(&node.label)).collect(),
        goals: nodes.clone().positions(|node| node.is_goal).collect(),
        dead_ends: nodes.positions(|node| node.has_moved && node.below == 0 && !node.is_goal).collect(),
        board: board.as_ref().map(board_data),
    }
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
        numbers: squares.clone().map(|square| square.number.map(|number| number.to_string())).collect(),
        marks: squares.clone().map(|square| square.mark).collect(),
        notes: squares.map(|square| square.note.as_deref()).collect(),
    }
}
