//! Small problems to judge, and ways to read what `check` says of them.

use itertools::Itertools;
use serde_json::Value;

use crate::sandbox::Sandbox;

/// With this solution, a case's input is the output to judge.
pub const ECHO: &str = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// A workspace with one problem, `echo`, whose `[package.metadata.judge]` holds `settings`.
pub fn echo(settings: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    add(&sandbox, "echo", settings, ECHO);
    sandbox
}

pub fn add(sandbox: &Sandbox, name: &str, settings: &str, main: &str) {
    sandbox.write(
        &format!("problems/{name}/Cargo.toml"),
        format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n[package.metadata.judge]\n{settings}\n"),
    );
    sandbox.write(&format!("problems/{name}/src/main.rs"), main);
    case(sandbox, &format!("problems/{name}/cases/sample"), "1\n", "1\n");
}

pub fn case(sandbox: &Sandbox, stem: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
    sandbox.write(&format!("{stem}.in"), input);
    sandbox.write(&format!("{stem}.out"), expected);
}

/// What `check --json` says with these arguments.
pub fn records(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    let ran = sandbox.xtask(&[&["check", "--json"], arguments].concat());
    let records: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!records.is_empty(), "{}", ran.stderr);
    assert_eq!(ran.code == Some(0), records.iter().all(|record| record["verdict"] == "AC"));
    records
}

/// The same, as `AC sample, WA big`. A verdict on a whole problem has `*` for its case.
pub fn verdicts(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let brief = |record: &Value| {
        format!("{} {}", record["verdict"].as_str().unwrap(), record["case"].as_str().unwrap_or("*"))
    };
    records(sandbox, arguments).iter().map(brief).join(", ")
}
