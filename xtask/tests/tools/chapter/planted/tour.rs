use super::Input;

fn onward(path: &[usize], from: usize) -> impl Iterator<Item = usize> {
    let is_move = move |to: &usize| (from / 6).abs_diff(to / 6) * (from % 6).abs_diff(to % 6) == 2;
    (0..30).filter(is_move).filter(|to| !path.contains(to))
}

/// Extends a path to a tour that ends a move from square 0, where it began.
fn close(path: &mut Vec<usize>) -> bool {
    let last = path[path.len() - 1];
    let mut choices: Vec<_> = onward(path, last).collect();
    choices.sort_by_key(|&next| onward(path, next).count());
    for next in choices {
        path.push(next);
        if close(path) {
            return true;
        }
        path.pop();
    }
    path.len() == 30 && onward(&[], last).any(|next| next == 0)
}

pub fn tour(input: &mut Input, fault: &str) {
    let mut ring = vec![0];
    close(&mut ring);
    while let [start @ (1..)] = input.numbers()[..] {
        let start = if fault == "last-square-ignored" { start.min(29) } else { start };
        let squares = ring.iter().map(|square| square + 1).cycle().skip_while(|&square| square != start);
        println!("{}", squares.take(30).map(|square| square.to_string()).collect::<Vec<_>>().join(" "));
    }
}
