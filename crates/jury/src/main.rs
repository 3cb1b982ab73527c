//! A jury as a program.

mod serve;

use std::io::{Write, read_to_string, stdin, stdout};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

const USAGE: &str = "usage: jury NAME              solves its standard input
       jury NAME SEED SIZE    prints an input, for a SIZE from 1 to 100";

/// Textbook solvers may recurse once for each cell.
const STACK_BYTES: usize = 256 << 20;

fn main() -> Result<()> {
    let work = std::thread::Builder::new().name("jury".to_owned()).stack_size(STACK_BYTES).spawn(run)?;
    work.join().ok().context("the jury panicked")?
}

fn run() -> Result<()> {
    let arguments = std::env::args().skip(1).collect_vec();
    let (name, arguments) = arguments.split_first().context(USAGE)?;
    let jury = jury::find(name).with_context(|| {
        format!(
            "no jury is called `{name}`. There are: {}",
            jury::JURIES.iter().map(|(name, _)| name).join(", ")
        )
    })?;
    let text = match arguments {
        [] => jury.solve(&read_to_string(stdin())?)?,
        [mode] if mode == "--serve" => return serve::serve(jury),
        [seed, size] => {
            let size = size.parse().ok().filter(|size| (1..=jury::FULL_SIZE).contains(size));
            jury.generate(seed.parse().context(USAGE)?, size.context(USAGE)?)
        }
        _ => bail!(USAGE),
    };
    Ok(stdout().write_all(text.as_bytes())?)
}
