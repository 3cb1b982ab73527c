//! Times the tool against what a student would run in its place: `cargo bench -p xtask`.
//!
//! The last rows need `stressed` on the PATH, which `cargo install stressed` puts there.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const ROUNDS: usize = 3;
/// Long enough for the tool to precompile its header, which it does after its first run.
const SETTLING: Duration = Duration::from_secs(10);

const STRESS: &str = "judge stress mine.cpp --reference brute.cpp --generator gen.cpp";
const COMPILE: &str = "for name in mine brute gen; do g++ -O2 FLAGS $name.cpp -o $name; done";
const STRESSED: &str = "stressed --no-progress -n 4000 -s ./gen -c ./brute ./mine";
const EDIT: &str = "echo // >> mine.cpp";

const MINE_IN_PYTHON: &str = "input()
ending_here, best = 0, -150
for number in map(int, input().split()):
    ending_here = max(ending_here, 0) + number
    best = max(best, ending_here)
print(best)";
/// As many starts as 1,000 tests take, shared among the cores, of Python itself and not of any launcher.
const PYTHON_STARTS: &str = "python=$(python3 -c 'import sys; print(sys.executable)')
seq 1000 | xargs -n 1 -P $(getconf _NPROCESSORS_ONLN) $python -c pass";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for example in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/examples")).unwrap().flatten() {
        let mended = fs::read_to_string(example.path()).unwrap().replace("best = 0", "best = INT_MIN");
        fs::write(folder.join(example.file_name()), mended).unwrap();
    }
    fs::write(folder.join("mine.py"), MINE_IN_PYTHON).unwrap();
    seconds(folder, "printf '2\\n3 4\\n' > 1.in; echo 7 > 1.out; judge check mine.cpp");
    sleep(SETTLING);

    println!("{:58} {:>7} {:>7}  ours is", "work", "ours s", "other s");
    let edit_and = |command| format!("{EDIT}; {command}");
    race(
        folder,
        "An edit to the verdicts, against g++ alone",
        &edit_and("judge check mine.cpp"),
        &edit_and("g++ -O2 mine.cpp"),
    );
    let python = "judge stress mine.py --reference brute.cpp --generator gen.cpp";
    race(folder, "1,000 tests of Python, against its starts alone", python, PYTHON_STARTS);
    if which::which("stressed").is_ok() {
        let other = |flags| format!("{}; {STRESSED}", COMPILE.replace("FLAGS", flags));
        race(folder, "Three C++ files to 4,000 tests, against g++ and stressed", STRESS, &other(""));
        race(folder, "The same, against g++ -static and stressed", STRESS, &other("-static"));
        // A cache that cannot be written is always empty.
        race(
            folder,
            "The first, with no precompiled header",
            &format!("XDG_CACHE_HOME=/dev/null {STRESS}"),
            &other(""),
        );
    }
}

/// Runs the two in turn, and prints their medians.
fn race(folder: &Path, work: &str, ours: &str, other: &str) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [ours, other].map(|script| seconds(folder, script))).collect();
    let [ours, other] = [0, 1].map(|side| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[side]).collect();
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!("{work:58} {ours:7.2} {other:7.2}  {:.2}x as fast", other / ours);
}

fn seconds(folder: &Path, script: &str) -> f64 {
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script.replace("judge ", "\"$0\" "), env!("CARGO_BIN_EXE_cargo-judge")]);
    let started = Instant::now();
    assert!(shell.current_dir(folder).stdout(Stdio::null()).status().unwrap().success(), "{script}");
    started.elapsed().as_secs_f64()
}
