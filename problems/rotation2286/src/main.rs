//! Bailian 2286, The Rotation Game: the fewest pulls that make the eight centre cells alike.
//!
//! For one symbol, all that matters is which 8 of the 24 cells it has: 735,471 layouts. A search
//! backwards from the centre finds their distances, as far as they are needed, and guides IDA*.

use search_core::prelude::*;

/// A layout has a bit for each cell, in reading order.
const CENTRE: u32 = 0b111 << 6 | 0b11 << 11 | 0b111 << 15;

/// The cells of the moves A to H. Each pulls its line towards the first cell.
const LINES: [[u32; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    // Every move has its reverse among the moves, so they serve for going backwards too.
    let backwards = fewest_steps(Subsets::of(8, 24), CENTRE, |&cells, next| {
        next.extend((0..8).map(|line| pull(cells, line)));
    });
    let mut table = GrowingDistances::of(Subsets::of(8, 24), backwards.reached());
    while !input.closes_with("0")? {
        let start = read_symbols(input)?;
        let estimate = |(symbols, _): &([u32; 3], usize)| {
            symbols.iter().map(|cells| table.at_least(cells)).min().unwrap_or(0)
        };
        let search = deepening((start, 0), estimate, |&([a, b, c], line), go| {
            looks_like!(
                go,
                if go.depth() == 0 { "start" } else { &"ABCDEFGH"[line..=line] },
                picture([a, b, c])
            );
            (0..8).try_for_each(|line| go.to(([pull(a, line), pull(b, line), pull(c, line)], line)))
        });
        let moves = search.moves_to_any(|symbols| symbols.contains(&CENTRE)).expect("every board has a way");
        let names: String = moves.iter().map(|&line| char::from(b'A' + line as u8)).collect();
        let wins = |symbol: &usize| moves.iter().copied().fold(start[symbol - 1], pull) == CENTRE;
        output.line(if moves.is_empty() { "No moves needed" } else { &names });
        output.line((1..=3).find(wins).expect("one symbol fills the centre"));
    }
    Ok(())
}

fn pull(cells: u32, line: usize) -> u32 {
    let line = &LINES[line];
    (0..7).fold(cells, |pulled, at| pulled & !(1 << line[at]) | (cells >> line[(at + 1) % 7] & 1) << line[at])
}

fn picture(symbols: [u32; 3]) -> String {
    let mut cells = 0..;
    board_of(Size::new(7, 7), |cell| {
        let on_a_line = [cell.row, cell.column].iter().any(|&at| at == 2 || at == 4);
        let bit = if on_a_line { cells.next().map_or(0, |place| 1 << place) } else { 0 };
        ["1", "2", "3", "#"][symbols.iter().position(|cells| cells & bit != 0).unwrap_or(3)]
    })
}

/// For each symbol, a bit for each of its cells.
fn read_symbols(input: &mut Input) -> Result<[u32; 3]> {
    let mut symbols = [0u32; 3];
    for cell in 0..24 {
        symbols[input.read("a symbol", 1..=3usize)? - 1] |= 1 << cell;
    }
    if symbols.iter().any(|cells| cells.count_ones() != 8) {
        return Err(input.error("eight each of 1, 2 and 3", "more of one than of another"));
    }
    Ok(symbols)
}
