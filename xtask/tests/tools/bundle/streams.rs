//! `println!`, `process::exit` and `stdin()` beside `Output` and `Input` are right, or refused at their line.

use crate::sandbox::Sandbox;

/// A solution to `sum` whose line 5 is `body`, and whose `main` goes on with `after_run`.
fn write(sandbox: &Sandbox, imports: &str, body: &str, after_run: &str) {
    let main = format!(
        "use search_core::io::{{run, Input, Output, Result}}; {imports}
         fn main() {{ run(solve); {after_run} }}
         fn solve(input: &mut Input, output: &mut Output) -> Result<()> {{
             let sum: i32 = input.read::<i32>(\"a\", ..)? + input.read::<i32>(\"b\", ..)?;
             {body}
             Ok(())
         }}"
    );
    sandbox.write("problems/sum/src/main.rs", main);
}

#[test]
fn what_would_be_lost_or_reordered_is_refused_and_the_rest_is_right() {
    let sandbox = Sandbox::with_new_problem();
    let refused = [
        ("", "output.line(1); println!(\"2\");", "main.rs:5: this prints ahead"),
        ("use std::io::*;", "output.line(1); stdout().write_all(b\"2\").unwrap();", "main.rs:5: this prints"),
        ("", "output.line(sum); if sum > 0 { std::process::exit(0) }", "main.rs:5: `process::exit` loses"),
        ("use std::process::exit as stop;", "output.line(sum); stop(0);", "main.rs:5: `process::exit`"),
        ("use std::process as p;", "output.line(sum); p::exit(0);", "main.rs:5: `process::exit`"),
        ("", "output.flush(); for n in 0..2 { output.line(n) } println!();", "main.rs:5: this prints"),
        ("use std::io::*;", "output.line(1); stderr().flush(); println!();", "main.rs:5: this prints"),
        ("", "output.flush(); println!(\"{}\", { output.line(1); 2 });", "main.rs:5: this prints"),
        ("", "if sum > 0 { output.put(1) } else { writeln!(output)? } println!();", "main.rs:5: this prints"),
        ("", "std::io::stdin().read_line(&mut String::new()).unwrap();", "main.rs:5: `stdin()` misses"),
    ];
    for (imports, body, refusal) in refused {
        write(&sandbox, imports, body, "");
        for command in ["check", "bundle"] {
            let report = sandbox.xtask(&[command, "sum"]).failed().replace('\\', "/");
            assert!(report.contains(refusal), "{body}: {report}");
        }
        assert!(!sandbox.path("target/bundle/sum.rs").exists());
    }
    let right = [
        ("", "println!(\"{}\", sum); std::process::exit(0);", ""),
        ("#[test] fn t() { println!() }", "let exit = |n| n; output.put(exit(sum));", "println!();"),
        ("use std::process::exit;", "output.line(sum); output.flush(); exit(0);", ""),
        ("", "output.put(sum); output.flush(); print!(\" \"); println!();", "if true { println!() }"),
        ("use std::process::ExitCode as _; fn exit(n: i32) -> i32 { n }", "output.put(sum); exit(0);", ""),
        (
            "const DEBUG: bool = false;",
            "output.put(sum); if DEBUG { println!() } #[cfg(any())] println!();",
            "",
        ),
        ("", "match sum { 0 => output.line(0), _ => println!(\"{}\", sum) }", "std::process::exit(0)"),
        ("", "if sum < 0 { output.line(0); return Ok(()); } println!(\"{}\", sum);", ""),
        ("fn send(output: &mut Output) { output.flush() }", "output.put(sum); send(output); println!();", ""),
        ("", "output.line(sum); if sum < 0 { eprintln!(); std::process::exit(1) }", ""),
    ];
    for (imports, body, after_run) in right {
        write(&sandbox, imports, body, after_run);
        sandbox.xtask(&["check", "sum"]).ok();
    }
}
