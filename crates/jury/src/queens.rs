//! The eight queens.

/// For each line of the board, where on it the queen stands, from 0. The solutions are in rising order.
pub fn solutions() -> Vec<Vec<usize>> {
    let mut solutions = Vec::new();
    extend(&mut Vec::new(), &mut solutions);
    solutions
}

fn extend(queens: &mut Vec<usize>, solutions: &mut Vec<Vec<usize>>) {
    if queens.len() == 8 {
        return solutions.push(queens.clone());
    }
    for at in 0..8 {
        let attacks =
            |(line, &other): (usize, &usize)| other == at || other.abs_diff(at) == queens.len() - line;
        if !queens.iter().enumerate().any(attacks) {
            queens.push(at);
            extend(queens, solutions);
            queens.pop();
        }
    }
}
