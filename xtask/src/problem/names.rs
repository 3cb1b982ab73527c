//! Finds a problem by any name that its users know it by.

use std::path::PathBuf;

use http::Uri;
use itertools::Itertools;
use serde_json::Value;

use super::settings::{self, Settings};
use super::{Home, Judges};

/// A problem whose manifest has been found.
#[derive(Clone)]
pub struct Listing {
    pub name: String,
    pub folder: PathBuf,
    /// Its `[listing.metadata.judge]`, or why that cannot be read.
    pub table: Result<Value, String>,
    pub home: Home,
}

impl Listing {
    fn settings(&self) -> Settings {
        self.table.as_ref().ok().and_then(|table| settings::parse(table).ok()).unwrap_or_default()
    }
}

/// The problems that `name` fits: by their crate's name if any, and otherwise in every other way.
pub fn fitting<'a>(name: &str, problems: &'a [Listing], judges: &Judges) -> Vec<&'a Listing> {
    if let Some(listing) = problems.iter().find(|listing| listing.name == name) {
        return vec![listing];
    }
    let wanted = plain(&as_site_and_number(name, judges).unwrap_or(name.to_owned()));
    let address = plain(without_scheme(name));
    let fits = |listing: &&Listing| {
        let names = names_of(listing, judges).into_iter().map(|name| plain(&name));
        names.filter(|name| !name.is_empty()).any(|name| name == wanted || name == address)
    };
    problems.iter().filter(fits).collect()
}

/// Its title, its address, and each of its numbers, alone and after its judge's key or name.
fn names_of(listing: &Listing, judges: &Judges) -> Vec<String> {
    let settings = listing.settings();
    let own_numbers = numbers_in(&listing.name).map(|number| (settings.site.clone(), number.to_owned()));
    let other_numbers = settings.also.iter().map(|(site, number)| (Some(site.clone()), number.to_string()));
    let mut names = vec![listing.name.to_string()];
    // Bailian has POJ's problems under their numbers there.
    names.extend(settings.also.get("poj").map(|number| format!("bailian{number}")));
    for (site, number) in own_numbers.chain(other_numbers) {
        let judge = site.as_ref().and_then(|site| judges.find(site)).map(|judge| &judge.name);
        names.extend(site.iter().chain(judge).map(|judge| format!("{judge}{number}")));
        // Luogu writes its numbers so.
        names.extend(site.filter(|site| site == "luogu").map(|_| format!("P{number}")));
        names.push(number);
    }
    names.extend(settings.title);
    names.extend(settings.url.as_deref().map(|url| without_scheme(url).to_owned()));
    names
}

/// `http://poj.org/problem?id=1979` is `poj1979`.
fn as_site_and_number(address: &str, judges: &Judges) -> Option<String> {
    let address: Uri = format!("http://{}", without_scheme(address)).parse().ok()?;
    let (site, _) = judges.for_host(address.host()?)?;
    // Chapter 1 of OpenJudge NOI counts the problems of each section from 1.
    if site == "openjudge" && address.path().starts_with("/ch01") {
        return None;
    }
    let mut parameters = address.query().unwrap_or_default().split('&');
    let id = parameters.find_map(|it| it.strip_prefix("id=").or(it.strip_prefix("pid=")));
    let id = id.or(address.path().trim_end_matches('/').rsplit('/').next())?;
    // On Luogu, B1074 and U1074 are other problems than P1074.
    let number: u64 = id.trim_start_matches(['P', 'p']).parse().ok()?;
    Some(format!("{site}{number}"))
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn without_scheme(address: &str) -> &str {
    address.split_once("://").map_or(address, |(_, rest)| rest).trim_start_matches("www.")
}

/// Capitals, spaces and punctuation make no difference to a name.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// For a message: each crate's name, with its title.
pub fn listed(problems: &[&Listing]) -> String {
    let with_title = |listing: &&Listing| match listing.settings().title {
        Some(title) => format!("{} ({})", listing.name, crate::text::printable(&title)),
        None => listing.name.to_string(),
    };
    problems.iter().map(with_title).join(", ")
}
