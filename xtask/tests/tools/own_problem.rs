//! A problem that the tool does not know: only a student's files in a folder.
#![cfg(unix)]

mod class;
mod compiling;
mod shrinking;
mod without_rust;

use itertools::Itertools;

use crate::anywhere::{files_in, judge, replay_of};
use crate::sandbox::{Sandbox, UNHURRIED};

/// The largest of some numbers. `mine.cpp` is wrong if all are negative.
const LARGEST: &str = r#"=== mine.cpp
#include <cstdio>
int main() {
    int n, x, best = 0;
    for (scanf("%d", &n); n--;) if (scanf("%d", &x) && x > best) best = x;
    printf("%d\n", best);
}
=== brute.c
#include <stdio.h>
int main() {
    int n, x, best = -100;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) if (scanf("%d", &x) && x > best) best = x;
    printf("%d\n", best);
}
=== gen.c
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    srand(time(0));
    int n = rand() % 6 + 3;
    printf("%d\n", n);
    while (n--) printf("%d\n", rand() % 19 - 9);
}"#;

const HELPERS: [&str; 4] = ["--reference", "brute.c", "--generator", "gen.c"];

fn largest() -> Sandbox {
    let folder = Sandbox::empty();
    folder.unpack(LARGEST);
    folder
}

fn stress(folder: &Sandbox, more: &[&str]) -> crate::sandbox::Ran {
    judge(folder, &[&["stress"], more, &HELPERS, &UNHURRIED].concat())
}

#[test]
fn one_command_finds_the_bug_and_its_finding_becomes_a_case() {
    let folder = largest();
    assert!(judge(&folder, &["check", "mine.cpp"]).failed().contains("there are no cases beside mine.cpp"));
    let ran = stress(&folder, &["mine.cpp"]);
    assert_eq!(folder.read("stress-1.in"), "3\n-9\n-9\n-9\n");
    assert_eq!(folder.read("stress-1.out"), "-9\n");

    assert_eq!(judge(&folder, &replay_of(&ran.stdout)).stdout, ran.stdout);
    let again = judge(&folder, &[&["stress", "mine.cpp"][..], &HELPERS].concat());
    assert!(again.failed().starts_with("WA on the case stress-1"));
    assert!(judge(&folder, &["check", "mine.cpp"]).failed().contains("failed: 1 WA"));
    assert_eq!(files_in(&folder), "brute.c gen.c mine.cpp stress-1.in stress-1.out");

    folder.replace("mine.cpp", "best = 0", "best = -9");
    assert!(stress(&folder, &["mine.cpp", "--count", "50"]).ok().contains("1 case and 50 attempts"));
    assert!(
        judge(&folder, &["bench", "mine.cpp", "--against", "brute.c", "--runs", "1"])
            .ok()
            .contains("stress-1")
    );
}

#[test]
fn only_whole_cases_right_beside_the_file_count() {
    let folder = largest();
    folder.unpack("=== 1.in\n1 5\n=== 1.ans\n5\n=== in.txt\n1 7\n=== mine.out\n7\n=== other/2.in\n1 1\n=== other/2.out\n2");
    folder.write("1.out", "\x7fELF, as a program called a.out starts");
    let ran = judge(&folder, &["check", "mine.cpp"]);
    assert!(ran.stderr.contains("left out in.txt, which has no expected output"), "{ran:?}");
    assert!(ran.ok().contains("passed: 1 AC"));
}

#[test]
fn options_give_the_limits_the_checker_and_the_judge() {
    let folder = largest();
    folder.unpack("=== 1.in\n1 -5\n=== 1.out\n-5\n=== sign.py\nimport sys\nsys.exit(open(sys.argv[2]).read().strip() != '0')");
    let check = |options: &str| judge(&folder, &format!("check mine.cpp {options}").split(' ').collect_vec());
    assert!(
        check("--time-limit 1500 --memory-limit 40").failed().contains("mine.cpp (limits: 1500 ms, 40 MB)")
    );
    check("--checker sign.py").ok();
    assert!(check("--judge nowhere").failed().contains("--judge must be one of"));
    folder.replace("mine.cpp", "int n,", "auto later = [] {};\nint n,");
    assert!(check("--judge sicily").failed().contains("CE"));
}

