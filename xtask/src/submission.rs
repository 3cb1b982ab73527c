//! The files to submit. Every command makes them here, so the file that is judged is the one on disk.

mod advice;
mod folder;
mod lang;
mod streams;

use std::path::PathBuf;

use anyhow::{Error, Result, anyhow, bail};
use bundler::{Bundle, Form, Machine, Project, Rules, Rustc};
use itertools::Itertools;

pub use self::folder::Folder;
pub use self::lang::Lang;
use crate::built_in;
use crate::workspace::{Problem, Workspace};

/// How many of a file's largest parts a refusal for size names.
const PARTS_NAMED: usize = 5;

pub struct Submissions<'a> {
    pub project: Project<'a>,
    folder: Folder,
    /// It pays where one problem is built again and again.
    is_incremental: bool,
}

/// A file in the output folder.
pub struct Submission {
    pub lang: Lang,
    pub path: PathBuf,
    pub bundle: Bundle,
}

impl<'a> Submissions<'a> {
    /// Also removes every file in the output folder that is out of date.
    pub fn open(workspace: &'a Workspace, is_incremental: bool) -> Result<Self> {
        let folder = Folder::of(&workspace.root, &workspace.target);
        folder.remove_stale(&workspace.packages)?;
        let mut bare_std = workspace.root.join("crates/bare-std");
        if !bare_std.exists() && built_in::IS_THERE {
            bare_std = built_in::folder()?.join("bare-std");
        }
        let project = Project::new(&workspace.root, &workspace.target, &workspace.packages, bare_std)?;
        Ok(Submissions { project, folder, is_incremental })
    }

    /// Makes a form and writes it. If that fails, no older file of that form is left.
    pub fn write(&self, problem: &Problem, lang: Lang) -> Result<Submission> {
        self.store(problem, lang, self.make(problem, lang))
    }

    /// Writes a Rust form that is only checked, and not compiled. That is enough beside a C form, which is.
    pub fn write_spare(&self, problem: &Problem) -> Result<Submission> {
        let rules = Rules { is_only_checked: true, ..self.rules_of_rust(problem) };
        self.store(problem, Lang::Rust, self.within_limit(problem, Lang::Rust, &Form::Rust(rules)))
    }

    fn store(&self, problem: &Problem, lang: Lang, bundle: Result<Bundle>) -> Result<Submission> {
        let name = lang.file_name(problem.name);
        let bundle = bundle.or_else(|error| self.folder.remove(&name).and(Err(error)))?;
        Ok(Submission { lang, path: self.folder.write(&name, &bundle)?, bundle })
    }

    /// It is an error if the problem's judge would turn the form away.
    pub fn make(&self, problem: &Problem, lang: Lang) -> Result<Bundle> {
        let form = match lang.architecture() {
            Some(architecture) => Form::C(Machine {
                architecture,
                size_limit: lang.size_limit(problem),
                flags: conditions_of_c(problem),
                advice_elsewhere: advice::for_the_other_machine(lang, problem),
            }),
            None => Form::Rust(self.rules_of_rust(problem)),
        };
        self.within_limit(problem, lang, &form)
    }

    fn within_limit(&self, problem: &Problem, lang: Lang, form: &Form) -> Result<Bundle> {
        let bundle = self.bundle(problem, form)?;
        let size = bundle.value.text.len();
        if let Some((judge, limit)) = problem.judge.zip(lang.size_limit(problem))
            && size > limit
        {
            let parts = bundle.value.largest.iter().take(PARTS_NAMED);
            let parts = parts.map(|(part, bytes)| format!("\n{bytes:>10} bytes  {part}")).join("");
            bail!(
                "it has {size} bytes, and {} takes at most {limit}. Its largest parts are:{parts}",
                judge.name
            );
        }
        Ok(bundle)
    }

    /// A Rust form to run in place of a C form. It is not submitted, so no judge's Rust has a say in it.
    pub fn stand_in_for_c(&self, problem: &Problem) -> Result<Bundle> {
        let flags = [conditions_of_c(problem), stack_flags(problem)].concat();
        self.bundle(
            problem,
            &Form::Rust(Rules { flags, is_incremental: self.is_incremental, ..Rules::default() }),
        )
    }

    fn bundle(&self, problem: &Problem, form: &Form) -> Result<Bundle> {
        let title = problem.settings.title.as_ref().map(|title| format!("{}: {title}", problem.name));
        let mut heading = vec![title.unwrap_or(problem.name.to_owned())];
        heading.extend(problem.settings.url.clone());
        let bundle = bundler::bundle(&self.project, problem.package, &heading, form)?;
        streams::require_in_order(&self.project, problem, &bundle.sources)?;
        Ok(bundle)
    }

    pub fn rules_of_rust(&self, problem: &Problem) -> Rules {
        let mut rules =
            Rules { flags: stack_flags(problem), is_incremental: self.is_incremental, ..Rules::default() };
        if let Some(rust) = problem.judge.and_then(|judge| judge.rust.as_ref()) {
            (rules.editions, rules.oldest) = (rust.editions(), rust.oldest);
            rules.flags.extend(conditions(&rust.cfg));
        }
        rules
    }
}

/// Whether an error is this machine's fault, such as a full disk, and not the program's.
pub fn is_breakdown(error: &Error) -> bool {
    error.chain().any(|cause| cause.is::<std::io::Error>())
}

/// Why a problem has no file to submit, given what became of each form.
pub fn nothing_to_submit(problem: &Problem, refusals: &[(Lang, Error)]) -> Error {
    let messages = refusals.iter().map(|(_, error)| format!("{error:#}")).unique().collect_vec();
    match (&messages[..], problem.judge) {
        ([], Some(judge)) => {
            anyhow!(judge.advice.clone().unwrap_or(format!("{} takes neither Rust nor C", judge.name)))
        }
        ([message], _) if refusals.len() > 1 => anyhow!("{message}"),
        _ => anyhow!(refusals.iter().map(|(lang, error)| format!("no {lang} form: {error:#}")).join("\n")),
    }
}

/// Says that one form is missing, where there are others.
pub fn left_out(problem: &Problem, lang: Lang, error: &Error) -> String {
    if error.is::<bundler::MissingTarget>() {
        return error.to_string();
    }
    format!("left out the {lang} form of {}: {error:#}", problem.name)
}

/// What the judge defines for C is a `cfg` for the Rust inside the C form.
fn conditions_of_c(problem: &Problem) -> Vec<String> {
    problem.judge.map_or(Vec::new(), |judge| conditions(&judge.c_defines))
}

pub fn conditions(names: &[String]) -> Vec<String> {
    names.iter().map(|name| format!("--cfg={name}")).collect()
}

/// For rustc. On Windows, only the linker can give a program the stack that its judge allows.
pub fn stack_flags(problem: &Problem) -> Vec<String> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let is_microsofts = Rustc::of_toolchain().is_ok_and(|rustc| rustc.host().ends_with("msvc"));
    let option = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
    vec![format!("-Clink-arg={option}{}", problem.stack_bytes())]
}
