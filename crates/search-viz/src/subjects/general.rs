//! Any search over the cells of a grid: its distances, order or components, and its route.

use std::collections::HashSet;

use itertools::Itertools;
use search_core::grid::{Cell3, Matrix, SIX_WAYS, Shape, Size, Size3};
use search_core::space::Numbered;

use super::NUMBERED_SIDE;
use crate::picture::{Fill, Panel, Picture, Square};
use crate::trace::{General, Kind, Place, cell};

const MOST_SEARCHES: usize = 12;
/// A longer move, as through a portal, is not drawn as a line.
const LONGEST_MOVE: usize = 3;
/// A grid of more different numbers than this holds amounts, none of which is a wall.
const MOST_CODES: usize = 3;

type Texts = Matrix<String, Size3>;

pub fn grid_alone(texts: &Texts, was_searched: bool) -> Picture {
    let reason = if was_searched {
        "The states of its search do not each stand on one cell"
    } else {
        "No search went from cell to cell on it"
    };
    let caption = format!("The grid alone. {reason}");
    let square = |at: Cell3| Square::new(Fill::Floor, ' ').labelled(&texts[at]);
    let key = "Each cell has what the input gives for it.";
    layered(caption, texts.size(), square, &[], (key, key))
}

/// The searches are of one kind and size, and so many ran `in_all`. In three dimensions one is drawn.
pub fn searches(searches: &[&General], in_all: usize, texts: Option<&Texts>) -> Picture {
    let size = searches[0].sides.solid();
    let (texts, most) =
        (texts.filter(|texts| texts.size() == size), if size.layers > 1 { 1 } else { MOST_SEARCHES });
    let mut picture = Drawing::new(searches[0], texts).picture();
    for search in searches.iter().take(most).skip(1) {
        picture.panels.extend(Drawing::new(search, texts).picture().panels);
    }
    if in_all > searches.len().min(most) {
        let heading = format!("{} of {in_all} searches", searches.len().min(most));
        picture.heading = Some(picture.heading.into_iter().chain([heading]).join(". "));
    }
    picture
}

/// A panel for each layer.
fn layered(
    caption: String,
    size: Size3,
    square: impl Fn(Cell3) -> Square,
    route: &[Place],
    keys: (&'static str, &'static str),
) -> Picture {
    let is_one_move = |a: &Place, b: &Place| a[0] == b[0] && cell(*a).distance(cell(*b)) <= LONGEST_MOVE;
    let panel = |layer: isize| {
        let caption = if size.layers > 1 { format!("Layer {}", layer + 1) } else { caption.clone() };
        let mut panel = Panel::new(caption, Size::new(size.rows, size.columns), |at| {
            square(Cell3::new(layer, at.row, at.column))
        });
        let stretches = route.chunk_by(is_one_move).filter(|stretch| stretch[0][0] == layer);
        panel.lines = stretches.map(|stretch| stretch.iter().copied().map(cell).collect()).collect();
        panel
    };
    let panels = (0..size.layers as isize).map(panel).collect();
    Picture {
        heading: (size.layers > 1).then_some(caption),
        panels,
        terminal_key: keys.0,
        vector_key: keys.1,
    }
}

struct Drawing<'a> {
    search: &'a General,
    texts: Option<&'a Texts>,
    numbers: Matrix<Option<u64>, Size3>,
    largest: u64,
}

impl<'a> Drawing<'a> {
    fn new(search: &'a General, texts: Option<&'a Texts>) -> Self {
        let mut numbers = Matrix::filled(search.sides.solid(), None);
        for (&[layer, row, column], &number) in search.places.iter().zip(&search.numbers) {
            if let Some(slot) = numbers.get_mut(Cell3::new(layer, row, column)) {
                *slot = Some(number);
            }
        }
        Drawing { search, texts, numbers, largest: search.numbers.iter().copied().max().unwrap_or(0) }
    }

    fn picture(&self) -> Picture {
        let (walls, floor) = (self.walls(), self.floor_text());
        let square = |at: Cell3| {
            let text = self.texts.map(|texts| texts[at].as_str());
            if walls[at] && self.numbers[at].is_none() {
                return Square::new(Fill::Wall, first_letter(text).unwrap_or('#'));
            }
            let mut square =
                self.numbers[at].map_or(Square::new(Fill::Floor, '.'), |number| self.reached(number));
            let text = text
                .filter(|&text| Some(text) != floor && text != "." && self.search.kind != Kind::Components);
            match self.end_letter(at) {
                Some(letter) => square.mark = Some(first_letter(text).unwrap_or(letter)),
                None => square.note = text.map(str::to_owned),
            }
            square
        };
        layered(self.caption(), self.numbers.size(), square, &self.search.route, self.keys())
    }

    fn is_numbered(&self) -> bool {
        self.numbers.size().rows.max(self.numbers.size().columns) <= NUMBERED_SIDE
    }

