//! Joins a crate's files into one text, following `mod` declarations as the compiler does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::builtins::{Expansion, Site};
use super::conditions::FeatureTest;
use super::{Remark, Weight, attributes, comments, conditions};
use crate::crates::Crate;
use crate::project::Project;
use crate::sources::Sources;
use crate::text::{Edit, Text};
use crate::tokens::{self, Attribute, Kind, Token, called_macro, defined_macro, extent, starts_with};

/// Modules that nest deeper than this include each other.
const DEEPEST: usize = 100;

#[derive(Default)]
pub struct Joined {
    pub text: Text,
    pub files: Vec<String>,
    pub sources: Sources,
    /// The attributes that work only at the top of a file.
    pub crate_attributes: Vec<String>,
    pub remarks: Vec<Remark>,
    pub notices: Vec<String>,
    pub feature_tests: Vec<FeatureTest>,
}

pub fn join(project: &Project, krate: &Crate, is_library: bool, shadowed: &[&str]) -> Result<Joined> {
    let mut joiner = Joiner { project, krate, is_library, shadowed, joined: Joined::default() };
    joiner.joined.sources.read(krate.package.manifest_path.as_std_path())?;
    if is_library {
        joiner.joined.notices.extend(comments::package_notice(krate.package));
    }
    let text = joiner.file(krate.target.src_path.as_std_path(), true, vec![krate.name()])?;
    Ok(Joined { text: text.unwrap_or_default(), ..joiner.joined })
}

struct Joiner<'a> {
    project: &'a Project<'a>,
    krate: &'a Crate<'a>,
    is_library: bool,
    /// The compiler's macros whose bare names may mean another.
    shadowed: &'a [&'a str],
    joined: Joined,
}

/// What surrounds some tokens.
#[derive(Clone)]
struct Scope<'a> {
    text: &'a Text,
    file: &'a Path,
    module: Vec<String>,
    /// Where the files of child modules are.
    folder: PathBuf,
    /// Where a child's `#[path]` starts from.
    path_base: PathBuf,
    is_in_macro_rules: bool,
    is_in_call: bool,
}

