//! The everyday syntax that came after Rust 1.41, of which Clippy says nothing.

use std::ops::Range;

use proc_macro2::TokenTree;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat, RangeLimits};

use crate::text::Text;
use crate::version::RustVersion;

const FORMATTING: [&str; 8] =
    ["print", "println", "eprint", "eprintln", "format", "format_args", "write", "writeln"];

/// A complaint, with its place, for each use of syntax that `version` lacks. And if that
/// cannot loop over an array, what each `for` runs over.
pub fn newer_than(version: RustVersion, file: &Text) -> (Vec<String>, Vec<Range<usize>>) {
    let mut finder = Finder { version, file, found: Vec::new(), loops: Vec::new(), is_in_const_fn: false };
    // If it does not parse, the compiler says so.
    syn::parse_str(file).iter().for_each(|tree| finder.visit_file(tree));
    (finder.found, finder.loops)
}

struct Finder<'a> {
    version: RustVersion,
    file: &'a Text,
    found: Vec<String>,
    loops: Vec<Range<usize>>,
    is_in_const_fn: bool,
}

impl Finder<'_> {
    fn needs(&mut self, minor: u32, what: &str, node: &impl Spanned) {
        let since = RustVersion { minor };
        if since > self.version {
            self.found.push(
                self.file.locate(node.span().byte_range().start, format_args!("{what} needs Rust {since}")),
            );
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::ForLoop(it) if self.version.minor < 53 => self.loops.push(it.expr.span().byte_range()),
            Expr::Call(it)
                if matches!(it.args.first(), Some(Expr::Array(_))) && makes_a_collection(&it.func) =>
            {
                self.needs(56, "making a collection `from` an array", it);
            }
            Expr::MethodCall(it)
                if matches!(it.args.first(), Some(Expr::Array(_)))
                    && ["extend", "zip", "chain"].iter().any(|name| it.method == name) =>
            {
                self.needs(53, "an array without `&` as an iterator", &it.args);
            }
            Expr::If(_) | Expr::Match(_) | Expr::While(_) | Expr::Loop(_) if self.is_in_const_fn => {
                self.needs(46, "a branch or a loop in a `const fn`", expression);
            }
            Expr::Assign(it) if matches!(*it.left, Expr::Tuple(_) | Expr::Array(_)) => {
                self.needs(59, "assigning to several places at once", it);
            }
            Expr::Block(it) if it.label.is_some() => self.needs(65, "a label on a block", it),
            Expr::Const(it) => self.needs(79, "a `const` block", it),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let outer = std::mem::take(&mut self.is_in_const_fn);
        visit::visit_item(self, item);
        self.is_in_const_fn = outer;
    }

    /// A function's body comes right after its signature.
    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.is_in_const_fn = signature.constness.is_some();
        visit::visit_signature(self, signature);
    }

    fn visit_local_init(&mut self, value: &syn::LocalInit) {
        if let Some((keyword, _)) = &value.diverge {
            self.needs(65, "`let … else`", keyword);
        }
        visit::visit_local_init(self, value);
    }

    fn visit_const_param(&mut self, parameter: &syn::ConstParam) {
        self.needs(51, "a `const` parameter", parameter);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            Pat::Tuple(syn::PatTuple { elems, .. }) | Pat::TupleStruct(syn::PatTupleStruct { elems, .. })
                if elems.iter().any(|inner| matches!(inner, Pat::Or(_))) =>
            {
                self.needs(53, "`|` inside a pattern", pattern);
            }
            Pat::Slice(slice) if slice.elems.iter().any(|inner| matches!(inner, Pat::Rest(_))) => {
                self.needs(42, "`..` in a slice pattern", pattern);
            }
            Pat::Range(range) if range.end.is_none() => {
                self.needs(55, "a range pattern with no end", pattern)
            }
            Pat::Range(range) if matches!(range.limits, RangeLimits::HalfOpen(_)) => {
                self.needs(80, "a range pattern with `..`", pattern);
            }
            _ => {}
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let Some(name) = call.path.get_ident() else { return };
        if name == "matches" {
            self.needs(42, "`matches!`", name);
        }
        if FORMATTING.iter().any(|it| name == it) && captures_a_variable(call) {
            self.needs(58, "a variable's name in a format string", name);
        }
        let arguments = call.parse_body_with(Punctuated::<Expr, syn::Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

fn makes_a_collection(function: &Expr) -> bool {
    const COLLECTIONS: [&str; 6] = ["HashMap", "HashSet", "BTreeMap", "BTreeSet", "VecDeque", "BinaryHeap"];
    let Expr::Path(function) = function else { return false };
    let mut words = function.path.segments.iter().rev().map(|segment| &segment.ident);
    words.next().is_some_and(|last| last == "from")
        && words.next().is_some_and(|kind| COLLECTIONS.iter().any(|it| kind == it))
}

/// Whether the format string has a `{name}` that no `name = …` gives.
fn captures_a_variable(call: &syn::Macro) -> bool {
    let tokens: Vec<TokenTree> = call.tokens.clone().into_iter().collect();
    let format = tokens.iter().find_map(|token| syn::parse_str::<syn::LitStr>(&token.to_string()).ok());
    let format = format.map_or(String::new(), |format| format.value().replace("{{", ""));
    let is_given =
        |name: &str| tokens.windows(2).any(|pair| pair[0].to_string() == name && pair[1].to_string() == "=");
    let mut names = format.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
    names.any(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_') && !is_given(name.trim()))
}
