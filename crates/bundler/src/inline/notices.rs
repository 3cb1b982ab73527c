//! Finds the licence notices of a library, which stay when its comments go.

use std::fs;

use anyhow::Result;
use cargo_metadata::Package;
use itertools::Itertools;

use crate::text::{Text, commented};
use crate::tokens::{self, Kind};

const NOTICE_WORDS: [&str; 5] = ["copyright", "license", "licence", "©", "版权"];

pub fn in_file(text: &Text) -> Result<Vec<String>> {
    if !is_notice(text) {
        return Ok(Vec::new());
    }
    // Where code starts and ends, in turn. The comments are in between.
    let mut edges = vec![0, text.len()];
    tokens::walk(&tokens::lex(text)?, &mut |list, at| {
        let (start, end) = (list[at].range.start, list[at].range.end);
        match list[at].kind {
            Kind::DocComment => {}
            Kind::Group => edges.extend([start, start + 1, end - 1, end]),
            _ => edges.extend([start, end]),
        }
    });
    Ok(edges.into_iter().sorted().tuples().flat_map(|(start, end)| in_comments(&text[start..end])).collect())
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
