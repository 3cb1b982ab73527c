//! A package of the workspace in, one Rust or C file out.
//!
//! ```text
//! crates   ->  inline    ->  prune      ->  rust    the file, verified by a judge's rules
//! Cargo's      one text      rustc's
//! graph                      dead code
//!          ->  separate  ->  c                      the compiled program, carried in C
//!              each crate
//! ```
//!
//! Cargo says which crates and features there are, and rustc says what is dead and what an edition would
//! change. Only `pictures`, which takes out what is written for `cargo xtask show`, goes by names itself.
//! Finished files are kept in one cache.

mod architecture;
mod bundle;
mod c;
mod cache;
mod compiler;
mod crates;
mod editions;
mod imports;
mod inline;
mod items;
mod job;
mod oldest;
mod pictures;
mod project;
mod prune;
mod rust;
mod separate;
mod sources;
mod squeeze;
mod text;
mod tokens;
mod version;

pub use self::architecture::{Architecture, MissingTarget};
pub use self::bundle::{Bundle, Form, bundle};
pub use self::c::Machine;
pub use self::cache::{Folder, Kept};
pub use self::compiler::Rustc;
pub use self::project::Project;
pub use self::rust::Rules;
pub use self::sources::{FilesNow, Sources};
pub use self::version::RustVersion;
