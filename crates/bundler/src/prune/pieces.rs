//! The libraries' text as a tree of pieces that could be cut.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, Range};

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item, TraitItem, Type, UseTree};

use super::macros;
use crate::tokens::{self, Token};

pub struct Piece {
    pub range: Range<usize>,
    pub kind: Kind,
    /// It is empty if the piece has none.
    pub name: String,
    pub name_range: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Whether it is in the rules of a macro, and so stands for any number of items.
    pub is_in_macro: bool,
}

/// A name in the text, given by where it ends. The compiler says which item it means.
pub type Mention = usize;

pub enum Kind {
    /// A function, constant, static, type or trait.
    Item,
    Alias(Option<Mention>),
    /// A function or constant that a trait or an inherent `impl` declares.
    Member,
    InherentImpl,
    TraitImpl {
        of_trait: Option<Mention>,
        for_type: Option<Mention>,
    },
    /// A function or constant of a trait's `impl`.
    Implementation,
    Module,
    Use {
        is_private: bool,
    },
    /// The braces in a `use`, with the path before them.
    ImportGroup,
    Import {
        is_renamed: bool,
    },
    /// `is_all_items` says that its pieces are all that it writes.
    Macro {
        is_all_items: bool,
    },
    Call,
    /// A call of `thread_local!` for one static, which is the piece's name.
    ThreadLocal,
    Other,
}

/// A parent comes before its children.
#[derive(Default)]
pub struct Pieces {
    list: Vec<Piece>,
    /// Where an attribute for each library's module goes.
    pub library_starts: Vec<usize>,
    /// Each `$(…)*` of a macro's rules.
    pub repetitions: Vec<macros::Repetition>,
    /// Where each word stands in the whole program, if a piece has it as its name.
    pub words: HashMap<String, Vec<Range<usize>>>,
    /// The words in the solution's `use` declarations.
    pub imported_by_solution: HashSet<String>,
    libraries: Range<usize>,
}

impl Pieces {
    /// There are none if the libraries do not parse. The compiler will then say why.
    pub fn find(text: &str, libraries: Range<usize>, tokens: &[Token]) -> Pieces {
        let pieces = Pieces { libraries: libraries.clone(), ..Pieces::default() };
        let mut finder = Finder { text, base: libraries.start, pieces, parent: None, is_in_macro: false };
        for library in syn::parse_str::<syn::File>(&outline(text, tokens)[libraries])
            .map_or(Vec::new(), |file| file.items)
        {
            if let Item::Mod(module) = &library {
                let start = finder.range(module.attrs[0].span()).end;
                finder.pieces.library_starts.push(start);
            }
            finder.visit_item(&library);
        }
        let mut pieces = finder.pieces;
        pieces.words = pieces.iter().map(|piece| (piece.name.clone(), Vec::new())).collect();
        for word in tokens::words(tokens) {
            pieces.words.get_mut(word.name()).into_iter().for_each(|places| places.push(word.range.clone()));
        }
        tokens::walk(tokens, &mut |list, at| {
            if list[at].text == "use" && !pieces.libraries.contains(&list[at].range.start) {
                let declaration = list[at..].split(|token| token.text == ";").next().unwrap_or_default();
                pieces
                    .imported_by_solution
                    .extend(tokens::words(declaration).iter().map(|it| it.name().to_owned()));
            }
        });
        pieces
    }

    /// Whether the solution has the word `name`.
    pub fn is_in_solution(&self, name: &str) -> bool {
        self.words.get(name).is_some_and(|places| places.iter().any(|it| !self.libraries.contains(&it.start)))
    }

