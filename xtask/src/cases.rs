//! Finds the cases in a folder, and pairs each input with its expected output.

mod naming;
mod pairing;

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use walkdir::WalkDir;

use self::naming::Reading;
use self::pairing::DataFile;
use crate::console::note;
use crate::text::{counted, printable, shown, spelled_out};
use crate::text_file;

/// A case may lack a file, or have one too many, which [`Case::files`] then says.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

/// The cases in and below a folder, in natural order, so that `2` comes before `10`. There is at least one.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let advice = || format!("{} has no cases. Put NAME.in and NAME.out there", shown(folder));
    ensure!(folder.is_dir(), advice());
    let (cases, left_out) = pair(data_files(folder, usize::MAX)?);
    if let Some(first) = left_out.iter().min() {
        note(format_args!(
            "left out {} whose name shows neither input nor output, such as {}",
            counted(left_out.len(), "file"),
            shown(first)
        ));
    }
    ensure!(!cases.is_empty(), advice());
    Ok(cases)
}

/// The cases of a folder, or the one case that a file belongs to.
pub fn at(path: &Path) -> Result<Vec<Case>> {
    ensure!(path.exists(), "there is no file or folder {}", shown(path));
    if path.is_dir() {
        return in_folder(path);
    }
    // The partner of `input/1.txt` is `output/1.txt`, so the search starts above such a folder.
    let file = path::absolute(path)?;
    let is_of_one_role = |folder: &Path| {
        folder.file_name().and_then(OsStr::to_str).and_then(|name| Reading::Strict.role_of(name)).is_some()
    };
    let depth = 1 + file.ancestors().skip(1).take(2).position(is_of_one_role).map_or(0, |steps| steps + 1);
    let folder = file.ancestors().nth(depth).context("a file lies in a folder")?;
    let (cases, _) = pair(data_files(folder, depth)?);
    let own = cases.into_iter().find(|case| case.inputs.contains(&file) || case.outputs.contains(&file));
    Ok(vec![own.unwrap_or_else(|| Case { name: shown(path), inputs: vec![file], outputs: vec![] })])
}

/// The cases right in these folders, which hold much else. So only a whole case counts there.
pub fn among_other_files(folders: &[PathBuf], has_checker: bool) -> Result<Vec<Case>> {
    let mut all = Vec::new();
    for folder in folders {
        let mut files = data_files(&path::absolute(folder.join("."))?, 1)?;
        files.retain(|file| !text_file::is_machine_code(&file.path));
        for case in pair(files).0 {
            match (case.inputs.first(), case.outputs.is_empty() && !has_checker) {
                (Some(input), true) => {
                    note(format_args!("left out {}, which has no expected output", shown(input)))
                }
                (Some(_), false) => all.push(case),
                (None, _) => {}
            }
        }
    }
    Ok(all)
}

fn data_files(folder: &Path, depth: usize) -> Result<Vec<DataFile>> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path() {
                // A link that leads nowhere fails its own case, if it belongs to one.
                Some(path) if path.is_symlink() && !path.exists() => path.to_owned(),
                _ => return Err(error).with_context(|| format!("cannot read {}", shown(folder))),
            },
        };
        let below = path.strip_prefix(folder)?.iter().map(spelled_out).join("/");
        if !is_hidden(&path) {
            files.push(DataFile { below, path });
        }
    }
    Ok(files)
}

/// Editors, version control and macOS's archives leave these.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

/// The cases, and the files that are in none.
fn pair(files: Vec<DataFile>) -> (Vec<Case>, Vec<PathBuf>) {
    let paths = |files: Vec<DataFile>| files.into_iter().map(|file| file.path).collect_vec();
    let (mut cases, mut left_out) = (Vec::new(), Vec::new());
    for group in pairing::groups(files) {
        left_out.extend(paths(group.unmarked));
        if let Some(name) = group.name {
            cases.push(Case {
                name: printable(&name),
                inputs: paths(group.inputs),
                outputs: paths(group.outputs),
            });
        }
    }
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name).then_with(|| a.name.cmp(&b.name)));
    (cases, left_out)
}

impl Case {
    /// Whether its input is more than the statement allows, so that a right program may fail on it.
    pub fn is_beyond_the_statement(&self) -> bool {
        self.name.rsplit('/').next().is_some_and(|name| name.starts_with("beyond-"))
    }

    pub fn input_and_any_answer(&self) -> Result<(&Path, Option<&Path>)> {
        self.files(|| Ok(true))
    }

    /// The input, and the expected output, which only a problem with a checker can do without.
    pub fn files(&self, has_checker: impl FnOnce() -> Result<bool>) -> Result<(&Path, Option<&Path>)> {
        match (the_one(&self.inputs)?, the_one(&self.outputs)?) {
            (None, _) => bail!(
                "{} has no input. Add one, named as 1.in is to 1.out",
                self.outputs.iter().map(|path| shown(path)).join(" and ")
            ),
            (Some(input), None) if !has_checker()? => {
                bail!("{} has no expected output. Add one, named as 1.out is to 1.in", shown(input))
            }
            (Some(input), expected) => Ok((input, expected)),
        }
    }
}

/// Several files may have the same role in a case, if they hold the same.
fn the_one(paths: &[PathBuf]) -> Result<Option<&Path>> {
    for (one, other) in paths.iter().tuple_windows() {
        ensure!(
            text_file::read(one)? == text_file::read(other)?,
            "{} and {} differ. Remove or rename one",
            shown(one),
            shown(other)
        );
    }
    Ok(paths.first().map(PathBuf::as_path))
}
