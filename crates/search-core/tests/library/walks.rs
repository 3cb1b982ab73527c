//! The searches on a matrix against the general ones, on every size at which their method changes.

use itertools::{iproduct, Itertools};
use jury::shapes::Shape as Floor;
use jury::Random;
use rand::Rng;
use search_core::grid::*;
use search_core::search::*;
use search_core::space::Numbered;

use crate::floors::place;

type Step = (isize, isize);

const MOVES: [&[Step]; 7] = [
    &FOUR_WAYS,
    &EIGHT_WAYS,
    &KNIGHT_MOVES,
    &[(0, 1), (1, 0)],
    &[(2, -1), (-1, 0), (0, 2), (0, 0)],
    &[(3, 0), (0, -70), (-1, 1), (0, -2)],
    &[],
];
const SIDES: [usize; 12] = [1, 2, 3, 8, 14, 15, 16, 17, 31, 62, 64, 90];

fn floors(seed: u64) -> impl Iterator<Item = Matrix<bool>> {
    let mut random = jury::random(seed);
    iproduct!(&SIDES, &SIDES).map(move |(&rows, &columns)| {
        let shape = if random.random_bool(0.3) { Floor::Scattered(0.05) } else { Floor::any(&mut random) };
        let floor = shape.floor(&mut random, rows, columns);
        Matrix::from_fn(Size::new(rows, columns), |cell| floor[place(cell)])
    })
}

/// Checks both walks from one cell to several. A cost of `None` is a wall.
fn assert_walks<N: Shape>(random: &mut Random, costs: &Matrix<Option<u64>, N>, moves: &[N::Step])
where
    N::Cell: std::fmt::Debug,
{
    let size = costs.size();
    let mut any_cell = || size.state_at(random.random_range(0..size.state_count() as usize));
    let start = (0..2).map(|_| any_cell()).find_or_last(|&cell| costs[cell].is_some()).unwrap();
    let onward = |cell| costs.around(cell, moves).filter_map(|(cell, cost)| Some((cell, cost?)));
    let steps = fewest_steps(size, start, |&cell, next| next.extend(onward(cell).map(|(cell, _)| cell)))
        .distances(size);
    let sums = cheapest(size, start, |&cell, next| next.extend(onward(cell))).distances(size);
    for goal in (0..5).map(|_| any_cell()).chain(Some(start)) {
        let ends = (size.sides(), start, goal);
        // The general searches set out from a wall too.
        let (steps, sum) = if costs[start].is_some() { (steps[goal], sums[goal]) } else { (None, None) };
        assert_eq!(shortest_walk(costs, start, goal, moves, |cost| cost.is_some()), steps, "{:?}", ends);
        assert_eq!(cheapest_walk(costs, start, goal, moves, |cost| cost), sum, "{:?}", ends);
    }
}

#[test]
fn walks_are_the_best_under_any_moves_and_costs() {
    let mut random = jury::random(20);
    let mut ranges = [1..=1, 1..=2, 1..=9, 12..=15, 0..=2, 15..=16].iter().cycle();
    for (floor, moves) in iproduct!(floors(21).collect_vec(), &MOVES) {
        let range = ranges.next().unwrap();
        let costs = floor.map(|&is_open| Some(random.random_range(range.clone())).filter(|_| is_open));
        assert_walks(&mut random, &costs, moves);
    }
}

#[test]
fn walks_are_the_best_in_three_dimensions() {
    let mut random = jury::random(22);
    for (&layers, &rows, &columns) in iproduct!(&[1, 2, 19], &[1, 5, 18], &[1, 6, 17, 33]) {
        for &moves in &[&SIX_WAYS[..], &[(1, 1, 1), (-2, 0, 0), (0, -1, 0), (0, 0, -1)]] {
            let walls = random.random_range(0.0..0.6);
            let cost = |_| Some(random.random_range(1..4)).filter(|_| !random.random_bool(walls));
            let costs = Matrix::from_fn(Size3::new(layers, rows, columns), cost);
            assert_walks(&mut random, &costs, moves);
        }
    }
}

