//! Blanks, and the characters that a person cannot see.

use super::print::append;
use super::Print;

/// It may end a file that was saved on Windows.
pub const CTRL_Z: u8 = 0x1a;

#[inline]
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\r' || byte == b'\t'
}

/// The length of a space as web pages have it, U+00A0 or U+3000, if `text` starts with one.
pub fn wide_space(text: &[u8]) -> Option<usize> {
    ["\u{a0}", "\u{3000}"].iter().find(|space| text.starts_with(space.as_bytes())).map(|space| space.len())
}

/// Controls, odd spaces, fillers, and marks of direction and of variants.
pub fn is_invisible(character: char) -> bool {
    // Each stretch of them starts at one of these, and stops before the next.
    #[rustfmt::skip]
    const EDGES: [u32; 36] = [
        0, 0x20, 0x7f, 0xa1, 0xad, 0xae, 0x34f, 0x350, 0x61c, 0x61d, 0x115f, 0x1161, 0x1680, 0x1681, 0x180b, 0x1810,
        0x2000, 0x2010, 0x2028, 0x2030, 0x205f, 0x2070, 0x2800, 0x2801, 0x3164, 0x3165, 0xfe00, 0xfe10,
        0xfeff, 0xff00, 0xffa0, 0xffa1, 0xfff0, 0xfffc, 0xe0000, 0xe1000,
    ];
    let next_edge = EDGES.binary_search(&(character as u32)).map(|at| at + 1).unwrap_or_else(|after| after);
    next_edge % 2 == 1
}

/// Quotes up to `most` characters, with the code point of any that would not show on a screen.
#[cold]
pub fn describe(text: &[u8], most: usize) -> Vec<u8> {
    if text.iter().any(|&byte| byte == 0 || byte >= 0xfe) {
        return "UTF-16 or binary data (save the file as UTF-8)".to_bytes();
    }
    let (mut quoted, mut ending) = ("`".to_bytes(), "`");
    for character in String::from_utf8_lossy(text).chars().take(most) {
        if is_invisible(character) {
            let digits = if character > '\u{ffff}' { 5 } else { 4 };
            append(&"<U+", &mut quoted);
            for place in (0..digits).rev() {
                let digit = (character as usize >> (4 * place)) % 16;
                append(&char::from(b"0123456789ABCDEF"[digit]), &mut quoted);
            }
            append(&">", &mut quoted);
        } else {
            append(&character, &mut quoted);
            if !character.is_ascii() {
                ending = "` (not ASCII)";
            }
        }
    }
    append(&ending, &mut quoted);
    quoted
}
