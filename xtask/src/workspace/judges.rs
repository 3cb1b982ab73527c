//! What the workspace's manifest says of each judge.

use std::collections::BTreeMap;

use bundler::{Architecture, RustVersion};
use cargo_metadata::Edition;
use serde::Deserialize;

/// An entry of `[workspace.metadata.judges]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    pub name: String,
    /// Where its problems' URLs point. Subdomains count too.
    pub host: Option<String>,
    /// The most bytes that a source file may have.
    pub size_limit: Option<usize>,
    /// Whether a problem's time limit is for all of its tests together.
    #[serde(default)]
    pub total_time_limit: bool,
    pub rust: Option<RustForm>,
    /// Given only where the judge's Rust is missing or may be too old.
    pub c: Option<CForm>,
}

/// How a judge takes Rust.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RustForm {
    /// The entry to pick in its language menu.
    pub menu: String,
    pub compiler: String,
    /// The oldest Rust that a file for it must compile with.
    pub oldest: Option<RustVersion>,
    /// The edition that it compiles under, if that is known. No flag means 2015.
    pub edition: Option<Edition>,
}

/// How a judge takes C or C++.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CForm {
    /// The entry to pick in its language menu.
    pub menu: String,
    pub compiler: String,
    /// The machines that it may have, the likeliest first.
    #[serde(default = "only_x86_64")]
    pub architectures: Vec<Architecture>,
}

fn only_x86_64() -> Vec<Architecture> {
    vec![Architecture::X86_64]
}

impl Judge {
    /// The judge whose pages are on `host`, with its key. The closest match wins.
    pub fn for_host<'a>(judges: &'a BTreeMap<String, Judge>, host: &str) -> Option<(&'a str, &'a Judge)> {
        let host = format!(".{}", host.to_ascii_lowercase());
        judges
            .iter()
            .filter(|(_, judge)| judge.host.as_ref().is_some_and(|own| host.ends_with(&format!(".{own}"))))
            .max_by_key(|(_, judge)| judge.host.as_ref().map(String::len))
            .map(|(key, judge)| (key.as_str(), judge))
    }

    /// The `edition` for a new problem. Code of 2018 also bundles for a judge that passes no flag.
    pub fn edition_for_new_problem(&self) -> Edition {
        self.rust.as_ref().and_then(|rust| rust.edition).unwrap_or(Edition::E2018).max(Edition::E2018)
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
    fn the_closest_host_wins() {
        let judges = serde_json::from_value(json!({
            "any": { "name": "", "host": "openjudge.cn" },
            "noi": { "name": "", "host": "noi.openjudge.cn" },
        }))
        .unwrap();
        let key = |host| Judge::for_host(&judges, host).map(|(key, _)| key);
        assert_eq!(key("NOI.openjudge.cn"), Some("noi"));
        assert_eq!(key("cs101.openjudge.cn"), Some("any"));
        assert_eq!(key("notopenjudge.cn"), None);
    }
}
