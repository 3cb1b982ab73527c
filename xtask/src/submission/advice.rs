//! What the user is told about a file to submit.

use bundler::Architecture;
use cargo_metadata::Edition;

use super::{Lang, Submission};
use crate::problem::Problem;

impl Submission {
    /// What to do with the file. `is_first` says that no form before it can be submitted.
    pub fn advice(&self, problem: &Problem, is_first: bool) -> String {
        let Some(judge) = &problem.judge else { return String::new() };
        let draft = &self.bundle.value;
        let entry = match (self.lang.architecture(), &judge.rust, &judge.c) {
            (None, None, _) => return format!("{} has no Rust", judge.name),
            (None, Some(rust), c) => {
                let menu = rust.menu_for(draft.edition.unwrap_or_default());
                match (rust.oldest, c.is_some(), draft.doubt.is_some()) {
                    (_, true, true) => return format!("not known to compile as {menu} on {}", judge.name),
                    (Some(oldest), true, false) => format!("{menu}, if that is really {oldest} or later"),
                    (Some(oldest), false, true) => format!("{menu}, though Rust {oldest} has not checked it"),
                    _ => format!("{menu} ({})", rust.compiler),
                }
            }
            (Some(machine), _, Some(c)) if self.lang.is_taken(problem) => match c.architectures.len() {
                1 => format!("{} ({})", c.menu, c.compiler),
                _ => format!("{} ({}), if it is {machine}", c.menu, c.compiler),
            },
            _ => return format!("not for {}", judge.name),
        };
        if is_first { format!("submit to {} as {entry}", judge.name) } else { format!("or as {entry}") }
    }

    /// What else the user should know. A note that does not name the problem is the same for all.
    pub fn notes(&self, problem: &Problem) -> Vec<String> {
        let draft = &self.bundle.value;
        let mut notes: Vec<String> =
            draft.notes.iter().map(|note| format!("{}: {note}", problem.name)).collect();
        let rust = problem.judge.as_ref().and_then(|judge| judge.rust.as_ref());
        if let Some(edition) = draft.edition
            && edition != Edition::E2015
            && rust.is_some_and(|rust| rust.editions().is_empty())
        {
            notes.push(format!(
                "{}: the Rust form needs --edition={}, and it is unknown whether the judge passes that",
                problem.name,
                edition.as_str()
            ));
        }
        notes.extend(draft.doubt.clone());
        notes
    }
}

/// For the `#error` with which a C form stops on the other kind of machine.
pub fn for_the_other_machine(lang: Lang, problem: &Problem) -> String {
    let (other, machine, option) = match lang {
        Lang::C32 => (Lang::C, Architecture::X86_64, "c"),
        _ => (Lang::C32, Architecture::X86, "c32"),
    };
    let advice = format!("For {machine}, submit {}", other.file_name(&problem.name));
    if other.is_taken(problem) {
        return advice + ".";
    }
    format!("{advice}, from `bundle {} --lang {option}`.", problem.name)
}
