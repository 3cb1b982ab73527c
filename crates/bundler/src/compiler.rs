//! Runs a compiler on one file, and reads what it says.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fmt, fs, io};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::text::Text;
use crate::version::RustVersion;

pub const FILE: &str = "bundle.rs";
/// The flags that make no program, and see the code as `-O` does.
pub const ONLY_CHECKED: [&str; 2] = ["--emit=metadata", "-Cdebug-assertions=off"];

/// How many of the compiler's errors are passed on.
const ERRORS_SHOWN: usize = 5;

/// A rustc, or a program that is called like one.
#[derive(Clone, Hash)]
pub struct Rustc {
    program: PathBuf,
    modified: SystemTime,
    /// What `-vV` prints, which sees through proxies such as rustup's. Nothing if it is no proxy.
    version: Option<String>,
}

impl Rustc {
    /// The compiler beside the Cargo that runs this tool, unless `RUSTC` names another.
    pub fn of_toolchain() -> Result<Rustc> {
        match env::var_os("RUSTC") {
            Some(name) => Rustc::new(Path::new(&name)),
            None => Rustc::in_toolchain(cargo().with_file_name("rustc"))
                .map_or_else(|| Rustc::new(Path::new("rustc")), Ok),
        }
    }

    /// A compiler within a toolchain. It is no proxy, so its file tells it apart.
    fn in_toolchain(path: PathBuf) -> Option<Rustc> {
        let program = which::which(path).ok()?;
        Some(Rustc { modified: program.metadata().ok()?.modified().ok()?, program, version: None })
    }

    /// Any rustc, by its path or its name.
    fn new(name: &Path) -> Result<Rustc> {
        let found =
            which::which(name).ok().and_then(|path| Rustc::in_toolchain(std::path::absolute(path).ok()?));
        let rustc = found.with_context(|| format!("cannot run `{}`", name.display()))?;
        Ok(Rustc { version: Some(rustc.version()), ..rustc })
    }

    fn version(&self) -> String {
        let ask = || {
            Command::new(&self.program).arg("-vV").output().map(|output| output.stdout).unwrap_or_default()
        };
        self.version.clone().unwrap_or_else(|| String::from_utf8_lossy(&ask()).into_owned())
    }

    /// That release of the compiler, if rustup has it installed.
    pub(crate) fn installed(version: RustVersion) -> Option<Rustc> {
        let home = env::var_os("RUSTUP_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".rustup")))?;
        let toolchains = fs::read_dir(home.join("toolchains")).ok()?;
        let is_it = |name: &str| [".", "-"].iter().any(|next| name.starts_with(&format!("{version}{next}")));
        let toolchain = toolchains.flatten().filter(|it| is_it(&it.file_name().to_string_lossy()));
        Rustc::in_toolchain(toolchain.map(|it| it.path()).min()?.join("bin/rustc"))
    }

    /// Clippy, if it is installed with this compiler.
    pub(crate) fn clippy() -> Option<Rustc> {
        Rustc::in_toolchain(cargo().with_file_name("clippy-driver"))
    }

    /// The target that it compiles for by default.
    pub fn host(&self) -> String {
        self.version().lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default().to_owned()
    }

    /// The folder of Rust's library for that target, if it is installed.
    pub(crate) fn library_for(&self, target: &str) -> Result<Option<PathBuf>> {
        let output =
            Command::new(&self.program).args(["--print=target-libdir", "--target", target]).output()?;
        let folder = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end());
        Ok(folder.is_dir().then_some(folder))
    }

    /// A call in `folder`, to be handed to [`Report::of`].
    pub(crate) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        // A judge has none of Cargo's variables, so `option_env!` must not find them here either.
        let is_cargos =
            |name: &OsString| name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME";
        for name in env::vars_os().map(|(name, _)| name).filter(is_cargos) {
            command.env_remove(name);
        }
        command.arg("--error-format=json").current_dir(folder).env("CLIPPY_CONF_DIR", folder);
        command
    }

    /// Compiles `source` in `folder`.
    pub(crate) fn compile(&self, folder: &Path, source: &str, flags: &[impl AsRef<OsStr>]) -> Result<Report> {
        fs::write(folder.join(FILE), source)?;
        Report::of(self.command(folder).args(flags).args(["--json=diagnostic-short", FILE]))
    }
}

