//! Only a long input makes the program build its largest tables, so they are tried here.

use super::*;

#[test]
fn every_size_of_table_gives_the_same_answers_and_a_larger_one_says_more() {
    let tables: Vec<Groups> = SIZES.iter().map(|sizes| Groups::of(sizes)).collect();
    let (mut board, mut estimates) =
        (Board { layout: GOAL, mirrored: GOAL, hole: 15, last_hole: 15 }, [0; 3]);
    let tiles_of = |board: &Board| cells(beside(1 << board.hole) & !(1 << board.last_hole));
    for turn in 0..45 {
        let tiles: Vec<u8> = tiles_of(&board).collect();
        board = slide(&board, tiles[turn * turn / 5 % tiles.len()]);
        let mut answers = Vec::new();
        for (groups, sum) in tables.iter().zip(&mut estimates) {
            let estimate = |board: &Board| groups.slides(board.layout, board.mirrored);
            *sum += estimate(&board);
            let search = deepening(Board { last_hole: board.hole, ..board }, estimate, |board, go| {
                tiles_of(board).try_for_each(|cell| go.to(slide(board, cell)))
            });
            answers.push(search.to_any(|board| board.layout == GOAL).unwrap());
        }
        assert!(
            answers[0] <= turn + 1 && answers.iter().all(|&answer| answer == answers[0]),
            "{:?}",
            answers
        );
    }
    assert!(estimates[0] < estimates[2], "{:?}", estimates);
}
