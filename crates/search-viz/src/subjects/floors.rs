//! Floods and links, on grids of open cells and walls.

use anyhow::{Result, ensure};
use itertools::Itertools;
use search_core::grid::{Cell, FOUR_WAYS, Grid, Size};
use search_core::knight::Order;
use search_core::search::explore_once;
use search_core::space::Labelled;

use super::{NUMBERED_SIDE, name_of};
use crate::picture::{Fill, Panel, Picture, Square};
use crate::trace::{Link, cell};

const MOST_PAIRS: usize = 100;

fn plain(grid: &Grid, cell: Cell) -> Square {
    if grid.is_open(cell) { Square::new(Fill::Floor, '.') } else { Square::new(Fill::Wall, '#') }
}

/// The cells in the order of exploring, and the route if there is one.
fn depth_first(maze: &Grid, start: Cell, goal: Cell, order: Order) -> (Vec<Cell>, Option<Vec<Cell>>) {
    let key = |cell: &Cell| if order == Order::Greedy { cell.distance(goal) } else { 0 };
    let walk = explore_once(Labelled(maze.size()), (start, 0), |&(cell, depth), next| {
        next.extend(maze.neighbours(cell, &FOUR_WAYS).sorted_by_key(key).map(|cell| (cell, depth + 1)));
    });
    let (mut explored, mut route) = (Vec::new(), Vec::new());
    for (cell, depth) in walk {
        explored.push(cell);
        route.truncate(depth);
        route.push(cell);
        if cell == goal {
            return (explored, Some(route));
        }
    }
    (explored, None)
}

/// A flood has no order and no route, so the classic depth-first walk answers the same question.
pub fn maze(maze: &Grid, [a, b]: [Cell; 2], order: Order) -> Picture {
    let can_start = maze.is_open(a) && maze.is_open(b);
    let (explored, route) = if can_start { depth_first(maze, a, b, order) } else { (Vec::new(), None) };
    let caption = if can_start {
        let (made, kept) = (explored.len() - 1, route.as_ref().map(|route| route.len() - 1));
        let answer = kept.map_or("NO".to_owned(), |steps| format!("YES, by a route of {steps} steps"));
        let undone = made - kept.unwrap_or(0);
        format!("{answer}. Depth first, in {}: {made} steps taken, {undone} undone", name_of(order))
    } else {
        "NO: A or B is on a wall or outside the maze".to_owned()
    };

    let mut panel = Panel::new(caption, maze.size(), |cell| plain(maze, cell));
    let is_numbered = maze.size().rows.max(maze.size().columns) <= NUMBERED_SIDE;
    for (step, &cell) in explored.iter().enumerate() {
        let tenth = char::from(b'0' + (step * 10 / explored.len()) as u8);
        let square = Square::new(Fill::Shade(step as f64 / explored.len() as f64), tenth);
        panel[cell] = if is_numbered { square.labelled(step) } else { square };
    }
    panel.lines.extend(route);
    panel.mark(b, 'B');
    panel.mark(a, 'A');
    let (terminal_key, vector_key) = if is_numbered {
        (
            "Numbers give the order of exploring, and [ ] the route.",
            "Numbers give the order of exploring. The line is the route.",
        )
    } else {
        (
            "0 is the first tenth explored, and 9 the last. The line is the route.",
            "Darker cells were explored later. The line is the route.",
        )
    };
    Picture { heading: None, panels: vec![panel], terminal_key, vector_key }
}

pub fn region(room: &Grid, start: Cell, region: &Grid) -> Picture {
    let count = |grid: &Grid| room.size().cells().filter(|&cell| grid.is_open(cell)).count();
    let caption = format!("{} of {} open tiles can be reached", count(region), count(room));
    let square = |cell| {
        if region.is_open(cell) { Square::new(Fill::Shade(0.6), 'o') } else { plain(room, cell) }
    };
    let mut panel = Panel::new(caption, room.size(), square);
    panel.mark(start, '@');
    Picture {
        heading: None,
        panels: vec![panel],
        terminal_key: "o is reached, and . is not.",
        vector_key: "Shaded tiles are reached.",
    }
}

pub fn links(pairs: &[&Link]) -> Result<Picture> {
    ensure!(
        pairs.len() <= MOST_PAIRS,
        "{} pairs are too many to draw: a board may have at most {MOST_PAIRS}",
        pairs.len()
    );

    Ok(Picture {
        heading: None,
        panels: pairs.iter().zip(1..).map(|(link, number)| link_panel(link, number)).collect(),
        terminal_key: "X is a card, and · the ring outside the board.",
        vector_key: "Dark squares are cards. The grey ring is outside the board.",
    })
}

fn link_panel(Link { sides, open, ends, corners }: &Link, number: usize) -> Panel {
    let board = sides.grid(open);
    let ringed = Size::new(board.size().rows + 2, board.size().columns + 2);
    let square = |cell: Cell| match cell + (-1, -1) {
        cell if !board.size().contains(cell) => Square::new(Fill::Outside, '·'),
        cell if board.is_open(cell) => Square::new(Fill::Floor, ' '),
        _ => Square::new(Fill::Wall, 'X'),
    };
    let answer = match corners.len() {
        0 => "impossible".to_owned(),
        2 => "1 segment".to_owned(),
        corners => format!("{} segments", corners - 1),
    };
    let mut panel = Panel::new(format!("Pair {number}: {answer}"), ringed, square);
    panel.lines.push(corners.iter().map(|&corner| cell(corner) + (1, 1)).collect());
    panel.mark(cell(ends[0]) + (1, 1), 'A');
    panel.mark(cell(ends[1]) + (1, 1), 'B');
    panel
}
