//! The workspace as Cargo sees it: its problems, their settings, and the judges that they are for.

mod judges;
mod settings;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{MetadataCommand, Package};
use itertools::Itertools;
use runner::Program;

pub use self::judges::Judge;
pub use self::settings::{Io, Settings, Tolerance};
use crate::text::{printable, spelled_out};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub packages: Vec<Package>,
    pub judges: BTreeMap<String, Judge>,
}

pub struct Problem<'a> {
    pub name: &'a str,
    pub folder: &'a Path,
    pub package: &'a Package,
    pub settings: Settings,
    pub judge: Option<&'a Judge>,
    pub workspace: &'a Workspace,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn load() -> Result<Workspace> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let judges = settings::parse(&metadata.workspace_metadata["judges"])
            .context("Cargo.toml has a mistake in [workspace.metadata.judges]")?;
        Ok(Workspace {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            packages: metadata.packages,
            judges,
        })
    }

    /// The problems with these names, or all of them if there are no names.
    ///
    /// Each comes with its crate's name, so that one whose manifest has a mistake can fail alone.
    pub fn select(&self, names: &[String]) -> Result<Vec<(&str, Result<Problem<'_>>)>> {
        let packages: Vec<&Package> = if names.is_empty() {
            self.problem_packages().collect()
        } else {
            names.iter().map(|name| self.package(name)).try_collect()?
        };
        let packages = packages.into_iter().unique_by(|package| &package.name);
        Ok(packages.map(|package| (package.name.as_str(), self.describe(package))).collect())
    }

    /// The problem whose crate is called `name`, or has that number in its name.
    pub fn problem(&self, name: &str) -> Result<Problem<'_>> {
        self.describe(self.package(name)?)
    }

    fn package(&self, name: &str) -> Result<&Package> {
        let has_number =
            |package: &&Package| package.name.split(|c: char| !c.is_ascii_digit()).contains(&name);
        let mut found = self.problem_packages().filter(|package| package.name == name).collect_vec();
        if found.is_empty() && !name.is_empty() {
            found.extend(self.problem_packages().filter(has_number));
        }
        match found[..] {
            [package] => Ok(package),
            [] => {
                bail!("no problem is called `{name}`. The problems are: {}", names(self.problem_packages()))
            }
            _ => bail!("`{name}` could be any of: {}", names(found)),
        }
    }

    /// The Cargo that started this tool, to be run at the workspace's root.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root);
        cargo
    }

    /// A path as users know it: from the current folder, if it lies below that.
    pub fn shown(path: &Path) -> String {
        let here = env::current_dir().unwrap_or_default();
        printable(&spelled_out(path.strip_prefix(here).unwrap_or(path).as_os_str()))
    }

    fn problem_packages(&self) -> impl Iterator<Item = &Package> {
        let folder = self.root.join("problems");
        let problems = self.packages.iter().filter(move |package| package.manifest_path.starts_with(&folder));
        problems
            .filter(|package| package.targets.iter().any(|target| target.is_bin()))
            .sorted_by_key(|package| &package.name)
    }

    fn describe<'a>(&'a self, package: &'a Package) -> Result<Problem<'a>> {
        let manifest = package.manifest_path.as_std_path();
        let describe = || {
            let settings: Settings = settings::parse(&package.metadata["judge"])?;
            let judge = settings.site.as_ref().map(|site| self.judges.get(site));
            ensure!(
                judge.is_none_or(|judge| judge.is_some()),
                "`site` must be one of {}, or a judge that you add to the workspace's Cargo.toml",
                self.judges.keys().join(", ")
            );
            let folder = manifest.parent().context("a manifest lies in a folder")?;
            Ok(Problem {
                name: &package.name,
                folder,
                package,
                settings,
                judge: judge.flatten(),
                workspace: self,
            })
        };
        describe()
            .with_context(|| format!("{} has a mistake in [package.metadata.judge]", Self::shown(manifest)))
    }
}

impl Problem<'_> {
    pub fn cases(&self) -> PathBuf {
        self.folder.join("cases")
    }

    /// The program that the manifest gives under `key`, to be run in the problem's folder.
    pub fn command(&self, key: &str, command: &str) -> Result<Program> {
        Program::parse(command, self.folder)
            .with_context(|| format!("{} has a mistake in `{key}`", self.manifest()))
    }

    /// The path of its manifest, for messages.
    pub fn manifest(&self) -> String {
        Workspace::shown(self.package.manifest_path.as_ref())
    }
}

fn names<'a>(packages: impl IntoIterator<Item = &'a Package>) -> String {
    packages.into_iter().map(|package| &package.name).join(", ")
}
