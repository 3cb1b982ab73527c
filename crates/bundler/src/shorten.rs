//! Gives short names to a library's items, fields and variables, which takes a fifth off a large bundle.
//!
//! A word gets one new name, which nothing else has: an item or a field in the whole file, and a variable in its
//! function. So a word that is renamed by mistake cannot come to mean something else. At worst, the result does
//! not compile. Methods keep their names, since only the compiler can tell them from those of `std`.

use std::collections::HashSet;

use anyhow::Result;
use itertools::{Itertools, iproduct};

use crate::imports::{self, Import};
use crate::inline::{STANDARD, library_modules};
use crate::items::{Attribute, DECLARING, Item};
use crate::text::{Edit, Text};
use crate::tokens::{self, Kind, Token, before, called_macro, defined_macro, is_name, is_of_macro, words_in};

/// The small words of the language that [`is_name`] lets through.
const BUILT_IN: &str =
    "self super crate true false loop continue ref async await macro_rules do try gen box drop";
const PRIMITIVES: &str = "bool char str f32 f64 u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";
/// What `std` names without an import or a path: the fields of a range, and the prelude.
const OF_STD: &str = "start end Option Some None Result Ok Err Vec String Box";
/// With any of these, a name may show at run time, or be in code that only the judge compiles.
const RISKS: [&str; 6] = ["cfg", "cfg_attr", "cfg_select", "stringify", "extern", "no_mangle"];

/// `libraries` is where they start.
pub fn shortened(program: &Text, libraries: usize) -> Result<Text> {
    let all = tokens::lex(program)?;
    let modules = library_modules(&all, libraries);
    let is_risky = |list: &[Token], at: usize| {
        RISKS.contains(&list[at].text) && !tokens::starts_with(&list[at..], &["cfg", "!"])
    };
    if tokens::any(modules, is_risky) {
        return Ok(program.clone());
    }
    let mut words = Words::default();
    words.foreign.extend(words_in(&program[..libraries]).chain(words_in(OF_STD)));
    words.keep([BUILT_IN, PRIMITIVES].into_iter().flat_map(words_in).chain(DECLARING));
    words.find_declared(modules, "mod");
    words.find_fixed(&all, modules);

    let mut edits = Vec::new();
    for function in &words.functions {
        let fields = fields_in(function);
        let is_variable =
            |list: &[Token], at: usize| words.is_variable(list, at) && !fields.contains(list[at].name());
        let letters = ('a'..='z').map(String::from).chain((0..).map(|number| format!("v{number}")));
        let letters =
            letters.filter(|it| !words.declared.contains(&**it) && !words.no_variables.contains(&**it));
        edits.extend(renamed(function, is_variable, letters, &program[tokens::extent(function)]));
    }
    // Where a variable is spelled like a field, its edit came first, so this one is void.
    let capitals = || ('A'..='Z').map(String::from);
    let pairs = iproduct!(capitals(), 'a'..='z').map(|(first, second)| format!("{first}{second}"));
    edits.extend(renamed(modules, |list, at| words.is_item(list, at), capitals().chain(pairs), program));
    Ok(program.edited(edits))
}

/// The commonest of the `wanted` words gets the first of the `names` that is not in `around`, and so on.
fn renamed(
    code: &[Token],
    wanted: impl Fn(&[Token], usize) -> bool,
    names: impl Iterator<Item = String>,
    around: &str,
) -> Vec<Edit> {
    let mut found = Vec::new();
    tokens::walk(code, &mut |list, at| {
        let is_label_or_macro = matches!(before(list, at, 1), "'" | "$");
        if is_name(&list[at]) && !is_label_or_macro && wanted(list, at) {
            found.push((list[at].name(), list[at].range.clone()));
        }
    });
    let in_use: HashSet<&str> = words_in(around).collect();
    let words = found.into_iter().into_group_map().into_iter();
    let commonest_first = words.sorted_by_key(|(word, places)| (!places.len(), *word));
    let named = commonest_first.zip(names.filter(|name| !in_use.contains(&**name)));
    named
        .flat_map(|((_, places), name)| places.into_iter().map(move |it| Edit::replace(it, &*name)))
        .collect()
}

