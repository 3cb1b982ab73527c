//! Makes a crate work as a module, in any edition.
//!
//! No name is resolved here. `crate` gets the module's name added. A crate's dependencies, which its
//! modules see without importing them, come in through a glob, which yields to any local name as they
//! do. Where that is not the same, the compiler calls the name ambiguous; it never picks another.

use std::collections::BTreeMap;

use anyhow::Result;
use cargo_metadata::Edition;

use super::part::{Part, STANDARD};
use super::program::{Inlined, Weight};
use super::rewriter::{DEPENDENCIES, Names, Rewriter, Scope};
use crate::project::Project;
use crate::text::{Edit, Text};
use crate::tokens::{Kind, Token, before, called_macro, defined_macro, extent, is_name, starts_with};

/// Words that later editions took, each with the first edition that has it.
const LATER_KEYWORDS: [(&str, Edition); 4] =
    [("async", Edition::E2018), ("await", Edition::E2018), ("try", Edition::E2018), ("gen", Edition::E2024)];

/// What goes between the braces of the crate's module.
pub fn as_module(project: &Project, parts: &[Part], part: &Part, program: &mut Inlined) -> Result<Text> {
    let mut rewriter = Rewriter {
        project,
        parts,
        part,
        text: &part.joined.text,
        program,
        dependencies: part.krate.dependencies.clone(),
        global_macros: BTreeMap::new(),
        prelude: String::new(),
        edits: Vec::new(),
    };
    rewriter.write_prelude();
    let mut ending = rewriter.export_macros()?;
    rewriter.module(part.tokens, &part.krate.name(), None)?;
    if !rewriter.prelude.is_empty() {
        ending += &format!("{}pub(crate) mod {DEPENDENCIES} {{{} }}\n", rewriter.quiet(), rewriter.prelude);
    }
    let mut module = rewriter.text.edited(rewriter.edits);
    module.push(ending);
    Ok(module)
}

