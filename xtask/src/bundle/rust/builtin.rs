//! The compiler's own macros that look at files or at Cargo, neither of which a judge has.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::Package;
use proc_macro2::{Group, Literal, TokenTree};

use super::tokens::{arguments, inside, string_value};
use crate::workspace::Workspace;

/// Where a macro is called.
pub struct Site<'a> {
    pub file: &'a Path,
    pub package: &'a Package,
}

pub enum Expansion {
    /// It is no such macro.
    Unknown,
    /// `cfg!`.
    Predicate,
    /// Its value is a place in the source, which bundling moves.
    Positional,
    Text(String),
    /// A file's contents, as a literal.
    File(PathBuf, String),
}

impl Site<'_> {
    pub fn expand(&self, name: &str, group: &Group) -> Result<Expansion> {
        let list = inside(group);
        let argument = || arguments(&list).next().and_then(|argument| self.constant(argument));
        let place = || format!("{}:{}", Workspace::shown(self.file), group.span().start().line);
        let include = |as_literal: fn(Vec<u8>) -> Result<String>| {
            let path = argument()
                .with_context(|| format!("{}: `{name}!` can be bundled only with a fixed path", place()))?;
            let file = self.file.with_file_name("").join(&path);
            let literal = fs::read(&file).map_err(Into::into).and_then(as_literal);
            anyhow::Ok(Expansion::File(
                file,
                literal.with_context(|| format!("{}: cannot read `{path}`", place()))?,
            ))
        };
        let variable =
            || argument().filter(|name| name != "CARGO_MANIFEST_DIR").and_then(|name| self.variable(&name));
        Ok(match name {
            "cfg" => Expansion::Predicate,
            "file" | "line" | "column" | "module_path" if list.is_empty() => Expansion::Positional,
            "include_str" => include(|bytes| Ok(format!("{:?}", String::from_utf8(bytes)?)))?,
            "include_bytes" => include(|bytes| Ok(Literal::byte_string(&bytes).to_string()))?,
            "include" => bail!("{}: `include!` cannot be bundled. Make the file a module", place()),
            "env" | "option_env" => match (variable(), name) {
                (Some(value), "env") => Expansion::Text(format!("{value:?}")),
                (Some(value), _) => Expansion::Text(format!("Some({value:?})")),
                (None, "option_env") if argument().is_some_and(|name| !name.starts_with("CARGO")) => {
                    Expansion::Unknown
                }
                (None, _) => bail!(
                    "{}: `{name}!({})` cannot be bundled: a judge has no such variable",
                    place(),
                    group.stream()
                ),
            },
            _ => Expansion::Unknown,
        })
    }

    /// The value of a string literal, or of `concat!` and `env!` over such.
    fn constant(&self, tokens: &[TokenTree]) -> Option<String> {
        let [TokenTree::Ident(name), _, TokenTree::Group(list)] = tokens else {
            return string_value(tokens);
        };
        let text: String = arguments(&inside(list)).map(|part| self.constant(part)).collect::<Option<_>>()?;
        match name.to_string().as_str() {
            "concat" => Some(text),
            "env" => self.variable(&text),
            _ => None,
        }
    }

    fn variable(&self, name: &str) -> Option<String> {
        match name {
            "CARGO_PKG_NAME" => Some(self.package.name.to_string()),
            "CARGO_PKG_VERSION" => Some(self.package.version.to_string()),
            "CARGO_MANIFEST_DIR" => Some(self.package.manifest_path.parent()?.to_string()),
            _ => None,
        }
    }
}
