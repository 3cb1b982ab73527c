//! Refuses a program that would lose or reorder its input or output.
//!
//! `search-core`'s `Output` holds text back, and its `Input` reads ahead. So `println!` overtakes the
//! one, `process::exit` loses what it holds, and `stdin()` misses what the other has read.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bundler::tokens::{self, Kind, Token};
use bundler::{Project, Sources, Text};
use cargo_metadata::Package;

/// The words that can start such a fault, but `exit`, which is a common name in a maze.
const SUSPECTS: [&str; 5] = ["print", "println", "stdout", "stdin", "process"];

/// A program that uses `Input` or `Output` has one of these.
const SIGNS: [&str; 3] = ["search_core", "run", "Input"];

/// Most programs pass by their words alone, which takes no compiler.
pub fn require_in_order(project: &Project, package: &Package, sources: &Sources) -> Result<()> {
    let is_theirs = |file: &&Path| file.extension() == Some("rs".as_ref()) && !is_ours(file);
    let texts = sources.files().filter(is_theirs).filter_map(|file| fs::read_to_string(file).ok());
    let text = Text::from(texts.collect::<Vec<_>>().join("\n"));
    let all = tokens::lex(&text);
    let may_have = |words: &[&str]| {
        all.as_ref().map_or(true, |all| tokens::any(all, |list, at| words.contains(&list[at].text)))
    };
    let has_library = sources.files().any(|file| is_ours(file) && file.ends_with("io/output.rs"));
    if has_library && may_have(&SUSPECTS) && may_have(&SIGNS) {
        bundler::inspect(project, package, inspect)?;
    }
    Ok(())
}

/// Whether a file is of the library or of `bare-std`.
fn is_ours(file: &Path) -> bool {
    let is_our_crate = |folder: &str| folder.starts_with("search-core") || folder == "bare-std";
    let crate_folder = file.iter().rev().skip_while(|part| *part != "src").nth(1);
    crate_folder.and_then(OsStr::to_str).is_some_and(is_our_crate)
}

/// `code` has nothing dead in it, so the library's items in it show what the program does.
fn inspect(code: &Text) -> Result<()> {
    let all = tokens::lex(code)?;
    let file_of = |token: &Token| code.place(token.range.start).map(|place| PathBuf::from(place.file_name()));
    let is_own = |token: &Token| file_of(token).is_some_and(|file| !is_ours(&file));
    let has = |item: [&str; 2], file: &str| {
        tokens::any(&all, |list, at| {
            tokens::starts_with(&list[at..], &item) && file_of(&list[at]).is_some_and(|it| it.ends_with(file))
        })
    };
    let writes = has(["fn", "put"], "io/output.rs");
    // Without `run`, the program may call `stdin()` once, to make its own `Input`.
    let mut may_read = match (has(["fn", "run"], "src/io.rs"), has(["struct", "Input"], "io/input.rs")) {
        (true, _) => 0,
        (false, true) => 1,
        (false, false) => usize::MAX,
    };
    for word in suspects(&all, is_own) {
        let fault = match word.text {
            "stdin" if may_read > 0 => {
                may_read -= 1;
                continue;
            }
            "stdin" => {
                "`stdin()` misses the text that `input` has read ahead. Read everything through `input`"
            }
            _ if !writes => continue,
            "exit" => {
                "`process::exit` loses the text that `output` still holds. To stop, write `return Ok(())`"
            }
            _ => {
                "this prints ahead of the text that `output` still holds. Write `output.line(..)` or \
                 `writeln!(output, ..)?` in its place, or `eprintln!` for debugging"
            }
        };
        bail!(code.locate(word.range.start, fault));
    }
    Ok(())
}

/// The user's words that call something of `std` which goes past `Input` or `Output`, or rename it.
fn suspects<'t, 'a>(all: &'t [Token<'a>], is_own: impl Fn(&Token) -> bool) -> Vec<&'t Token<'a>> {
    let (mut imports, mut plain_main) = (Vec::new(), None);
    tokens::walk(all, &mut |list, at| match &list[at..] {
        [keyword, rest @ ..] if keyword.text == "use" && is_own(keyword) => {
            imports.extend(rest.split(|token| token.text == ";").next().map(tokens::words));
        }
        [keyword, name, _, body, ..] if keyword.text == "fn" && name.text == "main" && is_own(name) => {
            let has_closure = body.inside.iter().any(|token| token.text == "|");
            plain_main = (!has_closure).then_some(&body.inside[..]);
        }
        _ => {}
    });
    let is_imported = |name: &str| imports.iter().flatten().any(|word| word.text == name);
    let is_name_of = |module: &str, name: &str| {
        let mut renamings = imports.iter().flat_map(|words| words.windows(3));
        name == module
            || renamings
                .any(|it| [module, "self"].contains(&it[0].text) && it[1].text == "as" && it[2].text == name)
    };
    let mut found = Vec::new();
    tokens::walk(all, &mut |list, at| {
        let (word, next) = (&list[at], list.get(at + 1).map_or("", |next| next.text));
        let calls = |module: &str| match tokens::before(list, at, 1) {
            "::" => is_name_of(module, tokens::before(list, at, 2)),
            "." | "fn" => false,
            _ => next.starts_with('(') && is_imported(module),
        };
        let is_call = match word.text {
            "print" | "println" => next == "!",
            "stdin" | "stdout" => calls("io"),
            "exit" => calls("process"),
            _ => return,
        };
        let is_in_import = imports.iter().flatten().any(|it| it.range == word.range);
        // Nothing is held before and after `run`.
        let is_beside_run = plain_main.is_some_and(|body| std::ptr::eq(body, list));
        let is_safe = (ends_in_flush(&list[..at]) || is_beside_run) && !word.text.starts_with("std");
        if is_own(word) && if is_in_import { next == "as" } else { is_call && !is_safe } {
            found.push(word);
        }
    });
    found
}

/// Whether nothing but the start of a path follows `output.flush();`. Any other `flush` has a result to use.
fn ends_in_flush(tokens: &[Token]) -> bool {
    let path = tokens.iter().rev().take_while(|it| it.kind == Kind::Word || it.text == "::").count();
    let text = |steps| tokens::before(tokens, tokens.len() - path, steps);
    [4, 3, 2, 1].map(text) == [".", "flush", "()", ";"] && !text(5).starts_with('(') && text(6) != "="
}