#[derive(Default)]
struct Words<'a> {
    /// The names of the libraries' items and fields.
    declared: HashSet<&'a str>,
    /// What the solution or `std` may mean too, or what the program may print.
    foreign: HashSet<&'a str>,
    no_variables: HashSet<&'a str>,
    /// Where the name of each method starts.
    methods: HashSet<usize>,
    /// Those that are in no other function and in no macro.
    functions: Vec<&'a [Token<'a>]>,
}

impl<'a> Words<'a> {
    fn keep(&mut self, words: impl IntoIterator<Item = &'a str>) {
        for word in words {
            self.foreign.insert(word);
            self.no_variables.insert(word);
        }
    }

    /// `holder` is the keyword of the item that `list` is the body of, or `!` anywhere in a macro.
    fn find_declared(&mut self, list: &'a [Token<'a>], holder: &str) {
        for Item { tokens: whole, core, keyword, .. } in Item::all(list) {
            let name =
                core.iter().skip(1).find(|it| it.text != "mut").filter(|_| DECLARING.contains(&keyword));
            match holder {
                "impl" | "trait" if keyword == "fn" => self.methods.extend(name.map(|it| it.range.start)),
                "impl" | "trait" | "!" => self.keep(name.map(Token::name)),
                _ => self.declared.extend(name.map(Token::name)),
            }
            if matches!(keyword, "fn" | "const" | "static" | "struct")
                && holder != "impl"
                && holder != "trait"
            {
                self.no_variables.extend(name.map(Token::name));
            }
            let is_nested = |outer: &&[Token]| tokens::extent(outer).contains(&core[0].range.start);
            if keyword == "fn" && holder != "!" && !self.functions.last().is_some_and(is_nested) {
                self.functions.push(core);
            }
            let is_debug = |it: Attribute| it.content.iter().any(|list| list.text.contains("Debug"));
            if keyword == "enum" {
                self.keep(tokens::words(core).into_iter().map(Token::name));
            } else if let ("struct" | "union", Some(body)) = (keyword, core.last()) {
                // A macro may be handed the `derive`.
                if holder == "!" || Attribute::among(whole).any(is_debug) {
                    self.foreign.extend(tokens::words(core).into_iter().map(Token::name));
                }
                let fields = body.inside.iter().tuple_windows().filter(|(_, next)| next.text == ":");
                self.declared.extend(fields.map(|(field, _)| field.name()));
            }
            for (at, token) in core.iter().enumerate() {
                let is_in_macro = holder == "!" || is_of_macro(core, at);
                self.find_declared(&token.inside, if is_in_macro { "!" } else { keyword });
            }
        }
    }

    fn find_fixed(&mut self, all: &'a [Token<'a>], modules: &'a [Token<'a>]) {
        let mut macros = HashSet::new();
        tokens::walk(all, &mut |list, at| macros.extend(defined_macro(list, at)));
        tokens::walk(modules, &mut |list, at| {
            let (token, called) = (&list[at], called_macro(list, at));
            self.keep(called.or(defined_macro(list, at)));
            imports::declared(list, at).iter().for_each(|import| self.note_import(import));
            // A macro of ours may make a method of what it is given. One of `std` may find a name in a string.
            let is_format = token.kind == Kind::Literal && token.text.contains('{');
            let is_attribute = token.opens_with('[') && before(list, at, 1) == "#";
            if is_format || is_attribute {
                self.keep(words_in(token.text));
            } else if called.is_some_and(|name| name == "cfg" || macros.contains(name)) {
                self.keep(token.text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$'));
            }
            if STANDARD.contains(&token.text) {
                let path = list[at + 1..].iter().tuples().take_while(|(colons, _)| colons.text == "::");
                self.foreign.extend(path.flat_map(|(_, part)| words_in(part.text)));
            }
        });
    }

    /// In a pattern, a constant or a variant of `std` would become a variable if it got a new name.
    fn note_import(&mut self, Import { path, name }: &Import<'a>) {
        self.no_variables.insert(name);
        let is_foreign = |part: &&Token| STANDARD.contains(&part.text) || is_type(part.text);
        if path[..path.len() - 1].iter().any(is_foreign) {
            let may_come = |word: &&&str| *word == name || *name == "*" && is_type(word);
            self.foreign.extend(self.declared.iter().filter(may_come));
        }
    }

    fn is_item(&self, list: &[Token], at: usize) -> bool {
        let token = &list[at];
        let is_called = list.get(at + 1).is_some_and(|next| next.opens_with('(') || next.text == "::");
        let is_method = is_after_dot(list, at) && is_called
            || before(list, at, 1) == "::" && is_type(before(list, at, 2))
            || self.methods.contains(&token.range.start);
        self.declared.contains(token.name()) && !self.foreign.contains(token.name()) && !is_method
    }

    fn is_variable(&self, list: &[Token], at: usize) -> bool {
        let word = list[at].name();
        let is_in_path = before(list, at, 1) == "::" || tokens::starts_with(&list[at + 1..], &["::"]);
        let is_small = word.starts_with(char::is_lowercase) && before(list, at, 1) != "fn";
        is_small && !self.no_variables.contains(word) && !is_in_path && !is_after_dot(list, at)
    }
}

