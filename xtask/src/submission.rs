//! The files to submit. Every command makes them here, so the file that is judged is the one on disk.

mod advice;
mod folder;
mod lang;
mod streams;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use bundler::{Bundle, Form, Machine, Project, Rules};
use itertools::Itertools;

pub use self::folder::Folder;
pub use self::lang::Lang;
use crate::built_in;
use crate::problem::Problem;
use crate::source::{rust_conditions, rust_stack_flags};
use crate::workspace::{Workspace, package_of};

/// How many of a file's largest parts a refusal for size names.
const PARTS_NAMED: usize = 5;

pub struct Submissions {
    /// Under the root of each workspace that a problem comes from.
    workspaces: HashMap<Option<PathBuf>, (Project, Folder)>,
    /// It pays where one problem is built again and again.
    is_incremental: bool,
}

/// A file in the output folder.
pub struct Submission {
    pub lang: Lang,
    pub path: PathBuf,
    pub bundle: Bundle,
}

impl Submissions {
    /// Also removes every file in the output folders that is out of date.
    pub fn open(problems: &[&Problem]) -> Result<Self> {
        let mut workspaces = HashMap::new();
        for problem in problems.iter().unique_by(|problem| problem.root()) {
            let Workspace { root, target, packages } = Workspace::of(problem)?;
            let folder = Folder::of(&root, &target);
            folder.remove_stale(&packages)?;
            let mut bare_std = root.join("crates/bare-std");
            if !bare_std.exists() && built_in::IS_THERE {
                bare_std = built_in::folder()?.join("bare-std");
            }
            let project = Project::new(root, &target, packages, bare_std)?;
            workspaces.insert(problem.root().map(Path::to_owned), (project, folder));
        }
        Ok(Submissions { workspaces, is_incremental: problems.len() == 1 })
    }

    pub fn project(&self, problem: &Problem) -> &Project {
        &self.workspace(problem).0
    }

    fn workspace(&self, problem: &Problem) -> &(Project, Folder) {
        &self.workspaces[&problem.root().map(Path::to_owned)]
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
        let (name, (_, folder)) = (lang.file_name(&problem.name), self.workspace(problem));
        let bundle = bundle.or_else(|error| folder.remove(&name).and(Err(error)))?;
        Ok(Submission { lang, path: folder.write(&name, &bundle)?, bundle })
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
        if let Some((judge, limit)) = problem.judge.as_ref().zip(lang.size_limit(problem))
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
        let flags = [conditions_of_c(problem), rust_stack_flags(problem)].concat();
        self.bundle(
            problem,
            &Form::Rust(Rules { flags, is_incremental: self.is_incremental, ..Rules::default() }),
        )
    }

    fn bundle(&self, problem: &Problem, form: &Form) -> Result<Bundle> {
        let title = problem.settings.title.as_ref().map(|title| format!("{}: {title}", problem.name));
        let mut heading = vec![title.unwrap_or(problem.name.to_owned())];
        heading.extend(problem.settings.url.clone());
        let project = self.project(problem);
        let package = package_of(problem, &project.packages)?;
        let bundle = bundler::bundle(project, package, &heading, form)?;
        streams::require_in_order(&bundle.sources)?;
        Ok(bundle)
    }

    pub fn rules_of_rust(&self, problem: &Problem) -> Rules {
        let mut rules = Rules {
            flags: rust_stack_flags(problem),
            is_incremental: self.is_incremental,
            ..Rules::default()
        };
        if let Some(rust) = problem.judge.as_ref().and_then(|judge| judge.rust.as_ref()) {
            (rules.editions, rules.oldest) = (rust.editions(), rust.oldest);
            rules.flags.extend(rust_conditions(&rust.cfg));
        }
        rules
    }
}

/// Why a problem has no file to submit, given what became of each form.
pub fn nothing_to_submit(problem: &Problem, refusals: &[(Lang, Error)]) -> Error {
    let messages = refusals.iter().map(|(_, error)| format!("{error:#}")).unique().collect_vec();
    match (&messages[..], &problem.judge) {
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
    problem.judge.as_ref().map_or(Vec::new(), |judge| rust_conditions(&judge.c_defines))
}
