//! `cargo xtask bench`: times each bundle against the jury's solver, against any program, or alone.

mod race;
mod table;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runner::{Limits, Program};

use self::race::{Workload, race};
use crate::console::{self, say};
use crate::contestant::{self, Builder, Built, Contestant};
use crate::juries::Jury;
use crate::verdict::Rules;
use crate::workspace::{Problem, Workspace};
use crate::{cases, text_file};

#[derive(clap::Args)]
pub struct Options {
    /// The problems, or all if you name none. After one problem may come your .cpp, .c, .py or .rs file
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// The program to compare with, in place of the jury's textbook solver
    #[arg(long, value_name = "CMD")]
    against: Option<String>,
    /// Compare with nothing
    #[arg(long, conflicts_with = "against")]
    alone: bool,
    #[command(flatten)]
    contestant: Contestant,
    /// The seed of the workloads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How often each program runs on each workload
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

impl Options {
    fn has_foreign_program(&self) -> bool {
        self.against.is_some() || self.contestant.command.is_some() || self.contestant.source.is_some()
    }
}

pub fn run(mut options: Options) -> Result<bool> {
    options.contestant.take_source(&mut options.problems)?;
    let (workspace, options) = (&Workspace::with(&options.problems)?, &options);
    let problems = workspace.select(&options.problems)?;
    ensure!(
        problems.len() == 1 || !options.has_foreign_program(),
        "--against and --command are for one problem, so name one"
    );
    let builder = options.contestant.builder(workspace, false)?;
    let mut errors = 0;
    let mut fails_alone = |error: anyhow::Error| {
        console::error(&error);
        errors += 1;
    };

    // Everything is built first, so that no compiler competes for the cores.
    let (mut entries, progress) = (Vec::new(), console::progress(problems.len()).with_message("building"));
    for (name, problem) in progress.wrap_iter(problems.into_iter()) {
        match problem.and_then(|problem| Entry::new(problem, &builder, options)) {
            Ok(entry) => entries.push(entry),
            Err(error) => fails_alone(error.context(format!("cannot time {name}"))),
        }
    }
    drop(progress);
    contestant::print_notes(entries.iter().map(|entry| &entry.built));

    if !entries.is_empty() {
        say(table::heading(entries.iter().any(|entry| entry.programs.len() > 1)));
    }
    for entry in entries {
        entry.time(options).unwrap_or_else(&mut fails_alone);
    }
    Ok(errors == 0)
}

/// A problem that is ready to be timed.
struct Entry<'a> {
    problem: Problem<'a>,
    jury: Option<Jury>,
    rules: Rules,
    built: Built,
    /// The solution, and then any other program.
    programs: Vec<Program>,
}

impl<'a> Entry<'a> {
    fn new(problem: Problem<'a>, builder: &Builder, options: &Options) -> Result<Self> {
        let (jury, mut rules) = (Jury::of(&problem)?, Rules::of(&problem)?);
        rules.limits = Limits::GENEROUS;
        let built = builder.build(&problem)?;
        let mut programs = vec![built.program.clone()];
        match (&options.against, &jury, &problem.settings.reference) {
            _ if options.alone => {}
            (Some(command), ..) => programs.push(Program::parse(command, Path::new("."))?),
            (None, Some(jury), _) => programs.push(jury.solver()?),
            (None, None, Some(command)) => programs.push(problem.command("reference", command)?),
            (None, None, None) => {}
        }
        Ok(Entry { problem, jury, rules, built, programs })
    }

    fn time(self, options: &Options) -> Result<()> {
        let name = self.problem.name;
        for workload in self.workloads(options).with_context(|| format!("cannot time {name}"))? {
            let runs = race(&self.rules, &self.programs, &workload, options.runs);
            say(table::row(
                name,
                &workload.name,
                &runs.with_context(|| format!("{name}, {}", workload.name))?,
            ));
        }
        Ok(())
    }

    /// The jury's workloads, or else the problem's own cases.
    fn workloads(&self, options: &Options) -> Result<Vec<Workload>> {
        let mut workloads = Vec::new();
        if let Some(jury) = &self.jury {
            for workload in jury.workloads(options.seed)? {
                // Someone else's program need not take more than the statement allows.
                if !(workload.is_stretched && options.has_foreign_program()) {
                    let input = workload.input.into_bytes();
                    workloads.push(Workload {
                        name: workload.name,
                        expected: Some(jury.solve(&input)?),
                        input,
                    });
                }
            }
        } else {
            for case in cases::in_folder(&self.problem.cases())? {
                if case.is_beyond_the_statement() && options.has_foreign_program() {
                    continue;
                }
                let (input, expected) = case.files(|| self.rules.has_checker())?;
                let (input, expected) = (text_file::read(input)?, expected.map(text_file::read).transpose()?);
                workloads.push(Workload { name: case.name, input, expected });
            }
        }
        Ok(workloads)
    }
}