/// The words that may be fields, as both are in `Cell { row, column: 0 }`.
fn fields_in<'a>(function: &[Token<'a>]) -> HashSet<&'a str> {
    let mut fields = HashSet::new();
    tokens::walk(function, &mut |list, at| {
        if list[at].opens_with('{') && is_type(before(list, at, 1)) {
            fields.extend(list[at].arguments().filter_map(|field| match field {
                [name, colon, ..] if colon.text == ":" => Some(name.name()),
                [name] | [_, name] | [_, _, name] => Some(name.name()),
                _ => None,
            }));
        }
    });
    fields
}

fn is_type(last_token: &str) -> bool {
    last_token.starts_with(|c: char| c.is_uppercase() || c == '>')
        || words_in(PRIMITIVES).contains(last_token)
}

fn is_after_dot(list: &[Token], at: usize) -> bool {
    before(list, at, 1) == "." && before(list, at, 2) != "."
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(solution: &str, library: &str) -> String {
        let start = format!("mod crates{{{solution}");
        let all = shortened(&format!("{start}{library}}}").into(), start.len()).unwrap();
        all[start.len()..all.len() - 1].to_owned()
    }

    #[test]
    fn items_fields_and_variables_get_free_names_and_methods_keep_theirs() {
        let long = "struct Room{rows:u8}impl Room{fn rows(&self,more:u8)->Room{let rows=self.rows()+more;Room{rows}}}";
        assert_eq!(
            short("mod A{}", long),
            "struct B{C:u8}impl B{fn rows(&self,a:u8)->B{let C=self.rows()+a;B{C}}}"
        );
    }

    #[test]
    fn a_variable_does_not_get_the_name_of_a_constant() {
        assert_eq!(short("fn f(a:u8){}", "const a:u8=1;fn f(count:u8){}"), "const a:u8=1;fn f(b:u8){}");
    }

    #[test]
    fn a_name_that_may_mean_more_stays() {
        let solution = "fn main(){f(Cell,limit,stride)}";
        for library in [
            r#"fn f(count:u8){println!("{count}")}"#,
            "fn f(count:u8)->&'static str{stringify!(count)}",
            "#[derive(Debug)]struct Spot{row:u8}fn f(row:u8)->Spot{Spot{row}}",
            "const limit:u8=1;fn f()->bool{match 2{limit=>true,_=>false}}",
            "enum Way{none}use Way::*;fn f(){match 0{none=>{}}}",
            "fn stride(){}fn f(){let stride=stride();}",
            "fn swap(){std::mem::swap()}",
            "macro_rules!add{($name:ident)=>{impl Cell{fn $name(){}}}}add!(plus);fn plus(){}",
            "#[cfg(windows)]fn hidden(count:u8){}",
            "fn f()->bool{cfg!(debug_assertions)}",
            r#"fn f(width:usize){println!("{:width$}",1)}"#,
            "struct Less;use std::cmp::Ordering::*;fn f(){match 1.cmp(&2){Less=>{}}}",
            "struct Less;use Ordering::Less;fn f(){match 1.cmp(&2){Less=>{}}}",
            "#[derive(Debug)]struct Line{a:u8,c:u8}fn f(){let Line{ref mut c,..}=Line::new();}",
            "macro_rules!id{($(#[$m:meta])*)=>{$(#[$m])*struct Node{index:u8}}}id!(#[derive(Debug)]);",
        ] {
            assert_eq!(short(solution, library), library);
        }
    }
}
