//! Commands, as users type them and as they are started.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use os_display::Quotable;

use crate::os;

const SHELL_OPERATORS: [&str; 6] = ["|", "||", "&&", ";", "<", ">"];

/// A program with its arguments.
#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Set in its environment, beside those that it inherits.
    pub variables: Vec<(String, String)>,
    /// Where it runs. With none it gets an empty folder, as on a judge.
    pub folder: Option<PathBuf>,
}

impl Program {
    pub fn at(path: PathBuf) -> Program {
        Program { path, arguments: Vec::new(), variables: Vec::new(), folder: None }
    }

    /// A command as a user writes it, to be run in `folder`.
    ///
    /// Quotes work as in a shell. A path with no arguments needs none, whatever is in it.
    pub fn parse(command: &str, folder: &Path) -> Result<Program> {
        let folder = path::absolute(folder)?;
        let find = |name: &str| which::which_in(name, std::env::var_os("PATH"), &folder);
        if let Ok(path) = find(command) {
            return Ok(Program { folder: Some(folder), ..Program::at(path) });
        }
        let words = words_of(command)?;
        let (name, arguments) = (&words[0], &words[1..]);
        match find(name) {
            Ok(path) => Ok(Program { folder: Some(folder), ..Program::at(path) }.with(arguments)),
            Err(_) if name.contains(path::is_separator) && folder.join(name).is_file() => {
                bail!("cannot run `{name}`: it is not executable. Compile it, or name its interpreter first")
            }
            Err(_) if name.contains(path::is_separator) => {
                bail!("cannot run `{name}`: there is no such file")
            }
            Err(_) => bail!(
                "cannot run `{name}`: there is no such program. A local one is written `{}`",
                Path::new(".").join(name).display()
            ),
        }
    }

    /// The same program with more arguments.
    pub fn with(&self, more: impl IntoIterator<Item = impl ToString>) -> Program {
        let mut program = self.clone();
        program.arguments.extend(more.into_iter().map(|argument| argument.to_string().into()));
        program
    }
}

/// The words of a command, of which there is at least one.
pub fn words_of(command: &str) -> Result<Vec<String>> {
    let words = os::split(command).with_context(|| format!("`{command}` has an unclosed quote"))?;
    let needs_shell = words.iter().any(|word| SHELL_OPERATORS.contains(&word.as_str()));
    ensure!(!needs_shell, "`{command}` needs a shell. Write it as: {}", os::IN_A_SHELL);
    ensure!(!words.is_empty(), "a command is empty");
    Ok(words)
}

/// The words as one line to paste into this system's shell: `sh`, or PowerShell on Windows.
pub fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| os::for_a_program(word.as_ref().maybe_quote()).to_string()).join(" ")
}
