//! Stands in for `std` when a program is compiled for the C form, so the program needs no change.
//!
//! It is `core` and `alloc`, with what contest programs use of the rest on top of a few
//! calls into the libc of x86 Linux. The real `std` would add hundreds of kilobytes.
//!
//! The bundler builds it with rustc alone, so it can have no dependencies.

// For any other machine it is empty, so that the workspace builds there.
#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "x86")))]
#![no_std]
// Only a `std` may say how `main` is called. The bundler lets this one crate do so on a stable rustc.
#![cfg_attr(c_form, feature(lang_items), allow(internal_features))]

extern crate alloc as heap;

mod allocator;
pub mod collections;
mod float;
mod global;
pub mod hash;
pub mod io;
mod libc;
mod macros;
pub mod process;
pub mod sync;
pub mod thread;
pub mod time;

#[cfg(target_arch = "x86")]
use core::arch::x86 as sse;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as sse;
pub use core::*;

pub use heap::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};

/// The preludes of all editions.
pub mod prelude {
    macro_rules! editions {
        ($($edition:ident)*) => {$(
            pub mod $edition {
                pub use core::prelude::$edition::*;
                pub use heap::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
                pub use crate::{dbg, eprint, eprintln, format, print, println, thread_local, vec};
                pub use crate::float::Float as _;
            }
        )*};
    }

    editions!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}
