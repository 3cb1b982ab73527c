//! `cargo xtask bundle`: one file a problem, in each form that its judge may need.

mod c;
pub mod compiler;
mod memo;
mod rust;

use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use self::rust::RustBundle;
use crate::bundle::compiler::Compiler;
use crate::console::{self, note, say};
use crate::workspace::{Judge, Problem, Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// Crate names or numbers; none means all
    problems: Vec<String>,
    /// Write only this form
    #[arg(long)]
    lang: Option<Lang>,
    /// Print one problem's file, and nothing else, in place of writing it
    #[arg(long)]
    stdout: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    Rust,
    C,
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Lang::Rust { "Rust" } else { "C" })
    }
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<bool> {
    let problems = workspace.problems(&options.problems)?;
    if options.stdout {
        ensure!(problems.len() == 1, "--stdout prints one file, so name one problem");
        let (bundle, lang) = (Bundle::new(workspace, &problems[0])?, options.lang.unwrap_or(Lang::Rust));
        console::write(bundle.within_limit(bundle.source(lang)?, lang)?.as_bytes());
        return Ok(true);
    }
    let mut all_written = true;
    for problem in &problems {
        if let Err(error) = write_forms(workspace, problem, options.lang) {
            console::error(&error.context(format!("cannot bundle {}", problem.name)));
            all_written = false;
        }
    }
    Ok(all_written)
}

fn write_forms(workspace: &Workspace, problem: &Problem, only: Option<Lang>) -> Result<()> {
    let judge_takes = |lang| problem.judge.is_some_and(|judge| form(judge, lang).is_some());
    let langs = [Lang::Rust, Lang::C]
        .into_iter()
        .filter(|&lang| only.map_or(lang == Lang::Rust || judge_takes(lang), |only| only == lang));
    let folder = workspace.target.join("bundle");
    // A failure must not leave an older file to be submitted by mistake.
    for path in langs.clone().map(|lang| folder.join(file_name(problem, lang))).filter(|path| path.exists()) {
        fs::remove_file(path)?;
    }
    let bundle = Bundle::new(workspace, problem)?;
    for lang in langs {
        let source = match bundle.source(lang) {
            Err(error) if only.is_none() && (judge_takes(Lang::Rust) || error.is::<c::MissingTarget>()) => {
                note(format_args!("left out the C form of {}: {error:#}", problem.name));
                continue;
            }
            source => bundle.within_limit(source?, lang)?,
        };
        let path = folder.join(file_name(problem, lang));
        memo::replace(&path, source.as_bytes())?;
        say(format!("{:30} {:>6} bytes  {}", Workspace::shown(&path), source.len(), advice(problem, lang))
            .trim_end());
    }
    Ok(())
}

fn form(judge: &Judge, lang: Lang) -> Option<(&str, &str)> {
    match lang {
        Lang::Rust => judge.rust.as_ref().map(|form| (&*form.menu, &*form.compiler)),
        Lang::C => judge.c.as_ref().map(|form| (&*form.menu, &*form.compiler)),
    }
}

fn file_name(problem: &Problem, lang: Lang) -> String {
    format!("{}.{}", problem.name, if lang == Lang::Rust { "rs" } else { "c" })
}

fn advice(problem: &Problem, lang: Lang) -> String {
    let Some(judge) = problem.judge else { return String::new() };
    match (form(judge, lang), lang, &judge.rust) {
        (Some((menu, compiler)), Lang::C, Some(_)) => {
            format!("or, if that does not compile, as {menu} ({compiler})")
        }
        (Some((menu, compiler)), ..) => {
            format!("submit to {} as {menu} ({compiler})", judge.name)
        }
        (None, Lang::Rust, _) => format!("{} has no Rust", judge.name),
        (None, Lang::C, _) => format!("{} should get the Rust form", judge.name),
    }
}

/// A problem as one Rust file that compiles, from which every form is made.
pub struct Bundle<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem<'a>,
    compiler: Compiler,
    rust: RustBundle,
}

impl<'a> Bundle<'a> {
    pub fn new(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self> {
        let compiler = Compiler::of_toolchain(workspace)?;
        let rust = rust::bundle(workspace, &compiler, problem)?;
        rust.notes.iter().for_each(|text| note(format_args!("{}: {text}", problem.name)));
        Ok(Bundle { workspace, problem, compiler, rust })
    }

    /// Compiles a form alone, as a judge would.
    pub fn executable(&self, lang: Lang, compiler: &Compiler) -> Result<PathBuf> {
        let flags = if lang == Lang::C { vec!["-O2"] } else { [vec!["-O"], self.rust.flags()].concat() };
        compiler.executable(self.problem.name, &file_name(self.problem, lang), &self.source(lang)?, &flags)
    }

    fn source(&self, lang: Lang) -> Result<String> {
        match lang {
            Lang::Rust => Ok(self.rust.source.clone()),
            Lang::C => c::bundle(self.workspace, &self.compiler, self.problem, &self.rust),
        }
    }

    fn within_limit(&self, source: String, lang: Lang) -> Result<String> {
        if let Some((judge, limit)) = self.problem.judge.and_then(|judge| Some((judge, judge.size_limit?))) {
            ensure!(
                source.len() <= limit,
                "its {lang} form has {} bytes, and {} takes at most {limit}",
                source.len(),
                judge.name
            );
        }
        Ok(source)
    }
}
