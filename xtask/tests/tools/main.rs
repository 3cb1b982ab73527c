//! The problems and the tools, run as users run them.

mod bundle_c;
mod bundle_library;
mod bundle_six;
mod check;
#[cfg(unix)]
mod misbehaviour;
mod new;
mod problems;
mod sandbox;
mod show;
mod stress;
