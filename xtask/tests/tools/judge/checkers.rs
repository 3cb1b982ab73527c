//! A checker's rulings, its points and its own failures are told apart.

use itertools::Itertools;

use super::problems::{case, echo, records, verdicts};
use crate::sandbox::root;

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
    sandbox.write(
        "problems/echo/checker.sh",
        r#"read -r code remark <"$2"; echo "$remark" >&2; exit "${code#-}""#,
    );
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

/// The detail of the only case, which must be a FAIL.
fn failure_with(checker: &str, command: &str) -> String {
    let sandbox = echo("checker = 'sh checker.sh'");
    sandbox.write("problems/echo/checker.sh", checker);
    let record = records(&sandbox, &["--command", command]).pop().unwrap();
    assert_eq!(record["verdict"], "FAIL", "{checker}: {record}");
    record["detail"].as_str().unwrap().to_owned()
}

#[test]
fn a_checker_that_accepts_nonsense_is_a_failure() {
    let prints_a_score = r#"cmp -s "$2" "$3" && echo 100 || echo 0"#;
    let also_crashes_on_nothing = r#"test -s "$2" || kill -ABRT $$"#;
    for (checker, command) in
        [(prints_a_score, "cat"), (prints_a_score, "true"), (also_crashes_on_nothing, "cat")]
    {
        assert!(failure_with(checker, command).contains("accepts nonsense"));
    }
}

#[test]
fn a_sound_checker_is_shown_nonsense_once_and_may_do_anything_with_it() {
    let sandbox = echo("checker = 'sh checker.sh'");
    case(&sandbox, "data/1", "", "");
    for name in ["2", "3", "4"] {
        case(&sandbox, &format!("data/{name}"), name, name);
    }
    let checkers = [
        // It reads nothing where nothing is to be printed.
        (r#"test -s "$3" || exit 0; cmp -s "$2" "$3""#, 5),
        (r#"cmp -s "$2" "$3" || kill -ABRT $$"#, 5),
        (r#"until cmp -s "$2" "$3"; do while :; do :; done; done"#, 5),
        // Any word is right.
        (r#"test -s "$2" || test ! -s "$3""#, 6),
    ];
    for (checker, runs) in checkers {
        sandbox.write("problems/echo/runs", "");
        sandbox.write("problems/echo/checker.sh", format!("echo >>runs; {checker}"));
        let all = verdicts(&sandbox, &[&CAT[..], &["--cases", "data"]].concat());
        assert_eq!(
            (all.as_str(), sandbox.read("problems/echo/runs").len()),
            ("AC 1, AC 2, AC 3, AC 4", runs),
            "{checker}"
        );
    }
}

#[test]
fn a_kattis_validator_is_named_and_the_manual_s_script_makes_it_work() {
    let validator = r#"echo >"$3/judgemessage.txt"; cmp -s - "$2" && exit 42; exit 43"#;
    for checker in [validator, "exit 42", r#"set -e; echo "$3/judgemessage.txt" >&2; exit 3"#] {
        assert!(failure_with(checker, "cat").contains("Kattis validator"));
    }
    let manual = std::fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let script = manual.split("```").find_map(|block| block.strip_prefix("sh\n./validator")).unwrap();
    let sandbox = echo("checker = 'sh checker.sh'");
    sandbox.write("problems/echo/validator.sh", validator);
    sandbox.write("problems/echo/checker.sh", format!("sh validator.sh{script}"));
    case(&sandbox, "problems/echo/cases/wrong", "1", "2");
    assert_eq!(verdicts(&sandbox, &CAT), "AC sample, WA wrong");
}

#[test]
fn a_script_that_is_missing_or_broken_is_no_ruling() {
    let sandbox = echo("checker = 'sh checker.sh'");
    assert_eq!(verdicts(&sandbox, &CAT), "FAIL *");
    sandbox.write("problems/echo/checker.sh", "if then");
    assert_eq!(verdicts(&sandbox, &CAT), "FAIL sample");
}
