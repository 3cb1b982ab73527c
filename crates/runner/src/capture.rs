//! Carries what a program prints to a file.
//!
//! A program that wrote to the file itself would get the blame for a full disk: it would crash, or
//! its output would be cut short. So it writes to a pipe, and a write that fails is the warden's.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, PipeWriter, Read};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

pub struct Capture(JoinHandle<Result<u64>>);

impl Capture {
    /// The capture, and the end of its pipe that the program writes to. One byte past the limit is
    /// kept, which shows that it was passed.
    pub fn start(path: &OsStr, limit: u64) -> Result<(Capture, PipeWriter)> {
        let failure = format!("this machine cannot save its output in {}", path.display());
        let mut file = File::create(path).context(failure.clone())?;
        let (mut reader, writer) = io::pipe()?;
        let copy = move || {
            io::copy(&mut reader.by_ref().take(limit + 1), &mut file).context(failure)?;
            // A closed pipe would make the program complain before it is stopped.
            Ok(io::copy(&mut reader, &mut io::sink())?)
        };
        Ok((Capture(thread::Builder::new().spawn(copy)?), writer))
    }

    /// Waits until nothing holds the pipe open, and all is in the file.
    pub fn finish(self) -> Result<()> {
        self.0.join().expect("copying does not panic").map(drop)
    }
}
