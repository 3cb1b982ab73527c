//! What a file's path says about it: whether it is an input or an expected output, and of which case.
//!
//! The two files of a case have the same path, but for the words that tell them apart. With `*`
//! for those words, the paths become one key:
//!
//! ```text
//! secret/1.in     secret/1.ans     secret/1.*
//! 1.in.txt        1.out.txt        1.*
//! input1.txt      output1.txt      *1
//! input/1.txt     output/1.txt     */1.*
//! ```

use itertools::Itertools;

const INPUT_WORDS: &[&str] = &["in", "inp", "input", "inputs", "stdin", "输入", "样例输入"];
const OUTPUT_WORDS: &[&str] =
    &["out", "output", "outputs", "stdout", "ans", "answer", "answers", "expected", "输出", "样例输出"];
/// Some archives use these, but they often mean something else.
const RARE_INPUT_WORDS: &[&str] = &["i"];
const RARE_OUTPUT_WORDS: &[&str] =
    &["o", "ou", "an", "sol", "solution", "res", "result", "ok", "std", "exp", "cor", "correct", "答案"];
/// Endings that say only that a file holds data.
const PLAIN_ENDINGS: [&str; 2] = ["txt", "dat"];
/// What archives and authors keep beside their cases.
const OTHER_ENDINGS: &[&str] = &[
    "c", "cc", "cpp", "h", "java", "py", "rs", "sh", "bat", "exe", "md", "pdf", "png", "json", "toml",
    "yaml", "yml", "ini", "desc", "hint",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Output,
    /// A file whose name does not say, such as `1.txt`. It is the input if `1.ans` has no other.
    Unmarked,
}

pub struct Naming {
    pub role: Role,
    pub key: String,
    /// What to call the case.
    pub name: String,
}

/// How much is read into a name. A looser way is only for files that no stricter one has paired.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Strict,
    WithRareWords,
    /// The same, where `CAKE1` is `cake1`, as it is on Windows.
    InAnyCase,
}

impl Reading {
    /// Reads a path below the folder of cases, with `/` between its parts. `None` means that the file
    /// is no data at all, such as `gen.py`.
    pub fn read(self, whole_path: &str) -> Option<Naming> {
        let path = without_plain_ending(whole_path);
        let parts = path.split('/').collect_vec();
        let (file, folders) = parts.split_last()?;
        let folder_role = folders.iter().rev().find_map(|folder| self.role_of(folder));
        let folder_key: String = folders.iter().flat_map(|folder| [self.starred(folder), "/"]).collect();
        let key = |file_key: String| match self {
            Reading::InAnyCase => format!("{folder_key}{file_key}").to_lowercase(),
            _ => format!("{folder_key}{file_key}"),
        };

        let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
        // Polygon's answer to `01` is `01.a`.
        let is_polygons = ending == "a" || ending == "A" && self == Reading::InAnyCase;
        if let Some(role) = self.role_of(ending).or(is_polygons.then_some(Role::Output)) {
            let name = path[..path.len() - ending.len() - 1].to_owned();
            return Some(Naming { role, key: key(format!("{stem}.*")), name });
        }
        if OTHER_ENDINGS.contains(&ending) {
            return None;
        }
        // The words of `input.big.txt`, `input.1` and `maze.in1` count, and those of `1.in.bak` do not.
        let letters = ending.trim_matches(|c: char| c.is_ascii_digit());
        let is_data = path != whole_path || letters.is_empty() || self.role_of(letters).is_some();
        // `maze.in.1a` and `maze.in1a` are the first test of a group.
        let is_in_a_group = self != Reading::Strict && ending.contains(|c: char| c.is_ascii_digit());
        let words = if is_data || is_in_a_group { words(file) } else { Vec::new() };
        // In `output-walled-in`, the longer word is the one that was meant. In `sol.in1`, it is the ending.
        let markers = words.iter().filter(|word| self.role_of(word).is_some());
        let marker = markers.max_by_key(|&word| (self != Reading::Strict && word == letters, word.len()));
        let file_key = match marker {
            Some(_) => words.iter().map(|word| self.starred(word)).collect(),
            None => format!("{file}.*"),
        };
        let role = folder_role.or(marker.and_then(|word| self.role_of(word))).unwrap_or(Role::Unmarked);
        Some(Naming { role, key: key(file_key), name: path.to_owned() })
    }

    pub fn role_of(self, word: &str) -> Option<Role> {
        let word = word.to_ascii_lowercase();
        let is_among = |common: &[&str], rare: &[&str]| {
            common.contains(&word.as_str()) || self != Reading::Strict && rare.contains(&word.as_str())
        };
        if is_among(INPUT_WORDS, RARE_INPUT_WORDS) {
            Some(Role::Input)
        } else if is_among(OUTPUT_WORDS, RARE_OUTPUT_WORDS) {
            Some(Role::Output)
        } else {
            None
        }
    }

    fn starred(self, word: &str) -> &str {
        if self.role_of(word).is_some() { "*" } else { word }
    }
}

fn without_plain_ending(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((rest, ending)) if PLAIN_ENDINGS.contains(&ending.to_ascii_lowercase().as_str()) => {
            without_plain_ending(rest)
        }
        _ => path,
    }
}

/// Cuts a name into runs of English letters, of other letters, and of the rest.
fn words(name: &str) -> Vec<String> {
    let runs = name.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_alphabetic()));
    runs.into_iter().map(|(_, run)| run.collect()).collect()
}
