//! The C form, which can be run only where its machine code can.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::fs;
use std::process::Command;

use crate::chapter::problems::{FAULTS, solve};
use crate::sandbox::{SIX, Sandbox, root, run, xtask};

#[test]
fn each_of_the_six_fits_and_behaves_like_its_rust() {
    let sandbox = Sandbox::empty();
    let compilers: [&[&str]; 3] = [
        &["cc", "-std=c99"],
        &["cc", "-O2", "-no-pie", "-static"],
        &["cc", "-O2", "-fPIE", "-pie", "-Wall", "-Werror"],
    ];
    for (name, compiler) in SIX.into_iter().zip(compilers.into_iter().cycle()) {
        let source = xtask(&["bundle", name, "--lang", "c", "--stdout"]).ok();
        assert!(source.len() <= 64 << 10 && source.starts_with("// This is compiled Rust"));
        let (program, warnings) = sandbox.compile(compiler, "bundle.c", &source);
        assert_eq!(warnings, "");
        let faults = FAULTS
            .iter()
            .filter(|(of, _)| *of == name)
            .flat_map(|(_, inputs)| inputs.iter().map(|input| input.replace('/', "\n")));
        let sample = fs::read_to_string(root().join(format!("problems/{name}/cases/sample.in"))).unwrap();
        for input in faults.chain([sample, jury::find(name).unwrap().generate(1, 100)]) {
            assert_eq!(
                run(&mut Command::new(&program), input.as_bytes()),
                solve(name, &input),
                "{name}: {input}"
            );
        }
    }
}

#[test]
fn ordinary_rust_works_and_its_source_stays_a_comment() {
    let sandbox = Sandbox::with_new_problem();
    let main = r#"// */ #error escaped ??/
// a line that ends in a backslash \
// and one with blanks after it \  
use std::collections::BTreeMap;
use std::io::{self, BufRead, BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut out, mut counts) = (BufWriter::new(io::stdout().lock()), BTreeMap::<u128, u32>::new());
    for line in io::stdin().lock().lines() {
        *counts.entry(line?.parse::<u128>()? / 1_000_000_007).or_default() += 1;
    }
    eprintln!("{:.2}", 1.5);
    Ok(writeln!(out, "{:?}", counts)?)
} // ???/"#;
    sandbox.write("problems/sum/src/main.rs", main);
    let source = sandbox.xtask(&["bundle", "sum", "--lang", "c", "--stdout"]).ok();
    let (program, _) =
        sandbox.compile(&["cc", "-std=c99", "-trigraphs", "-Wall", "-Werror"], "sum.c", &source);
    let ran = run(&mut Command::new(program), b"1\r\n2\n100000000700000000000");
    assert_eq!((ran.stderr.clone(), ran.ok()), ("1.50\n".to_owned(), "{0: 2, 100000000000: 1}\n".to_owned()));
    let elsewhere =
        run(Command::new("cc").args(["-U__x86_64__", "-fsyntax-only", "-xc", "-"]), source.as_bytes());
    assert!(elsewhere.failed().contains("machine code for x86-64 Linux"));
}

#[test]
fn what_the_c_form_lacks_is_named_and_the_rust_form_is_still_written() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.replace("problems/sum/Cargo.toml", "time-limit-ms", "site = \"openjudge\"\ntime-limit-ms");
    sandbox.write("problems/sum/src/main.rs", "fn main() { std::thread::yield_now() }");
    assert!(sandbox.xtask(&["bundle", "sum", "--lang", "c"]).failed().contains("`thread`"));
    let ran = sandbox.xtask(&["bundle", "sum"]);
    assert!(ran.stderr.contains("left out the C form") && ran.ok().contains("sum.rs"));
}

#[test]
fn a_missing_target_gets_the_line_that_installs_it() {
    let sandbox = Sandbox::with(&["tour1152"]);
    sandbox.write(
        "rustc",
        "#!/bin/sh\ncase \"$*\" in *--target*) set -- \"$@\" --sysroot=.;; esac\nexec rustc \"$@\"\n",
    );
    run(Command::new("chmod").arg("+x").arg(sandbox.path("rustc")), b"").ok();
    let bundle =
        |arguments: &[&str]| run(sandbox.command(arguments).env("RUSTC", sandbox.path("rustc")), b"");
    assert!(
        bundle(&["bundle", "--lang", "c"]).failed().contains("rustup target add x86_64-unknown-linux-gnu")
    );
    sandbox.replace("Cargo.toml", "\"x86\", ", "");
    let ran = bundle(&["bundle"]);
    assert!(ran.stderr.contains("rustup target add") && ran.ok().contains("tour1152.rs"));
}
