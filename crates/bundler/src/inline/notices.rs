//! Finds the licence notices of a library, which stay when its comments go.

use std::fs;

use cargo_metadata::Package;
use itertools::Itertools;
use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

use crate::text::commented;

const NOTICE_WORDS: [&str; 5] = ["copyright", "license", "licence", "©", "版权"];

pub fn in_file(text: &str) -> Vec<String> {
    if !is_notice(text) {
        return Vec::new();
    }
    // The comments that stand together, with no code between them.
    let (mut blocks, mut start, mut end) = (Vec::new(), 0, 0);
    for token in rustc_lexer::tokenize(text) {
        if !matches!(token.kind, Whitespace | LineComment | BlockComment { .. }) {
            blocks.push(&text[start..end]);
            start = end + token.len;
        }
        end += token.len;
    }
    blocks.into_iter().chain([&text[start..]]).filter(|it| is_notice(it)).flat_map(in_comments).collect()
}

/// A notice may run over several paragraphs of plain comments, but is only one paragraph of docs.
fn in_comments(comments: &str) -> Vec<String> {
    let (docs, plain): (Vec<&str>, Vec<&str>) =
        comments.lines().map(str::trim).partition(|line| line.starts_with("//!") || line.starts_with("///"));
    let paragraphs =
        docs.split(|line| line.len() == "//!".len()).chain([&plain[..]]).map(|lines| lines.join("\n"));
    paragraphs.filter(|it| is_notice(it)).map(|it| as_plain_comment(&it)).collect()
}

fn is_notice(text: &str) -> bool {
    let text = text.to_lowercase();
    NOTICE_WORDS.iter().any(|word| text.contains(word))
}

fn as_plain_comment(comments: &str) -> String {
    let bare =
        |line: &str| line.trim().trim_end_matches("*/").trim_start_matches(['/', '*', '!']).trim().to_owned();
    commented(comments.lines().map(bare).join("\n").trim())
}

/// The licence of a package that has a licence file of its own, with that file's copyright lines.
pub fn of_package(package: &Package) -> Option<String> {
    let entries = package.manifest_path.parent()?.read_dir_utf8().ok()?.flatten();
    let is_licence =
        |name: &str| ["LICEN", "COPYING", "NOTICE"].iter().any(|it| name.to_uppercase().starts_with(it));
    let files = entries.filter(|entry| is_licence(entry.file_name())).map(|entry| entry.into_path());
    let texts = files
        .chain(package.license_file())
        .sorted()
        .filter_map(|file| fs::read_to_string(file).ok())
        .collect_vec();
    let is_claim = |line: &&str| line.starts_with("Copyright") && line.contains(|c: char| c.is_ascii_digit());
    let claims =
        texts.iter().flat_map(|text| text.lines()).map(str::trim).filter(is_claim).unique().join("\n");
    let licence = package.license.as_deref().unwrap_or("the licence in its folder");
    let notice = format!("{} {} is under {licence}.\n{claims}", package.name, package.version);
    (!texts.is_empty()).then(|| commented(&notice))
}