#[test]
fn a_helper_that_fails_is_blamed_and_nothing_is_saved() {
    let faults = [
        ("brute.c", "int n,", "oops; int n,", "cannot compile the reference: brute.c:"),
        ("gen.c", "int n =", "oops; int n =", "cannot compile the generator: gen.c:"),
        ("brute.c", "int n,", "return 3; int n,", "the reference failed: exit code 3"),
        ("gen.c", "int n =", "abort(); int n =", "the generator failed: signal"),
        ("gen.c", "int n =", "return 0; int n =", "the generator prints nothing"),
        ("brute.c", "int n,", "return 0; int n,", "the reference prints nothing"),
        (
            "brute.c",
            "int n,",
            r#"fopen("a.ans", "w"); return 0; int n,"#,
            "the reference wrote the file a.ans",
        ),
    ];
    for (file, old, new, message) in faults {
        let folder = largest();
        folder.replace(file, old, new);
        folder.replace("mine.cpp", "int n,", "puts(\"wrong\"); int n = 0,");
        let report = stress(&folder, &["mine.cpp"]).failed();
        assert!(report.contains(message) && !report.contains("mine"), "{report}");
        assert_eq!(files_in(&folder), "brute.c gen.c mine.cpp");
    }
}

#[test]
fn a_reference_that_fails_the_sample_is_pointed_out() {
    let folder = largest();
    folder.unpack("=== sample.in\n1 5\n=== sample.out\n5");
    folder.replace("brute.c", "best = -100", "best = 100");
    assert!(stress(&folder, &["mine.cpp"]).failed().contains("the reference gets WA on the case sample"));
}

#[test]
fn helpers_that_pass_their_data_through_files_work_unchanged() {
    let folder = largest();
    folder.replace("gen.c", "int n =", r#"freopen("data.in", "w", stdout); int n ="#);
    folder.replace(
        "brute.c",
        "int n,",
        r#"freopen("data.in", "r", stdin); freopen("data.ans", "w", stdout); int n,"#,
    );
    stress(&folder, &["mine.cpp"]).failed();
    assert_eq!(folder.read("stress-1.out"), "-9\n");
    assert_eq!(files_in(&folder), "brute.c gen.c mine.cpp stress-1.in stress-1.out");
}

#[test]
fn a_generator_may_write_its_inputs_to_files() {
    let folder = largest();
    folder.write(
        "gen.py",
        "for n in 1, 2: open(f'data{n}.in', 'w').write(f'1 -{n}'); open(f'data{n}.ans', 'w')",
    );
    judge(&folder, &["stress", "mine.cpp", "--reference", "brute.c", "--generator", "gen.py"]).failed();
    assert_eq!(folder.read("stress-1.in"), "1 -1");
}

#[test]
fn a_finding_that_the_reference_no_longer_passes_is_left_out() {
    let folder = largest();
    folder.replace("mine.cpp", "best = 0", "best = -9");
    folder.unpack("=== stress-1.in\n1 5\n=== stress-1.out\n6");
    let ran = stress(&folder, &["mine.cpp", "--count", "20"]);
    assert!(ran.stderr.contains("left out stress-1.in") && ran.code == Some(0), "{ran:?}");
}

#[test]
fn a_finding_that_no_seed_repeats_is_replayed_from_its_file() {
    let folder = largest();
    let arguments = ["stress", "mine.cpp", "--reference", "brute.c", "--generator", "sh -c 'echo 1 -9 $$'"];
    assert!(
        judge(&folder, &arguments)
            .failed()
            .contains("replay: cargo judge check mine.cpp --cases stress-1.in")
    );
}

/// Linked statically, this array takes the place of the function by which `cin` reads.
#[test]
fn starting_programs_quickly_changes_no_verdict() {
    let folder = largest();
    let source = "#include <iostream>\nint read[99];\nint main() { std::ios::sync_with_stdio(false); int n, best = -9; std::cin >> n;
        while (n-- && std::cin >> read[n]) best = std::max(best, read[n]); std::cout << best; }";
    folder.write("mine.cpp", source);
    stress(&folder, &["mine.cpp", "--count", "20"]).ok();
    judge(
        &folder,
        &["stress", "brute.c", "--reference", "mine.cpp", "--generator", "gen.c", "--count", "20"],
    )
    .ok();
}

#[test]
fn a_slow_input_does_not_hide_a_wrong_answer() {
    let folder = largest();
    folder.unpack("=== slow.in\n1 99\n=== slow.out\n99");
    folder.replace(
        "mine.cpp",
        "    printf(",
        "    for (volatile int spin = best; spin >= 9;) {}\n    printf(",
    );
    let report = stress(&folder, &["mine.cpp", "--time-limit", "200"]).failed();
    assert!(report.starts_with("TLE on the case slow") && report.contains("\nWA with seed"), "{report}");
    assert!(report.contains("the judge's may be easier"));
    assert_eq!(folder.read("stress-1.out"), "-9\n");
}
