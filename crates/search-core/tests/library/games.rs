//! Alpha-beta against plain minimax, on random games with many ways to each state.

use std::cell::Cell as Counter;
use std::convert::TryFrom;
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::Rng;
use search_core::prelude::*;

const STATES: usize = 40;

#[derive(Clone, Copy)]
enum Move {
    Gains(i64, usize),
    Again(i64, usize),
    Ends(i64),
}

fn worth(play: Move, values: &[i64]) -> i128 {
    match play {
        Move::Gains(points, to) => i128::from(points) - i128::from(values[to]),
        Move::Again(points, to) => i128::from(points) + i128::from(values[to]),
        Move::Ends(value) => i128::from(value),
    }
}

/// Each state's moves, which lead to lower states, and its value by minimax.
fn random_game(seed: u64, points: &[i64], ends: &[i64]) -> (Vec<Vec<Move>>, Vec<i64>) {
    let (mut random, mut game, mut values) = (jury::random(seed), Vec::new(), Vec::new());
    while game.len() < STATES {
        let from = game.len();
        let moves: Vec<Move> = (0..random.random_range(0..=4))
            .map(|_| {
                let points = points[random.random_range(0..points.len())];
                match random.random_range(0..6) {
                    kind if kind == 0 || from == 0 => Move::Ends(ends[random.random_range(0..ends.len())]),
                    1 => Move::Again(points, from - random.random_range(1..=from.min(8))),
                    _ => Move::Gains(points, from - random.random_range(1..=from.min(8))),
                }
            })
            .collect();
        if let Ok(value) = i64::try_from(moves.iter().map(|&play| worth(play, &values)).max().unwrap_or(0)) {
            game.push(moves);
            values.push(value);
        }
    }
    (game, values)
}

fn agrees_with_minimax(
    space: impl Space<usize> + Clone,
    points: &[i64],
    ends: &[i64],
    range: impl Fn(&[i64]) -> RangeInclusive<i64>,
) {
    for seed in 0..400 {
        let (moves, values) = random_game(seed, points, ends);
        let game = best_play(space.clone(), |&from, turn| {
            for &play in &moves[from] {
                let played = match play {
                    Move::Gains(0, to) => turn.to(to),
                    Move::Gains(points, to) => turn.gains(points, to),
                    Move::Again(points, to) => turn.again(points, to),
                    Move::Ends(value) => turn.ends(value),
                };
                // A forgotten `?` must do no harm.
                if seed % 4 != 0 {
                    played?;
                }
            }
            Ok(())
        });
        let mut game = game.valued(range(&values));
        let mut starts: Vec<usize> = (0..STATES).chain(0..STATES).collect();
        starts.shuffle(&mut jury::random(seed));
        for start in starts {
            let first = match moves[start].iter().find(|&&play| worth(play, &values) == values[start].into())
            {
                Some(&Move::Gains(_, to)) | Some(&Move::Again(_, to)) => Some(to),
                _ => None,
            };
            let winning = match moves[start].iter().find(|&&play| worth(play, &values) > 0) {
                Some(&Move::Gains(_, to)) | Some(&Move::Again(_, to)) => Some(to),
                _ => None,
            };
            assert_eq!(game.first_winning_move(start), winning, "seed {}", seed);
            assert_eq!(game.first_best_move(start), first, "seed {}", seed);
            assert_eq!(game.value(start), values[start], "seed {}", seed);
        }
    }
}

#[test]
fn scores_are_those_of_minimax() {
    let points: Vec<i64> = (-9..=9).collect();
    agrees_with_minimax(0..STATES, &points, &points, |_| i64::MIN..=i64::MAX);
    agrees_with_minimax(0..STATES * 100, &[0, 1, 2], &[0, 1], |_| i64::MIN..=i64::MAX);
    let tightest = |values: &[i64]| *values.iter().min().unwrap()..=*values.iter().max().unwrap();
    agrees_with_minimax(Hashed, &points, &points, tightest);
}

#[test]
fn wins_are_those_of_minimax() {
    agrees_with_minimax(Hashed, &[0], &[-1, 0, 1], |_| -1..=1);
}

#[test]
fn extreme_values_do_not_overflow() {
    let extremes = [i64::MIN, i64::MIN + 1, -1, 0, 1, i64::MAX - 1, i64::MAX];
    agrees_with_minimax(0..STATES, &extremes, &extremes, |_| i64::MIN..=i64::MAX);
}

#[test]
fn with_the_best_move_first_only_the_least_tree_is_searched() {
    // A tree with four moves from each state, all as good as each other.
    let leaves = Counter::new(0);
    let mut game = best_play(Hashed, |&path: &u32, turn| {
        leaves.set(leaves.get() + u32::from(turn.depth() == 6));
        if turn.depth() == 6 {
            return turn.ends(7);
        }
        (0..4).try_for_each(|choice| turn.to(4 * path + choice))
    });
    assert_eq!(game.value(1), 7);
    assert_eq!(leaves.get(), 2 * 4 * 4 * 4 - 1);
}

#[test]
#[should_panic(expected = "a state depends on itself")]
fn a_game_that_goes_round_is_refused() {
    best_play(0..3, |&at: &u32, turn| turn.to((at + 1) % 3)).value(0);
}

#[test]
#[should_panic(expected = "outside the game's range of values")]
fn a_value_outside_the_range_is_refused() {
    best_play(0..1, |_: &u32, turn| turn.ends(2)).valued(-1..=1).value(0);
}

#[test]
#[should_panic(expected = "outside the game's range of values")]
fn a_value_too_large_for_its_type_is_refused() {
    best_play(0..2, |&at: &u32, turn| if at == 0 { turn.to(1) } else { turn.ends(i64::MIN) }).value(0);
}
