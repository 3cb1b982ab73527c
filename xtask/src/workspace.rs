//! The workspace as Cargo sees it: its problems, their settings, and the judges that they are for.

mod judges;
mod names;
mod settings;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, MetadataCommand, Package, Source};
use itertools::Itertools;
use runner::Program;

pub use self::judges::Judge;
pub use self::settings::{Io, Settings, Tolerance};
use crate::built_in;
use crate::text::{printable, spelled_out};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// The members, and the libraries that they take from a path or from git.
    pub packages: Vec<Package>,
    pub judges: BTreeMap<String, Judge>,
    /// Whether it is the tool's own copy of the shipped problems.
    pub is_built_in: bool,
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
    /// The user's workspace, unless there is none or it has none of the problems with these `names`. Then
    /// it is the one that is built into the tool.
    pub fn with(names: &[String]) -> Result<Workspace> {
        let own = Workspace::own_root().map(|root| Workspace::at(&root)).transpose()?;
        let has_one = |own: &Workspace| names.iter().any(|name| !own.fitting(name).is_empty());
        match own {
            Some(own) if names.is_empty() || has_one(&own) || !built_in::IS_THERE => Ok(own),
            None if names.is_empty() => {
                bail!("name a problem, or start one of your own with `{} new NAME`", built_in::tool())
            }
            own => {
                let shipped = Workspace { is_built_in: true, ..Workspace::at(&built_in::folder()?)? };
                Ok(match own {
                    Some(own) if !has_one(&shipped) => own,
                    Some(own) => Workspace { judges: own.judges, ..shipped },
                    None => shipped,
                })
            }
        }
    }

    /// The nearest folder, from the current one up, with a manifest and a folder of problems.
    pub fn own_root() -> Option<PathBuf> {
        let is_root =
            |folder: &&Path| folder.join("Cargo.toml").is_file() && folder.join("problems").is_dir();
        env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
    }

    pub fn at(root: &Path) -> Result<Workspace> {
        let mut metadata = MetadataCommand::new().no_deps().current_dir(root).exec()?;
        // Listing all dependencies is slow, so it is done only for a library that is no member.
        if has_a_library_outside(&metadata.packages) {
            metadata = MetadataCommand::new().current_dir(root).exec()?;
            metadata.packages.retain(|package| package.source.as_ref().is_none_or(is_git));
        }
        let judges = Judge::table(&metadata.workspace_metadata["judges"])
            .context("Cargo.toml has a mistake in [workspace.metadata.judges]")?;
        Ok(Workspace {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            packages: metadata.packages,
            judges,
            is_built_in: false,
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

    /// For a command that takes one problem.
    pub fn only_problem(&self, names: &[String]) -> Result<Problem<'_>> {
        let [name] = names else {
            bail!("name one problem first, and then the full name of any source file, as in `7221 mine.cpp`")
        };
        self.describe(self.package(name)?)
    }

    fn fitting(&self, name: &str) -> Vec<&Package> {
        names::fitting(name, &self.problem_packages().collect_vec(), &self.judges)
    }

    fn package(&self, name: &str) -> Result<&Package> {
        match &self.fitting(name)[..] {
            [package] => Ok(package),
            [] => {
                let all = self.problem_packages().map(|package| &package.name).join(", ");
                bail!("no problem is called `{}`. The problems are: {all}", printable(name))
            }
            several => bail!("`{}` could be any of: {}", printable(name), names::listed(several)),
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

fn has_a_library_outside(members: &[Package]) -> bool {
    let is_a_member = |folder| members.iter().any(|member| member.manifest_path.parent() == Some(folder));
    members.iter().flat_map(|member| &member.dependencies).any(|library| {
        library.source.as_ref().is_some_and(is_git)
            || library.path.as_deref().is_some_and(|it| !is_a_member(it))
    })
}

fn is_git(source: &Source) -> bool {
    source.repr.starts_with("git+")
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

    /// How much stack its judge allows. Microsoft's linker takes no more than 2 GB.
    pub fn stack_bytes(&self) -> u32 {
        let megabytes =
            self.judge.and_then(|judge| judge.stack_limit_mb).unwrap_or(self.settings.memory_limit_mb);
        megabytes.get().min(2047) << 20
    }

    /// The program that `cargo run` would pick, among the JSON messages of a build.
    pub fn executable_in(&self, messages: &[u8]) -> Option<PathBuf> {
        let is_default =
            |name: &String| self.package.default_run.as_ref().is_none_or(|default| default == name);
        Message::parse_stream(messages).find_map(|message| match message.ok()? {
            Message::CompilerArtifact(built) if is_default(&built.target.name) => {
                Some(built.executable?.into())
            }
            _ => None,
        })
    }

    /// The path of its manifest, for messages.
    pub fn manifest(&self) -> String {
        Workspace::shown(self.package.manifest_path.as_ref())
    }
}
