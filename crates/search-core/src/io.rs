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
//!     // A range is what the program can handle, not what the statement says. This sum must fit.
//!     let a: u64 = input.read("a", ..1 << 63)?;
//!     let b: u64 = input.read("b", ..1 << 63)?;
//!     output.line(a + b);
//!     Ok(())
//! }
//! ```

mod characters;
mod cursor;
mod digits;
mod edges;
mod error;
mod input;
mod line;
mod markers;
mod output;
mod print;
mod progress;
#[cfg(feature = "trace")]
mod recorded;
mod rows;
mod source;
mod text;
mod value;
mod walls;

pub use self::characters::MAX_CELLS;
pub use self::error::{Error, Result};
pub use self::input::Input;
pub use self::line::Line;
pub use self::output::Output;
pub use self::print::{Decimal, Print, Spaced};
pub use self::progress::show_progress;
pub use self::value::Value;
pub use self::walls::Legend;

use self::error::{fail, note};

const MODEST_STACK_MB: usize = 16;

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are printed, one line goes to standard error, and the program
/// exits with 1. Text that it leaves unread only gets a warning. A closed pipe ends the program
/// quietly.
// Else the compiler optimises all of `solve` once more, which delays each verdict.
#[inline(always)]
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let (mut input, mut output) = (Input::new(std::io::stdin()), Output::new());
    input.source.answers = Some(output.shared());
    let result = solve(&mut input, &mut output);
    output.flush();
    if let Some(error) = input.source.failure.take().or_else(|| result.err()) {
        fail(error)
    }
    if let Some(leftover) = input.leftover() {
        note("warning: ", leftover.message(), "\n");
    }
}

/// Like [`run`], on a stack of so many `megabytes`, for a recursion that goes deep.
///
/// A program's own stack has 1 MB on Windows, and as a rule 8 MB on Linux. A call takes up to 300 bytes as
/// a rule, but up to 2 KB in a debug build. So use this for more than 500 calls, and allow 4 MB for each 1,000.
///
/// ```no_run
/// use search_core::prelude::*;
///
/// fn main() {
///     run_with_stack(400, solve)
/// }
///
/// fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
///     let mut sum = memoised(0..=100_000, |&n: &u64, go| if n == 0 { 0 } else { n + go.to(n - 1) });
///     output.line(sum.of(input.read("n", 0..=100_000)?));
///     Ok(())
/// }
/// ```
///
/// # Constraints
///
/// Where the system refuses so large a stack, it gets 16 MB. A judge that counts mapped
/// memory, as Sicily does, counts all of it.
///
/// # Cost
///
/// It starts a thread. Only the part of the stack that is used takes memory.
pub fn run_with_stack(megabytes: usize, solve: fn(&mut Input, &mut Output) -> Result<()>) {
    // The largest stack that fits might leave no room for anything else.
    for &megabytes in &[megabytes, megabytes.min(MODEST_STACK_MB)] {
        let bytes = megabytes.min(isize::max_value() as usize >> 20) << 20;
        if let Ok(thread) = std::thread::Builder::new().stack_size(bytes).spawn(move || run(solve)) {
            // A panic has printed its message, and this is the code with which it would end `main`.
            return thread.join().unwrap_or_else(|_| std::process::exit(101));
        }
    }
    run(solve)
}
