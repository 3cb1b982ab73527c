//! Attributes that would reach further in one file than they do in their own crate.

use itertools::Itertools;

use crate::items::Attribute;
use crate::text::Edit;
use crate::tokens::Token;

/// These work on a module as they do on a crate.
const OF_ANY_MODULE: [&str; 9] =
    ["allow", "warn", "deny", "forbid", "expect", "doc", "cfg", "cfg_attr", "no_implicit_prelude"];

/// The crate attributes that a library needs in order to compile. Its others only describe it.
const NEEDED_BY_LIBRARIES: [&str; 3] = ["recursion_limit", "type_length_limit", "feature"];

/// Takes out, and returns, the attributes that work only at the top of a file.
pub fn lift(text: &str, tokens: &[Token], is_library: bool, edits: &mut Vec<Edit>) -> Vec<String> {
    let mut lifted = Vec::new();
    for attribute in Attribute::among(tokens).filter(Attribute::is_inner) {
        if !OF_ANY_MODULE.contains(&attribute.name()) {
            edits.push(Edit::delete(attribute.range()));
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

/// Whether it speaks only to a library's authors: docs, tools, and lints that cannot stop a build.
pub fn is_for_authors(attribute: &Attribute) -> bool {
    let is_idle = |lint: &str| {
        ["unused", "clippy", "rustdoc", "non_", "missing_"].iter().any(|start| lint.starts_with(start))
            || ["dead_code", "deprecated", "warnings", "reason"].contains(&lint)
    };
    match attribute.name() {
        "doc" | "deprecated" | "must_use" | "rustfmt" | "clippy" | "warn" | "deny" | "forbid" => true,
        "allow" | "expect" => attribute.arguments().iter().all(|lint| is_idle(lint[0].text)),
        _ => false,
    }
}
