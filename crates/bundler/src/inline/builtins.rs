//! The compiler's own macros that look at files, at Cargo or at their own place.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cargo_metadata::Package;
use proc_macro2::Literal;

use crate::sources::Sources;
use crate::text::{Place, Text};
use crate::tokens::{self, Token};

pub const NAMES: [&str; 9] =
    ["file", "line", "column", "module_path", "include", "include_str", "include_bytes", "env", "option_env"];

/// Those of these macros' names that the program also gives to a macro of its own.
pub fn shadowed_in<'a>(crates: impl Iterator<Item = &'a Text>) -> Result<Vec<&'static str>> {
    let mut shadowed = Vec::new();
    for text in crates {
        tokens::walk(&tokens::lex(text)?, &mut |list, at| {
            let is_given =
                at > 0 && list[at - 1].text == "as" || at > 1 && list[at - 2].text == "macro_rules";
            shadowed.extend(NAMES.iter().filter(|name| is_given && **name == list[at].text));
        });
    }
    Ok(shadowed)
}

/// Where a macro is called.
pub struct Site<'a> {
    pub place: &'a Place,
    pub file: &'a Path,
    pub package: &'a Package,
    /// The path of the module, unless the call is in the rules of a macro, which may run anywhere.
    pub module: Option<String>,
}

pub enum Expansion {
    Unchanged,
    /// An expression to put in its place.
    Value(String),
    /// It stays, and the user should know this.
    Note(String),
    Refusal(String),
}

impl Site<'_> {
    pub fn expand(&self, name: &str, call: &Token, sources: &mut Sources) -> Result<Expansion> {
        let argument = || call.arguments().next().and_then(|argument| self.constant(argument));
        let mut included = || {
            let path =
                argument().with_context(|| format!("`{name}!` can be bundled only with a fixed path"))?;
            sources.read(&self.file.with_file_name(&path)).with_context(|| format!("cannot read `{path}`"))
        };
        Ok(match name {
            "file" | "line" | "column" | "module_path" if call.inside.is_empty() => self.position(name),
            "include_str" => Expansion::Value(format!("{:?}", String::from_utf8(included()?)?)),
            "include_bytes" => Expansion::Value(Literal::byte_string(&included()?).to_string()),
            "include" => bail!("`include!` cannot be bundled. Make the file a module"),
            "env" | "option_env" => {
                let variable =
                    argument().with_context(|| format!("`{name}!` can be bundled only with a fixed name"))?;
                match (name, self.package_variable(&variable)) {
                    ("env", Some(value)) => Expansion::Value(format!("{value:?}")),
                    (_, Some(value)) => Expansion::Value(format!("::std::option::Option::Some({value:?})")),
                    ("option_env", None) if !variable.starts_with("CARGO") => {
                        sources.read_variable(variable);
                        Expansion::Unchanged
                    }
                    ("env", None) => Expansion::Refusal(no_such_variable(name, &variable)),
                    _ => bail!(no_such_variable(name, &variable)),
                }
            }
            _ => Expansion::Unchanged,
        })
    }

    fn position(&self, name: &str) -> Expansion {
        let Some(module) = &self.module else {
            return Expansion::Note(format!("`{name}!` in a macro gives a place in the bundle"));
        };
        Expansion::Value(match name {
            "file" => format!("{:?}", self.place.file_name()),
            "line" => format!("{}u32", self.place.line()),
            "column" => format!("{}u32", self.place.column()),
            _ => format!("{module:?}"),
        })
    }

    /// The value of a string literal, or of `concat!` and `env!` over such.
    fn constant(&self, tokens: &[Token]) -> Option<String> {
        let (name, call) = match tokens {
            [literal] => return literal.string_value(),
            [name, _, call] => (name.text, call),
            _ => return None,
        };
        let text: String = call.arguments().map(|part| self.constant(part)).collect::<Option<_>>()?;
        match name {
            "concat" => Some(text),
            "env" if text == "CARGO_MANIFEST_DIR" => Some(self.package.manifest_path.parent()?.to_string()),
            "env" => self.package_variable(&text),
            _ => None,
        }
    }

    fn package_variable(&self, name: &str) -> Option<String> {
        match name {
            "CARGO_PKG_NAME" => Some(self.package.name.to_string()),
            "CARGO_PKG_VERSION" => Some(self.package.version.to_string()),
            _ => None,
        }
    }
}

fn no_such_variable(name: &str, variable: &str) -> String {
    format!("`{name}!({variable:?})` cannot be bundled: a judge has no such variable")
}
