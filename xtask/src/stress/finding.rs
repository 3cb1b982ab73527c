//! Shows a failing input, and keeps it as a case.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use runner::command_line;

use super::Options;
use super::trial::{Failure, Trial};
use crate::built_in;
use crate::console::{BAD, say};
use crate::rerun::Rerun;
use crate::text::{excerpt, indented, printable, spelled_out};
use crate::workspace::{Problem, Workspace};

pub struct Finding {
    pub found: Found,
    pub failure: Failure,
}

pub enum Found {
    /// The input of one of the problem's cases.
    InCase(PathBuf),
    /// What the generator was given. The failure's input may have been shrunk since.
    Generated { seed: u64, size: usize },
}

impl Finding {
    pub fn report(mut self, problem: &Problem, trial: &Trial, options: &Options) -> Result<()> {
        let (origin, verdict) = (&trial.built.origin, self.failure.outcome.verdict);
        let folder = origin.folder_for_findings(problem);
        let saved = match &self.found {
            Found::InCase(input) if input.starts_with(&folder) && folder == problem.cases() => {
                Ok(input.clone())
            }
            _ => SavedCase::new(&folder, &self.failure).map(|saved| saved.input),
        };
        say(match &self.found {
            Found::InCase(input) => {
                let name = spelled_out(input.file_stem().unwrap_or_default());
                format!("{BAD}{verdict}{BAD:#} on the case {}", printable(&name))
            }
            Found::Generated { seed, size } => {
                format!("{BAD}{verdict}{BAD:#} with seed {seed} and size {size}")
            }
        });
        let Failure { input, expected, output, outcome } = &mut self.failure;
        if let Some(line) =
            saved.as_ref().ok().and_then(|input| Rerun::new(problem, origin).explain(input, outcome))
        {
            outcome.add(&line);
        }
        say(indented(&outcome.detail, 4));
        for (label, text) in [("input", Some(input)), ("expected", expected.as_mut()), ("got", Some(output))]
        {
            text.inspect(|text| say(format_args!("{label}:\n{}", excerpt(text))));
        }
        if let Ok(saved) = &saved {
            say(format_args!("saved as {}", Workspace::shown(saved)));
        }
        say(format_args!("replay: {}", self.replay(problem, options, saved.as_deref().ok())));
        saved.map(drop).with_context(|| format!("cannot save it in {}", Workspace::shown(&folder)))
    }

    fn replay(&self, problem: &Problem, options: &Options, saved: Option<&Path>) -> String {
        let contestant = &options.contestant;
        let (command, mut flags) = match self.found {
            Found::InCase(_) => ("check", vec![("--cases", saved.map(Workspace::shown))]),
            Found::Generated { seed, size } => (
                "stress",
                vec![
                    ("--seed", Some(seed.to_string())),
                    ("--size", Some(size.to_string())),
                    ("--count", Some("1".to_owned())),
                    ("--generator", options.generator.clone()),
                    ("--reference", options.reference.clone()),
                ],
            ),
        };
        flags.extend([
            (
                "--lang",
                contestant.lang.and_then(|lang| Some(lang.to_possible_value()?.get_name().to_owned())),
            ),
            ("--rustc", contestant.rustc.as_ref().map(|path| path.display().to_string())),
            ("--command", contestant.command.clone()),
            ("--time-limit", contestant.time_limit.map(|limit| limit.to_string())),
        ]);
        let source = contestant.source.as_ref().map(|source| source.path.display().to_string());
        let start = built_in::tool().split(' ').chain([command, problem.name]).chain(source.as_deref());
        let given = flags.iter().filter_map(|(flag, value)| Some([*flag, value.as_ref()?]));
        command_line(start.chain(given.flatten()))
    }
}

/// The first free `stress-N.in` with its output, or one that already holds this failure.
pub struct SavedCase {
    input: PathBuf,
    is_new: bool,
}

impl SavedCase {
    pub fn new(folder: &Path, failure: &Failure) -> Result<SavedCase> {
        fs::create_dir_all(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let [input, output, answer] =
                ["in", "out", "ans"].map(|ending| folder.join(format!("stress-{number}.{ending}")));
            if fs::read(&input).is_ok_and(|saved| saved == failure.input)
                && fs::read(&output).ok() == failure.expected
            {
                return Ok(SavedCase { input, is_new: false });
            }
            if ![&input, &output, &answer].iter().any(|path| path.exists()) {
                File::create_new(&input)?.write_all(&failure.input)?;
                if let Some(expected) = &failure.expected {
                    File::create_new(&output)?.write_all(expected)?;
                }
                return Ok(SavedCase { input, is_new: true });
            }
        }
    }

    /// Removes the files, if this run wrote them. One that stays does no harm.
    pub fn take_back(self) {
        if self.is_new {
            let _ = fs::remove_file(self.input.with_extension("out"));
            let _ = fs::remove_file(self.input);
        }
    }
}
