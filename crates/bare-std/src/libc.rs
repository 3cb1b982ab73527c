//! Everything that a C form asks of the judge's libc.

pub const SIGPIPE: i32 = 13;
pub const SIG_IGN: usize = 1;
pub const EINTR: i32 = 4;
pub const EPIPE: i32 = 32;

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
    pub fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: isize) -> *mut u8;
    pub fn munmap(at: *mut u8, size: usize) -> i32;

    pub fn memchr(bytes: *const u8, byte: i32, count: usize) -> *const u8;
    pub fn memrchr(bytes: *const u8, byte: i32, count: usize) -> *const u8;

    /// Older libcs keep `clock_gettime` in a library of its own.
    pub fn gettimeofday(seconds_and_microseconds: *mut [isize; 2], zone: *mut u8) -> i32;
    pub fn signal(signal: i32, handler: usize) -> usize;
    pub fn exit(code: i32) -> !;
    pub fn abort() -> !;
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
