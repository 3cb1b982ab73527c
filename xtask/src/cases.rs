//! The cases in a folder: `NAME.in`, with `NAME.out` or `NAME.ans`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::text::printable;
use crate::workspace::Workspace;

pub struct Case {
    pub name: String,
    input: Option<PathBuf>,
    outputs: Vec<PathBuf>,
}

/// In natural order, so that `2` comes before `10`. There is at least one.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let advice = || format!("{} has no cases. Put NAME.in and NAME.out there", Workspace::shown(folder));
    let paths: Vec<PathBuf> =
        fs::read_dir(folder).with_context(advice)?.map_ok(|entry| entry.path()).try_collect()?;
    let has_ending =
        |path: &PathBuf, ending: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let named = paths
        .into_iter()
        .sorted()
        .filter_map(|path| Some((path.file_stem()?.to_string_lossy().into_owned(), path)));
    let files = named.filter(|(name, path)| {
        !name.starts_with('.') && ["in", "out", "ans"].iter().any(|ending| has_ending(path, ending))
    });
    let cases = files.into_group_map().into_iter().map(|(name, paths)| {
        let (inputs, outputs): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| has_ending(path, "in"));
        Case { name: printable(&name), input: inputs.into_iter().next(), outputs }
    });
    let cases =
        cases.sorted_by(|a, b| natord::compare(&a.name, &b.name).then(a.name.cmp(&b.name))).collect_vec();
    ensure!(!cases.is_empty(), advice());
    Ok(cases)
}

impl Case {
    /// The input, and the expected output, which only a problem with a checker can do without.
    pub fn files(&self, has_checker: bool) -> Result<(&Path, Option<&Path>)> {
        let (name, shown) = (&self.name, Workspace::shown);
        match (&self.input, &self.outputs[..]) {
            (None, outputs) => bail!(
                "{} has no input. Add {name}.in beside it",
                outputs.iter().map(|path| shown(path)).join(" and ")
            ),
            (Some(input), []) if !has_checker => {
                bail!("{} has no expected output. Add {name}.out or {name}.ans beside it", shown(input))
            }
            (_, [one, other, ..]) if fs::read(one)? != fs::read(other)? => {
                bail!("{} and {} differ. Remove the wrong one", shown(one), shown(other))
            }
            (Some(input), outputs) => Ok((input, outputs.first().map(PathBuf::as_path))),
        }
    }
}
