//! OpenJudge 2990, 符号三角形: how many sign triangles have as many pluses as minuses?
//!
//! One more sign in the top row adds one edge to the triangle, and that edge follows from the last
//! alone. With a minus as a 1, each of its signs is the xor of those before it in the last edge.

use search_core::prelude::*;

/// An edge has a bit for each sign. Every further sign doubles the time.
const LONGEST: usize = 31;

fn main() {
    run(solve)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut known = [None; LONGEST + 1];
    while !input.closes_with("0")? {
        let n: usize = input.line()?.read("n", 1..)?;
        let count = match n % 4 {
            // The number of signs is odd.
            1 | 2 => 0,
            _ if n <= LONGEST => *known[n].get_or_insert_with(|| balanced_triangles(n as u32)),
            _ => return Err(input.error(("n up to ", LONGEST, ", the limit of counting"), n)),
        };
        output.line((n, " ", count));
    }
    Ok(())
}

fn balanced_triangles(n: u32) -> u32 {
    let signs = n * (n + 1) / 2;
    // A state is a triangle's side, its last edge and its minuses.
    recurse((0, 0, 0), |&(side, edge, minuses), go| {
        looks_like!(go, ("side ", side, ", minuses: ", minuses), picture(&go.path()));
        let side = side + 1;
        let count_with = |edge: u32, its_minuses: u32| {
            if side < n {
                go.to((side, edge, minuses + its_minuses))
            } else {
                u32::from(2 * (minuses + its_minuses) == signs)
            }
        };
        // A minus in place of the plus turns every sign of the new edge.
        let whole_edge = (1 << side) - 1;
        let edge = edge_under_a_plus(edge) & whole_edge;
        count_with(edge, edge.count_ones()) + count_with(edge ^ whole_edge, side - edge.count_ones())
    })
}

/// Each state after the start has an edge, whose lowest bit is in the top row.
fn picture(path: &[(u32, u32, u32)]) -> String {
    let sign = |row: usize, edge: u32| if edge >> row & 1 == 1 { " −" } else { " +" };
    let row = |row: usize| path[row + 1..].iter().map(|state| sign(row, state.1)).collect::<String>() + "\n";
    (0..path.len()).map(row).collect()
}

/// Each bit becomes the xor of all the lower ones, whose number doubles with each shift.
fn edge_under_a_plus(last_edge: u32) -> u32 {
    [1, 2, 4, 8, 16].iter().fold(last_edge << 1, |edge, shift| edge ^ edge << shift)
}
