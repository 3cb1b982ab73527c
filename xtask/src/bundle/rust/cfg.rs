//! Conditional compilation. Tests and features are settled now, since a judge passes no flags.
//! Conditions on the platform are left for the judge's compiler.

use std::collections::BTreeSet;

use proc_macro2::TokenTree;

use super::tokens::{Attribute, Edit, arguments, extent, inside, string_value};

pub struct Cfg<'a>(pub &'a BTreeSet<String>);

impl Cfg<'_> {
    /// The value of a predicate, unless the platform decides it.
    pub fn evaluate(&self, predicate: &[TokenTree]) -> Option<bool> {
        let [TokenTree::Ident(name), rest @ ..] = predicate else { return None };
        match (name.to_string().as_str(), rest) {
            ("true", []) => Some(true),
            ("false" | "test" | "doc" | "doctest" | "clippy" | "miri", []) => Some(false),
            ("feature", [_, value @ ..]) => Some(self.0.contains(&string_value(value)?)),
            (operator @ ("all" | "any" | "not"), [TokenTree::Group(list)]) => {
                let values: Vec<_> = arguments(&inside(list)).map(|part| self.evaluate(part)).collect();
                let decisive = operator == "any";
                let value = if values.contains(&Some(decisive)) {
                    decisive
                } else {
                    values.iter().all(Option::is_some).then_some(!decisive)?
                };
                Some(value != (operator == "not"))
            }
            _ => None,
        }
    }

    /// Writes the settled parts of a predicate as `all()` or `any()`, which are true and false.
    pub fn settle(&self, predicate: &[TokenTree], edits: &mut Vec<Edit>) {
        match (self.evaluate(predicate), predicate) {
            (Some(value), _) => {
                edits.push(Edit::replace(extent(predicate), if value { "all()" } else { "any()" }))
            }
            (None, [_, TokenTree::Group(list)]) => {
                arguments(&inside(list)).for_each(|part| self.settle(part, edits))
            }
            _ => {}
        }
    }

    /// The value of the predicate of a `cfg` or `cfg_attr`.
    pub fn condition(&self, attribute: &Attribute) -> Option<bool> {
        self.evaluate(arguments(&attribute.list()).next()?)
    }

    /// The contents of the attributes that `tokens` start with, and of each `cfg_attr` that holds.
    pub fn attributes(&self, tokens: &[TokenTree]) -> Vec<Vec<TokenTree>> {
        let contents = |attribute: Attribute| match attribute.is("cfg_attr")
            && self.condition(&attribute) == Some(true)
        {
            true => arguments(&attribute.list()).skip(1).map(<[_]>::to_vec).collect(),
            false => vec![attribute.content],
        };
        Attribute::leading(tokens).flat_map(contents).collect()
    }

    /// Whether the attributes that `tokens` start with leave their item out.
    pub fn excludes(&self, tokens: &[TokenTree]) -> bool {
        Attribute::leading(tokens)
            .any(|it| it.is("test") || it.is("cfg") && self.condition(&it) == Some(false))
    }
}
