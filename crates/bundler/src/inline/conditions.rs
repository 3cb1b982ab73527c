//! Conditional compilation. Tests and features are settled now, since a judge passes no flags for them.
//! So is `debug_assertions` in `search-core`, whose checks would only take room: a bundle is a release build.
//! All other conditions are left for the judge's compiler.

use anyhow::Result;
use itertools::Itertools;

use super::program::{Inlined, Weight};
use crate::crates::Crate;
use crate::items::{self, Attribute};
use crate::text::{Edit, Text};
use crate::tokens::{self, Token, before, called_macro, defined_macro, extent, is_of_macro, starts_with};

pub fn settle(mut text: Text, krate: &Crate, program: &mut Inlined) -> Result<Text> {
    // A `cfg_attr` may give rise to a `cfg`, hence the rounds.
    while ["cfg", "test", "feature"].iter().any(|word| text.contains(word)) {
        let mut round = Round { text: &text, krate, program, edits: Vec::new() };
        round.tokens(&tokens::lex(&text)?, false);
        if round.edits.is_empty() {
            break;
        }
        text = text.edited(round.edits);
    }
    Ok(text)
}

/// In an exported macro it is the caller's features that count, which one file cannot tell apart.
pub fn refuse_features_in_exports(text: &Text, crates: &[Crate], program: &mut Inlined) -> Result<()> {
    let is_on = |feature: String| crates.iter().any(|krate| krate.features.contains(&feature));
    tokens::walk(&tokens::lex(text)?, &mut |list, at| {
        if defined_macro(list, at).is_some()
            && Attribute::of_item(list, at - 3, "macro_export").next().is_some()
            && tokens::any(&list[at].inside, |rules, at| feature_at(&rules[at..]).is_some_and(is_on))
        {
            let message = "this macro tests a feature of whichever crate calls it. Put the `cfg` outside it";
            program.remark(text, &list[at - 3], Weight::Refusal, message);
        }
    });
    Ok(())
}

/// The name in `feature = "name"`, if `tokens` start with that.
fn feature_at(tokens: &[Token]) -> Option<String> {
    if starts_with(tokens, &["feature", "="]) { tokens.get(2)?.string_value() } else { None }
}

struct Round<'a> {
    text: &'a Text,
    krate: &'a Crate<'a>,
    program: &'a mut Inlined,
    edits: Vec<Edit>,
}

impl Round<'_> {
    fn tokens(&mut self, tokens: &[Token], is_in_macro: bool) {
        for (at, token) in tokens.iter().enumerate() {
            let follows_cfg = matches!(before(tokens, at, 1), "cfg" | "cfg_attr") && token.opens_with('(');
            // What a macro makes of an attribute is its own affair, so there only the predicate changes.
            if !is_in_macro && let Some(attribute) = Attribute::first(&tokens[at..]) {
                self.attribute(&attribute, tokens, at);
            } else if called_macro(tokens, at) == Some("cfg") || is_in_macro && follows_cfg {
                token.arguments().take(1).for_each(|predicate| self.simplify(predicate));
                token.arguments().skip(1).for_each(|given| self.tokens(given, true));
            } else if is_in_macro
                && feature_at(&tokens[at..]).is_some_and(|it| self.krate.features.contains(&it))
            {
                let message =
                    "a macro may make a `cfg` of this, which cannot be bundled. Hand it all of `cfg(…)`";
                self.program.remark(self.text, token, Weight::Refusal, message);
            } else {
                let is_attribute = token.opens_with('[') && matches!(before(tokens, at, 1), "#" | "!");
                self.tokens(&token.inside, is_in_macro || is_attribute || is_of_macro(tokens, at));
            }
        }
    }

    /// Acts on the attribute at `tokens[at]`, if it is settled.
    fn attribute(&mut self, attribute: &Attribute, tokens: &[Token], at: usize) {
        let arguments = attribute.arguments();
        let holds = match (attribute.name(), arguments.first()) {
            ("test", _) => Some(false),
            ("cfg" | "cfg_attr", Some(predicate)) => self.evaluate(predicate),
            _ => None,
        };
        match holds {
            Some(true) => {
                let opening = if attribute.is_inner() { "#![" } else { "#[" };
                let given = arguments[1..].iter().map(|it| format!("{opening}{}]", &self.text[extent(it)]));
                self.edits.push(Edit::replace(attribute.range(), given.collect::<String>()));
            }
            Some(false) if attribute.name() == "cfg_attr" => self.edits.push(Edit::delete(attribute.range())),
            Some(false) if attribute.is_inner() && tokens.len() > attribute.tokens.len() => {
                self.edits.push(Edit::replace(extent(tokens), "#![cfg(any())]"));
            }
            // What cannot be cut stays, under `cfg(any())`.
            Some(false) if !attribute.is_inner() => {
                let governed = items::governed(&tokens[items::start_of(tokens, at)..]);
                self.edits.extend(governed.map(|all| Edit::delete(extent(all))));
            }
            _ => {}
        }
    }

    /// The value of a predicate, unless the judge's compiler decides it.
    fn evaluate(&self, predicate: &[Token]) -> Option<bool> {
        let (name, values) = match predicate {
            [name] => (name.text, Vec::new()),
            [name, list] => (name.text, list.arguments().map(|part| self.evaluate(part)).collect_vec()),
            _ => return feature_at(predicate).map(|feature| self.krate.features.contains(&feature)),
        };
        match (name, predicate.len()) {
            ("true", 1) => Some(true),
            ("false" | "test" | "doc" | "docsrs" | "doctest" | "clippy" | "miri", 1) => Some(false),
            ("debug_assertions", 1) if self.krate.package.name == "search-core" => Some(false),
            ("not", 2) => Some(!(*values.first()?)?),
            ("all", 2) if values.contains(&Some(false)) => Some(false),
            ("any", 2) if values.contains(&Some(true)) => Some(true),
            ("all" | "any", 2) if !values.contains(&None) => Some(name == "all"),
            _ => None,
        }
    }

    /// Writes the settled parts of a predicate as `all()` or `any()`, which are true and false.
    fn simplify(&mut self, predicate: &[Token]) {
        if let Some(value) = self.evaluate(predicate) {
            let constant = if value { "all()" } else { "any()" };
            if &self.text[extent(predicate)] != constant {
                self.edits.push(Edit::replace(extent(predicate), constant));
            }
        } else if predicate.iter().any(|token| token.text == "$") && !self.krate.features.is_empty() {
            let message = "a `cfg` that a macro puts together cannot be bundled in a crate with features";
            self.program.remark(self.text, &predicate[0], Weight::Refusal, message);
        } else if let [_, list] = predicate {
            list.arguments().for_each(|part| self.simplify(part));
        }
    }
}