#[test]
fn a_knight_takes_the_fewest_moves_to_every_square_of_an_empty_board() {
    for &side in &[4, 8, 33, 70] {
        let (board, start) = (Matrix::filled(Size::new(side, side), ()), Cell::new(0, 1));
        let search = fewest_steps(board.size(), start, |&cell, next| {
            next.extend(KNIGHT_MOVES.iter().map(|&step| cell + step))
        });
        for (goal, steps) in search.reached() {
            assert_eq!(
                shortest_walk(&board, start, goal, &KNIGHT_MOVES, |()| true),
                Some(steps),
                "{:?}",
                goal
            );
        }
    }
}

#[test]
fn no_walk_starts_or_ends_outside() {
    let (field, inside, outside) = (Matrix::filled(Size::new(3, 3), 1), Cell::new(0, 0), Cell::new(0, -1));
    for &(start, goal) in &[(inside, outside), (outside, inside), (outside, outside)] {
        assert_eq!(shortest_walk(&field, start, goal, &FOUR_WAYS, |_| true), None);
        assert_eq!(cheapest_walk(&field, start, goal, &FOUR_WAYS, Some), None);
    }
}

#[test]
fn no_walk_starts_or_ends_on_a_wall() {
    let (floor, open, wall) =
        (Matrix::new(Size::new(1, 2), vec![true, false]), Cell::new(0, 0), Cell::new(0, 1));
    let grid = Grid::from_fn(floor.size(), |cell| floor[cell]);
    for &(start, goal) in &[(open, wall), (wall, open), (wall, wall)] {
        assert_eq!(shortest_walk(&floor, start, goal, &FOUR_WAYS, |is_open| is_open), None);
        assert_eq!(
            cheapest_walk(&floor, start, goal, &FOUR_WAYS, |is_open| Some(1).filter(|_| is_open)),
            None
        );
        assert!(!Flood::default().connects(&grid, start, goal));
    }
}

#[test]
fn a_walk_may_have_thousands_of_moves() {
    let moves = iproduct!(-50..=50, -50..=50)
        .filter(|(down, right)| down * down + right * right <= 2500)
        .collect_vec();
    // The wall is too thick to jump, so the way goes round it and wastes steps.
    let floor =
        Matrix::from_fn(Size::new(110, 70), |cell| cell.row >= 100 || !(5..65).contains(&cell.column));
    let (start, goal) = (Cell::new(0, 0), Cell::new(0, 69));
    let search = fewest_steps(floor.size(), start, |&cell, next| {
        next.extend(floor.around(cell, &moves).filter(|&(_, is_open)| is_open).map(|(cell, _)| cell))
    });
    assert_eq!(shortest_walk(&floor, start, goal, &moves, |is_open| is_open), search.to(goal));
}

#[test]
#[should_panic(expected = "every move must have its opposite")]
fn regions_are_not_counted_by_one_way_moves() {
    count_regions(&Matrix::new(Size::new(2, 2), b".WWW".to_vec()), &[DOWN, RIGHT], |tile| tile == b'W');
}

#[test]
fn regions_are_the_components_of_the_members() {
    let mut random = jury::random(23);
    let wide = (0..40).map(|turn| {
        Matrix::from_fn(Size::new(9, 126 + turn), |_| random.random_bool(0.3 + turn as f64 / 100.0))
    });
    for (field, moves) in iproduct!(floors(24).chain(wide).collect_vec(), &MOVES[..3]) {
        let expected = components_of(field.size(), field.cells_with(true), |&cell, next| {
            next.extend(moves.iter().map(|&step| cell + step).filter(|&cell| field.get(cell) == Some(&true)));
        });
        let expected = expected.collect_vec();
        assert_eq!(count_regions(&field, moves, |is_member| is_member), expected.len(), "{:?}", field);
        assert_eq!(regions(&field, moves, |is_member| is_member), expected);
    }
}

#[test]
fn spaces_number_their_states_in_order() {
    let space = (Size::new(2, 3), -1..=1, Size3::new(2, 1, 2));
    let states = (0..space.state_count() as usize).map(|number| space.state_at(number)).collect_vec();
    assert_eq!(states.len(), 72);
    assert!(states.iter().tuple_windows().all(|(a, b)| a < b));
    assert!(states.iter().enumerate().all(|(number, state)| space.number_of(state) == Some(number)));
    assert_eq!(Cell::new(1, 2) + (Cell::new(5, 0) - Cell::new(1, 2)), Cell::new(5, 0));
}