    /// The traits' members that the solution may implement. rustc calls them dead if nothing calls them.
    pub fn implemented_by_solution(&self, tokens: &[Token]) -> HashSet<String> {
        let mut defined = HashSet::new();
        tokens::walk(tokens, &mut |list, at| {
            if at > 0
                && matches!(list[at - 1].text, "fn" | "const")
                && !self.libraries.contains(&list[at].range.start)
            {
                defined.insert(list[at].name());
            }
        });
        let is_named_trait =
            |at: usize| matches!(self[at].kind, Kind::Item) && self.is_in_solution(&self[at].name);
        let members =
            self.iter().filter(|it| matches!(it.kind, Kind::Member) && it.parent.is_some_and(is_named_trait));
        members.map(|member| member.name.clone()).filter(|name| defined.contains(name.as_str())).collect()
    }
}

/// The text without the bodies of the functions that have no items in them.
fn outline(text: &str, tokens: &[Token]) -> String {
    const OF_ITEMS: [&str; 11] =
        ["use", "fn", "struct", "enum", "union", "trait", "impl", "type", "const", "static", "macro_rules"];
    let mut bodies = Vec::new();
    tokens::walk(tokens, &mut |list, at| {
        if list[at].text == "fn" && list.get(at + 1).is_some_and(tokens::is_name) {
            let end = list[at..].iter().find(|token| token.text == ";" || token.opens_with('{'));
            let has_items =
                |body: &Token| tokens::words(&body.inside).iter().any(|word| OF_ITEMS.contains(&word.text));
            bodies.extend(end.filter(|end| end.opens_with('{') && !has_items(end)));
        }
    });
    tokens::hollowed(text, &bodies)
}

impl Deref for Pieces {
    type Target = [Piece];

    fn deref(&self) -> &[Piece] {
        &self.list
    }
}

struct Finder<'a> {
    text: &'a str,
    /// Where in the text the parsed part starts.
    base: usize,
    pieces: Pieces,
    parent: Option<usize>,
    is_in_macro: bool,
}

