//! Cuts from the libraries what the compiler says that the program never uses.
//!
//! Nothing here resolves a name. The whole program is checked once with two kinds of mark in it:
//!
//! - The `dead_code` lint is on in the libraries and off in the solution, so rustc names each item
//!   that no code of the solution can reach.
//! - Each item is marked `#[deprecated]`, with its number as the note, so rustc also says which item
//!   every import and every `impl` heading means.
//!
//! [`cuts`] then takes out the dead items and what hangs on them. No live code named a dead item, so
//! no live name can come to mean something else. If the smaller program does not compile, whatever
//! its errors name is kept and rustc is asked again. If that does not help, nothing is cut.

mod cuts;
mod macros;
mod pieces;
mod platform;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::cuts::{Cuts, Findings};
use self::pieces::{Kind, Pieces};
use crate::compiler::{self, Report};
use crate::inline::Inlined;
use crate::text::{Edit, Text};
use crate::{squeeze, tokens};

/// How often to put things back before giving up.
const ATTEMPTS: usize = 6;

/// How rustc is to check the whole program, and each smaller one.
pub const FLAGS: [&str; 6] = [
    "--emit=metadata",
    "-Cdebug-assertions=off",
    "--cap-lints=warn",
    "--allow=unused",
    "--allow=deprecated",
    "--force-warn=unused_imports",
];

/// Which program rustc is given. Each is much like the last of its kind.
#[derive(Clone, Copy)]
pub enum Stage {
    Whole,
    Smaller,
}

/// The ranges to cut from the program.
#[derive(Default, Deserialize, Serialize)]
pub struct Dead {
    pub all: Vec<Range<usize>>,
    /// Those without which it has been seen to compile: all but some unused imports.
    pub confirmed: Vec<Range<usize>>,
}

pub fn dead_ranges(program: &Inlined, check: impl Fn(Stage, &str) -> Result<Report>) -> Result<Dead> {
    // Offsets in the edited copies of this lead back to offsets in the program.
    let whole = Text::of_file(String::new(), program.text.to_string());
    let tokens = tokens::lex(&program.text)?;
    let pieces = Pieces::find(&whole, program.libraries.clone(), &tokens);
    let (mut kept, conditional) = platform::needs(&tokens, &pieces);
    kept.extend(pieces.implemented_by_solution(&tokens));

    for _ in 0..ATTEMPTS {
        let marked = whole.edited(marks(&pieces, &kept));
        let marked = steadied(&marked, program.libraries.start);
        let report = check(Stage::Whole, &marked)?;
        if !report.compiles() {
            check(Stage::Whole, &program.text)?
                .require_success(&program.text, "it does not compile as one file")?;
            break;
        }
        let mut findings = read(&report, &marked);
        let unused_imports = |report: &Report, text: &Text| {
            let ranges = report.of_lint("unused_imports").flat_map(|it| ranges(it, text));
            ranges
                .filter(|range| !conditional.iter().any(|declaration| declaration.contains(&range.start)))
                .collect_vec()
        };
        findings.unused_imports = unused_imports(&report, &marked);
        let cuts = Cuts::decide(&pieces, &findings, &kept);
        let mut needed = cuts.still_named();
        if needed.is_empty() {
            let smaller = steadied(&without(&whole, &cuts.ranges()), program.libraries.start);
            let report = check(Stage::Smaller, &smaller)?;
            if report.compiles() {
                // Only now can rustc tell which imports served nothing but dead code.
                let confirmed = cuts.ranges();
                findings.unused_imports.extend(unused_imports(&report, &smaller));
                return Ok(Dead { all: Cuts::decide(&pieces, &findings, &kept).ranges(), confirmed });
            }
            needed = named_in_errors(&report, &smaller);
            needed.retain(|name| cuts.has_cut(name));
        }
        if needed.is_subset(&kept) {
            break;
        }
        kept.extend(needed);
    }
    Ok(Dead::default())
}

