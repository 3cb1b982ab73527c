//! The C form: the program, compiled for x86 Linux and carried as assembler data.
//!
//! [`compile`] builds its crates against `crates/bare-std` in place of `std`. [`link`] gathers the code that
//! `main` reaches into an [`image`], and [`emit`] writes that into a file that is both C and C++.

mod compile;
mod emit;
mod image;
mod link;
mod locations;
mod pack;
mod quote;
mod x86;

use anyhow::{Result, ensure};
use itertools::Itertools;

use self::image::{Image, Section};
use crate::architecture::Architecture;
use crate::job::{Draft, Job};
use crate::sources::Sources;

/// From the fastest code to the smallest. The first that fits is taken.
const OPTIMISATIONS: [&str; 3] = ["3", "s", "z"];

/// What a C form is for.
#[derive(Hash)]
pub struct Machine {
    pub architecture: Architecture,
    /// The most bytes that the file should have. If it cannot, it is made as small as it can be.
    pub size_limit: Option<usize>,
    /// More flags for rustc, such as `--cfg=ONLINE_JUDGE`.
    pub flags: Vec<String>,
    /// What the `#error` on any other machine tells the user to do.
    pub advice_elsewhere: String,
}

pub fn build(job: &Job, machine: &Machine, sources: &mut Sources) -> Result<Draft> {
    let mut attempts = Vec::new();
    for level in OPTIMISATIONS {
        let flags = [&machine.flags[..], &[format!("-Copt-level={level}")]].concat();
        let program = compile::compile(job, machine.architecture, &flags, sources)?;
        // Speed comes before quoting the source, and before saying where a panic was.
        for (quote, named_files) in [(&*program.quote, &*program.files), ("", &[])] {
            let image = link::link(&program.objects, machine.architecture, named_files)?;
            require_no_path(job, &image)?;
            let comments = [job.header, quote, &program.notices].concat();
            let text = emit::c_file(&image, machine.architecture, &comments, &machine.advice_elsewhere);
            if machine.size_limit.is_none_or(|limit| text.len() <= limit) {
                return Ok(Draft { text, ..Draft::default() });
            }
            attempts.push((text, image));
        }
    }
    let (text, image) = attempts.into_iter().min_by_key(|(text, _)| text.len()).unwrap_or_default();
    let parts = image.parts.iter().map(|(name, section, range)| {
        (name.clone(), emit::size_of_data(&image[*section].bytes[range.clone()]))
    });
    let largest =
        parts.into_grouping_map().sum().into_iter().sorted_by_key(|(name, size)| (!size, name.clone()));
    Ok(Draft { text, largest: largest.collect(), ..Draft::default() })
}

fn require_no_path(job: &Job, image: &Image) -> Result<()> {
    let code = String::from_utf8_lossy(&image[Section::Code].bytes);
    let mut folders = job.crates.iter().filter_map(|krate| krate.package.manifest_path.parent());
    ensure!(
        !folders.any(|folder| code.contains(folder.as_str())),
        "the program holds a path on this machine. Use `env!(\"CARGO_MANIFEST_DIR\")` only to include a file"
    );
    Ok(())
}
