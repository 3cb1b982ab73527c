//! Makes a form of a package, or finds it in the cache.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use cargo_metadata::Package;

use crate::c::{self, Machine};
use crate::cache::Kept;
use crate::crates;
use crate::job::{Draft, Job};
use crate::oldest::OldRust;
use crate::project::Project;
use crate::rust::{self, Rules};
use crate::text::commented;

#[derive(Hash)]
pub enum Form {
    Rust(Rules),
    C(Machine),
}

pub type Bundle = Kept<Draft>;

impl Bundle {
    /// What a Rust form was compiled to, unless it was only checked.
    pub fn program(&self) -> PathBuf {
        self.folder.path.join(format!("bundle{EXE_SUFFIX}"))
    }
}

/// Bundles the binary that `cargo run` picks from `package`. `heading` goes into a comment on top.
///
/// An [`std::io::Error`] is a fault of this machine. Most other errors are the program's.
pub fn bundle(project: &Project, package: &Package, heading: &[String], form: &Form) -> Result<Bundle> {
    let crates = crates::resolve(project, package)?;
    let header: String = heading.iter().map(|line| commented(&line.replace('\n', " "))).collect();
    let (name, old_rust) = match form {
        Form::Rust(rules) => {
            (if rules.is_only_checked { "rust-checked" } else { "rust" }, rules.oldest.map(OldRust::find))
        }
        Form::C(machine) => (machine.architecture.target(), None),
    };
    let key = (&crates, &header, form, &project.rustc, old_rust);
    project.cache.get(&format!("packages/{}/{name}", package.name), key, |folder, sources| {
        for krate in &crates {
            sources.read(krate.package.manifest_path.as_ref())?;
        }
        let job = Job { project, crates: &crates, header: &header, folder };
        let mut draft = match form {
            Form::Rust(rules) => rust::build(&job, rules, sources)?,
            Form::C(machine) => c::build(&job, machine, sources)?,
        };
        let note = |name| format!("the program finds {name} here, but will not on a judge");
        draft.notes.extend(sources.variables_that_are_set().map(note));
        Ok(draft)
    })
}
