//! The forms of a bundle, and which of them a problem's judge takes.

use std::fmt;

use bundler::Architecture;
use clap::ValueEnum;

use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    Rust,
    /// Compiled for x86-64 Linux, in a C file
    C,
    /// The same for 32-bit x86
    C32,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::Rust, Lang::C, Lang::C32];

    /// The forms that the problem's judge takes, in the order in which to try them.
    pub fn taken(problem: &Problem) -> Vec<Lang> {
        let Some(judge) = &problem.judge else { return vec![Lang::Rust] };
        let c_forms = judge.c.iter().flat_map(|c| &c.architectures).map(|architecture| match architecture {
            Architecture::X86_64 => Lang::C,
            Architecture::X86 => Lang::C32,
        });
        c_forms.chain(judge.rust.as_ref().map(|_| Lang::Rust)).collect()
    }

    pub fn is_taken(self, problem: &Problem) -> bool {
        Lang::taken(problem).contains(&self)
    }

    /// A form that the judge does not take has no limit.
    pub fn size_limit(self, problem: &Problem) -> Option<usize> {
        if self.is_taken(problem) { problem.judge.as_ref()?.size_limit } else { None }
    }

    pub fn architecture(self) -> Option<Architecture> {
        match self {
            Lang::Rust => None,
            Lang::C => Some(Architecture::X86_64),
            Lang::C32 => Some(Architecture::X86),
        }
    }

    pub fn file_name(self, problem: &str) -> String {
        match self {
            Lang::Rust => format!("{problem}.rs"),
            Lang::C => format!("{problem}.c"),
            Lang::C32 => format!("{problem}.32.c"),
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Lang::Rust => "Rust",
            Lang::C => "C",
            Lang::C32 => "32-bit C",
        })
    }
}
