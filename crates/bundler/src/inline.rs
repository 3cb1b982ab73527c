//! Puts a program's crates into one file, changing only what a single file forces.
//!
//! [`files`] joins each crate's files, and [`paths`] makes the crate work as a module. The solution is a
//! module too, so that nothing leaks between it and its libraries:
//!
//! ```text
//! fn main() { crates::solution::bundled_main() }
//! use crates::*;
//! mod crates {
//!     pub mod solution { … }
//!     pub mod search_core { … }
//! }
//! ```

mod attributes;
mod builtins;
mod conditions;
mod files;
mod macros;
mod names;
pub mod notices;
mod part;
mod paths;
mod program;
mod rewriter;

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use self::files::Joined;
use self::part::Part;
pub use self::program::{Inlined, Weight};
use crate::crates::{Crate, SOLUTION};
use crate::pictures::{self, Cut};
use crate::project::Project;
use crate::text::Text;
use crate::tokens::{self, Token};

pub fn inline(project: &Project, crates: &[Crate]) -> Result<Inlined> {
    let mut program = Inlined::default();
    let mut joined = join_used_crates(project, crates, &mut program)?;
    let cuts = cuts_of_pictures(crates, &joined)?;
    // A variable or a field may have been read only for a picture.
    let quiet = if cuts[SOLUTION].is_empty() { "" } else { "#[allow(unused)]\n" };
    for (joined, cuts) in joined.values_mut().zip(cuts) {
        joined.text = pictures::without(&joined.text, cuts)?;
    }
    let lexed: Vec<Vec<Token>> = joined.values().map(|it| tokens::lex(&it.text)).try_collect()?;
    let mut parts: Vec<Part> = Vec::new();
    for ((&at, joined), tokens) in joined.iter().zip(&lexed) {
        let mut name = if at == SOLUTION { "solution".to_owned() } else { crates[at].name() };
        while parts.iter().any(|part| part.name == name) {
            name.push('_');
        }
        parts.push(Part::new(at, name, &crates[at], joined, tokens));
    }

    let mut text = Text::from(attributes::merged(joined.values().flat_map(|it| &it.crate_attributes)));
    let (solution, has_main) = (&parts[SOLUTION], !text.contains("no_main"));
    let returns = solution.type_of_main();
    if has_main {
        text.push(format!("fn main(){returns} {{ crates::solution::bundled_main() }}\n"));
    }
    // With no edition flag, these are not there by themselves.
    for name in ["core", "alloc"].into_iter().filter(|name| parts.iter().any(|part| part.mentions(name))) {
        text.push(format!("#[allow(unused)]\nextern crate {name};\n"));
    }
    text.push(format!("#[allow(unused)]\nuse crates::*;\nmod crates {{\n{quiet}pub mod solution {{\n\n"));
    text.push(paths::as_module(project, &parts, solution, &mut program)?);
    if has_main {
        text.push(format!("pub fn bundled_main(){returns} {{ main() }}\n"));
    }
    text.push("}\n\n// The library code that the solution uses, if any.\n");
    text.push(program.notices.iter().unique().join(""));
    let start = text.len();
    for library in &parts[SOLUTION + 1..] {
        text.push(format!("#[allow(unused, nonstandard_style)]\npub mod {} {{\n", library.name));
        text.push(paths::as_module(project, &parts, library, &mut program)?);
        text.push("}\n");
    }
    let libraries = start..text.len();
    text.push("}\n");
    Ok(Inlined { text, libraries, ..program })
}

/// The text of each crate, with what [`inline`] cuts from it as being only for pictures.
pub fn with_pictures(project: &Project, crates: &[Crate]) -> Result<Vec<(Text, Vec<Cut>)>> {
    let joined = join_used_crates(project, crates, &mut Inlined::default())?;
    let cuts = cuts_of_pictures(crates, &joined)?;
    Ok(joined.into_values().map(|it| it.text).zip(cuts).collect())
}

fn cuts_of_pictures(crates: &[Crate], joined: &BTreeMap<usize, Joined>) -> Result<Vec<Vec<Cut>>> {
    pictures::cuts(crates, &joined.iter().map(|(&at, it)| (at, &it.text)).collect_vec())
}

/// Joins the files of the solution, and of every crate that it names, directly or not.
fn join_used_crates(
    project: &Project,
    crates: &[Crate],
    program: &mut Inlined,
) -> Result<BTreeMap<usize, Joined>> {
    let (mut used, mut todo) = (BTreeMap::new(), vec![SOLUTION]);
    while let Some(at) = todo.pop() {
        if used.contains_key(&at) {
            continue;
        }
        let joined = files::join(project, crates, at, program)?;
        // An exported macro can also name the dependencies of the crate that calls it.
        let callers = if joined.text.contains("macro_export") { used.keys().collect() } else { Vec::new() };
        for (name, library) in callers.into_iter().chain([&at]).flat_map(|&it| crates[it].libraries()) {
            if tokens::any(&tokens::lex(&joined.text)?, |list, at| list[at].name() == name) {
                todo.push(library);
            }
        }
        used.insert(at, joined);
    }
    Ok(used)
}
