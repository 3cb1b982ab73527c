//! Which items a program has, and which names each part of it writes.

use std::collections::HashSet;
use std::ops::Range;

use cargo_metadata::Edition;
use itertools::Itertools;

use super::source::Source;
use crate::imports::{self, Import};
use crate::items::{self, Attribute, DECLARING, Item};
use crate::tokens::{self, Kind, Token, before, extent, is_name, is_of_macro, words_in};

/// Any other attribute may put an item to use, as `no_mangle` does.
const IDLE_ATTRIBUTES: [&str; 8] = ["allow", "cfg", "cold", "derive", "doc", "inline", "must_use", "rustfmt"];

/// The words through which code uses `std::fmt::Write`.
const OF_WRITE: [&str; 6] = ["Write", "write", "writeln", "write_char", "write_fmt", "write_str"];

/// An item or an import that is of no use unless one of its names is written.
pub struct Thing<'a> {
    names: Vec<&'a str>,
    /// For a private import, the module in which that must be.
    module: Option<Module>,
    holder: Holder,
    pub source: usize,
    pub range: Range<usize>,
    pub is_import: bool,
}

pub struct Word<'a> {
    pub text: &'a str,
    /// The only module whose imports it can mean, if that is known.
    module: Option<Module>,
    pub holder: Holder,
}

/// What some code is a part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Call,
    Thing(usize),
    Rest,
}

impl Holder {
    /// Whether it is `start`, or one of the things that are `reached`.
    pub fn is_among(self, start: Holder, reached: &[bool]) -> bool {
        self == start || matches!(self, Holder::Thing(it) if reached[it])
    }
}

/// The number of its crate, and where it starts.
type Module = (usize, usize);

#[derive(Clone, Copy)]
struct Place<'s, 'a> {
    source: &'s Source<'a>,
    number: usize,
    module: Module,
    /// Whether code here may mean the imports of another module.
    looks_outside: bool,
    holder: Holder,
}

impl Place<'_, '_> {
    fn in_module(self, tokens: &[Token], start: usize) -> Self {
        let leads_up = |list: &[Token], at: usize| {
            list[at].text == "::" && matches!(before(list, at, 1), "super" | "crate")
        };
        let looks_outside = self.source.edition == Edition::E2015 || tokens::any(tokens, leads_up);
        Place { module: (self.number, start), looks_outside, ..self }
    }
}

/// Which code has which words, in all crates but `search-core`.
pub struct Map<'a> {
    pub things: Vec<Thing<'a>>,
    pub words: Vec<Word<'a>>,
    types: HashSet<&'a str>,
    traits: HashSet<&'a str>,
    /// The structs and enums outside `search-core`.
    own_types: HashSet<&'a str>,
}

impl<'a> Map<'a> {
    /// The `sources` have their calls as their only cuts.
    pub fn of(sources: &[Source<'a>]) -> Self {
        let mut map = Map {
            things: Vec::new(),
            words: Vec::new(),
            types: declared(sources, &["struct", "enum", "type"]),
            traits: declared(sources, &["trait"]),
            own_types: declared(sources.iter().filter(|it| !it.is_core), &["struct", "enum"]),
        };
        for (number, source) in sources.iter().enumerate().filter(|(_, source)| !source.is_core) {
            let top =
                Place { source, number, module: (number, 0), looks_outside: false, holder: Holder::Rest };
            map.items(source.tokens, top);
        }
        map
    }

    /// Which things are reached from the words of `start`, and from the things that are `given`.
    pub fn reached(&self, start: Holder, given: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.things.len()];
        loop {
            let counts = |holder| Holder::is_among(holder, start, &reached);
            let words = self.words.iter().filter(|word| counts(word.holder));
            let modules = words.map(|word| (word.text, word.module)).into_group_map();
            let is_named = |thing: &Thing| {
                let mut places = thing.names.iter().filter_map(|name| modules.get(name)).flatten();
                places.any(|&it| it.is_none() || thing.module.is_none() || it == thing.module)
            };
            // What is in an item cannot stay without it.
            let is_held = |thing: &Thing| start == Holder::Call || counts(thing.holder);
            let things = self.things.iter().enumerate();
            let next = things.map(|(at, thing)| is_held(thing) && (given(at) || is_named(thing))).collect();
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    fn add<'s>(&mut self, names: Vec<&'a str>, tokens: &[Token], place: Place<'s, 'a>) -> Place<'s, 'a> {
        let Place { holder, number: source, .. } = place;
        self.things.push(Thing {
            names,
            module: None,
            holder,
            source,
            range: extent(tokens),
            is_import: false,
        });
        Place { holder: Holder::Thing(self.things.len() - 1), ..place }
    }

    fn items(&mut self, tokens: &'a [Token<'a>], place: Place<'_, 'a>) {
        for item in Item::all(tokens) {
            if item.keyword == "use" {
                let is_private = item.tokens.iter().all(|token| token.text != "pub");
                imports::declared(item.core, 0).iter().for_each(|it| self.import(it, is_private, place));
                continue;
            }
            let place = self.name_of(&item).map_or(place, |name| self.add(vec![name], item.tokens, place));
            match (item.keyword, item.tokens.split_last()) {
                ("mod", Some((body, _))) => {
                    self.items(&body.inside, place.in_module(&body.inside, body.range.start))
                }
                // The members of a trait, and of its impls, are used without being named.
                ("trait", _) => self.code(item.tokens, false, place),
                ("impl", _) if item.core.iter().any(|it| it.text == "for") => {
                    self.code(item.tokens, false, place)
                }
                _ => self.code(item.tokens, true, place),
            }
        }
    }

