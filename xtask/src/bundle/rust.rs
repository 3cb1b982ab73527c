//! The Rust bundle: a solution and the library code that it reaches, in one file.
//!
//! [`load`] reads the crates into a [`program`], [`reach`] finds the live items, [`render`] writes
//! them, and [`verify`] has the compiler check the result.

mod builtin;
mod cfg;
mod crates;
mod imports;
mod items;
mod load;
mod program;
mod reach;
mod render;
mod resolve;
mod scan;
mod tidy;
mod tokens;
pub mod verify;

use std::collections::HashSet;

use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::program::{NodeId, Program};
use self::reach::Live;
use crate::bundle::compiler::Compiler;
use crate::bundle::memo::remembered;
use crate::text::printable;
use crate::workspace::{Problem, Workspace};

#[derive(Serialize, Deserialize)]
pub struct RustBundle {
    pub source: String,
    /// The flag that it needs, if it does not compile without one.
    pub edition: Option<String>,
    /// The header and the problem's own code, with which `source` begins.
    pub introduction: String,
    pub notes: Vec<String>,
}

impl RustBundle {
    pub fn flags(&self) -> Vec<&str> {
        self.edition.as_deref().into_iter().collect()
    }
}

pub fn bundle(workspace: &Workspace, compiler: &Compiler, problem: &Problem) -> Result<RustBundle> {
    let memo = compiler.workshop(problem.name).join("bundle.memo");
    remembered(&memo, (compiler, &workspace.packages), || {
        let program = load::load(crates::resolve(workspace, problem)?)?;
        let live = reach::reach(&program, &HashSet::new())?;
        let sources = program.files.iter().map(|file| &file.path);
        let inputs = sources.chain(live.values().flat_map(|scan| &scan.included)).cloned().collect();
        let bundle = smallest_that_compiles(compiler, problem, &program, &live);
        Ok((bundle.map_err(|error| verify::in_own_files(workspace, problem.name).unwrap_or(error))?, inputs))
    })
}

fn smallest_that_compiles(
    compiler: &Compiler,
    problem: &Problem,
    program: &Program,
    live: &Live,
) -> Result<RustBundle> {
    let attempt = |live: &Live, edition: Option<String>| -> Result<(RustBundle, HashSet<NodeId>)> {
        let (header, body) = (header(problem, edition.as_deref()), render::render(program, live)?);
        let introduction = format!("{header}\n{}", &body.text[..body.solution_length]);
        let bundle = RustBundle {
            source: format!("{header}\n{}", body.text),
            edition,
            introduction,
            notes: notes(live),
        };
        let unused = verify::unused_names(compiler, problem.name, &bundle.source, &bundle.flags())?;
        let unused =
            unused.iter().filter_map(|offset| body.functions.get(&offset.checked_sub(header.len() + 1)?));
        Ok((bundle, unused.copied().filter(|&node| !is_needed_elsewhere(program, live, node)).collect()))
    };

    // Code of 2018 that compiles with no flag means the same there. Later code may not.
    let edition = program.crates.iter().map(|krate| krate.package.edition).max().unwrap_or(Edition::E2018);
    let flag = || Some(format!("--edition={}", edition.as_str()));
    let (bundle, dead) = if edition <= Edition::E2018 {
        attempt(live, None).or_else(|_| attempt(live, flag()))?
    } else {
        attempt(live, flag())?
    };
    if dead.is_empty() {
        return Ok(bundle);
    }
    // This fails if unused code of the solution calls one of them. Then they stay.
    let smaller = attempt(&reach::reach(program, &dead)?, bundle.edition.clone());
    Ok(smaller.map_or(bundle, |(smaller, _)| smaller))
}

/// Whether code for another platform may use a function that this one does not.
fn is_needed_elsewhere(program: &Program, live: &Live, function: NodeId) -> bool {
    let is_conditional = |node: NodeId| live.get(&node).is_some_and(|scan| scan.is_conditional);
    let mut conditional = live.keys().filter(|&&node| program.enclosing(node).any(is_conditional));
    conditional.any(|&node| node != function && program.words(node).contains(&program.nodes[function].name))
}

fn header(problem: &Problem, edition: Option<&str>) -> String {
    let title = problem.settings.title.iter().map(|title| format!(": {title}")).join("");
    let lines = [
        Some(format!("{}{title}", problem.name)),
        problem.settings.url.clone(),
        edition.map(|flag| format!("Compile with {flag}.")),
    ];
    lines.iter().flatten().map(|line| format!("// {}\n", printable(line))).collect()
}

fn notes(live: &Live) -> Vec<String> {
    let names = live.values().flat_map(|scan| &scan.positional).sorted().dedup();
    names
        .map(|name| format!("`{name}!` gives a place in the bundle, not the one that `cargo run` gives"))
        .collect()
}
