//! `use` declarations, as lists of the names that they import.

use crate::tokens::Token;

/// One path of a `use`, from its first token to its last.
pub struct Import<'a> {
    pub path: Vec<&'a Token<'a>>,
    /// The name that it gives, or `*`.
    pub name: &'a str,
    /// Its tokens within the innermost braces.
    pub branch: &'a [Token<'a>],
}

impl<'a> Import<'a> {
    /// The name before any `as`.
    pub fn original(&self) -> &'a str {
        self.path[self.path.len() - 1].name()
    }
}

/// The imports of the declaration whose `use` is `tokens[at]`. There are none if it is no `use`.
pub fn declared<'a>(tokens: &'a [Token<'a>], at: usize) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    if tokens[at].text == "use"
        && let Some(length) = tokens[at..].iter().position(|token| token.text == ";")
        && tokens[at + 1].text != "<"
    {
        flatten(&tokens[at + 1..at + length], &[], &mut imports);
    }
    imports
}

fn flatten<'a>(tree: &'a [Token<'a>], outer: &[&'a Token<'a>], imports: &mut Vec<Import<'a>>) {
    let own = tree.iter().take_while(|token| token.text != "as" && !token.opens_with('{'));
    let mut path: Vec<&Token> = outer.iter().copied().chain(own).collect();
    if path.len() > 2 && path[path.len() - 1].text == "self" {
        path.truncate(path.len() - 2);
    }
    match (tree, path.last()) {
        ([.., group], _) if group.opens_with('{') => {
            group.arguments().for_each(|branch| flatten(branch, &path, imports));
        }
        ([.., word, name], Some(_)) if word.text == "as" => {
            imports.push(Import { name: name.name(), path, branch: tree })
        }
        (_, Some(last)) => imports.push(Import { name: last.name(), path, branch: tree }),
        (_, None) => {}
    }
}
