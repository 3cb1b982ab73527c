//! Reads an item's tokens for what they mention, and for what must change in a single file.
//!
//! Working on tokens reaches into macro calls and macro definitions, and never takes a string or a
//! comment for a path.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use proc_macro2::{Delimiter, Group, TokenTree};

use super::builtin::{self, Expansion};
use super::cfg::Cfg;
use super::crates::{Extern, SOLUTION};
use super::imports::{self, Import};
use super::program::{ModuleId, Program};
use super::tokens::{
    Attribute, Edit, arguments, as_group, extent, inside, is_punct, is_separator, is_word, name_of,
};

/// Attributes that only serve the library's documentation, lints or own build.
const IDLE_ATTRIBUTES: [&str; 7] = ["doc", "warn", "deny", "forbid", "rustfmt", "no_std", "must_use"];

#[derive(Default)]
pub struct Scan {
    pub mentions: Vec<Mention>,
    /// The `use` declarations inside it.
    pub imports: Vec<Import>,
    /// The macros that it defines for itself.
    pub own_macros: Vec<String>,
    pub edits: Vec<Edit>,
    /// Some of it depends on the platform.
    pub is_conditional: bool,
    /// Macros that it calls whose value depends on where the source stands.
    pub positional: Vec<String>,
    /// Files whose contents it takes in.
    pub included: Vec<PathBuf>,
}

pub enum Mention {
    Path(Vec<String>),
    /// `path::$name` in a macro.
    AnythingIn(Vec<String>),
    /// A macro called by its bare name.
    Macro(String, Range<usize>),
    /// `.name(...)`, and whether it has arguments, if that is known.
    Method(String, Option<bool>),
    /// A member of a type that the tokens do not tell.
    Member(String),
    /// `fn name`, which may fill in a trait.
    Definition(String),
}

pub fn scan(program: &Program, module: ModuleId, tokens: &[TokenTree]) -> Result<Scan> {
    let krate = program.modules[module].krate;
    let mut scanner =
        Scanner { program, module, krate, cfg: Cfg(&program.crates[krate].features), scan: Scan::default() };
    scanner.tokens(tokens, Context::default())?;
    Ok(scanner.scan)
}

#[derive(Clone, Copy, Default)]
struct Context {
    /// A macro may put these tokens anywhere.
    in_macro: bool,
    in_group: bool,
    in_use: bool,
}

struct Scanner<'a> {
    program: &'a Program<'a>,
    module: ModuleId,
    krate: usize,
    cfg: Cfg<'a>,
    scan: Scan,
}

