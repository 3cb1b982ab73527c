//! Macros that have a path. The only way to give one a path in every edition is to export it from the
//! top of the file. There all crates share one namespace, so of two with the same name, one makes do
//! with the imports of edition 2018.

use std::collections::HashMap;

use crate::tokens::{Attribute, Token, defined_macro, starts_with};

pub struct Export<'a> {
    pub name: &'a str,
    /// From `macro_rules` to the rules.
    pub definition: &'a [Token<'a>],
    /// Its `#[macro_export]`. If it has none, a `use` beside it gave it its path.
    pub attribute: Option<Attribute<'a, 'a>>,
    /// The modules around it, the outermost first.
    pub modules: Vec<&'a str>,
    /// The `#[cfg]` attributes on it and on those.
    pub conditions: String,
    pub is_on_top: bool,
}

impl Export<'_> {
    pub fn is_public(&self) -> bool {
        self.attribute.is_some()
    }

    pub fn start(&self) -> usize {
        self.definition[0].range.start
    }
}

pub fn find<'a>(tokens: &'a [Token<'a>]) -> Vec<Export<'a>> {
    let mut found = Vec::new();
    search(tokens, &[], "", &mut found);
    found
}

fn search<'a>(tokens: &'a [Token<'a>], modules: &[&'a str], outer: &str, found: &mut Vec<Export<'a>>) {
    let conditions_of = |keyword: usize| {
        let own = Attribute::of_next_item(&tokens[..keyword]).into_iter().filter(|it| it.name() == "cfg");
        own.flat_map(|it| it.tokens).fold(outer.to_owned(), |all, token| all + token.text)
    };
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.inside.is_empty()) {
        if let Some(name) = defined_macro(tokens, at) {
            let attribute =
                Attribute::of_next_item(&tokens[..at - 3]).into_iter().find(|it| it.name() == "macro_export");
            let is_import = |three: &[Token]| starts_with(three, &["use", name]) && three[2].text != "::";
            if attribute.is_some() || tokens[at..].windows(3).any(is_import) {
                let (definition, modules, conditions) =
                    (&tokens[at - 3..=at], modules.to_vec(), conditions_of(at - 3));
                found.push(Export { name, definition, attribute, modules, conditions, is_on_top: false });
            }
        } else if at >= 2 && tokens[at - 2].text == "mod" {
            search(&token.inside, &[modules, &[tokens[at - 1].text]].concat(), &conditions_of(at - 2), found);
        } else {
            search(&token.inside, modules, outer, found);
        }
    }
}

/// Gives each name at the top of the file to one macro. Each comes with the number of its crate.
pub fn share_out_names(mut exports: Vec<(usize, &mut Export)>) {
    exports.sort_by_key(|(krate, export)| (!export.is_public(), std::cmp::Reverse(*krate)));
    let mut owners: HashMap<&str, (usize, Vec<String>)> = HashMap::new();
    for (krate, export) in exports {
        // Within a crate, `cfg` may pick one of several.
        let (owner, taken) = owners.entry(export.name).or_insert((krate, Vec::new()));
        export.is_on_top = *owner == krate && !taken.contains(&export.conditions);
        taken.push(export.conditions.clone());
    }
}
