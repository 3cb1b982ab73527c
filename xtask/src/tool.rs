//! How the user starts this program, for the commands that it tells them to type.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use runner::command_line;

use crate::built_in;

/// Cargo starts it as `cargo-judge judge COMMAND`.
fn is_run_by_cargo() -> bool {
    env::args_os().nth(1).is_some_and(|word| word == "judge")
}

/// The command line, without the word that Cargo adds.
pub fn arguments() -> Vec<OsString> {
    let mut words: Vec<OsString> = wild::args_os().collect();
    if is_run_by_cargo() {
        words.remove(1);
    }
    words
}

/// Such as `cargo xtask`, `cargo judge` or `.\judge.exe`.
pub fn name() -> String {
    if is_run_by_cargo() {
        return "cargo judge".to_owned();
    }
    if !built_in::IS_THERE {
        return "cargo xtask".to_owned();
    }
    let name = command_line([shortest_path()]);
    // PowerShell runs a quoted path only after this sign.
    if cfg!(windows) && name.starts_with(['\'', '"']) { format!("& {name}") } else { name }
}

/// PowerShell passes the whole path, whatever the user has typed.
fn shortest_path() -> PathBuf {
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    let bare = path.file_stem().unwrap_or_default();
    if which::which(bare).is_ok_and(|found| found == path) {
        return bare.into();
    }
    match path.strip_prefix(env::current_dir().unwrap_or_default()) {
        Ok(below) => Path::new(".").join(below),
        Err(_) => path,
    }
}
