//! Carries what a program prints to a file.
//!
//! A program that wrote to the file itself would get the blame for a full disk: it would crash, or
//! its output would be cut short. So it writes to a pipe, and a write that fails is the warden's.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};

use anyhow::{Context, Result};

/// As much as a pipe holds on Linux.
const CHUNK_BYTES: usize = 64 << 10;

pub struct Capture {
    /// `None` once it has ended, or saving has failed.
    pub pipe: Option<BufReader<PipeReader>>,
    file: File,
    /// How many more bytes are kept.
    room: u64,
    saved: io::Result<()>,
    failure: String,
}

impl Capture {
    /// The capture, and the end of its pipe that the program writes to. One byte past the limit is
    /// kept, which shows that it was passed.
    pub fn new(path: &OsStr, limit: u64) -> Result<(Capture, PipeWriter)> {
        let failure = format!("this machine cannot save its output in {}", path.display());
        let file = File::create(path).context(failure.clone())?;
        let (reader, writer) = io::pipe()?;
        let pipe = Some(BufReader::with_capacity(CHUNK_BYTES, reader));
        Ok((Capture { pipe, file, room: limit + 1, saved: Ok(()), failure }, writer))
    }

    /// Carries what is in the pipe, and waits if that is nothing.
    pub fn carry_chunk(&mut self) {
        let Some(mut pipe) = self.pipe.take() else { return };
        match pipe.fill_buf() {
            Ok([]) => {}
            Ok(chunk) => {
                // The rest is read too: a closed pipe would make the program complain before it is stopped.
                let (read, kept) = (chunk.len(), self.room.min(chunk.len() as u64));
                self.saved = self.file.write_all(&chunk[..kept as usize]);
                self.room -= kept;
                pipe.consume(read);
                self.pipe = self.saved.is_ok().then_some(pipe);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.pipe = Some(pipe),
            Err(error) => self.saved = Err(error),
        }
    }

    /// Returns when nothing holds the pipe open.
    pub fn carry_all(&mut self) {
        while self.pipe.is_some() {
            self.carry_chunk();
        }
    }

    /// Carries the rest, and tells whether all is in the file.
    pub fn finish(mut self) -> Result<()> {
        self.carry_all();
        self.saved.context(self.failure)
    }
}
