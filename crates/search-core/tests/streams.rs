//! What a program prints, and when, at any size of input. This test runs itself as that program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use search_core::io::{run, run_with_stack, Decimal, Input, Output, Result};
use search_core::search::memoised;

const ROLE: &str = "STREAMS_ROLE";
/// Around the sizes of a terminal's line, a page, a pipe and the input's window.
const SIZES: [usize; 9] = [1, 127, 128, 129, 4000, 5000, 65_535, 65_536, 300_000];

fn play(role: &str, input: &mut Input, output: &mut Output) -> Result<()> {
    while !input.closes_with("end")? {
        let word = input.read::<String>("a word", ..)?;
        match role {
            "mix" => {
                output.line(1);
                println!("2");
            }
            "exit" => {
                output.line("NO");
                std::process::exit(0);
            }
            "or" => output.line_or(Some((word.len(), "!")).filter(|_| word.len() > 1), "short"),
            "write" => writeln!(output, "{:>3}|x", word)?,
            _ => output.line((word.len(), ' ', Decimal(0.5, 1))),
        }
    }
    Ok(())
}

/// A call for each letter of a word. It panics at a word of two.
fn go_deep(input: &mut Input, output: &mut Output) -> Result<()> {
    let length = input.read::<String>("a word", ..)?.len();
    let mut calls = memoised(0..=length, |&left, go| if left == 0 { 0 } else { 1 + go.to(left - 1) });
    output.line(calls.of(if length == 2 { 3 } else { length }));
    input.closes_with("end").map(drop)
}

fn start(role: &str) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .env(ROLE, role)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

fn printed(role: &str, size: usize) -> String {
    let mut child = start(role);
    // A program that exits early need not read on.
    let _ = child.stdin.take().unwrap().write_all(("x".repeat(size) + "\nend\n").as_bytes());
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

fn main() {
    if let Ok(role) = std::env::var(ROLE) {
        return match role.parse() {
            Ok(megabytes) => run_with_stack(megabytes, go_deep),
            Err(_) => run(|input, output| play(&role, input, output)),
        };
    }
    // Test runners that ask for a list get an empty one.
    if std::env::args().any(|argument| argument == "--list") {
        return;
    }
    for &size in &SIZES {
        assert_eq!(printed("mix", size), "2\n1\n", "{}", size);
        assert_eq!(printed("exit", size), "", "{}", size);
    }
    assert_eq!(printed("write", 1), "  x|x\n");
    assert_eq!(printed("or", 1) + &printed("or", 2), "short\n2!\n");

    assert_eq!(printed("300", 300_000), "300000\n");
    // No system gives so much.
    assert_eq!(printed(&usize::max_value().to_string(), 10_000), "10000\n");
    for &(typed, code) in &[("", 1), ("xx\n", 101)] {
        let mut child = start("1");
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }

    let mut child = start("answer");
    let (mut keyboard, mut screen) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for &size in &SIZES[..6] {
        keyboard.write_all(("x".repeat(size) + "\n").as_bytes()).unwrap();
        assert_eq!(screen.next().unwrap().unwrap(), format!("{} 0.5", size));
    }
    keyboard.write_all(b"end\n").unwrap();
    assert!(child.wait().unwrap().success());
}