impl Finder<'_> {
    fn range(&self, span: Span) -> Range<usize> {
        let Range { start, end } = span.byte_range();
        self.base + start..self.base + end
    }

    /// Adds a piece, and lets `children` add those inside it.
    fn add(
        &mut self,
        range: Range<usize>,
        kind: Kind,
        name: Option<&Ident>,
        children: impl FnOnce(&mut Self),
    ) {
        let name_range = name.map_or(range.start..range.start, |name| self.range(name.span()));
        // A macro's variable is no name.
        let name = name.filter(|_| !self.text[..name_range.start].ends_with('$'));
        let name = name.map_or(String::new(), |name| name.to_string().trim_start_matches("r#").to_owned());
        let (number, parent, is_in_macro) = (self.pieces.len(), self.parent, self.is_in_macro);
        if let Some(parent) = parent {
            self.pieces.list[parent].children.push(number);
        }
        self.pieces.list.push(Piece {
            range,
            kind,
            name,
            name_range,
            parent,
            children: Vec::new(),
            is_in_macro,
        });
        self.parent = Some(number);
        children(self);
        self.parent = parent;
    }

    fn mention(&self, path: &syn::Path) -> Option<Mention> {
        Some(self.range(path.segments.last()?.ident.span()).end)
    }

    fn mention_of_type(&self, kind: &Type) -> Option<Mention> {
        match kind {
            Type::Path(kind) if kind.qself.is_none() => self.mention(&kind.path),
            _ => None,
        }
    }

    /// `last` is the word of the path before `tree`.
    fn import(&mut self, range: Range<usize>, tree: &UseTree, last: Option<&Ident>) {
        fn imported<'a>(word: &'a Ident, last: Option<&'a Ident>) -> Option<&'a Ident> {
            if word == "self" { last } else { Some(word) }
        }
        let (name, is_renamed) = match tree {
            UseTree::Path(step) => return self.import(range, &step.tree, Some(&step.ident)),
            UseTree::Group(group) => {
                return self.add(range, Kind::ImportGroup, None, |finder| {
                    for pair in group.items.pairs() {
                        finder.import(finder.range(pair.span()), pair.value(), last);
                    }
                });
            }
            UseTree::Name(leaf) => (imported(&leaf.ident, last), false),
            UseTree::Rename(leaf) => (imported(&leaf.ident, last), leaf.ident != leaf.rename),
            UseTree::Glob(_) => (last, false),
        };
        self.add(range, Kind::Import { is_renamed }, name, |_| {});
    }

    fn macro_item(&mut self, range: Range<usize>, item: &syn::ItemMacro) {
        let Some(name) = &item.ident else {
            let called = item.mac.path.get_ident();
            return match macros::only_static(&item.mac)
                .filter(|_| called.is_some_and(|it| it == "thread_local"))
            {
                Some(name) if !self.is_in_macro => self.add(range, Kind::ThreadLocal, Some(&name), |_| {}),
                _ => self.add(range, Kind::Call, called, |_| {}),
            };
        };
        if self.is_in_macro {
            return self.add(range, Kind::Other, None, |_| {});
        }
        let rules = macros::read(&item.mac);
        self.add(range, Kind::Macro { is_all_items: rules.is_all_items }, Some(name), |finder| {
            finder.is_in_macro = true;
            rules.items.iter().for_each(|item| finder.visit_item(item));
            finder.is_in_macro = false;
        });
        let base = self.base;
        self.pieces.repetitions.extend(rules.repetitions.into_iter().map(|it| it.moved_by(base)));
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &Item) {
        let range = self.range(item.span());
        let (kind, name) = match item {
            Item::Fn(item) => (Kind::Item, Some(&item.sig.ident)),
            Item::Const(item) => (Kind::Item, Some(&item.ident)),
            Item::Static(item) => (Kind::Item, Some(&item.ident)),
            Item::Struct(item) => (Kind::Item, Some(&item.ident)),
            Item::Enum(item) => (Kind::Item, Some(&item.ident)),
            Item::Union(item) => (Kind::Item, Some(&item.ident)),
            Item::Trait(item) => (Kind::Item, Some(&item.ident)),
            Item::Type(item) => (Kind::Alias(self.mention_of_type(&item.ty)), Some(&item.ident)),
            Item::Mod(item) => (Kind::Module, Some(&item.ident)),
            Item::Impl(item) => match &item.trait_ {
                Some((path, _)) => (
                    Kind::TraitImpl {
                        of_trait: self.mention(path),
                        for_type: self.mention_of_type(&item.self_ty),
                    },
                    None,
                ),
                None => (Kind::InherentImpl, None),
            },
            Item::Use(item) if !self.is_in_macro => {
                let tree = self.range(item.tree.span());
                let is_private = matches!(item.vis, syn::Visibility::Inherited);
                return self.add(range, Kind::Use { is_private }, None, |finder| {
                    finder.import(tree, &item.tree, None)
                });
            }
            Item::Macro(item) => return self.macro_item(range, item),
            _ => return self.add(range, Kind::Other, None, |_| {}),
        };
        self.add(range, kind, name, |finder| visit::visit_item(finder, item));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let is_inherent =
            self.parent.is_some_and(|parent| matches!(self.pieces[parent].kind, Kind::InherentImpl));
        let kind = if is_inherent { Kind::Member } else { Kind::Implementation };
        let (kind, name) = match item {
            ImplItem::Fn(item) => (kind, Some(&item.sig.ident)),
            ImplItem::Const(item) => (kind, Some(&item.ident)),
            _ => (Kind::Other, None),
        };
        self.add(self.range(item.span()), kind, name, |finder| visit::visit_impl_item(finder, item));
    }

    fn visit_trait_item(&mut self, item: &TraitItem) {
        let (kind, name) = match item {
            TraitItem::Fn(item) => (Kind::Member, Some(&item.sig.ident)),
            TraitItem::Const(item) => (Kind::Member, Some(&item.ident)),
            _ => (Kind::Other, None),
        };
        self.add(self.range(item.span()), kind, name, |finder| visit::visit_trait_item(finder, item));
    }
}
