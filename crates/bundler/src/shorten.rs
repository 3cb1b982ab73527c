//! Gives the variables of a library's functions short names, which takes a tenth off a large bundle.
//!
//! In each function, a word gets one new name that nothing else there has. So a word that is wrongly taken
//! for a variable cannot come to mean something else. At worst, the result does not compile.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use crate::items::{DECLARING, Item};
use crate::text::{Edit, Text};
use crate::tokens::{self, Kind, Token, before, is_name, is_of_macro};

/// The small words of the language that [`is_name`] lets through.
const BUILT_IN: &str = "self super crate true false loop continue ref extern async await macro_rules do try \
    gen box drop bool char str f32 f64 u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";

pub fn shortened(program: &Text, libraries: Range<usize>) -> Result<Text> {
    let all = tokens::lex(program)?;
    let (mut fixed, mut edits) = (fixed_words(&all), Vec::new());
    fixed.extend(BUILT_IN.split(' ').chain(DECLARING));
    // Only the judge would compile some of such code, so a mistake there would not be seen.
    if !program[libraries.clone()].replace("cfg!", "").contains("cfg") {
        each_function(&all, &mut |function| {
            if libraries.contains(&function[0].range.start) {
                edits.extend(new_names(function, &fixed));
            }
        });
    }
    Ok(program.edited(edits))
}

/// What a word without a path may mean, apart from a variable.
fn fixed_words<'a>(all: &'a [Token<'a>]) -> HashSet<&'a str> {
    let mut fixed = HashSet::new();
    tokens::walk(all, &mut |list, at| {
        let core = || Item::first(&list[at..]).core;
        let is_method = || {
            let parameters = core().iter().find(|token| token.opens_with('('));
            parameters.is_some_and(|list| list.inside.iter().any(|token| token.text == "self"))
        };
        match list[at].text {
            "use" | "enum" => fixed.extend(tokens::words(core()).into_iter().map(Token::name)),
            "fn" if is_method() => {}
            word if DECLARING.contains(&word) => fixed.extend(list.get(at + 1).map(Token::name)),
            _ => {}
        }
    });
    fixed
}

/// Visits the functions that are in no other function and in no macro.
fn each_function<'a>(mut list: &'a [Token<'a>], visit: &mut impl FnMut(&'a [Token<'a>])) {
    while !list.is_empty() {
        let item = Item::first(list);
        match (item.keyword, item.core.last()) {
            ("fn", _) => visit(item.core),
            ("mod" | "impl" | "trait", Some(body)) => each_function(&body.inside, visit),
            _ => {}
        }
        list = &list[item.tokens.len().max(1)..];
    }
}

fn new_names(function: &[Token], fixed: &HashSet<&str>) -> Vec<Edit> {
    let (mut variables, mut kept) = (Vec::new(), HashSet::new());
    tokens::walk(function, &mut |list, at| {
        let token = &list[at];
        if may_be_a_variable(list, at) {
            variables.push(token);
        } else if is_of_macro(list, at) || token.opens_with('[') && matches!(before(list, at, 1), "#" | "!") {
            // A macro may print a name, or find one in a string.
            kept.extend(tokens::words_in(token.text));
        } else if may_hold_fields(list, at) {
            for field in token.arguments() {
                match field {
                    [name] | [_, name] => kept.extend([name.text]),
                    [name, colon, ..] if colon.text == ":" => kept.extend([name.text]),
                    _ => {}
                }
            }
        }
    });
    variables.retain(|token| !fixed.contains(token.name()) && !kept.contains(token.name()));

    let in_use: HashSet<&str> = tokens::words(function).into_iter().map(Token::name).collect();
    let is_free = |name: &String| !in_use.contains(&**name) && !fixed.contains(&**name);
    let letters = ('a'..='z').map(String::from);
    let short_names = letters.chain((0..).map(|number| format!("v{number}"))).filter(is_free);
    let places = variables.into_iter().into_group_map_by(|token| token.name()).into_iter();
    let commonest_first = places.sorted_by_key(|(name, places)| (usize::MAX - places.len(), *name));
    let rename = |((_, places), short): ((&str, Vec<&Token>), String)| {
        places.into_iter().map(|token| Edit::replace(token.range.clone(), short.clone())).collect_vec()
    };
    commonest_first.zip(short_names).flat_map(rename).collect()
}

/// Whether this is a small word that is no field, method, label, macro or part of a path.
fn may_be_a_variable(list: &[Token], at: usize) -> bool {
    let after = |steps: usize| list.get(at + steps);
    let is_member = before(list, at, 1) == "." && before(list, at, 2) != ".";
    let is_macro =
        after(1).is_some_and(|it| it.text == "!") && after(2).is_some_and(|it| it.kind == Kind::Group);
    let is_in_path = before(list, at, 1) == "::" || after(1).is_some_and(|it| it.text == "::");
    let is_small = is_name(&list[at]) && list[at].text.starts_with(char::is_lowercase);
    is_small && !is_member && !is_macro && !is_in_path && !matches!(before(list, at, 1), "'" | "fn")
}

/// Whether this is like the braces of `Cell { row, column: 0 }`.
fn may_hold_fields(list: &[Token], at: usize) -> bool {
    list[at].opens_with('{') && before(list, at, 1).starts_with(|c: char| c.is_uppercase() || c == '>')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(library: &str) -> String {
        shortened(&library.into(), 0..library.len()).unwrap().to_string()
    }

    #[test]
    fn variables_get_names_that_are_free_and_members_keep_theirs() {
        let long = "impl T{fn rows(&self,rows:u8,a::B(_):a::B)->u8{for row in 0..rows{self.rows(row);}rows}}";
        assert_eq!(
            short(long),
            "impl T{fn rows(&self,b:u8,a::B(_):a::B)->u8{for c in 0..b{self.rows(c);}b}}"
        );
    }

    #[test]
    fn a_name_that_may_mean_more_than_a_variable_stays() {
        for library in [
            r#"fn f(count:u8){println!("{count}")}"#,
            "fn f(count:u8)->&'static str{stringify!(count)}",
            "fn f(row:u8,column:u8)->Cell{Cell{row,column:column+1}}",
            "const limit:u8=1;fn f()->bool{match 2{limit=>true,_=>false}}",
            "enum E{none}use E::*;fn f(){match 0{none=>{}}}",
            "fn stride(){}fn f(){let stride=stride();}",
            "#[cfg(windows)]fn f(count:u8){}",
        ] {
            assert_eq!(short(library), library);
        }
    }
}
