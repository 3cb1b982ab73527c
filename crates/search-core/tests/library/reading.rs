use std::io::{self, Cursor, Read};

use itertools::{iproduct, Itertools};
use jury::floor::Floor;
use jury::shapes::Shape;
use rand::Rng;
use search_core::grid::{Flood, Grid, Size, MAX_SIDE};
use search_core::io::{Input, Legend, Print};

use crate::floors::{cell, SIDES};

const DOTS: Legend = Legend { open: b'.', wall: b'#' };
const CARDS: Legend = Legend { open: b' ', wall: b'X' };

/// Hands out at most so many bytes at a time, as a pipe or a terminal does.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(bytes.len());
        self.0.read(&mut bytes[..most])
    }
}

pub fn input(text: impl Into<Vec<u8>>, most: usize) -> Input {
    Input::new(Trickle(Cursor::new(text.into()), most))
}

/// The region's size would show an open cell that had strayed past the edge.
fn assert_holds(grid: &Grid, floor: &Floor) {
    assert!(floor.places().all(|place| grid.is_open(cell(place)) == floor[place]), "{:?}", floor);
    for row in 0..floor.rows.min(20) {
        let edge = (row, floor.columns - 1);
        assert_eq!(Flood::default().region_size(grid, cell(edge)), floor.region(edge).len());
    }
}

#[test]
fn grids_read_alike_with_any_line_endings() {
    let (mut random, mut grid) = (jury::random(6), Grid::default());
    let endings: [&[&str]; 6] =
        [&["\n"], &["\r\n"], &[" \n"], &["  \t\r\n"], &["\n", "\r\n", " \n"], &["\r\n", "\r\n", "\n"]];
    for (&columns, &rows, endings, &most) in iproduct!(&SIDES, &[1, 7, 8, 9, 20], &endings, &[3, 1 << 20]) {
        let floor = Shape::Scattered(0.2).floor(&mut random, rows, columns);
        for &legend in &[DOTS, CARDS] {
            let picture = floor.draw(legend.open.into(), legend.wall.into());
            let text: String = picture.lines().interleave_shortest(endings.iter().copied().cycle()).collect();
            let mut input = input(text + "77\n", most);
            input.grid(&mut grid, Size::new(rows, columns), legend).unwrap();
            assert_holds(&grid, &floor);
            assert_eq!(input.line().unwrap().read::<usize>("n", ..).unwrap(), 77);
        }
    }
}

#[test]
fn grids_read_alike_wherever_the_buffer_ends() {
    let (mut random, mut grid) = (jury::random(7), Grid::default());
    let sizes = [(130, 255), (9, 256), (17, MAX_SIDE), (MAX_SIDE, 3), (100, 100), (33, 1000)];
    let floors = sizes
        .iter()
        .cycle()
        .take(18)
        .map(|&(rows, columns)| Shape::Scattered(0.45).floor(&mut random, rows, columns));
    let floors = floors.collect_vec();
    for &most in &[4096, 5000, 1 << 20] {
        let mut input = input(floors.iter().map(|floor| floor.draw('.', '#')).join(""), most);
        for floor in &floors {
            input.grid(&mut grid, Size::new(floor.rows, floor.columns), DOTS).unwrap();
            assert_holds(&grid, floor);
        }
        assert!(input.is_finished());
    }
}

#[test]
fn any_byte_out_of_place_is_found_on_its_line() {
    let (mut random, mut grid) = (jury::random(8), Grid::default());
    for (&columns, _) in iproduct!(&SIDES, 0..40) {
        let mut text = Shape::Scattered(0.3).floor(&mut random, 19, columns).draw('.', '#').into_bytes();
        let at = random.random_range(0..text.len());
        text[at] = b"o@/\0\xae\"0"[random.random_range(0..7)];
        let error = input(text, 1 << 20).grid(&mut grid, Size::new(19, columns), DOTS).unwrap_err();
        assert!(error.message().starts_with(&format!("line {}:", at / (columns + 1) + 1)), "{}", error);
    }
}

