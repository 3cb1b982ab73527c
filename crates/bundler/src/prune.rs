//! Cuts from the libraries what the compiler says that the program never uses.
//!
//! Nothing here resolves a name. The whole program is checked once with two kinds of [`marks`] in it:
//!
//! - The `dead_code` lint is on in the libraries and off in the solution, so rustc names each item
//!   that no code of the solution can reach.
//! - Each item is marked `#[deprecated]`, with its number as the note, so rustc also says which item
//!   every import and every `impl` heading means.
//!
//! [`cuts`] then takes out the dead items and what hangs on them. No live code named a dead item, so
//! no live name can come to mean something else. At worst the smaller program does not compile.

mod cuts;
mod marks;
mod needs;
mod pieces;

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

pub use self::cuts::DeadCode;
use self::cuts::{Cuts, Findings};
use self::needs::Needs;
use self::pieces::Pieces;
use crate::compiler::{self, Report};
use crate::inline::Inlined;
use crate::text::{Edit, Text};
use crate::{squeeze, tokens};

/// How often to put things back before giving up, and cutting nothing.
const ATTEMPTS: usize = 6;

/// What rustc is to report when it checks the program.
pub const LINT_FLAGS: [&str; 4] =
    ["--cap-lints=warn", "--allow=unused", "--allow=deprecated", "--force-warn=unused_imports"];

#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// It mostly takes one check. The result may not compile, if a macro hides code that uses something.
    Quick,
    /// The result is checked too, and whatever its errors name is put back.
    Verified,
}

fn cut(text: &Text, libraries: usize, dead: &DeadCode) -> Text {
    text.edited(
        dead.iter()
            .map(|(it, new)| Edit::replace(libraries + it.start..libraries + it.end, &**new))
            .collect(),
    )
}

/// The program without its `dead` code or spare spaces.
pub fn pruned(program: &Inlined, dead: &DeadCode) -> Result<Text> {
    let Inlined { text, libraries, .. } = program;
    let smaller = cut(text, libraries.start, dead);
    let libraries = libraries.start..smaller.len() - (text.len() - libraries.end);
    let squeezed = squeeze::squeezed(&smaller.part(libraries.clone()), smaller.contains("stringify"))?;
    Ok(smaller.edited(vec![Edit::replace(libraries, squeezed)]))
}

pub fn dead_code(program: &Inlined, care: Care, check: impl Fn(&str) -> Result<Report>) -> Result<DeadCode> {
    // Offsets in the edited copies of this lead back to offsets in the program.
    let whole = Text::of_file(String::new(), program.text.to_string());
    let tokens = tokens::lex(&program.text)?;
    let pieces = Pieces::find(&tokens, program.libraries.start);
    let mut needs = Needs::of(&tokens, &pieces);
    for _ in 0..ATTEMPTS {
        let mut edits = marks::marks(&whole, &pieces, &needs);
        edits.push(program.padding(0));
        let marked = whole.edited(edits);
        let report = check(&marked)?;
        if !report.compiles() {
            check(&program.text)?.require_success(&program.text, "it does not compile as one file")?;
            break;
        }
        let findings = read(&report, &marked);
        let cuts = Cuts::decide(&pieces, &findings, &needs);
        let mut missing = cuts.still_named();
        if missing.is_empty() {
            let dead = cuts.dead_code(program.libraries.start);
            if care == Care::Quick {
                return Ok(dead);
            }
            let smaller = cut(&whole, program.libraries.start, &dead);
            let report = check(&smaller)?;
            if report.compiles() {
                return Ok(dead);
            }
            let named = named_in_errors(&report, &smaller);
            missing = cuts.gone().map(|piece| piece.name).filter(|name| named.contains(name)).collect();
        }
        if missing.is_subset(&needs.names) {
            break;
        }
        needs.names.extend(missing);
    }
    Ok(Vec::new())
}

fn read(report: &Report, marked: &Text) -> Findings {
    let of_lint = |lint| report.of_lint(lint).flat_map(|it| ranges(it, marked));
    let mut findings = Findings {
        dead: of_lint("dead_code").map(|name| name.end).collect(),
        unused_imports: of_lint("unused_imports").collect(),
        meanings: Default::default(),
    };
    for mention in report.of_lint("deprecated") {
        let number = mention.message.rsplit_once(": ").and_then(|(_, note)| note.parse::<usize>().ok());
        for name in ranges(mention, marked) {
            findings.meanings.entry(name.end).or_default().extend(number);
        }
    }
    findings
}

/// Where in the program a diagnostic about an edited copy of it points.
fn ranges(diagnostic: &Diagnostic, copy: &Text) -> Vec<Range<usize>> {
    let original = |offset: u32| Some(copy.place(offset as usize)?.offset);
    let range = |start: u32, end: u32| Some(original(start)?..original(end.checked_sub(1)?)? + 1);
    compiler::spans(diagnostic).filter_map(|span| range(span.byte_start, span.byte_end)).collect()
}

fn named_in_errors<'a>(report: &'a Report, text: &'a str) -> HashSet<&'a str> {
    let quoted = report.errors().flat_map(|error| error.message.split('`').skip(1).step_by(2));
    let spans = report.errors().flat_map(compiler::spans);
    let pointed_at = spans.filter_map(|span| text.get(span.byte_start as usize..span.byte_end as usize));
    quoted.chain(pointed_at).flat_map(tokens::words_in).collect()
}
