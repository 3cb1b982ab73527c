//! Just enough of the file system to ask whether a path is a device.

use crate::io::{Error, Result};
use crate::libc;

pub struct Metadata(u32);

pub struct FileType(u32);

pub trait FileTypeExt {
    fn is_char_device(&self) -> bool;
}

pub fn metadata(path: &str) -> Result<Metadata> {
    let (path, mut stat) = ([path.as_bytes(), b"\0"].concat(), libc::Stat::default());
    // SAFETY: the path ends in a NUL, and `Stat` has the system's size and alignment.
    match unsafe { libc::stat(path.as_ptr(), &mut stat) } {
        0 => Ok(Metadata(stat.mode)),
        _ => Err(Error::last_os_error()),
    }
}

impl Metadata {
    pub fn file_type(&self) -> FileType {
        FileType(self.0 & 0o170_000)
    }
}

impl FileTypeExt for FileType {
    fn is_char_device(&self) -> bool {
        self.0 == 0o020_000
    }
}