#[test]
fn a_marker_is_found_anywhere_and_a_second_refused() {
    let (size, mut grid) = (Size::new(10, 18), Grid::default());
    for marked in size.cells() {
        let mut text = Floor::from_fn(10, 18, |_| false).draw('.', '#').into_bytes();
        text[size.index_of(marked) + marked.row as usize] = b'@';
        assert_eq!(
            input(text.clone(), 1 << 20).grid_with_marker(&mut grid, size, DOTS, b'@').unwrap(),
            marked
        );
        assert_eq!(Flood::default().region_size(&grid, marked), 1);
        let other = if text[40] == b'@' { 41 } else { 40 };
        text[other] = b'@';
        let error = input(text, 1 << 20).grid_with_marker(&mut grid, size, DOTS, b'@').unwrap_err();
        assert!(error.message().ends_with("found a second"), "{}", error);
    }
}

#[test]
fn numbers_of_every_length_survive_printing_and_reading() {
    let powers = (0..19).map(|power| 10isize.pow(power));
    let extremes = vec![isize::min_value(), isize::max_value()];
    let values = powers.flat_map(|power| vec![power - 1, power, -power]).chain(extremes).collect_vec();
    for (gap, &most) in iproduct!(&[" ", "\n", "\r\n", "\t ", "   "], &[1, 7, 1 << 20]) {
        let mut input = input(values.iter().flat_map(|value| (value, gap).to_bytes()).collect_vec(), most);
        for &value in &values {
            assert_eq!(input.read::<isize>("n", ..).unwrap(), value);
        }
        assert!(input.is_finished());
    }
}

#[test]
fn whatever_is_not_a_whole_number_in_range_is_refused() {
    for word in &["18446744073709551616", "18446744073709551617", "1.0", "1e3", "12x", "-", "--1", "-1", "1:"]
    {
        let error = input(*word, 2).read::<usize>("n", ..).unwrap_err();
        let range =
            if word.len() > 18 { format!("0 to {}", usize::max_value()) } else { "0 or more".to_owned() };
        assert_eq!(error.message(), format!("line 1: expected n ({}), found `{}`", range, word));
    }
}

#[test]
fn words_and_lines_can_be_mixed() {
    let mut input = input("\u{feff}héllo\t5\n\n6 7\n\u{1a}", 1);
    assert_eq!(input.read::<String>("a word", ..).unwrap(), "héllo");
    assert_eq!(input.read::<usize>("n", 5..6).unwrap(), 5);
    assert!(!input.is_finished());
    assert_eq!(input.line().unwrap().size(9).unwrap(), Size::new(6, 7));
    assert_eq!(
        input.read::<String>("a word", ..).unwrap_err().message(),
        "line 4: expected a word, found the end of the input"
    );
}

#[test]
fn a_maze_is_read_as_its_characters_and_its_two_markers_are() {
    let mut random = jury::random(9);
    for (&columns, &most, _) in iproduct!(&SIDES, &[7, 4096, 1 << 20], 0..40) {
        let size = Size::new(random.random_range(1..90), columns);
        let mut text =
            Shape::Scattered(0.3).floor(&mut random, size.rows, columns).draw('.', '#').into_bytes();
        for &letter in b"ST".iter().chain(b"STs?".get(random.random_range(0..8))) {
            let at = random.random_range(0..text.len());
            text[at] = letter;
        }
        if random.random_bool(0.3) {
            text.insert(random.random_range(0..text.len()), b' ');
        }
        let in_steps = input(text.clone(), most).characters(size, b".#ST");
        let in_steps = in_steps.and_then(|maze| Ok((maze.clone(), maze.only(b'S')?, maze.only(b'T')?)));
        let at_once = input(text, most).maze(size, b".#ST");
        assert_eq!(at_once.map_err(|error| error.to_string()), in_steps.map_err(|error| error.to_string()));
    }
}

#[test]
fn edges_take_either_kind_of_range_and_can_lead_both_ways() {
    let input = || Input::new(&b"0 1 5\n2 1 7\n"[..]);
    let length = |line: &mut search_core::io::Line| line.read("a length", 0..9);
    for roads in &[input().edges(0..3, 2, length).unwrap(), input().edges(0..=2, 2, length).unwrap()] {
        assert_eq!((roads.nodes(), roads.from(1)), (0..3, &[][..]));
        let both = roads.both_ways();
        let edges: Vec<_> = both.nodes().map(|node| both.from(node).to_vec()).collect();
        assert_eq!(edges, [vec![(1, 5)], vec![(0, 5), (2, 7)], vec![(1, 7)]]);
    }
    let error = input().edges(0..2, 2, length).unwrap_err();
    assert_eq!(error.message(), "line 2: expected the start of an edge (0 to 1), found `2`");
}
