//! Makes a crate work as a module, in any edition.
//!
//! No name is resolved here. `crate` gets the module's path added. A crate's dependencies, which its
//! modules see without importing them, come in through a glob, which yields to any local name as they
//! do. Where that is not the same, the compiler calls the name ambiguous; it never picks another.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::{Result, bail};
use cargo_metadata::Edition;
use itertools::Itertools;

use super::{Part, Remark, Weight};
use crate::crates::{Dependency, SOLUTION};
use crate::imports::{self, Import};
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
pub fn as_module(
    text: &Text,
    tokens: &[Token],
    parts: &BTreeMap<usize, Part>,
    at: usize,
    remarks: &mut Vec<Remark>,
) -> Result<Text> {
    let part = &parts[&at];
    let mut rewriter = Rewriter {
        text,
        parts,
        part,
        is_library: at != SOLUTION,
        dependencies: part.krate.dependencies.clone(),
        global_macros: BTreeSet::new(),
        edits: Vec::new(),
        remarks,
    };
    rewriter.read_extern_crates(tokens, at);
    rewriter.module(tokens, true)?;
    let ending = rewriter.prelude() + &rewriter.exports();
    let mut module = text.edited(rewriter.edits);
    module.push(ending);
    Ok(module)
}

struct Rewriter<'a> {
    text: &'a Text,
    parts: &'a BTreeMap<usize, Part<'a>>,
    part: &'a Part<'a>,
    is_library: bool,
    dependencies: BTreeMap<String, Dependency>,
    /// The macros that `#[macro_use] extern crate` brings into every module.
    global_macros: BTreeSet<&'a str>,
    edits: Vec<Edit>,
    remarks: &'a mut Vec<Remark>,
}

/// The names that a module or a block declares.
#[derive(Clone, Default)]
struct Names {
    declared: HashSet<String>,
    has_glob: bool,
}

