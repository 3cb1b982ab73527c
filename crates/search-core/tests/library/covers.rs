use itertools::{iproduct, Itertools};
use rand::Rng;
use search_core::search::{exact_cover, ExactCover};

/// Empty options make a problem large without changing its solutions, so both ways of going back are tested.
fn small_and_large(items: usize, options: &[Vec<usize>]) -> Vec<ExactCover> {
    let padding = vec![Vec::new(); 4000];
    vec![exact_cover(items, options), exact_cover(items, options.iter().chain(&padding))]
}

#[test]
fn agrees_with_trying_every_set_of_options() {
    let mut random = jury::random(1);
    for _ in 0..400 {
        let (items, count) = (random.random_range(0..7), random.random_range(0..10));
        let needed = random.random_range(0..=items);
        let options =
            (0..count).map(|_| (0..items).filter(|_| random.random_bool(0.3)).collect_vec()).collect_vec();
        let given = (0..count).filter(|_| random.random_bool(0.1)).collect_vec();
        let is_solution = |set: &Vec<usize>| {
            let uses = |item| set.iter().filter(|&&option| options[option].contains(&item)).count();
            let is_wanted = |&option: &usize| {
                given.contains(&option) || options[option].iter().any(|&item| item < needed)
            };
            (0..items).all(|item| uses(item) == 1 || (item >= needed && uses(item) == 0))
                && set.iter().all(is_wanted)
                && given.iter().all(|option| set.contains(option))
        };
        let expected = (0..count).powerset().filter(is_solution).sorted().collect_vec();
        for cover in small_and_large(items, &options) {
            let cover = cover.optional(needed..items);
            let mut solutions = cover.solutions_with(given.iter().chain(&given).copied());
            let found = solutions.by_ref().map(|set| set.into_iter().sorted().collect_vec());
            assert_eq!(
                found.sorted().collect_vec(),
                expected,
                "{:?}, {} needed, {:?}",
                options,
                needed,
                given
            );
            assert_eq!(solutions.next(), None);
        }
    }
}

#[test]
fn counts_langford_pairings() {
    for &(n, published) in &[(7, 26), (8, 150), (9, 0), (11, 17_792)] {
        let pairs = iproduct!(1..=n, 0..2 * n).filter(|&(gap, place)| place + gap + 1 < 2 * n);
        let options = pairs.map(|(gap, place)| vec![2 * n + gap - 1, place, place + gap + 1]).collect_vec();
        for cover in small_and_large(3 * n, &options) {
            assert_eq!(cover.count(), 2 * published);
        }
    }
}

#[test]
fn counts_queens() {
    for (n, &published) in (1..).zip(&[1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        let lines = iproduct!(0..n, 0..n).map(|(y, x)| [y, n + x, 2 * n + y + x, 5 * n + y - x]);
        assert_eq!(exact_cover(6 * n, lines).optional(2 * n..6 * n).count(), published);
    }
}

fn pentomino_tilings(rows: i32, columns: i32) -> u64 {
    const PIECES: &str = ".##/##/.# ##### ####/# ###/..## ###/## ###/.#/.# ###/#.# ###/#/# #/##/.## .#/###/.# ####/.# ##/.#/.##";
    let mut options = Vec::new();
    for (piece, picture) in PIECES.split(' ').enumerate() {
        let lines = picture.split('/').zip(0..);
        let cells = lines
            .flat_map(|(line, y)| line.match_indices('#').map(move |(x, _)| (y, x as i32)))
            .collect_vec();
        for (turned, down, across, top, left) in
            iproduct!([false, true], [1, -1], [1, -1], 0..rows, 0..columns)
        {
            let turn = |&(y, x): &(i32, i32)| if turned { (x, y) } else { (y, x) };
            let placed = cells.iter().map(turn).map(|(y, x)| (top + down * y, left + across * x));
            if placed.clone().all(|(y, x)| (0..rows).contains(&y) && (0..columns).contains(&x)) {
                options.push(
                    placed
                        .map(|(y, x)| (y * columns + x) as usize)
                        .chain([60 + piece])
                        .sorted()
                        .collect_vec(),
                );
            }
        }
    }
    exact_cover(72, options.iter().unique()).count()
}

#[test]
fn counts_pentominoes_on_3x20() {
    assert_eq!(pentomino_tilings(3, 20), 4 * 2);
}

#[test]
#[ignore = "takes seconds"]
fn counts_pentominoes_on_6x10() {
    assert_eq!(pentomino_tilings(6, 10), 4 * 2339);
}

#[test]
fn solves_sudokus_of_16x16_and_25x25() {
    for side in 4..=5 {
        let n = side * side;
        let items_of = |option: usize| {
            let (y, x, digit) = (option / n / n, option / n % n, option % n);
            let square = y / side * side + x / side;
            [y * n + x, (n + y) * n + digit, (2 * n + x) * n + digit, (3 * n + square) * n + digit]
        };
        let mut random = jury::random(2);
        let full = iproduct!(0..n, 0..n).map(|(y, x)| (y * n + x) * n + (y * side + y / side + x) % n);
        let clues = full.filter(|_| random.random_bool(if side == 4 { 0.3 } else { 0.55 })).collect_vec();
        let cover = exact_cover(4 * n * n, (0..n * n * n).map(items_of));
        let solution = cover.solutions_with(clues.clone()).next().unwrap();
        assert!(clues.iter().all(|clue| solution.contains(clue)));
        assert!(solution.into_iter().flat_map(items_of).sorted().eq(0..4 * n * n));
    }
}

#[test]
fn goes_through_fifty_thousand_forks() {
    let items = 50_000;
    assert_eq!(exact_cover(items, (0..2 * items).map(|option| [option / 2])).first().unwrap().len(), items);
}

#[test]
#[should_panic(expected = "outside 0..items")]
fn refuses_an_item_out_of_range() {
    let _ = exact_cover(2, [[0, 2]]);
}

#[test]
#[should_panic(expected = "the same item twice")]
fn refuses_a_repeated_item() {
    let _ = exact_cover(2, [[0, 1, 0]]);
}

#[test]
#[should_panic(expected = "an optional item is outside")]
fn refuses_an_optional_item_out_of_range() {
    let _ = exact_cover(2, [[0, 1]]).optional(2..3);
}

#[test]
#[should_panic(expected = "a given option does not exist")]
fn refuses_a_given_option_out_of_range() {
    let _ = exact_cover(2, [[0, 1]]).solutions_with([1]);
}
