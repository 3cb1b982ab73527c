//! A program as one text without dead code, from which every form is made.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use cargo_metadata::{Edition, Package};
use itertools::Itertools;

use crate::cache::Cache;
use crate::crates::{self, SOLUTION};
use crate::inline::{self, Inlined, Remark, Weight};
use crate::project::Project;
use crate::prune::{self, Stage};
use crate::sources::Sources;
use crate::text::{Edit, Text, commented};
use crate::{compiler, squeeze};

pub struct Bundle<'a> {
    pub(crate) project: &'a Project<'a>,
    pub(crate) package: &'a Package,
    pub(crate) binary: String,
    /// Comments that say what it is.
    pub(crate) header: String,
    pub(crate) text: Text,
    /// The solution as it was written.
    pub(crate) solution: String,
    pub(crate) notices: Vec<String>,
    pub(crate) file_editions: BTreeMap<String, Edition>,
    sources: Sources,
    /// Those on the code that stayed.
    remarks: Vec<Remark>,
    /// What `option_env!` finds: all that the compiler takes in besides the text.
    pub(crate) environment: Vec<(String, Option<OsString>)>,
}

/// A form, compiled.
pub struct Executable {
    pub path: PathBuf,
    /// The bytes of the file that it was compiled from.
    pub source_size: usize,
}

impl<'a> Bundle<'a> {
    /// Bundles the binary that `cargo run` picks from `package`. `heading` goes into a comment on top.
    pub fn new(project: &'a Project<'a>, package: &'a Package, heading: &[String]) -> Result<Self> {
        let crates = crates::resolve(project, package)?;
        let binary = crates[SOLUTION].target.name.clone();
        let program = inline::inline(project, &crates)?;
        let environment =
            program.variables.iter().unique().map(|name| (name.clone(), env::var_os(name))).collect_vec();
        let text = without_dead_code(project, package, &program, &environment).map_err(|error| {
            let refusal = || require_none(&program.remarks, Weight::Refusal).err();
            cargos_complaint(project, package, &binary).or_else(refusal).unwrap_or(error)
        })?;
        let Inlined { solution, editions: file_editions, mut sources, mut remarks, notices, .. } = program;
        sources.read(&project.root.join("Cargo.toml"))?;
        remarks.retain(|remark| text.holds(&remark.place));
        let header = heading.iter().map(|line| commented(&line.replace('\n', " "))).collect();
        let bundle = Bundle {
            project,
            package,
            binary,
            header,
            text,
            solution,
            notices,
            file_editions,
            sources,
            remarks,
            environment,
        };
        bundle.require_none(Weight::Refusal)?;
        Ok(bundle)
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The ways in which it can differ from `cargo run`.
    pub fn notes(&self) -> Vec<String> {
        let set = self.environment.iter().filter(|(_, value)| value.is_some());
        let variables =
            set.map(|(name, _)| format!("`option_env!` finds {name} here, but will not on a judge"));
        remarks_of(&self.remarks, Weight::Note).chain(variables).unique().collect()
    }

    pub(crate) fn require_none(&self, weight: Weight) -> Result<()> {
        require_none(&self.remarks, weight)
    }

    pub(crate) fn editions(&self) -> impl Iterator<Item = Edition> {
        self.file_editions.values().copied()
    }

    /// The edition under which all of it compiles as it is.
    pub(crate) fn latest_edition(&self) -> Edition {
        latest(&self.file_editions)
    }

    pub(crate) fn cache(&self) -> Cache {
        self.project.cache(self.package)
    }
}

fn remarks_of(remarks: &[Remark], weight: Weight) -> impl Iterator<Item = String> {
    let remarks = remarks.iter().filter(move |remark| remark.weight == weight);
    remarks.map(|remark| format!("{}: {}", remark.place, remark.message))
}

fn require_none(remarks: &[Remark], weight: Weight) -> Result<()> {
    let found = compiler::listed(remarks_of(remarks, weight));
    ensure!(found.is_empty(), "{}", found.trim_start());
    Ok(())
}

fn latest(editions: &BTreeMap<String, Edition>) -> Edition {
    editions.values().copied().max().unwrap_or_default()
}

fn without_dead_code(
    project: &Project,
    package: &Package,
    program: &Inlined,
    environment: &[(String, Option<OsString>)],
) -> Result<Text> {
    let edition = format!("--edition={}", latest(&program.editions).as_str());
    let flags = [&prune::FLAGS[..], &[&edition, "-Cincremental=incremental"]].concat();
    let check = |stage, source: &str| {
        // The whole library is the same for every package, so they all share what rustc keeps of it.
        let desk = match stage {
            Stage::Whole => project.shared_cache().desk("whole")?,
            Stage::Smaller => project.cache(package).desk("smaller")?,
        };
        project.rustc.compile(&desk.folder, source, &flags)
    };
    let key = (&*program.text, &flags, &project.rustc, environment);
    let dead = project.cache(package).value("dead", key, || prune::dead_ranges(program, check))?;
    let (text, libraries) = (&program.text, program.libraries.clone());
    let smaller = prune::without(text, &dead);
    let libraries = libraries.start..smaller.len() - (text.len() - libraries.end);
    let squeezed = squeeze::squeezed(&smaller.part(libraries.clone()), smaller.contains("stringify"))?;
    Ok(smaller.edited(vec![Edit::replace(libraries, squeezed)]))
}

/// If the package does not compile at all, Cargo says so best.
fn cargos_complaint(project: &Project, package: &Package, binary: &str) -> Option<anyhow::Error> {
    let output = project.cargo("check", package).args(["--bin", binary]).output().ok()?;
    let report = String::from_utf8_lossy(&output.stderr);
    report.contains("could not compile").then(|| anyhow!("{}", report.trim_end()))
}
