//! Takes the comments out of a library, but for its licence notices.

use std::fs;
use std::ops::Range;

use anyhow::Result;
use cargo_metadata::Package;
use itertools::Itertools;

use crate::text::{Edit, Text, commented};
use crate::tokens::{self, Kind, Token, called_macro};

const NOTICE_WORDS: [&str; 5] = ["copyright", "license", "licence", "©", "版权"];

/// Returns the text without comments, and the licence notices among them.
pub fn strip(text: &Text) -> Result<(Text, Vec<String>)> {
    let mut code = Vec::from_iter(Some(0..0));
    collect_code(&tokens::lex(text)?, false, &mut code);
    code.push(text.len()..text.len());
    let (mut edits, mut notices) = (Vec::new(), Vec::new());
    for gap in code.iter().tuple_windows().map(|(before, after)| before.end..after.start) {
        if text[gap.clone()].contains('/') {
            notices.extend(notices_in(&text[gap.clone()]));
            edits.push(Edit::replace(gap, "\n"));
        }
    }
    Ok((text.edited(edits), notices))
}

/// A notice may run over several paragraphs of plain comments, but is only one paragraph of docs.
fn notices_in(comments: &str) -> Vec<String> {
    if !is_notice(comments) {
        return Vec::new();
    }
    let (docs, plain): (Vec<&str>, Vec<&str>) =
        comments.lines().map(str::trim).partition(|line| line.starts_with("//!") || line.starts_with("///"));
    let paragraphs =
        docs.split(|line| line.len() == "//!".len()).chain([&plain[..]]).map(|lines| lines.join("\n"));
    paragraphs.filter(|it| is_notice(it)).map(|it| as_plain_comment(&it)).collect()
}

/// To a macro that is handed one, a doc comment is code.
fn collect_code(tokens: &[Token], is_in_call: bool, code: &mut Vec<Range<usize>>) {
    for (at, token) in tokens.iter().enumerate() {
        let Range { start, end } = token.range;
        match token.kind {
            Kind::DocComment if !is_in_call => {}
            Kind::Group => {
                code.push(start..start + 1);
                collect_code(&token.inside, is_in_call || called_macro(tokens, at).is_some(), code);
                code.push(end - 1..end);
            }
            _ => code.push(start..end),
        }
    }
}

pub fn is_notice(text: &str) -> bool {
    let text = text.to_lowercase();
    NOTICE_WORDS.iter().any(|word| text.contains(word))
}

fn as_plain_comment(comments: &str) -> String {
    let bare =
        |line: &str| line.trim().trim_end_matches("*/").trim_start_matches(['/', '*', '!']).trim().to_owned();
    commented(comments.lines().map(bare).join("\n").trim())
}

/// The licence of a package that has a licence file of its own, with that file's copyright lines.
pub fn package_notice(package: &Package) -> Option<String> {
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
