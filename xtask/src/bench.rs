//! `bench`: times a program against the jury's solver, against any program, or alone.

mod race;
mod table;

use anyhow::{Context, Result, anyhow, bail, ensure};
use runner::{Limits, Program};

use self::race::{Workload, race};
use crate::console::{self, say};
use crate::contestant::{self, Contestant, Lineup, Origin};
use crate::helper::Role;
use crate::juries::Jury;
use crate::problem::{Home, Problem};
use crate::source::{Build, Built};
use crate::verdict::Rules;
use crate::{cases, text_file};

#[derive(clap::Args)]
pub struct Options {
    /// Your .cpp, .c, .py or .rs file, after a problem if it is a known one. Or problems, for their Rust solutions
    #[arg(value_name = "PROBLEM|FILE")]
    words: Vec<String>,
    /// The program to compare with, such as other.cpp [default: the jury's textbook solver]
    #[arg(long, value_name = "PROGRAM")]
    against: Option<String>,
    /// Compare with nothing
    #[arg(long, conflicts_with = "against")]
    alone: bool,
    /// The seed of the workloads
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How often each program runs on each workload
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    #[command(flatten)]
    contestant: contestant::Options,
}

pub fn run(options: &Options) -> Result<bool> {
    let lineup = options.contestant.lineup(&options.words, &[&options.against])?;
    let [origin] = &lineup.origins[..] else { bail!("name one file to time, and any other after --against") };
    ensure!(
        lineup.problems.len() == 1 || origin.is_the_solution() && options.against.is_none(),
        "--against and --command are for one problem, so name one"
    );
    let mut errors = 0;
    let mut fails_alone = |error: anyhow::Error| {
        console::error(&error);
        errors += 1;
    };

    // Everything is built first, so that no compiler competes for the cores.
    let (mut entries, progress) =
        (Vec::new(), console::progress(lineup.problems.len()).with_message("building"));
    for (name, problem) in progress.wrap_iter(lineup.problems.iter()) {
        let problem = problem.as_ref().map_err(|error| anyhow!("{error:#}"));
        let name = if name.is_empty() { origin.file().unwrap_or_default() } else { name.clone() };
        match problem.and_then(|problem| Entry::new(&name, problem, origin, &lineup, options)) {
            Ok(entry) => entries.push(entry),
            Err(error) => fails_alone(error.context(format!("cannot time {name}"))),
        }
    }
    drop(progress);
    contestant::print_notes(entries.iter().map(|entry| &entry.contestant));

    if !entries.is_empty() {
        say(table::heading(entries.iter().any(|entry| entry.other.is_some())));
    }
    for entry in entries {
        entry.time(options).unwrap_or_else(&mut fails_alone);
    }
    Ok(errors == 0)
}

/// A problem that is ready to be timed.
struct Entry<'a> {
    name: String,
    problem: &'a Problem,
    jury: Option<Jury>,
    rules: Rules,
    contestant: Contestant,
    other: Option<Built>,
}

impl<'a> Entry<'a> {
    fn new(
        name: &str,
        problem: &'a Problem,
        origin: &Origin,
        lineup: &Lineup,
        options: &Options,
    ) -> Result<Self> {
        let (jury, mut rules) = (Jury::of(problem)?, lineup.rules(problem)?);
        rules.limits = Limits::GENEROUS;
        let build_other = || match (&options.against, &jury) {
            _ if options.alone => Ok(None),
            (None, Some(jury)) => Ok(Some(Built::new(jury.solver()?, ()))),
            (against, _) => Role::Reference.build(against.as_deref(), problem),
        };
        let (contestant, other) =
            rayon::join(|| lineup.build(problem, origin, Build::AsTheJudge), build_other);
        Ok(Entry { name: name.to_owned(), problem, rules, contestant: contestant?, other: other?, jury })
    }

    fn time(self, options: &Options) -> Result<()> {
        let name = &self.name;
        let programs: Vec<Program> =
            [&self.contestant.built].into_iter().chain(&self.other).map(|it| it.program.clone()).collect();
        for workload in self.workloads(options).with_context(|| format!("cannot time {name}"))? {
            let runs = race(&self.rules, &programs, &workload, options.runs);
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
        let has_foreign_program = options.against.is_some() || !self.contestant.origin.is_the_solution();
        let mut workloads = Vec::new();
        if let Some(jury) = &self.jury {
            for workload in jury.workloads(options.seed)? {
                // Someone else's program need not take more than the statement allows.
                if !(workload.is_stretched && has_foreign_program) {
                    let input = workload.input.into_bytes();
                    workloads.push(Workload {
                        name: workload.name,
                        expected: Some(jury.solve(&input)?),
                        input,
                    });
                }
            }
        } else {
            let cases = match self.problem.home {
                Home::Folder => self
                    .contestant
                    .origin
                    .cases_beside(std::slice::from_ref(&self.contestant.origin), &self.rules)?,
                _ => cases::in_folder(&self.problem.cases())?,
            };
            for case in cases {
                if case.is_beyond_the_statement() && has_foreign_program {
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
