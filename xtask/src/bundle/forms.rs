//! The forms of a bundle, and what a problem's judge makes of each.

use std::fmt;

use anyhow::{Result, ensure};
use bundler::{Architecture, Bundle, Machine, Project, Rules};
use clap::ValueEnum;

use crate::workspace::{Problem, Workspace};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    Rust,
    /// Compiled for x86-64 Linux, in a C file
    C,
    /// The same for 32-bit x86
    C32,
}

/// An incremental build pays where one problem is built again and again.
pub fn project_of(workspace: &Workspace, is_incremental: bool) -> Result<Project<'_>> {
    Project::new(&workspace.root, &workspace.target, &workspace.packages, is_incremental)
}

/// `meanwhile` may get a guess at the bundle, on which to start the work.
pub fn bundle_of<'a>(
    project: &'a Project,
    problem: &'a Problem,
    meanwhile: impl FnOnce(&Bundle) + Send,
) -> Result<Bundle<'a>> {
    let title = problem
        .settings
        .title
        .as_ref()
        .map_or(problem.name.to_owned(), |it| format!("{}: {it}", problem.name));
    let heading: Vec<String> = [Some(title), problem.settings.url.clone()].into_iter().flatten().collect();
    Bundle::new(project, problem.package, &heading, meanwhile)
}

pub fn rules_of(problem: &Problem) -> Rules {
    let rust = problem.judge.and_then(|judge| judge.rust.as_ref());
    rust.map_or(Rules::default(), |rust| Rules { edition: rust.editions().pop(), oldest: rust.oldest })
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::Rust, Lang::C, Lang::C32];

    /// Whether this machine can run the C forms.
    pub const C_RUNS_HERE: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));

    /// The forms to write, in the order in which to try them. `--lang c` means each that the judge may need.
    pub fn for_problem(problem: &Problem, only: Option<Lang>) -> Vec<Lang> {
        let machines = problem.judge.and_then(|judge| judge.c.as_ref()).map_or(&[][..], |c| &c.architectures);
        let of_machine =
            |&machine: &Architecture| Lang::ALL.into_iter().find(|lang| lang.architecture() == Some(machine));
        let c_forms = machines.iter().filter_map(of_machine);
        match only {
            None => c_forms.chain([Lang::Rust]).collect(),
            Some(Lang::C) if !machines.is_empty() => c_forms.collect(),
            Some(lang) => vec![lang],
        }
    }

    /// What a C form is made for.
    pub fn machine(self, problem: &Problem) -> Option<Machine> {
        let (other, option) = if self == Lang::C { (Lang::C32, "c32") } else { (Lang::C, "c") };
        let (file, name) = (other.file_name(problem.name), problem.name);
        let origin = match other.is_taken(problem) {
            true => String::new(),
            false => format!(", from `cargo xtask bundle {name} --lang {option}`"),
        };
        let advice_elsewhere = format!("For {}, submit {file}{origin}.", other.architecture()?);
        Some(Machine {
            architecture: self.architecture()?,
            size_limit: self.size_limit(problem),
            advice_elsewhere,
        })
    }

    fn size_limit(self, problem: &Problem) -> Option<usize> {
        problem.judge.filter(|_| self.is_taken(problem))?.size_limit
    }

    fn architecture(self) -> Option<Architecture> {
        match self {
            Lang::Rust => None,
            Lang::C => Some(Architecture::X86_64),
            Lang::C32 => Some(Architecture::X86),
        }
    }

    pub fn file_name(self, problem: &str) -> String {
        match self {
            Lang::Rust => format!("{problem}.rs"),
            Lang::C => format!("{problem}.c"),
            Lang::C32 => format!("{problem}.32.c"),
        }
    }

    /// Whether the problem's judge takes this form. With no judge, that is the Rust one.
    pub fn is_taken(self, problem: &Problem) -> bool {
        let Some(judge) = problem.judge else { return self == Lang::Rust };
        match self.architecture() {
            None => judge.rust.is_some(),
            Some(machine) => judge.c.as_ref().is_some_and(|c| c.architectures.contains(&machine)),
        }
    }

    /// The file to submit. It is an error if the problem's judge would turn it away.
    pub fn source(self, bundle: &Bundle, problem: &Problem) -> Result<String> {
        let source = match self.machine(problem) {
            None => bundle.rust(rules_of(problem))?,
            Some(machine) => bundle.c(&machine)?,
        };
        self.require_fits(source.len(), problem)?;
        Ok(source)
    }

    pub fn require_fits(self, size: usize, problem: &Problem) -> Result<()> {
        if let Some((judge, limit)) = problem.judge.zip(self.size_limit(problem)) {
            ensure!(size <= limit, "it has {size} bytes, and {} takes at most {limit}", judge.name);
        }
        Ok(())
    }

    /// What to do with the file. `is_first` says that no form before it can be submitted.
    pub fn advice(self, problem: &Problem, is_first: bool) -> String {
        let Some(judge) = problem.judge else { return String::new() };
        let entry = match (self, &judge.rust, &judge.c) {
            (Lang::Rust, None, _) => return format!("{} has no Rust", judge.name),
            (Lang::Rust, Some(rust), c) => match rust.oldest.filter(|_| c.is_some()) {
                Some(oldest) => format!("{}, if that is really {oldest} or later", rust.menu),
                None => format!("{} ({})", rust.menu_for(judge.edition_for_new_problem()), rust.compiler),
            },
            (_, _, Some(c)) if self.is_taken(problem) => {
                let machine = self.architecture().filter(|_| c.architectures.len() > 1);
                format!(
                    "{} ({}){}",
                    c.menu,
                    c.compiler,
                    machine.map_or(String::new(), |it| format!(", if it is {it}"))
                )
            }
            _ => return format!("not for {}", judge.name),
        };
        if is_first { format!("submit to {} as {entry}", judge.name) } else { format!("or as {entry}") }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Lang::Rust => "Rust",
            Lang::C => "C",
            Lang::C32 => "32-bit C",
        })
    }
}
