//! A mark that is given twice is placed twice.

use jury::{Dice, Jury, Reader, Shrinker};

static GHOSTS: Jury = Jury::single(generate, |_| Ok(String::new()))
    .with_validator(|input| input.sized_maze(1..=20, ".X", "MGZZ").map(drop));

fn generate(dice: &mut Dice) -> String {
    let maze = dice.sketch(1..=20, 1..=20, '.').walls('X').mark("MGZZ");
    format!("{} {}\n{maze}", maze.rows, maze.columns)
}

fn marks_in(input: &str) -> [usize; 3] {
    ['M', 'G', 'Z'].map(|mark| input.matches(mark).count())
}

#[test]
fn a_maze_has_both_marks_and_keeps_them_as_it_shrinks() {
    for seed in 0..50 {
        let (mut input, mut shrinker) = (GHOSTS.generate(seed, 40), Shrinker::new(&GHOSTS, seed, 40));
        loop {
            assert_eq!(marks_in(&input), [1, 1, 2], "{input}");
            GHOSTS.validate(&input).unwrap();
            let Some(simpler) = shrinker.offer() else { break };
            shrinker.keep();
            input = simpler;
        }
        let [rows, columns] = Reader::new(&input).numbers().unwrap();
        assert!(rows * columns <= 9, "{input}");
    }
}

#[test]
fn a_validator_counts_the_marks() {
    for input in ["1 5\nMGZ..\n", "1 5\nMGZZZ\n"] {
        let error = GHOSTS.validate(input).unwrap_err();
        assert_eq!(format!("{error:#}"), "in case 1: there must be exactly 2 of `Z`");
    }
}
