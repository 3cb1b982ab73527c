//! `check` and `new`.

mod check;
#[cfg(unix)]
mod misbehaviour;
mod new;
