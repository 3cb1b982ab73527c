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
use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering;

use anyhow::{Result, ensure};

use self::bare_std::BareStd;
use crate::architecture::Architecture;
use crate::bundle::{Bundle, Executable};
use crate::compiler;
use crate::text::Text;

/// From the fastest code to the smallest. The first that fits is taken.
const OPTIMISATIONS: [&str; 3] = ["3", "s", "z"];

/// What a C form is for.
#[derive(Hash)]
pub struct Machine {
    pub architecture: Architecture,
    /// The most bytes that the file should have. If it cannot, it is made as small as it can be.
    pub size_limit: Option<usize>,
    /// What the `#error` on any other machine tells the user to do.
    pub advice_elsewhere: String,
}

impl Bundle<'_> {
    /// The file to submit as C or C++.
    pub fn c(&self, machine: &Machine) -> Result<String> {
        let file = self.form(|bundle| bundle.c_file(machine))?;
        self.has_become_code.store(true, Ordering::Relaxed);
        Ok(file)
    }

    fn c_file(&self, machine: &Machine) -> Result<String> {
        let bare_std = self.project.bare_std(machine.architecture)?;
        let introduction =
            format!("{}\n{}{}", self.header, self.program.solution, self.program.notices.concat());
        let key = (
            &self.text,
            &introduction,
            &self.program.editions,
            self.environment(),
            &bare_std.libraries,
            &self.project.rustc,
            machine,
        );
        self.cache().value("c", key, || {
            self.require_earlier_code_unchanged(self.latest_edition())?;
            let mut source = self.text.clone();
            source.push(format!(
                "\n#[unsafe(no_mangle)] #[allow(unreachable_code)] pub extern \"C\" fn {}() -> i32 {{ \
                 ::std::process::start(|| ::std::process::Termination::report(main())) }}",
                link::ENTRY
            ));
            let mut files = Vec::new();
            for level in OPTIMISATIONS {
                let archive = self.compile_for_c(&source, machine.architecture, &bare_std, level)?;
                // Speed comes before saying where a panic was.
                for places in [Some(&source), None] {
                    let image = link::link(&archive, machine.architecture, places)?;
                    let file =
                        emit::c_file(&image, machine.architecture, &introduction, &machine.advice_elsewhere);
                    if machine.size_limit.is_none_or(|limit| file.len() <= limit) {
                        return Ok(file);
                    }
                    files.push(file);
                }
            }
            Ok(files.into_iter().min_by_key(String::len).unwrap_or_default())
        })
    }

    /// Returns the archive of its code.
    fn compile_for_c(
        &self,
        source: &Text,
        machine: Architecture,
        std: &BareStd,
        level: &str,
    ) -> Result<Vec<u8>> {
        let desk = self.cache().desk("c")?;
        let own = [
            format!("--target={}", machine.target()),
            format!("--edition={}", self.latest_edition().as_str()),
            format!("-Copt-level={level}"),
        ];
        let fixed =
            ["--crate-type=staticlib", "-Clto=fat", "-Ccodegen-units=1", "--allow=warnings", "-obundle.a"];
        let flags: Vec<&str> = own.iter().chain(&std.flags).map(String::as_str).chain(fixed).collect();
        let report = self.project.rustc.compile(&desk.folder, source, &flags)?;
        // The bundle is known to compile with `std`, but not yet to pass the lints that deny.
        let is_lint = |code: &str| code.starts_with(|c: char| c.is_ascii_lowercase());
        let heading = match report.errors().any(|error| is_lint(compiler::code(error))) {
            true => "rustc refuses it",
            false => "the C form has only a part of `std`, and this needs more",
        };
        report.require_success(source, heading)?;
        let archive = fs::read(desk.folder.join("bundle.a"))?;
        fs::remove_file(desk.folder.join("bundle.a"))?;
        Ok(archive)
    }

    /// Compiles the file that [`Bundle::c`] gives with the C compiler `cc`.
    pub fn executable_of_c(&self, machine: &Machine, cc: &Path) -> Result<Executable> {
        let source = self.c(machine)?;
        let folder = self.cache().fresh_folder("c-program", |folder| {
            fs::write(folder.join("bundle.c"), &source)?;
            let width = format!("-m{}", 8 * machine.architecture.pointer_size());
            let output = Command::new(cc)
                .args([&width, "-O2", "bundle.c", "-lm", "-obundle"])
                .current_dir(folder)
                .output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
            Ok(())
        })?;
        Ok(Executable { path: folder.join("bundle"), source_size: source.len(), notes: self.notes() })
    }
}