    /// The name without which an item is of no use. For an `impl`, it is that of its type.
    fn name_of(&self, item: &Item<'a>) -> Option<&'a str> {
        let name = match item.keyword {
            "fn" | "const" | "static" | "struct" | "enum" | "type" => {
                item.core.iter().skip(1).find(|it| is_name(it))?
            }
            "impl" => {
                let heading =
                    items::outside_angles(item.core).into_iter().take_while(|it| it.text != "where");
                heading.filter(|it| is_name(it)).last().filter(|it| self.own_types.contains(it.name()))?
            }
            _ => return None,
        };
        let is_idle = Attribute::among(item.tokens).all(|it| IDLE_ATTRIBUTES.contains(&it.name()));
        Some(name.name()).filter(|&name| is_idle && name != "main" && name != "_")
    }

    fn import(&mut self, import: &Import<'a>, is_private: bool, mut place: Place<'_, 'a>) {
        let is_under = |module| import.path.iter().any(|token| token.text == module);
        let name = import.original();
        // A trait works without being named. One of `std` can be told only by its capitals.
        let is_like_a_type = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let is_type =
            self.types.contains(name) && !is_under("std") && !is_under("core") || is_under("collections");
        let may_be_trait = self.traits.contains(name) || is_like_a_type && !is_type;
        let names = match name {
            "Write" if is_under("fmt") => [&OF_WRITE[..], &[import.name]].concat(),
            _ if may_be_trait || matches!(import.name, "*" | "_") => Vec::new(),
            _ => vec![import.name],
        };
        if !names.is_empty() {
            let (module, thing) = (is_private.then_some(place.module), self.things.len());
            place = self.add(names, import.branch, place);
            (self.things[thing].module, self.things[thing].is_import) = (module, true);
        }
        import.path.iter().for_each(|token| self.word(token.name(), place));
    }

    /// `has_items` says whether the blocks among the `tokens` can have items to cut.
    fn code(&mut self, tokens: &'a [Token<'a>], has_items: bool, place: Place<'_, 'a>) {
        for (at, token) in tokens.iter().enumerate() {
            let is_cut = place.source.cuts.iter().any(|cut| cut.range.contains(&token.range.start));
            let place = if is_cut { Place { holder: Holder::Call, ..place } } else { place };
            match token.kind {
                Kind::Word if !is_declared(tokens, at) => self.word(token.name(), place),
                // A format string can name a constant.
                Kind::Literal => {
                    let fields = token.text.split('{').skip(1).filter_map(|it| it.split('}').next());
                    fields.flat_map(words_in).for_each(|word| self.word(word, place));
                }
                Kind::Group if is_of_macro(tokens, at) => {
                    // Rules mean the imports of the module that calls them.
                    let looks_outside = place.looks_outside || before(tokens, at, 3) == "macro_rules";
                    self.code(&token.inside, false, Place { looks_outside, ..place });
                }
                Kind::Group if has_items && token.opens_with('{') => self.items(&token.inside, place),
                _ => self.code(&token.inside, has_items, place),
            }
        }
    }

    fn word(&mut self, text: &'a str, place: Place) {
        self.words.push(Word {
            text,
            module: (!place.looks_outside).then_some(place.module),
            holder: place.holder,
        });
    }
}

/// Whether `tokens[at]` is the name in a declaration. The `T` of `*const T` or `&'static T` is not.
fn is_declared(tokens: &[Token], at: usize) -> bool {
    DECLARING.contains(&before(tokens, at, 1)) && !matches!(before(tokens, at, 2), "*" | "'" | "raw")
}

/// The names that follow these `keywords`.
fn declared<'s, 'a: 's>(
    sources: impl IntoIterator<Item = &'s Source<'a>>,
    keywords: &[&str],
) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for source in sources {
        tokens::walk(source.tokens, &mut |list, at| {
            names.extend(keywords.contains(&before(list, at, 1)).then(|| list[at].name()));
        });
    }
    names
}
