//! Finds the calls of the two macros, their imports and their definitions.
//!
//! A name means the macro of `search-core` unless the program has another of that name. Only then does it
//! matter where a call stands.

use std::collections::HashSet;

use super::cut::Cut;
use super::source::Source;
use crate::imports::{self, Import};
use crate::items::{self, Attribute, DECLARING};
use crate::tokens::{self, Kind, Token, before, called_macro, defined_macro, extent, is_name, is_of_macro};

pub const MACROS: [&str; 2] = ["looks_like", "mark_as"];
/// Only those two call it.
const INNER_MACRO: &str = "for_a_picture";

/// Returns false if a call cannot be cut. Then the macros are needed after all.
pub fn cut(sources: &mut [Source]) -> bool {
    let names = Names::of(sources);
    sources.iter_mut().all(|source| {
        let mut finder = Finder { own_macros: macros_of(source, true), source, names: &names, can_cut: true };
        finder.tokens(finder.source.tokens, false, &Scope::default());
        finder.can_cut
    })
}

/// The macros that a crate defines: all, or `only_exported` ones.
fn macros_of<'a>(source: &Source<'a>, only_exported: bool) -> Vec<&'a str> {
    let mut found = Vec::new();
    tokens::walk(source.tokens, &mut |list, at| {
        let is_exported = || Attribute::of_item(list, at - 3, "macro_export").next().is_some();
        found.extend(defined_macro(list, at).filter(|_| !only_exported || is_exported()));
    });
    found
}

/// The names in the crates other than `search-core`.
#[derive(Default)]
struct Names<'a> {
    /// Those of the two macros, and any that an `as` gives them.
    ours: HashSet<&'a str>,
    other_macros: HashSet<&'a str>,
    other_items: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    fn of(sources: &[Source<'a>]) -> Self {
        let (mut names, mut renamed) = (Names { ours: MACROS.into(), ..Names::default() }, Vec::new());
        for source in sources.iter().filter(|source| !source.is_core) {
            tokens::walk(source.tokens, &mut |list, at| {
                names.other_macros.extend(defined_macro(list, at));
                names.other_items.extend(DECLARING.contains(&before(list, at, 1)).then(|| list[at].name()));
                let imports = imports::declared(list, at).into_iter();
                renamed.extend(imports.filter(|it| it.name != it.original()).map(|it| (source, it)));
            });
        }
        for (source, import) in renamed {
            let is_ours = names.is_imported_by(&import, source);
            if is_ours { &mut names.ours } else { &mut names.other_macros }.insert(import.name);
        }
        names
    }

    fn is_imported_by(&self, import: &Import, source: &Source) -> bool {
        let name = import.original();
        let is_taken = self.other_macros.contains(name) || self.other_items.contains(name);
        self.ours.contains(name) && (!is_taken || source.is_import_from_core(import))
    }
}

/// What surrounds some tokens.
#[derive(Clone, Default)]
struct Scope<'a> {
    /// The names that their module and their blocks import, each with whether it is from `search-core`.
    imported: Vec<(&'a str, bool)>,
    /// Whether they are in a `$(…)*`, which must not lose its variables.
    is_repeated: bool,
    /// Whether they stand directly in a block. A macro's rule or arguments are none.
    is_block: bool,
}

struct Finder<'f, 'a> {
    source: &'f mut Source<'a>,
    names: &'f Names<'f>,
    /// The crate's own macros that a call can mean from here.
    own_macros: Vec<&'a str>,
    can_cut: bool,
}

impl<'a> Finder<'_, 'a> {
    /// `holds_rules` says that they are all the rules of a macro.
    fn tokens(&mut self, tokens: &'a [Token<'a>], holds_rules: bool, outer: &Scope<'a>) {
        let mut scope = outer.clone();
        for import in (0..tokens.len()).flat_map(|at| imports::declared(tokens, at)) {
            let is_from_core = self.source.is_import_from_core(&import);
            if self.names.is_imported_by(&import, self.source) {
                self.source.cut_imports.insert(import.branch[0].range.start);
            }
            scope.imported.push((import.name, is_from_core));
        }
        for at in (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Group) {
            let is_one_of_them = |name| MACROS.contains(&name) || name == INNER_MACRO;
            if self.source.is_core && defined_macro(tokens, at).is_some_and(is_one_of_them) {
                self.source.cuts.push(Cut::of(extent(&tokens[items::start_of(tokens, at - 3)..=at])));
            } else if let Some(start) = self.start_of_call(tokens, at, &scope) {
                self.can_cut &= !scope.is_repeated;
                self.source.cuts.push(cut_of_call(tokens, start, at, &scope));
            } else {
                let is_block = tokens[at].opens_with('{') && !holds_rules && !is_of_macro(tokens, at);
                self.group(tokens, at, Scope { is_block, ..scope.clone() });
            }
        }
    }

    fn group(&mut self, tokens: &'a [Token<'a>], at: usize, mut scope: Scope<'a>) {
        let (defined, is_module) = (defined_macro(tokens, at), before(tokens, at, 2) == "mod");
        self.own_macros.extend(defined);
        let known_outside = self.own_macros.len();
        if defined.is_some() && !self.source.is_core {
            // Its rules may be used where any of them is known.
            self.own_macros.extend(macros_of(self.source, false));
        }
        if is_module {
            scope.imported.clear();
        }
        scope.is_repeated |= before(tokens, at, 1) == "$";
        self.tokens(&tokens[at].inside, defined.is_some(), &scope);
        if !(is_module && Attribute::of_item(tokens, at - 2, "macro_use").next().is_some()) {
            self.own_macros.truncate(known_outside);
        }
    }

    /// Where its path starts, if `tokens[at]` holds the arguments of one of the two macros.
    fn start_of_call(&self, tokens: &[Token], at: usize, scope: &Scope) -> Option<usize> {
        let name = called_macro(tokens, at).filter(|name| self.names.ours.contains(name))?;
        let mut start = at - 2;
        while before(tokens, start, 1) == "::" {
            start -= if start >= 2 && is_name(&tokens[start - 2]) { 2 } else { 1 };
        }
        start -= usize::from(before(tokens, start, 1) == "$");
        let is_ours = if !self.names.other_macros.contains(name) {
            true
        } else if start < at - 2 {
            self.source.leads_into_core(&tokens[start..])
        } else {
            let by_name = scope.imported.iter().rfind(|it| it.0 == name).map(|it| it.1);
            !self.own_macros.contains(&name) && by_name.unwrap_or(scope.imported.contains(&("*", true)))
        };
        is_ours.then_some(start)
    }
}

/// The call is `tokens[start..=last]`. A statement goes whole, and an expression becomes an empty block.
fn cut_of_call(tokens: &[Token], start: usize, last: usize, scope: &Scope) -> Cut {
    let first = items::start_of(tokens, start);
    let starts_statement = tokens[..first]
        .last()
        .is_none_or(|it| it.text == ";" || matches!(it.kind, Kind::Group | Kind::DocComment));
    if !(starts_statement && scope.is_block) {
        return Cut { range: extent(&tokens[start..=last]), new: "{}" };
    }
    let has_semicolon = tokens.get(last + 1).is_some_and(|next| next.text == ";");
    Cut::of(extent(&tokens[first..=last + usize::from(has_semicolon)]))
}
