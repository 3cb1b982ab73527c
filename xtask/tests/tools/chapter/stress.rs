//! `stress` finds planted faults, and `bench` refuses to time them.

use crate::sandbox::{SIX, Sandbox, xtask};

/// A textbook solution to 1804, with a place for each of its two subtle faults.
const GAME: &str = r#"
use search_core::grid::{Cell, Grid, Size, FOUR_WAYS};
use search_core::io::{run, Legend};
use std::collections::{HashSet, VecDeque};

fn is_free(board: &Grid, cell: Cell) -> bool {
    let size = board.size();
    Size::new(size.rows + 2, size.columns + 2).contains(cell.moved((1, 1))) && (!size.contains(cell) || board.is_open(cell))
}

fn rays_that_stop_at_reached_cells(board: &Grid, from: Cell, to: Cell) -> Option<usize> {
    let (mut todo, mut seen) = (VecDeque::from(vec![(from, 0)]), HashSet::new());
    while let Some((cell, segments)) = todo.pop_front() {
        for &way in &FOUR_WAYS {
            let mut next = cell.moved(way);
            while next == to || is_free(board, next) && seen.insert(next) {
                if next == to { return Some(segments + 1); }
                todo.push_back((next, segments + 1));
                next = next.moved(way);
            }
        }
    }
    None
}

fn directions_closed_when_queued(board: &Grid, from: Cell, to: Cell) -> Option<usize> {
    let (mut todo, mut seen) = (VecDeque::from(vec![(from, (0, 0), 0)]), HashSet::new());
    while let Some((cell, heading, segments)) = todo.pop_front() {
        if cell == to { return Some(segments); }
        for &way in &FOUR_WAYS {
            let next = cell.moved(way);
            if (next == to || is_free(board, next)) && seen.insert((next, way)) {
                if way == heading { todo.push_front((next, way, segments)) } else { todo.push_back((next, way, segments + 1)) }
            }
        }
    }
    None
}

fn main() {
    run(|input, output| {
        let mut board = Grid::default();
        for number in 1.. {
            let size = match input.size_before_zeros()? { Some(size) => size, None => break };
            input.grid(&mut board, size, Legend { open: b' ', wall: b'X' })?;
            output.line(("Board #", number, ":"));
            for pair in 1.. {
                let (from, to) = match input.pair_before_zeros(size)? { Some(pair) => pair, None => break };
                match FAULT(&board, from, to) {
                    Some(segments) => output.line(("Pair ", pair, ": ", segments, " segments.")),
                    None => output.line(("Pair ", pair, ": impossible.")),
                }
            }
            output.line("");
        }
        Ok(())
    })
}
"#;

#[test]
fn the_six_survive_at_every_size() {
    for name in SIX {
        assert!(xtask(&["stress", name, "--count", "60"]).ok().starts_with("passed: 60 attempts"));
    }
}

#[test]
fn both_subtle_faults_of_1804_are_found_shrunk_saved_and_replayed() {
    for fault in ["rays_that_stop_at_reached_cells", "directions_closed_when_queued"] {
        let sandbox = Sandbox::with(&["game1804"]);
        sandbox.write("problems/game1804/cases/stress-1.out", "not to be overwritten");
        sandbox.write("problems/game1804/src/main.rs", GAME.replace("FAULT", fault));
        let report = sandbox.xtask(&["stress", "1804", "--count", "4000"]).failed();
        insta::assert_snapshot!(fault, report);

        let saved = |ending| sandbox.read(&format!("problems/game1804/cases/stress-2.{ending}"));
        assert_eq!(jury::find("game1804").unwrap().solve(&saved("in")).unwrap(), saved("out"));
        assert_eq!(saved("out").lines().count(), 3, "one board with one pair");
        let replay = report.split_once("replay: cargo xtask ").unwrap().1;
        assert_eq!(sandbox.xtask(&replay.split_whitespace().collect::<Vec<_>>()).failed(), report);
        assert_eq!(sandbox.read("problems/game1804/cases/stress-1.out"), "not to be overwritten");
    }
}

#[test]
fn faults_in_the_other_problems_are_found() {
    let faults = [
        ("maze1792", "flood.connects", "a == b || flood.connects"),
        ("redblack1818", "flood.region_size(&room, start)", "flood.region_size(&room, start) % 128"),
        ("knight8465", "tours.count(board, start", "tours.count(board, start.moved((0, -start.column / 3))"),
        ("tour1152", "starting_on(start)", "starting_on(start.min(29))"),
    ];
    let sandbox = Sandbox::with(&faults.map(|(name, ..)| name));
    for (name, right, wrong) in faults {
        sandbox.replace(&format!("problems/{name}/src/main.rs"), right, wrong);
        assert!(
            sandbox.xtask(&["stress", name, "--count", "1000"]).failed().starts_with("WA with seed"),
            "{name}"
        );
    }
    assert_eq!(sandbox.read("problems/maze1792/cases/stress-1.in"), "1\n1\n#\n0 0 0 0\n");
    assert_eq!(sandbox.read("problems/tour1152/cases/stress-1.in"), "30\n-1\n");
}

#[test]
#[cfg(unix)]
fn a_users_own_problem_takes_a_generator_and_a_reference() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.unpack("=== generate.sh\necho $(($1 % 7)) $(($2 * 10))\n=== add.sh\nread a b; echo $((a + b))");
    let stress = |reference| {
        sandbox.xtask(&[
            "stress",
            "sum",
            "--count",
            "40",
            "--generator",
            "sh generate.sh",
            "--reference",
            reference,
        ])
    };
    stress("sh add.sh").ok();
    let crash = stress("sh -c 'echo broken >&2; exit 4'").failed();
    sandbox.replace("problems/sum/src/main.rs", "a + b", "(a + b) % 100");
    insta::assert_snapshot!(crash + &stress("sh add.sh").failed());
}

#[test]
#[cfg(unix)]
fn bench_times_only_programs_that_are_right() {
    let sandbox = Sandbox::with_new_problem();
    let bench = |against| sandbox.xtask(&["bench", "sum", "--runs", "1", "--against", against]);
    assert!(bench("echo 3").ok().lines().nth(1).unwrap().starts_with("sum           sample"));
    assert!(bench("echo 4").failed().contains("the other program got WA"));
}
