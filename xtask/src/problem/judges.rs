//! What is known of each judge.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use anyhow::{Context, Result};
use bundler::{Architecture, RustVersion};
use cargo_metadata::Edition;
use itertools::Itertools;
use regex_lite::Regex;
use runner::Memory;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::settings;

/// The judges under their keys.
#[derive(Deserialize)]
pub struct Judges(BTreeMap<String, Judge>);

/// An entry of `judges.toml`, or of a workspace's `[workspace.metadata.judges]`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    /// What else users call it, as in `洛谷 P1074`.
    #[serde(default)]
    pub other_names: Vec<String>,
    /// Patterns for a problem's name or address, whose first group is its number here.
    #[serde(default)]
    pub spellings: Vec<Spelling>,
    /// Where its problems' URLs point. Subdomains count too.
    pub host: Option<String>,
    /// The most bytes that a source file may have.
    pub size_limit: Option<usize>,
    /// Whether a problem's time limit is for all of its tests together.
    #[serde(default)]
    pub total_time_limit: bool,
    #[serde(default)]
    pub memory: Memory,
    /// Given where the stack may not grow to the memory limit.
    pub stack_limit_mb: Option<NonZeroU32>,
    /// The macros that it defines for C and C++, whether or not it takes the C form.
    #[serde(default = "Judge::usual_defines")]
    pub c_defines: Vec<String>,
    /// The values of `-std` for C++ that its menu offers. The first is the default.
    cpp_standard: Option<OneOrMore<String>>,
    /// The value of `-std` for C.
    pub c_standard: Option<String>,
    /// The number after `-O`, for C and C++.
    #[serde(default = "usual_optimisation")]
    pub c_optimisation: u8,
    /// How many times the time limit a Python program gets, and one that PyPy runs.
    pub python_time_factor: Option<NonZeroU32>,
    pub pypy_time_factor: Option<NonZeroU32>,
    pub rust: Option<RustForm>,
    /// Given only where the judge's Rust is missing or may be too old.
    pub c: Option<CForm>,
    /// What it forbids that a bundle may be.
    pub rule: Option<String>,
    /// For a judge that takes no form: why not, and what to do.
    pub advice: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Spelling(pub Regex);

impl TryFrom<String> for Spelling {
    type Error = regex_lite::Error;

    /// An address may go on after the pattern.
    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        Regex::new(&format!("(?i)^(?:{pattern})(?:[/?#].*)?$")).map(Spelling)
    }
}

/// How a judge takes Rust.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RustForm {
    /// The entry to pick in its language menu, where `{edition}` stands for the file's edition.
    pub menu: String,
    pub compiler: String,
    /// The oldest Rust that a file for it must compile with.
    pub oldest: Option<RustVersion>,
    edition: Option<OneOrMore<Edition>>,
    /// What it passes with `--cfg`.
    #[serde(default)]
    pub cfg: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "it must be one value in quotes, or a list of them")]
enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

impl<T> OneOrMore<T> {
    fn all(&self) -> &[T] {
        match self {
            OneOrMore::One(one) => std::slice::from_ref(one),
            OneOrMore::More(all) => all,
        }
    }
}

impl RustForm {
    /// The editions that it can compile under, oldest first, or none if they are unknown. No flag means 2015.
    pub fn editions(&self) -> Vec<Edition> {
        self.edition.iter().flat_map(OneOrMore::all).copied().sorted().collect()
    }

    /// The entry to pick in its language menu for a file of this edition.
    pub fn menu_for(&self, edition: Edition) -> String {
        self.menu.replace("{edition}", edition.as_str())
    }
}

/// How a judge takes C or C++.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CForm {
    /// The entry to pick in its language menu.
    pub menu: String,
    pub compiler: String,
    /// The machines that it may have, the likeliest first.
    #[serde(default = "only_x86_64")]
    pub architectures: Vec<Architecture>,
}

fn usual_optimisation() -> u8 {
    Judge::USUAL_OPTIMISATION
}

fn only_x86_64() -> Vec<Architecture> {
    vec![Architecture::X86_64]
}

/// Changes only the keys that `changes` has, in inner tables too.
fn merge(table: &mut Map<String, Value>, changes: Map<String, Value>) {
    for (key, change) in changes {
        match (table.get_mut(&key), change) {
            (Some(Value::Object(inner)), Value::Object(change)) => merge(inner, change),
            (_, change) => drop(table.insert(key, change)),
        }
    }
}

impl Judges {
    /// The built-in judges, with a workspace's `own` entries. One with a `name` is a whole entry. One
    /// without only changes some keys of the built-in one.
    pub fn with(own: &Value) -> Result<Judges> {
        let mut table: BTreeMap<String, Map<String, Value>> =
            toml::from_str(include_str!("../../judges.toml"))?;
        for (site, entry) in settings::parse::<BTreeMap<String, Map<String, Value>>>(own)? {
            let known = table.entry(site).or_default();
            if entry.contains_key("name") {
                known.clear();
            }
            merge(known, entry);
        }
        settings::parse(&serde_json::to_value(table)?)
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &Judge)> {
        self.0.iter().map(|(key, judge)| (key.as_str(), judge))
    }

