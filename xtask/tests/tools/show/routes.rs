//! Every route that is drawn keeps to its problem's rules, which are written here a second time.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::drawings::{Drawing, all};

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
        ("knight8465" | "moves917" | "tour1152" | "tour1153", _) => {
            rows * columns == 2 && !before.contains(&to)
        }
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
fn routes(data: &Value) -> Vec<Vec<Place>> {
    let numbers = |list: &Value| list.as_array().unwrap().iter().map(|it| it.as_i64().unwrap()).collect_vec();
    let boards = data["scenes"].as_array().unwrap().iter().map(|scene| &scene["grid"]);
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
    let mut with_routes = Vec::new();
    for Drawing { name, input, terminal: shown, page, first_grid, .. } in all() {
        let (letters, routes) = (Letters(first_grid.clone()), routes(page));
        for route in routes.iter().filter(|route| route.len() > 1) {
            assert!(
                !shown.contains("left out") && !shown.contains("drawn apart"),
                "{name} on\n{input}\n{shown}"
            );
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
