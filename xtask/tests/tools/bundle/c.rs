//! The C forms, which can be run only where their machine code can. The tests cover the 32-bit one
//! too if Rust's library for it is installed, which `.ci/run` sees to.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::corpus::{built_by_cargo, workspace};
use super::judges::sandbox;
use crate::chapter::problems::{faults, file, solve};
use crate::sandbox::{Sandbox, run, xtask};

const BOTH: &str = "size-limit = 65536\nrust = { menu = \"Rust\", compiler = \"old\", oldest = \"1.42\" }\n\
                    c = { menu = \"G++\", compiler = \"9\" }";
const ONLY_C: &str = "size-limit = 65536\nc = { menu = \"G++\", compiler = \"9\" }";

/// Each value of `--lang` that works here, with the flag that makes `cc` build it.
fn forms() -> Vec<(&'static str, &'static str)> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = run(rustc.args(["--print=target-libdir", "--target=i686-unknown-linux-gnu"]), b"").ok();
    let has_32_bits = Path::new(folder.trim()).is_dir();
    [("c", "-m64")].into_iter().chain(has_32_bits.then_some(("c32", "-m32"))).collect()
}

fn built(sandbox: &Sandbox, flags: &[&str]) -> PathBuf {
    let source = sandbox.xtask(&["bundle", "one", "--lang", "c", "--stdout"]).ok();
    sandbox.compile(&[&["cc", "-Wall", "-Werror"], flags].concat(), "one.c", &source).0
}

/// What a C++ program with `vector` and `iostream` calls, from its start to its end, on either machine.
const ALLOWED_CALLS: &str = "access arch_prctl brk close execve exit_group fstat fstat64 getrandom mmap mmap2 \
    mprotect munmap newfstatat openat pread64 prlimit64 read rseq set_robust_list set_thread_area \
    set_tid_address statx ugetrlimit write";

/// Sandboxes kill a program for any other call.
fn assert_only_allowed_calls(program: &Path) {
    let log = program.with_extension("calls");
    run(Command::new("strace").arg("-o").arg(&log).arg(program), b"1 one\n2 two\n3 three\n");
    let log = fs::read_to_string(log).unwrap();
    let calls: BTreeSet<&str> = log.lines().filter_map(|line| Some(line.split_once('(')?.0)).collect();
    let forbidden = &calls - &ALLOWED_CALLS.split(' ').collect();
    assert!(calls.contains("write") && forbidden.is_empty(), "{forbidden:?} in:\n{log}");
}

#[test]
fn ordinary_contest_rust_behaves_as_under_cargo() {
    let sandbox = workspace();
    let programs = built_by_cargo(&sandbox, include_str!("corpus/c_form.txt"));
    for (lang, width) in forms() {
        sandbox.xtask(&["bundle", "--lang", lang]).ok();
        for program in &programs {
            let source = sandbox.xtask(&["bundle", program.name, "--lang", lang, "--stdout"]).ok();
            // Only the functions of libm that are not exact, such as `sin`, need `-lm`.
            let libm: &[&str] = if program.name == "decimals" { &["-Wl,--no-as-needed", "-lm"] } else { &[] };
            let (built, warnings) = sandbox.compile(&[&["cc", width], libm].concat(), "bundle.c", &source);
            assert_eq!(warnings, "");
            assert!(built.metadata().unwrap().len() < 2 << 20, "zeros take room in {}", program.name);
            assert!(program.name != "statics" || source.len() < 20_000, "repeats take room");
            assert_only_allowed_calls(&built);
            assert_eq!(
                program.run(&built),
                program.run(&program.by_cargo(&sandbox)),
                "{} as {lang}",
                program.name
            );
        }
    }
}

#[test]
fn a_tour_fits_sicily_and_behaves_like_its_rust() {
    let (sandbox, name) = (Sandbox::empty(), "tour1153");
    for (lang, width) in forms() {
        let source = xtask(&["bundle", name, "--lang", lang, "--stdout"]).ok();
        assert!(source.len() <= 30_720 && source.starts_with("// This is compiled Rust"));
        let (program, warnings) =
            sandbox.compile(&["cc", width, "-O", "-Wall", "--static"], "bundle.c", &source);
        assert_eq!(warnings, "");
        for input in faults(name).into_iter().chain([fs::read(file(name, "cases/every-start.in")).unwrap()]) {
            assert_eq!(run(&mut Command::new(&program), &input), solve(name, &input));
        }
        let other = if lang == "c" { ("-U__x86_64__", "tour1153.32.c") } else { ("-m64", "tour1153.c") };
        let elsewhere =
            run(Command::new("cc").args([other.0, "-fsyntax-only", "-xc", "-"]), source.as_bytes());
        assert!(elsewhere.failed().contains(&format!("submit {}.", other.1)));
    }
}