    pub fn keys(&self) -> String {
        self.0.keys().join(", ")
    }

    pub fn find(&self, key: &str) -> Option<&Judge> {
        self.0.get(key)
    }

    /// The judge whose key the user gave as `what`.
    pub fn get(&self, key: &str, what: &str) -> Result<&Judge> {
        self.find(key).with_context(|| {
            format!(
                "{what} must be one of {}, or a judge that you add to the workspace's Cargo.toml",
                self.keys()
            )
        })
    }

    /// The judge whose pages are on `host`, with its key. The closest match wins.
    pub fn for_host(&self, host: &str) -> Option<(&str, &Judge)> {
        let host = format!(".{}", host.to_ascii_lowercase());
        self.0
            .iter()
            .filter(|(_, judge)| judge.host.as_ref().is_some_and(|own| host.ends_with(&format!(".{own}"))))
            .max_by_key(|(_, judge)| judge.host.as_ref().map(String::len))
            .map(|(key, judge)| (key.as_str(), judge))
    }
}

impl Judge {
    pub const USUAL_OPTIMISATION: u8 = 2;

    pub fn usual_defines() -> Vec<String> {
        vec!["ONLINE_JUDGE".to_owned()]
    }

    /// None if they are unknown.
    pub fn cpp_standards(&self) -> Vec<&str> {
        self.cpp_standard.iter().flat_map(OneOrMore::all).map(String::as_str).collect()
    }

    /// The `edition` for a new problem. Code of 2018 also bundles for a judge that passes no flag.
    pub fn edition_for_new_problem(&self) -> Edition {
        self.rust.iter().flat_map(RustForm::editions).fold(Edition::E2018, Edition::max)
    }

    /// The `rust-version` for a new problem, if the judge's Rust sets a bound.
    pub fn rust_version_for_new_problem(&self) -> Option<RustVersion> {
        self.rust.as_ref()?.oldest
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn entries_with_only_the_first_release_s_keys_open() {
        let judge: Judge = serde_json::from_value(json!({
            "name": "OpenJudge NOI", "host": "noi.openjudge.cn", "size-limit": 65536,
            "rust": { "menu": "Rust(1.15)", "compiler": "version unknown, perhaps too old" },
            "c": { "menu": "G++", "compiler": "9.3" },
        }))
        .unwrap();
        assert_eq!(judge.edition_for_new_problem(), Edition::E2018);
        assert_eq!(judge.rust_version_for_new_problem(), None);
        assert_eq!(judge.c.unwrap().architectures, [Architecture::X86_64]);
    }

    #[test]
    fn entries_with_only_the_second_release_s_keys_open_and_are_judged_as_before() {
        let judge: Judge = serde_json::from_value(json!({
            "name": "Own", "host": "own.example", "size-limit": 30720, "total-time-limit": true,
            "rust": { "menu": "Rust", "compiler": "1.88", "oldest": "1.88", "edition": "2024" },
            "c": { "menu": "C++", "compiler": "4.4.3", "architectures": ["x86", "x86-64"] },
        }))
        .unwrap();
        assert_eq!((judge.memory, judge.stack_limit_mb, judge.advice), (Memory::Resident, None, None));
        assert_eq!(judge.c_defines, ["ONLINE_JUDGE"]);
        let rust = judge.rust.unwrap();
        assert_eq!((rust.editions(), rust.cfg), (vec![Edition::E2024], vec![]));
    }

    #[test]
    fn a_judge_may_offer_several_editions() {
        let with = |edition| {
            let rust = json!({ "menu": "Rust ({edition})", "compiler": "", "edition": edition });
            serde_json::from_value::<Judge>(json!({ "name": "", "rust": rust }))
        };
        let judge = with(json!(["2024", "2021"])).unwrap();
        assert_eq!(judge.edition_for_new_problem(), Edition::E2024);
        let rust = judge.rust.unwrap();
        assert_eq!(rust.editions(), [Edition::E2021, Edition::E2024]);
        assert_eq!(rust.menu_for(Edition::E2021), "Rust (2021)");
        assert!(with(json!(2021)).is_err_and(|error| error.to_string().contains("one value in quotes")));
    }

    #[test]
    fn an_entry_without_a_name_changes_only_its_own_keys() {
        let judges = Judges::with(&json!({ "luogu": { "rust": { "oldest": "1.90" } } })).unwrap();
        let rust = judges.find("luogu").unwrap().rust.as_ref().unwrap();
        assert_eq!((rust.oldest.unwrap().minor, rust.editions()), (90, vec![Edition::E2024]));
    }

    #[test]
    fn the_closest_host_wins() {
        let judges: Judges = serde_json::from_value(json!({
            "any": { "name": "", "host": "openjudge.cn" },
            "noi": { "name": "", "host": "noi.openjudge.cn" },
        }))
        .unwrap();
        let key = |host| judges.for_host(host).map(|(key, _)| key);
        assert_eq!(key("NOI.openjudge.cn"), Some("noi"));
        assert_eq!(key("cs101.openjudge.cn"), Some("any"));
        assert_eq!(key("notopenjudge.cn"), None);
    }
}
