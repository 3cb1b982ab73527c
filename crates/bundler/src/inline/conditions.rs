//! Conditional compilation. Tests and features are settled now, since a judge passes no flags.
//! Conditions on the platform are left for the judge's compiler.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use cfg_expr::{Expression, Predicate};
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::{Remark, Weight};
use crate::text::{Edit, Place, Text};
use crate::tokens::{self, Attribute, Kind, Token, called_macro, defined_macro, extent, starts_with};

/// A feature that the rules of a macro ask about.
pub struct FeatureTest {
    pub feature: String,
    pub in_macro: String,
    /// Where the rules start.
    pub place: Place,
}

/// Returns nothing if the file leaves itself out.
pub fn settle(
    mut text: Text,
    features: &BTreeSet<String>,
    remarks: &mut Vec<Remark>,
    tests: &mut Vec<FeatureTest>,
) -> Result<Option<Text>> {
    // A `cfg_attr` may give rise to a `cfg`, hence the rounds.
    while ["cfg", "test", "feature"].iter().any(|word| text.contains(word)) {
        let mut round =
            Round { text: &text, features, edits: Vec::new(), excluded: Vec::new(), remarks: Vec::new() };
        let tokens = tokens::lex(&text)?;
        tests.extend(feature_tests(&text, &tokens));
        round.tokens(&tokens, Within::Code);
        if !round.excluded.is_empty() {
            let file = syn::parse_str::<syn::File>(&round.outline(&tokens))
                .map_err(|error| tokens::syntax_error(&text, &error))?;
            if file
                .attrs
                .iter()
                .any(|attribute| round.excluded.contains(&attribute.span().byte_range().start))
            {
                return Ok(None);
            }
            round.visit_file(&file);
        }
        if round.edits.is_empty() {
            remarks.extend(round.remarks);
            return Ok(Some(text));
        }
        text = text.edited(round.edits);
    }
    Ok(Some(text))
}

/// The name in `feature = "name"`, if `tokens` start with that.
fn feature_at(tokens: &[Token]) -> Option<String> {
    tokens.get(2).filter(|_| starts_with(tokens, &["feature", "="]))?.string_value()
}

fn feature_tests(text: &Text, tokens: &[Token]) -> Vec<FeatureTest> {
    let mut tests = Vec::new();
    tokens::walk(tokens, &mut |list, at| {
        let Some((name, place)) =
            defined_macro(list, at).and_then(|name| Some((name, text.place(list[at].range.start)?)))
        else {
            return;
        };
        tokens::walk(&list[at].inside, &mut |rules, at| {
            let test = |feature| FeatureTest { feature, in_macro: name.to_owned(), place: place.clone() };
            tests.extend(feature_at(&rules[at..]).map(test));
        });
    });
    tests
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    /// The arguments or the rules of one.
    Macro,
    /// The `cfg(…)` or the like in a macro.
    Condition,
}

struct Round<'a> {
    text: &'a Text,
    features: &'a BTreeSet<String>,
    edits: Vec<Edit>,
    /// Where the attributes start that leave something out.
    excluded: Vec<usize>,
    remarks: Vec<Remark>,
}

