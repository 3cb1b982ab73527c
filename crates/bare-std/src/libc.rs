//! Everything that a C form asks of the judge's libc.
//!
//! Sandboxes kill a program for any system call that is not on their list. So nothing here may make
//! one that a C++ program with `vector` and `iostream` does not.

pub const EINTR: i32 = 4;
pub const EPIPE: i32 = 32;

pub const CLOCK_REALTIME_COARSE: i32 = 5;
pub const CLOCK_MONOTONIC_COARSE: i32 = 6;

pub const PAGE: usize = 4096;
pub const PROT_NONE: i32 = 0;
pub const PROT_READ_WRITE: i32 = 3;
/// `MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE`.
pub const MAP_FRESH: i32 = 0x4022;
pub const MAP_FIXED: i32 = 0x10;
pub const MAP_FAILED: *mut u8 = usize::MAX as *mut u8;

extern "C" {
    pub fn read(file: i32, bytes: *mut u8, count: usize) -> isize;
    pub fn write(file: i32, bytes: *const u8, count: usize) -> isize;
    pub fn __errno_location() -> *mut i32;

    pub fn malloc(size: usize) -> *mut u8;
    pub fn calloc(count: usize, size: usize) -> *mut u8;
    pub fn memalign(align: usize, size: usize) -> *mut u8;
    pub fn realloc(block: *mut u8, size: usize) -> *mut u8;
    pub fn free(block: *mut u8);
    pub fn sbrk(more: isize) -> *mut u8;
    pub fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: isize) -> *mut u8;
    pub fn munmap(at: *mut u8, size: usize) -> i32;

    pub fn memchr(bytes: *const u8, byte: i32, count: usize) -> *const u8;
    pub fn memrchr(bytes: *const u8, byte: i32, count: usize) -> *const u8;

    pub fn snprintf(text: *mut u8, room: usize, format: *const core::ffi::c_char, ...) -> i32;
    pub fn strtod(text: *const u8, end: *mut *mut u8) -> f64;
    pub fn strtof(text: *const u8, end: *mut *mut u8) -> f32;

    pub fn clock_gettime(clock: i32, seconds_and_nanoseconds: *mut [isize; 2]) -> i32;
    pub fn exit(code: i32) -> !;
}

/// Where `byte` first is in `bytes`.
pub fn first(bytes: &[u8], byte: u8) -> Option<usize> {
    // SAFETY: the pointer and the length are those of one slice.
    place(bytes, unsafe { memchr(bytes.as_ptr(), byte.into(), bytes.len()) })
}

/// Where `byte` last is in `bytes`.
pub fn last(bytes: &[u8], byte: u8) -> Option<usize> {
    // SAFETY: the pointer and the length are those of one slice.
    place(bytes, unsafe { memrchr(bytes.as_ptr(), byte.into(), bytes.len()) })
}

fn place(bytes: &[u8], found: *const u8) -> Option<usize> {
    (!found.is_null()).then(|| found.addr() - bytes.as_ptr().addr())
}
