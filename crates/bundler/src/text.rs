//! Text that remembers, through every edit, which place of which file each part came from.

use std::cmp::Reverse;
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use itertools::Itertools;

#[derive(Clone, Default)]
pub struct Text {
    string: String,
    /// In order. Text that the bundler wrote itself lies between them.
    copies: Vec<Copied>,
}

#[derive(Clone)]
struct Copied {
    range: Range<usize>,
    from: Place,
}

/// A byte of a source file. It prints as `path:line`.
#[derive(Clone)]
pub struct Place {
    file: Arc<SourceFile>,
    pub offset: usize,
}

struct SourceFile {
    name: String,
    text: String,
}

pub struct Edit {
    range: Range<usize>,
    new: Text,
}

impl Edit {
    pub fn replace(range: Range<usize>, new: impl Into<Text>) -> Edit {
        Edit { range, new: new.into() }
    }

    pub fn insert(at: usize, new: impl Into<Text>) -> Edit {
        Edit::replace(at..at, new)
    }

    pub fn delete(range: Range<usize>) -> Edit {
        Edit::replace(range, "")
    }
}

impl Text {
    pub fn of_file(name: String, text: String) -> Text {
        let from = Place { file: Arc::new(SourceFile { name, text: text.clone() }), offset: 0 };
        Text { copies: vec![Copied { range: 0..text.len(), from }], string: text }
    }

    pub fn push(&mut self, more: impl Into<Text>) {
        let more = more.into();
        self.push_part(&more, 0..more.len());
    }

    pub fn part(&self, range: Range<usize>) -> Text {
        let mut part = Text::default();
        part.push_part(self, range);
        part
    }

    fn push_part(&mut self, other: &Text, range: Range<usize>) {
        let first = other.copies.partition_point(|copy| copy.range.end <= range.start);
        for copy in other.copies[first..].iter().take_while(|copy| copy.range.start < range.end) {
            let (start, end) = (copy.range.start.max(range.start), copy.range.end.min(range.end));
            let at = self.string.len() + start - range.start;
            self.copies.push(Copied { range: at..at + end - start, from: copy.place(start) });
        }
        self.string += &other.string[range];
    }

    /// An edit that lies inside another is void.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Text {
        edits.sort_by_key(|edit| (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end)));
        let (mut result, mut done) = (Text::default(), 0);
        for Edit { range, new } in edits {
            if range.start >= done {
                result.push_part(self, done..range.start);
                result.push(new);
            }
            done = done.max(range.end);
        }
        result.push_part(self, done..self.len());
        result
    }

    /// Where the byte at `offset` came from. If the bundler wrote it, the place just before it.
    pub fn place(&self, offset: usize) -> Option<Place> {
        let after = self.copies.partition_point(|copy| copy.range.start <= offset);
        let copy = &self.copies[after.checked_sub(1)?];
        Some(copy.place(offset.min(copy.range.end)))
    }

    /// `message`, led by the file and line that `offset` came from.
    pub fn locate(&self, offset: usize, message: impl fmt::Display) -> String {
        self.place(offset).map_or(message.to_string(), |place| format!("{place}: {message}"))
    }

    /// From the first to the last byte of that file which `range` has, as offsets in the file.
    pub fn range_in_file(&self, range: Range<usize>, file_name: &str) -> Option<Range<usize>> {
        let copies = self.part(range).copies.into_iter().filter(|copy| copy.from.file.name == file_name);
        let ranges = copies.map(|Copied { range, from }| from.offset..from.offset + range.len());
        ranges.reduce(|first, last| first.start..last.end)
    }

    /// Whether the byte at `place` is still here.
    pub fn holds(&self, place: &Place) -> bool {
        self.copies.iter().any(|Copied { range, from }| {
            Arc::ptr_eq(&from.file, &place.file)
                && (from.offset..from.offset + range.len()).contains(&place.offset)
        })
    }

    /// The place at a line and column of a file, both counted from 1, if it is still here.
    pub fn find_place(&self, file_name: &str, line: usize, column: usize) -> Option<Place> {
        let file = &self.copies.iter().find(|copy| copy.from.file.name == file_name)?.from.file;
        let line_start: usize = file.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let (within, _) = file.text[line_start..].char_indices().nth(column - 1)?;
        let place = Place { file: file.clone(), offset: line_start + within };
        self.holds(&place).then_some(place)
    }

    /// The files that it came from, with the bytes that each has here. The largest comes first.
    pub fn largest_files(&self) -> Vec<(String, usize)> {
        let parts = self.copies.iter().map(|copy| (copy.from.file_name(), copy.range.len()));
        let sizes = parts.into_grouping_map().sum().into_iter();
        sizes
            .sorted_by_key(|&(name, size)| (Reverse(size), name))
            .map(|(name, size)| (name.into(), size))
            .collect()
    }
}

impl Copied {
    fn place(&self, offset: usize) -> Place {
        Place { file: self.from.file.clone(), offset: self.from.offset + offset - self.range.start }
    }
}

impl Place {
    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.file.text[..self.offset].matches('\n').count() + 1
    }

    /// Counted from 1.
    pub fn column(&self) -> usize {
        self.file.text[..self.offset].chars().rev().take_while(|&c| c != '\n').count() + 1
    }

    pub fn whole_line(&self) -> &str {
        self.file.text.lines().nth(self.line() - 1).unwrap_or_default()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.name, self.line())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl From<String> for Text {
    fn from(string: String) -> Text {
        Text { string, copies: Vec::new() }
    }
}

impl From<&str> for Text {
    fn from(string: &str) -> Text {
        string.to_owned().into()
    }
}

/// `text` as comments of Rust or C, from which none of it can break out.
pub fn commented(text: &str) -> String {
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let comment = |line: &str| {
        // In C, a backslash at the end of a line joins the next one to it, and `??/` is one too.
        let line =
            line.replace('\t', "    ").replace(is_hidden, " ").replace("??", "? ?").replace("??", "? ?");
        let line = format!("// {line}").trim_end().to_owned();
        format!("{line}{}\n", if line.ends_with('\\') { " //" } else { "" })
    };
    text.lines().map(comment).collect()
}
