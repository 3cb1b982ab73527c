//! Runs a function on another stack.

use core::arch::asm;
use core::ptr::null_mut;

use crate::io;
use crate::libc::{self, PAGE};

/// What `std` gives a thread that asks for less.
const SMALLEST: usize = 1 << 16;

pub fn run_on_new(size: usize, mut work: &mut dyn FnMut()) -> io::Result<()> {
    let size = size.max(SMALLEST).next_multiple_of(PAGE);
    // SAFETY: the second mapping lies inside the first, which is ours until the work is done.
    unsafe {
        // The lowest page stays out of reach, so that an overflow ends the program.
        let guard = libc::mmap(null_mut(), PAGE + size, libc::PROT_NONE, libc::MAP_FRESH, -1, 0);
        let flags = libc::MAP_FRESH | libc::MAP_FIXED;
        if guard == libc::MAP_FAILED
            || libc::mmap(guard.add(PAGE), size, libc::PROT_READ_WRITE, flags, -1, 0) == libc::MAP_FAILED
        {
            return Err(io::Error::last_os_error());
        }
        switch(guard.add(PAGE + size), &mut work);
        libc::munmap(guard, PAGE + size);
    }
    Ok(())
}

extern "C" fn enter(work: &mut &mut dyn FnMut()) {
    work()
}

/// Calls `enter(work)` with the stack pointer at `top`. A register that calls preserve keeps the old one.
#[cfg(target_arch = "x86_64")]
unsafe fn switch(top: *mut u8, work: &mut &mut dyn FnMut()) {
    asm!(
        "xchg rsp, r12", "call {enter}", "mov rsp, r12",
        enter = sym enter, inout("r12") top => _, in("rdi") work, clobber_abi("C"),
    );
}

#[cfg(target_arch = "x86")]
unsafe fn switch(top: *mut u8, work: &mut &mut dyn FnMut()) {
    asm!(
        "xchg esp, edi", "sub esp, 12", "push eax", "call {enter}", "mov esp, edi",
        enter = sym enter, inout("edi") top => _, in("eax") work, clobber_abi("C"),
    );
}
