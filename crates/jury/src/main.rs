//! Runs a textbook solver as a program, so that it can be timed: `jury NAME < input`.

use std::io::{Write, read_to_string, stdin, stdout};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let jury =
        std::env::args().nth(1).and_then(|name| jury::find(&name)).context("usage: jury NAME < input")?;
    Ok(stdout().write_all(jury.solve(&read_to_string(stdin())?)?.as_bytes())?)
}
