//! The pictures.

mod answers;
mod drawings;
mod own_searches;
mod routes;

use std::fs;

use itertools::Itertools;

use crate::sandbox::{Sandbox, root, xtask};

/// Runs `show` on an input of its own.
fn show(name: &str, input: &str, options: &[&str]) -> crate::sandbox::Ran {
    let sandbox = Sandbox::empty();
    sandbox.write("input", input);
    let path = sandbox.path("input").display().to_string();
    let ran = xtask(&[&["show", name, &path], options].concat());
    crate::sandbox::Ran { stderr: ran.stderr.replace(&path, "INPUT"), ..ran }
}

#[test]
fn samples_in_the_terminal() {
    let six = ["game1804", "knight8465", "maze1792", "redblack1818", "tour1152", "tour1153"];
    let on_grids = ["castle166", "dungeon1253", "letters156", "monk8436", "rescue4980", "ridges3456"];
    let on_boards = ["cover4929", "egypt10022", "eight1077", "queens1700", "roads1724", "sudoku10482"];
    for name in six.into_iter().chain(on_grids).chain(on_boards).chain(["chess4363", "ski1088"]) {
        insta::assert_snapshot!(format!("terminal-{name}"), xtask(&["show", name]).ok());
    }
}

#[test]
fn the_order_of_moves_shows_in_the_picture_and_the_caption() {
    let maze = fs::read_to_string(root().join("docs/pictures/maze.in")).unwrap();
    let inputs = [("maze1792", &maze[..]), ("tour1153", "1\n-1\n")];
    let pictures = inputs
        .into_iter()
        .cartesian_product(["plain", "greedy"])
        .map(|((name, input), order)| show(name, input, &["--order", order]).ok());
    insta::assert_snapshot!(pictures.collect::<String>());
}

#[test]
fn a_large_maze_has_a_character_a_cell() {
    let rows = (0..52)
        .map(|row| if row % 6 == 3 { "#".repeat(40) + &".".repeat(12) } else { ".".repeat(52) })
        .join("\n");
    insta::assert_snapshot!(
        show("maze1792", &format!("2\n1\n#\n0 0 0 0\n52\n{rows}\n0 0 11 0\n"), &["--case", "2"]).ok()
    );
}

#[test]
fn what_cannot_be_drawn_gets_a_message() {
    let wide = format!("201 1\n@{}\n", ".".repeat(200));
    let refusals = [
        show("redblack1818", &wide, &[]),
        show("redblack1818", "1 1\n@\n0 0\n", &["--case", "2"]),
        show("redblack1818", "1 1\n?\n", &[]),
        show("knight8465", "1\n9 9 0 1\n", &[]),
        show("maze1792", "0 1 0\n0 0 0\n", &[]),
        show("maze1792", "1\n1\n.\n0 0 zero 0\n", &[]),
        show("stones6266", "1 2\n", &[]),
        show("maze1792", "1\n1\n.\n0 0 0 0\n", &["--search", "2"]),
        show("maze1792", "1\n1\n.\n0 0 0 0\n", &["-o", "maze.png"]),
    ];
    insta::assert_snapshot!(refusals.map(|ran| ran.failed()).concat());
}

#[test]
fn the_pictures_in_the_docs_are_what_the_tool_draws() {
    let sandbox = Sandbox::empty();
    let drawn = sandbox.path("drawn.svg").display().to_string();
    for line in fs::read_to_string(root().join("docs/pictures/commands.txt")).unwrap().lines() {
        let (command, picture) = line.strip_prefix("cargo xtask ").unwrap().split_once(" -o ").unwrap();
        xtask(&command.split(' ').chain(["-o", &drawn]).collect_vec()).ok();
        assert!(
            sandbox.read("drawn.svg") == fs::read_to_string(root().join(picture)).unwrap(),
            "run again: {line}"
        );
    }
}

#[test]
fn a_route_that_fetches_a_key_is_drawn_there_and_back() {
    insta::assert_snapshot!(show("doors1159", "5 5\nS.A.G\n.XXXX\n.XaXX\n.X.XX\n...XX\n0 0\n", &[]).ok());
}

#[test]
fn a_case_without_a_grid_is_the_searches_before_an_answer() {
    let sticks = "4\n1 2 3 4\n10\n21 14 13 11 9 6 4 3 2 1\n0\n";
    insta::assert_snapshot!(show("sticks1011", sticks, &["--case", "2"]).ok());
    let chosen = xtask(&["show", "fifteen", "--search", "2"]).ok();
    assert!(chosen.starts_with("Search 2 of 6"), "{chosen}");
}

#[test]
fn a_first_case_that_makes_no_move_is_passed_over() {
    let ran = xtask(&["show", "journey1490"]);
    assert!(ran.stderr.contains("this is case 2"), "{}", ran.stderr);
    assert!(ran.ok().starts_with("A goal at depth 11"));
    assert!(xtask(&["show", "journey1490", "--case", "1"]).ok().starts_with("A goal at depth 0"));
}

#[test]
fn a_start_that_is_the_goal_has_its_look() {
    let solved = (1..16).chain([0]).join(" ");
    for (name, input, look) in [
        ("eight1077", "1 2 3 4 5 6 7 8 x", "7 8 ."),
        ("fifteen", &solved, "13 14 15  ."),
        ("pots2152", "3 5 0", "0 and 0"),
    ] {
        let picture = show(name, input, &[]).ok();
        assert!(picture.contains(look), "{picture}");
    }
}

#[test]
fn a_game_has_its_values_and_its_first_winning_move() {
    insta::assert_snapshot!(xtask(&["show", "winning1568", "--case", "2"]).ok());
}

#[test]
fn a_sudoku_tells_its_guesses_from_its_forced_digits() {
    let puzzles = fs::read_to_string(root().join("problems/sudoku10482/cases/sample.in")).unwrap();
    let puzzle = puzzles.lines().nth(1).unwrap();
    let picture = show("sudoku10482", puzzle, &[]).ok();
    let boards = picture.split("A guess has").next().unwrap();
    let (guesses, forced) = (boards.matches('?').count(), boards.matches('!').count());
    assert!(0 < guesses && guesses < forced, "{picture}");
    assert_eq!(guesses + forced, puzzle.matches('.').count());
}

#[test]
fn an_answer_that_is_too_late_to_be_played_has_all_its_looks() {
    let picture = show("chains1443", "2047\n0\n", &[]).ok();
    let way = picture.lines().filter_map(|line| line.split_once("* ")?.1.split(' ').next());
    let terms: Vec<u32> = way.map(|term| term.parse().unwrap()).collect();
    assert_eq!((terms.len(), terms[0], terms[15]), (16, 1, 2047));
}

#[test]
fn a_bundle_has_none_of_the_recording() {
    let bundle = xtask(&["bundle", "letters156", "--stdout"]).ok().to_lowercase();
    assert!(!bundle.contains("trace") && !bundle.contains("origin"));
}
