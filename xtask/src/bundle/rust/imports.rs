//! `use` declarations, as lists of single imports that can be kept or dropped one by one.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenTree};

use super::tokens::{Edit, arguments, as_group, extent, inside, is_punct, is_word, name_of};

#[derive(Clone, Default)]
pub struct Import {
    pub path: Vec<String>,
    /// The name that it binds, or `None` for a glob.
    pub name: Option<String>,
    /// Where the path's first segment stands.
    pub root: Range<usize>,
    pub is_renamed: bool,
}

/// The tokens between `use` and `;`.
pub fn tree_of(declaration: &[TokenTree]) -> &[TokenTree] {
    let start = declaration.iter().position(|token| is_word(Some(token), "use")).map_or(0, |at| at + 1);
    declaration[start..].split(|token| is_punct(Some(token), ';')).next().unwrap_or_default()
}

/// The imports of a tree.
pub fn flatten(tree: &[TokenTree]) -> Vec<Import> {
    let mut imports = Vec::new();
    collect(tree, Import::default(), &mut imports);
    imports
}

fn collect(tree: &[TokenTree], mut import: Import, imports: &mut Vec<Import>) {
    for token in tree {
        match token {
            TokenTree::Ident(word) if word == "as" => import.is_renamed = true,
            TokenTree::Ident(word) if import.is_renamed => import.name = Some(name_of(word)),
            TokenTree::Ident(word) if word == "self" && !import.path.is_empty() => {}
            TokenTree::Ident(word) => {
                if import.path.is_empty() {
                    import.root = word.span().byte_range();
                }
                import.path.push(name_of(word));
                import.name = Some(name_of(word));
            }
            TokenTree::Group(group) => {
                return arguments(&inside(group)).for_each(|branch| collect(branch, import.clone(), imports));
            }
            _ if is_punct(Some(token), '*') => import.name = None,
            _ => {}
        }
    }
    imports.push(import);
}

/// Deletes the imports of `tree` for which `kept` gives false, in the order of [`flatten`].
/// Returns whether any is left. If not, deleting the tree is up to the caller.
pub fn prune(tree: &[TokenTree], kept: &mut impl Iterator<Item = bool>, edits: &mut Vec<Edit>) -> bool {
    let Some(group) = as_group(tree.last(), Delimiter::Brace) else {
        return kept.next() == Some(true);
    };
    let tokens = inside(group);
    let branches: Vec<_> = arguments(&tokens).filter(|branch| prune(branch, kept, edits)).collect();
    let (Some(first), Some(last)) = (branches.first(), branches.last()) else { return false };
    if branches.len() < arguments(&tokens).count() {
        let needs_braces = usize::from(branches.len() > 1 || is_word(first.first(), "self"));
        let whole = group.span().byte_range();
        edits.push(Edit::delete(whole.start + needs_braces..extent(first).start));
        edits.extend(
            branches.windows(2).map(|pair| Edit::replace(extent(pair[0]).end..extent(pair[1]).start, ", ")),
        );
        edits.push(Edit::delete(extent(last).end..whole.end - needs_braces));
    }
    true
}
