//! Whether a judge's older Rust compiles a file.
//!
//! Only that very compiler can say yes. Clippy knows when each function of `std` came, but not each
//! impl or each piece of syntax, so it can only say no.

use std::fs;

use anyhow::{Result, ensure};
use cargo_metadata::Edition;

use crate::compiler::{self, ONLY_CHECKED, Rustc};
use crate::job::Job;
use crate::text::Text;
use crate::version::RustVersion;

const LINT: &str = "clippy::incompatible_msrv";

#[derive(Hash)]
pub struct OldRust {
    version: RustVersion,
    itself: Option<Rustc>,
    clippy: Option<Rustc>,
}

impl OldRust {
    pub fn find(version: RustVersion) -> OldRust {
        OldRust { version, itself: Rustc::installed(version), clippy: Rustc::clippy() }
    }

    /// Whether [`OldRust::check`] has any compiler to run.
    pub fn compiles(&self) -> bool {
        self.itself.is_some() || self.clippy.is_some()
    }

    /// Fails if it refuses `file` with these flags, which give that `edition`. Returns any doubt that is left.
    pub fn check(
        &self,
        job: &Job,
        file: &Text,
        edition: Edition,
        flags: &[String],
    ) -> Result<Option<String>> {
        let (version, first) = (self.version, RustVersion::first_with(edition));
        let heading = format!("the judge's Rust may be as old as {version}, which refuses it");
        ensure!(first <= version, "{heading}: edition {} needs Rust {first}", edition.as_str());
        let folder = job.folder.join("oldest");
        fs::create_dir_all(&folder)?;
        let mut flags = [flags, &ONLY_CHECKED.map(String::from)].concat();
        if let Some(rustc) = &self.itself {
            rustc.compile(&folder, file, &flags)?.require_success(file, &heading)?;
            return Ok(None);
        }
        if let Some(clippy) = &self.clippy {
            fs::write(folder.join("clippy.toml"), format!("msrv = \"{version}\"\n"))?;
            flags.extend(["--allow=clippy::all", "--cap-lints=warn", "--force-warn", LINT].map(String::from));
            let report = clippy.compile(&folder, file, &flags)?;
            report.require_success(file, &format!("rustc refuses it under edition {}", edition.as_str()))?;
            let too_new = compiler::listed(report.of_lint(LINT).map(|found| compiler::explain(found, file)));
            ensure!(too_new.is_empty(), "{heading}:{too_new}");
        }
        let install = version.install_command(&job.project.rustc.host());
        Ok(Some(format!(
            "Rust {version} is not installed, so it is unknown whether it compiles the Rust form. \
             To find out, run: {install}"
        )))
    }
}
