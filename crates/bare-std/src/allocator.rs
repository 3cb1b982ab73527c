//! The heap, from `malloc`.

use core::alloc::{GlobalAlloc, Layout};

use crate::{io, libc};

/// The alignment that `malloc` always gives.
const NATURAL: usize = 2 * size_of::<usize>();

struct Malloc;

#[global_allocator]
static MALLOC: Malloc = Malloc;

/// Ends the program as `std` does. The usual report would bring all of `core::fmt` along.
fn or_abort(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        io::report(b"memory allocation failed\n");
        crate::process::abort();
    }
    block
}

// SAFETY: libc gives blocks of the size asked for, and `memalign` serves the stricter alignments.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_abort(if layout.align() <= NATURAL {
            libc::malloc(layout.size())
        } else {
            libc::memalign(layout.align(), layout.size())
        })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= NATURAL {
            return or_abort(libc::calloc(1, layout.size()));
        }
        let block = self.alloc(layout);
        block.write_bytes(0, layout.size());
        block
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if layout.align() <= NATURAL {
            return or_abort(libc::realloc(old, size));
        }
        let block = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        block.copy_from_nonoverlapping(old, size.min(layout.size()));
        libc::free(old);
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        libc::free(block)
    }
}
