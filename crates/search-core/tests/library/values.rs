//! Reading values by type and grids of them, and printing.

use itertools::{iproduct, Itertools};
use rand::Rng;
use search_core::grid::{Cell, Cell3, Matrix, Size, Size3};
use search_core::io::{Decimal, Error, Input, Print, Result, Spaced, Value};

use crate::floors::SIDES;
use crate::reading::input;

const CHUNKS: [usize; 3] = [1, 7, 1 << 20];

fn message<T>(result: Result<T>) -> String {
    result.err().unwrap().message().to_owned()
}

fn assert_reads_and_prints<T: Value + Print + std::fmt::Debug + ToString>(values: &[T], refused: &[&str]) {
    for (gap, &most) in iproduct!(&[" ", "\n", "\r\n", "\u{a0}", "\u{3000}\n\u{a0}"], &CHUNKS) {
        let text = values.iter().map(T::to_string).join(gap);
        assert_eq!(input(text, most).list::<T>(values.len(), "x", ..).unwrap(), values);
    }
    assert!(values.iter().all(|value| value.to_bytes() == value.to_string().as_bytes()));
    for word in refused {
        let result: Result<T> = input(format!("{} ", word), 99).read("x", ..);
        assert!(message(result).ends_with(&format!("found `{}`", word)), "{}", word);
    }
}

