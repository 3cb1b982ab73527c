//! The workspace's tools, run as `cargo xtask COMMAND`.

fn main() {}
