//! A package of the workspace in, one Rust or C file out.
//!
//! ```text
//! crates  ->  inline  ->  prune  ->  squeeze  ->  rust   the file, judged by a judge's rules
//! Cargo's     one text    rustc's    no spare     c      the same, compiled and carried in C
//! graph                   dead code  spaces
//! ```
//!
//! The bundler never resolves a name itself. Cargo says which crates and features there are, and rustc
//! says what is dead and what an edition would change.

mod architecture;
mod bundle;
mod c;
mod cache;
mod compiler;
mod crates;
mod editions;
mod guess;
mod imports;
mod inline;
mod oldest;
mod project;
mod prune;
mod remembered;
mod rust;
mod sources;
mod squeeze;
mod text;
mod tokens;
mod version;

pub use self::architecture::{Architecture, MissingTarget};
pub use self::bundle::{Bundle, Executable};
pub use self::c::Machine;
pub use self::compiler::Rustc;
pub use self::project::Project;
pub use self::rust::Rules;
pub use self::sources::Sources;
pub use self::version::RustVersion;
