//! Everything that a C bundle asks of the judge's system.

pub const SIGPIPE: i32 = 13;
pub const SIG_IGN: usize = 1;
pub const EINTR: i32 = 4;
pub const EPIPE: i32 = 32;

/// `struct stat`, of which only the mode is needed.
#[repr(C)]
#[derive(Default)]
pub struct Stat {
    before: [u64; 3],
    pub mode: u32,
    after: [u32; 29],
}

extern "C" {
    pub fn read(file: i32, bytes: *mut u8, count: usize) -> isize;
    pub fn write(file: i32, bytes: *const u8, count: usize) -> isize;
    pub fn stat(path: *const u8, stat: *mut Stat) -> i32;
    pub fn __errno_location() -> *mut i32;

    pub fn malloc(size: usize) -> *mut u8;
    pub fn calloc(count: usize, size: usize) -> *mut u8;
    pub fn memalign(align: usize, size: usize) -> *mut u8;
    pub fn realloc(block: *mut u8, size: usize) -> *mut u8;
    pub fn free(block: *mut u8);

    pub fn signal(signal: i32, handler: usize) -> usize;
    pub fn exit(code: i32) -> !;
    pub fn abort() -> !;
}
