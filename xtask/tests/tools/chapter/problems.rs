//! The problems' own binaries, as `cargo run` builds them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use itertools::Itertools;
use jury::Ruling;
use rand::Rng;

use crate::sandbox::{Ran, SIX, root, run};

/// Inputs that break a format, with `/` for the end of a line.
#[rustfmt::skip]
pub const FAULTS: [(&str, &[&str]); 5] = [
    ("maze1792", &[
        "", "2/1/./0 0 0 0/", "1/2/../.../0 0 0 0/", "1/2/././0 0 0 0/", "1/2/../.o/0 0 0 0/", "1/2/../", "1/1/./0 0 0/",
        "2/1/./0 0 0 0 0/1/./0 0 0 0/", "1/0/", "1/4097/", "-1/", "1/1/./0 0 0 99999999999999999999/", "1/2/.．/../0 0 0 0/",
        "1\0/\0", "1/1/./0 0 0 0/1/./",
    ]),
    ("redblack1818", &["2 1/../0 0/", "2 2/@./.@/0 0/", "1 1/@/0 5/", "2 0/", "2/1/@./", "1 1/@/\u{1a}/1 1/@/"]),
    ("game1804", &["2 1/XX/1 1 3 1/", "2 1/XX/1 1 2 1/2 1 2 1/", "2 1/XX/1 1 2 1/", "2 1/XXX/", "3 1/X\tX/", "2 2/XX/1 1 2 1/0 0 0 0/0 0/"]),
    ("knight8465", &["1/10 3 0 0/", "1/3 4 3 0/", "2/5 4 0 0/8 8 0 0/", "1/5 4 0 0.5/", "1\r5 4 0 0\r"]),
    ("tour1152", &["31/-1/", "0/", "-2/", "4 5/-1/", "four/"]),
];

fn folders() -> Vec<PathBuf> {
    fs::read_dir(root().join("problems"))
        .unwrap()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
        .sorted()
        .collect()
}

fn program(name: &str) -> Command {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let packages = folders()
            .into_iter()
            .map(|folder| format!("--package={}", folder.file_name().unwrap().display()));
        run(Command::new(env!("CARGO")).arg("build").args(packages).current_dir(root()), b"").ok();
        PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug")
    });
    Command::new(BUILT.join(name))
}

pub fn solve(name: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut program(name), input.as_ref())
}

fn sample(name: &str) -> String {
    fs::read_to_string(root().join("problems").join(name).join("cases/sample.in")).unwrap()
}

#[test]
fn samples() {
    for folder in folders().iter().filter(|folder| folder.join("cases/sample.in").exists()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let (input, output) = (sample(name), solve(name, sample(name)).ok());
        // The expected file, or the checker, is the truth. The snapshot only pins the exact bytes.
        if let Some(check) = jury::find(name).and_then(|jury| jury.checker()) {
            assert_eq!(check(&input, &output).unwrap(), Ruling::Accepted);
        } else if let Ok(expected) = fs::read_to_string(folder.join("cases/sample.out")) {
            assert_eq!(
                output.trim_end().lines().collect_vec(),
                expected.trim_end().lines().map(str::trim_end).collect_vec(),
                "{name}"
            );
        }
        let ends_shown = |text: &str| text.replace('\n', "$\n");
        insta::assert_snapshot!(
            format!("sample-{name}"),
            format!("input:\n{}output:\n{}", ends_shown(&input), ends_shown(&output))
        );
    }
}

#[test]
fn error_messages() {
    for (name, inputs) in FAULTS {
        let report = inputs.iter().map(|input| {
            let Ran { code, stdout, stderr } = solve(name, input.replace('/', "\n"));
            assert_eq!(stderr.lines().count(), 1, "{input}");
            format!("{input:?}\nexit {}, after {stdout:?}\n{stderr}", code.unwrap())
        });
        insta::assert_snapshot!(format!("errors-{name}"), report.format("\n").to_string());
    }
}

#[test]
fn input_as_people_save_it_gives_the_clean_answers() {
    for (name, seed) in SIX.into_iter().cartesian_product(0..3) {
        let clean = jury::find(name).unwrap().generate(seed, 30);
        let is_numbers = |line: &str| line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let each_line =
            |change: &dyn Fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").join("");
        let mut forms = vec![
            clean.replace('\n', "\r\n"),
            format!("\u{feff}{clean}"),
            clean.trim_end().to_owned(),
            format!("{clean}\u{1a}"),
            format!("{}\u{1a}\r\n", clean.trim_end()),
            clean.replace('\n', "  \n"),
            format!("\n \n{clean}\n\n"),
            each_line(&|line| {
                if is_numbers(line) {
                    format!("\n\t{} \t", line.replace(' ', " \t "))
                } else {
                    line.to_owned()
                }
            }),
        ];
        forms.extend(
            ["\n0 0\n", "\n-1\n"].iter().filter_map(|last| clean.strip_suffix(last)).map(str::to_owned),
        );
        forms.extend(match name {
            "game1804" => [each_line(&|line| line.trim_end().to_owned()), clean.to_lowercase()],
            _ => [
                clean.replace('\n', "\n\n"),
                each_line(&|line| {
                    if is_numbers(line) { line.to_owned() } else { line.chars().join(" ") }
                }),
            ],
        });
        let expected = Ran { code: Some(0), stdout: solve(name, &clean).ok(), stderr: String::new() };
        forms.iter().for_each(|form| assert_eq!(solve(name, form), expected, "{name}: {form:?}"));
    }
}

#[test]
fn arbitrary_bytes_never_cause_a_panic() {
    let mut random = jury::random(1);
    for (name, turn) in SIX.into_iter().cartesian_product(0..150) {
        let mut input = jury::find(name).unwrap().generate(turn, 10).into_bytes();
        for _ in 0..if turn % 10 == 0 { 200 } else { 1 + turn % 3 } {
            let (at, likely) = (random.random_range(0..input.len()), b"\n\n \t\r-0019.#@X\x1a\0\xef\xff");
            let byte =
                if turn % 2 == 0 { random.random() } else { likely[random.random_range(0..likely.len())] };
            input.splice(at..at + random.random_range(0..2), [byte]);
        }
        let Ran { code, stderr, .. } = solve(name, &input);
        let is_orderly = code == Some(0) || code == Some(1) && stderr.starts_with("error: line ");
        assert!(
            is_orderly && stderr.lines().count() <= 1,
            "{name}: {stderr} on {:?}",
            input.escape_ascii().to_string()
        );
    }
}

#[test]
fn typed_lines_are_answered_at_once_and_the_last_ends_the_program() {
    let mut child = program("redblack1818").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut screen) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    keyboard.write_all(b"2 1\n@.\n").unwrap();
    assert_eq!(screen.next().unwrap().unwrap(), "2");
    keyboard.write_all(b"0 0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let input = fs::File::open(root().join("problems/tour1153/cases/every-start.in")).unwrap();
    let output = program("tour1153").stdin(input).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
