//! Draws the library's own searches at work. `cargo xtask show` is the way to call it.

mod picture;
mod subjects;
mod terminal;
mod vector;

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use search_core::io::Input;
use search_core::knight::Order;

fn main() -> ExitCode {
    match run().inspect_err(|error| eprintln!("error: {error:#}")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [subject, case, order, path, output @ ..] = &arguments[..] else {
        bail!("usage: search-viz JURY CASE plain|greedy INPUT [FILE.svg]");
    };
    let order = if order == "plain" { Order::Plain } else { Order::Greedy };
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let request = subjects::Request { case: case.to_string_lossy().parse()?, order };
    let picture = request
        .draw(&subject.to_string_lossy(), &mut Input::new(file))
        .with_context(|| format!("cannot draw {}", path.display()))?;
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
