//! The problems and the tools, run as users run them.

mod anywhere;
mod bundle;
mod chapter;
mod judge;
mod layout;
mod own_problem;
mod sandbox;
mod show;
