//! Finds a problem by any name that its users know it by. The names are data, in the manifests and in `judges.toml`.

use std::path::PathBuf;

use http::Uri;
use itertools::Itertools;
use serde_json::Value;

use super::judges::Spelling;
use super::settings::{self, Settings};
use super::{Home, Judge, Judges};
use crate::text::printable;

/// How many problems an unknown name is offered, and how alike, from 0 to 1, their names must be.
const NEAREST: usize = 3;
const LEAST_LIKENESS: f64 = 0.5;

/// A problem whose manifest has been found.
#[derive(Clone)]
pub struct Listing {
    pub name: String,
    pub folder: PathBuf,
    /// Its `[package.metadata.judge]`, or why that cannot be read.
    pub table: Result<Value, String>,
    pub home: Home,
}

/// A number or a title of a problem, and the key of the judge that calls it so.
type Name = (Option<String>, String);

impl Listing {
    pub fn settings(&self) -> Settings {
        self.table.as_ref().ok().and_then(|table| settings::parse(table).ok()).unwrap_or_default()
    }

    /// Those on its own judge come first.
    fn names(&self, judges: &Judges) -> Vec<Name> {
        let Settings { site, title, other_titles, url, also, .. } = self.settings();
        let address = url.as_deref().map(|url| without_scheme(url).to_owned());
        let own =
            numbers_in(&self.name).chain([self.name.clone()]).chain(title).chain(other_titles).chain(address);
        let mut names = own.map(|name| (site.clone(), name)).collect_vec();
        names.extend(url.iter().flat_map(|url| on_judges(without_scheme(url), judges)));
        for (site, there) in also {
            names
                .extend([there.number].into_iter().chain(there.title).map(|name| (Some(site.clone()), name)));
        }
        names
            .into_iter()
            .map(|(site, name)| (site, plain(&name)))
            .filter(|(_, name)| !name.is_empty())
            .collect()
    }

    /// For a message: its crate's name, with its title.
    pub fn with_title(&self) -> String {
        match self.settings().title {
            Some(title) => format!("{} ({})", self.name, printable(&title)),
            None => self.name.clone(),
        }
    }
}

/// The problems that `name` fits: by their crate's name if any, and otherwise in every other way.
///
/// Each comes with the key of the judge that the name points to.
pub fn fitting<'a>(
    name: &str,
    problems: &'a [Listing],
    judges: &Judges,
) -> Vec<(&'a Listing, Option<String>)> {
    if let Some(listing) = problems.iter().find(|listing| listing.name == name) {
        return vec![(listing, None)];
    }
    // A page's heading has both the number and the title, as in `P1074 靶形数独`.
    let is_a_heading = |listing: &Listing| {
        let first = name.split([' ', ':', '：']).next().filter(|&first| first != name);
        let has_title = listing.settings().title.is_some_and(|title| plain(name).ends_with(&plain(&title)));
        first.filter(|_| has_title)
    };
    if let Some((listing, number)) =
        problems.iter().find_map(|listing| Some((listing, is_a_heading(listing)?)))
        && let [found] = &fitting(number, std::slice::from_ref(listing), judges)[..]
    {
        return vec![found.clone()];
    }
    let (bare, on_a_judge) = (plain(without_scheme(name)), on_judges(without_scheme(name.trim()), judges));
    let fits = |known: &Name| {
        known.1 == bare
            || on_a_judge.contains(known)
            || known.0.as_ref().is_some_and(|site| plain(site) + &known.1 == bare)
    };
    problems
        .iter()
        .filter_map(|listing| Some((listing, listing.names(judges).into_iter().find(fits)?.0)))
        .collect()
}

fn on_judges(name: &str, judges: &Judges) -> Vec<Name> {
    let on_one = |(site, judge)| {
        numbers_on(site, judge, name, judges).into_iter().map(move |it| (Some(site.to_owned()), it))
    };
    judges.all().flat_map(on_one).collect()
}

/// The numbers on one judge that `name` could stand for: `POJ 1979`, `洛谷 P1074`, `01011` or an address.
fn numbers_on(site: &str, judge: &Judge, name: &str, judges: &Judges) -> Vec<String> {
    let judge_names = [site, &judge.name].into_iter().chain(judge.other_names.iter().map(String::as_str));
    let mut numbers =
        judge_names.filter_map(|it| Some(plain(name).strip_prefix(&plain(it))?.to_owned())).collect_vec();
    for Spelling(spelling) in &judge.spellings {
        let texts = numbers.iter().map(String::as_str).chain([name]);
        numbers.extend(
            texts.filter_map(|text| Some(spelling.captures(text)?.get(1)?.as_str().to_owned())).collect_vec(),
        );
    }
    if judge.spellings.is_empty() {
        numbers.extend(number_in_address(name, site, judges));
    }
    numbers.iter().map(|number| plain(number.trim_start_matches('0'))).collect()
}

/// Most judges end an address with the problem's number, as in `poj.org/problem?id=1979`.
fn number_in_address(address: &str, site: &str, judges: &Judges) -> Option<String> {
    let address: Uri = format!("http://{address}").parse().ok()?;
    judges.for_host(address.host()?).filter(|&(key, _)| key == site)?;
    let mut parameters = address.query().unwrap_or_default().split('&');
    let id = parameters.find_map(|it| it.strip_prefix("id=").or(it.strip_prefix("pid=")));
    id.or(address.path().trim_end_matches('/').rsplit('/').next()).map(str::to_owned)
}

/// The few problems with a name that is most like `name`, or like the last number in it.
pub fn nearest<'a>(name: &str, problems: &'a [Listing], judges: &Judges) -> Vec<&'a Listing> {
    let wanted =
        numbers_in(name).last().into_iter().chain([plain(name)]).filter(|it| !it.is_empty()).collect_vec();
    let likeness = |listing: &Listing| {
        let pairs = listing.names(judges).into_iter().cartesian_product(&wanted);
        let each = pairs.map(|((_, known), wanted)| {
            let bonus =
                if known.starts_with(wanted) || known.ends_with(wanted) { LEAST_LIKENESS } else { 0.0 };
            strsim::normalized_levenshtein(&known, wanted) + bonus
        });
        each.fold(0.0, f64::max)
    };
    let near =
        problems.iter().map(|listing| (likeness(listing), listing)).filter(|it| it.0 >= LEAST_LIKENESS);
    near.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|it| it.1).unique_by(|it| &it.name).take(NEAREST).collect()
}

fn numbers_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).map(str::to_owned)
}

fn without_scheme(address: &str) -> &str {
    address.split_once("://").map_or(address, |(_, rest)| rest).trim_start_matches("www.")
}

/// Capitals, spaces and punctuation make no difference to a name.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
