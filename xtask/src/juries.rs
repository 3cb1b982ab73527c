//! A problem's jury, as the commands see it: a program that is built when it is first asked something.

mod build;
mod server;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use runner::Program;

use self::build::Sources;
use self::server::Server;
use crate::ruling::Ruling;
use crate::workspace::{Problem, Workspace};

/// The size of input at which generators reach the statement's limits.
pub const FULL_SIZE: usize = 100;

pub struct Jury {
    name: String,
    sources: Sources,
    /// Each thread takes one for a request, and puts it back.
    idle: Mutex<Vec<Server>>,
}

/// An input to time programs on.
pub struct Workload {
    pub name: String,
    pub input: String,
    /// Whether it is past the statement's limits.
    pub is_stretched: bool,
}

impl Jury {
    /// The jury that the manifest names, or else the one with the problem's own name.
    pub fn of(problem: &Problem) -> Result<Option<Jury>> {
        let (sources, named) = (Sources::of(problem.workspace), problem.settings.jury.as_deref());
        let name = named.unwrap_or(problem.name).to_owned();
        // Asking the file system instead would let `Maze1792` or a path through.
        let known = sources.juries();
        if known.contains(&name) {
            return Ok(Some(Jury { name, sources, idle: Mutex::default() }));
        }
        if named.is_some() {
            bail!("{}: `jury` must be one of {}, or be left out", problem.manifest(), known.join(", "));
        }
        Ok(None)
    }

    /// Where a jury for this problem would go.
    pub fn file_for(problem: &Problem) -> PathBuf {
        Sources::of(problem.workspace).file(problem.name)
    }

    /// Builds and starts it now, so that no later request takes that long.
    pub fn prepare(&self) -> Result<()> {
        self.has_checker().map(drop)
    }

    fn has_checker(&self) -> Result<bool> {
        Ok(self.ask(&["has-checker"])? == ["true"])
    }

    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        Ok(self.ask(&["generate", &seed.to_string(), &size.to_string()])?.concat().into_bytes())
    }

    pub fn solve(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(self.ask(&["solve", &String::from_utf8_lossy(input)])?.concat().into_bytes())
    }

    /// Offers ever simpler forms of a generated input to `still_fails`, until that returns `None`.
    pub fn shrink(
        &self,
        seed: u64,
        size: usize,
        mut still_fails: impl FnMut(Vec<u8>) -> Option<bool>,
    ) -> Result<()> {
        let mut server = self.server()?;
        let mut offer = server.ask(&["shrink", &seed.to_string(), &size.to_string()])?;
        while let Some(fails) = offer.pop().and_then(|input| still_fails(input.into_bytes())) {
            offer = server.ask(&[if fails { "keep" } else { "pass" }])?;
        }
        Ok(())
    }

    pub fn workloads(&self, seed: u64) -> Result<Vec<Workload>> {
        let fields = self.ask(&["workloads", &seed.to_string()])?.into_iter().tuples();
        Ok(fields
            .map(|(name, input, stretched)| Workload { name, input, is_stretched: stretched == "true" })
            .collect())
    }

    /// The textbook solver, built as a solution is, to be timed.
    pub fn solver(&self) -> Result<Program> {
        Ok(Program::at(self.sources.program("release")?).with([&self.name]))
    }

    fn ask(&self, request: &[&str]) -> Result<Vec<String>> {
        let mut server = self.server()?;
        let reply = server.ask(request)?;
        self.idle.lock().expect("no thread panics").push(server);
        Ok(reply)
    }

    fn server(&self) -> Result<Server> {
        let idle = self.idle.lock().expect("no thread panics").pop();
        idle.map_or_else(|| Server::start(&self.sources.program("dev")?, &self.name), Ok)
    }
}

/// Rules on the outputs of a problem that has more than one right one.
pub struct JuryChecker(Jury);

impl JuryChecker {
    pub fn of(problem: &Problem) -> Result<Option<JuryChecker>> {
        let Some(jury) = Jury::of(problem)? else { return Ok(None) };
        // Most juries plainly have no checker, and then judging need not wait for them to be built.
        let source = fs::read(jury.sources.file(&jury.name))?;
        let source = String::from_utf8_lossy(&source);
        let plainly_has_none = source.contains("= Jury::") && !source.contains("checker");
        if plainly_has_none || problem.settings.checker.is_some() {
            return Ok(None);
        }
        Ok(jury.has_checker()?.then_some(JuryChecker(jury)))
    }

    pub fn rule(&self, input: &Path, output: &Path) -> Result<Ruling> {
        let (given, answer) = (fs::read(input)?, fs::read(output)?);
        let reply =
            self.0.ask(&["check", &String::from_utf8_lossy(&given), &String::from_utf8_lossy(&answer)]);
        let reply = reply.with_context(|| format!("the checker cannot read {}", Workspace::shown(input)))?;
        let (verdict, fault) = reply.into_iter().collect_tuple().context("the checker gave no ruling")?;
        Ok(match verdict.as_str() {
            "AC" => Ruling::Accepted,
            "PE" => Ruling::Presentation(fault),
            _ => Ruling::Wrong(fault),
        })
    }
}
