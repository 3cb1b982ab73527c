//! The board of a search: which cells it has, its route, and its ends.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::cells::Cells;
use super::tree::way_name;
use crate::picture::{Board, Extent, Moves, Square};
use crate::play::Play;
use crate::trace::{Case, Ending, Grid, Kind, Place, Role, Search};
use crate::words;

/// Up to this side, cells have room for their numbers.
const NUMBERED_SIDE: usize = 20;
const LONGEST_SIDE: usize = 200;
/// A longer route is not listed.
const MOST_LISTED: usize = 200;

pub fn grid_alone(grid: &Grid) -> Result<Board> {
    let extent = Extent::of(grid.sides);
    ensure!(!grid.sides.contains(&0), "there is nothing to draw: the grid has no cells");
    ensure!(!grid.texts.is_empty(), "the grid is too large to draw: a side may be at most {LONGEST_SIDE}");
    let square = |text: &String| Square { glyph: ' ', note: Some(text.clone()), ..Square::default() };
    let key = "Each cell has what the input gives for it.".to_owned();
    Ok(Board {
        extent,
        squares: grid.texts.iter().map(square).collect(),
        route: Vec::new(),
        is_the_answer: false,
        moves: Moves::StepsOrJumps,
        listing: None,
        is_numbered: has_room_for_numbers(extent),
        terminal_key: key.clone(),
        vector_key: key,
    })
}

fn has_room_for_numbers(extent: Extent) -> bool {
    extent.sides[1].max(extent.sides[2]) <= NUMBERED_SIDE
}

/// It adds `notes` about what it leaves out.
pub fn board(search: &Search, play: &Play, case: &Case, notes: &mut Vec<String>) -> Option<Board> {
    let (summary, role) = (&search.summary, search.role());
    let own_grid = search.grid().map(|number| &case.grids[number]);
    let extent = extent(search, own_grid).filter(|_| role.is_some() || !summary.places.is_empty());
    let extent = extent.filter(|extent| extent.sides.iter().all(|&side| side <= LONGEST_SIDE));
    let Some(extent) = extent.filter(|_| !summary.has_too_many_cells) else {
        if summary.has_too_many_cells || !summary.places.is_empty() {
            notes.push(format!("The cells are left out, because a side may be at most {LONGEST_SIDE}."));
        } else if !summary.has_looks && (summary.state_type.contains("Cell") || case.input_grid().is_some()) {
            notes.push(NO_CELLS.to_owned());
        }
        return None;
    };
    if lacks_letters(search, case) {
        notes.push(if role.is_none() { NOT_TOLD } else { NOT_AS_READ }.to_owned());
    }
    if role.is_none() && extent.first != [0; 3] {
        notes.push(format!("The top left cell is {}.", words::cell(extent.first, extent.sides[0] > 1)));
    }

    let cells = Cells::new(search, play, own_grid);
    let floor = cells.floor_text();
    let mut board = Board {
        extent,
        squares: extent.places().map(|place| cells.square(place, floor)).collect(),
        route: route(search, play, notes),
        is_the_answer: summary.marks_the_answer(),
        moves: match role {
            Some(Role::Link) => Moves::Straight,
            Some(role) if role.is_a_tour() => Moves::Tour,
            _ => Moves::StepsOrJumps,
        },
        is_numbered: match role {
            Some(Role::Link | Role::Region) => false,
            Some(Role::Tour | Role::FoundTour | Role::EachTour | Role::Counts) => true,
            _ => has_room_for_numbers(extent),
        },
        listing: None,
        terminal_key: String::new(),
        vector_key: String::new(),
    };
    mark_ends(&mut board, search, play, &cells);
    (board.terminal_key, board.vector_key) = super::key::keys(search, &board, floor, cells.has_values);
    board.listing = listed_route(&board, way_name(summary));
    Some(board)
}

/// Whether the input has a grid, and the search might be on it for all that is known.
pub fn lacks_letters(search: &Search, case: &Case) -> bool {
    let could_have_them = matches!(search.role(), None | Some(Role::Walk | Role::Plateaus));
    could_have_them && search.grid().is_none() && case.input_grid().is_some()
}

