//! What comes of inlining: one text, and what is known about it.

use std::collections::BTreeMap;
use std::ops::Range;

use cargo_metadata::Edition;

use crate::sources::Sources;
use crate::text::{Edit, Place, Text};
use crate::tokens::Token;

/// The whole program as one file.
#[derive(Default)]
pub struct Inlined {
    pub text: Text,
    /// The libraries' modules, from which dead code may be cut.
    pub libraries: Range<usize>,
    /// The licence notices of the libraries.
    pub notices: Vec<String>,
    /// The edition of each file, by its name.
    pub editions: BTreeMap<String, Edition>,
    pub sources: Sources,
    pub remarks: Vec<Remark>,
    /// The macros that one crate exports and another may call.
    pub shared_macros: Vec<Place>,
}

/// Something about a place in the source, which matters only if that code stays in the bundle.
pub struct Remark {
    pub place: Place,
    pub weight: Weight,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// It cannot be written for a compiler that gets no edition flag.
    Needs2018,
    Refusal,
}

impl Inlined {
    /// Blank lines that keep the libraries on the same lines whatever the solution is, for a text that has
    /// `extra` bytes before the program. rustc's cache takes code that has moved for code that has changed.
    pub fn padding(&self, extra: usize) -> Edit {
        const STRIDE: usize = 1000;
        let lines = self.text[..self.libraries.start].matches('\n').count();
        Edit::insert(extra + self.libraries.start, "\n".repeat(STRIDE - lines % STRIDE))
    }

    pub fn remark(&mut self, text: &Text, token: &Token, weight: Weight, message: impl Into<String>) {
        let place = text.place(token.range.start);
        self.remarks.extend(place.map(|place| Remark { place, weight, message: message.into() }));
    }
}
