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
    let main =
        "fn main() {\nlet most = usize::MAX;\nlet one = most.abs_diff(most - 1);\nprintln!(\"{one}\");\n}";
    // CI has Rust 1.41 itself. For 1.42, Clippy and the table of syntax stand in.
    for version in ["1.41", "1.42"] {
        let report = sandbox(&with_oldest(version), main).xtask(&["check"]).failed();
        assert!(report.contains("CE") && report.contains(&format!("as old as {version}")), "{report}");
        assert!(report.contains("main.rs:4: "), "{report}");
        assert!(
            version == "1.41" || report.contains("main.rs:2: ") && report.contains("main.rs:3: "),
            "{report}"
        );
    }
    sandbox(&with_oldest("1.60"), main).xtask(&["check"]).ok();
}

#[test]
fn newer_syntax_is_caught_without_the_older_compiler() {
    let lines = [
        "let steps = [1]; for _ in &steps {} for _ in 0..2 {} for _ in steps {}",
        "let (mut a, mut b); (a, b) = (1, 2);",
        "let Some(_) = Some(1) else { return };",
        "if let Some(1 | 2) = Some(a + b) {}",
        "print!(\"{:?}\", vec![format!(\"{a}\")]);",
    ];
    let main = format!("fn main() {{\n{}\nprint!(\"{{{{a}}}} {{c}}\", c = 1);\n}}", lines.join("\n"));
    let report = sandbox(&with_oldest("1.42"), &main).xtask(&["bundle"]).failed();
    for line in 2..2 + lines.len() {
        assert!(report.contains(&format!("main.rs:{line}: ")), "{line}: {report}");
    }
    assert_eq!(report.matches("needs Rust").count(), lines.len(), "{report}");

    let main = "const fn f() -> u8 { if true { 1 } else { 2 } }\nfn main() { std::collections::VecDeque::from([f()]); }";
    let sandbox = sandbox(&with_oldest("1.42"), main);
    let report = sandbox.xtask(&["bundle"]).failed();
    assert!(report.contains("main.rs:1: a branch") && report.contains("main.rs:2: making"), "{report}");

    sandbox.write("problems/one/src/main.rs", "fn main() { for _ in &[1] { if true {} } }");
    let ran = sandbox.xtask(&["bundle"]);
    assert!(ran.stderr.contains("rustup toolchain install 1.42") && ran.ok().contains("one.rs"));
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
    assert!(sandbox.xtask(&["bundle"]).failed().contains("Own takes at most 500"));
    assert!(sandbox.xtask(&["check"]).failed().contains("CE"));
}

#[test]
fn a_size_limit_is_not_for_a_form_that_the_judge_does_not_take() {
    let judge = "size-limit = 5\nc = { menu = \"C\", compiler = \"any\" }";
    let written = sandbox(judge, "fn main() {}").xtask(&["bundle", "--lang", "rust"]).ok();
    assert!(written.contains("Own has no Rust"), "{written}");
}
