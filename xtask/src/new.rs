//! `cargo xtask new`: a problem folder that works at once.

mod companion;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use self::companion::{Sample, Statement};
use crate::console::say;
use crate::text::{counted, printable};
use crate::workspace::{Settings, Workspace};

/// Names that Cargo, the compiler or Windows keep for themselves.
const RESERVED: [&str; 13] = [
    "std",
    "core",
    "alloc",
    "test",
    "proc_macro",
    "build",
    "deps",
    "examples",
    "incremental",
    "con",
    "prn",
    "aux",
    "nul",
];

#[derive(clap::Args)]
pub struct Options {
    /// The new crate's name, such as queens1700
    name: String,
    /// Take the title, URL, limits and samples from Competitive Companion's JSON
    #[arg(long, value_name = "FILE.json")]
    from: Option<PathBuf>,
    /// Wait for Competitive Companion to send that JSON
    #[arg(long, conflicts_with = "from")]
    listen: bool,
    /// The port to wait on
    #[arg(long, default_value_t = 27121, requires = "listen")]
    port: u16,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let (name, folder) = (&options.name, workspace.root.join("problems").join(&options.name));
    check_name(workspace, name, &folder)?;
    let statement = match &options.from {
        Some(path) => fs::read(path)
            .map_err(Into::into)
            .and_then(|json| Statement::parse(&json))
            .with_context(|| format!("cannot use {}", path.display()))?,
        None if options.listen => companion::receive(options.port)?,
        None => Statement {
            tests: vec![Sample { input: "1 2\n".into(), output: "3\n".into() }],
            ..Statement::default()
        },
    };
    // Half a crate under problems/ would break every Cargo command, so it arrives there whole.
    let staging = tempfile::tempdir_in(&workspace.root)?;
    let draft = staging.path().join(name);
    for (path, contents) in files(workspace, name, &statement) {
        fs::create_dir_all(draft.join(&path).with_file_name(""))?;
        fs::write(draft.join(path), contents)?;
    }
    fs::rename(&draft, &folder).with_context(|| format!("cannot create {}", Workspace::shown(&folder)))?;
    say(format_args!(
        "created {} with {}",
        Workspace::shown(&folder),
        counted(statement.tests.len(), "case")
    ));
    say(format_args!(
        "next: edit {}, then run: cargo xtask check {name}",
        Workspace::shown(&folder.join("src/main.rs"))
    ));
    Ok(true)
}

fn check_name(workspace: &Workspace, name: &str, folder: &Path) -> Result<()> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-'));
    ensure!(
        is_plain && name.len() <= 64,
        "`{}` cannot be a crate's name. \
         Use a small letter, then up to 63 small letters, digits, `_` or `-`, as in maze1792",
        printable(name)
    );
    ensure!(
        folder.symlink_metadata().is_err(),
        "{} already exists. Pick another name",
        Workspace::shown(folder)
    );
    let (as_crate, lock) = (name.replace('-', "_"), fs::read_to_string(workspace.root.join("Cargo.lock"))?);
    let is_taken = RESERVED.contains(&as_crate.as_str())
        || syn::parse_str::<syn::Ident>(&as_crate).is_err()
        || lock.replace('-', "_").contains(&format!("name = \"{as_crate}\""));
    ensure!(!is_taken, "`{name}` is taken by Rust or by another crate. Pick another name");
    Ok(())
}

fn files(workspace: &Workspace, name: &str, statement: &Statement) -> Vec<(String, String)> {
    let title = statement.name.as_deref().map_or(name.to_owned(), |title| printable(title).trim().to_owned());
    let quoted = |text: &str| TomlStringBuilder::new(text).as_basic().to_toml_value();
    let site = workspace
        .judges
        .iter()
        .find(|(_, judge)| judge.host.as_ref().is_some_and(|host| statement.is_on(host)));
    let (defaults, whole) = (Settings::default(), |limit: f64| (limit.ceil() as u32).max(1));
    let settings = [
        ("site", site.map(|(key, _)| quoted(key))),
        ("title", statement.name.as_deref().map(quoted)),
        ("url", statement.url.as_deref().map(quoted)),
        ("time-limit-ms", Some(statement.time_limit.map_or(defaults.time_limit_ms.get(), whole).to_string())),
        (
            "memory-limit-mb",
            Some(statement.memory_limit.map_or(defaults.memory_limit_mb.get(), whole).to_string()),
        ),
    ];
    let settings =
        settings.iter().filter_map(|(key, value)| Some(format!("{key} = {}", value.as_ref()?))).join("\n");
    let mut files = vec![
        (
            "Cargo.toml".to_owned(),
            format!(include_str!("new/manifest.template"), name = name, settings = settings),
        ),
        // A plain comment, because a doc comment is Markdown, which rustdoc and Clippy act on.
        (
            "src/main.rs".to_owned(),
            format!("{}\n\n{}", format!("// {title}").trim_end(), include_str!("new/main.template")),
        ),
    ];
    for (sample, number) in statement.tests.iter().zip(1..) {
        let stem = if number == 1 { "cases/sample".to_owned() } else { format!("cases/sample{number}") };
        files.extend([
            (format!("{stem}.in"), sample.input.clone()),
            (format!("{stem}.out"), sample.output.clone()),
        ]);
    }
    files
}
