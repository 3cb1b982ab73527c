//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Prints a line of results, in colour where that is wanted.
pub fn say(line: impl Display) {
    finish(writeln!(anstream::stdout(), "{line}"));
}

/// Prints bytes exactly as they are.
pub fn write(bytes: &[u8]) {
    finish(std::io::stdout().write_all(bytes));
}

fn finish(written: std::io::Result<()>) {
    if let Err(failure) = written {
        if failure.kind() != ErrorKind::BrokenPipe {
            error(&anyhow::Error::new(failure).context("cannot write the output"));
        }
        std::process::exit(1);
    }
}

pub fn note(text: impl Display) {
    anstream::eprintln!("note: {text}");
}

pub fn error(error: &anyhow::Error) {
    anstream::eprintln!("{BAD}error{BAD:#}: {error:#}");
}

/// A bar that shows only on a terminal, and goes away when dropped.
pub fn progress(steps: usize) -> ProgressBar {
    ProgressBar::new(steps as u64).with_finish(ProgressFinish::AndClear)
}
