//! The Rust form, compiled as its judge will compile it.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use cargo_metadata::Edition;
use itertools::Itertools;

use crate::bundle::{Bundle, Executable};
use crate::compiler::{FILE, Rustc};
use crate::inline::Weight;
use crate::oldest::Checker;
use crate::text::Text;
use crate::version::RustVersion;
use crate::{cache, editions};

/// Without the debugging data of `std`, the link is quicker.
const OPTIMISED: [&str; 2] = ["-O", "-Cstrip=debuginfo"];

/// What a judge's compiler is known to be.
#[derive(Clone, Copy, Default, Hash)]
pub struct Rules {
    /// No flag means 2015. If it is unknown, the file's header names any flag that it needs.
    pub edition: Option<Edition>,
    pub oldest: Option<RustVersion>,
}

impl Bundle<'_> {
    /// The file to submit. It is an error if a judge with these rules would not compile it.
    pub fn rust(&self, rules: Rules) -> Result<String> {
        self.form(|bundle| Ok(bundle.file(bundle.accepted_edition(rules)?).to_string()))
    }

    /// Compiles the file that [`Bundle::rust`] gives, with `-O` and any more `flags`.
    ///
    /// An incremental build runs the same number of instructions, within 1% on most of the workloads that
    /// were measured, and within 4% on all.
    pub fn executable(&self, rules: Rules, flags: &[String]) -> Result<Executable> {
        let flags = flags
            .iter()
            .map(String::as_str)
            .chain(OPTIMISED)
            .chain(self.project.incremental_flag())
            .collect_vec();
        self.form(|bundle| {
            let folder = bundle.cache().folder("program", (bundle.key(rules), &flags), |folder| {
                let desk = bundle.cache().desk("optimised")?;
                let edition = bundle.judge(rules, Some((&desk.folder, &flags)))?;
                fs::write(folder.join(FILE), &*bundle.file(edition))?;
                Ok(fs::rename(desk.folder.join(program_name()), folder.join(program_name()))?)
            })?;
            bundle.executable_in(&folder)
        })
    }

    /// The same with another compiler. That may be a script around any other, so it always runs.
    pub fn executable_by(&self, rustc: &Rustc, rules: Rules, flags: &[String]) -> Result<Executable> {
        let (file, edition) = self.form(|bundle| {
            let edition = bundle.accepted_edition(rules)?;
            Ok((bundle.file(edition), edition_flag(edition)))
        })?;
        let flags: Vec<&str> = flags.iter().chain(&edition).map(String::as_str).chain(["-O"]).collect();
        let folder = self.cache().fresh_folder("other-program", |folder| {
            rustc.compile(folder, &file, &flags)?.require_success(&file, "that compiler refuses it")
        })?;
        self.executable_in(&folder)
    }

    fn key(&self, rules: Rules) -> impl std::hash::Hash {
        (
            &self.header,
            &*self.text,
            &self.program.editions,
            self.environment(),
            &self.project.rustc,
            rules,
            self.checker(rules),
        )
    }

    /// What the user should know about the file that [`Bundle::rust`] gives.
    pub fn notes_on_rust(&self, rules: Rules) -> Vec<String> {
        let edition =
            self.accepted_edition(rules).ok().filter(|_| rules.edition.is_none() && rules.oldest.is_some());
        let flag = edition.and_then(edition_flag).map(|flag| {
            format!(
                "{}: the Rust form needs {flag}, and it is unknown whether the judge passes that",
                self.package.name
            )
        });
        flag.into_iter().chain(self.checker(rules).and_then(|checker| checker.note())).collect()
    }

    fn checker(&self, rules: Rules) -> Option<Checker> {
        rules.oldest.map(Checker::find)
    }

    fn accepted_edition(&self, rules: Rules) -> Result<Edition> {
        self.cache().value("edition", self.key(rules), || {
            // Some lints that deny, and errors in generic constants, come only with code generation. If
            // that is done, and no edition changes anything, the older compiler's check is all it needs.
            let has_one_meaning =
                self.editions().chain(rules.edition).all(|edition| edition <= Edition::E2018);
            if self.has_become_code.load(Ordering::Relaxed)
                && has_one_meaning
                && self.checker(rules).is_some()
            {
                return self.judge(rules, None);
            }
            let flags =
                [&["--emit=obj", "-Cdebug-assertions=off"], self.project.incremental_flag().as_slice()]
                    .concat();
            self.judge(rules, Some((&self.cache().desk("plain")?.folder, &flags)))
        })
    }

    /// Returns the edition under which the file passes. `build` is a folder and flags to compile it with.
    fn judge(&self, rules: Rules, build: Option<(&Path, &[&str])>) -> Result<Edition> {
        let under = |edition| self.judge_under(edition, rules, build).map(|()| edition);
        match (rules.edition, self.latest_edition()) {
            (Some(edition), _) => under(edition),
            // A file that needs no flag suits the most judges.
            (None, Edition::E2018) => under(Edition::E2015).or_else(|_| under(Edition::E2018)),
            (None, edition) => under(edition),
        }
    }

    fn judge_under(&self, edition: Edition, rules: Rules, build: Option<(&Path, &[&str])>) -> Result<()> {
        if edition == Edition::E2015 {
            self.require_none(Weight::Needs2018).context("with no edition flag it does not compile")?;
        }
        let (file, edition_flag) = (self.file(edition), edition_flag(edition));
        let file = cache::steadied(&file, file.len() - self.text.len() + self.program.libraries.start);
        thread::scope(|scope| {
            let other_checks = scope.spawn(|| {
                self.require_earlier_code_unchanged(edition)?;
                let Some(checker) = self.checker(rules) else { return Ok(()) };
                let flags =
                    edition_flag.as_deref().into_iter().chain(self.project.incremental_flag()).collect_vec();
                checker.check(&file, edition, &flags, &self.cache().desk("oldest")?.folder)
            });
            if let Some((folder, flags)) = build {
                let lints = editions::lint_flags(edition, self.latest_edition());
                let own = edition_flag.iter().chain(&lints).map(String::as_str);
                let report = self.project.rustc.compile(
                    folder,
                    &file,
                    &own.chain(flags.iter().copied()).collect_vec(),
                )?;
                let heading = edition_flag.as_deref().unwrap_or("no edition flag");
                report.require_success(&file, &format!("rustc refuses it, with {heading}"))?;
                self.require_later_code_unchanged(&report, &file, edition)?;
            }
            other_checks.join().expect("the checks do not panic")
        })
    }

    fn executable_in(&self, folder: &Path) -> Result<Executable> {
        let source_size = fs::read(folder.join(FILE))?.len();
        Ok(Executable { path: folder.join(program_name()), source_size, notes: self.notes() })
    }

    fn file(&self, edition: Edition) -> Text {
        let mut file = Text::from(self.header.as_str());
        file.push(edition_flag(edition).map_or(String::new(), |flag| format!("// Compile with {flag}.\n")));
        file.push("\n");
        file.push(self.text.clone());
        file
    }
}

fn edition_flag(edition: Edition) -> Option<String> {
    (edition != Edition::E2015).then(|| format!("--edition={}", edition.as_str()))
}

fn program_name() -> String {
    format!("bundle{}", env::consts::EXE_SUFFIX)
}
