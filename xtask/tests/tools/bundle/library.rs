//! Code that users add to the library bundles, and behaves as under `cargo run`.

use std::process::Command;

use crate::sandbox::{Sandbox, run};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.unpack(include_str!("ordinary_workspace.txt"));
    sandbox.write(
        "crates/search-core/src/windows.rs",
        "\u{feff}/// Saved with CRLF.\r\npub fn two_lines() -> &'static str {\r\n    \"a\r\nb\"\r\n}\r\n",
    );
    sandbox
}

/// Returns the bundle.
fn assert_behaves_as_under_cargo(sandbox: &Sandbox, name: &str, editions: &[&str]) -> String {
    let (expected, source) =
        (sandbox.cargo_run(name).ok(), sandbox.xtask(&["bundle", name, "--stdout"]).ok());
    for edition in editions {
        let (program, _) = sandbox.compile(&["rustc", "--edition", edition], "bundle.rs", &source);
        assert_eq!(run(&mut Command::new(program), b"").ok(), expected, "edition {edition}");
    }
    source
}

#[test]
fn ordinary_code_works_under_every_edition_and_only_what_is_used_is_kept() {
    let source = assert_behaves_as_under_cargo(&sandbox(), "ordinary", &["2015", "2018", "2021", "2024"]);
    assert!(!source.to_lowercase().contains("unwanted"), "{source}");
}

#[test]
fn a_problem_of_a_later_edition_says_so() {
    let source = assert_behaves_as_under_cargo(&sandbox(), "modern", &["2024"]);
    assert!(source.starts_with("// modern\n// Compile with --edition=2024.\n"));
}

#[test]
fn the_old_way_to_import_macros_works() {
    assert_behaves_as_under_cargo(&sandbox(), "antique", &["2015", "2024"]);
}

#[test]
fn a_change_to_anything_that_a_bundle_is_made_from_shows_in_the_next() {
    let sandbox = sandbox();
    let changes = [
        ("crates/search-core/src/text.txt", "quoted", "altered"),
        ("crates/search-core/src/geometry.rs", "= 7;", "=1234;"),
        ("crates/search-core/Cargo.toml", "3.1.4", "2.7.1"),
    ];
    for (path, old, new) in changes {
        assert!(!sandbox.xtask(&["bundle", "ordinary", "--stdout"]).ok().contains(new));
        sandbox.replace(path, old, new);
        assert!(sandbox.xtask(&["bundle", "ordinary", "--stdout"]).ok().contains(new));
    }
}

#[test]
fn names_keep_their_meaning_in_a_large_bundle() {
    let sandbox = Sandbox::empty();
    sandbox.unpack(include_str!("telling_names.txt"));
    sandbox.write("library/src/ballast.txt", "x".repeat(70_000));
    assert!(assert_behaves_as_under_cargo(&sandbox, "large", &["2018"]).len() > 70_000);
}
