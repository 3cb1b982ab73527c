//! Attributes that would reach further in one file than they do in their own crate.

use itertools::Itertools;

use crate::text::{Edit, Text};
use crate::tokens::{Attribute, Token, extent};

/// These work on a module as they do on a crate.
const OF_ANY_MODULE: [&str; 9] =
    ["allow", "warn", "deny", "forbid", "expect", "doc", "cfg", "cfg_attr", "no_implicit_prelude"];

/// The crate attributes that a library needs in order to compile. Its others only describe it.
const NEEDED_BY_LIBRARIES: [&str; 3] = ["recursion_limit", "type_length_limit", "feature"];

/// Takes out, and returns, the attributes that work only at the top of a file.
pub fn lift(text: &Text, tokens: &[Token], is_library: bool, edits: &mut Vec<Edit>) -> Vec<String> {
    let mut lifted = Vec::new();
    for attribute in Attribute::leading(tokens).filter(Attribute::is_inner) {
        if !OF_ANY_MODULE.contains(&attribute.name()) {
            edits.push(Edit::delete(text, attribute.range()));
            if NEEDED_BY_LIBRARIES.contains(&attribute.name()) || !is_library && attribute.name() != "no_std"
            {
                lifted.push(text[attribute.range()].to_owned());
            }
        }
    }
    lifted
}

/// The lifted attributes of all crates. Of two limits, the higher stands.
pub fn merged<'a>(attributes: impl Iterator<Item = &'a String>) -> String {
    let limit = |attribute: &str| attribute.split('"').nth(1).and_then(|number| number.parse::<u64>().ok());
    let highest_first = attributes.sorted_by_key(|attribute| std::cmp::Reverse(limit(attribute)));
    let distinct = highest_first.unique_by(|attribute| attribute.split('=').next().map(str::trim));
    distinct.map(|attribute| format!("{attribute}\n")).collect()
}

/// Drops what speaks only to a library's authors: docs, tools, and lints that cannot stop a build.
pub fn tidy(text: &Text, attribute: &Attribute, is_library: bool) -> Option<Edit> {
    if !is_library {
        return None;
    }
    match attribute.name() {
        "doc" | "deprecated" | "must_use" | "rustfmt" | "clippy" | "warn" | "deny" | "forbid" => {
            Some(Edit::delete(text, attribute.range()))
        }
        "allow" | "expect" => {
            // Allowing dead code would hide it from the bundler too.
            let is_idle = |lint: &str| {
                ["unused", "clippy", "rustdoc"].iter().any(|start| lint.starts_with(start))
                    || ["dead_code", "deprecated", "warnings", "missing_docs", "reason"].contains(&lint)
            };
            let arguments = attribute.arguments();
            let lints = arguments
                .iter()
                .filter(|lint| !is_idle(lint[0].text))
                .map(|lint| &text[extent(lint)])
                .join(", ");
            if lints.is_empty() {
                return Some(Edit::delete(text, attribute.range()));
            }
            Some(Edit::replace(extent(attribute.content), format!("allow({lints})")))
        }
        _ => None,
    }
}