#[test]
fn a_typical_solution_fits_says_where_it_panics_and_keeps_its_source_a_comment() {
    let main = r#"// */ #error escaped ??/
// a line that ends in a backslash \
// and one with blanks after it \  
#[cfg(test)]
mod tests {}
fn main() {
    let mut sums = std::collections::HashMap::new();
    for line in std::io::stdin().lines() {
        let number: f64 = line.unwrap().parse().unwrap();
        *sums.entry(number as i64).or_insert(0.0) += number.sqrt().floor();
    }
    print!("{:.2} ", sums[&4]);
    print!("{}", [1, 2][sums.len()]);
} // ???/"#;
    let sandbox = sandbox(ONLY_C, main);
    let program = built(&sandbox, &["-std=c99", "-trigraphs", "-fPIE", "-pie"]);
    assert_eq!(run(&mut Command::new(&program), b"4.5\r\n4.25").ok(), "4.00 2");
    let ran = run(&mut Command::new(&program), b"4\n5");
    assert_eq!((ran.code, &*ran.stdout), (Some(101), "2.00 "));
    assert_eq!(ran.stderr, "the program panicked at problems/one/src/main.rs:13\n");
    let home = env!("CARGO_HOME").as_bytes();
    assert!(!fs::read(program).unwrap().windows(home.len()).any(|part| part == home));
}

#[test]
fn a_maze_with_a_hash_map_and_decimals_fits_at_full_speed() {
    let main = r#"use search_core::{grid::FOUR_WAYS, io::*, search::*};
fn main() {
    run(|input, output| {
        let (size, speed) = (input.size(1000)?, input.read("the speed", 0.1..=100.0)?);
        let (maze, is_open) = (input.characters(size, b".#ST")?, |tile| tile != b'#');
        let mut sizes = std::collections::HashMap::new();
        for region in regions(&maze, &FOUR_WAYS, is_open) {
            *sizes.entry(region.size).or_insert(0) += 1;
        }
        let steps = shortest_walk(&maze, maze.only(b'S')?, maze.only(b'T')?, &FOUR_WAYS, is_open);
        let time = steps.unwrap() as f64 / speed;
        output.line(Decimal(time, 2));
        writeln!(output, "{:.3} {}", time, sizes[&5])
    })
}"#;
    let sandbox = Sandbox::with(&["maze1792"]);
    sandbox.write("problems/maze1792/src/main.rs", main);
    let source = sandbox.xtask(&["bundle", "maze1792", "--lang", "c", "--stdout"]).ok();
    let (program, _) = sandbox.compile(&["cc"], "maze.c", &source);
    assert_eq!(run(&mut Command::new(program), b"2 3 0.7\nS#T\n...\n").ok(), "5.71\n5.714 1\n");
    // The quote is the first thing to go from a file that is too large.
    assert!(source.contains("let time = steps"));
}

#[test]
fn a_crash_makes_no_forbidden_call() {
    for crash in ["panic!()", "std::process::abort()", "std::hint::black_box(vec![1u8; 1 << 60])"] {
        let sandbox = sandbox(ONLY_C, &format!("fn main() {{ println!(); {crash}; }}"));
        let program = built(&sandbox, &[]);
        assert_ne!(run(&mut Command::new(&program), b"").code, Some(0));
        assert_only_allowed_calls(&program);
    }
}