impl Round<'_> {
    fn tokens(&mut self, tokens: &[Token], within: Within) {
        for (at, token) in tokens.iter().enumerate() {
            if let Some(attribute) = Attribute::first(&tokens[at..]) {
                self.attribute(&attribute, within != Within::Code);
            } else if let Some(feature) = feature_at(&tokens[at..]).filter(|_| within != Within::Code) {
                if within == Within::Condition {
                    self.simplify(&tokens[at..at + 3]);
                } else if self.features.contains(&feature) {
                    let message =
                        "a macro may make a `cfg` of this, which cannot be bundled. Hand it all of `cfg(…)`";
                    self.remarks.extend(Remark::at(self.text, token, Weight::Refusal, message));
                }
            } else if called_macro(tokens, at) == Some("cfg") {
                token.arguments().for_each(|predicate| self.simplify(predicate));
            } else if token.kind == Kind::Group {
                let follows_cfg = at > 0 && matches!(tokens[at - 1].text, "cfg" | "cfg_attr");
                let inner = match called_macro(tokens, at).or(defined_macro(tokens, at)) {
                    Some("cfg_select") => Within::Condition,
                    Some(_) => Within::Macro,
                    None if within == Within::Macro && follows_cfg => Within::Condition,
                    None => within,
                };
                self.tokens(&token.inside, inner);
            }
        }
    }

    fn attribute(&mut self, attribute: &Attribute, is_in_macro: bool) {
        if attribute.name() == "test" && !is_in_macro {
            self.excluded.push(attribute.range().start);
        }
        let arguments = attribute.arguments();
        let ("cfg" | "cfg_attr", [predicate, given @ ..]) = (attribute.name(), &arguments[..]) else {
            return;
        };
        match self.evaluate(predicate) {
            // What a macro makes of an attribute is its own affair, so there only the predicate changes.
            None => self.simplify(predicate),
            Some(_) if is_in_macro => self.simplify(predicate),
            Some(false) if attribute.name() == "cfg" => {
                self.simplify(predicate);
                self.excluded.push(attribute.range().start);
            }
            Some(true) if !given.is_empty() => {
                let opening = if attribute.is_inner() { "#![" } else { "#[" };
                let plain = given.iter().map(|it| format!("{opening}{}]", &self.text[extent(it)])).join(" ");
                self.edits.push(Edit::replace(attribute.range(), plain));
            }
            Some(_) => self.edits.push(Edit::delete(self.text, attribute.range())),
        }
    }

    /// The value of a predicate, unless the platform decides it.
    fn evaluate(&self, predicate: &[Token]) -> Option<bool> {
        let mut plain = String::new();
        write_plainly(predicate, &mut plain);
        Expression::parse(&plain).ok()?.eval(|predicate| match predicate {
            Predicate::Feature(name) => Some(self.features.contains(*name)),
            Predicate::Flag("true") => Some(true),
            Predicate::Test | Predicate::Flag("false" | "doc" | "docsrs" | "doctest" | "clippy" | "miri") => {
                Some(false)
            }
            _ => None,
        })
    }

    /// Writes the settled parts of a predicate as `all()` or `any()`, which are true and false.
    fn simplify(&mut self, predicate: &[Token]) {
        match (self.evaluate(predicate), predicate) {
            (Some(value), _) => {
                let constant = if value { "all()" } else { "any()" };
                if &self.text[extent(predicate)] != constant {
                    self.edits.push(Edit::replace(extent(predicate), constant));
                }
            }
            (None, [name, list]) if name.kind == Kind::Word && list.kind == Kind::Group => {
                list.arguments().for_each(|part| self.simplify(part));
            }
            (None, _) if predicate.iter().any(|token| token.text == "$") && !self.features.is_empty() => {
                let message = "a `cfg` that a macro puts together cannot be bundled in a crate with features";
                self.remarks.extend(Remark::at(self.text, &predicate[0], Weight::Refusal, message));
            }
            _ => {}
        }
    }

    /// The text without the blocks in which nothing is left out.
    fn outline(&self, tokens: &[Token]) -> String {
        let mut plain: Vec<&Token> = Vec::new();
        tokens::walk(tokens, &mut |list, at| {
            let block = &list[at];
            let is_new = plain.last().is_none_or(|last| last.range.end <= block.range.start);
            if block.opens_with('{') && is_new && !self.excluded.iter().any(|at| block.range.contains(at)) {
                plain.push(block);
            }
        });
        tokens::hollowed(self.text, &plain)
    }

    /// Deletes a node if one of its attributes leaves it out. Returns whether to look inside it.
    fn sift(&mut self, node: &impl Spanned) -> bool {
        let Range { start, end } = node.span().byte_range();
        if !self.excluded.iter().any(|at| (start..end).contains(at)) {
            return false;
        }
        let source = Text::from(&self.text[start..end]);
        let tokens = tokens::lex(&source).unwrap_or_default();
        let inner = tokens.last().filter(|body| body.opens_with('{')).map_or(&[][..], |body| &body.inside);
        let mut own =
            Attribute::leading(&tokens).chain(Attribute::leading(inner).filter(Attribute::is_inner));
        if !own.any(|attribute| self.excluded.contains(&(start + attribute.range().start))) {
            return true;
        }
        let rest = self.text[end..].trim_start();
        let end = rest.strip_prefix(',').map_or(end, |rest| self.text.len() - rest.len());
        self.edits.push(Edit::delete(self.text, start..end));
        false
    }
}

/// Without comments or raw strings, which `cfg_expr` does not read.
fn write_plainly(tokens: &[Token], plain: &mut String) {
    for token in tokens {
        match token.kind {
            Kind::Group => {
                plain.push('(');
                write_plainly(&token.inside, plain);
                plain.push(')');
            }
            Kind::Literal => *plain += &format!("{:?}", token.string_value().unwrap_or_default()),
            _ => *plain += token.text,
        }
    }
}

/// The kinds of node that `cfg` can leave out. Any other keeps its attribute, as `cfg(any())`.
macro_rules! sift {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            if self.sift(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Round<'_> {
    sift!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_foreign_item: ForeignItem,
        visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm, visit_variant: Variant, visit_field: Field,
        visit_field_value: FieldValue, visit_field_pat: FieldPat, visit_fn_arg: FnArg,
        visit_generic_param: GenericParam
    );
}
