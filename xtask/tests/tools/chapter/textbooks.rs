//! The juries of the hard problems catch each one's usual mistake, and raise no false alarm.
//!
//! `textbook/NAME.cpp` is the solution that students are taught. With `MISTAKE` defined it has the mistake,
//! and its first line says which verdict that deserves, as in `// With MISTAKE it gets WA: it forgets …`.
#![cfg(unix)]

use std::fs;

use serde_json::Value;

use crate::anywhere::judge;
use crate::sandbox::{Sandbox, root};

const HARD_PROBLEMS: usize = 18;
const ATTEMPTS: &str = "400";
/// Whether a program is in time depends on the machine, so only a slow mistake has the problem's own limit.
const AMPLE_TIME: &[&str] = &["--time-limit", "20000"];

fn verdict(name: &str, source: &str, limit: &[&str]) -> Value {
    let folder = Sandbox::empty();
    folder.write("mine.cpp", source);
    let ran = judge(&folder, &[&["stress", name, "mine.cpp", "--count", ATTEMPTS, "--json"], limit].concat());
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{name}: {ran:?}"))
}

#[test]
#[ignore = "compiles and stresses two programs for each problem"]
fn the_usual_mistake_is_caught_and_the_textbook_is_not_called_wrong() {
    let files: Vec<_> =
        fs::read_dir(root().join("xtask/tests/tools/chapter/textbook")).unwrap().flatten().collect();
    assert_eq!(files.len(), HARD_PROBLEMS);
    for file in files {
        let (path, source) = (file.path(), fs::read_to_string(file.path()).unwrap());
        let name = path.file_stem().unwrap().to_str().unwrap();
        let right = verdict(name, &source, AMPLE_TIME);
        assert_eq!(right["verdict"], "AC", "{name}: {right}");

        let deserved = source.strip_prefix("// With MISTAKE it gets ").unwrap().split(':').next().unwrap();
        let limit = if deserved.contains("TLE") { &[] } else { AMPLE_TIME };
        let wrong = verdict(name, &format!("#define MISTAKE\n{source}"), limit);
        assert!(deserved.split(" or ").any(|it| wrong["verdict"] == it), "{name}: {wrong}");
    }
}
