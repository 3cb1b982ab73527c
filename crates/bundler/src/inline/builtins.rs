//! The compiler's own macros that look at files, at Cargo or at their own place.

use anyhow::{Context, Result, bail};

use super::rewriter::{Rewriter, Scope};
use crate::text::{Edit, Place};
use crate::tokens::{self, Token, before, called_macro, extent, starts_with};

const NAMES: [&str; 9] =
    ["file", "line", "column", "module_path", "include", "include_str", "include_bytes", "env", "option_env"];

impl Rewriter<'_> {
    /// Expands the call whose arguments are `tokens[at]`. Returns whether it is of such a macro.
    pub fn expand_builtin(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<bool> {
        let Some(name) = called_macro(tokens, at).filter(|name| NAMES.contains(name)) else {
            return Ok(false);
        };
        let gives_the_name = |list: &[Token], at| starts_with(&list[at..], &["as", name]);
        let is_shadowed =
            || self.parts.iter().any(|it| it.macros.contains(name) || tokens::any(it.tokens, gives_the_name));
        let start = match [5, 4, 3].map(|steps| before(tokens, at, steps)) {
            ["::", "std" | "core", "::"] => at - 5,
            [_, "std" | "core", "::"] => at - 4,
            [_, _, last] if last == "::" || last == "$" || is_shadowed() => return Ok(false),
            _ => at - 2,
        };
        let Some(place) = self.text.place(tokens[start].range.start) else { return Ok(false) };
        let value = self.value_of(name, &tokens[at], &place, scope).with_context(|| place.to_string())?;
        self.edits.extend(value.map(|value| Edit::replace(extent(&tokens[start..=at]), value)));
        Ok(true)
    }

    /// The expression to put in place of a call, unless it stays.
    fn value_of(
        &mut self,
        name: &str,
        brackets: &Token,
        place: &Place,
        scope: &Scope,
    ) -> Result<Option<String>> {
        let argument = brackets.arguments().next().and_then(|argument| self.constant(argument));
        let argument = argument.with_context(|| format!("`{name}!` can be bundled only with a fixed text"));
        let mut read = |path: String| {
            let file = self.project.root.join(place.file_name()).with_file_name(&path);
            self.program.sources.read(&file).with_context(|| format!("cannot read `{path}`"))
        };
        Ok(Some(match name {
            "include" => bail!("`include!` cannot be bundled. Make the file a module"),
            "include_str" => format!("{:?}", String::from_utf8(read(argument?)?)?),
            "include_bytes" => format!("b\"{}\"", read(argument?)?.escape_ascii()),
            "env" | "option_env" => {
                let variable = argument?;
                match self.package_variable(&variable) {
                    Some(value) if name == "env" => format!("{value:?}"),
                    None if name == "option_env" && !variable.starts_with("CARGO") => {
                        self.program.sources.read_variable(variable);
                        return Ok(None);
                    }
                    _ => bail!("`{name}!({variable:?})` cannot be bundled: a judge has no such variable"),
                }
            }
            // There they tell of the macro's call.
            _ if scope.rules_of.is_some() => return Ok(None),
            "file" => format!("{:?}", place.file_name()),
            "line" => format!("{}u32", place.line()),
            "column" => format!("{}u32", place.column()),
            _ => format!("{:?}", scope.module_path),
        }))
    }

    /// The value of a string literal, or of `concat!` and `env!` over such.
    fn constant(&self, tokens: &[Token]) -> Option<String> {
        let [name, _, call] = tokens else { return tokens.first()?.string_value() };
        let text: String = call.arguments().map(|part| self.constant(part)).collect::<Option<_>>()?;
        match (name.text, text.as_str()) {
            ("concat", _) => Some(text),
            ("env", "CARGO_MANIFEST_DIR") => {
                Some(self.part.krate.package.manifest_path.parent()?.to_string())
            }
            ("env", variable) => self.package_variable(variable),
            _ => None,
        }
    }

    fn package_variable(&self, name: &str) -> Option<String> {
        match name {
            "CARGO_PKG_NAME" => Some(self.part.krate.package.name.to_string()),
            "CARGO_PKG_VERSION" => Some(self.part.krate.package.version.to_string()),
            _ => None,
        }
    }
}
