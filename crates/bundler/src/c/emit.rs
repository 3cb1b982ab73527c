//! Writes an image as assembler data, and that as a file that is both C and C++.

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use itertools::Itertools;

use super::link::{Block, CODE, Fix, Image, Place};
use crate::text::commented;

const LABELS: [&str; 2] = [".LX", ".LY"];
const SECTIONS: [&str; 2] = [".text", ".data"];
const LINE: usize = 1000;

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

/// Only labels, data directives and one macro, so the assembler need not know any instruction.
pub fn assembly(image: &Image, entry: &str) -> String {
    let mut statements = Vec::new();
    for (at, block) in image.blocks.iter().enumerate() {
        statements.push(format!(
            ".pushsection {};.balign {};{}:",
            SECTIONS[at],
            block.align.max(64),
            LABELS[at]
        ));
        if at == CODE {
            statements.push(format!(".globl {entry};{entry}:"));
        }
        contents(block, &mut statements);
        statements.push(".popsection".to_owned());
    }
    let lines = statements.into_iter().coalesce(|line, next| {
        if line.len() + next.len() < LINE { Ok(format!("{line};{next}")) } else { Err((line, next)) }
    });
    format!("{}\n{}", DECODER.replace("DIGITS", DIGITS), lines.format("\n"))
}

fn contents(block: &Block, statements: &mut Vec<String>) {
    let address = |place: &Place| match place {
        Place::Inside(block, offset) => format!("{}{offset:+}", LABELS[*block]),
        Place::Libc(name) => name.clone(),
    };
    let mut done = 0;
    for (&at, fix) in &block.fixes {
        data(&block.bytes[done..at], statements);
        let (statement, size) = match fix {
            Fix::Relative(place) => (format!(".long {}-.", address(place)), 4),
            Fix::Absolute(place) => (format!(".quad {}", address(place)), 8),
        };
        statements.push(statement);
        done = at + size;
    }
    data(&block.bytes[done..], statements);
}

fn data(bytes: &[u8], statements: &mut Vec<String>) {
    let alphabet = Alphabet::new(DIGITS).expect("there are 64 different digits");
    let base64 = GeneralPurpose::new(&alphabet, NO_PAD);
    let is_blank = |chunk: &&[u8]| chunk.iter().all(|&byte| byte == 0);
    for (is_blank, chunks) in &bytes.chunks(LINE * 2 / 3).chunk_by(is_blank) {
        if is_blank {
            statements.push(format!(".zero {}", chunks.map(<[u8]>::len).sum::<usize>()));
        } else {
            statements.extend(chunks.map(|chunk| format!("B x{}", base64.encode(chunk))));
        }
    }
}

pub fn c_file(introduction: &str, assembly: &str, entry: &str) -> String {
    let strings = assembly.lines().map(|line| format!("\"{}\\n\"\n", line.replace('\\', r"\\"))).join("");
    let quoted = commented(introduction);
    format!(
        "// This is compiled Rust: machine code for x86-64 Linux, in a file that builds as C or C++.\n\
         // Its source, without the library that it calls, is:\n\
         //\n\
         {quoted}\n\
         #if !defined(__x86_64__) || !defined(__linux__) || defined(__ILP32__)\n\
         #error \"This file holds machine code for x86-64 Linux, and cannot be built for anything else.\"\n\
         #else\n\
         __asm__(\n{strings});\n\
         extern int {entry}(void) __asm__(\"{entry}\");\n\
         int main(void) {{ return {entry}(); }}\n\
         #endif\n"
    )
}
