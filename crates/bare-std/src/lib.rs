//! Stands in for `std` when a bundle is compiled for the C form, so the bundle needs no change.
//!
//! It is `core` and `alloc`, with standard input and output on top of a few calls into the libc of
//! x86-64 Linux. The real `std` would add hundreds of kilobytes.

#![no_std]

extern crate alloc as heap;

mod allocator;
pub mod fs;
pub mod io;
mod libc;
pub mod process;

pub use core::*;

pub use heap::{borrow, boxed, collections, fmt, format, rc, slice, str, string, vec};

/// The preludes of all editions.
pub mod prelude {
    macro_rules! editions {
        ($($edition:ident)*) => {$(
            pub mod $edition {
                pub use core::prelude::$edition::*;
                pub use heap::{borrow::ToOwned, boxed::Box, string::String, string::ToString, vec::Vec};
                pub use crate::{eprint, eprintln, format, print, println, vec};
            }
        )*};
    }

    editions!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}

/// Paths that only Unix has.
pub mod os {
    pub mod unix {
        pub mod fs {
            pub use crate::fs::FileTypeExt;
        }
    }
}

#[macro_export]
macro_rules! print {
    ($($part:tt)*) => { $crate::io::Write::write_fmt(&mut $crate::io::stdout(), format_args!($($part)*)).unwrap() };
}

#[macro_export]
macro_rules! eprint {
    ($($part:tt)*) => { $crate::io::Write::write_fmt(&mut $crate::io::stderr(), format_args!($($part)*)).unwrap() };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($part:tt)*) => { $crate::print!("{}\n", format_args!($($part)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($part:tt)*) => { $crate::eprint!("{}\n", format_args!($($part)*)) };
}
