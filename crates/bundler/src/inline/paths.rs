//! Makes a crate work as a module, in any edition.
//!
//! No name is resolved here. `crate` gets the module's path added. A crate's dependencies, which its
//! modules see without importing them, come in through a glob, which yields to any local name as they
//! do. Where that is not the same, the compiler calls the name ambiguous; it never picks another.

mod anchors;
mod macros;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;

use anyhow::{Result, bail};
use cargo_metadata::Edition;

use super::{Part, Remark, Weight};
use crate::crates::{Dependency, SOLUTION};
use crate::imports;
use crate::text::{Edit, Text};
use crate::tokens::{Attribute, Kind, Token, called_macro, defined_macro, extent, is_name, starts_with};

/// The crates that come with Rust.
const STANDARD: [&str; 3] = ["std", "core", "alloc"];

/// The name of the module through which a crate sees its dependencies.
const PRELUDE: &str = "dependencies_";

/// Words that later editions took, each with the first edition that has it.
const LATER_KEYWORDS: [(&str, Edition); 4] =
    [("async", Edition::E2018), ("await", Edition::E2018), ("try", Edition::E2018), ("gen", Edition::E2024)];

/// What goes between the braces of the crate's module.
pub fn as_module(parts: &BTreeMap<usize, Part>, at: usize, remarks: &mut Vec<Remark>) -> Result<Text> {
    let (part, tokens) = (&parts[&at], parts[&at].survey.tokens);
    let mut rewriter = Rewriter {
        text: part.text,
        parts,
        part,
        is_library: at != SOLUTION,
        dependencies: part.krate.dependencies.clone(),
        global_macros: BTreeMap::new(),
        standard_aliases: Vec::new(),
        may_stringify: parts.values().any(|part| part.text.contains("stringify")),
        edits: Vec::new(),
        remarks,
    };
    rewriter.read_extern_crates(tokens, at);
    let mut ending = rewriter.export_macros()?;
    rewriter.module(tokens, 0, None)?;
    let prelude = rewriter.prelude();
    if !prelude.is_empty() && !part.path.is_empty() {
        ending += &format!("\n{}pub(crate) mod {PRELUDE} {{\n{prelude}}}\n", rewriter.quiet());
    }
    let mut module = part.text.edited(rewriter.edits);
    module.push(ending);
    Ok(module)
}

struct Rewriter<'a> {
    text: &'a Text,
    parts: &'a BTreeMap<usize, Part<'a>>,
    part: &'a Part<'a>,
    is_library: bool,
    dependencies: BTreeMap<String, Dependency>,
    /// The macros that `#[macro_use] extern crate` brings into every module, and where each is.
    global_macros: BTreeMap<String, String>,
    /// From `extern crate std as other;`.
    standard_aliases: Vec<(String, String)>,
    may_stringify: bool,
    edits: Vec<Edit>,
    remarks: &'a mut Vec<Remark>,
}

/// The names that a module or a block declares.
#[derive(Clone, Default)]
struct Names {
    declared: HashSet<String>,
    /// Those of them that a `use` gives.
    imported: HashSet<String>,
    has_glob: bool,
}

/// What surrounds some tokens.
#[derive(Clone)]
struct Scope<'a> {
    module: &'a Names,
    /// How many modules there are between that and the top of the crate.
    depth: usize,
    /// All blocks between them and their module.
    blocks: Names,
    /// The macro whose rules they are in.
    rules_of: Option<&'a str>,
    /// Whether they are the arguments of a macro that the program defines.
    is_in_call: bool,
}

impl<'a> Rewriter<'a> {
    fn edition(&self) -> Edition {
        self.part.krate.target.edition
    }

