//! Several files at once.

use serde_json::Value;

use super::{largest, stress};
use crate::anywhere::{files_in, judge};
use crate::sandbox::Sandbox;

const FILES: [&str; 4] = ["mine.cpp", "broken.cpp", "张三/main.cpp", "right.cpp"];

fn class() -> Sandbox {
    let folder = largest();
    folder.write("broken.cpp", "int main() { oops; }");
    folder.write("张三/main.cpp", folder.read("mine.cpp").replace("best = 0", "best = 5"));
    folder.write("right.cpp", folder.read("mine.cpp").replace("best = 0", "best = -9"));
    folder
}

/// The first two words of each row of the table.
fn verdicts(report: &str) -> Vec<String> {
    let rows = report.lines().skip_while(|line| !line.starts_with("file ")).skip(1).take(FILES.len());
    rows.map(|row| row.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).collect()
}

fn records(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn stress_goes_on_past_failures_and_saves_each_under_its_owner_s_name() {
    let folder = class();
    // As `*.c` would, this names the helpers too.
    let ran = stress(&folder, &[&FILES[..], &["brute.c", "gen.c", "--count", "200", "--json"]].concat());
    assert_eq!(verdicts(&ran.stderr), ["mine.cpp WA", "broken.cpp CE", "张三/main.cpp WA", "right.cpp AC"]);
    let [mine, broken, other, right] = &records(&ran.stdout)[..] else { panic!("{ran:?}") };
    assert!(
        mine["saved"] == "stress-mine-1.in" && mine["input"] == *folder.read("stress-mine-1.in"),
        "{mine}"
    );
    assert!(broken["detail"].as_str().unwrap().contains("broken.cpp:1"));
    assert_eq!(other["saved"], "张三/stress-张三-main-1.in");
    assert!(right["verdict"] == "AC" && right["attempts"] == 200);
    assert_eq!(files_in(&folder).matches("stress").count(), 2);
    ran.failed();
}

#[test]
fn check_ends_with_a_row_a_file() {
    let folder = class();
    folder.unpack("=== 1.in\n1 3\n=== 1.out\n3\n=== 2.in\n1 9\n=== 2.out\n9");
    let report = judge(&folder, &[&["check"][..], &FILES].concat()).failed();
    assert_eq!(verdicts(&report), ["mine.cpp AC", "broken.cpp CE", "张三/main.cpp WA", "right.cpp AC"]);
    assert!(report.contains("1 of 2"), "{report}");
    let ran = judge(&folder, &["check", "mine.cpp", "right.cpp", "--json"]);
    let files: Vec<_> = records(&ran.ok()).iter().map(|record| record["file"].clone()).collect();
    assert_eq!(files, ["mine.cpp", "mine.cpp", "right.cpp", "right.cpp"]);
}

#[test]
fn an_output_that_breaks_the_checker_fails_only_its_own_program() {
    let folder = largest();
    folder.write("mute.c", "int main() {}");
    folder.write(
        "same.py",
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))",
    );
    folder.unpack("=== stress-ann-1.in\n1 -5\n=== stress-ann-1.out\n-5");
    let report = stress(&folder, &["mute.c", "mine.cpp", "--checker", "same.py"]).failed();
    assert_eq!(verdicts(&report)[..2], ["mute.c FAIL", "mine.cpp WA"]);
    assert_eq!(folder.read("stress-mine-1.in"), folder.read("stress-ann-1.in"));
}
