//! Rows of characters, in any form that people save them in.

use super::source::Source;
use super::text::is_blank;
use super::{Print, Result};

/// The length of the next line with its ending, if that has only a few blanks after `columns`
/// bytes. Rows that all look so can be read where they are.
#[inline]
pub fn stride(source: &mut Source, columns: usize) -> Option<usize> {
    let ending = &source.ahead(columns + 1)?[columns..columns + 16];
    let blanks = ending.iter().position(|&byte| !is_blank(byte))?;
    if ending[blanks] == b'\n' {
        Some(columns + blanks + 1)
    } else {
        None
    }
}

/// Reads rows byte by byte, and names the fault if there is one.
pub struct RowReader<'a> {
    alphabet: &'a [u8],
    /// The letter that each byte stands for, or 0. A capital may also come small.
    meanings: [u8; 256],
    rows: usize,
}

impl<'a> RowReader<'a> {
    pub fn new(alphabet: &'a [u8], rows: usize) -> Self {
        let mut meanings = [0; 256];
        for &letter in alphabet {
            meanings[usize::from(letter.to_ascii_lowercase())] = letter;
        }
        for &letter in alphabet {
            meanings[usize::from(letter)] = letter;
        }
        RowReader { alphabet, meanings, rows }
    }

    /// Fills `cells` from the next row, and stays on its line.
    ///
    /// Blanks between cells and blank lines between rows are skipped, unless a space is a letter.
    /// Then they count, and a short row is taken to have lost its trailing spaces.
    #[inline(never)]
    pub fn read(&self, source: &mut Source, row: usize, cells: &mut [u8]) -> Result<()> {
        let spaces_count = self.alphabet.contains(&b' ');
        let first = if spaces_count { source.peek() } else { source.skip_lines() };
        first.ok_or_else(|| source.unexpected(&("row ", row + 1, " of ", self.rows).to_bytes()))?;
        let mut count = self.read_letters(source, cells);
        while let Some(byte) = source.peek().filter(|&byte| byte != b'\n') {
            if count < cells.len() && self.meanings[usize::from(byte)] != 0 {
                count += self.read_letters(source, &mut cells[count..]);
            } else if is_blank(byte) {
                // Among spaces that count, a tab has no sure width. It may only trail.
                let is_followed = source.skip_blanks().map_or(false, |next| next != b'\n');
                if is_followed && spaces_count && count < cells.len() {
                    return Err(source.fault(&self.expected(count), b"a tab"));
                }
            } else if count == cells.len() {
                return Err(source.unexpected(&("the end of the row after ", count, " cells").to_bytes()));
            } else {
                return Err(source.quoting(&self.expected(count), 1));
            }
        }
        if count < cells.len() && !spaces_count {
            return Err(source.fault(&("a row of ", cells.len(), " cells").to_bytes(), &count.to_bytes()));
        }
        cells[count..].iter_mut().for_each(|cell| *cell = b' ');
        Ok(())
    }

    /// Reads the letters that are at hand, with any spaces between them, and returns how many.
    fn read_letters(&self, source: &mut Source, cells: &mut [u8]) -> usize {
        let (mut count, mut at) = (0, source.at);
        while count < cells.len() {
            let byte = source.bytes[at];
            cells[count] = self.meanings[usize::from(byte)];
            if cells[count] != 0 {
                count += 1;
            } else if byte != b' ' {
                break;
            }
            at += 1;
        }
        source.at = at;
        count
    }

    fn expected(&self, column: usize) -> Vec<u8> {
        match *self.alphabet {
            [a, b] => ("`", &[a][..], "` or `", &[b][..], "` in column ", column + 1).to_bytes(),
            _ => ("one of `", self.alphabet, "` in column ", column + 1).to_bytes(),
        }
    }
}