impl Joiner<'_> {
    /// Returns nothing if the file leaves itself out.
    fn file(&mut self, path: &Path, owns_folder: bool, module: Vec<String>) -> Result<Option<Text>> {
        let name = self.project.shown(path);
        ensure!(module.len() < DEEPEST, "{name} includes itself");
        let mut text = read(path, &name, &mut self.joined.sources)?;
        self.joined.files.push(name);
        if self.is_library {
            let (stripped, notices) = comments::strip(&text)?;
            let new: Vec<_> = notices.into_iter().filter(|it| !self.joined.notices.contains(it)).collect();
            self.joined.notices.extend(new);
            text = stripped;
        }
        let Some(text) = conditions::settle(
            text,
            &self.krate.features,
            &mut self.joined.remarks,
            &mut self.joined.feature_tests,
        )?
        else {
            return Ok(None);
        };
        let tokens = tokens::lex(&text)?;
        let mut edits = Vec::new();
        if module.len() == 1 {
            self.joined.crate_attributes = attributes::lift(&text, &tokens, self.is_library, &mut edits);
        }
        let path_base = path.with_file_name("");
        let folder = if owns_folder { path_base.clone() } else { path.with_extension("") };
        let scope = Scope {
            text: &text,
            file: path,
            module,
            folder,
            path_base,
            is_in_macro_rules: false,
            is_in_call: false,
        };
        self.tokens(&tokens, &scope, &mut edits)?;
        let mut text = text.edited(edits).trimmed();
        text.push("\n");
        Ok(Some(text))
    }

    fn tokens(&mut self, tokens: &[Token], scope: &Scope, edits: &mut Vec<Edit>) -> Result<()> {
        let mut next = 0;
        while let Some(token) = tokens.get(next) {
            let at = next;
            next += 1;
            if let Some(attribute) = Attribute::first(&tokens[at..])
                && !scope.is_in_macro_rules
                && !scope.is_in_call
                && let Some(edit) = attributes::tidy(scope.text, &attribute, self.is_library)
            {
                edits.push(edit);
                next = at + attribute.tokens.len();
            } else if token.text == "mod" {
                next += self.module(tokens, at, scope, edits)?;
            } else if defined_macro(tokens, at).is_some() {
                self.tokens(&token.inside, &Scope { is_in_macro_rules: true, ..scope.clone() }, edits)?;
            } else if let Some(edit) = self.builtin_macro(tokens, at, scope)? {
                edits.push(edit);
            } else if let Some(name) = called_macro(tokens, at) {
                if name != "stringify" {
                    self.tokens(&token.inside, &Scope { is_in_call: true, ..scope.clone() }, edits)?;
                }
            } else if token.text == "type_name" || token.text == "type_name_of_val" {
                let message = "a type's name has the bundle's path in it";
                self.joined.remarks.extend(Remark::at(scope.text, token, Weight::Note, message));
            } else {
                self.tokens(&token.inside, scope, edits)?;
            }
        }
        Ok(())
    }

    /// Handles the `mod` at `tokens[at]`, and returns how many of the tokens after it were used.
    fn module(&mut self, tokens: &[Token], at: usize, scope: &Scope, edits: &mut Vec<Edit>) -> Result<usize> {
        let (name, body) = match &tokens[at + 1..] {
            [name, body, ..] if name.kind == Kind::Word => (name.name(), body),
            [dollar, _, end, ..] if dollar.text == "$" && end.text == ";" => {
                let message =
                    "a macro that writes `mod $name;` cannot be bundled. Write the `mod` line itself";
                self.joined.remarks.extend(Remark::at(scope.text, &tokens[at], Weight::Refusal, message));
                edits.push(Edit::replace(end.range.clone(), " {}"));
                return Ok(0);
            }
            _ => return Ok(0),
        };
        let attributes = Attribute::of_next_item(&tokens[..at]);
        let mut path = None;
        for attribute in &attributes {
            if let [key, _, value] = attribute.content
                && key.text == "path"
            {
                path = value.string_value().map(|path| scope.path_base.join(path));
                edits.push(Edit::delete(scope.text, attribute.range()));
            } else if attribute.name() == "cfg_attr"
                && attribute.arguments().iter().any(|it| it[0].text == "path")
            {
                let message =
                    "a `path` that depends on the platform cannot be bundled. Give each `mod` its own `cfg`";
                bail!(scope.text.locate(attribute.range().start, message));
            }
        }
        let module = [&scope.module[..], &[name.to_owned()]].concat();
        if body.opens_with('{') {
            let folder = path.unwrap_or_else(|| scope.folder.join(name));
            self.tokens(
                &body.inside,
                &Scope { module, path_base: folder.clone(), folder, ..scope.clone() },
                edits,
            )?;
            return Ok(2);
        }
        if body.text != ";" {
            return Ok(0);
        }
        let (beside, below) =
            (scope.folder.join(format!("{name}.rs")), scope.folder.join(name).join("mod.rs"));
        let fault = |what: String| {
            scope.text.locate(tokens[at].range.start, format_args!("`mod {name};` has {what}"))
        };
        let mut exists = |path: &Path| self.joined.sources.read(path).is_ok();
        let (path, owns_folder) = match path {
            Some(path) => (path, true),
            None => match (exists(&beside), exists(&below)) {
                (true, true) => bail!(fault(format!(
                    "two files, {} and {}",
                    self.project.shown(&beside),
                    self.project.shown(&below)
                ))),
                (false, true) => (below, true),
                _ => (beside, false),
            },
        };
        if self.joined.sources.read(&path).is_err() {
            // Under a `cfg` that does not hold, it needs none.
            let fault = fault(format!("no file at {}", self.project.shown(&path)));
            ensure!(attributes.iter().any(|it| it.name() == "cfg"), fault);
            edits.push(Edit::replace(body.range.clone(), format!(" {{ compile_error!({fault:?}); }}")));
            return Ok(2);
        }
        let contents = self.file(&path, owns_folder, module)?;
        let mut block = Text::from(" {\n");
        block.push(contents.unwrap_or_else(|| "#![cfg(any())]\n".into()));
        block.push("}");
        edits.push(Edit::replace(body.range.clone(), block));
        Ok(2)
    }

    /// Expands the call whose arguments are `tokens[at]`, if it looks at files or at Cargo.
    fn builtin_macro(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<Option<Edit>> {
        let Some(name) = called_macro(tokens, at) else { return Ok(None) };
        let mut start = at - 2;
        if start > 0 && tokens[start - 1].text == "$" {
            return Ok(None);
        }
        if start > 0 && tokens[start - 1].text == "::" {
            if !["std", "core"].iter().any(|krate| starts_with(&tokens[start.saturating_sub(2)..], &[krate]))
            {
                return Ok(None);
            }
            start -= if start > 2 && tokens[start - 3].text == "::" { 3 } else { 2 };
        }
        let Some(place) = scope.text.place(tokens[start].range.start) else { return Ok(None) };
        if self.shadowed.contains(&name) && start == at - 2 {
            return Ok(None);
        }
        let module = (!scope.is_in_macro_rules).then(|| scope.module.join("::"));
        let site = Site { place: &place, file: scope.file, package: self.krate.package, module };
        let call = extent(&tokens[start..=at]);
        match site.expand(name, &tokens[at], &mut self.joined.sources).with_context(|| place.to_string())? {
            Expansion::Unchanged => {}
            Expansion::Value(value) => return Ok(Some(Edit::replace(call, value))),
            Expansion::Note(message) => {
                self.joined.remarks.push(Remark { place, weight: Weight::Note, message })
            }
            Expansion::Refusal(message) => {
                self.joined.remarks.extend(Remark::at(scope.text, &tokens[at], Weight::Refusal, message));
                // Until it is known whether anything uses it, it has to compile and keep its place.
                return Ok(Some(Edit::replace(call.start..tokens[at].range.start, "stringify!")));
            }
        }
        Ok(None)
    }
}

/// A file as the compiler reads it: without a byte order mark, carriage returns or a `#!` line.
fn read(path: &Path, name: &str, sources: &mut Sources) -> Result<Text> {
    let bytes = sources.read(path).with_context(|| format!("cannot read {name}"))?;
    let text =
        String::from_utf8(bytes).ok().with_context(|| format!("{name} is not UTF-8. Save it as that"))?;
    let text = Text::of_file(name.to_owned(), text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            Ok(text.part(text.find('\n').unwrap_or(text.len())..text.len()))
        }
        _ => Ok(text),
    }
}
