//! A jury as a program.

use std::io::{Write, read_to_string, stdin, stdout};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

const USAGE: &str = "usage: jury NAME              solves its standard input
       jury NAME validate     says whether the statement allows its standard input
       jury NAME SEED SIZE    prints an input, for a SIZE from 1 to 100";

/// Textbook solvers may recurse once for each cell.
const STACK_BYTES: usize = 256 << 20;

/// `arguments` are those after the name of the program.
pub fn run(arguments: Vec<String>) -> Result<()> {
    let thread = std::thread::Builder::new().name("jury".to_owned()).stack_size(STACK_BYTES);
    let work = thread.spawn(move || work(&arguments))?;
    work.join().ok().context("the jury panicked")?
}

fn work(arguments: &[String]) -> Result<()> {
    let (name, arguments) = arguments.split_first().context(USAGE)?;
    let jury = crate::find(name).with_context(|| {
        format!(
            "no jury is called `{name}`. There are: {}",
            crate::JURIES.iter().map(|(name, _)| name).join(", ")
        )
    })?;
    let text = match arguments {
        [] => jury.solve(&read_to_string(stdin())?)?,
        [mode] if mode == jury_protocol::SERVE => return crate::serve::serve(jury),
        [mode] if mode == "validate" => {
            ensure!(jury.has_validator(), "the jury of {name} has no validator");
            jury.validate(&read_to_string(stdin())?)?;
            "the input is legal\n".to_owned()
        }
        [seed, size] => {
            let size = size.parse().ok().filter(|size| (1..=crate::FULL_SIZE).contains(size));
            jury.generate(seed.parse().context(USAGE)?, size.context(USAGE)?)
        }
        _ => bail!(USAGE),
    };
    Ok(stdout().write_all(text.as_bytes())?)
}
