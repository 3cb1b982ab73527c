//! A problem's jury, as the commands see it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::ruling::Ruling;
use crate::workspace::{Problem, Workspace};

pub fn of(problem: &Problem) -> Result<Option<&'static dyn jury::Jury>> {
    let find = |name| {
        jury::find(name).with_context(|| {
            format!(
                "{}: [package.metadata.judge] needs mending: `jury` must be one of {}, or be left out",
                Workspace::shown(problem.package.manifest_path.as_ref()),
                jury::JURIES.iter().map(|(name, _)| name).join(", ")
            )
        })
    };
    problem.settings.jury.as_deref().map(find).transpose()
}

/// Rules on the outputs of a problem that has more than one right one.
pub struct Checker(jury::Checker);

impl Checker {
    pub fn of(problem: &Problem) -> Result<Option<Checker>> {
        Ok(of(problem)?.and_then(|jury| jury.checker()).map(Checker))
    }

    pub fn rule(&self, input: &Path, output: &Path) -> Result<Ruling> {
        let (given, answer) = (fs::read(input)?, fs::read(output)?);
        let ruling = self.0(&String::from_utf8_lossy(&given), &String::from_utf8_lossy(&answer))
            .with_context(|| format!("the checker cannot read {}", Workspace::shown(input)))?;
        Ok(match ruling {
            jury::Ruling::Accepted => Ruling::Accepted,
            jury::Ruling::Presentation(fault) => Ruling::Presentation(fault),
            jury::Ruling::Wrong(fault) => Ruling::Wrong(fault),
        })
    }
}
