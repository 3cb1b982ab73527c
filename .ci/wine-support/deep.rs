// Needs far more than the one megabyte of stack that Windows gives by default.
use std::hint::black_box;

fn dive(depth: u32) -> u32 {
    let frame = black_box([0; 64]);
    if depth == 0 { 3 } else { dive(depth - 1) + black_box(&frame)[0] }
}

fn main() {
    println!("{}", dive(50_000));
}
