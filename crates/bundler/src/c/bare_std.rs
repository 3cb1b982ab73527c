//! Has Cargo build `crates/bare-std` for a judge's machine.

use std::io::Cursor;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;

use crate::architecture::{Architecture, MissingTarget};
use crate::project::Project;
use crate::sources::Sources;

/// They must be the same for the library and for the program.
const FLAGS: [&str; 2] = ["-Cpanic=abort", "-Crelocation-model=pie"];

pub struct BareStd {
    /// What makes rustc take it for `std`.
    pub flags: Vec<String>,
    pub libraries: Sources,
}

impl Project<'_> {
    /// Cargo is asked once a run.
    pub(crate) fn bare_std(&self, machine: Architecture) -> Result<Arc<BareStd>> {
        static BUILT: [Mutex<Option<Arc<BareStd>>>; 2] = [Mutex::new(None), Mutex::new(None)];
        let mut built = BUILT[machine as usize].lock().expect("building does not panic");
        match &*built {
            Some(library) => Ok(library.clone()),
            None => Ok(built.insert(Arc::new(self.build_bare_std(machine)?)).clone()),
        }
    }

    fn build_bare_std(&self, machine: Architecture) -> Result<BareStd> {
        ensure!(self.rustc.has_target(machine.target())?, MissingTarget(machine));
        let package = self.packages.iter().find(|package| package.name == "bare-std");
        let package = package.context("the C form needs the workspace's crates/bare-std")?;
        let mut cargo = std::process::Command::new(crate::compiler::cargo());
        cargo.args(["build", "--quiet", "--package", &package.id.repr]).current_dir(self.root);
        cargo.args(["--release", "--message-format=json-render-diagnostics", "--target", machine.target()]);
        cargo.arg("--target-dir").arg(self.cache.0.join("bare-std"));
        cargo.env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"));
        // The program's own compilation optimises it, together with the rest.
        cargo.env("CARGO_PROFILE_RELEASE_LTO", "true").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "2");
        let output = cargo.output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());

        let mut built = BareStd { flags: FLAGS.map(str::to_owned).into(), libraries: Sources::default() };
        for message in Message::parse_stream(Cursor::new(output.stdout)) {
            let Message::CompilerArtifact(artifact) = message? else { continue };
            for library in artifact.filenames.iter().filter(|file| file.extension() == Some("rlib")) {
                built.libraries.read(library.as_std_path())?;
                built.flags.push(match artifact.target.name.as_str() {
                    "bare_std" => format!("--extern=std={library}"),
                    _ => format!("-Ldependency={}", library.with_file_name("")),
                });
            }
        }
        Ok(built)
    }
}
