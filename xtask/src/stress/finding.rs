//! Shows a failing input, and keeps it as a case.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use super::Options;
use super::trial::Failure;
use crate::console::{BAD, say};
use crate::text::{excerpt, indented};
use crate::workspace::{Problem, Workspace};

pub struct Finding {
    /// What the generator was given. The failure's input may have been shrunk since.
    pub seed: u64,
    pub size: usize,
    pub failure: Failure,
}

impl Finding {
    pub fn report(&self, problem: &Problem, options: &Options) -> Result<()> {
        let Finding { seed, size, failure } = self;
        say(format_args!("{BAD}{:?}{BAD:#} with seed {seed} and size {size}", failure.outcome.verdict));
        say(indented(&failure.outcome.detail, 4));
        for (label, text) in [
            ("input", Some(&failure.input)),
            ("expected", failure.expected.as_ref()),
            ("got", Some(&failure.output)),
        ] {
            text.inspect(|text| say(format_args!("{label}:\n{}", excerpt(text))));
        }
        say(format_args!("saved as {}", Workspace::shown(&save(&problem.cases(), failure)?)));

        let flags = [
            (
                "--lang",
                options
                    .contestant
                    .lang
                    .and_then(|lang| Some(lang.to_possible_value()?.get_name().to_owned())),
            ),
            ("--rustc", options.contestant.rustc.as_ref().map(|path| path.display().to_string())),
            ("--command", options.contestant.command.clone()),
            ("--generator", options.generator.clone()),
            ("--reference", options.reference.clone()),
        ];
        let given = shlex::try_join(
            flags.iter().filter_map(|(flag, value)| Some([*flag, value.as_ref()?])).flatten(),
        )?;
        say(format!(
            "replay: cargo xtask stress {} --seed {seed} --size {size} --count 1 {given}",
            problem.name
        )
        .trim_end());
        Ok(())
    }
}

/// Returns the input's path: the first free `stress-N.in`, or one that already holds this input.
fn save(folder: &Path, failure: &Failure) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, answer] =
            ["in", "out", "ans"].map(|ending| folder.join(format!("stress-{number}.{ending}")));
        if fs::read(&input).is_ok_and(|saved| saved == failure.input)
            && fs::read(&output).ok() == failure.expected
        {
            return Ok(input);
        }
        if ![&input, &output, &answer].iter().any(|path| path.exists()) {
            File::create_new(&input)?.write_all(&failure.input)?;
            failure
                .expected
                .iter()
                .try_for_each(|expected| File::create_new(&output)?.write_all(expected))?;
            return Ok(input);
        }
    }
}
