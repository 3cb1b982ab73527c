use super::Input;

/// The fewest colours that finish `colours`. First-fit tries only the lowest that is free.
fn fewest(clashes: &[Vec<bool>], colours: &mut Vec<usize>, best: usize, fault: &str) -> usize {
    let (vertex, used) = (colours.len(), colours.iter().copied().max().unwrap_or(0));
    if vertex == clashes.len() || used >= best {
        return used.min(best);
    }
    let mut best = best;
    for colour in 1..=used + 1 {
        if (0..vertex).all(|other| !clashes[vertex][other] || colours[other] != colour) {
            colours.push(colour);
            best = fewest(clashes, colours, best, fault);
            colours.pop();
            if fault == "first-fit" {
                break;
            }
        }
    }
    best
}

pub fn channels(input: &mut Input, fault: &str) {
    while let [count @ (1..)] = input.numbers()[..] {
        let row = |line: &str| ('A'..='Z').map(|letter| line[2..].contains(letter)).collect();
        let clashes: Vec<_> = (0..count).map(|_| row(input.line())).collect();
        let channels = fewest(&clashes, &mut Vec::new(), count, fault);
        println!("{channels} channel{} needed.", if channels == 1 { "" } else { "s" });
    }
}

pub fn coprime(input: &mut Input, fault: &str) {
    let (count, numbers) = (input.numbers()[0], input.numbers());
    let clash =
        |a: usize, b: usize| (2..=a).any(|factor| a.is_multiple_of(factor) && b.is_multiple_of(factor));
    let clashes: Vec<_> = numbers.iter().map(|&a| numbers.iter().map(|&b| clash(a, b)).collect()).collect();
    println!("{}", fewest(&clashes, &mut Vec::new(), count, fault));
}
