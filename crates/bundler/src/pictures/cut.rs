//! Takes code out of a text, and leaves it as if that had never been written.

use std::cmp::Reverse;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::text::{Edit, Text};
use crate::tokens::{self, Kind};

#[derive(Clone)]
pub struct Cut {
    pub range: Range<usize>,
    /// What takes its place.
    pub new: &'static str,
}

impl Cut {
    pub fn of(range: Range<usize>) -> Cut {
        Cut { range, new: "" }
    }
}

/// The `cuts` in the text of a whole crate, as cuts in the `text` of one of its files.
pub fn in_file(whole: &Text, cuts: &[Cut], name: &str, text: &str) -> Vec<Cut> {
    let moved = |cut: &Cut| {
        let mut range = whole.range_in_file(cut.range.clone(), name)?;
        // In the crate's text, a module's file stands in place of the `;`.
        range.end += usize::from(cut.new.is_empty() && text.get(range.end..)?.starts_with(';'));
        Some(Cut { range, new: cut.new })
    };
    cuts.iter().filter_map(moved).collect()
}

pub fn without(text: &Text, mut cuts: Vec<Cut>) -> Result<Text> {
    if cuts.is_empty() {
        return Ok(text.clone());
    }
    cuts.sort_by_key(|cut| (cut.range.start, Reverse(cut.range.end)));
    let joined = cuts.into_iter().coalesce(|first, next| {
        if next.range.end <= first.range.end {
            Ok(first)
        } else if first.new.is_empty()
            && next.new.is_empty()
            && text.get(first.range.end..next.range.start).is_none_or(|gap| gap.trim().is_empty())
        {
            Ok(Cut::of(first.range.start..next.range.end))
        } else {
            Err((first, next))
        }
    });
    // Only a string can have a line that looks like a comment and is none.
    let mut strings = Vec::new();
    tokens::walk(&tokens::lex(text)?, &mut |list, at| {
        strings.extend((list[at].kind == Kind::Literal).then(|| list[at].range.clone()));
    });
    let edit = |cut: Cut| match cut.new {
        "" => Edit::delete(with_its_space(text, cut.range, &strings)),
        new => Edit::replace(cut.range, new),
    };
    Ok(text.edited(joined.map(edit).collect()))
}

/// Code that has its lines to itself takes them along. If it is a whole paragraph, or the end of one, so
/// do the comments just above it, and no spare blank line is left.
fn with_its_space(text: &str, code: Range<usize>, strings: &[Range<usize>]) -> Range<usize> {
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |it| it + 1);
    let line_end = |at: usize| text[at..].find('\n').map_or(text.len(), |it| at + it + 1);
    let (mut start, mut end) = (line_start(code.start), line_end(code.end));
    let (left, right) = (&text[start..code.start], &text[code.end..end]);
    if !left.trim().is_empty() && right.trim().is_empty() {
        return start + left.trim_end().len()..code.end;
    }
    if !left.trim().is_empty() || !(right.trim().is_empty() || is_comment(right)) {
        let spaces = if left.ends_with(' ') { right.len() - right.trim_start_matches(' ').len() } else { 0 };
        return code.start..code.end + spaces;
    }
    let line_above = |at: usize| &text[line_start(at.saturating_sub(1))..at];
    let below = text[end..line_end(end)].trim();
    if !below.is_empty() && !below.starts_with('}') {
        return start..end;
    }
    while is_comment(line_above(start)) && !strings.iter().any(|it| it.contains(&line_start(start - 1))) {
        start -= line_above(start).len();
    }
    let above = line_above(start);
    if above.trim().is_empty() && start > 0 {
        start -= above.len();
    } else if below.is_empty() && (start == 0 || above.trim_end().ends_with('{')) {
        end = line_end(end);
    }
    start..end
}

/// Whether it is a plain comment and no more. The end of a `/* */` may look like one.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") && !line.starts_with("//!") && !line.starts_with("///") && !line.contains("*/")
}
