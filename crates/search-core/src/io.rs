//! Input and output for judges: streaming, checked, and forgiving of how a file was saved.
//!
//! A solution is a function from an [`Input`] to an [`Output`], handed to [`run`]:
//!
//! ```no_run
//! use search_core::io::{run, Input, Output, Result};
//!
//! fn main() {
//!     run(solve)
//! }
//!
//! fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
//!     let a = input.next_integer("a", -1000..=1000)?;
//!     let b = input.next_integer("b", -1000..=1000)?;
//!     output.line(a + b);
//!     Ok(())
//! }
//! ```

mod error;
mod input;
mod output;
mod pack;
mod picture;
mod progress;
mod records;
mod source;

pub use self::error::{Error, Result};
pub use self::input::{Input, Line};
pub use self::output::{Output, Print, Spaced};
pub use self::picture::Legend;
pub use self::progress::show_progress;

use std::io::{stderr, stdin, Write};

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are printed, one line goes to standard error, and the program
/// exits with 1. Text that it leaves unread only gets a warning. A closed pipe ends the program
/// quietly.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut input = Input::new(stdin());
    let mut output = Output::new(input.source.typing.clone());
    let result = solve(&mut input, &mut output);
    output.flush();
    if let Some(error) = input.source.failure.take().or_else(|| result.err()) {
        fail(error)
    }
    if let Some(leftover) = input.leftover() {
        note(&("warning: ", leftover.message(), "\n"));
    }
}

fn fail(error: Error) -> ! {
    note(&("error: ", error.message(), "\n"));
    std::process::exit(1)
}

#[inline(never)]
fn note(message: &dyn Print) {
    // There is nowhere left to report a failure.
    let _ = stderr().write_all(&message.to_bytes());
}
