//! The heap, from `malloc`.

use core::alloc::{GlobalAlloc, Layout};

use crate::{io, libc};

/// The alignment that `malloc` always gives.
const NATURAL: usize = 2 * size_of::<usize>();

/// A huge block is moved in steps of so many bytes.
const STEP: usize = 1 << 21;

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

/// Libc gives a large block a mapping of its own instead, for which its `realloc` would call `mremap`.
fn is_in_heap(block: *mut u8) -> bool {
    // SAFETY: with 0 it only tells where the heap ends. It starts after the program's code.
    (is_in_heap as *mut u8..unsafe { libc::sbrk(0) }).contains(&block)
}

/// Gives back the old pages as it goes, so that a growing vector is never in memory twice.
unsafe fn move_bytes(old: *mut u8, new: *mut u8, count: usize) {
    let mut done = count.min(old.addr().wrapping_neg() % libc::PAGE);
    new.copy_from_nonoverlapping(old, done);
    while count - done >= STEP {
        new.add(done).copy_from_nonoverlapping(old.add(done), STEP);
        libc::mmap(old.add(done), STEP, libc::PROT_READ_WRITE, libc::MAP_FRESH | libc::MAP_FIXED, -1, 0);
        done += STEP;
    }
    new.add(done).copy_from_nonoverlapping(old.add(done), count - done);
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
        if layout.align() <= NATURAL && is_in_heap(old) {
            return or_abort(libc::realloc(old, size));
        }
        let block = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
        move_bytes(old, block, size.min(layout.size()));
        libc::free(old);
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        libc::free(block)
    }
}