/// What surrounds some tokens.
#[derive(Clone)]
struct Scope<'a> {
    module: &'a Names,
    is_crate_root: bool,
    /// All blocks between them and their module.
    blocks: Names,
    /// The macro whose rules they are in.
    rules_of: Option<&'a str>,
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
            if let (Some(dependency), [word, alias, ..]) = (dependency, &tokens[at + 3..])
                && word.text == "as"
            {
                self.dependencies.insert(alias.name().to_owned(), dependency);
            }
            if let Some(library) = self.bundled(name)
                && Attribute::of_next_item(&tokens[..at]).iter().any(|it| it.name() == "macro_use")
            {
                let exported = library.survey.exports.values().filter(|export| export.is_public);
                self.global_macros.extend(exported.map(|export| export.name));
            }
        }
    }

    fn module(&mut self, tokens: &[Token], is_crate_root: bool) -> Result<()> {
        let names = self.names_in(tokens);
        self.tokens(
            tokens,
            &Scope { module: &names, is_crate_root, blocks: Names::default(), rules_of: None },
        )?;
        if self.part.path.is_empty() {
            return Ok(());
        }
        let mut imports = String::new();
        if self.dependencies.keys().any(|name| self.bundled(name).is_some()) {
            imports += &format!("{}use crate{}::{PRELUDE}::*;\n", self.quiet(), self.part.path);
        }
        let is_free =
            |name: &&&str| !names.declared.contains(**name) && !self.part.survey.macros.contains(**name);
        for name in self.global_macros.iter().filter(is_free) {
            imports += &format!("{}use crate::{name};\n", self.quiet());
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
                    Some(name) => names.declared.extend([name]),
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
                (_, "crate") => self.crate_keyword(token, before(1) == "$", scope),
                (_, "use") => self.use_declaration(tokens, at, scope)?,
                (_, "::") => self.leading_colons(tokens, at),
                (_, "macro_rules")
                    if self.part.survey.exports.get(&token.range.start).is_some_and(|it| !it.is_public) =>
                {
                    self.edits.push(Edit::insert(token.range.start, "#[macro_export] "));
                }
                (Kind::Word, word) => {
                    let is_later =
                        |&(keyword, since): &(&str, Edition)| keyword == word && self.edition() < since;
                    if LATER_KEYWORDS.iter().any(is_later) && before(1) != "'" && !self.part.path.is_empty() {
                        self.edits.push(Edit::insert(token.range.start, "r#"));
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
            [.., keyword, _] if keyword.text == "mod" && scope.rules_of.is_none() => {
                self.module(&group.inside, false)
            }
            [.., keyword]
                if keyword.text == "pub" && matches!(&group.inside[..], [it] if it.text == "crate") =>
            {
                if self.is_library {
                    self.edits
                        .push(Edit::replace(extent(&group.inside), format!("in crate{}", self.part.path)));
                }
                Ok(())
            }
            _ => {
                let mut inner =
                    Scope { rules_of: scope.rules_of.or(defined_macro(tokens, at)), ..scope.clone() };
                if group.opens_with('{') {
                    let names = self.names_in(&group.inside);
                    inner.blocks.declared.extend(names.declared);
                    inner.blocks.has_glob |= names.has_glob;
                }
                self.tokens(&group.inside, &inner)
            }
        }
    }

    fn crate_keyword(&mut self, token: &Token, has_dollar: bool, scope: &Scope) {
        self.edits.push(Edit::insert(token.range.end, self.part.path.as_str()));
        let Some(name) = scope.rules_of.filter(|_| !has_dollar) else { return };
        let is_exported =
            self.part.survey.exports.values().any(|export| export.name == name && export.is_public);
        let is_foreign = |other: &&Part| other.module != self.part.module;
        if is_exported
            && self.is_library
            && self.parts.values().filter(is_foreign).any(|it| it.survey.mentions(name))
        {
            let message = format!(
                "`crate` in the exported macro `{name}!` cannot be bundled. Write `$crate`, or pass the path in"
            );
            self.remark(token, Weight::Refusal, message);
        }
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
    fn leading_colons(&mut self, tokens: &[Token], at: usize) {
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
        if let Some(library) = self.bundled(name.name()) {
            let is_whole_import = tokens[..at].last().is_some_and(|it| it.text == "use")
                && starts_with(&tokens[at + 2..], &[";"]);
            let alias = if is_whole_import { format!(" as {}", name.text) } else { String::new() };
            self.edits
                .push(Edit::replace(extent(&tokens[at..at + 2]), format!("crate{}{alias}", library.path)));
        } else if self.edition() == Edition::E2015 && !STANDARD.contains(&name.text) {
            self.edits.push(Edit::insert(tokens[at].range.start, format!("crate{}", self.part.path)));
        }
    }

    /// In 2015 an import starts at the top of the file, and since then where it stands. So each is
    /// made to say where it starts.
    fn use_declaration(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<()> {
        let is_anchored = |first: &str| ["crate", "self", "super", "__", "::", "$", "<"].contains(&first);
        let Some(imports) = imports::declaration(self.text, tokens, at) else {
            if tokens
                .get(at + 1)
                .is_some_and(|first| !is_anchored(first.text) && !STANDARD.contains(&first.text))
            {
                self.needs_2018(&tokens[at]);
            }
            return Ok(());
        };
        for import in imports.iter().filter(|it| !is_anchored(&it.first)).unique_by(|import| import.start) {
            self.require_bundled(&import.first, &tokens[at], scope)?;
            match self.anchor(import, scope) {
                Some(anchor) => self.edits.push(Edit::insert(import.start, anchor)),
                None => self.needs_2018(&tokens[at]),
            }
        }
        Ok(())
    }

    /// What to put before an import, if anything can make it mean the same in all editions.
    fn anchor(&self, import: &Import, scope: &Scope) -> Option<String> {
        let first = import.first.as_str();
        let is_in_module = scope.module.declared.contains(first);
        let is_itself = import.name.as_deref() == Some(first);
        if self.edition() == Edition::E2015 {
            let stays = STANDARD.contains(&first) || self.part.path.is_empty() && scope.is_crate_root;
            return Some(if stays { String::new() } else { format!("crate{}::", self.part.path) });
        }
        if import.length == 1 && self.part.survey.macros.contains(first) {
            let is_exported = self.part.survey.exports.values().any(|export| export.name == first);
            return is_exported.then(|| "crate::".to_owned());
        }
        if scope.blocks.declared.contains(first) && !is_itself {
            return None;
        }
        if STANDARD.contains(&first) && !is_in_module {
            return Some(String::new());
        }
        if self.dependencies.contains_key(first) && !is_in_module {
            let is_on_top = self.part.path.is_empty();
            return Some(if is_on_top {
                String::new()
            } else {
                format!("crate{}::{PRELUDE}::", self.part.path)
            });
        }
        // It may be a macro's caller, a block's glob or the prelude that provides the name.
        if scope.rules_of.is_some() || !is_in_module && (scope.blocks.has_glob || is_in_prelude(first)) {
            return None;
        }
        Some(if self.part.path.is_empty() && scope.is_crate_root { "" } else { "self::" }.to_owned())
    }

    fn needs_2018(&mut self, keyword: &Token) {
        let message = "this `use` needs edition 2018. Start its path with `crate`, `self` or `std`";
        self.remark(keyword, Weight::Needs2018, message);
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

    fn prelude(&self) -> String {
        let import =
            |name: &String| Some(format!("\tpub(crate) use crate{} as {name};\n", self.bundled(name)?.path));
        let imports: String = self.dependencies.keys().filter_map(import).collect();
        if imports.is_empty() || self.part.path.is_empty() {
            return String::new();
        }
        format!("\n{}mod {PRELUDE} {{\n{imports}}}\n", self.quiet())
    }

    /// Exported macros land at the top of the file, and belong at the top of their crate.
    fn exports(&self) -> String {
        let public =
            self.part.survey.exports.values().filter(|it| it.is_public && !self.part.path.is_empty());
        let lines = public.map(|export| {
            let conditions: String =
                export.conditions.iter().map(|range| &self.text[range.clone()]).collect();
            format!("{conditions}{}pub use crate::{};\n", self.quiet(), export.name)
        });
        lines.unique().collect()
    }
}

/// The enums that every module sees, whose variants code may import.
fn is_in_prelude(name: &str) -> bool {
    ["Option", "Result"].contains(&name)
}
