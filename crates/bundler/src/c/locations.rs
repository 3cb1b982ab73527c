//! The places that panics report. The compiler wrote places in the bundle, or paths on this machine.
//! They become places in the user's files, or are left out.

use std::collections::HashSet;

use object::{File, Object, ObjectSection, ObjectSymbol, RelocationTarget, Section};

use crate::compiler::FILE;
use crate::text::Text;

/// A `core::panic::Location`. With no file and line 0, it is left out.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Location {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl Location {
    /// The one that a section holds: a pointer to a file's name, its length, a line and a column.
    pub fn read(file: &File, section: &Section, pointer_size: usize) -> Option<Location> {
        if section.size() as usize != 2 * pointer_size + 8
            || !section.name().ok()?.starts_with(".data.rel.ro")
        {
            return None;
        }
        let (bytes, (0, pointer)) = (section.data().ok()?, section.relocations().next()?) else {
            return None;
        };
        let number = |at: usize| Some(u32::from_le_bytes(bytes[at..at + 4].try_into().ok()?));
        let RelocationTarget::Symbol(symbol) = pointer.target() else { return None };
        let symbol = file.symbol_by_index(symbol).ok()?;
        let start = (symbol.address() as i64 + pointer.addend() + i64::from(number(0)?)) as usize;
        let strings = file.section_by_index(symbol.section_index()?).ok()?.data().ok()?;
        // Unlike a `&str`, the name has a NUL after it.
        let name = strings.get(start..=start + number(pointer_size)? as usize)?.strip_suffix(b"\0")?;
        let file = String::from_utf8(name.to_vec()).ok().filter(|name| name.ends_with(".rs"))?;
        Some(Location { file, line: number(2 * pointer_size)?, column: number(2 * pointer_size + 4)? })
    }

    /// The same place in the files that `source` was made from.
    pub fn in_own_files(&self, source: &Text) -> Option<Location> {
        let mut lines = source.split_inclusive('\n').filter(|_| self.file == FILE);
        let line_start: usize = lines.by_ref().take((self.line as usize).checked_sub(1)?).map(str::len).sum();
        let line = lines.next()?;
        let within = line.char_indices().take(self.column as usize).last().map_or(0, |(at, _)| at);
        let place = source.place(line_start + within)?;
        Some(Location {
            file: place.file_name().to_owned(),
            line: place.line() as u32,
            column: place.column() as u32,
        })
    }

    /// With zeros where the pointer goes.
    pub fn to_bytes(&self, pointer_size: usize) -> Vec<u8> {
        let length = (self.file.len() as u64).to_le_bytes();
        [
            &[0; 8][..pointer_size],
            &length[..pointer_size],
            &self.line.to_le_bytes(),
            &self.column.to_le_bytes(),
        ]
        .concat()
    }
}

/// A section of strings, with zeros in place of the compiler's names of files. They would give away
/// paths on this machine, and nothing points at them any more.
pub fn without_file_names(file: &File, strings: &[u8], pointer_size: usize) -> Vec<u8> {
    let locations = file.sections().filter_map(|section| Location::read(file, &section, pointer_size));
    let names: HashSet<Vec<u8>> = locations.map(|location| location.file.into_bytes()).collect();
    let mut strings = strings.to_vec();
    strings
        .split_mut(|&byte| byte == 0)
        .filter(|string| names.contains(&**string))
        .for_each(|name| name.fill(0));
    strings
}
