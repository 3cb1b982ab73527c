//! The places in the source that panics report.

use object::{File, Object, ObjectSection, ObjectSymbol, RelocationTarget, Section};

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
        let file =
            String::from_utf8(name.to_vec()).ok().filter(|name| name.ends_with(".rs"))?.replace('\\', "/");
        Some(Location { file, line: number(2 * pointer_size)?, column: number(2 * pointer_size + 4)? })
    }

    /// The pointer is not null, which is all that an empty name needs.
    pub fn to_bytes(&self, pointer_size: usize) -> Vec<u8> {
        let (pointer, length) = (1_u64.to_le_bytes(), (self.file.len() as u64).to_le_bytes());
        [
            &pointer[..pointer_size],
            &length[..pointer_size],
            &self.line.to_le_bytes(),
            &self.column.to_le_bytes(),
        ]
        .concat()
    }
}
