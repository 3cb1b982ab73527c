//! The squares of a board. Nothing is guessed: a wall is one that the search was told of, or a `#` of its
//! grid if it never entered any.

use std::collections::HashMap;

use itertools::Itertools;

use crate::picture::{Extent, Fill, Square};
use crate::play::Play;
use crate::trace::{Fate, Grid, Kind, Place, Role, Search, Summary};

/// What is known of each cell.
pub struct Cells<'a> {
    search: &'a Search<'a>,
    /// Beyond it lies no grid.
    inside: Option<Extent>,
    pub texts: HashMap<Place, &'a str>,
    numbers: HashMap<Place, u64>,
    /// Whether those are what the search has worked out.
    pub has_values: bool,
    largest: u64,
    has_entered_a_hash: bool,
}

impl<'a> Cells<'a> {
    pub fn new(search: &'a Search, play: &Play, grid: Option<&'a Grid>) -> Self {
        let summary = &search.summary;
        let values = values(summary, play);
        let has_values = values.is_some();
        let numbers: HashMap<Place, u64> = match search.role() {
            Some(Role::Link) => HashMap::new(),
            Some(role) if role.is_a_tour() => {
                play.way.iter().filter_map(|&at| play.nodes[at].cell).zip(0..).collect()
            }
            _ => values.unwrap_or_else(|| {
                summary.places.iter().copied().zip(summary.numbers.iter().copied()).collect()
            }),
        };
        let mut texts = HashMap::new();
        if let Some(grid) = grid {
            texts.extend(Extent::of(grid.sides).places().zip(grid.texts.iter().map(String::as_str)));
        }
        let inside = search.question.as_ref().map(|question| question.sides).or(grid.map(|grid| grid.sides));
        let largest = numbers.values().copied().max().unwrap_or(0);
        let has_entered_a_hash = numbers.keys().any(|place| texts.get(place) == Some(&"#"));
        Cells {
            search,
            inside: inside.map(Extent::of),
            texts,
            numbers,
            has_values,
            largest,
            has_entered_a_hash,
        }
    }

    /// The letter of most of the cells reached, which is not worth showing. A height always is.
    pub fn floor_text(&self) -> Option<&'a str> {
        let counts = self.numbers.keys().filter_map(|place| self.texts.get(place).copied()).counts();
        let (text, count) = counts.into_iter().max_by_key(|&(text, count)| (count, text))?;
        let is_floor = count > 1 && 3 * count > self.numbers.len() && !text.contains(char::is_numeric);
        // With a second blank kind of cell, the reader could not tell which is which.
        let has_dots = self.texts.values().any(|&other| other == ".");
        (is_floor && !has_dots && text != "#").then_some(text)
    }

    pub fn square(&self, place: Place, floor: Option<&str>) -> Square {
        let (text, role) = (self.texts.get(&place).copied(), self.search.role());
        let note = text.filter(|&text| Some(text) != floor && text != ".").map(str::to_owned);
        let plain = |fill, glyph| Square { fill, glyph, ..Square::default() };
        if let Some(&number) = self.numbers.get(&place) {
            let share = number as f64 / (self.largest as f64 + 1.0);
            let square = match role {
                Some(Role::Region) => plain(Fill::Shade(0.6), 'o'),
                Some(Role::Counts) if number == 0 => plain(Fill::Floor, ' '),
                Some(Role::Counts) => plain(Fill::Shade(share.sqrt()), ' '),
                _ if self.search.summary.kind == Kind::Components => {
                    plain(Fill::Group(number), char::from(b'a' + ((number - 1) % 26) as u8))
                }
                _ => plain(Fill::Shade(share), char::from(b'0' + (share * 10.0).min(9.0) as u8)),
            };
            return Square { number: Some(number), note, ..square };
        }
        let number = self.inside.map(|inside| inside.number_of(place));
        let is_wall = match (&self.search.question, number.flatten()) {
            (Some(question), Some(number)) => question.walls.get(number) == Some(&true),
            _ => text == Some("#") && !self.has_entered_a_hash,
        };
        match role {
            _ if number == Some(None) => plain(Fill::Outside, '·'),
            Some(Role::Link) if is_wall => plain(Fill::Wall, 'X'),
            Some(Role::Link) => plain(Fill::Floor, ' '),
            _ if is_wall => plain(Fill::Wall, '#'),
            _ => Square { note, ..plain(Fill::Floor, '.') },
        }
    }
}

/// The value of each cell, if each has one state, and that has a whole number.
fn values(summary: &Summary, play: &Play) -> Option<HashMap<Place, u64>> {
    let worked_out = play.nodes.iter().filter(|node| node.fate != Fate::Known);
    let values: HashMap<_, _> =
        worked_out.map(|node| node.cell.zip(node.value.parse().ok())).collect::<Option<_>>()?;
    (!values.is_empty() && values.len() as u64 == summary.states - summary.known).then_some(values)
}
