//! A package of the workspace in, one Rust or C file out.

mod architecture;
mod version;

pub use self::architecture::Architecture;
pub use self::version::RustVersion;
