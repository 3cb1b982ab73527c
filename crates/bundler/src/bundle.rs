//! A program as one text without dead code, from which every form is made.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

use anyhow::{Result, anyhow, ensure};
use cargo_metadata::{Edition, Package};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::architecture::MissingTarget;
use crate::cache::Cache;
use crate::crates::{self, SOLUTION};
use crate::guess::Guess;
use crate::inline::{self, Inlined, Weight};
use crate::project::Project;
use crate::prune::{self, Dead, Stage};
use crate::sources::Sources;
use crate::text::{Edit, Text, commented};
use crate::{compiler, squeeze};

#[derive(Clone)]
pub struct Bundle<'a> {
    pub(crate) project: &'a Project<'a>,
    pub(crate) package: &'a Package,
    pub(crate) binary: String,
    /// Comments that say what it is.
    pub(crate) header: String,
    pub(crate) text: Text,
    /// With its dead code.
    pub(crate) program: Arc<Inlined>,
    /// The cuts to fall back on.
    confirmed: Option<Vec<Range<usize>>>,
    /// Whether a C form has been compiled, so that it is known to pass code generation.
    pub(crate) has_become_code: Arc<AtomicBool>,
}

/// A form, compiled.
#[derive(Deserialize, Serialize)]
pub struct Executable {
    pub path: PathBuf,
    /// The bytes of the file that it was compiled from.
    pub source_size: usize,
    /// Its bundle's.
    pub notes: Vec<String>,
}

impl<'a> Bundle<'a> {
    /// Bundles the binary that `cargo run` picks from `package`. `heading` goes into a comment on top.
    ///
    /// After an edit, the same code is mostly dead as before. So while the compiler finds out,
    /// `meanwhile` gets the bundle that this guess gives. If the guess was right, the forms that it
    /// made are then in the cache. If not, nothing ever asks for them.
    pub fn new(
        project: &'a Project<'a>,
        package: &'a Package,
        heading: &[String],
        meanwhile: impl FnOnce(&Bundle) + Send,
    ) -> Result<Self> {
        let crates = crates::resolve(project, package)?;
        let mut program = inline::inline(project, &crates)?;
        program.sources.read(&project.root.join("Cargo.toml"))?;
        let whole = Bundle {
            project,
            package,
            binary: crates[SOLUTION].target.name.clone(),
            header: heading.iter().map(|line| commented(&line.replace('\n', " "))).collect(),
            text: program.text.clone(),
            has_become_code: Arc::default(),
            program: Arc::new(program),
            confirmed: None,
        };
        let dead = whole.dead_code(meanwhile).map_err(|error| {
            let refusal = || whole.require_none(Weight::Refusal).err();
            whole.cargos_complaint().or_else(refusal).unwrap_or_else(|| whole.with_editions(error))
        })?;
        let bundle = Bundle { confirmed: Some(dead.confirmed), ..whole.without(&dead.all)? };
        bundle.require_none(Weight::Refusal)?;
        Ok(bundle)
    }

    fn dead_code(&self, meanwhile: impl FnOnce(&Bundle) + Send) -> Result<Dead> {
        let (program, rustc) = (&*self.program, &self.project.rustc);
        let edition = format!("--edition={}", self.latest_edition().as_str());
        let flags = [&prune::FLAGS[..], &[&edition]].concat();
        let check = |stage, source: &str| {
            // The whole library is the same for every package, so they all share what rustc keeps of it.
            let (desk, incremental) = match stage {
                Stage::Whole => {
                    (self.project.shared_cache().desk("whole")?, Some("-Cincremental=incremental"))
                }
                Stage::Smaller => (self.cache().desk("smaller")?, self.project.incremental_flag()),
            };
            rustc.compile(&desk.folder, source, &[&flags[..], incremental.as_slice()].concat())
        };
        self.cache().value("dead", (&*program.text, &flags, rustc, self.environment()), || {
            let guess = Guess::of(self.cache(), program);
            let dead = thread::scope(|scope| {
                if let Some(ranges) = guess.read() {
                    scope.spawn(move || self.without(&ranges).map(|bundle| meanwhile(&bundle)));
                }
                prune::dead_ranges(program, check)
            })?;
            guess.write(&dead.all)?;
            Ok(dead)
        })
    }

    /// The whole program without these ranges.
    fn without(&self, dead: &[Range<usize>]) -> Result<Self> {
        let Inlined { text, libraries, .. } = &*self.program;
        let smaller = prune::without(text, dead);
        let libraries = libraries.start..smaller.len() - (text.len() - libraries.end);
        let squeezed = squeeze::squeezed(&smaller.part(libraries.clone()), smaller.contains("stringify"))?;
        Ok(Bundle {
            text: smaller.edited(vec![Edit::replace(libraries, squeezed)]),
            confirmed: None,
            ..self.clone()
        })
    }

    /// Makes a form. That is the first check of the last cuts, so if it fails they are put back.
    pub(crate) fn form<T>(&self, make: impl Fn(&Self) -> Result<T>) -> Result<T> {
        make(self).or_else(|error| match &self.confirmed {
            Some(dead) if !error.is::<MissingTarget>() => make(&self.without(dead)?).map_err(|_| error),
            _ => Err(error),
        })
    }

    /// Adds the likeliest reason why code that Cargo compiles fails as one file.
    fn with_editions(&self, error: anyhow::Error) -> anyhow::Error {
        let latest = self.latest_edition();
        match self.editions().min().filter(|&earliest| earliest < latest) {
            Some(earliest) => anyhow!(
                "{error:#}\nOne file has one edition, so code of {} is compiled as {}",
                earliest.as_str(),
                latest.as_str()
            ),
            None => error,
        }
    }

    /// If the package does not compile at all, Cargo says so best.
    fn cargos_complaint(&self) -> Option<anyhow::Error> {
        let output = self.project.cargo("check", self.package).args(["--bin", &self.binary]).output().ok()?;
        let report = String::from_utf8_lossy(&output.stderr);
        report.contains("could not compile").then(|| anyhow!("{}", report.trim_end()))
    }

    pub fn sources(&self) -> &Sources {
        &self.program.sources
    }

    /// The ways in which it can differ from `cargo run`.
    pub fn notes(&self) -> Vec<String> {
        let set = self.environment().iter().filter(|(_, value)| value.is_some());
        let variables =
            set.map(|(name, _)| format!("`option_env!` finds {name} here, but will not on a judge"));
        self.remarks(Weight::Note).chain(variables).unique().collect()
    }

    /// Those on the code that has stayed.
    fn remarks(&self, weight: Weight) -> impl Iterator<Item = String> {
        let remarks =
            self.program.remarks.iter().filter(move |it| it.weight == weight && self.text.holds(&it.place));
        remarks.map(|remark| format!("{}: {}", remark.place, remark.message))
    }

    pub(crate) fn require_none(&self, weight: Weight) -> Result<()> {
        let found = compiler::listed(self.remarks(weight));
        ensure!(found.is_empty(), "{}", found.trim_start());
        Ok(())
    }

    pub(crate) fn environment(&self) -> &BTreeMap<String, Option<u64>> {
        &self.program.sources.variables
    }

    pub(crate) fn editions(&self) -> impl Iterator<Item = Edition> {
        self.program.editions.values().copied()
    }

    /// The edition under which all of it compiles as it is.
    pub(crate) fn latest_edition(&self) -> Edition {
        self.editions().max().unwrap_or_default()
    }

    pub(crate) fn cache(&self) -> Cache {
        self.project.cache(self.package)
    }
}