/// The text without these ranges.
pub fn without(text: &Text, ranges: &[Range<usize>]) -> Text {
    text.edited(ranges.iter().map(|range| Edit::replace(range.clone(), "")).collect())
}

fn marks(pieces: &Pieces, kept: &HashSet<String>) -> Vec<Edit> {
    let mut marks: Vec<Edit> =
        pieces.library_starts.iter().map(|&at| Edit::insert(at, "#[warn(dead_code)] ")).collect();
    for (number, piece) in pieces.iter().enumerate() {
        let mut mark = |attribute: &str| marks.push(Edit::insert(piece.range.start, attribute));
        match piece.kind {
            Kind::Item | Kind::Alias(_) | Kind::Macro { .. } => {
                mark(&format!("#[deprecated(note = \"{number}\")] "))
            }
            Kind::Member | Kind::Implementation => mark("#[allow(deprecated)] "),
            _ => {}
        }
        if matches!(
            piece.kind,
            Kind::Use { .. } | Kind::InherentImpl | Kind::TraitImpl { .. } | Kind::Alias(_)
        ) {
            mark("#[warn(deprecated)] ");
        }
        // What cannot be cut must keep what it uses. rustc keeps quiet about names that start with `_`.
        let stays = piece.is_in_macro || piece.name.starts_with('_') || kept.contains(&piece.name);
        if stays && matches!(piece.kind, Kind::Item | Kind::Alias(_) | Kind::Member) {
            mark("#[allow(dead_code)] ");
        }
    }
    marks
}

fn read(report: &Report, marked: &Text) -> Findings {
    let dead = report.of_lint("dead_code").flat_map(|it| ranges(it, marked)).map(|name| name.start).collect();
    let mut meanings: HashMap<usize, Vec<usize>> = HashMap::new();
    for mention in report.of_lint("deprecated") {
        let number = mention.message.rsplit_once(": ").and_then(|(_, note)| note.parse::<usize>().ok());
        for name in ranges(mention, marked) {
            meanings.entry(name.end).or_default().extend(number);
        }
    }
    Findings { dead, meanings, unused_imports: Vec::new() }
}

/// Where in the program a diagnostic about an edited copy of it points.
fn ranges(diagnostic: &cargo_metadata::diagnostic::Diagnostic, copy: &Text) -> Vec<Range<usize>> {
    let original = |offset: u32| Some(copy.place(offset as usize)?.offset);
    let range = |start: u32, end: u32| Some(original(start)?..original(end.checked_sub(1)?)? + 1);
    compiler::spans(diagnostic).filter_map(|span| range(span.byte_start, span.byte_end)).collect()
}

fn named_in_errors(report: &Report, text: &str) -> HashSet<String> {
    let quoted = report.errors().flat_map(|error| error.message.split('`').skip(1).step_by(2));
    let spans = report.errors().flat_map(compiler::spans);
    let pointed_at = spans.filter_map(|span| text.get(span.byte_start as usize..span.byte_end as usize));
    let words =
        quoted.chain(pointed_at).flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(str::to_owned).collect()
}

/// `text` with blank lines before the libraries, which start at `libraries`. That keeps them on the same
/// lines whatever the solution is. rustc's cache takes code that has moved for code that has changed.
fn steadied(text: &Text, libraries: usize) -> Text {
    const STRIDE: usize = 1000;
    let lines = text[..libraries].matches('\n').count();
    text.edited(vec![Edit::insert(libraries, "\n".repeat(STRIDE - lines % STRIDE))])
}

/// The program without its dead code or spare spaces.
pub fn pruned(program: &Inlined, check: impl Fn(&str) -> Result<Report>) -> Result<Text> {
    let Inlined { text, libraries, .. } = program;
    let smaller = without(text, &dead_ranges(program, |_, source| check(source))?.all);
    let libraries = libraries.start..smaller.len() - (text.len() - libraries.end);
    let squeezed = squeeze::squeezed(&smaller.part(libraries.clone()), smaller.contains("stringify"))?;
    Ok(smaller.edited(vec![Edit::replace(libraries, squeezed)]))
}
