//! Reading and writing 3 million numbers, of 9 digits and of 12 with a sign.

use std::io::{Cursor, Write};

use divan::Bencher;
use rand::Rng;
use search_core::io::{Input, Print};

const COUNT: usize = 3_000_000;
const DIGITS: [u32; 2] = [9, 12];

fn numbers(digits: u32) -> Vec<i64> {
    let (mut random, limit) = (jury::random(1), 10i64.pow(digits));
    (0..COUNT).map(|_| random.random_range(if digits == 9 { 0 } else { 1 - limit }..limit)).collect()
}

fn time_reading(bencher: Bencher, digits: u32, sum: fn(Vec<u8>) -> i64) {
    let numbers = numbers(digits);
    let text: Vec<u8> = numbers.iter().flat_map(|number| (number, "\n").to_bytes()).collect();
    assert_eq!(sum(text.clone()), numbers.iter().sum::<i64>());
    bencher.with_inputs(|| text.clone()).bench_local_values(sum);
}

#[divan::bench(args = DIGITS)]
fn read_library(bencher: Bencher, digits: u32) {
    time_reading(bencher, digits, |text| {
        let mut input = Input::new(Cursor::new(text));
        (0..COUNT).map(|_| -> i64 { input.read("a number", ..).unwrap() }).sum()
    });
}

/// A digit at a time, with no checks.
#[divan::bench(args = DIGITS)]
fn read_by_hand(bencher: Bencher, digits: u32) {
    time_reading(bencher, digits, |text| {
        let (mut sum, mut at) = (0, 0);
        for _ in 0..COUNT {
            let sign = if text[at] == b'-' { -1 } else { 1 };
            at += usize::from(sign < 0);
            let mut number = 0;
            while text[at] >= b'0' {
                number = number * 10 + i64::from(text[at] - b'0');
                at += 1;
            }
            sum += sign * number;
            at += 1;
        }
        sum
    });
}

fn time_writing(bencher: Bencher, digits: u32, write: impl Fn(i64, &mut Vec<u8>)) {
    let (numbers, mut text) = (numbers(digits), Vec::new());
    bencher.bench_local(|| {
        text.clear();
        numbers.iter().for_each(|&number| write(number, &mut text));
        text.len()
    });
}

#[divan::bench(args = DIGITS)]
fn write_library(bencher: Bencher, digits: u32) {
    time_writing(bencher, digits, |number, text| (number, "\n").print(text));
}

#[divan::bench(args = DIGITS)]
fn write_std(bencher: Bencher, digits: u32) {
    time_writing(bencher, digits, |number, text| writeln!(text, "{}", number).unwrap());
}
