//! The three problems on grids of open cells and walls.

use anyhow::{Result, ensure};
use search_core::grid::{Cell, FOUR_WAYS, Flood, Grid, Links, MAX_SIDE, Size};
use search_core::io::{Input, Legend};
use search_core::knight::Order;
use search_core::search::{Effort, Walk, depth_first_by};

use super::{Request, ensure_drawable};
use crate::picture::{Fill, Panel, Picture, Square};

const DOTS: Legend = Legend { open: b'.', wall: b'#' };
const CARDS: Legend = Legend { open: b' ', wall: b'X' };
/// Up to this side, a maze's cells have room for their numbers.
const NUMBERED_SIDE: usize = 20;
const MOST_PAIRS: usize = 100;

fn plain(grid: &Grid, cell: Cell) -> Square {
    if grid.is_open(cell) { Square::new(Fill::Floor, '.') } else { Square::new(Fill::Wall, '#') }
}

pub fn maze(request: &Request, input: &mut Input) -> Result<Picture> {
    let mut maze = Grid::default();
    let (a, b) = request.pick_counted(input, |input| {
        let side = input.line()?.number("the side of a maze", 1..=MAX_SIDE)?;
        input.grid(&mut maze, Size::new(side, side), DOTS)?;
        let mut ends = input.line()?;
        Ok((ends.cell()?, ends.cell()?))
    })?;
    ensure_drawable(maze.size())?;

    let mut explored = Vec::new();
    let key = |cell: &Cell| if request.order == Order::Greedy { cell.distance(b) } else { 0 };
    let enter = |&cell: &Cell| {
        explored.push(cell);
        cell == b
    };
    let can_start = maze.is_open(a) && maze.is_open(b);
    let walk = can_start.then(|| depth_first_by(a, |&cell| maze.neighbours(cell, &FOUR_WAYS), key, enter));
    let caption = match &walk {
        None => "NO: A or B is on a wall or outside the maze".to_owned(),
        Some(Walk { route, effort: Effort { made, undone } }) => {
            let answer = route
                .as_ref()
                .map_or("NO".to_owned(), |route| format!("YES, by a route of {} steps", route.len() - 1));
            format!("{answer}. In {}: {made} steps taken, {undone} undone", request.order_name())
        }
    };

    let mut panel = Panel::new(caption, maze.size(), |cell| plain(&maze, cell));
    let is_numbered = maze.size().rows <= NUMBERED_SIDE;
    for (step, &cell) in explored.iter().enumerate() {
        let tenth = char::from(b'0' + (step * 10 / explored.len()) as u8);
        let square = Square::new(Fill::Shade(step as f64 / explored.len() as f64), tenth);
        panel[cell] = if is_numbered { square.labelled(step) } else { square };
    }
    panel.line = walk.and_then(|walk| walk.route).unwrap_or_default();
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
    Ok(Picture { panels: vec![panel], terminal_key, vector_key })
}

pub fn region(request: &Request, input: &mut Input) -> Result<Picture> {
    let mut room = Grid::default();
    let start = request.pick(|| {
        let size = read_size(input)?;
        Ok(size.map(|size| input.grid_with_marker(&mut room, size, DOTS, b'@')).transpose()?)
    })?;
    ensure_drawable(room.size())?;
    let region = Flood::default().region(&room, start);
    let count = |grid: &Grid| room.size().cells().filter(|&cell| grid.is_open(cell)).count();
    let caption = format!("{} of {} open tiles can be reached", count(&region), count(&room));
    let square = |cell| {
        if region.is_open(cell) { Square::new(Fill::Shade(0.6), 'o') } else { plain(&room, cell) }
    };
    let mut panel = Panel::new(caption, room.size(), square);
    panel.mark(start, '@');
    Ok(Picture {
        panels: vec![panel],
        terminal_key: "o is reached, and . is not.",
        vector_key: "Shaded tiles are reached.",
    })
}

pub fn links(request: &Request, input: &mut Input) -> Result<Picture> {
    let mut board = Grid::default();
    let pairs = request.pick(|| {
        let Some(size) = read_size(input)? else { return Ok(None) };
        input.grid(&mut board, size, CARDS)?;
        Ok(Some(std::iter::from_fn(|| read_pair(input, size).transpose()).collect::<Result<Vec<_>, _>>()?))
    })?;
    ensure_drawable(board.size())?;
    ensure!(
        pairs.len() <= MOST_PAIRS,
        "{} pairs are too many to draw: a board may have at most {MOST_PAIRS}",
        pairs.len()
    );

    let ringed = Size::new(board.size().rows + 2, board.size().columns + 2);
    let square = |cell: Cell| match cell.moved((-1, -1)) {
        cell if !board.size().contains(cell) => Square::new(Fill::Outside, '·'),
        cell if board.is_open(cell) => Square::new(Fill::Floor, ' '),
        _ => Square::new(Fill::Wall, 'X'),
    };
    let mut links = Links::default();
    links.set_board(&board);
    let panels = pairs.iter().zip(1..).map(|(&(from, to), number)| {
        let link = links.link(from, to).unwrap_or_default();
        let answer = match link.len() {
            0 => "impossible".to_owned(),
            2 => "1 segment".to_owned(),
            corners => format!("{} segments", corners - 1),
        };
        let mut panel = Panel::new(format!("Pair {number}: {answer}"), ringed, square);
        panel.line = link.iter().map(|corner| corner.moved((1, 1))).collect();
        panel.mark(from.moved((1, 1)), 'A');
        panel.mark(to.moved((1, 1)), 'B');
        panel
    });
    let mut panels: Vec<Panel> = panels.collect();
    panels.extend(pairs.is_empty().then(|| Panel::new("No pairs".to_owned(), ringed, square)));
    Ok(Picture {
        panels,
        terminal_key: "X is a card, and · the ring outside the board.",
        vector_key: "Dark squares are cards. The grey ring is outside the board.",
    })
}

fn read_size(input: &mut Input) -> search_core::io::Result<Option<Size>> {
    if input.closes_with("0 0")? {
        return Ok(None);
    }
    let width = input.read("the width", 1..=MAX_SIDE)?;
    Ok(Some(Size::new(input.read("the height", 1..=MAX_SIDE)?, width)))
}

fn read_pair(input: &mut Input, size: Size) -> search_core::io::Result<Option<(Cell, Cell)>> {
    if input.skips_line("0 0 0 0")? {
        return Ok(None);
    }
    let mut card = || {
        let x = input.read("x", 1..=size.columns as isize)?;
        Ok(Cell::new(input.read("y", 1..=size.rows as isize)? - 1, x - 1))
    };
    Ok(Some((card()?, card()?)))
}
