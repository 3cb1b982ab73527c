//! Joins a crate's files into one text, following `mod` declarations as the compiler does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::program::Inlined;
use super::{attributes, conditions, notices};
use crate::crates::{Crate, SOLUTION};
use crate::items::Attribute;
use crate::project::Project;
use crate::text::{Edit, Text};
use crate::tokens::{self, Kind, Token, before, called_macro, is_of_macro};

/// Files that nest deeper than this include each other.
const DEEPEST: usize = 100;

pub struct Joined {
    pub text: Text,
    /// The attributes that work only at the top of a file.
    pub crate_attributes: Vec<String>,
}

pub fn join(project: &Project, crates: &[Crate], at: usize, program: &mut Inlined) -> Result<Joined> {
    let (krate, is_library) = (&crates[at], at != SOLUTION);
    let mut joiner = Joiner { project, crates, krate, is_library, program, crate_attributes: Vec::new() };
    if is_library {
        joiner.program.notices.extend(notices::of_package(krate.package));
    }
    let text = joiner.file(krate.target.src_path.as_std_path(), true, 0)?;
    Ok(Joined { text, crate_attributes: joiner.crate_attributes })
}

struct Joiner<'a> {
    project: &'a Project,
    crates: &'a [Crate<'a>],
    krate: &'a Crate<'a>,
    is_library: bool,
    program: &'a mut Inlined,
    crate_attributes: Vec<String>,
}

/// What surrounds some tokens.
#[derive(Clone)]
struct Scope<'a> {
    text: &'a Text,
    /// How many files there are above this one.
    depth: usize,
    /// Where the files of child modules are.
    folder: PathBuf,
    /// Where a child's `#[path]` starts from.
    path_base: PathBuf,
}

impl Joiner<'_> {
    fn file(&mut self, path: &Path, owns_folder: bool, depth: usize) -> Result<Text> {
        ensure!(depth < DEEPEST, "{} includes itself", self.project.shown(path));
        let text = self.read(path)?;
        if self.is_library {
            self.program.notices.extend(notices::in_file(&text));
            if text.contains("macro_export") {
                conditions::refuse_features_in_exports(&text, self.crates, self.program)?;
            }
        }
        let text = conditions::settle(text, self.krate, self.program)?;
        let (tokens, mut edits) = (tokens::lex(&text)?, Vec::new());
        if depth == 0 {
            self.crate_attributes = attributes::lift(&text, &tokens, self.is_library, &mut edits);
        }
        let path_base = path.with_file_name("");
        let folder = if owns_folder { path_base.clone() } else { path.with_extension("") };
        self.tokens(&tokens, &Scope { text: &text, depth, folder, path_base }, false, &mut edits)?;
        edits.push(Edit::replace(text.trim_end().len()..text.len(), "\n"));
        Ok(text.edited(edits))
    }

    /// A file as the compiler reads it: without a byte order mark, carriage returns or a `#!` line.
    fn read(&mut self, path: &Path) -> Result<Text> {
        let name = self.project.shown(path);
        let bytes = self.program.sources.read(path).with_context(|| format!("cannot read {name}"))?;
        let text =
            String::from_utf8(bytes).ok().with_context(|| format!("{name} is not UTF-8. Save it as that"))?;
        self.program.editions.insert(name.clone(), self.krate.target.edition);
        let text = Text::of_file(name, text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        let is_script = text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
        Ok(if is_script { text.part(text.find('\n').unwrap_or(text.len())..text.len()) } else { text })
    }

    fn tokens(
        &mut self,
        tokens: &[Token],
        scope: &Scope,
        is_in_macro: bool,
        edits: &mut Vec<Edit>,
    ) -> Result<()> {
        for (at, token) in tokens.iter().enumerate() {
            if self.is_library && !is_in_macro {
                let attribute = Attribute::first(&tokens[at..]).filter(attributes::is_for_authors);
                edits.extend(attribute.map(|it| Edit::delete(it.range())));
            }
            let is_module = before(tokens, at, 2) == "mod" && tokens[at - 1].kind == Kind::Word;
            if is_module && token.text == ";" {
                let path = written_path(tokens, at - 2, scope, edits)?;
                edits.push(Edit::replace(token.range.clone(), self.module(tokens, at - 2, path, scope)?));
            } else if is_module {
                let path = written_path(tokens, at - 2, scope, edits)?;
                let folder = path.unwrap_or_else(|| scope.folder.join(tokens[at - 1].name()));
                self.tokens(
                    &token.inside,
                    &Scope { path_base: folder.clone(), folder, ..*scope },
                    is_in_macro,
                    edits,
                )?;
            } else if called_macro(tokens, at) != Some("stringify") {
                self.tokens(&token.inside, scope, is_in_macro || is_of_macro(tokens, at), edits)?;
            }
        }
        Ok(())
    }

    /// The block to put in place of the `;` of the `mod` at `tokens[at]`.
    fn module(&mut self, tokens: &[Token], at: usize, path: Option<PathBuf>, scope: &Scope) -> Result<Text> {
        let (name, project) = (tokens[at + 1].name(), self.project);
        let fault =
            |what: String| scope.text.locate(tokens[at].range.start, format!("`mod {name};` has {what}"));
        let (beside, below) =
            (scope.folder.join(format!("{name}.rs")), scope.folder.join(name).join("mod.rs"));
        let mut exists = |path: &Path| self.program.sources.read(path).is_ok();
        let (path, owns_folder) = match path {
            Some(path) => (path, true),
            None if !exists(&below) => (beside, false),
            None if !exists(&beside) => (below, true),
            None => {
                bail!(fault(format!("two files, {} and {}", project.shown(&beside), project.shown(&below))))
            }
        };
        let mut block = Text::from(" {\n");
        if exists(&path) {
            block.push(self.file(&path, owns_folder, scope.depth + 1)?);
        } else {
            // Under a `cfg` that does not hold, it needs none.
            let fault = fault(format!("no file at {}", project.shown(&path)));
            ensure!(Attribute::of_item(tokens, at, "cfg").next().is_some(), fault);
            block.push(format!("compile_error!({fault:?});\n"));
        }
        block.push("}");
        Ok(block)
    }
}

/// Takes out, and returns, the `#[path]` of the `mod` at `tokens[at]`.
fn written_path(
    tokens: &[Token],
    at: usize,
    scope: &Scope,
    edits: &mut Vec<Edit>,
) -> Result<Option<PathBuf>> {
    let has_path = |attribute: &Attribute| attribute.arguments().iter().any(|it| it[0].text == "path");
    if let Some(attribute) = Attribute::of_item(tokens, at, "cfg_attr").find(has_path) {
        let message =
            "a `path` that depends on the platform cannot be bundled. Give each `mod` its own `cfg`";
        bail!(scope.text.locate(attribute.range().start, message));
    }
    let Some(attribute) = Attribute::of_item(tokens, at, "path").next() else { return Ok(None) };
    edits.push(Edit::delete(attribute.range()));
    Ok(attribute.content.last().and_then(Token::string_value).map(|path| scope.path_base.join(path)))
}
