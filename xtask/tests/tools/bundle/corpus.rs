//! Programs written to break bundlers. Each must behave as under `cargo run`, or be refused by name.
//!
//! A file of `corpus/` lists programs. Each starts with `##### NAME`, and then has lines of settings:
//!
//! - `edition: 2021` and `lib-edition: 2021`, which are 2018 otherwise
//! - `site: KEY`, one of the workspace's judges
//! - `binary: NAME`, if that is not the program's name
//! - `flag: --edition=2018`, if the bundle needs one
//! - `keeps: TEXT`, which the bundle must have, with `⏎` for the end of a line. It must never have the word "unwanted"
//! - `refused: TEXT`, which the error must have
//!
//! Its files follow, each after `--- PATH`. `main.rs` and `lib.rs` are the solution and its library, and
//! `main.toml` and `lib.toml` go on where their manifests end. `input` is what it reads. Other paths start at the program's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use rayon::prelude::*;

use crate::sandbox::{Ran, Sandbox, run};

pub struct Program<'a> {
    pub name: &'a str,
    settings: Vec<(&'a str, &'a str)>,
    files: Vec<(&'a str, &'a str)>,
}

impl<'a> Program<'a> {
    fn parse(listing: &'a str) -> Self {
        let mut parts = listing.split("\n--- ");
        let mut heading = parts.next().unwrap().lines();
        Program {
            name: heading.next().unwrap(),
            settings: heading.map(|line| line.split_once(": ").unwrap()).collect(),
            files: parts.map(|file| file.split_once('\n').unwrap()).collect(),
        }
    }

    fn all(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.settings.iter().filter(move |(name, _)| *name == key).map(|(_, value)| *value)
    }

    fn file(&self, path: &str) -> Option<&str> {
        self.files.iter().find(|(name, _)| *name == path).map(|(_, text)| *text)
    }

    fn write(&self, sandbox: &Sandbox) {
        let write = |path: &str, text: &str| {
            sandbox.write(&format!("problems/{}/{path}", self.name), format!("{text}\n"))
        };
        let package = |name: &str, key| {
            format!(
                "[package]\nname = \"{name}\"\nedition = \"{}\"\n",
                self.all(key).next().unwrap_or("2018")
            )
        };
        let mut manifest = package(self.name, "edition");
        manifest.extend(self.all("site").map(|site| format!("metadata.judge.site = \"{site}\"\n")));
        manifest += self.file("main.toml").unwrap_or_default();
        if self.file("lib.rs").is_some() {
            let name = format!("{}-lib", self.name);
            manifest += &format!("\n[dependencies.{name}]\npath = \"lib\"");
            let more = self.file("lib.toml").unwrap_or_default();
            write(
                "lib/Cargo.toml",
                &format!("{}{more}\n[lib]\nname = \"lib\"", package(&name, "lib-edition")),
            );
        }
        write("Cargo.toml", &manifest);
        for &(path, text) in &self.files {
            match path {
                "main.toml" | "lib.toml" => {}
                "main.rs" => write("src/main.rs", text),
                "lib.rs" => write("lib/src/lib.rs", text),
                _ => write(path, text),
            }
        }
    }