pub fn cargo() -> PathBuf {
    env::var_os("CARGO").unwrap_or(env!("CARGO").into()).into()
}

#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Report {
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    /// Runs a compiler. A fault of the source is in the report. One of this machine, such as a full
    /// disk, is an [`io::Error`].
    pub fn of(command: &mut Command) -> Result<Report> {
        let name = command.get_program().display().to_string();
        let output = command.output().with_context(|| format!("cannot run `{name}`"))?;
        let (mut report, mut said) = (Report::default(), String::new());
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => report.diagnostics.push(diagnostic),
                Err(_) => said += &format!("\n{line}"),
            }
        }
        if !output.status.success() && !report.errors().any(is_about_the_source) {
            said.extend(report.errors().map(|error| format!("\n{}", explain(error, &Text::default()))));
            return Err(io::Error::other(format!("`{name}` failed ({}){said}", output.status)).into());
        }
        Ok(report)
    }

    pub fn compiles(&self) -> bool {
        self.errors().next().is_none()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_error = |it: &&Diagnostic| matches!(it.level, DiagnosticLevel::Error | DiagnosticLevel::Ice);
        self.diagnostics.iter().filter(is_error).filter(|it| !it.message.starts_with("aborting due to"))
    }

    pub fn of_lint<'a>(&'a self, lint: &'a str) -> impl Iterator<Item = &'a Diagnostic> {
        self.diagnostics.iter().filter(move |it| code(it) == lint)
    }

    /// Fails with `heading` and the errors, each at its place in the user's files.
    pub fn require_success(&self, source: &Text, heading: &str) -> Result<()> {
        ensure!(self.compiles(), "{heading}:{}", listed(self.errors().map(|error| explain(error, source))));
        Ok(())
    }
}

/// The first few errors, as the compiler shows them.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let errors = self.errors().filter_map(|error| error.rendered.as_deref()).take(ERRORS_SHOWN);
        f.write_str(errors.collect::<String>().trim_end())
    }
}

fn is_about_the_source(error: &Diagnostic) -> bool {
    let mut notes = error.children.iter().map(|note| &note.message);
    let lacks_a_symbol = notes.any(|note| note.contains("undefined") || note.contains("unresolved"));
    !error.spans.is_empty() || error.code.is_some() || lacks_a_symbol
}

/// The first few of some complaints, each on lines of its own.
pub fn listed(complaints: impl Iterator<Item = String>) -> String {
    complaints.unique().take(ERRORS_SHOWN).map(|complaint| format!("\n{complaint}")).collect()
}

pub fn code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// The primary spans. Those in a macro of `std` give way to the place where it was called.
pub fn spans(diagnostic: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    diagnostic
        .spans
        .iter()
        .filter(|span| span.is_primary)
        .filter_map(|span| with_callers(span).find(|span| span.file_name == FILE))
}

/// A span, and then the calls of the macros that it came out of.
pub fn with_callers(span: &DiagnosticSpan) -> impl Iterator<Item = &DiagnosticSpan> {
    std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span))
}

pub fn offset(diagnostic: &Diagnostic) -> Option<usize> {
    Some(spans(diagnostic).next()?.byte_start as usize)
}

pub fn explain(diagnostic: &Diagnostic, source: &Text) -> String {
    let Some(place) = offset(diagnostic).and_then(|offset| source.place(offset)) else {
        let notes = diagnostic.children.iter().map(|note| format!("\n    {}", note.message.trim_end()));
        return format!("{}{}", diagnostic.message, notes.format(""));
    };
    format!("{place}: {}\n    {}", diagnostic.message, place.whole_line().trim())
}
