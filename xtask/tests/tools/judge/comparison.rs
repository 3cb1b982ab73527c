//! Outputs are held against the expected ones as a judge does it.

use itertools::Itertools;

use super::problems::{case, echo, records, verdicts};
use crate::sandbox::without_figures;

#[test]
fn the_first_difference_is_shown() {
    let sandbox = echo("");
    let long = (0..50_000).join(" ") + "\n";
    let cases = [
        ("1-same", "1 2\n3\n", "1 2\n3\n"),
        ("2-line-ends", "1 2  \r\n3\r\n\r\n", "1 2\n3"),
        ("3-layout", "1  2\t3\n", "1 2\n3\n"),
        ("4-wrong", "a\nb\nc\nd 4\ne\n", "a\nb\nc\nd 5\ne\n"),
        ("5-short", "a\n", "a\nb\n"),
        ("10-huge", &long.replace(" 40000 ", " 4OOOO "), &long),
        ("11-escapes", "\u{1b}[2J\n", "x\n"),
        ("12-copied", "1 2\n", "1\u{a0}2\n"),
    ];
    for (name, output, expected) in cases {
        case(&sandbox, &format!("data/{name}"), output, expected);
    }
    case(&sandbox, "data/13-gbk", "是\n", b"\xca\xc7\n");
    let report = without_figures(&sandbox.xtask(&["check", "--cases", "data"]).failed());
    insta::assert_snapshot!(report.replace("data\\", "data/"));
}

#[test]
fn files_count_as_their_text_however_they_were_saved() {
    let sandbox = echo("");
    let (plain, marked) = ("是 1\n2\n", "\u{feff}是 1\r\n2\r\n");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect_vec();
    for (saved, number) in [marked.as_bytes(), &little, &big].into_iter().zip(1..) {
        case(&sandbox, &format!("data/given-{number}"), saved, plain);
        case(&sandbox, &format!("data/wanted-{number}"), plain, saved);
    }
    case(&sandbox, "data/wanted-4", plain, "是 1\r\n2\r\n\x1a");
    case(&sandbox, "data/wanted-5", plain, "是 1\r2\r");
    let verdicts = verdicts(&sandbox, &["--cases", "data"]);
    assert_eq!(verdicts.matches("AC ").count(), 8, "{verdicts}");
}

#[test]
fn a_tolerance_is_for_decimals_alone() {
    let sandbox = echo("tolerance = 1e-3");
    let cases = [
        ("x 0.3333333 2", "x 0.333 2", "AC"),
        ("0.101", "0.1", "AC"),
        ("0.1011", "0.1", "WA"),
        ("2001.5", "2000.0", "AC"),
        ("2002.5", "2000.0", "WA"),
        ("3", "3.0001", "AC"),
        ("-0.000", "0", "AC"),
        ("1e2", "100.0", "AC"),
        ("2001", "2000", "WA"),
        ("nan", "1.0", "WA"),
        ("1.0", "1e999", "WA"),
        ("1.0 2.0", "1.0", "WA"),
        ("1.0001\n2.0", "1.0 2.0", "PE"),
        ("1.00000001 7.5", "1.0 2.5", "WA"),
    ];
    for (number, (output, expected, _)) in cases.iter().enumerate() {
        case(&sandbox, &format!("data/{number}"), output, expected);
    }
    let records = records(&sandbox, &["--cases", "data"]);
    for (record, (output, expected, verdict)) in records.iter().zip_eq(cases) {
        assert_eq!(record["verdict"], verdict, "{output} for {expected}");
    }
    assert!(records.last().unwrap()["detail"].as_str().unwrap().starts_with("line 1, column 12\n"));

    sandbox.replace("problems/echo/Cargo.toml", "tolerance = 1e-3", "");
    assert_eq!(verdicts(&sandbox, &["--cases", "data/0.in"]), "WA 0");
}
