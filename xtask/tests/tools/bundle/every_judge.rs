//! Every shipped problem, under each different set of rules in the table of judges. It takes minutes, so
//! only `.ci/run` runs it.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::chapter::problems::{setting, shipped};
use crate::sandbox::{Sandbox, root};

/// One judge for each set of rules that a bundle is made by.
fn sites() -> Vec<String> {
    let table = toml::from_str::<Value>(include_str!("../../../judges.toml")).unwrap();
    let rules = |judge: &Value| {
        let (rust, c) = (&judge["rust"], &judge["c"]);
        let of_rust = json!([rust.is_object(), rust["edition"], rust["oldest"], rust["cfg"]]);
        json!([judge["size-limit"], of_rust, c.is_object(), c["architectures"], judge["c-defines"]])
            .to_string()
    };
    let judges = table.as_object().unwrap().clone().into_iter();
    let takes_a_form = |judge: &Value| judge["rust"].is_object() || judge["c"].is_object();
    judges
        .filter(|(_, judge)| takes_a_form(judge))
        .unique_by(|(_, judge)| rules(judge))
        .map(|(site, _)| site)
        .collect()
}

#[test]
#[ignore = "takes minutes"]
fn every_problem_bundles_for_every_judge() {
    let names = shipped();
    let sandbox = Sandbox::with(&names);
    for site in sites() {
        for name in &names {
            let manifest = format!("problems/{name}/Cargo.toml");
            let original = std::fs::read_to_string(root().join(&manifest)).unwrap();
            let own_site = format!("site = {}", setting(name, "site"));
            sandbox.write(&manifest, original.replace(&own_site, &format!("site = {site:?}")));
        }
        let ran = sandbox.xtask(&["bundle"]);
        let refusals =
            ran.stderr.lines().filter(|line| line.starts_with("error") || line.contains("left out"));
        // Sicily's limit is too small for most problems. Then their size must be the only complaint.
        let is_tight = site == "sicily";
        let faults = refusals.filter(|line| !(is_tight && line.contains("takes at most"))).collect_vec();
        assert!(faults.is_empty(), "{site}:\n{}", ran.stderr);
        if is_tight {
            continue;
        }
        ran.ok();
        println!("{site}: {}", sandbox.xtask(&["check"]).ok().lines().last().unwrap());
    }
}
