//! What a picture shows, whichever way it is drawn.

use std::ops::{Index, IndexMut};

use search_core::grid::{Cell, Size};

pub struct Picture {
    /// With a heading, the panels stand side by side in a terminal too.
    pub heading: Option<String>,
    pub panels: Vec<Panel>,
    /// How to read it in a terminal, and as SVG.
    pub terminal_key: &'static str,
    pub vector_key: &'static str,
}

impl Picture {
    pub fn squares(&self) -> impl Iterator<Item = &Square> {
        self.panels.iter().flat_map(|panel| &panel.squares)
    }

    /// 0 if there are no labels.
    pub fn longest_label(&self) -> usize {
        self.squares().filter_map(|square| Some(square.label.as_ref()?.chars().count())).max().unwrap_or(0)
    }
}

pub struct Panel {
    pub caption: String,
    pub size: Size,
    squares: Vec<Square>,
    /// Each goes through the middles of its cells.
    pub lines: Vec<Vec<Cell>>,
    /// As in a tour. Then a terminal need not mark it.
    pub labels_tell_the_line: bool,
}

#[derive(Clone)]
pub struct Square {
    pub fill: Fill,
    /// Stands for the square in a terminal, if it has no label and no line crosses it.
    pub glyph: char,
    pub label: Option<String>,
    /// A letter that must stand out.
    pub mark: Option<char>,
    /// What the input has here, if that is not the plain floor.
    pub note: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Wall,
    Floor,
    /// The ring around a board.
    Outside,
    /// From 0, the palest, to 1.
    Shade(f64),
    /// The component with this number.
    Group(u64),
}

impl Square {
    pub fn new(fill: Fill, glyph: char) -> Square {
        Square { fill, glyph, label: None, mark: None, note: None }
    }

    pub fn labelled(self, label: impl ToString) -> Square {
        Square { label: Some(label.to_string()), ..self }
    }
}

impl Panel {
    pub fn new(caption: String, size: Size, square: impl FnMut(Cell) -> Square) -> Panel {
        Panel {
            caption,
            size,
            squares: size.cells().map(square).collect(),
            lines: Vec::new(),
            labels_tell_the_line: false,
        }
    }

    /// Marks a cell, if it is inside.
    pub fn mark(&mut self, cell: Cell, mark: char) {
        if self.size.contains(cell) {
            self[cell].mark = Some(mark);
        }
    }
}

impl Index<Cell> for Panel {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[self.size.index_of(cell)]
    }
}

impl IndexMut<Cell> for Panel {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[self.size.index_of(cell)]
    }
}
