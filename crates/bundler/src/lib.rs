//! A package of the workspace in, one Rust or C file out.
