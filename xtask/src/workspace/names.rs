//! Finds a problem by any name that its users know it by.

use std::collections::BTreeMap;

use cargo_metadata::Package;
use http::Uri;
use itertools::Itertools;

use super::Judge;
use super::settings::{self, Settings};

/// The problems that `name` fits: by their crate's name if any, and otherwise in every other way.
pub fn fitting<'a>(
    name: &str,
    problems: &[&'a Package],
    judges: &BTreeMap<String, Judge>,
) -> Vec<&'a Package> {
    if let Some(&package) = problems.iter().find(|package| package.name == name) {
        return vec![package];
    }
    let wanted = plain(&as_site_and_number(name, judges).unwrap_or(name.to_owned()));
    let address = plain(without_scheme(name));
    let fits = |package: &&Package| {
        let names = names_of(package, judges).into_iter().map(|name| plain(&name));
        names.filter(|name| !name.is_empty()).any(|name| name == wanted || name == address)
    };
    problems.iter().copied().filter(fits).collect()
}

/// Its title, its address, and each of its numbers, alone and after its judge's key or name.
fn names_of(package: &Package, judges: &BTreeMap<String, Judge>) -> Vec<String> {
    let settings: Settings = settings::parse(&package.metadata["judge"]).unwrap_or_default();
    let own_numbers = numbers_in(&package.name).map(|number| (settings.site.clone(), number.to_owned()));
    let other_numbers = settings.also.iter().map(|(site, number)| (Some(site.clone()), number.to_string()));
    let mut names = vec![package.name.to_string()];
    // Bailian has POJ's problems under their numbers there.
    names.extend(settings.also.get("poj").map(|number| format!("bailian{number}")));
    for (site, number) in own_numbers.chain(other_numbers) {
        let judge = site.as_ref().and_then(|site| judges.get(site)).map(|judge| &judge.name);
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
fn as_site_and_number(address: &str, judges: &BTreeMap<String, Judge>) -> Option<String> {
    let address: Uri = format!("http://{}", without_scheme(address)).parse().ok()?;
    let (site, _) = Judge::for_host(judges, address.host()?)?;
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
pub fn listed(problems: &[&Package]) -> String {
    let with_title = |package: &&Package| match package.metadata["judge"]["title"].as_str() {
        Some(title) => format!("{} ({})", package.name, crate::text::printable(title)),
        None => package.name.to_string(),
    };
    problems.iter().map(with_title).join(", ")
}
