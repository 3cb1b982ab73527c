//! The Rust bundles of the six problems.

use std::fs;
use std::process::Command;

use crate::sandbox::{SIX, Sandbox, root, run, xtask, xtask_in};

#[test]
fn each_passes_its_cases() {
    assert!(xtask(&[&["check"], &SIX[..]].concat()).ok().contains("passed: "));
}

#[test]
fn each_is_small_and_clean_and_compiles_under_every_edition() {
    let sandbox = Sandbox::empty();
    for name in SIX {
        let source = xtask(&["bundle", name, "--stdout"]).ok();
        assert!(source.len() <= 30_720, "{name} has {} bytes", source.len());
        let solution = fs::read_to_string(root().join(format!("problems/{name}/src/main.rs"))).unwrap();
        let (header, library) = source.split_once(&solution).expect("the solution stands as it was written");
        assert!(header.starts_with(&format!("// {name}: ")) && !header.contains("edition"), "{header}");
        assert!(
            !["///", "//!", "#[test]", root().to_str().unwrap()].iter().any(|text| library.contains(text))
        );
        for edition in ["2018", "2021", "2024"] {
            let check = ["rustc", "--edition", edition, "--emit=metadata", "--force-warn=dead_code"];
            let (_, warnings) = sandbox.compile(&check, "bundle.rs", &source);
            assert!(!warnings.contains("never used"), "{name}: {warnings}");
        }
    }
}

#[test]
fn the_same_source_gives_the_same_bytes_whatever_else_the_library_holds() {
    let sandbox = Sandbox::with(&["maze1792"]);
    let library = "crates/search-core/src/lib.rs";
    sandbox.write(library, sandbox.read(library) + "pub mod unused;\n");
    let unused = "pub struct Heap; impl Heap { pub fn new() -> Heap { Heap } pub fn line(&self) {} }
                  pub trait Sized2 { fn len(&self) -> usize; }
                  impl Sized2 for crate::grid::Size { fn len(&self) -> usize { 2 } }
                  impl From<Heap> for crate::grid::Grid { fn from(_: Heap) -> Self { Self::default() } }
                  pub type Pile = Heap; impl Default for Pile { fn default() -> Pile { Heap } }
                  macro_rules! op { ($t:ident) => { impl std::ops::$t for Heap {
                      type Output = Self; fn neg(self) -> Self::Output { self } } } }
                  op!(Neg);
                  #[macro_export] macro_rules! never { () => { $crate::unused::Heap } }";
    sandbox.write("crates/search-core/src/unused.rs", unused);
    let from_a_subfolder =
        run(&mut xtask_in(&root().join("crates/jury"), &["bundle", "1792", "--stdout"]), b"");
    let (extended, plain) = (sandbox.xtask(&["bundle", "maze1792", "--stdout"]).ok(), from_a_subfolder.ok());
    itertools::assert_equal(extended.split('\n'), plain.split('\n'));
}

#[test]
fn a_bundle_that_is_too_large_or_broken_fails_and_leaves_no_file() {
    let sandbox = Sandbox::with(&["tour1152"]);
    let (main, bundle) = ("problems/tour1152/src/main.rs", ["bundle", "--lang", "rust"]);
    let original = sandbox.read(main);
    for (addition, complaint) in [
        ("// padding\n".repeat(2000), "Sicily takes at most 30720"),
        ("fn f() -> u8 { \"\" }".into(), "mismatched types"),
    ] {
        sandbox.write(main, &original);
        assert!(sandbox.xtask(&bundle).ok().contains("tour1152.rs"));
        sandbox.write(main, format!("{original}{addition}"));
        assert!(sandbox.xtask(&bundle).failed().contains(complaint));
        assert!(!sandbox.path("target/bundle/tour1152.rs").exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_the_number_of_cases() {
    let sandbox = Sandbox::empty();
    let (program, _) =
        sandbox.compile(&["rustc", "-O"], "maze.rs", &xtask(&["bundle", "maze1792", "--stdout"]).ok());
    let maze = format!("100\n{}0 0 99 99\n", (".".repeat(100) + "\n").repeat(100));
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 65536 && exec \"$0\""]).arg(program);
    assert_eq!(
        run(&mut capped, format!("10000\n{}", maze.repeat(10_000)).as_bytes()).ok(),
        "YES\n".repeat(10_000)
    );
}
