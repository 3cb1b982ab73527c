//! Finds the items and imports that only the calls used.
//!
//! An item goes if the calls reach its name, directly or through other items, and the rest of the program
//! does not. So an item whose name also means something else stays, and so does one that nothing used.

use std::collections::HashSet;

use super::cut::Cut;
use super::map::{Holder, Map};
use super::source::Source;
use crate::items::Item;
use crate::tokens::{Token, extent};

pub fn cut(sources: &mut [Source]) {
    if sources.iter().all(|source| source.is_core || source.cuts.is_empty()) {
        return;
    }
    let map = Map::of(sources);
    let for_pictures = map.reached(Holder::Call, |_| false);
    let stays = map.reached(Holder::Rest, |thing| !for_pictures[thing]);
    for (thing, _) in map.things.iter().zip(&stays).filter(|(_, stays)| !**stays) {
        if thing.is_import {
            sources[thing.source].cut_imports.insert(thing.range.start);
        } else {
            sources[thing.source].cuts.push(Cut::of(thing.range.clone()));
        }
    }
    let words = map
        .words
        .iter()
        .filter(|word| word.holder.is_among(Holder::Rest, &stays))
        .map(|word| word.text)
        .collect();
    for source in sources.iter_mut().filter(|source| !source.is_core) {
        cut_emptied(source.tokens, source, &words);
    }
}

/// Cuts each `impl` and module that has lost all but its own imports, unless `words` name the module.
fn cut_emptied(tokens: &[Token], source: &mut Source, words: &HashSet<&str>) {
    for item in Item::all(tokens).iter().filter(|item| matches!(item.keyword, "impl" | "mod")) {
        let inside = &item.core[item.core.len() - 1].inside;
        cut_emptied(inside, source, words);
        let is_cut = |it: &Item| source.cuts.iter().any(|cut| cut.range == extent(it.tokens));
        let (gone, left): (Vec<Item>, Vec<Item>) = Item::all(inside).into_iter().partition(is_cut);
        let is_named = item.keyword == "mod" && words.contains(item.core[1].name());
        if !gone.is_empty() && left.iter().all(|it| it.tokens[0].text == "use") && !is_named {
            source.cuts.push(Cut::of(extent(item.tokens)));
        }
    }
}
