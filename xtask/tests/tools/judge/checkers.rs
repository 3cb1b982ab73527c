//! A checker's rulings, its points and its own failures are told apart.

use itertools::Itertools;

use super::problems::{case, echo, records, verdicts};

const CAT: [&str; 2] = ["--command", "cat"];

#[test]
fn a_checker_gets_the_three_files() {
    let sandbox = echo("checker = 'sh checker.sh'");
    sandbox.write("problems/echo/checker.sh", r#"echo "$(cat "$1") $(cat "$2") [$(cat "$3")]"; exit 1"#);
    case(&sandbox, "data/1", "a", "\u{feff}b");
    sandbox.write("data/2.in", "c");
    let records = records(&sandbox, &["--cases", "data", "--command", "tr a-z A-Z"]);
    let remarks = records.iter().map(|record| record["detail"].as_str().unwrap().lines().next().unwrap());
    assert_eq!(remarks.collect_vec(), ["a A [b]", "c C []"]);
}

#[test]
fn each_ending_of_a_checker_has_its_verdict() {
    let sandbox = echo("checker = 'sh checker.sh'");
    sandbox
        .write("problems/echo/checker.sh", r#"read -r code remark <"$1"; echo "$remark" >&2; exit "$code""#);
    let endings = [
        ("0 ok 3 numbers", "AC"),
        ("1 too long", "WA"),
        ("2", "PE"),
        ("3 FAIL the jury is wrong", "FAIL"),
        ("4 wrong output format Extra information", "PE"),
        ("4", "FAIL"),
        ("7 points 1.0", "AC"),
        ("7 points 100 well done", "AC"),
        ("7 points 0.5", "WA"),
        ("7 points 0", "WA"),
        ("7 no number", "FAIL"),
        ("8 unexpected eof", "WA"),
        ("0 partially correct (0)", "WA"),
        ("2 partially correct (2)", "WA"),
        ("50 partially correct (50)", "WA"),
        ("1 Traceback (most recent call last):", "FAIL"),
        ("2 python: can't open file 'a': [Errno 2] No such file or directory", "FAIL"),
        ("1 wrong answer found 'SyntaxError: '", "WA"),
    ];
    for (number, (ending, _)) in endings.iter().enumerate() {
        sandbox.write(&format!("data/{number}.in"), ending);
    }
    let records = records(&sandbox, &[&CAT[..], &["--cases", "data"]].concat());
    for (record, (ending, verdict)) in records.iter().zip_eq(endings) {
        assert_eq!(record["verdict"], verdict, "{ending}");
    }
}

#[test]
fn a_script_that_is_missing_or_broken_is_no_ruling() {
    let sandbox = echo("checker = 'sh checker.sh'");
    assert_eq!(verdicts(&sandbox, &CAT), "FAIL *");
    sandbox.write("problems/echo/checker.sh", "if then");
    assert_eq!(verdicts(&sandbox, &CAT), "FAIL sample");
}