#[test]
fn a_refusal_for_size_names_what_is_large() {
    let main = "static NOISE: [u64; 9000] = { let (mut all, mut at) = ([1u64; 9000], 1); while at < 9000 {
        all[at] = all[at - 1].wrapping_mul(6364136223846793005).wrapping_add(1); at += 1 } all };
        fn main() { print!(\"{}\", std::hint::black_box(&NOISE)[5]) }";
    let refusal = sandbox(ONLY_C, main).xtask(&["bundle", "one"]).failed();
    let mut parts = refusal.lines().skip_while(|line| !line.contains("largest parts"));
    assert!(parts.nth(1).unwrap().contains("one::NOISE"), "{refusal}");
}

#[test]
fn a_wrong_program_gets_rustcs_words_and_a_path_of_this_machine_is_refused() {
    let sandbox = sandbox(ONLY_C, "fn main() {\nlet x: u8 = \"text\";\n}");
    let refusal = sandbox.xtask(&["bundle", "one"]).failed();
    assert!(refusal.contains("--> problems/one/src/main.rs:2:13") && !refusal.contains("`std`"), "{refusal}");
    sandbox.write("problems/one/src/main.rs", "fn main() { print!(env!(\"CARGO_MANIFEST_DIR\")) }");
    assert!(sandbox.xtask(&["bundle", "one"]).failed().contains("CARGO_MANIFEST_DIR"));
}

#[test]
fn a_library_outside_the_workspace_leaves_no_path_in_its_panics() {
    let (sandbox, outside) =
        (sandbox(ONLY_C, "fn main() { print!(\"{}\", far::at(&[1], 0)) }"), Sandbox::empty());
    outside.write("Cargo.toml", "[package]\nname = \"far\"\n[workspace]");
    outside.write("src/lib.rs", "#[inline(never)] pub fn at(all: &[u8], at: usize) -> u8 { all[at] }");
    let dependency = format!("[dependencies]\nfar.path = {:?}\n[package.metadata", outside.path(""));
    sandbox.replace("problems/one/Cargo.toml", "[package.metadata", &dependency);
    sandbox.xtask(&["check", "one"]).ok();
}

#[test]
fn memory_that_is_refused_is_over_the_limit() {
    let sandbox = sandbox(ONLY_C, "fn main() { std::hint::black_box(vec![1u8; 1 << 60]); }");
    assert!(sandbox.xtask(&["check", "one"]).failed().contains("MLE"));
}

#[test]
fn printing_is_buffered_by_lines() {
    let main = "fn main() { (0..1000).for_each(|_| print!(\"{} \", 1)); eprint!(\"before \"); println!(); eprint!(\"after\") }";
    let sandbox = sandbox(ONLY_C, main);
    let merged = run(Command::new("sh").args(["-c", "exec \"$0\" 2>&1"]).arg(built(&sandbox, &[])), b"").ok();
    assert_eq!(merged, format!("before {}\nafter", "1 ".repeat(1000)));
}

#[test]
fn whatever_the_judge_takes_is_written_and_the_rest_is_explained() {
    let sandbox = sandbox(BOTH, "fn main() {}");
    let bundle = |main: &str| {
        sandbox.write("problems/one/src/main.rs", main);
        sandbox.xtask(&["bundle", "one"])
    };
    let both = bundle("\u{feff}fn main() {\r\n}\r\n").ok();
    let of_all = sandbox.xtask(&["bundle"]).ok();
    assert!(of_all.lines().count() == 1 && of_all.ends_with("also wrote one.rs\n"), "{of_all}");
    let (first, second) = both.split_once('\n').unwrap();
    assert!(first.contains("one.c ") && first.ends_with("submit to Own as G++ (9)"), "{both}");
    assert!(second.contains("one.rs ") && second.contains("not known to compile"), "{both}");

    let ran = bundle("fn main() {\nstd::fs::read(\"x\").unwrap();\n}");
    assert!(
        ran.stderr.contains("left out the C form") && ran.stderr.contains("main.rs:2: "),
        "{}",
        ran.stderr
    );
    assert!(ran.ok().contains("one.rs "));

    let ran = bundle("fn main() { print!(\"{}\", 1u8.abs_diff(2)) }");
    assert!(ran.stderr.contains("left out the Rust form") && !ran.ok().contains("one.rs"));

    let refusal = bundle("fn main() {\nlet x: i32 = 10_000_000_000;\nprint!(\"{}\", x)\n}").failed();
    assert!(refusal.matches("literal out of range").count() == 2 && !refusal.contains("`std`"), "{refusal}");
}

#[test]
fn a_missing_target_gets_the_line_that_installs_it() {
    let judge = "c = { menu = \"C\", compiler = \"old\", architectures = [\"x86\", \"x86-64\"] }";
    let sandbox = sandbox(judge, "fn main() {}");
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    sandbox.write(
        "rustc",
        format!("#!/bin/sh\ncase \"$*\" in *libdir*i686*) exit 1;; esac\nexec '{rustc}' \"$@\"\n"),
    );
    run(Command::new("chmod").arg("+x").arg(sandbox.path("rustc")), b"").ok();
    let bundle =
        |arguments: &[&str]| run(sandbox.command(arguments).env("RUSTC", sandbox.path("rustc")), b"");
    let ran = bundle(&["bundle", "one"]);
    assert!(ran.stderr.contains("rustup target add i686-unknown-linux-gnu"), "{}", ran.stderr);
    assert!(ran.ok().contains("one.c "));

    sandbox.replace("Cargo.toml", &judge[4..], &judge[4..].replace(", \"x86-64\"", ""));
    assert!(bundle(&["bundle", "one"]).failed().contains("rustup target add i686-unknown-linux-gnu"));
    assert!(bundle(&["bundle"]).ok().contains("one.rs "));
}
