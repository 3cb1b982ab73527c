//! Catches what a judge's older Rust does not have.

mod arrays;
mod syntax;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use cargo_metadata::Edition;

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
        let means = Rustc::installed(version).map_or_else(|| Means::Clippy(Rustc::clippy()), Means::Itself);
        Checker { version, means }
    }

    /// What the user should know about a check that passed.
    pub fn note(&self) -> Option<String> {
        let version = self.version;
        matches!(self.means, Means::Clippy(_)).then(|| {
            format!(
                "Rust {version} is not installed, so only the commonest newer features were looked for. \
                 To be sure, run: rustup toolchain install {version}"
            )
        })
    }

    /// Fails unless `file` compiles with these flags, which give it that `edition`.
    pub fn check(&self, file: &Text, edition: Edition, flags: &[&str], folder: &Path) -> Result<()> {
        let version = self.version;
        let heading = format!("the judge's Rust may be as old as {version}, which refuses it");
        let first = match edition {
            Edition::E2015 => 0,
            Edition::E2018 => 31,
            Edition::E2021 => 56,
            _ => 85,
        };
        ensure!(first <= version.minor, "{heading}: edition {} needs Rust 1.{first}", edition.as_str());
        let mut flags = [flags, &["--emit=metadata", "-Cdebug-assertions=off"]].concat();
        let clippy = match &self.means {
            Means::Itself(rustc) => {
                return rustc.compile(folder, file, &flags)?.require_success(file, &heading);
            }
            Means::Clippy(Some(clippy)) => clippy,
            Means::Clippy(None) => {
                bail!(
                    "nothing here can tell whether Rust {version} compiles it. Run: rustup component add clippy"
                )
            }
        };
        fs::write(folder.join("clippy.toml"), format!("msrv = \"{version}\"\n"))?;
        flags.extend([
            "--allow=clippy::all",
            "--allow=warnings",
            "--force-warn=deprecated",
            "--force-warn",
            LINT,
        ]);
        let (mut too_new, loops) = syntax::newer_than(version, file);
        let mut probed = arrays::probed(file, &loops);
        let mut report = clippy.compile(folder, &probed, &flags)?;
        if !report.compiles() {
            // The program's own lints may object to the probes.
            probed = file.clone();
            report = clippy.compile(folder, &probed, &flags)?;
        }
        report.require_success(&probed, "rustc refuses it")?;
        too_new.extend(arrays::complaints(&report, &probed));
        too_new.extend(report.of_lint(LINT).filter_map(|found| {
            let (span, since) = (compiler::spans(found).next()?, found.message.rsplit('`').nth(1)?);
            let (start, end) = (span.byte_start as usize, span.byte_end as usize);
            Some(probed.locate(start, format_args!("`{}` needs Rust {since}", probed.get(start..end)?)))
        }));
        let too_new = compiler::listed(too_new.into_iter());
        ensure!(too_new.is_empty(), "{heading}:{too_new}");
        Ok(())
    }
}