impl Scanner<'_> {
    fn tokens(&mut self, tokens: &[TokenTree], mut context: Context) -> Result<()> {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            if let Some(attribute) = Attribute::first_of(&tokens[at..]) {
                self.attribute(&attribute, context)?;
                at += attribute.whole.len();
                continue;
            }
            match token {
                TokenTree::Ident(word) if word == "use" && !is_punct(tokens.get(at + 1), '<') => {
                    if context.in_group {
                        self.scan.imports.extend(imports::flatten(imports::tree_of(&tokens[at..])));
                    }
                    context.in_use = true;
                }
                TokenTree::Ident(word) if word == "pub" && is_crate_wide(tokens.get(at + 1)) => {
                    at += 1;
                    // Otherwise the solution would see more than it does under Cargo.
                    if self.krate != SOLUTION {
                        let library = format!("(in crate::{})", self.program.crates[self.krate].name);
                        self.scan.edits.push(Edit::replace(extent(&tokens[at..=at]), library));
                    }
                }
                TokenTree::Ident(_) => at = self.path(tokens, at, context)?,
                TokenTree::Group(group) => {
                    let back = |steps: usize| tokens.get(at.wrapping_sub(steps));
                    let is_macro =
                        is_punct(back(1), '!') && is_name(back(2)) || is_word(back(3), "macro_rules");
                    self.tokens(
                        &inside(group),
                        Context { in_macro: context.in_macro || is_macro, in_group: true, ..context },
                    )?;
                }
                TokenTree::Literal(literal) if context.in_macro => {
                    self.scan
                        .mentions
                        .extend(captured_names(&literal.to_string()).map(|name| Mention::Path(vec![name])));
                }
                _ => context.in_use &= !is_punct(Some(token), ';'),
            }
            at += 1;
        }
        Ok(())
    }

    fn attribute(&mut self, attribute: &Attribute, context: Context) -> Result<()> {
        let context = Context { in_macro: true, in_group: true, ..context };
        let (is_cfg, is_cfg_attr) = (attribute.is("cfg"), attribute.is("cfg_attr"));
        let condition = if is_cfg || is_cfg_attr { self.cfg.condition(attribute) } else { None };
        let is_idle = self.krate != SOLUTION && IDLE_ATTRIBUTES.iter().any(|name| attribute.is(name));
        let is_pattern = attribute.content.iter().any(|token| is_punct(Some(token), '$'));
        if is_idle && !is_pattern
            || attribute.is("path")
            || is_cfg && condition == Some(true)
            || is_cfg_attr && condition == Some(false)
        {
            self.scan.edits.push(Edit::delete(extent(attribute.whole)));
        } else if is_cfg || is_cfg_attr {
            let list = attribute.list();
            let mut parts = arguments(&list);
            self.predicate(parts.next().unwrap_or_default());
            parts.try_for_each(|part| self.tokens(part, context))?;
        } else if !attribute.is("doc") || attribute.content.len() > 3 {
            self.tokens(&attribute.content, context)?;
        }
        Ok(())
    }

    fn predicate(&mut self, predicate: &[TokenTree]) {
        self.scan.is_conditional |= self.cfg.evaluate(predicate).is_none();
        self.cfg.settle(predicate, &mut self.scan.edits);
    }

    /// Reads the path that starts at `start`, and returns the place of its last token.
    fn path(&mut self, tokens: &[TokenTree], start: usize, context: Context) -> Result<usize> {
        let (mut names, mut end) = (Vec::new(), start);
        while let Some(TokenTree::Ident(word)) = tokens.get(end) {
            if word == "gen" {
                self.scan.edits.push(Edit::replace(word.span().byte_range(), "r#gen"));
            }
            names.push(name_of(word));
            if !is_separator(tokens, end + 1) || !matches!(tokens.get(end + 3), Some(TokenTree::Ident(_))) {
                break;
            }
            end += 3;
        }
        let back = |steps: usize| tokens.get(start.wrapping_sub(steps));
        let follows_separator = start >= 2 && is_separator(tokens, start - 2);
        if context.in_macro {
            self.scan
                .mentions
                .extend(names.iter().filter(|_| names.len() == 1).cloned().map(Mention::Member));
        }
        if is_punct(back(1), '.') && !is_punct(back(2), '.') {
            let list = as_group(tokens.get(end + 1), Delimiter::Parenthesis);
            if list.is_some() || is_separator(tokens, end + 1) {
                let has_arguments = list.filter(|_| !context.in_macro).map(|list| !list.stream().is_empty());
                self.scan.mentions.push(Mention::Method(names.remove(0), has_arguments));
            }
        } else if is_word(back(2), "macro_rules") {
            self.scan.own_macros.extend(context.in_group.then(|| names.remove(0)));
        } else if is_word(back(1), "fn") {
            self.scan.mentions.extend(context.in_group.then(|| Mention::Definition(names.remove(0))));
        } else if is_punct(back(1), '$') && names[0] != "crate" {
            self.scan.mentions.extend(names.into_iter().skip(1).map(Mention::Member));
        } else {
            if follows_separator {
                self.scan.mentions.extend(names.iter().cloned().map(Mention::Member));
            }
            if let (true, Some(TokenTree::Group(group))) =
                (is_punct(tokens.get(end + 1), '!'), tokens.get(end + 2))
            {
                let first = if follows_separator { start - 2 } else { start };
                if self.builtin(&names, group, &tokens[first..end + 3])? {
                    return Ok(end + 2);
                } else if names.len() == 1 {
                    self.scan.mentions.push(Mention::Macro(names[0].clone(), extent(&tokens[start..=start])));
                }
            }
            if is_separator(tokens, start + 1) || context.in_use || is_word(back(1), "in") {
                self.reroot(
                    &names[0],
                    &tokens[if follows_separator { start - 2 } else { start }..=start],
                    context,
                );
            }
            if is_separator(tokens, end + 1) && is_punct(tokens.get(end + 3), '$') {
                self.scan.mentions.push(Mention::AnythingIn(names));
            } else if !context.in_use {
                self.scan.mentions.push(Mention::Path(names));
            }
        }
        Ok(end)
    }

    /// A crate becomes a module at the bundle's root, so paths that start from a crate must say so.
    fn reroot(&mut self, first: &str, written: &[TokenTree], context: Context) {
        let (program, module) = (self.program, &self.program.modules[self.module]);
        let is_shadowed = written.len() == 1 && program.defines(self.module, first);
        let target = match program.crates[self.krate].externs.get(first) {
            _ if first == "crate" && self.krate != SOLUTION => self.krate,
            Some(Extern::Bundled(target)) if !is_shadowed => *target,
            _ => return,
        };
        let name = &program.crates[target].name;
        let sees_it = self.krate == SOLUTION && module.parent.is_none() && !context.in_macro;
        if !(sees_it && written.len() == 1 && first == name) {
            let path = if target == SOLUTION { "crate".to_owned() } else { format!("crate::{name}") };
            self.scan.edits.push(Edit::replace(extent(written), path));
        }
    }

    /// Returns whether the call needs no more reading.
    fn builtin(&mut self, names: &[String], group: &Group, call: &[TokenTree]) -> Result<bool> {
        let name = match names {
            [name] => name,
            [library, name] if library == "std" || library == "core" => name,
            _ => return Ok(false),
        };
        let file = &self.program.files[self.program.modules[self.module].file];
        let site = builtin::Site { file: &file.path, package: self.program.crates[self.krate].package };
        match site.expand(name, group)? {
            Expansion::Unknown => return Ok(false),
            Expansion::Predicate => self.predicate(arguments(&inside(group)).next().unwrap_or_default()),
            Expansion::Positional => self.scan.positional.push(name.clone()),
            Expansion::File(path, text) => {
                self.scan.included.push(path);
                self.scan.edits.push(Edit::replace(extent(call), text));
            }
            Expansion::Text(text) => self.scan.edits.push(Edit::replace(extent(call), text)),
        }
        Ok(true)
    }
}

fn is_crate_wide(token: Option<&TokenTree>) -> bool {
    as_group(token, Delimiter::Parenthesis)
        .is_some_and(|group| matches!(&inside(group)[..], [word] if is_word(Some(word), "crate")))
}

/// An identifier that `!` makes a macro call, unlike the `if` of `if !(a || b)`.
fn is_name(token: Option<&TokenTree>) -> bool {
    matches!(token, Some(TokenTree::Ident(_)))
        && !["if", "while", "match", "return", "in"].iter().any(|word| is_word(token, word))
}

/// The names that a format string may capture, as in `{LIMIT:>WIDTH$}`.
fn captured_names(literal: &str) -> impl Iterator<Item = String> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_')).map(str::to_owned)
}
