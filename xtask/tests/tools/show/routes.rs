//! Every route that is drawn keeps to its problem's rules, which are written here a second time.

use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::{Itertools, iproduct};
use search_viz::{Case, Choices};
use serde_json::Value;

use crate::chapter::problems::{jury_of, shipped};
use crate::sandbox::{Sandbox, root, run};

/// The layer, row and column.
type Place = [i64; 3];

/// The letters of the input's grid, if it has one.
struct Letters(Option<Value>);

impl Letters {
    fn at(&self, place: Place) -> Option<char> {
        let grid = &self.0.as_ref()?["Grid"];
        let mut number = 0;
        for (axis, at) in place.into_iter().enumerate() {
            let side = grid["sides"][axis].as_i64()?;
            number = (0..side).contains(&at).then_some(number * side + at)?;
        }
        Some(grid["texts"][number as usize][0].as_u64()? as u8 as char)
    }

    fn count(&self, letter: char) -> usize {
        let texts = self.0.as_ref().unwrap()["Grid"]["texts"].as_array().unwrap();
        texts.iter().filter(|text| text[0] == letter as u64).count()
    }
}

/// Whether problem `name` allows a move to `to` at the end of the route `before`.
fn is_legal(name: &str, letters: &Letters, before: &[Place], to: Place) -> bool {
    let from = before[before.len() - 1];
    let [layers, rows, columns] = [0, 1, 2].map(|axis| (to[axis] - from[axis]).abs());
    let (is_a_step, letter) = (layers + rows + columns == 1, letters.at(to));
    let met =
        |letter: char| before.iter().unique().filter(|&&place| letters.at(place) == Some(letter)).count();
    match (name, letter) {
        ("moves917" | "tour1152" | "tour1153", _) => rows * columns == 2 && !before.contains(&to),
        ("game1804", _) => {
            let along = |axis: usize| from[axis].min(to[axis])..=from[axis].max(to[axis]);
            let mut passed = iproduct!(along(1), along(2)).map(|(row, column)| [0, row, column]);
            rows * columns == 0 && passed.all(|at| at == to || at == before[0] || letters.at(at) != Some('X'))
        }
        ("gems7221", Some('$')) => {
            let beside =
                [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| [0, from[1] + down, from[2] + right]);
            beside.into_iter().any(|place| letters.at(place) == Some('$'))
        }
        ("doors1159", Some(door @ 'A'..='E')) => {
            let key = door.to_ascii_lowercase();
            is_a_step && letters.count(key) > 0 && met(key) == letters.count(key)
        }
        ("letters156", Some(letter)) => is_a_step && met(letter) == 0,
        ("chakra6044", Some('#')) => is_a_step,
        (_, Some('#')) | ("doors1159", Some('X')) | ("route7084", Some('1')) => false,
        _ => is_a_step && letter.is_some() == letters.0.is_some(),
    }
}

/// The routes that a page draws.
fn routes(page: &str) -> Vec<Vec<Place>> {
    let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    let numbers = |list: &Value| list.as_array().unwrap().iter().map(|it| it.as_i64().unwrap()).collect_vec();
    let boards = data["scenes"].as_array().unwrap().iter().map(|scene| &scene["board"]);
    let route = |board: &Value| {
        let (first, sides) = (numbers(&board["first"]), numbers(&board["sides"]));
        let place = |at: i64| {
            [
                first[0] + at / sides[2] / sides[1],
                first[1] + at / sides[2] % sides[1],
                first[2] + at % sides[2],
            ]
        };
        numbers(&board["route"]).into_iter().map(place).collect()
    };
    boards.filter(|board| !board.is_null()).map(route).collect()
}

#[test]
#[ignore = "it builds every problem again"]
fn each_step_of_a_drawn_route_is_a_legal_move() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("routes");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--features", "search-core/labels", "--target-dir"]).arg(&target);
    run(cargo.args(shipped().into_iter().map(|name| format!("--package={name}"))).current_dir(root()), b"")
        .ok();

    let (sandbox, mut with_routes) = (Sandbox::empty(), Vec::new());
    for (name, seed) in iproduct!(shipped(), 0..12) {
        let input = jury_of(name).unwrap().generate(seed, 2 + 2 * seed as usize);
        sandbox.write("trace", "");
        let mut program = Command::new(target.join("debug").join(name));
        run(
            program.env("SEARCH_CORE_CASE", "1").env("SEARCH_CORE_TRACE", sandbox.path("trace")),
            input.as_bytes(),
        )
        .ok();
        let trace = fs::read_to_string(sandbox.path("trace")).unwrap();
        let picture = match Case::read(&trace, 1).and_then(|case| case.draw(Choices::default())) {
            Ok(picture) => picture,
            Err(error)
                if ["nothing to draw", "of all counts needs"]
                    .iter()
                    .any(|it| error.to_string().contains(it)) =>
            {
                continue;
            }
            Err(error) => panic!("{name}: {error:#}, on\n{input}"),
        };
        let (shown, routes) = (picture.for_a_terminal(), routes(&picture.html(name)));
        let grid = trace.lines().find(|line| line.starts_with("{\"Grid\""));
        let letters = Letters(grid.map(|line| serde_json::from_str(line).unwrap()));
        for route in routes.iter().filter(|route| route.len() > 1) {
            assert!(!shown.contains("left out"), "{name} on\n{input}\n{shown}");
            for at in 1..route.len() {
                assert!(
                    is_legal(name, &letters, &route[..at], route[at]),
                    "{name}, step {at}, on\n{input}\n{shown}"
                );
            }
            with_routes.push(name);
        }
    }
    with_routes.dedup();
    assert!(with_routes.len() >= 18, "only these have routes: {with_routes:?}");
}
