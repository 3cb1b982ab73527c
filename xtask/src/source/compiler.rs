//! Runs a compiler, and tells a fault of the source from a fault of this machine.

use std::process::Command;
use std::{fmt, io};

use anyhow::{Error, Result, bail, ensure};
use bundler::Rustc;
use itertools::Itertools;

use crate::problem::Problem;
use crate::text::printable;

/// A compiler may print thousands of lines, and the first error is the one to read.
const ERROR_LINES: usize = 40;

/// What this machine lacks to run a program.
#[derive(Debug)]
pub struct CannotRun(pub String);

impl fmt::Display for CannotRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether an error is an accident of this machine, such as a full disk.
pub fn is_breakdown(error: &Error) -> bool {
    error.chain().any(|cause| cause.is::<io::Error>())
}

/// Gives what the compiler prints, or fails with what it says.
pub fn run(compiler: &mut Command) -> Result<String> {
    let output = compiler.output()?;
    let said = String::from_utf8_lossy(&output.stderr).lines().take(ERROR_LINES).map(printable).join("\n");
    if said.contains("No space left") {
        bail!(io::Error::other(said));
    }
    ensure!(output.status.success(), said);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

pub fn rust_conditions(names: &[String]) -> Vec<String> {
    names.iter().map(|name| format!("--cfg={name}")).collect()
}

/// On Windows, only the linker can give a program the stack that its judge allows.
pub fn rust_stack_flags(problem: &Problem) -> Vec<String> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let is_microsofts = Rustc::of_toolchain().is_ok_and(|rustc| rustc.host().ends_with("msvc"));
    let option = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
    vec![format!("-Clink-arg={option}{}", problem.stack_bytes())]
}
