//! Generators in many styles shrink as they are.

use super::{HELPERS, largest, stress};
use crate::anywhere::{judge, replay_of};
use crate::sandbox::{Sandbox, UNHURRIED};

/// Each starts with `=== FILE`, the fewest words of an input with the bug, and an `awk` program that
/// prints something on such an input. That program sees the input's words as `w[1]` to `w[n]`.
const GENERATORS: &str = include_str!("generators.txt");

fn shrink_those(ending: &str) {
    for entry in GENERATORS.split("\n=== ").skip(1) {
        let [file, fewest, bug, source] = entry.splitn(4, '\n').collect::<Vec<_>>()[..] else {
            panic!("{entry}")
        };
        if !file.ends_with(ending) {
            continue;
        }
        let folder = Sandbox::empty();
        folder.write(file, source);
        folder.write("bug.awk", format!("{{ for (i = 1; i <= NF; i++) w[++n] = $i }} END {{ {bug} }}"));
        let arguments = ["stress", "--command", "awk -f bug.awk", "--reference", "echo", "--generator", file];
        let report = judge(&folder, &[&arguments[..], &UNHURRIED].concat()).failed();
        assert!(report.starts_with("WA with seed"), "{file}: {report}");
        let words = folder.read("stress-1.in").split_whitespace().count();
        assert_eq!(words.to_string(), fewest, "{file}: {report}");
    }
}

#[test]
fn in_c() {
    shrink_those(".c");
}

#[test]
#[ignore = "compiles many generators"]
fn in_cpp() {
    shrink_those(".cpp");
}

#[test]
#[ignore = "starts Python thousands of times"]
fn in_python() {
    shrink_those(".py");
}

#[test]
fn shrinking_says_when_its_time_is_up_and_gets_further_with_more() {
    let folder = largest();
    let ran = judge(&folder, &[&["stress", "mine.cpp", "--shrink-time", "0"][..], &HELPERS].concat());
    assert!(ran.stderr.contains("shrinking has used up its 0 s"), "{ran:?}");

    assert_eq!(judge(&folder, &replay_of(&ran.stdout)).stdout, ran.stdout);

    assert!(!stress(&folder, &["mine.cpp"]).failed().contains("used up"));
    assert_eq!(folder.read("stress-2.in"), "3\n-9\n-9\n-9\n");
}

#[test]
fn a_generator_that_starts_again_from_its_seed_gets_the_same_numbers() {
    let folder = Sandbox::empty();
    folder.unpack(
        r#"=== twice.cpp
#include <cstdio>
#include <random>
int main() {
    unsigned seed = std::random_device()();
    for (int round = 0; round < 2; round++) {
        srand(seed);
        std::mt19937 engine(seed);
        printf("%d %d\n", rand(), int(engine() % 1000));
    }
}
=== twice.py
import random
start = random.getstate()
for _ in range(2):
    random.setstate(start)
    print(random.randint(1, 10**30), random.random())"#,
    );
    for generator in ["twice.cpp", "twice.py"] {
        let same_lines = ["stress", "--command", "uniq", "--reference", "head -1", "--count", "10"];
        judge(&folder, &[&same_lines[..], &["--generator", generator]].concat()).ok();
    }
}
