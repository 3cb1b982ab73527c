//! A throwaway workspace, and ways to run things in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use itertools::Itertools;
use tempfile::TempDir;

/// With these options `stress` shrinks until it has nothing left to try, however slow the machine is.
/// Every test that expects a small finding needs them.
pub const UNHURRIED: [&str; 2] = ["--shrink-time", "3600"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Everything that it printed.
    #[track_caller]
    pub fn failed(self) -> String {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        self.stdout + &self.stderr
    }
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that has found a fault need not read on.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn xtask_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-judge"));
    command.arg("judge").args(arguments).current_dir(folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "1");
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    if !folder.starts_with(root()) {
        command.env("CARGO_TARGET_DIR", folder.join("target"));
    }
    command
}

/// Runs the tool in the real workspace.
pub fn xtask(arguments: &[&str]) -> Ran {
    run(&mut xtask_in(root(), arguments), b"")
}

/// A report with each figure of time and memory masked.
pub fn without_figures(report: &str) -> String {
    let mask = |line: &str| match line.split_once(" MB  ") {
        Some((start, case)) if start.contains(" ms ") => {
            format!("{} [ms] [MB]  {case}", &start[..6])
        }
        _ => line.to_owned(),
    };
    report.lines().map(mask).join("\n")
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn empty() -> Sandbox {
        Sandbox(tempfile::tempdir().unwrap())
    }

    /// The libraries and the named problems of the real workspace.
    pub fn with(problems: &[&str]) -> Sandbox {
        let sandbox = Sandbox::empty();
        let libraries = [
            "crates/search-core",
            "crates/jury",
            "crates/jury-protocol",
            "crates/bare-std",
            "Cargo.lock",
            "Cargo.toml",
            "README.md",
        ];
        for path in libraries
            .map(String::from)
            .into_iter()
            .chain(problems.iter().map(|name| format!("problems/{name}")))
        {
            copy(&root().join(&path), &sandbox.path(&path));
        }
        sandbox.replace("Cargo.toml", r#", "xtask"]"#, "]");
        sandbox.take_built_juries();
        sandbox
    }

    /// The tool keeps the juries' program under the hash of its sources, so the real workspace's serves here too.
    fn take_built_juries(&self) {
        static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
            xtask(&["check", "tour1152", "--command", "cargo --version"]);
            Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("juries").join("dev")
        });
        fs::create_dir_all(self.path("target/juries/dev")).unwrap();
        for program in fs::read_dir(&*BUILT).unwrap().flatten() {
            let link = self.path("target/juries/dev").join(program.file_name());
            fs::hard_link(program.path(), &link).unwrap_or_else(|_| copy(&program.path(), &link));
        }
    }

    /// One problem, `sum`, as `new` makes it.
    pub fn with_new_problem() -> Sandbox {
        let sandbox = Sandbox::with(&["tour1152"]);
        sandbox.xtask(&["new", "sum"]).ok();
        sandbox
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    #[cfg(unix)]
    pub fn script(&self, path: &str, text: &str) {
        self.write(path, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(self.path(path), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Writes the files of a listing in which each starts with a line `=== PATH`.
    pub fn unpack(&self, listing: &str) {
        for file in format!("\n{listing}").split("\n=== ").skip(1) {
            let (path, contents) = file.split_once('\n').unwrap();
            self.write(path, format!("{contents}\n"));
        }
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "{path} lacks {old}");
        self.write(path, self.read(path).replacen(old, new, 1));
    }

    /// Adds lines to a problem's `[package.metadata.judge]`.
    pub fn set(&self, problem: &str, settings: &str) {
        const TABLE: &str = "[package.metadata.judge]";
        self.replace(&format!("problems/{problem}/Cargo.toml"), TABLE, &format!("{TABLE}\n{settings}"));
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        xtask_in(self.0.path(), arguments)
    }

    pub fn xtask(&self, arguments: &[&str]) -> Ran {
        run(&mut self.command(arguments), b"")
    }

    pub fn cargo_run(&self, package: &str) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--offline", "--package", package]).current_dir(self.path(""));
        run(cargo.env("CARGO_TARGET_DIR", self.path("target")), b"")
    }

    /// Compiles one source file alone, and returns the program and the compiler's remarks.
    pub fn compile(&self, compiler: &[&str], file: &str, source: &str) -> (PathBuf, String) {
        self.write(&format!("alone/{file}"), source);
        let ran = run(
            Command::new(compiler[0])
                .args(&compiler[1..])
                .args([file, "-o", "program"])
                .current_dir(self.path("alone")),
            b"",
        );
        assert_eq!(ran.code, Some(0), "{compiler:?}: {}", ran.stderr);
        (self.path("alone/program"), ran.stderr)
    }
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    if from.is_file() {
        fs::copy(from, to).unwrap();
    } else {
        fs::read_dir(from)
            .unwrap()
            .flatten()
            .for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    }
}
