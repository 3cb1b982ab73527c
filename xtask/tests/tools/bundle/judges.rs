//! A bundle is held to its judge's rules.

use super::corpus::workspace;
use crate::sandbox::Sandbox;

/// One problem, `one`, that must print 1. `judge` is its judge's entry, but for the name.
pub fn sandbox(judge: &str, main: &str) -> Sandbox {
    let sandbox = workspace();
    sandbox.write(
        "Cargo.toml",
        sandbox.read("Cargo.toml") + "\n[workspace.metadata.judges.own]\nname = \"Own\"\n" + judge,
    );
    sandbox.unpack(
        "=== problems/one/Cargo.toml\n[package]\nname = \"one\"\nedition = \"2018\"\n\
         [package.metadata.judge]\nsite = \"own\"\n\
         === problems/one/cases/a.in\n\n=== problems/one/cases/a.out\n1",
    );
    sandbox.write("problems/one/src/main.rs", main);
    sandbox
}

fn with_oldest(version: &str) -> String {
    format!("rust = {{ menu = \"Rust\", compiler = \"old\", oldest = \"{version}\" }}\n")
}

#[test]
fn what_an_older_rust_lacks_is_a_compile_error_at_the_user_s_line() {
    let main = "fn main() {\nlet most = std::u64::MAX;\nprintln!(\"{}\", most.abs_diff(most - 1));\n}";
    // CI has Rust 1.41 itself. For 1.42, Clippy stands in.
    for version in ["1.41", "1.42"] {
        let report = sandbox(&with_oldest(version), main).xtask(&["check"]).failed();
        assert!(report.contains("CE") && report.contains(&format!("as old as {version}")), "{report}");
        assert!(report.contains("main.rs:3: "), "{report}");
    }
    sandbox(&with_oldest("1.60"), main).xtask(&["check"]).ok();
}

#[test]
fn a_file_that_the_judge_s_rust_has_not_checked_is_not_called_fit() {
    let main = "fn main() { for _ in 'a'..='c' {} }";
    let ran = sandbox(&with_oldest("1.42"), main).xtask(&["bundle"]);
    assert!(ran.stderr.contains("rustup toolchain install 1.42"), "{}", ran.stderr);
    assert!(ran.ok().contains("though Rust 1.42 has not checked it"));

    let in_doubt = with_oldest("1.42") + "c = { menu = \"C\", compiler = \"any\" }";
    let written = sandbox(&in_doubt, main).xtask(&["bundle", "--lang", "rust"]).ok();
    assert!(written.contains("not known to compile as Rust") && !written.contains("submit"), "{written}");
}

#[test]
fn the_judge_s_edition_and_conditions_decide_the_verdict() {
    let on = |site: &str, main: &str, command: &str| {
        let sandbox = sandbox("", main);
        sandbox.replace("problems/one/Cargo.toml", "\"own\"", &format!("{site:?}"));
        sandbox.xtask(&[command, "one"])
    };
    let shared = "static mut V: Vec<u8> = Vec::new();\nfn main() { unsafe { V.push(3) }; println!(\"1\") }";
    assert!(on("atcoder", shared, "check").failed().contains("CE"));
    assert!(on("codeforces", shared, "bundle").ok().contains("as Rust (2021)"));
    let conditional = "fn main() { println!(\"{}\", if cfg!(ONLINE_JUDGE) { 1 } else { 0 }) }";
    on("loj", conditional, "check").ok();
    assert!(on("luogu", conditional, "check").failed().contains("WA"));
    for command in ["bundle", "check"] {
        assert!(on("poj", conditional, command).failed().contains("Bailian"));
    }
}

#[test]
fn a_flag_that_the_judge_may_not_pass_gets_a_note() {
    let main = "fn main() { use std::io; use io::Write; io::stdout().write_all(b\"1\").unwrap() }";
    let ran = sandbox(&with_oldest("1.60"), main).xtask(&["bundle"]);
    assert!(ran.stderr.contains("one: the Rust form needs --edition=2018") && ran.ok().contains("one.rs"));
}

#[test]
fn a_file_over_the_size_limit_is_refused_and_is_a_compile_error() {
    let judge = "size-limit = 500\nrust = { menu = \"Rust\", compiler = \"any\" }";
    let sandbox = sandbox(judge, &format!("fn main() {{ println!(\"1\") }}\n// {}", "x".repeat(500)));
    let refusal = sandbox.xtask(&["bundle"]).failed();
    assert!(refusal.contains("Own takes at most 500"), "{refusal}");
    assert!(sandbox.xtask(&["check"]).failed().contains("CE"));
}

#[test]
fn a_size_limit_is_not_for_a_form_that_the_judge_does_not_take() {
    let judge = "size-limit = 5\nc = { menu = \"C\", compiler = \"any\" }";
    let written = sandbox(judge, "fn main() {}").xtask(&["bundle", "--lang", "rust"]).ok();
    assert!(written.contains("Own has no Rust"), "{written}");
}
