//! Results go to standard output, and everything else to standard error.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::{LazyLock, Mutex};

use anstyle::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// The bars on the screen, which make way for whatever is printed.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints a line of results, in colour where that is wanted.
pub fn say(line: impl Display) {
    finish(BARS.suspend(|| writeln!(anstream::stdout(), "{line}")));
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

/// Prints a note, unless this run has printed the same.
pub fn note(text: impl Display) {
    static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if PRINTED.lock().expect("no thread panics").insert(text.to_string()) {
        aside(format_args!("note: {text}"));
    }
}

pub fn error(error: &anyhow::Error) {
    aside(format_args!("{BAD}error{BAD:#}: {error:#}"));
}

/// Prints a line that is no result.
pub fn aside(line: impl Display) {
    BARS.suspend(|| anstream::eprintln!("{line}"));
}

/// A bar that shows only on a terminal, and goes away when dropped. It may be given a message.
pub fn progress(steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is right");
    BARS.add(ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}
