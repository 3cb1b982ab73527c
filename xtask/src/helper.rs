//! A program that the user brings to help with judging: a generator, a reference or a checker.

use std::path::{self, Path};

use anyhow::{Context, Result, bail};
use runner::{Limits, Program, Run, Runner};

use crate::problem::Problem;
use crate::source::{Build, Built, Source};
use crate::text::spelled_out;
use crate::text_file;
use crate::verdict::succeeded;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Reference,
    Checker,
}

impl Role {
    /// Its option, and its key in a manifest.
    fn key(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Reference => "reference",
            Role::Checker => "checker",
        }
    }

    /// Builds the helper that was `given` on the command line, or else the one in the problem's manifest.
    pub fn build(self, given: Option<&str>, problem: &Problem) -> Result<Option<Built>> {
        let in_manifest = match self {
            Role::Generator => &problem.settings.generator,
            Role::Reference => &problem.settings.reference,
            Role::Checker => &problem.settings.checker,
        };
        match (given, in_manifest) {
            (Some(text), _) => self.build_from(text, None, problem).map(Some),
            (None, Some(text)) => self
                .build_from(text, Some(&problem.folder), problem)
                .with_context(|| format!("{} has a mistake in `{}`", problem.manifest(), self.key()))
                .map(Some),
            (None, None) => Ok(None),
        }
    }

    /// What a generator or a reference prints, and how it ran. An error says that the fault is the helper's.
    pub fn run(
        self,
        runner: &mut Runner,
        program: &Program,
        input: Option<&Path>,
        limits: Limits,
    ) -> Result<(Vec<u8>, Run)> {
        let output = runner.fresh("helper");
        let run = runner.run(program, input, Some(&output), limits)?;
        succeeded(runner, &run, &format!("the {}", self.key()))?;
        let printed = text_file::read(&output)?;
        if !printed.is_empty() || program.folder.is_some() {
            return Ok((printed, run));
        }
        let files = runner.files_left();
        let first_input =
            files.iter().find(|file| files.len() == 1 || file.extension() == Some("in".as_ref()));
        match (first_input, files.first().and_then(|file| file.file_name())) {
            // Many generators write their inputs to files, as cyaron does.
            (Some(file), _) if self == Role::Generator => Ok((text_file::read(file)?, run)),
            (_, Some(name)) => bail!(
                "the {} wrote the file {}, and printed nothing. Make it use standard input and output",
                self.key(),
                spelled_out(name)
            ),
            (_, None) => Ok((printed, run)),
        }
    }

    /// `text` is a source file, which arguments may follow, or a command. One from a manifest has a `folder` to run in.
    fn build_from(self, text: &str, folder: Option<&Path>, problem: &Problem) -> Result<Built> {
        let (start, here) = (folder.unwrap_or(Path::new("")), folder.unwrap_or(Path::new(".")));
        let words = if start.join(text).is_file() { vec![text.to_owned()] } else { runner::words_of(text)? };
        let Some(source) = Source::at(&start.join(&words[0]))? else {
            return Ok(Built::new(Program::parse(text, here)?, ()));
        };
        let build = match self {
            Role::Generator => Build::Generator,
            Role::Reference => Build::Reference,
            Role::Checker => Build::Checker,
        };
        let mut built =
            source.build(problem, build).with_context(|| format!("cannot compile the {}", self.key()))?;
        built.program = built.program.with(&words[1..]);
        // Unless it may need a file, it runs in an empty folder, and so leaves nothing in the user's.
        if folder.is_some() || words[1..].iter().any(|word| Path::new(word).exists()) {
            built.program.folder = Some(path::absolute(here)?);
        }
        Ok(built)
    }
}
