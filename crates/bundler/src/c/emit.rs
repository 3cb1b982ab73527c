//! Writes an image as assembler data, and that as a file that is both C and C++.

use itertools::Itertools;

use super::image::{Address, Fix, Image, Section};
use super::pack::pack;
use crate::architecture::Architecture;

const ENTRY: &str = "rust_main";
const LINE: usize = 1000;

/// The most bytes for one macro, which the assembler expands in memory all at once.
const LONGEST_RUN: usize = 1000;

/// A pattern of up to so many bytes is written once with a count, if it comes so often.
const LONGEST_PATTERN: usize = 256;
const FEWEST_REPEATS: usize = 32;

/// `introduction` is comments. `advice_elsewhere` is for those who build it on another machine.
pub fn c_file(image: &Image, machine: Architecture, introduction: &str, advice_elsewhere: &str) -> String {
    let assembly = assembly(image, machine);
    let escaped = assembly.replace('\\', r"\\").replace('\n', r"\n");
    let mut strings = String::new();
    for (at, character) in escaped.chars().enumerate() {
        if at % LINE == LINE - 1 && !strings.ends_with('\\') {
            strings += "\"\n\"";
        }
        strings.push(character);
    }
    let is_another = match machine {
        Architecture::X86_64 => "!defined(__x86_64__) || defined(__ILP32__)",
        Architecture::X86 => "!defined(__i386__)",
    };
    format!(
        "// This is compiled Rust: machine code for {machine} Linux, in a file that builds as C or C++.\n\
         {introduction}\n\
         #if {is_another} || !defined(__linux__)\n\
         #error \"This file is only for {machine} Linux. {advice_elsewhere}\"\n\
         #else\n\
         __asm__(\n\"{strings}\"\n);\n\
         extern int {ENTRY}(int, char **) __asm__(\"{ENTRY}\");\n\
         int main(void) {{ return {ENTRY}(0, 0); }}\n\
         #endif\n",
    )
}

fn label(section: Section) -> &'static str {
    [".LX", ".LY", ".LZ"][section as usize]
}

/// Only labels, data directives and macros, so the assembler need not know any instruction.
fn assembly(image: &Image, machine: Architecture) -> String {
    let mut writer = Writer::default();
    for section in Section::ALL {
        let (name, block) = ([".text", ".data", ".bss"][section as usize], &image[section]);
        writer.write(format!(".pushsection {name};.balign {};{}:", block.align.max(64), label(section)));
        match section {
            Section::Code => writer.write(format!(".globl {ENTRY};{ENTRY}:")),
            Section::Data => {}
            Section::Zeros => writer.write(format!(".zero {}", block.size.max(1))),
        }
        let mut done = 0;
        for (&at, fix) in &block.fixes {
            writer.data(&block.bytes[done..at]);
            done = at + writer.fix(fix, machine);
        }
        writer.data(&block.bytes[done..]);
        writer.write(".popsection".to_owned());
    }
    writer.finish()
}

/// The bytes of text that `bytes` would take alone.
pub fn size_of_data(bytes: &[u8]) -> usize {
    let mut writer = Writer::default();
    writer.data(bytes);
    writer.finish().len() - Writer::default().finish().len()
}

fn shorthand_name(number: usize) -> char {
    char::from(b'C' + number as u8)
}

#[derive(Default)]
struct Writer<'a> {
    /// Each with the bytes whose digits end it.
    statements: Vec<(String, &'a [u8])>,
    /// The directive of each macro that writes a fix from its offset `\o`, and then some bytes.
    shorthands: Vec<String>,
}

impl<'a> Writer<'a> {
    fn write(&mut self, statement: String) {
        self.statements.push((statement, &[]));
    }

    /// Returns how many bytes it takes.
    fn fix(&mut self, fix: &Fix, machine: Architecture) -> usize {
        let (directive, target, ending, size) = match (fix, machine) {
            (Fix::Relative(target), _) => (".long", target, "-.", 4),
            (Fix::Absolute(target), Architecture::X86) => (".long", target, "", 4),
            (Fix::Absolute(target), Architecture::X86_64) => (".quad", target, "", 8),
        };
        match target {
            Address::Libc(name) => self.write(format!("{directive} {name}")),
            Address::Inside(section, offset) => {
                let directive = format!("{directive} {}+\\o{ending}", label(*section));
                let known = self.shorthands.iter().position(|known| *known == directive);
                self.write(format!("{} {offset},", shorthand_name(known.unwrap_or(self.shorthands.len()))));
                if known.is_none() {
                    self.shorthands.push(directive);
                }
            }
        }
        size
    }

    fn data(&mut self, mut bytes: &'a [u8]) {
        while !bytes.is_empty() {
            let run = bytes.len().min(LONGEST_RUN);
            let found = (0..run).step_by(4).find_map(|at| Some((at, repeats(&bytes[at..])?)));
            let (plain, rest) = bytes.split_at(found.map_or(run, |(at, _)| at));
            match self.statements.last_mut() {
                _ if plain.is_empty() => {}
                Some((fix, following @ [])) if fix.ends_with(',') => *following = plain,
                _ => self.statements.push(("B ".to_owned(), plain)),
            }
            let Some((_, (pattern, count))) = found else {
                bytes = rest;
                continue;
            };
            let words = pattern.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).join(",");
            self.write(match pattern.len() {
                4 => format!(".fill {count},4,{words}"),
                _ => format!(".rept {count}\n.long {words}\n.endr\n"),
            });
            bytes = &rest[count * pattern.len()..];
        }
    }

    fn finish(self) -> String {
        let (unpacker, digits) = pack(&self.statements.iter().map(|(_, bytes)| *bytes).collect_vec());
        let shorthands = self.shorthands.iter().enumerate().map(|(number, directive)| {
            format!(".macro {} o,d\n{directive}\n.ifnb \\d\nB \\d\n.endif\n.endm\n", shorthand_name(number))
        });
        let mut statements =
            self.statements.iter().zip(digits).map(|((start, _), digits)| start.clone() + &digits);
        format!(".altmacro\n{unpacker}{}{}\n.noaltmacro", shorthands.format(""), statements.join(";"))
    }
}

/// The shortest pattern of whole words with which `bytes` starts over and over, and how often.
fn repeats(bytes: &[u8]) -> Option<(&[u8], usize)> {
    (4..=LONGEST_PATTERN.min(bytes.len() / FEWEST_REPEATS)).step_by(4).find_map(|length| {
        let count = 1 + bytes.iter().zip(&bytes[length..]).take_while(|(a, b)| a == b).count() / length;
        (count >= FEWEST_REPEATS).then(|| (&bytes[..length], count))
    })
}
