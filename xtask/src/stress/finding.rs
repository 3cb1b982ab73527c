//! Shows a failing input, and keeps it as a case.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use runner::{Runner, command_line};

use super::Options;
use super::trial::Failure;
use crate::console::{BAD, say};
use crate::rerun::Rerun;
use crate::text::{excerpt, indented};
use crate::workspace::{Problem, Workspace};

pub struct Finding {
    /// What the generator was given. The failure's input may have been shrunk since.
    pub seed: u64,
    pub size: usize,
    pub failure: Failure,
}

impl Finding {
    pub fn announce(&self) {
        let Finding { seed, size, failure } = self;
        say(format_args!("{BAD}{}{BAD:#} with seed {seed} and size {size}", failure.outcome.verdict));
    }

    pub fn report(mut self, problem: &Problem, options: &Options) -> Result<()> {
        let saved = SavedCase::new(&problem.cases(), &self.failure);
        let Failure { input, expected, output, outcome } = &mut self.failure;
        if let (None, Ok(saved), Ok(mut runner)) = (&options.contestant.command, &saved, Runner::new()) {
            Rerun::new(problem).explain(&mut runner, &saved.input, outcome);
        }
        say(indented(&outcome.detail, 4));
        for (label, text) in [("input", Some(input)), ("expected", expected.as_mut()), ("got", Some(output))]
        {
            text.inspect(|text| say(format_args!("{label}:\n{}", excerpt(text))));
        }
        if let Ok(saved) = &saved {
            say(format_args!("saved as {}", Workspace::shown(&saved.input)));
        }
        say(format_args!("replay: {}", self.replay(problem, options)));
        saved.map(drop).with_context(|| format!("cannot save it in {}", Workspace::shown(&problem.cases())))
    }

    fn replay(&self, problem: &Problem, options: &Options) -> String {
        let contestant = &options.contestant;
        let flags = [
            ("--seed", Some(self.seed.to_string())),
            ("--size", Some(self.size.to_string())),
            ("--count", Some("1".to_owned())),
            (
                "--lang",
                contestant.lang.and_then(|lang| Some(lang.to_possible_value()?.get_name().to_owned())),
            ),
            ("--rustc", contestant.rustc.as_ref().map(|path| path.display().to_string())),
            ("--command", contestant.command.clone()),
            ("--generator", options.generator.clone()),
            ("--reference", options.reference.clone()),
        ];
        let given = flags.iter().filter_map(|(flag, value)| Some([*flag, value.as_ref()?]));
        command_line(["cargo", "xtask", "stress", problem.name].into_iter().chain(given.flatten()))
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
