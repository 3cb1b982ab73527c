//! `check` and `new`.

mod cases;
mod check;
#[cfg(unix)]
mod checkers;
mod comparison;
mod listen;
#[cfg(unix)]
mod misbehaviour;
mod new;
mod problems;
