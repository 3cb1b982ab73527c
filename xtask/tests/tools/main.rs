//! The problems and the tools, run as users run them.

mod bundle;
mod chapter;
mod judge;
mod sandbox;
mod show;
