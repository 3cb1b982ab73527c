//! Draws the trace of a program's searches. `cargo xtask show` is the way to call it.

mod picture;
mod subjects;
mod terminal;
mod trace;
mod vector;

use std::fs;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use search_core::knight::Order;

use crate::trace::Case;

fn main() -> ExitCode {
    match run().inspect_err(|error| eprintln!("error: {error:#}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [trace, case, order, complaint, output @ ..] = &arguments[..] else {
        bail!("usage: search-viz TRACE CASE plain|greedy COMPLAINT [FILE.svg]");
    };
    let case = Case::read(&fs::read_to_string(trace)?, case.to_string_lossy().parse()?);
    // What the program found wrong explains a missing search, but does not spoil the picture of one.
    if !complaint.is_empty() {
        ensure!(case.as_ref().is_ok_and(|case| !case.searches.is_empty()), "{}", complaint.display());
        eprintln!("note: {}", complaint.display());
    }
    let picture = subjects::draw(&case?, if order == "plain" { Order::Plain } else { Order::Greedy })?;
    if let [output] = output {
        let is_svg =
            std::path::Path::new(output).extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "the picture is SVG, so {} must end in .svg", output.display());
        return fs::write(output, vector::render(&picture))
            .with_context(|| format!("cannot write {}", output.display()));
    }
    match anstream::stdout().write_all(terminal::render(&picture).as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
