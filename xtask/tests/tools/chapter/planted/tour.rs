use super::Input;

fn onward(path: &[usize], from: usize) -> impl Iterator<Item = usize> {
    let is_move = move |to: &usize| (from / 8).abs_diff(to / 8) * (from % 8).abs_diff(to % 8) == 2;
    (0..64).filter(is_move).filter(|to| !path.contains(to))
}

fn extend(path: &mut Vec<usize>, square: usize) -> bool {
    path.push(square);
    let mut choices: Vec<_> = onward(path, square).collect();
    choices.sort_by_key(|&next| (onward(path, next).count(), onward(&[], next).count()));
    if path.len() == 64 || choices.into_iter().any(|next| extend(path, next)) {
        return true;
    }
    path.pop();
    false
}

pub fn tour(input: &mut Input, fault: &str) {
    while let [start @ (1..)] = input.numbers()[..] {
        let (start, mut path) =
            (if fault == "last-square-ignored" { start.min(63) } else { start }, Vec::new());
        extend(&mut path, start - 1);
        println!("{}", path.iter().map(|square| (square + 1).to_string()).collect::<Vec<_>>().join(" "));
    }
}