    fn reached(&self, number: u64) -> Square {
        let share = number as f64 / (self.largest as f64 + 1.0);
        let square = if self.search.kind == Kind::Components {
            Square::new(Fill::Group(number), char::from(b'a' + ((number - 1) % 26) as u8))
        } else {
            Square::new(Fill::Shade(share), char::from(b'0' + (share * 10.0).min(9.0) as u8))
        };
        if self.is_numbered() { square.labelled(number) } else { square }
    }

    /// `A` for a start, and `B` for the goal.
    fn end_letter(&self, at: Cell3) -> Option<char> {
        let is_at = |end: Option<&Place>| end == Some(&Size3::coordinates(at));
        let is_a_start = self.search.kind == Kind::Steps && self.numbers[at] == Some(0);
        if is_a_start || is_at(self.search.route.first()) {
            Some('A')
        } else {
            Some('B').filter(|_| is_at(self.search.route.last()) && !self.search.answer.is_empty())
        }
    }

    /// Unless the search was told, a wall is whatever it stood beside but entered nowhere.
    fn walls(&self) -> Matrix<bool, Size3> {
        let size = self.numbers.size();
        if let Some(walls) = &self.search.walls {
            return Matrix::new(size, walls.clone());
        }
        let has_walls = |texts: &&Texts| {
            let numbers = texts.values().iter().filter(|text| text.parse::<f64>().is_ok());
            self.search.kind != Kind::Components
                && (numbers.clone().count() < texts.values().len() || numbers.unique().count() <= MOST_CODES)
        };
        let Some(texts) = self.texts.filter(has_walls) else {
            return Matrix::filled(size, false);
        };
        // A search that found its goal did not go on from its last cells.
        let went_on = |number: u64| self.search.answer.is_empty() || number < self.largest;
        let (mut entered, mut passed) = (HashSet::new(), HashSet::new());
        for at in (0..size.state_count() as usize).map(|number| size.state_at(number)) {
            if self.numbers[at].is_some() {
                entered.insert(&texts[at]);
            } else if self.numbers.around(at, &SIX_WAYS).any(|(_, number)| number.is_some_and(went_on)) {
                passed.insert(&texts[at]);
            }
        }
        texts.map(|text| passed.contains(text) && !entered.contains(text))
    }

    /// The text of most of the cells reached, which is not worth showing.
    fn floor_text(&self) -> Option<&'a str> {
        let reached =
            self.texts?.values().iter().zip(self.numbers.values()).filter(|(_, number)| number.is_some());
        let counts = reached.map(|(text, _)| text.as_str()).counts();
        let (text, count) = counts.into_iter().max_by_key(|&(text, count)| (count, text))?;
        Some(text).filter(|_| count > 1 && 3 * count > self.search.places.len())
    }

    fn caption(&self) -> String {
        let General { kind, route, answer, states, places, .. } = self.search;
        let steps = route.len().saturating_sub(1) as u64;
        let result = match (kind, answer.first()) {
            (Kind::Components, _) => counted(self.largest, "component"),
            (Kind::Order, _) => format!("A branch of {}", counted(steps, "step")),
            (Kind::Steps, Some(&answer)) if route.is_empty() || answer == steps => counted(answer, "step"),
            (_, Some(answer)) => format!("A cost of {answer} in {}", counted(steps, "step")),
            (_, None) => "No goal".to_owned(),
        };
        let cells = counted(places.len() as u64, "cell");
        if *states > places.len() as u64 {
            format!("{result}; {states} states on {cells}")
        } else {
            format!("{result}; {cells} reached")
        }
    }

    /// For the terminal, and for SVG.
    fn keys(&self) -> (&'static str, &'static str) {
        match (self.search.kind, self.is_numbered()) {
            (Kind::Components, true) => ("Each component has its number.", "Each component has its number."),
            (Kind::Components, false) => ("Each component has a letter.", "Each component has a colour."),
            (Kind::Order, true) => (
                "Numbers give the order of first visits, and [ ] the branch.",
                "Numbers give the order of first visits. The line is the branch.",
            ),
            (Kind::Order, false) => (
                "0 is the first tenth visited, and 9 the last. The line is the branch.",
                "Darker cells were visited later. The line is the branch.",
            ),
            (_, true) => (
                "Numbers give the distance from the start, and [ ] the route.",
                "Numbers give the distance from the start. The line is the route.",
            ),
            (_, false) => (
                "0 is the nearest tenth, and 9 the furthest. The line is the route.",
                "Darker cells are further away. The line is the route.",
            ),
        }
    }
}

/// Not a digit, which would pass for a distance.
fn first_letter(text: Option<&str>) -> Option<char> {
    text?.chars().next().filter(|letter| !letter.is_ascii_digit())
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
