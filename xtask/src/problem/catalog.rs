//! The problems that a user can name: those of their workspace, and then the shipped ones.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::manifests::{listings, manifest_in, own_root};
use super::names::{self, Listing};
use super::{Home, Judges, Problem, Settings, settings};
use crate::console::note;
use crate::text::{printable, shown};
use crate::{built_in, tool};

pub struct Catalog {
    /// The top of the user's workspace, if they are in one.
    pub root: Option<PathBuf>,
    pub judges: Judges,
}

/// Whose program a problem is wanted for. That decides what it means to name another judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Judged<'a> {
    /// It is always bundled for the judge in its manifest.
    Solution,
    /// It is compiled as on this judge, or else on the one that the problem's name points to.
    OtherProgram { site: Option<&'a str> },
}

impl Catalog {
    pub fn here() -> Result<Catalog> {
        let root = own_root();
        let manifest = root.as_deref().map(manifest_in).transpose()?.unwrap_or_default();
        let judges = Judges::with(&manifest["workspace"]["metadata"]["judges"])
            .context("Cargo.toml has a mistake in [workspace.metadata.judges]")?;
        Ok(Catalog { root, judges })
    }

    /// The problems with these names, or all of the user's if there are no names.
    ///
    /// Each comes with its crate's name, so that one whose manifest has a mistake can fail alone.
    pub fn select(&self, names: &[String], judged: Judged) -> Result<Vec<(String, Result<Problem>)>> {
        let own = self.root.as_deref().map(|root| listings(root, Home::Workspace(root.to_owned())));
        let chosen: Vec<_> = match own.transpose()? {
            Some(own) if names.is_empty() && own.is_empty() => {
                bail!("this workspace has no problems. Each needs a Cargo.toml and a src")
            }
            Some(own) if names.is_empty() => own.into_iter().map(|listing| (listing, None)).collect(),
            None if names.is_empty() => bail!(
                "name your file, as in `mine.cpp`, or a problem. To start one in Rust, run `{} new NAME`",
                tool::name()
            ),
            own => {
                names.iter().map(|name| self.find(name, own.as_deref().unwrap_or_default())).try_collect()?
            }
        };
        let chosen = chosen.into_iter().unique_by(|(listing, _)| listing.name.clone());
        Ok(chosen
            .map(|(listing, site)| (listing.name.clone(), self.describe(listing, site, judged)))
            .collect())
    }

    /// The problem, and the key of the judge that its name points to.
    fn find(&self, name: &str, own: &[Listing]) -> Result<(Listing, Option<String>)> {
        let mut known = own.to_vec();
        if names::fitting(name, own, &self.judges).is_empty() && (built_in::IS_THERE || self.root.is_none()) {
            known.extend_from_slice(shipped()?);
        }
        match &names::fitting(name, &known, &self.judges)[..] {
            [(listing, site)] => Ok(((*listing).clone(), site.clone())),
            [] => {
                let near = names::nearest(name, &known, &self.judges)
                    .into_iter()
                    .map(Listing::with_title)
                    .join(", ");
                let near = if near.is_empty() { near } else { format!(" The nearest are: {near}") };
                bail!(
                    "no problem is called `{}`.{near}\nFor any other problem, name none, and give files of your own: \
                     {} stress mine.cpp --reference brute.cpp --generator gen.py",
                    printable(name),
                    tool::name()
                )
            }
            several => {
                let several = several.iter().map(|(listing, _)| listing.with_title()).join(", ");
                bail!("`{}` could be any of: {several}", printable(name))
            }
        }
    }

