//! Catches what a judge's older Rust does not have.

mod syntax;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::compiler::{self, Rustc};
use crate::text::Text;
use crate::version::RustVersion;

const LINT: &str = "clippy::incompatible_msrv";

#[derive(Hash)]
pub struct Checker {
    version: RustVersion,
    means: Means,
}

#[derive(Hash)]
enum Means {
    /// That very compiler, which has the last word.
    Itself(Rustc),
    /// Clippy knows when each item of `std` came, and [`syntax`] knows the everyday syntax.
    Clippy(Option<Rustc>),
}

impl Checker {
    pub fn find(version: RustVersion) -> Checker {
        Checker {
            version,
            means: Rustc::installed(version).map_or_else(|| Means::Clippy(Rustc::clippy()), Means::Itself),
        }
    }

    pub fn check(&self, file: &Text, edition_flag: Option<&str>, folder: &Path) -> Result<()> {
        let version = self.version;
        let heading = format!("the judge's Rust may be as old as {version}, which refuses it");
        let mut flags = vec!["--emit=metadata", "-Cdebug-assertions=off", "-Cincremental=incremental"];
        flags.extend(edition_flag);
        let clippy = match &self.means {
            Means::Itself(rustc) => {
                return rustc.compile(folder, file, &flags)?.require_success(file, &heading);
            }
            Means::Clippy(Some(clippy)) => clippy,
            Means::Clippy(None) => anyhow::bail!(
                "nothing here can tell whether Rust {version} compiles it. Run: rustup component add clippy"
            ),
        };
        fs::write(folder.join("clippy.toml"), format!("msrv = \"{version}\"\n"))?;
        flags.extend(["--cap-lints=allow", "--force-warn", LINT]);
        let report = clippy.compile(folder, file, &flags)?;
        let in_library = report.of_lint(LINT).map(|found| compiler::explain(found, file));
        let too_new = compiler::listed(syntax::newer_than(version, file).into_iter().chain(in_library));
        ensure!(too_new.is_empty(), "{heading}:{too_new}");
        Ok(())
    }
}
