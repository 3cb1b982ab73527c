//! The name and the files of a new problem.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Edition;
use itertools::Itertools;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::statement::Statement;
use super::workspace::Place;
use crate::files::{self, Undo};
use crate::problem::{Io, Judge, Settings};
use crate::text::{printable, shown};

const LONGEST_NAME: usize = 64;
/// Names that Cargo or the compiler keep for themselves.
const RESERVED: [&str; 10] =
    ["std", "core", "alloc", "test", "proc_macro", "build", "deps", "examples", "incremental", "search_core"];

/// A judge, with its key.
type Site<'a> = (&'a str, &'a Judge);

pub fn check_name(place: &Place, name: &str) -> Result<()> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'));
    ensure!(
        is_plain && name.len() <= LONGEST_NAME,
        "`{}` cannot be a crate's name. \
         Use a small letter, then up to 63 small letters, digits, `_` or `-`, as in maze1792{}",
        printable(name),
        if name.contains("://") { ". A URL goes after the name and --from" } else { "" }
    );
    let folder = folder(place, name);
    ensure!(folder.symlink_metadata().is_err(), "{} already exists. Pick another name", shown(&folder));
    let as_crate = name.replace('-', "_");
    let is_taken = RESERVED.contains(&as_crate.as_str())
        || syn::parse_str::<syn::Ident>(&as_crate).is_err()
        || place.crates().iter().any(|other| other.replace('-', "_") == as_crate);
    ensure!(!is_taken, "`{name}` is taken by Rust or by another crate. Pick another name");
    ensure!(!is_a_device(name), "Windows allows no folder called `{name}`. Pick another name");
    Ok(())
}

fn is_a_device(name: &str) -> bool {
    let is_port =
        matches!(name.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    is_port || ["con", "prn", "aux", "nul"].contains(&name)
}

fn folder(place: &Place, name: &str) -> PathBuf {
    place.root.join("problems").join(name)
}

/// Half a crate under `problems/` would break every Cargo command, so it arrives there whole.
pub fn create(
    place: &Place,
    name: &str,
    statement: &Statement,
    site: Option<Site>,
    undo: &mut Undo,
) -> Result<PathBuf> {
    let folder = folder(place, name);
    undo.add(&folder);
    let write = || {
        let staging = tempfile::tempdir_in(&place.root)?;
        let draft = staging.path().join(name);
        fs::create_dir_all(draft.join("src"))?;
        fs::create_dir_all(draft.join("cases"))?;
        fs::write(draft.join("Cargo.toml"), manifest(name, statement, site))?;
        fs::write(draft.join("src/main.rs"), main(name, statement))?;
        for (sample, number) in statement.tests.iter().zip(1..) {
            let stem = if number == 1 { "cases/sample".to_owned() } else { format!("cases/sample{number}") };
            for (ending, text) in [("in", &sample.input), ("out", &sample.output)] {
                // A page keeps a sample's spaces as no-break spaces, which the judge's files do not have.
                fs::write(draft.join(&stem).with_extension(ending), text.replace('\u{a0}', " "))?;
            }
        }
        fs::create_dir_all(folder.with_file_name(""))?;
        files::rename(&draft, &folder)
    };
    write().with_context(|| format!("cannot create {}", shown(&folder)))?;
    Ok(folder)
}

fn manifest(name: &str, statement: &Statement, site: Option<Site>) -> String {
    let (key, judge) = site.unzip();
    let edition = judge.map_or(Edition::E2018, Judge::edition_for_new_problem);
    let rust_version = judge.and_then(Judge::rust_version_for_new_problem);
    let package = lines([
        ("name", Some(quoted(name))),
        ("edition", Some(quoted(edition.as_str()))),
        ("rust-version", rust_version.map(|version| quoted(&version.to_string()))),
    ]);
    let defaults = Settings::default();
    let io = match statement.io() {
        Io::Standard => None,
        Io::Interactive => Some("interactive"),
        Io::Files => Some("files"),
    };
    let settings = lines([
        ("site", key.map(quoted)),
        ("title", statement.name.as_deref().map(quoted)),
        ("url", statement.url.as_deref().map(quoted)),
        ("time-limit-ms", Some(statement.time_limit_ms().unwrap_or(defaults.time_limit_ms).to_string())),
        (
            "memory-limit-mb",
            Some(statement.memory_limit_mb().unwrap_or(defaults.memory_limit_mb).to_string()),
        ),
        ("io", io.map(quoted)),
    ]);
    format!(include_str!("../../templates/problem.toml.txt"), package = package, settings = settings)
}

/// A line of TOML for each key that has a value.
fn lines(keys: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?))).join("\n")
}

fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

fn main(name: &str, statement: &Statement) -> String {
    // A plain comment, because a doc comment is Markdown, which rustdoc and Clippy act on.
    let title = format!("// {}", printable(statement.name.as_deref().unwrap_or(name)).trim());
    format!("{}\n\n{}", title.trim_end(), include_str!("../../templates/main.rs.txt"))
}
