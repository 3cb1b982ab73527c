//! A problem's jury, as the commands see it: a program that is started when it is first asked something.

mod build;
mod server;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use jury_protocol::{Request, Ruling, Workload};
use runner::Program;
use serde::de::DeserializeOwned;

use self::build::Sources;
use self::server::Server;
use crate::problem::Problem;
use crate::text::shown;
use crate::{built_in, workspace};

pub struct Jury {
    name: String,
    /// `None` for a jury that is built into this program.
    sources: Option<Sources>,
    has_checker: OnceLock<bool>,
    /// Each thread takes one for a request, and puts it back.
    idle: Mutex<Vec<Server>>,
}

impl Jury {
    /// The jury that the manifest names, or else the one with the problem's own name.
    pub fn of(problem: &Problem) -> Result<Option<Jury>> {
        let Some(root) = problem.root() else { return Ok(None) };
        let (sources, named) = (Sources::of(root), problem.settings.jury.as_deref());
        let name = named.unwrap_or(&problem.name).to_owned();
        // Asking the file system instead would let `Maze1792` or a path through.
        let (own, shipped) = (sources.juries(), built_in::juries());
        let twin = problem.shipped_jury.clone().filter(|_| named.is_none());
        // In a clone, a user without Rust gets the tool's copy of a shipped jury.
        let can_build = || problem.shipped_jury.is_none() || workspace::find_cargo().is_ok();
        let (name, sources) = if own.contains(&name) && can_build() {
            (name, Some(sources))
        } else if let Some(twin) = twin {
            (twin, None)
        } else if named.is_some() && shipped.contains(&name) {
            (name, None)
        } else if named.is_some() {
            let known = own.iter().chain(&shipped).unique().join(", ");
            bail!("{}: `jury` must be one of {known}, or be left out", problem.manifest());
        } else {
            return Ok(None);
        };
        Ok(Some(Jury { name, sources, has_checker: OnceLock::new(), idle: Mutex::default() }))
    }

    /// Where a jury for this problem would go.
    pub fn file_for(problem: &Problem) -> PathBuf {
        Sources::of(problem.root().unwrap_or(Path::new(""))).file(&problem.name)
    }

    /// Whether it was made `with_checker`.
    pub fn has_checker(&self) -> Result<bool> {
        match self.has_checker.get() {
            Some(&known) => Ok(known),
            None => self.ask(Request::HasChecker).map(|answer| *self.has_checker.get_or_init(|| answer)),
        }
    }

    pub fn attempts(&self) -> Result<usize> {
        self.ask(Request::Attempts)
    }

    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        self.ask(Request::Generate { seed, size }).map(String::into_bytes)
    }

    pub fn solve(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.ask(Request::Solve { input: text(input) }).map(String::into_bytes)
    }

    /// What its checker says of an output.
    pub fn rule(&self, input: &Path, output: &Path) -> Result<Ruling> {
        let request = Request::Check { input: text(&fs::read(input)?), output: text(&fs::read(output)?) };
        self.ask(request).with_context(|| format!("the checker cannot read {}", shown(input)))
    }

    /// Offers ever simpler forms of a generated input to `still_fails`, until that returns `None`.
    pub fn shrink(
        &self,
        seed: u64,
        size: usize,
        mut still_fails: impl FnMut(Vec<u8>) -> Option<bool>,
    ) -> Result<()> {
        let mut server = self.server()?;
        let mut offer: Option<String> = server.ask(&Request::Shrink { seed, size })?;
        while let Some(still_fails) = offer.and_then(|input| still_fails(input.into_bytes())) {
            offer = server.ask(&Request::ShrinkOn { still_fails })?;
        }
        Ok(())
    }

    pub fn workloads(&self, seed: u64) -> Result<Vec<Workload>> {
        self.ask(Request::Workloads { seed })
    }

    /// The textbook solver, built as a solution is, to be timed.
    pub fn solver(&self) -> Result<Program> {
        self.program("release")
    }

    fn program(&self, profile: &str) -> Result<Program> {
        let program = match &self.sources {
            Some(sources) => Program::at(sources.program(profile)?),
            None => Program::at(env::current_exe()?).with([built_in::JURY_COMMAND]),
        };
        Ok(program.with([&self.name]))
    }

    fn ask<T: DeserializeOwned>(&self, request: Request) -> Result<T> {
        let mut server = self.server()?;
        let reply = server.ask(&request)?;
        self.idle.lock().expect("no thread panics").push(server);
        Ok(reply)
    }

    fn server(&self) -> Result<Server> {
        let idle = self.idle.lock().expect("no thread panics").pop();
        idle.map_or_else(|| Server::start(&self.program("dev")?), Ok)
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