#[test]
fn every_width_of_integer_is_read_and_printed_up_to_its_limits() {
    macro_rules! widths {
        ($($integer:ty)*) => {$({
            let (least, most, mut random) = (<$integer>::min_value(), <$integer>::max_value(), jury::random(30));
            let any = (0..400).map(|turn| random.random::<u128>() as $integer >> (turn % least.count_zeros().max(8)));
            let values = any.chain(vec![least, most, 0]).collect_vec();
            let past = (most as u128).checked_add(1).map_or(format!("{}0", most), |past| past.to_string());
            assert_reads_and_prints(&values, &[&past, "-", "1-", "1x", "12:", "123.0", "12345678/", "1234567890123456x"]);
        })*};
    }
    widths!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn decimals_characters_and_words_are_read_and_checked() {
    assert_eq!(input("1.5 -2e3 .25 7", 1).list(4, "x", ..100.0).unwrap(), [1.5, -2000.0, 0.25, 7.0]);
    assert_eq!(
        message(input("1,5", 9).read("x", 0.0..2.5)),
        "line 1: expected x (from `0`, below `2.5`), found `1,5`"
    );
    assert!(["nan", "inf", "1e999"].iter().all(|&word| input(word, 9).read("x", -1e300..).is_err()));
    assert_reads_and_prints(&['a', '迷', '7', '🙂'], &[]);
    assert_eq!(input("A:B", 1).list(3, "x", ':'..='Z').unwrap(), ['A', ':', 'B']);
    assert_reads_and_prints(&["迷宫".to_owned(), "x".repeat(200_000), "a".to_owned()], &[]);
}

#[test]
fn an_invisible_character_is_named_by_its_code_point() {
    for (&(text, found), &most) in iproduct!(
        &[
            ("1\u{200b}2", "`1<U+200B>2`"),
            ("\u{1b}", "`<U+001B>`"),
            ("1\u{feff}", "`1<U+FEFF>`"),
            ("\u{e0001}", "`<U+E0001>`")
        ],
        &CHUNKS
    ) {
        assert!(message(input(text, most).read::<usize>("n", ..)).ends_with(found));
        assert!(message(input(text, most).read::<String>("a word", ..)).ends_with(found));
    }
    let in_a_grid = input(".\u{2003}.", 9).characters(Size::new(1, 2), b".#");
    assert_eq!(message(in_a_grid), "line 1: expected `.` or `#` in column 2, found `<U+2003>`");
}

#[test]
fn only_the_whole_closing_line_closes() {
    let closing = ["0 0", "\n\n 0\t 0 \r\n", "0\u{a0}0\u{3000}", "0 0\u{1a}", "", " \n"];
    let open = ["0 0 1", "0 01", "0", "0\n0", "00", "1 0", "0 0.5"];
    for (text, &most) in iproduct!(closing.iter().chain(&open), &CHUNKS) {
        let mut input = input(*text, most);
        assert_eq!(input.closes_with("0 0").unwrap(), closing.contains(text), "{:?}", text);
        assert_eq!(input.is_finished(), closing.contains(text));
    }
    assert!(!input("", 1).skips_line("0 0").unwrap());
}

#[test]
fn cases_and_their_closing_words_may_share_a_line() {
    let texts = ["5 7 0", "5\n7 0\n", "5\t7 \t0 \r\n", "5\u{a0}7\u{3000}0\u{1a}", "5 7\n0\n", "5 7 "];
    for (text, &most) in iproduct!(&texts, &CHUNKS) {
        let (mut input, mut cases) = (input(*text, most), Vec::new());
        while !input.closes_with("0").unwrap() {
            cases.push(input.read("n", 1..9).unwrap());
        }
        assert_eq!(cases, [5, 7], "{:?}", text);
        assert!(input.is_finished());
    }
}

#[test]
fn a_case_that_is_read_as_a_line_must_still_start_one() {
    let mut input = input("5 7\n0\n", 1);
    input.line().unwrap().read("n", 1..9).unwrap();
    assert!(!input.closes_with("0").unwrap());
    assert_eq!(message(input.line()), "line 1: expected the end of the line, found `7`");
}

#[test]
fn grids_of_characters_read_alike_however_they_were_saved() {
    let mut random = jury::random(31);
    for (&columns, &rows, &most) in iproduct!(&SIDES, &[1, 2, 9, 1500], &[5, 1 << 20]) {
        let size = Size::new(rows, columns);
        let grid = Matrix::from_fn(size, |_| b".#SaA"[random.random_range(0..5)]);
        let clean = grid.values().chunks(columns).map(|row| String::from_utf8_lossy(row) + "\n").join("");
        let forms = [
            clean.clone(),
            clean.replace('\n', " \r\n"),
            clean.replacen('\n', "\r\n\n", rows / 2),
            clean.replace('S', "s"),
            clean.replace('#', "\u{a0}#\t"),
        ];
        for form in &forms {
            let mut input = input(format!("7\n{}x", form), most);
            input.read::<usize>("n", ..).unwrap();
            assert_eq!(input.characters(size, b".#SaA").unwrap(), grid);
            let line = form.matches('\n').count() + 2;
            assert!(message(input.read::<usize>("n", ..)).starts_with(&format!("line {}:", line)));
        }
    }
}

#[test]
fn any_byte_out_of_place_in_a_grid_of_characters_is_found_on_its_line() {
    let mut random = jury::random(32);
    for (&columns, _) in iproduct!(&SIDES, 0..40) {
        let mut text = (".".repeat(columns) + "\n").repeat(19).into_bytes();
        let at = random.random_range(0..text.len());
        text[at] = b"o/\0\xae-"[random.random_range(0..5)];
        let error = message(input(text, 1 << 20).characters(Size::new(19, columns), b".#"));
        assert!(error.starts_with(&format!("line {}:", at / (columns + 1) + 1)), "{}", error);
    }
}

#[test]
fn spaces_count_where_they_are_letters() {
    let grid = input("X\u{a0}x\n\n\u{3000}X\n", 1).characters(Size::new(3, 3), b" X").unwrap();
    assert_eq!(grid.rows().collect_vec(), [b"X X", b"   ", b" X "]);
    for &most in &CHUNKS {
        let mut input = input("\n  X\n", most);
        assert!(!input.is_finished() && !input.closes_with("X X").unwrap());
        assert_eq!(input.characters(Size::new(2, 3), b" X").unwrap().values(), b"     X");
    }
}

#[test]
fn results_and_messages_do_not_depend_on_how_the_input_arrives() {
    for &most in &CHUNKS {
        assert_eq!(input("7 -0\n-00", most).list::<u32>(3, "x", ..).unwrap(), [7, 0, 0]);
        assert_eq!(input("\n to\u{a0}be \r\n", most).line().unwrap().rest().unwrap(), "to be");
        assert!(
            message(input("9".repeat(20), most).read("n", 1u64..)).contains("(1 to 18446744073709551615)")
        );
        let mut old_mac = input("0\t\r#.\n", most);
        old_mac.read::<usize>("n", ..).unwrap();
        assert!(message(old_mac.closes_with("0")).ends_with("found CR alone"));
        let mut spaced = input("5\n\n\n 7\n", most);
        assert!(spaced.read::<usize>("n", ..).is_ok() && !spaced.is_finished());
        assert_eq!(spaced.error("a", "b").message(), "line 1: expected a, found b");
        assert!(!spaced.closes_with("-1").unwrap());
        assert_eq!(
            message(spaced.read::<usize>("n", ..5)),
            "line 4: expected n (0 to 4) or the closing `-1`, found `7`"
        );
    }
}

#[test]
fn markers_are_found_anywhere_and_counted() {
    for size in [1, 63, 64, 65, 128, 150].iter().map(|&columns| Size::new(1, columns)) {
        for cell in size.cells() {
            let mut grid = Matrix::from_fn(size, |other| if other == cell { b'S' } else { b'.' });
            assert_eq!(grid.only(b'S').unwrap(), cell);
            grid[size.last_cell()] = b'S';
            assert_eq!(grid.only(b'S').is_ok(), cell == size.last_cell());
        }
    }
    let grid = input("\nS.\n\nS.\n", 99).characters(Size3::new(2, 1, 2), b".SE").unwrap();
    assert_eq!(grid.at_most(2, b'S').unwrap(), [Cell3::new(0, 0, 0), Cell3::new(1, 0, 0)]);
    assert_eq!(message(grid.only(b'S')), "line 4: expected one `S` in the grid that ends here, found 2");
    assert_eq!(message(grid.only(b'E')), "line 4: expected one `E` in the grid that ends here, found none");
    assert_eq!(
        message(grid.at_most(1, b'.')),
        "line 4: expected at most 1 `.` in the grid that ends here, found 2"
    );
}

#[test]
fn grids_of_numbers_take_any_layout_and_huge_grids_are_refused() {
    let grid = input("1 2\n3\n\n4", 1).numbers(Size::new(2, 2), "a height", 1..=4).unwrap();
    assert_eq!(grid[Cell::new(1, 0)], 3);
    assert!(message(input("", 1).characters(Size3::new(4096, 4096, 3), b".")).ends_with("a larger grid"));
}

#[test]
fn decimals_are_rounded_as_in_c() {
    let cases = [
        (0.125, 2, "0.12"),
        (0.375, 2, "0.38"),
        (-2.5, 0, "-2"),
        (99.5, 0, "100"),
        (2.675, 2, "2.67"),
        (1e20, 1, "100000000000000000000.0"),
    ];
    for &(number, places, text) in &cases {
        assert_eq!(Decimal(number, places).to_bytes(), text.as_bytes());
    }
}

#[test]
fn bytes_are_text_and_collections_are_spaced() {
    assert_eq!(
        ([b'a'; 3], b"-", vec![b'b'], [b'c'; 81]).to_bytes(),
        format!("aaa-b{}", "c".repeat(81)).as_bytes()
    );
    assert_eq!((Spaced(&vec![1, 2]), "|", Spaced(&[3u8, 4]), "|", Spaced(5..7)).to_bytes(), b"1 2|3 4|5 6");
}

#[test]
fn numbers_of_every_length_are_written_as_std_writes_them() {
    for power in (0..20).map(|exponent| 10_u64.pow(exponent)) {
        for number in (0..10_000).map(|small: u64| small.wrapping_mul(power)).chain(Some(power - 1)) {
            assert_eq!(number.to_bytes(), number.to_string().as_bytes());
            assert_eq!((number as i64).to_bytes(), (number as i64).to_string().as_bytes());
        }
    }
}

#[test]
fn a_long_row_is_read_as_its_values_are_one_by_one() {
    let odd =
        ["-7", "+7", "007", "", "\n", "\r\n", "123456789", "99999999", "1x", "x1", "1:", "/", "1\u{ff}"];
    for seed in 0..300 {
        let mut random = jury::random(seed);
        let (count, digits) = (if seed % 30 == 0 { 30_000 } else { 200 }, 1 + seed as u32 % 7);
        let mut words: Vec<_> =
            (0..count + 40).map(|_| random.random_range(0..10i32.pow(digits)).to_string()).collect();
        for _ in 0..seed % 4 {
            words[random.random_range(0..count)] = odd[random.random_range(0..odd.len())].to_owned();
        }
        let text = words[..count + 40 * (seed as usize % 2)].join(" ");
        let input = || Input::new(std::io::Cursor::new(text.clone()));
        let (mut at_once, mut singly, range) = (input(), input(), -9..99_999_999);
        let listed = at_once.list(count, "n", range.clone());
        let expected: Result<Vec<i32>> = (0..count).map(|_| singly.read("n", range.clone())).collect();
        let told = |error: Error| error.message().to_owned();
        assert_eq!(listed.map_err(told), expected.map_err(told), "seed {}", seed);
        assert_eq!(
            at_once.read("n", 0..).map_err(told),
            singly.read("n", 0..).map_err(told),
            "seed {}",
            seed
        );
    }
}
