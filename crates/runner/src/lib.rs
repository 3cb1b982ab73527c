//! Runs programs that cannot be trusted to end, to stay small or to clean up.
//!
//! ```text
//! the tool  --job-->  its warden  --starts, watches, ends-->  the program, and all that it starts
//!           <--run--
//! ```
//!
//! Each [`Runner`] has a [`warden`]: a second, nearly empty copy of the tool. A program's peak
//! memory counts that of the process that forked it, so that one must be small. And the warden
//! outlives the tool, however that dies, for long enough to end the program.
//!
//! All that differs between operating systems is in the `os` module.

mod capture;
mod job;
mod os;
mod program;
mod runner;
pub mod warden;
mod watch;

pub use self::job::{Ending, Limits, Memory, Run};
pub use self::program::{Program, command_line, words_of};
pub use self::runner::{Runner, in_parallel, temporary_folder};
