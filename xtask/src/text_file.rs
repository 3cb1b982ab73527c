//! Files as people save them: Notepad may add a byte order mark, and PowerShell's `>` writes UTF-16.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use runner::Runner;

use crate::text::shown;

const LONGEST_MARK: u64 = 3;

/// A file with a byte order mark as plain UTF-8, and any other as it is.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| cannot_read(path))?;
    if Encoding::for_bom(&bytes).is_none() {
        return Ok(bytes);
    }
    let (text, ..) = UTF_8.decode(&bytes);
    Ok(text.into_owned().into_bytes())
}

/// A path at which a program finds what [`read`] gives: `path` itself, or the runner's file `name`.
pub fn plain(path: &Path, runner: &Runner, name: &str) -> Result<PathBuf> {
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_MARK).read_to_end(&mut start))
        .with_context(|| cannot_read(path))?;
    if Encoding::for_bom(&start).is_none() { Ok(path.to_owned()) } else { runner.file(name, &read(path)?) }
}

/// Whether it is a compiled program of Linux, Windows or macOS, such as `a.out`.
pub fn is_machine_code(path: &Path) -> bool {
    const MARKS: [&[u8]; 4] = [b"\x7fELF", b"MZ\x90", b"MZx\0", b"\xcf\xfa\xed\xfe"];
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && MARKS.iter().any(|mark| start.starts_with(mark))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", shown(path))
}
