//! Every problem forgives how a file was saved, and refuses in good order what breaks its format.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use bstr::ByteSlice;
use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::problems::{assert_snapshot, faults, file, jury_of, program, shipped, solve};
use crate::sandbox::Ran;

#[test]
fn error_messages() {
    for name in shipped() {
        let report = faults(name).into_iter().map(|input| {
            let Ran { code, stdout, stderr } = solve(name, &input);
            let shown = input.replace("\n", "/");
            assert_eq!(stderr.lines().count(), 1, "{name}: {:?}", shown.as_bstr());
            let answers = if stdout.len() < 200 { format!("{stdout:?}") } else { "its answers".to_owned() };
            format!("{:?}\nexit {}, after {answers}\n{stderr}", shown.as_bstr(), code.unwrap())
        });
        assert_snapshot(name, "errors", &report.format("\n").to_string());
    }
}

/// The ways in which editors, shells and web pages leave a file.
fn as_people_save(clean: &str, blanks_are_cells: bool) -> Vec<String> {
    let is_numbers =
        |line: &str| line.starts_with(|c: char| c.is_ascii_digit() || c == '-') && line.contains(' ');
    let each_line = |change: &dyn Fn(&str) -> String| clean.lines().map(|line| change(line) + "\n").join("");
    let mut forms = vec![
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().to_owned(),
        format!("{clean}\u{1a}"),
        format!("{}\u{1a}\r\n", clean.trim_end()),
        clean.replace('\n', "  \n"),
        format!("\n \n{clean}\n\n"),
        clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\r\n"),
        clean.replace(' ', "\u{3000}"),
        each_line(&|line| {
            if is_numbers(line) { format!("\n\t{} \t", line.replace(' ', " \t ")) } else { line.to_owned() }
        }),
    ];
    if blanks_are_cells {
        forms.extend([each_line(&|line| line.trim_end().to_owned()), clean.to_lowercase()]);
    } else {
        let is_row = |line: &str| line.contains(['#', '.']) && !line.contains(' ');
        forms.push(clean.replace('\n', "\n\n"));
        forms.push(each_line(&|line| if is_row(line) { line.chars().join(" ") } else { line.to_owned() }));
    }
    forms
}

#[test]
fn input_as_people_save_it_gives_the_clean_answers() {
    for name in shipped() {
        let jury = jury_of(name).unwrap();
        for clean in [jury.generate(0, 15), jury.generate(1, 25)] {
            let mut forms = as_people_save(&clean, name == "game1804");
            if let Some(last_line) = jury.last_line() {
                forms.push(clean.strip_suffix(&format!("\n{last_line}\n")).unwrap().to_owned());
            }
            let expected = Ran { code: Some(0), stdout: solve(name, &clean).ok(), stderr: String::new() };
            forms
                .iter()
                .unique()
                .for_each(|form| assert_eq!(solve(name, form), expected, "{name}: {form:?}"));
        }
    }
}

#[test]
fn the_closing_0_may_stand_on_a_line_of_cases() {
    assert_eq!(solve("chains1443", "2 4 0\n").ok(), "1 2\n1 2 4\n");
    assert_eq!(solve("sticks1011", "4\n1 2 3 4 0\n").ok(), "5\n");
}

#[test]
fn arbitrary_bytes_never_cause_a_panic() {
    for name in shipped() {
        let mut random = jury::random(1);
        for turn in 0..80 {
            let mut input = jury_of(name).unwrap().generate(turn, 8).into_bytes();
            // The input's own bytes keep it nearly legal, which reaches deeper than any others.
            let likely = [&input[..], b"\n\n \t\r-0019\x1a\0\xef\xff"].concat();
            for _ in 0..if turn % 10 == 0 { 200 } else { 1 + turn % 3 } {
                let byte = if turn % 4 == 0 { random.random() } else { *likely.choose(&mut random).unwrap() };
                let at = random.random_range(0..=input.len());
                input.splice(at..input.len().min(at + random.random_range(0..2)), [byte]);
            }
            let Ran { code, stderr, .. } = solve(name, &input);
            let is_orderly = code == Some(0) || code == Some(1) && stderr.starts_with("error: line ");
            assert!(is_orderly && stderr.lines().count() <= 1, "{name}: {stderr} on {:?}", input.as_bstr());
        }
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
    let input = fs::File::open(file("tour1153", "cases/every-start.in")).unwrap();
    let output = program("tour1153").stdin(input).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