    /// What goes before an import that may be unused. A library's unused imports are cut anyway.
    fn quiet(&self) -> &'static str {
        if self.is_library { "" } else { "#[allow(unused_imports)] " }
    }

    fn bundled(&self, name: &str) -> Option<&'a Part<'a>> {
        let &Dependency::Bundled(at) = self.dependencies.get(name)? else { return None };
        self.parts.get(&at)
    }

    fn remark(&mut self, token: &Token, weight: Weight, message: impl Into<String>) {
        self.remarks.extend(Remark::at(self.text, token, weight, message));
    }

    /// At the top of a crate, `extern crate` gives names and macros to all of its modules.
    fn read_extern_crates(&mut self, tokens: &[Token], own: usize) {
        for at in (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], &["extern", "crate"])) {
            let Some(name) = tokens.get(at + 2).map(Token::name) else { continue };
            let dependency = if name == "self" {
                Some(Dependency::Bundled(own))
            } else {
                self.dependencies.get(name).cloned()
            };
            if let [word, alias, ..] = &tokens[at + 3..]
                && word.text == "as"
            {
                match dependency {
                    Some(dependency) => self.dependencies.extend([(alias.name().to_owned(), dependency)]),
                    None if STANDARD.contains(&name) => {
                        self.standard_aliases.push((name.into(), alias.text.into()))
                    }
                    None => {}
                }
            }
            let attributes = Attribute::of_next_item(&tokens[..at]);
            if let Some((library, attribute)) =
                self.bundled(name).zip(attributes.iter().find(|it| it.name() == "macro_use"))
            {
                self.use_macros_of(library, attribute);
            }
        }
    }

    fn module(&mut self, tokens: &[Token], depth: usize, rules_of: Option<&str>) -> Result<()> {
        let names = self.names_in(tokens);
        self.tokens(
            tokens,
            &Scope { module: &names, depth, blocks: Names::default(), rules_of, is_in_call: false },
        )?;
        if self.part.path.is_empty() {
            return Ok(());
        }
        let mut imports = self.handing_up(tokens, depth);
        if !self.prelude().is_empty() {
            imports += &format!("{}use crate{}::{PRELUDE}::*;\n", self.quiet(), self.part.path);
        }
        // Only an import by name wins over a macro of `std`.
        let is_free = |name: &String| {
            !names.imported.contains(name) && !self.part.survey.macros.contains(name.as_str())
        };
        for (name, parent) in self.global_macros.iter().filter(|(name, _)| is_free(name)) {
            imports += &format!("{}use {parent}::{name};\n", self.quiet());
        }
        // Inner attributes and docs must stay first, so the imports go last.
        if let Some(last) = tokens.last().filter(|_| !imports.is_empty()) {
            self.edits.push(Edit::insert(last.range.end, format!("\n{}", imports.trim_end())));
        }
        Ok(())
    }

    fn names_in(&self, tokens: &[Token]) -> Names {
        let mut names = Names::default();
        for (at, pair) in tokens.windows(2).enumerate() {
            if matches!(
                pair[0].text,
                "mod" | "struct" | "enum" | "union" | "trait" | "type" | "fn" | "const" | "static"
            ) {
                names.declared.insert(pair[1].name().to_owned());
            }
            for import in imports::declaration(self.text, tokens, at).unwrap_or_default() {
                match import.name {
                    // `use name;` only repeats a name that is there already.
                    Some(name) if name == import.first && import.length <= 2 && self.is_crate(&name) => {}
                    Some(name) => {
                        names.imported.insert(name.clone());
                        names.declared.insert(name);
                    }
                    None => names.has_glob = true,
                }
            }
        }
        names
    }

    fn is_crate(&self, name: &str) -> bool {
        STANDARD.contains(&name) || self.dependencies.contains_key(name)
    }

    fn tokens(&mut self, tokens: &[Token], scope: &Scope) -> Result<()> {
        for (at, token) in tokens.iter().enumerate() {
            let before = |steps: usize| at.checked_sub(steps).map_or("", |at| tokens[at].text);
            match (token.kind, token.text) {
                (Kind::Group, _) => self.group(tokens, at, scope)?,
                (_, "crate") if before(1) == "extern" => self.extern_crate(tokens, at - 1)?,
                (_, "crate") => self.crate_keyword(tokens, at, scope),
                (_, "use") => self.use_declaration(tokens, at, scope)?,
                (_, "::") => self.leading_colons(tokens, at, scope),
                (Kind::Word, word) => {
                    if self.needs_escape(word) && before(1) != "'" {
                        self.change(token, Edit::insert(token.range.start, "r#"), scope);
                    }
                    if before(1) != "::" && starts_with(&tokens[at + 1..], &["::"]) {
                        self.require_bundled(token.name(), token, scope)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<()> {
        let group = &tokens[at];
        match &tokens[..at] {
            _ if called_macro(tokens, at) == Some("stringify") => Ok(()),
            [.., keyword, _] if keyword.text == "mod" && group.opens_with('{') => {
                self.module(&group.inside, scope.depth + 1, scope.rules_of)
            }
            [.., keyword, dollar, _]
                if keyword.text == "mod"
                    && dollar.text == "$"
                    && scope.rules_of.is_some()
                    && !self.is_shared(scope.rules_of) =>
            {
                self.module(&group.inside, scope.depth + 1, scope.rules_of)
            }
            [.., keyword]
                if keyword.text == "pub" && matches!(&group.inside[..], [it] if it.text == "crate") =>
            {
                if self.is_library && !self.is_shared(scope.rules_of) {
                    self.edits
                        .push(Edit::replace(extent(&group.inside), format!("in crate{}", self.part.path)));
                }
                Ok(())
            }
            _ => {
                let mut inner =
                    Scope { rules_of: scope.rules_of.or(defined_macro(tokens, at)), ..scope.clone() };
                let is_own = |name| self.parts.values().any(|part| part.survey.macros.contains(name));
                inner.is_in_call |= called_macro(tokens, at).is_some_and(is_own);
                if group.opens_with('{') {
                    let names = self.names_in(&group.inside);
                    inner.blocks.declared.extend(names.declared);
                    inner.blocks.has_glob |= names.has_glob;
                }
                self.tokens(&group.inside, &inner)
            }
        }
    }

    fn crate_keyword(&mut self, tokens: &[Token], at: usize, scope: &Scope) {
        let before = tokens[..at].last().map_or("", |token| token.text);
        // Alone in a macro's arguments, it is only a word.
        if scope.is_in_call && !matches!(before, "$" | "use") && !starts_with(&tokens[at + 1..], &["::"]) {
            return;
        }
        self.change(&tokens[at], Edit::insert(tokens[at].range.end, self.part.path.as_str()), scope);
        if let Some(name) = scope.rules_of.filter(|_| before != "$" && self.is_shared(scope.rules_of)) {
            self.refuse_callers_crate(&tokens[at], name);
        }
    }

    /// Makes an edit that `stringify!` could show.
    fn change(&mut self, token: &Token, edit: Edit, scope: &Scope) {
        self.edits.push(edit);
        if scope.is_in_call && self.may_stringify && !self.part.path.is_empty() {
            let message =
                format!("the bundle rewrites `{}` here, which shows if the macro stringifies it", token.text);
            self.remark(token, Weight::Note, message);
        }
    }

    /// A word that a later edition took is written `r#word`. The solution's stay as they are, unless
    /// one of its libraries is of such an edition.
    fn needs_escape(&self, word: &str) -> bool {
        let latest = self.parts.values().map(|part| part.krate.target.edition).max();
        LATER_KEYWORDS.iter().any(|&(keyword, since)| {
            keyword == word && self.edition() < since && (self.is_library || latest >= Some(since))
        })
    }

    /// `extern crate name;` becomes an import of the crate's module.
    fn extern_crate(&mut self, tokens: &[Token], at: usize) -> Result<()> {
        let Some(name) = tokens.get(at + 2) else { return Ok(()) };
        if let Some(Dependency::Refused(what)) = self.dependencies.get(name.name()) {
            bail!(self.refusal(name.name(), name, what));
        }
        for attribute in Attribute::of_next_item(&tokens[..at]).iter().filter(|it| it.name() == "macro_use") {
            self.edits.push(Edit::replace(attribute.range(), self.quiet()));
        }
        let library = if name.text == "self" { Some(self.part) } else { self.bundled(name.name()) };
        if let Some(library) = library {
            let alias = if starts_with(&tokens[at + 3..], &["as"]) {
                String::new()
            } else {
                format!(" as {}", name.text)
            };
            self.edits.push(Edit::replace(
                extent(&tokens[at..at + 3]),
                format!("use crate{}{alias}", library.path),
            ));
        }
        Ok(())
    }

    /// `::name` starts at the top of the crate in 2015, and at a dependency since.
    fn leading_colons(&mut self, tokens: &[Token], at: usize, scope: &Scope) {
        let continues_a_path = match &tokens[..at] {
            [.., arrow, last] if last.text == ">" => {
                !matches!(arrow.text, "-" | "=") && last.range.end == tokens[at].range.start
            }
            [.., sigil, _] if sigil.text == "$" => true,
            [.., sigil, _] if sigil.text == "'" => false,
            [.., last] => {
                is_name(last)
                    || matches!(last.text, "*" | "+") && self.text[..last.range.start].ends_with(')')
            }
            [] => false,
        };
        let Some(name) = tokens.get(at + 1).filter(|next| !continues_a_path && next.kind == Kind::Word)
        else {
            return;
        };
        // In an exported macro, it means a dependency of the caller.
        let callers =
            || self.parts.values().find(|part| part.module == name.name() && self.is_shared(scope.rules_of));
        if let Some(library) = self.bundled(name.name()).or_else(callers) {
            let is_whole_import = tokens[..at].last().is_some_and(|it| it.text == "use")
                && starts_with(&tokens[at + 2..], &[";"]);
            let alias = if is_whole_import { format!(" as {}", name.text) } else { String::new() };
            self.edits
                .push(Edit::replace(extent(&tokens[at..at + 2]), format!("crate{}{alias}", library.path)));
        } else if self.edition() == Edition::E2015 && !STANDARD.contains(&name.text) {
            self.edits.push(Edit::insert(tokens[at].range.start, format!("crate{}", self.part.path)));
        }
    }

    fn needs_2018(&mut self, token: &Token, what: impl Display) {
        self.remark(token, Weight::Needs2018, format!("{what} needs edition 2018"));
    }

    fn require_bundled(&self, name: &str, token: &Token, scope: &Scope) -> Result<()> {
        let is_local = scope.module.declared.contains(name) || scope.blocks.declared.contains(name);
        match self.dependencies.get(name) {
            Some(Dependency::Refused(what)) if !is_local => bail!(self.refusal(name, token, what)),
            _ => Ok(()),
        }
    }

    fn refusal(&self, name: &str, token: &Token, what: &str) -> String {
        self.text.locate(token.range.start, format_args!("`{name}` is {what}, which cannot be bundled"))
    }

    /// The imports of the module through which the crate sees its dependencies.
    fn prelude(&self) -> String {
        let import =
            |name: &String| Some(format!("\tpub use crate{} as {name};\n", self.bundled(name)?.path));
        let standard = self
            .standard_aliases
            .iter()
            .map(|(name, alias)| format!("\tpub(crate) use ::{name} as {alias};\n"));
        let macros =
            self.global_macros.iter().map(|(name, parent)| format!("\tpub(crate) use {parent}::{name};\n"));
        self.dependencies.keys().filter_map(import).chain(standard).chain(macros).collect()
    }
}
