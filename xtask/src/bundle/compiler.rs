//! Runs a compiler, and keeps what it makes so that nothing is compiled twice.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fmt, fs};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::bundle::memo;
use crate::workspace::Workspace;

/// How many results the cache holds for one problem.
const KEPT: usize = 24;

/// The program does not compile. This holds the compiler's words.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl std::error::Error for CompileError {}

#[derive(Hash)]
pub struct Compiler {
    program: PathBuf,
    /// Changes when the program does.
    identity: (PathBuf, SystemTime),
    cache: PathBuf,
}

impl Compiler {
    /// The compiler beside the Cargo that runs this tool. Calling it there skips rustup's proxy.
    pub fn of_toolchain(workspace: &Workspace) -> Result<Compiler> {
        let beside_cargo = || Path::new(env!("CARGO")).with_file_name("rustc");
        Compiler::new(workspace, &env::var_os("RUSTC").map_or_else(beside_cargo, PathBuf::from))
    }

    /// Any compiler, by its path or its name.
    pub fn new(workspace: &Workspace, name: &Path) -> Result<Compiler> {
        let program = which::which(name).with_context(|| format!("cannot run `{}`", name.display()))?;
        let identity = (program.canonicalize()?, program.metadata()?.modified()?);
        Ok(Compiler { program, identity, cache: workspace.target.join("xtask") })
    }

    /// Runs the compiler in `folder` and returns its diagnostics, as an error if it fails.
    pub fn run(&self, folder: &Path, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.program);
        // A judge has none of Cargo's variables, so `env!` must not find them here either.
        let is_cargos =
            |name: &OsString| name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME";
        for name in env::vars_os().map(|(name, _)| name).filter(is_cargos) {
            command.env_remove(name);
        }
        let output = command.args(arguments).current_dir(folder).output();
        let output = output.with_context(|| format!("cannot run `{}`", self.program.display()))?;
        let diagnostics = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() { Ok(diagnostics) } else { Err(CompileError(diagnostics).into()) }
    }

    /// The place in the cache for one problem's working files.
    pub fn workshop(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    /// The folder that `make` fills, which it does only once for each `key`.
    pub fn cached(
        &self,
        group: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let group = self.workshop(group).join("built");
        let folder = group.join(format!("{:016x}", memo::hash((self, key))));
        if !folder.exists() {
            fs::create_dir_all(&group)?;
            let draft = tempfile::tempdir_in(&group)?;
            make(draft.path())?;
            evict_oldest(&group)?;
            // If another run has just made the same thing, its folder serves as well.
            fs::rename(draft.path(), &folder)
                .or_else(|error| if folder.exists() { Ok(()) } else { Err(error) })?;
        }
        Ok(folder)
    }

    /// Compiles one file, alone in a folder, to a program.
    pub fn executable(&self, name: &str, file: &str, source: &str, flags: &[&str]) -> Result<PathBuf> {
        let program = format!("program{}", env::consts::EXE_SUFFIX);
        let folder = self.cached(name, (file, source, flags), |folder| {
            fs::write(folder.join(file), source)?;
            self.run(folder, &[flags, &[file, "-o", &program]].concat()).map(drop)
        })?;
        Ok(folder.join(program))
    }
}

fn evict_oldest(group: &Path) -> Result<()> {
    let dated = fs::read_dir(group)?.filter_map(|entry| {
        let path = entry.ok()?.path();
        Some((Reverse(path.metadata().ok()?.modified().ok()?), path))
    });
    for (_, path) in dated.sorted().skip(KEPT) {
        // Another run may be evicting it too.
        let _ = fs::remove_dir_all(path);
    }
    Ok(())
}
