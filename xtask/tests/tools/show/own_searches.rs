//! The searches of a user's own workspace, which is in `workspace/`.

use std::path::Path;

use crate::sandbox::{Ran, Sandbox, root, run, xtask_in};

fn show(problem: &str, input: &str, output: Option<&str>) -> Ran {
    let sandbox = Sandbox::empty();
    sandbox.write("input", input);
    let mut command = xtask_in(&root().join("xtask/tests/tools/show/workspace"), &["show", problem]);
    command
        .arg(sandbox.path("input"))
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("own"));
    match output {
        Some(file) => {
            let ran = run(command.arg("-o").arg(sandbox.path(file)), b"");
            Ran { stdout: sandbox.read(file), ..ran }
        }
        None => run(&mut command, b""),
    }
}

fn drawn(input: &str) -> String {
    show("searches", input, None).ok()
}

/// The rows of the board, without their spaces.
fn board(picture: &str) -> Vec<String> {
    picture.lines().skip(1).take_while(|line| !line.is_empty()).map(|line| line.replace(' ', "")).collect()
}

#[test]
fn a_branch_ends_at_its_goal_however_the_moves_are_collected() {
    for search in ["paths", "recursion"] {
        assert_eq!(board(&drawn(&format!("{search} 3 3\n#S#\n#.#\n#T#\n"))), ["#S↓#", "#1↓#", "#T#"]);
    }
}

#[test]
fn a_route_with_an_unknown_cell_is_left_out() {
    let picture = drawn("late-cell 3 3\n#S#\n#.#\n#T#\n");
    assert_eq!(board(&picture), ["#S#", "#1#", "#T#"]);
    assert!(picture.contains("The route is left out"), "{picture}");
}

#[test]
fn a_search_lies_on_the_grid_that_it_names() {
    assert_eq!(board(&drawn("walk 2 3\nS#T\n...\n")), ["S↓#T", "1→2→3↑"]);
    assert_eq!(board(&drawn("flipped 2 3\nS#T\n...\n")), ["1→2→3↓", "S↑#T"]);
    assert_eq!(board(&drawn("opened 1 4\nS#T#\n")), ["S→1→T#"]);
    assert_eq!(board(&drawn("two-grids 1 3\nS.T\nabc\n")), ["S→1→T"]);
}

#[test]
fn what_a_search_does_not_say_is_not_guessed() {
    let picture = drawn("untold 2 3\nS#T\n...\n");
    assert_eq!(board(&picture), ["A↓.B", "1→2→3↑"]);
    assert!(picture.contains("The input's grid\n S  #  T") && picture.contains("on map"), "{picture}");
    assert!(drawn("two-cells 1 4\nS..T\n").contains("No grid is drawn"));
}

#[test]
fn every_kind_of_search_has_the_looks_of_states_that_never_move() {
    for search in ["steps", "costs", "guided", "both-ends", "components", "once", "ways", "deepening"] {
        let page = show("searches", &format!("look {search}"), Some("page.html"));
        assert!(!page.stderr.contains("panicked"), "{}", page.stderr);
        let labels = page.ok().split("\"labels\":[").nth(1).unwrap().split(']').next().unwrap().to_owned();
        assert!(
            labels.contains("\"n10\"") && labels.split(',').all(|it| it.starts_with("\"n")),
            "{search}: {labels}"
        );
    }
}

#[test]
fn the_tree_says_what_became_of_each_state() {
    insta::assert_snapshot!(
        ["deepening", "ways", "failing"].map(|search| drawn(&format!("look {search}"))).join("\n")
    );
}

#[test]
fn a_branch_that_leads_to_a_known_goal_has_not_failed() {
    let picture = drawn("look known-goal");
    assert!(picture.contains("known") && !picture.contains("failed"), "{picture}");
}

#[test]
fn a_look_does_not_change_the_search() {
    let picture = drawn("look moves-left");
    let late = drawn("look late");
    assert!(late.starts_with("The start's value is 5; 13 states (3 already known)"), "{late}");
    assert!(late.contains("\nn1 has 5  = 5"), "{late}");
    assert!(picture.contains("in 2 rounds") && picture.contains("* 1, 9 left"), "{picture}");
}

#[test]
fn bytes_that_are_letters_are_drawn_as_text() {
    assert!(drawn("look bytes").contains("b\"ab\"  +2\n└─ b\"b\"  +1\n"));
}

#[test]
fn a_problem_without_a_sample_is_drawn_on_its_first_case() {
    let mut command = xtask_in(&root().join("xtask/tests/tools/show/workspace"), &["show", "searches"]);
    command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("own"));
    assert_eq!(run(&mut command, b"").ok(), drawn("negative"));
}

#[test]
fn negative_cells_are_drawn() {
    let picture = drawn("negative");
    assert_eq!(board(&picture), ["...3", "..32", ".B2←1←", "321A↑"]);
    assert!(picture.contains("The top left cell is (-3,-3)."), "{picture}");
}

#[test]
fn heights_are_shown_and_none_is_a_wall() {
    assert_eq!(board(&drawn("plateaus 2 3\n1 1 2\n3 1 1\n")), ["1:A1:12:.", "3:.1:21:3"]);
}

#[test]
fn a_route_that_retraces_itself_or_jumps_is_listed() {
    let there_and_back = drawn("key 1 4\nk.ST\n").replace('\n', " ");
    assert!(there_and_back.contains("(0,2) → (0,1) → (0,0) → (0,1) → (0,2) → (0,3)"), "{there_and_back}");
    let hops = drawn("hops 2 3\nS#.\n#.T\n");
    assert_eq!(board(&hops), ["S⇒#1↓", "#.T"]);
    assert!(hops.contains("(0,0) ⇒ (0,2) → (1,2)"), "{hops}");
}

#[test]
fn a_search_from_both_ends_has_two_trees_and_one_route() {
    insta::assert_snapshot!(drawn("both-ends"));
}

#[test]
fn no_branch_of_an_optimising_search_is_called_the_answer() {
    let picture = drawn("coins");
    assert!(!picture.contains("answer") && !picture.contains("dead end"), "{picture}");
    insta::assert_snapshot!(picture);
}

#[test]
fn a_large_search_is_counted_and_the_way_to_its_last_state_is_labelled() {
    let picture = drawn("counting 21");
    assert!(picture.starts_with("A goal at depth 21; 4,194,303 states"), "{picture}");
    insta::assert_snapshot!(picture);
}

#[test]
fn a_search_too_large_to_store_says_that_its_route_is_left_out() {
    let picture = drawn("long-line");
    assert!(
        picture.starts_with("19 steps; 1,048,575 states") && picture.contains("19: 524,288"),
        "{picture}"
    );
    assert!(picture.contains("The way to the answer is left out"), "{picture}");
}

#[test]
fn states_that_cannot_be_printed_get_numbers_and_advice() {
    let ran = show("unlabelled", "", None);
    assert!(ran.stderr.contains("#[derive(Debug)]"), "{}", ran.stderr);
    insta::assert_snapshot!(ran.ok());
}

#[test]
fn text_from_the_input_stays_text() {
    let svg = show("searches", "walk 1 4\nS<&T\n", Some("picture.svg")).ok();
    assert!(svg.contains("&lt;") && svg.contains("&amp;"), "{svg}");
    for input in ["words </script> <!-- <b>PICTURE</b>", "look tags"] {
        let page = show("searches", input, Some("page.html")).ok();
        assert_eq!(page.matches("</script>").count(), 2);
        assert!(!page.contains("<!--") && !page.contains("<b>"));
    }
}
