//! The pictures.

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
    for name in six.into_iter().chain(["castle166", "dungeon1253", "letters156", "monk8436", "rescue4980"]) {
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
        show("cow2971", "1 2\n", &[]),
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

/// Its states are hashed, and it reads a grid whose letters mean something in SVG.
const USERS_OWN: &str = r#"
use search_core::prelude::*;

fn main() {
    run(|input, output| {
        let size = input.size(9)?;
        let map = input.characters(size, b".#<&")?;
        let walk = fewest_steps(Hashed.on_cells(|&(_, cell): &(_, Cell)| cell), ("any state", map.only(b'<')?), |&(name, cell), next| {
            next.extend(map.around(cell, &FOUR_WAYS).filter(|&(_, tile)| tile != b'#').map(|(cell, _)| (name, cell)));
        });
        output.line(walk.to_any(|&(_, cell)| cell == size.last_cell()).unwrap());
        Ok(())
    })
}
"#;

#[test]
fn a_users_solution_is_drawn_with_no_code_of_its_own_and_its_bundle_has_none() {
    let sandbox = Sandbox::with_new_problem();
    sandbox.write("problems/sum/src/main.rs", USERS_OWN);
    sandbox.write("problems/sum/cases/sample.in", "2 4\n<#..\n.&..\n");
    insta::assert_snapshot!(sandbox.xtask(&["show", "sum"]).ok());
    sandbox.xtask(&["show", "sum", "-o", "sum.svg"]).ok();
    assert!(sandbox.read("sum.svg").contains("&lt;") && sandbox.read("sum.svg").contains("&amp;"));
    assert!(!sandbox.xtask(&["bundle", "sum", "--stdout"]).ok().to_lowercase().contains("trace"));
}
