//! Writes an image as assembler data, and that as a file that is both C and C++.

use itertools::Itertools;

use super::link::{Block, Fix, Image, Place};
use crate::text::printable;

const LABELS: [&str; 2] = [".LX", ".LY"];
const SECTIONS: [&str; 2] = [".text", ".data"];
const LINE: usize = 1000;

/// Only data directives and labels, which any assembler for x86-64 understands. A statement a line.
pub fn assembly(image: &Image, entry: &str) -> String {
    let mut statements = Vec::new();
    for (at, block) in image.blocks.iter().enumerate() {
        statements.extend([
            format!(".pushsection {}", SECTIONS[at]),
            format!(".balign {}", block.align.max(64)),
            format!("{}:", LABELS[at]),
        ]);
        if at == 0 {
            statements.push(format!(".globl {entry};{entry}:"));
        }
        contents(block, &mut statements);
        statements.push(".popsection".to_owned());
    }
    statements.join("\n")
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

/// Numbers as wide as will fit, since each costs three characters on top of its digits.
fn data(mut bytes: &[u8], statements: &mut Vec<String>) {
    while !bytes.is_empty() {
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        let (directive, width) = [("octa", 16), ("quad", 8), ("long", 4)]
            .into_iter()
            .find(|&(_, width)| width <= bytes.len())
            .unwrap_or(("byte", 1));
        let numbers = bytes.chunks_exact(width).take(LINE / 36).map(|number| {
            format!(
                "{:#x}",
                number.iter().rev().fold(0u128, |value, &byte| value << 8 | u128::from(byte))
            )
        });
        let (length, statement) = if zeros >= 16 {
            (zeros, format!(".zero {zeros}"))
        } else {
            (numbers.len() * width, format!(".{directive} {}", numbers.format(",")))
        };
        statements.push(statement);
        bytes = &bytes[length..];
    }
}

pub fn c_file(introduction: &str, assembly: &str, entry: &str) -> String {
    let lines = assembly.lines().map(|statement| format!("{statement};")).coalesce(|line, next| {
        if line.len() + next.len() <= LINE { Ok(line + &next) } else { Err((line, next)) }
    });
    let strings = lines.map(|line| format!("\"{line}\\n\"\n")).join("");
    let quoted = introduction.lines().map(comment).join("");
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

/// A backslash at the end of a line would join the next one to it, and `??/` is one too.
fn comment(line: &str) -> String {
    let line = printable(&line.replace('\t', "    ")).replace("??", "? ?").replace("??", "? ?");
    let line = format!("// {line}").trim_end().to_owned();
    format!("{line}{}\n", if line.ends_with('\\') { " //" } else { "" })
}