    fn describe(&self, listing: Listing, named_site: Option<String>, judged: Judged) -> Result<Problem> {
        let shipped_jury = shipped_jury(&listing);
        let Listing { name, folder, table, home } = listing;
        let table = table.map_err(anyhow::Error::msg)?;
        let read = || {
            let settings: Settings = settings::parse(&table)?;
            let judge = settings.site.as_ref().map(|site| self.judges.get(site, "`site`")).transpose()?;
            anyhow::Ok((settings, judge.cloned()))
        };
        let (settings, judge) = read().with_context(|| {
            format!("{} has a mistake in [package.metadata.judge]", shown(&folder.join("Cargo.toml")))
        })?;
        let mut problem = Problem { judge, shipped_jury, ..Problem::new(name, folder, settings, home) };
        let site = match judged {
            Judged::OtherProgram { site: Some(site) } => Some(site),
            _ => named_site.as_deref(),
        };
        match site.filter(|&site| Some(site) != problem.settings.site.as_deref()) {
            Some(site) => self.move_to(site, &mut problem, judged)?,
            None if judged == Judged::Solution => {}
            None => self.note_other_formats(&problem),
        }
        Ok(problem)
    }

    /// Gives a problem the limits that it has on another judge.
    fn move_to(&self, site: &str, problem: &mut Problem, judged: Judged) -> Result<()> {
        if let Some(there) = problem.settings.also.get(site).cloned() {
            if let Some(difference) = there.other_format {
                let (name, judge) = (&problem.name, self.name_of(site));
                bail!(
                    "on {judge}, this problem has another format than {name} has here: {difference}. \
                       To test a program for {judge}, name no problem, and give --reference and --generator"
                );
            }
            if there.time_limit_ms.is_none() && there.memory_limit_kb.is_none() && judged != Judged::Solution
            {
                note(format_args!(
                    "the limits on {} are not known, so those of {} hold",
                    self.name_of(site),
                    problem.name
                ));
            }
            problem.called = format!("{site}{}", there.number);
            problem.settings.time_limit_ms = there.time_limit_ms.unwrap_or(problem.settings.time_limit_ms);
            problem.memory_kb = there.memory_limit_kb.map_or(problem.memory_kb, NonZeroU32::get);
        }
        let there = self.judges.find(site);
        if judged != Judged::Solution {
            problem.judge = there.cloned().or(problem.judge.take());
        } else if let Some((there, home)) = there.zip(problem.judge.as_ref()) {
            note(format_args!("{} is bundled for {}, and not for {}", problem.name, home.name, there.name));
            there.rule.iter().for_each(note);
        }
        Ok(())
    }

    /// A title does not say which judge's problem is meant.
    fn note_other_formats(&self, problem: &Problem) {
        let others = problem
            .settings
            .also
            .iter()
            .filter_map(|(site, there)| Some((there.other_format.as_ref()?, site)));
        for (difference, sites) in others.into_group_map().into_iter().sorted() {
            let judges = sites.into_iter().map(|site| self.name_of(site)).join(", ");
            note(format_args!(
                "a program for {judges} cannot be judged as {}. There, {difference}",
                problem.name
            ));
        }
    }

    fn name_of<'a>(&'a self, site: &'a str) -> &'a str {
        self.judges.find(site).map_or(site, |judge| &judge.name)
    }
}

fn shipped() -> Result<&'static [Listing]> {
    static SHIPPED: OnceLock<Vec<Listing>> = OnceLock::new();
    if SHIPPED.get().is_none() {
        let folder = built_in::folder()?;
        let _ = SHIPPED.set(listings(&folder, Home::Shipped(folder.clone()))?);
    }
    Ok(SHIPPED.wait())
}

/// A problem is a copy of a shipped one if it has the same title, and the same name or address.
fn shipped_jury(listing: &Listing) -> Option<String> {
    let Settings { url, title, .. } = listing.settings();
    let title = title.filter(|_| built_in::IS_THERE)?;
    let is_the_same = |other: &&Listing| {
        other.table.as_ref().is_ok_and(|it| {
            it["title"] == title && (other.name == listing.name || it["url"].as_str() == url.as_deref())
        })
    };
    let original = shipped().ok()?.iter().find(is_the_same)?;
    Some(original.settings().jury.unwrap_or(original.name.clone()))
}
