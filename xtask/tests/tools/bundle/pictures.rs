//! What a solution says for `show` is in no bundle, and in no release build.

use std::fs;

use rayon::prelude::*;

use crate::chapter::problems::{file, shipped};
use crate::sandbox::{Sandbox, xtask};

const TRACES: [&str; 5] = ["looks_like", "mark_as", "for_a_picture", "board_of", "fn picture"];

fn assert_no_trace(source: &str) {
    assert_eq!(TRACES.iter().find(|trace| source.contains(*trace)), None, "in {source}");
}

#[test]
fn no_shipped_bundle_has_a_call_or_a_function_that_only_a_call_used() {
    let mut names = shipped();
    names.retain(|name| fs::read_to_string(file(name, "src/main.rs")).unwrap().contains("looks_like!"));
    assert!(names.len() >= 30);
    names.par_iter().for_each(|name| {
        let source = xtask(&["bundle", name, "--lang", "rust", "--stdout"]).ok();
        assert_no_trace(&source);
        let lints = ["--force-warn=dead_code", "--force-warn=unused_imports", "--error-format=short"];
        let check = [&["rustc", "--edition=2018", "--emit=metadata"][..], &lints].concat();
        let (_, warnings) = Sandbox::empty().compile(&check, "bundle.rs", &source);
        let line_of = |text| source.lines().position(|line| line.contains(text)).unwrap();
        let solution = line_of("pub mod solution")..line_of("// The library code");
        for warning in warnings.lines().filter(|it| !it.contains("dependencies_") && !it.contains("field")) {
            let line =
                warning.split_once("bundle.rs:").and_then(|(_, it)| it.split(':').next()?.parse().ok());
            assert!(!line.is_some_and(|line| solution.contains(&line)), "{name}: {warning}");
        }
    });
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn the_c_form_and_a_release_build_have_no_label_and_a_panic_keeps_its_line() {
    use std::process::Command;

    use crate::sandbox::run;

    let main = r#"mod unwanted;

use search_core::prelude::*;

fn main() {
    let search = explore(0u32, |&n, next| {
        looks_like!(next, ("an unwanted label", unwanted::picture(n)));
        mark_as!(next, Goal if n == 3);
        next.push_if(n < 3, n + 1);
    });
    println!("a wanted text");
    print!("{}", [1, 2][search.count()]);
}
"#;
    let sandbox = Sandbox::with(&["maze1792"]);
    sandbox.write("problems/maze1792/src/main.rs", main.replace('\n', "\r\n"));
    let module =
        "//! Looks.\n\npub fn picture(n: u32) -> String {\n    format!(\"an unwanted look {}\", n)\n}\n";
    sandbox.write("problems/maze1792/src/unwanted.rs", module);
    let source = sandbox.xtask(&["bundle", "maze1792", "--lang", "c", "--stdout"]).ok();
    assert_no_trace(&source);
    assert!(!source.contains("unwanted") && !source.contains("Looks."), "{source}");
    assert!(source.contains("main.rs:\n//\n// use search_core"), "{source}");
    assert!(source.contains("|&n, next| {\n//         next.push_if"), "{source}");
    let (from_c, _) = sandbox.compile(&["cc"], "maze.c", &source);
    let ran = run(&mut Command::new(&from_c), b"");
    assert_eq!(ran.stderr, "the program panicked at problems/maze1792/src/main.rs:12\n");

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "--offline", "--package=maze1792", "--target-dir=target"]);
    run(cargo.current_dir(sandbox.path("")), b"").ok();
    let program = fs::read(sandbox.path("target/release/maze1792")).unwrap();
    let program = String::from_utf8_lossy(&program);
    assert_eq!((program.contains("a wanted text"), program.contains("an unwanted")), (true, false));
}