    /// Returns what is wrong. `errors` are those of bundling all programs.
    fn compare(&self, sandbox: &Sandbox, errors: &str) -> Result<(), String> {
        let mut errors = errors.split("error: cannot bundle ");
        let error = errors
            .find(|error| error.starts_with(&format!("{}: ", self.name)))
            .map(|it| it.replace('\\', "/"));
        if self.all("refused").next().is_some() {
            let error = error.ok_or("it is not refused")?;
            return if self.all("refused").all(|text| error.contains(text)) { Ok(()) } else { Err(error) };
        }
        error.map_or(Ok(()), Err)?;
        let path = sandbox.path(&format!("target/bundle/{}.rs", self.name));
        let source = fs::read_to_string(&path).unwrap();
        let flag = source.lines().find_map(|line| line.strip_prefix("// Compile with ")?.strip_suffix('.'));
        let has_too_much = source.to_lowercase().contains("unwanted");
        if flag != self.all("flag").next()
            || has_too_much
            || !self.all("keeps").all(|text| source.contains(&text.replace('⏎', "\n")))
        {
            return Err(source);
        }
        let program = path.with_extension("exe");
        let compiled = run(Command::new("rustc").args(flag).arg(&path).arg("-o").arg(&program), b"");
        if compiled.code != Some(0) {
            return Err(compiled.stderr);
        }
        let (by_cargo, by_bundle) = (self.run(&self.by_cargo(sandbox)), self.run(&program));
        if by_cargo == by_bundle {
            Ok(())
        } else {
            Err(format!("cargo: {by_cargo:?}\nbundle: {by_bundle:?}\n{source}"))
        }
    }

    pub fn by_cargo(&self, sandbox: &Sandbox) -> PathBuf {
        sandbox.path(&format!("target/debug/{}", self.all("binary").next().unwrap_or(self.name)))
    }

    pub fn run(&self, executable: &Path) -> Ran {
        let ran = run(&mut Command::new(executable), self.file("input").unwrap_or_default().as_bytes());
        assert!(!ran.stdout.is_empty(), "{} shows nothing: {ran:?}", executable.display());
        ran
    }
}

/// A workspace with the real one's `bare-std`, and no problems yet.
pub fn workspace() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    let manifest = sandbox.read("Cargo.toml");
    let is_shared = |table: &&str| table.starts_with("workspace.package]");
    let shared = manifest.split("\n[").filter(is_shared).join("\n[");
    let members = r#"members = ["problems/*", "crates/bare-std"]"#;
    let profile = "[profile.dev]\ndebug = false\nincremental = false";
    sandbox.write(
        "Cargo.toml",
        format!("[workspace]\n{members}\nexclude = [\"outside\"]\nresolver = \"2\"\n{profile}\n[{shared}"),
    );
    sandbox
}

/// Writes the programs of a listing, and has Cargo build those that are meant to run.
pub fn built_by_cargo<'a>(sandbox: &Sandbox, listing: &'a str) -> Vec<Program<'a>> {
    let programs = listing.split("##### ").skip(1).map(Program::parse).collect_vec();
    programs.iter().for_each(|program| program.write(sandbox));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--offline", "--target-dir=target"]).current_dir(sandbox.path(""));
    let runnable = programs.iter().filter(|program| program.all("refused").next().is_none());
    run(cargo.args(runnable.map(|program| format!("--package={}", program.name))), b"").ok();
    programs
}

fn assert_all_behave(listing: &str) {
    let sandbox = workspace();
    // Without what its own tests need, so that programs can depend on it.
    let library = "[package]\nname = \"search-core\"\nedition = \"2018\"\n[features]\ntrace = []";
    sandbox.write("crates/search-core/Cargo.toml", library);
    let programs = built_by_cargo(&sandbox, listing);
    let errors = sandbox.xtask(&["bundle", "--lang", "rust"]).stderr;
    let fault = |program: &Program| {
        Some(format!("##### {}\n{}", program.name, program.compare(&sandbox, &errors).err()?))
    };
    let faults: Vec<String> = programs.par_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn dead_code_goes_and_no_name_changes_its_meaning() {
    assert_all_behave(include_str!("corpus/dead_code.txt"));
}

#[test]
fn nothing_leaks_between_crates() {
    assert_all_behave(include_str!("corpus/inlining.txt"));
}

#[test]
fn macros_keep_their_reach_and_their_meaning() {
    assert_all_behave(include_str!("corpus/macros.txt"));
}

#[test]
fn calls_for_pictures_go_with_all_that_only_they_use() {
    assert_all_behave(include_str!("corpus/pictures.txt"));
}

#[test]
fn code_keeps_the_meaning_of_its_edition() {
    assert_all_behave(include_str!("corpus/editions.txt"));
}
