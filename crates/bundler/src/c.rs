//! The C form: the Rust bundle, compiled for x86 Linux and carried as assembler data.
//!
//! The bundle is compiled against `crates/bare-std` in place of `std`. [`link`] gathers the code that
//! `main` reaches into an [`image`], and [`emit`] writes that into a file that is both C and C++.

mod bare_std;
mod emit;
mod image;
mod link;
mod locations;
#[path = "../../bare-std/src/powers_of_five.rs"]
mod powers_of_five;

use std::fs;

use anyhow::Result;

use crate::architecture::Architecture;
use crate::job::{Draft, Job};
use crate::sources::Sources;
use crate::{editions, inline, rust};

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

// This still compiles the inlined text. `crate::separate::Separately` compiles the crates as they are, keeps
// the libraries' builds and records what was read. If a library fails against bare-std, the fault may be in
// code that nothing uses, such as a helper that reads files: then `rust::live_code` is the text to compile.
pub fn build(job: &Job, machine: &Machine, sources: &mut Sources) -> Result<Draft> {
    let program = inline::inline(job.project, job.crates)?;
    let std = job.project.bare_std(machine.architecture)?;
    sources.extend(program.sources.clone());
    sources.extend(std.libraries.clone());
    let introduction = format!("{}\n{}{}", job.header, program.solution, program.notices.concat());
    let mut source = rust::live_code(job, &program)?;
    source.push(format!(
        "\n#[unsafe(no_mangle)] #[allow(unreachable_code)] pub extern \"C\" fn {}() -> i32 {{ \
         ::std::process::start(|| ::std::process::Termination::report(main())) }}",
        link::ENTRY
    ));
    let mut files = Vec::new();
    for level in OPTIMISATIONS {
        let own = [
            format!("--target={}", machine.architecture.target()),
            format!("--edition={}", editions::latest(&program).as_str()),
            format!("-Copt-level={level}"),
        ];
        let fixed =
            ["--crate-type=staticlib", "-Clto=fat", "-Ccodegen-units=1", "--allow=warnings", "-obundle.a"];
        let flags = [&own[..], &std.flags, &machine.flags, &fixed.map(String::from)].concat();
        let report = job.project.rustc.compile(job.folder, &source, &flags)?;
        report.require_success(&source, "the C form has only a part of `std`, and this needs more")?;
        let archive = fs::read(job.folder.join("bundle.a"))?;
        // Speed comes before saying where a panic was.
        for places in [Some(&source), None] {
            let image = link::link(&archive, machine.architecture, places)?;
            let text = emit::c_file(&image, machine.architecture, &introduction, &machine.advice_elsewhere);
            if machine.size_limit.is_none_or(|limit| text.len() <= limit) {
                return Ok(Draft { text, ..Draft::default() });
            }
            files.push(text);
        }
    }
    Ok(Draft { text: files.into_iter().min_by_key(String::len).unwrap_or_default(), ..Draft::default() })
}
