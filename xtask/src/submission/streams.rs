//! Refuses a program that would lose or reorder its input or output.
//!
//! `search-core`'s `Output` holds text back, and its `Input` reads ahead. So `println!` overtakes the
//! one, `process::exit` loses what it holds, and `stdin()` misses what the other has read.
//!
//! A refusal must be true. So this follows each function from top to bottom, and objects only where
//! every way to a call has written to `output` since its last flush, or has read from `input`.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use bundler::Sources;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Token, UseTree};

use crate::text::shown;

const PRINTS_AHEAD: &str = "this prints ahead of the text that `output` still holds. Write `output.line(..)` or \
    `writeln!(output, ..)?` in its place, or `eprintln!` for debugging";
const LOSES_TEXT: &str =
    "`process::exit` loses the text that `output` still holds. To stop, write `return Ok(())`";
const MISSES_TEXT: &str =
    "`stdin()` misses the text that `input` has read ahead. Read everything through `input`";

pub fn require_in_order(sources: &Sources) -> Result<()> {
    let is_the_librarys =
        |file: &Path| file.iter().any(|part| part.to_string_lossy().starts_with("search-core"));
    if !sources.files().any(|file| is_the_librarys(file) && file.ends_with("io/output.rs")) {
        return Ok(());
    }
    for file in sources.files().filter(|file| file.extension() == Some("rs".as_ref())) {
        let text = fs::read_to_string(file).unwrap_or_default();
        let is_suspect = text.contains("search_core")
            && ["print", "exit", "stdin", "stdout"].iter().any(|it| text.contains(it));
        if is_suspect && let Ok(code) = syn::parse_file(&text) {
            let mut flow = Flow::default();
            flow.visit_file(&code);
            if let Some((line, fault)) = flow.faults.first() {
                bail!("{}:{line}: {fault}", shown(file));
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Flow {
    /// What each name that a `use` brings in stands for.
    imports: HashMap<String, String>,
    /// What the current function calls its `Input` and its `Output`.
    input: String,
    output: String,
    sure: Sure,
    flushes: usize,
    faults: Vec<(usize, &'static str)>,
}

/// What holds on every way to this point.
#[derive(Clone, Copy, Default)]
struct Sure {
    holds_text: bool,
    has_read: bool,
}

impl Flow {
    /// Follows each of several ways from here. Afterwards only what holds on all of them is sure.
    fn branches<T>(&mut self, ways: impl IntoIterator<Item = T>, follow: impl Fn(&mut Flow, T)) {
        let (before, mut after) = (self.sure, Sure { holds_text: true, has_read: true });
        for way in ways {
            self.sure = before;
            follow(self, way);
            after.holds_text &= self.sure.holds_text;
            after.has_read &= self.sure.has_read;
        }
        self.sure = after;
    }

    fn object(&mut self, is_sure: bool, place: &impl Spanned, fault: &'static str) {
        if is_sure {
            self.faults.push((place.span().start().line, fault));
        }
    }

    /// A path with its first name as it was imported, such as `std::process::exit` for `exit`.
    fn in_full(&self, path: &impl ToTokens) -> String {
        let path = text_of(path);
        let (first, rest) = path.split_at(path.find("::").unwrap_or(path.len()));
        self.imports.get(first).map_or(path.clone(), |full| format!("{full}{rest}"))
    }

    fn import(&mut self, start: &str, tree: &UseTree) {
        let mut add = |name: String, last: String| {
            self.imports.insert(name, format!("{start}{last}").trim_end_matches("::self").to_owned());
        };
        match tree {
            UseTree::Name(it) => add(it.ident.to_string(), it.ident.to_string()),
            UseTree::Rename(it) => add(it.rename.to_string(), it.ident.to_string()),
            UseTree::Glob(_) if start == "std::io::" => {
                ["stdin", "stdout"].iter().for_each(|it| add(it.to_string(), it.to_string()))
            }
            UseTree::Glob(_) => {}
            UseTree::Path(it) => self.import(&format!("{start}{}::", it.ident), &it.tree),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.import(start, tree)),
        }
    }
}

impl Visit<'_> for Flow {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import("", &item.tree);
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        let named = |kind: &str| {
            let mut parameters = function.sig.inputs.iter().map(text_of);
            parameters
                .find_map(|it| Some(it.strip_suffix(kind)?.split_once(":&mut")?.0.to_owned()))
                .unwrap_or_default()
        };
        let outer = (self.input.clone(), self.output.clone(), self.sure);
        (self.input, self.output, self.sure) = (named("Input"), named("Output"), Sure::default());
        if !is_conditional(function) {
            self.visit_block(&function.block);
        }
        (self.input, self.output, self.sure) = outer;
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if is_conditional(statement) {
            self.sure.holds_text &= !text_of(statement).contains("flush");
        } else {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::If(choice) if is_a_switch(&choice.cond) => {
                self.sure.holds_text &= !text_of(choice).contains("flush")
            }
            Expr::If(choice) => {
                self.visit_expr(&choice.cond);
                self.branches([true, false], |flow, holds| match &choice.else_branch {
                    _ if holds => flow.visit_block(&choice.then_branch),
                    Some((_, otherwise)) => flow.visit_expr(otherwise),
                    None => {}
                });
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                self.branches(&choice.arms, |flow, arm| flow.visit_arm(arm));
            }
            Expr::Closure(closure) => self.branches([Some(&closure.body), None], |flow, body| {
                body.iter().for_each(|it| flow.visit_expr(it))
            }),
            // A loop may be left right after a flush.
            Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) => {
                let flushes = self.flushes;
                visit::visit_expr(self, expression);
                self.sure.holds_text &= self.flushes == flushes;
            }
            Expr::MethodCall(call) if text_of(&call.receiver) == self.output => {
                call.args.iter().for_each(|argument| self.visit_expr(argument));
                self.sure.holds_text = call.method != "flush";
                self.flushes += usize::from(call.method == "flush");
            }
            Expr::MethodCall(call) if call.method == "flush" => {}
            // Whoever is lent it may flush it.
            Expr::Path(path) if text_of(path) == self.output => {
                (self.sure.holds_text, self.flushes) = (false, self.flushes + 1)
            }
            Expr::Path(path) => self.sure.has_read |= text_of(path) == self.input,
            Expr::Call(call) => {
                visit::visit_expr(self, expression);
                let (name, Sure { holds_text, has_read }) = (self.in_full(&call.func), self.sure);
                // With another code the program fails anyway.
                self.object(
                    holds_text && name.ends_with("process::exit") && text_of(&call.args) == "0",
                    call,
                    LOSES_TEXT,
                );
                self.object(holds_text && name.ends_with("io::stdout"), call, PRINTS_AHEAD);
                self.object(has_read && name.ends_with("io::stdin"), call, MISSES_TEXT);
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments =
            call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).unwrap_or_default();
        arguments.iter().for_each(|argument| self.visit_expr(argument));
        match text_of(&call.path).trim_start_matches("std::") {
            "print" | "println" => self.object(self.sure.holds_text, call, PRINTS_AHEAD),
            "write" | "writeln" => {
                self.sure.holds_text |= arguments.first().is_some_and(|it| text_of(it) == self.output)
            }
            _ => {}
        }
    }
}

/// Its tokens, with no spaces.
fn text_of(code: &impl ToTokens) -> String {
    code.to_token_stream().to_string().replace([' ', '\n'], "")
}

/// Whether the judge may not compile it at all.
fn is_conditional(code: &impl ToTokens) -> bool {
    ["#[cfg(", "#[test]"].iter().any(|attribute| text_of(code).starts_with(attribute))
}

/// Whether a condition is one that turns debugging on, such as `DEBUG` or `cfg!(..)`.
fn is_a_switch(condition: &Expr) -> bool {
    let is_a_constant =
        |text: &str| text == "false" || text.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    text_of(condition)
        .split("&&")
        .any(|part| part.contains("cfg!") || is_a_constant(part.trim_start_matches('!')))
}
