//! Blanks, and the characters that a person cannot see.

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
    #[rustfmt::skip]
    const INVISIBLE: [(u32, u32); 18] = [
        (0, 0x1f), (0x7f, 0xa0), (0xad, 0xad), (0x34f, 0x34f), (0x61c, 0x61c), (0x115f, 0x1160), (0x1680, 0x1680),
        (0x180b, 0x180f), (0x2000, 0x200f), (0x2028, 0x202f), (0x205f, 0x206f), (0x2800, 0x2800), (0x3164, 0x3164),
        (0xfe00, 0xfe0f), (0xfeff, 0xfeff), (0xffa0, 0xffa0), (0xfff0, 0xfffb), (0xe0000, 0xe0fff),
    ];
    INVISIBLE.iter().any(|&(first, last)| first <= character as u32 && character as u32 <= last)
}

/// Quotes a piece of input, with the code point of whatever would not show on a screen.
#[inline(never)]
pub fn describe(text: &[u8]) -> Vec<u8> {
    if text.iter().any(|&byte| byte == 0 || byte >= 0xfe) {
        return "UTF-16 or binary data (save the file as UTF-8)".to_bytes();
    }
    let mut quoted = "`".to_bytes();
    for character in String::from_utf8_lossy(text).chars() {
        if is_invisible(character) {
            let code = character as usize;
            "<U+".print(&mut quoted);
            for digit in (0..if code > 0xffff { 5 } else { 4 }).rev() {
                b"0123456789ABCDEF"[code >> (4 * digit) & 15..][..1].print(&mut quoted);
            }
            ">".print(&mut quoted);
        } else {
            character.print(&mut quoted);
        }
    }
    let ending = if quoted.iter().all(u8::is_ascii) { "`" } else { "` (not ASCII)" };
    ending.print(&mut quoted);
    quoted
}
