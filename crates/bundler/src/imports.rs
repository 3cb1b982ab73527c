//! `use` declarations, as lists of the names that they import.

use std::ops::Range;

use syn::UseTree;

use crate::tokens::{Token, extent};

/// One path of a `use`, from its first word to its last.
pub struct Import {
    pub first: String,
    /// Where `first` starts.
    pub start: usize,
    /// How many words the path has.
    pub length: usize,
    /// The name that it gives, or nothing for a glob.
    pub name: Option<String>,
}

/// The declaration whose `use` is `tokens[at]`, unless it has a macro's variables in it.
pub fn declaration(source: &str, tokens: &[Token], at: usize) -> Option<Vec<Import>> {
    let rest = tokens.get(at + 1..).filter(|_| tokens[at].text == "use")?;
    let tree = &rest[..rest.iter().position(|token| token.text == ";").filter(|&end| end > 0)?];
    let Range { start, end } = extent(tree);
    // A path that starts with `::` reads as one that starts with the word `__`.
    let plain = source[start..end]
        .strip_prefix("::")
        .map_or(source[start..end].to_owned(), |rest| format!("__::{rest}"));
    let mut imports = Vec::new();
    flatten(&syn::parse_str(&plain).ok()?, &mut Vec::new(), &mut imports);
    imports.iter_mut().for_each(|import| import.start += start);
    Some(imports)
}

fn flatten<'a>(tree: &'a UseTree, path: &mut Vec<&'a syn::Ident>, imports: &mut Vec<Import>) {
    let bare = |word: &syn::Ident| word.to_string().trim_start_matches("r#").to_owned();
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.push(&step.ident);
            flatten(&step.tree, path, imports);
            path.pop();
            return;
        }
        UseTree::Group(group) => return group.items.iter().for_each(|tree| flatten(tree, path, imports)),
        UseTree::Name(leaf) => (Some(&leaf.ident), None),
        UseTree::Rename(leaf) => (Some(&leaf.ident), Some(&leaf.rename)),
        UseTree::Glob(_) => (None, None),
    };
    let Some(first) = path.first().copied().or(last) else { return };
    let named = if last.is_some_and(|last| last == "self") { path.last().copied() } else { last };
    imports.push(Import {
        first: bare(first),
        start: first.span().byte_range().start,
        length: path.len() + 1,
        name: rename.or(named).map(bare),
    });
}