impl Rewriter<'_> {
    fn is_in_shared_macro(&self, scope: &Scope) -> bool {
        scope.rules_of.is_some_and(|name| !self.callers_of(name).is_empty())
    }

    fn module(&mut self, tokens: &[Token], module_path: &str, rules_of: Option<&str>) -> Result<()> {
        let (module, blocks) = (&self.names_in(tokens, Names::default()), &Names::default());
        self.tokens(tokens, &Scope { module_path, module, blocks, rules_of, is_in_call: false })?;
        // Inner attributes and docs must stay first, so the imports go last.
        if let Some(last) = tokens.last().filter(|last| last.kind != Kind::DocComment) {
            self.edits.push(Edit::insert(last.range.end, self.implicit_imports(module)));
        }
        Ok(())
    }

    fn tokens(&mut self, tokens: &[Token], scope: &Scope) -> Result<()> {
        for (at, token) in tokens.iter().enumerate() {
            let last = before(tokens, at, 1);
            match token.text {
                _ if token.kind == Kind::Group => self.group(tokens, at, scope)?,
                "crate" if last == "extern" => self.extern_crate(tokens, at - 1)?,
                "crate" => self.crate_keyword(tokens, at, scope),
                "use" => self.anchor_imports(tokens, at, scope)?,
                "::" => self.leading_colons(tokens, at, scope),
                word if self.needs_escape(word) && last != "'" => {
                    self.edits.push(Edit::insert(token.range.start, "r#"));
                }
                _ if last != "::"
                    && starts_with(&tokens[at + 1..], &["::"])
                    && !scope.declares(token.name()) =>
                {
                    self.require_bundled(token)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, tokens: &[Token], at: usize, scope: &Scope) -> Result<()> {
        let (group, called) = (&tokens[at], called_macro(tokens, at));
        if called == Some("stringify") || self.expand_builtin(tokens, at, scope)? {
            return Ok(());
        }
        let is_module = match [3, 2].map(|steps| before(tokens, at, steps)) {
            ["mod", "$"] => !self.is_in_shared_macro(scope),
            [_, keyword] => keyword == "mod",
        };
        if is_module && group.opens_with('{') {
            let path = format!("{}::{}", scope.module_path, tokens[at - 1].text);
            return self.module(&group.inside, &path, scope.rules_of);
        }
        if before(tokens, at, 1) == "pub" && matches!(&group.inside[..], [only] if only.text == "crate") {
            if self.part.is_library() && !self.is_in_shared_macro(scope) {
                self.edits
                    .push(Edit::replace(extent(&group.inside), format!("in {}", self.path_to_top(scope))));
            }
            return Ok(());
        }
        let is_own = |name| self.parts.iter().any(|part| part.macros.contains(name));
        let inner = Scope {
            blocks: &self.names_in(&group.inside, scope.blocks.clone()),
            rules_of: scope.rules_of.or(defined_macro(tokens, at)),
            is_in_call: scope.is_in_call || called.is_some_and(is_own),
            ..*scope
        };
        self.tokens(&group.inside, &inner)
    }

    fn crate_keyword(&mut self, tokens: &[Token], at: usize, scope: &Scope) {
        let (token, last) = (&tokens[at], before(tokens, at, 1));
        if last == "use" && starts_with(&tokens[at + 1..], &["::"]) && tokens.get(at + 2).is_some_and(is_name)
        {
            self.edits.push(Edit::replace(token.range.clone(), self.path_to_top(scope)));
        } else if scope.is_in_call && !matches!(last, "$" | "use") && !starts_with(&tokens[at + 1..], &["::"])
        {
            // Alone in a macro's arguments, it is only a word.
            return;
        } else {
            self.edits.push(Edit::insert(token.range.end, format!("::{}", self.part.path())));
        }
        if last != "$" && self.is_in_shared_macro(scope) {
            let name = scope.rules_of.unwrap_or_default();
            let message = format!(
                "`crate` in the exported macro `{name}!` cannot be bundled. Write `$crate`, or pass the path in"
            );
            self.remark(token, Weight::Refusal, message);
        }
    }

    /// The path from `scope` to the top of a library. `super` is shorter, but a macro may move it elsewhere.
    fn path_to_top(&self, scope: &Scope) -> String {
        let whole = format!("crate::{}", self.part.path());
        let relative = vec!["super"; scope.module_path.matches("::").count()].join("::");
        let stays_here = self.part.is_library() && scope.rules_of.is_none() && !scope.is_in_call;
        if stays_here && (1..whole.len()).contains(&relative.len()) { relative } else { whole }
    }

    /// A word that a later edition took is written `r#word`. The solution's stay as they are, unless
    /// one of its libraries is of such an edition.
    fn needs_escape(&self, word: &str) -> bool {
        LATER_KEYWORDS.iter().any(|&(keyword, since)| {
            let is_in_force = || self.parts.iter().any(|part| part.krate.target.edition >= since);
            keyword == word && self.edition() < since && (self.part.is_library() || is_in_force())
        })
    }

    /// `::name` starts at the top of the crate in 2015, and at a dependency since.
    fn leading_colons(&mut self, tokens: &[Token], at: usize, scope: &Scope) {
        let Some(name) = tokens.get(at + 1).filter(|next| next.kind == Kind::Word) else { return };
        let [third, second, last] = [3, 2, 1].map(|steps| before(tokens, at, steps));
        if second == "$" || second != "'" && at > 0 && is_name(&tokens[at - 1]) {
            return;
        }
        // In an exported macro, it may mean a dependency of the caller.
        let is_callers = |part: &&Part| part.krate.name() == name.name() && self.is_in_shared_macro(scope);
        let library = self.bundled(name.name()).or_else(|| self.parts.iter().skip(1).find(is_callers));
        // After `Vec<T>` or `$(…)*` a path goes on, though not with a crate's name. After `a > ` one starts.
        let is_joined = at > 0 && tokens[at - 1].range.end == tokens[at].range.start;
        let ends_repetition = third == "$" && second.starts_with('(') && matches!(last, "*" | "+" | "?");
        let may_go_on = ends_repetition || last == ">" && !matches!(second, "-" | "=") && is_joined;
        if may_go_on && !(library.is_some() && starts_with(&tokens[at + 2..], &["::"])) {
            return;
        }
        if let Some(library) = library {
            let is_whole_import = last == "use" && starts_with(&tokens[at + 2..], &[";"]);
            let alias = if is_whole_import { format!(" as {}", name.text) } else { String::new() };
            self.edits.push(Edit::replace(
                extent(&tokens[at..at + 2]),
                format!(" crate::{}{alias}", library.path()),
            ));
        } else if self.edition() == Edition::E2015 && !STANDARD.contains(&name.text) {
            self.edits.push(Edit::insert(tokens[at].range.start, format!(" crate::{}", self.part.path())));
        }
    }
}
