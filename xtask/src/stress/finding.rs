//! A failing input, and the case that it is saved as.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::trial::Failure;
use crate::files;

pub struct Finding {
    pub found: Found,
    pub failure: Failure,
    /// The file of its input, once it has been saved.
    pub saved: Option<io::Result<PathBuf>>,
    /// Whether this run made that file, and so may change it.
    owns_its_file: bool,
}

pub enum Found {
    InCase {
        name: String,
        input: PathBuf,
    },
    /// What the generator was given. The failure's input may have been shrunk since.
    Generated {
        seed: u64,
        size: usize,
        /// Whether it prints the same again for those.
        repeats: bool,
    },
}

impl Finding {
    pub fn new(found: Found, failure: Failure) -> Finding {
        Finding { found, failure, saved: None, owns_its_file: false }
    }

    /// It takes over the files of the other.
    pub fn in_the_place_of(self, other: Finding) -> Finding {
        Finding { saved: other.saved, owns_its_file: other.owns_its_file, ..self }
    }

    pub fn file(&self) -> Option<&Path> {
        self.saved.as_ref()?.as_deref().ok()
    }

    /// Saves it as the first free `STEM-N.in` with its output, or finds it there. Its earlier form goes.
    ///
    /// A case of that folder is saved already, unless it is the finding of a classmate.
    pub fn save(&mut self, stem: &Path) {
        let folder = path::absolute(stem.with_file_name(".")).unwrap_or_default();
        if let Found::InCase { input, .. } = &self.found
            && path::absolute(input).is_ok_and(|input| input.parent() == Some(&folder))
            && (!is_a_finding(input) || name(input).starts_with(&format!("{}-", name(stem))))
        {
            return self.saved = Some(Ok(input.clone()));
        }
        let earlier = self.file().filter(|_| self.owns_its_file).map(Path::to_owned);
        for number in 1.. {
            let file = |ending| PathBuf::from(format!("{}-{number}.{ending}", stem.display()));
            let [input, output, answer] = ["in", "out", "ans"].map(file);
            let is_earlier = earlier.as_ref() == Some(&input);
            if fs::read(&input).is_ok_and(|it| it == self.failure.input)
                && fs::read(&output).ok() == self.failure.expected
            {
                // A file that stays does no harm.
                let _ = earlier.filter(|_| !is_earlier).map(|it| remove(&it));
                return (self.saved, self.owns_its_file) = (Some(Ok(input)), is_earlier);
            }
            if is_earlier || earlier.is_none() && ![&input, &output, &answer].iter().any(|it| it.exists()) {
                let written = self.write(&input, if is_earlier { files::replace } else { files::create });
                return (self.owns_its_file, self.saved) = (written.is_ok(), Some(written.map(|()| input)));
            }
        }
    }

    /// If that fails, no input is left with the output of another, or with none.
    fn write(&self, input: &Path, write: fn(&Path, &[u8]) -> io::Result<()>) -> io::Result<()> {
        write(input, &self.failure.input)?;
        let Some(expected) = &self.failure.expected else { return Ok(()) };
        write(&input.with_extension("out"), expected).inspect_err(|_| drop(remove(input)))
    }
}

/// Whether a case was saved by an earlier run.
pub fn is_a_finding(input: &Path) -> bool {
    name(input).starts_with("stress-")
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn remove(input: &Path) -> io::Result<()> {
    fs::remove_file(input).and(fs::remove_file(input.with_extension("out")))
}
