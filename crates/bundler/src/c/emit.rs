//! Writes an image as assembler data, and that as a file that is both C and C++.

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use itertools::Itertools;

use super::image::{Block, Fix, Image, Place, Section};
use super::link::ENTRY;
use crate::architecture::Architecture;
use crate::text::commented;

const LINE: usize = 1000;

/// A run of zeros this long is shorter as a count.
const LONG_RUN: usize = 24;

/// Base 64, in characters that may be part of a symbol's name.
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.";

/// `B xDIGITS` assembles to bytes. Numbers in hexadecimal would be two thirds longer, and decoding
/// when the program runs would need executable memory. The `x` is a digit that adds no bits.
const DECODER: &str = r".set .Ln,0
.irpc c,DIGITS
.set .LD\c,.Ln
.set .Ln,.Ln+1
.endr
.macro B digits
.set .Ln,-6
.set .Lv,0
.irpc c,\digits
.set .Lv,((.Lv&255)*64)+.LD\c
.set .Ln,.Ln+6
.if .Ln>7
.set .Ln,.Ln-8
.byte (.Lv>>.Ln)&255
.endif
.endr
.endm";

/// `introduction` goes into a comment. `advice_elsewhere` is for those who build it on another machine.
pub fn c_file(image: &Image, machine: Architecture, introduction: &str, advice_elsewhere: &str) -> String {
    let assembly = assembly(image, machine);
    let strings = assembly.lines().map(|line| format!("\"{}\\n\"\n", line.replace('\\', r"\\"))).join("");
    let is_another = match machine {
        Architecture::X86_64 => "!defined(__x86_64__) || defined(__ILP32__)",
        Architecture::X86 => "!defined(__i386__)",
    };
    let (declared, prepare) = match image.preparation {
        Some(_) => (
            "extern void prepare(char *) __asm__(\"rust_prepare\");\nextern char table[] __asm__(\"rust_table\");\n",
            "prepare(table); ",
        ),
        None => ("", ""),
    };
    format!(
        "// This is compiled Rust: machine code for {machine} Linux, in a file that builds as C or C++.\n\
         // Its source, without the library that it calls, is:\n\
         //\n\
         {quoted}\n\
         #if {is_another} || !defined(__linux__)\n\
         #error \"This file is only for {machine} Linux. {advice_elsewhere}\"\n\
         #else\n\
         __asm__(\n{strings});\n\
         {declared}extern int {ENTRY}(void) __asm__(\"{ENTRY}\");\n\
         int main(void) {{ {prepare}return {ENTRY}(); }}\n\
         #endif\n",
        quoted = commented(introduction),
    )
}

fn label(section: Section) -> &'static str {
    [".LX", ".LY", ".LZ"][section as usize]
}

fn address(place: &Place) -> String {
    match place {
        Place::Inside(section, offset) => format!("{}{offset:+}", label(*section)),
        Place::Libc(name) => name.clone(),
    }
}

/// Only labels, data directives and macros, so the assembler need not know any instruction.
fn assembly(image: &Image, machine: Architecture) -> String {
    let mut writer = Writer { machine, statements: Vec::new(), shorthands: Vec::new() };
    for section in Section::ALL {
        let (name, block) = ([".text", ".data", ".bss"][section as usize], &image[section]);
        writer.statements.push(format!(
            ".pushsection {name};.balign {};{}:",
            block.align.max(64),
            label(section)
        ));
        match section {
            Section::Code => writer.statements.push(format!(".globl {ENTRY};{ENTRY}:")),
            Section::Data => {}
            Section::Zeros => writer.statements.push(format!(".zero {}", block.size.max(1))),
        }
        writer.contents(block);
        writer.statements.push(".popsection".to_owned());
    }
    if let Some((function, table)) = &image.preparation {
        for (name, place) in [("rust_prepare", function), ("rust_table", table)] {
            writer.statements.push(format!(".globl {name};.set {name},{}", address(place)));
        }
    }
    let shorthands = writer.shorthands.iter().enumerate().map(|(number, directive)| {
        format!(".macro {} o,d\n{directive}\nB x\\d\n.endm\n", shorthand_name(number))
    });
    let shorthands: String = shorthands.collect();
    let lines = writer.statements.into_iter().coalesce(|line, next| {
        if line.len() + next.len() < LINE { Ok(format!("{line};{next}")) } else { Err((line, next)) }
    });
    format!("{}\n{shorthands}{}", DECODER.replace("DIGITS", DIGITS), lines.format("\n"))
}

fn shorthand_name(number: usize) -> char {
    char::from(b'C' + number as u8)
}

struct Writer {
    machine: Architecture,
    statements: Vec<String>,
    /// The directive of each macro that writes a fix from its offset `\o`, and then some bytes.
    shorthands: Vec<String>,
}

impl Writer {
    fn contents(&mut self, block: &Block) {
        let mut fixes = block.fixes.iter().peekable();
        let end_before = |next: Option<&(&usize, &Fix)>| next.map_or(block.bytes.len(), |(at, _)| **at);
        self.statements.extend(data(&block.bytes[..end_before(fixes.peek())]));
        while let Some((&at, fix)) = fixes.next() {
            let (directive, place, ending, size) = match (fix, self.machine) {
                (Fix::Relative(place), _) => (".long", place, "-.", 4),
                (Fix::Absolute(place), Architecture::X86) => (".long", place, "", 4),
                (Fix::Absolute(place), Architecture::X86_64) => (".quad", place, "", 8),
            };
            let mut following =
                data(&block.bytes[at + size..end_before(fixes.peek())]).into_iter().peekable();
            let statement = match place {
                Place::Libc(name) => format!("{directive} {name}"),
                Place::Inside(section, offset) => {
                    let name = self.shorthand(format!("{directive} {}+\\o{ending}", label(*section)));
                    let digits = following.next_if(|next| next.starts_with("B x"));
                    format!(
                        "{name} {offset}{}",
                        digits.map_or(String::new(), |it| it.replacen("B x", ",", 1))
                    )
                }
            };
            self.statements.push(statement);
            self.statements.extend(following);
        }
    }

    fn shorthand(&mut self, directive: String) -> char {
        let known = self.shorthands.iter().position(|known| *known == directive);
        shorthand_name(known.unwrap_or_else(|| {
            self.shorthands.push(directive);
            self.shorthands.len() - 1
        }))
    }
}

/// The statements that assemble to `bytes`.
fn data(mut bytes: &[u8]) -> Vec<String> {
    let alphabet = Alphabet::new(DIGITS).expect("there are 64 different digits");
    let base64 = GeneralPurpose::new(&alphabet, NO_PAD);
    let mut statements = Vec::new();
    while !bytes.is_empty() {
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        let length = if zeros >= LONG_RUN {
            statements.push(format!(".zero {zeros}"));
            zeros
        } else {
            let line = &bytes[..bytes.len().min(LINE * 2 / 3)];
            let length = line.windows(LONG_RUN).position(|run| run == [0; LONG_RUN]).unwrap_or(line.len());
            statements.push(format!("B x{}", base64.encode(&line[..length])));
            length
        };
        bytes = &bytes[length..];
    }
    statements
}
