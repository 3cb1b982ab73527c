//! The Rust bundles of the workspace's own problems. `.ci/run` judges every one of them.

use std::fs;

use crate::sandbox::{Sandbox, root, run, xtask, xtask_in};

#[test]
fn the_solution_stands_as_written_above_a_library_with_nothing_dead() {
    let source = xtask(&["bundle", "maze1792", "--stdout"]).ok();
    let solution = fs::read_to_string(root().join("problems/maze1792/src/main.rs")).unwrap();
    let (header, library) = source.split_once(&solution).expect("the solution stands as it was written");
    assert!(header.starts_with("// maze1792: ") && !header.contains("edition"), "{header}");
    assert!(!["///", "//!", "#[test]", root().to_str().unwrap()].iter().any(|text| library.contains(text)));
    let check = ["rustc", "--edition=2024", "--emit=metadata", "--force-warn=dead_code"];
    let (_, warnings) = Sandbox::empty().compile(&check, "bundle.rs", &source);
    let is_dead_function = |line: &&str| line.contains("function") && line.contains("never used");
    assert!(
        warnings.lines().filter(is_dead_function).count() <= library.matches("#[cfg").count(),
        "{warnings}"
    );
}

#[test]
fn a_large_bundle_has_whole_names() {
    let source = xtask(&["bundle", "fifteen", "--stdout"]).ok();
    for name in ["struct Deepening", "trait Pruner", "least_excess", "fn state_count"] {
        assert!(source.contains(name), "{name} is not in {source}");
    }
}

#[test]
fn the_debug_checks_of_the_library_leave_no_trace_but_those_of_the_solution_stay() {
    let sandbox = Sandbox::with(&["maze1792"]);
    let library = "crates/search-core/src/lib.rs";
    let checked = "#[cfg(debug_assertions)] mod unwanted { pub fn check() {} }
                   #[cfg(debug_assertions)] macro_rules! unwanted { () => { unwanted::check() } }
                   #[cfg(not(debug_assertions))] macro_rules! unwanted { () => {} }
                   pub fn probe() { unwanted!(); }";
    sandbox.write(library, sandbox.read(library) + checked);
    let solution = "fn main() { #[cfg(debug_assertions)] search_core::probe(); }";
    sandbox.write("problems/maze1792/src/main.rs", solution);
    let source = sandbox.xtask(&["bundle", "maze1792", "--stdout"]).ok();
    assert!(source.contains(solution) && source.contains("fn probe"), "{source}");
    assert!(!source.contains("unwanted") && source.matches("debug_assertions").count() == 1, "{source}");
}

#[test]
fn the_same_source_gives_the_same_bytes_whatever_else_the_library_holds() {
    let sandbox = Sandbox::with(&["maze1792"]);
    let library = "crates/search-core/src/lib.rs";
    sandbox.write(library, sandbox.read(library) + "pub mod unused;\n");
    let unused = "pub struct Heap; impl Heap { pub fn new() -> Heap { Heap } pub fn line(&self) {} }
                  pub trait Sized2 { fn len(&self) -> usize; }
                  impl Sized2 for crate::grid::Size { fn len(&self) -> usize { 2 } }
                  pub type Pile = Heap; impl Default for Pile { fn default() -> Pile { Heap } }
                  macro_rules! op { ($t:ident) => { impl std::ops::$t for Heap {
                      type Output = Self; fn neg(self) -> Self::Output { self } } } }
                  op!(Neg);";
    sandbox.write("crates/search-core/src/unused.rs", unused);
    let from_a_subfolder =
        run(&mut xtask_in(&root().join("crates/jury"), &["bundle", "1792", "--stdout"]), b"");
    let (extended, plain) = (sandbox.xtask(&["bundle", "maze1792", "--stdout"]).ok(), from_a_subfolder.ok());
    itertools::assert_equal(extended.split('\n'), plain.split('\n'));
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_number_of_cases() {
    let sandbox = Sandbox::empty();
    let (program, _) =
        sandbox.compile(&["rustc", "-O"], "maze.rs", &xtask(&["bundle", "maze1792", "--stdout"]).ok());
    let maze = format!("100\n{}0 0 99 99\n", (".".repeat(100) + "\n").repeat(100));
    let mut capped = std::process::Command::new("sh");
    capped.args(["-c", "ulimit -v 65536 && exec \"$0\""]).arg(program);
    assert_eq!(
        run(&mut capped, format!("10000\n{}", maze.repeat(10_000)).as_bytes()).ok(),
        "YES\n".repeat(10_000)
    );
}
