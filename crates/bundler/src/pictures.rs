//! Takes out what a program says only for `cargo xtask show`: its calls of `looks_like!` and `mark_as!`.
//!
//! [`calls`] finds them, [`leftovers`] finds what only they used, and [`cut`] takes both out of the text.
//! All this goes by names and asks no compiler, so the C form can afford it for the source that it quotes.

mod calls;
mod cut;
mod leftovers;
mod map;
mod source;

use anyhow::Result;
use itertools::Itertools;

pub use self::cut::{Cut, in_file, without};
use self::source::Source;
use crate::crates::Crate;
use crate::text::Text;
use crate::tokens::{self, Token};

/// Whether a text can have a call.
pub fn may_be_in(text: &str) -> bool {
    calls::MACROS.iter().any(|name| text.contains(name))
}

/// What to cut from each of the `texts`. Each is all of the crate with that number.
pub fn cuts(crates: &[Crate], texts: &[(usize, &Text)]) -> Result<Vec<Vec<Cut>>> {
    let lexed: Vec<Vec<Token>> = texts.iter().map(|(_, text)| tokens::lex(text)).try_collect()?;
    let mut sources =
        texts.iter().zip(&lexed).map(|(&(at, _), tokens)| Source::new(crates, at, tokens)).collect_vec();
    if sources.iter().any(|source| source.is_core) && calls::cut(&mut sources) {
        leftovers::cut(&mut sources);
        return Ok(sources.into_iter().map(Source::into_cuts).collect());
    }
    Ok(vec![Vec::new(); texts.len()])
}