const NOT_TOLD: &str = "The search does not say which grid it is on, so the input's is drawn apart. To see its \
    letters and walls under the search, begin the moves with `looks_like!(next, on map);`.";
const NOT_AS_READ: &str = "The input's grid is drawn apart, because the search is on a changed one.";
const NO_CELLS: &str = "No grid is drawn, because the search does not know which one cell a state stands on. \
    Say it with `Hashed.on_cells` or `stands_on`, or draw a board with `looks_like!`.";

/// It holds the cells reached, the space's grid, and the input's if that is under them.
fn extent(search: &Search, grid: Option<&Grid>) -> Option<Extent> {
    let asked = search.question.as_ref().map(|question| question.sides);
    let sides =
        asked.or(search.summary.sides.first().copied()).into_iter().chain(grid.map(|grid| grid.sides));
    let mut corners = sides
        .filter(|sides| !sides.contains(&0))
        .flat_map(|sides| [[0; 3], Extent::of(sides).last()])
        .collect_vec();
    if let (Some(Role::Link), Some([_, rows, columns])) = (search.role(), asked) {
        corners.extend([[0, -1, -1], [0, rows as isize, columns as isize]]);
    }
    corners.extend(&search.summary.places);
    Extent::around(&corners)
}

fn route(search: &Search, play: &Play, notes: &mut Vec<String>) -> Vec<Place> {
    if search.role() == Some(Role::Maze) && search.summary.ending != Ending::Goal {
        return Vec::new();
    }
    let route: Option<Vec<Place>> = play.way.iter().map(|&at| play.nodes[at].cell).collect();
    route.unwrap_or_else(|| {
        let note = "The route is left out, because not all of its states say which cell they stand on. \
            Call `stands_on` first, before any `return`.";
        notes.push(note.to_owned());
        Vec::new()
    })
}

/// Where arrows alone cannot tell the way.
fn listed_route(board: &Board, name: &str) -> Option<String> {
    if board.moves != Moves::StepsOrJumps || (board.route.iter().all_unique() && !board.has_a_jump()) {
        return None;
    }
    let cell = |place| words::cell(place, board.has_layers());
    let moves = board.route.iter().tuple_windows().take(MOST_LISTED);
    let moves = moves
        .map(|(&from, &to)| format!("{} {}", if board.is_a_jump(from, to) { " ⇒" } else { " →" }, cell(to)));
    let rest = if board.route.len() > MOST_LISTED + 1 { " and so on" } else { "" };
    let axes = if board.has_layers() { "layer,row,column" } else { "row,column" };
    Some(format!(
        "The cells of {name}, as ({axes}) from 0: {}{}{rest}",
        cell(board.route[0]),
        moves.format("")
    ))
}

/// The start gets the input's letter or `A`, and the goal its letter or `B`.
fn mark_ends(board: &mut Board, search: &Search, play: &Play, cells: &Cells) {
    let starts = play.nodes.iter().filter(|node| node.parent.is_none()).filter_map(|node| node.cell);
    let ends: Vec<(Place, char)> = match (&search.question, search.summary.kind) {
        _ if board.moves == Moves::Tour || search.role() == Some(Role::Counts) => Vec::new(),
        (Some(question), _) => question.ends.iter().copied().zip(['A', 'B']).collect(),
        (None, Kind::Components) => Vec::new(),
        (None, Kind::DepthFirst) if search.summary.at_depth.first() > Some(&1) => Vec::new(),
        (None, Kind::BothEnds) => starts.zip(['A', 'B']).collect(),
        (None, _) => {
            let goal = board.route.last().filter(|_| search.summary.ending == Ending::Goal);
            starts.map(|start| (start, 'A')).chain(goal.map(|&goal| (goal, 'B'))).collect()
        }
    };
    // Backwards, so that a start that is also the goal keeps its `A`.
    for (place, letter) in ends.into_iter().rev() {
        if let Some(number) = board.extent.number_of(place) {
            let own = cells.texts.get(&place).and_then(|text| text.chars().exactly_one().ok());
            let is_telling = |own: &char| !own.is_ascii_digit() && !". #".contains(*own);
            let (square, own) = (&mut board.squares[number], own.filter(is_telling));
            square.mark = Some(own.unwrap_or(letter));
            square.note.take_if(|_| own.is_some());
        }
    }
}
