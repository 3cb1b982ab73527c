//! The chromatic number of a planar graph. Many graphs hide a colouring that first-fit misses.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::colouring::fewest_colours;
use crate::{Dice, Jury, Random, Reader};

pub const JURY: Jury = Jury::closed_by("0", generate, solve).with_bulk(2000).with_validator(validate);

/// Straight edges between random points, of which none crosses another or joins two of one hidden colour.
fn planar_edges(random: &mut Random, count: usize) -> Vec<(usize, usize)> {
    let points: Vec<[f64; 2]> = (0..count).map(|_| random.random()).collect();
    let is_left = |a: usize, b: usize, c: usize| {
        let [[ax, ay], [bx, by], [cx, cy]] = [points[a], points[b], points[c]];
        (bx - ax) * (cy - ay) > (by - ay) * (cx - ax)
    };
    let cross = |(a, b), (c, d)| {
        let share_an_end = a == c || a == d || b == c || b == d;
        !share_an_end && is_left(a, b, c) != is_left(a, b, d) && is_left(c, d, a) != is_left(c, d, b)
    };
    let (palette, density) = (random.random_range(2..=5), random.random_range(0.1..1.5));
    let hidden = (0..count).map(|_| random.random_range(0..palette)).collect_vec();
    let mut pairs = (0..count).tuple_combinations().filter(|&(a, b)| hidden[a] != hidden[b]).collect_vec();
    pairs.shuffle(random);
    let mut edges = Vec::new();
    for pair in pairs {
        if random.random::<f64>() < density && !edges.iter().any(|&edge| cross(edge, pair)) {
            edges.push(pair);
        }
    }
    edges
}

/// Of being planar, it checks what a program can rely on: Euler's bound on the edges, and four colours.
fn validate(input: &mut Reader) -> Result<()> {
    let names = ('A'..='Z').take(input.within(1..=26)?).collect_vec();
    let mut edges = Vec::new();
    for &name in &names {
        let list = input.word()?.strip_prefix(&format!("{name}:")).context("a line has the wrong name")?;
        edges.extend(list.chars().map(|other| (name, other)));
    }
    let is_mutual = |&(a, b): &(char, char)| a != b && edges.contains(&(b, a));
    ensure!(
        edges.iter().all_unique() && edges.iter().all(is_mutual),
        "each edge must be listed once at each end"
    );
    let is_sparse = names.len() < 3 || edges.len() / 2 <= 3 * names.len() - 6;
    let colours = fewest_colours(names.len(), |a, b| edges.contains(&(names[a], names[b])));
    ensure!(is_sparse && colours <= 4, "the graph is not planar");
    Ok(())
}

fn generate(dice: &mut Dice) -> String {
    let count = dice.size(1..=26);
    let edges = planar_edges(&mut dice.random, count);
    let (vertices, edges) = (dice.some_of(0..count), dice.some_of(edges));
    dice.require(!vertices.is_empty());
    let named = vertices.iter().copied().zip('A'..).collect_vec();
    let mut case = format!("{}\n", named.len());
    for &(a, name) in &named {
        let neighbours = named.iter().filter(|&&(b, _)| edges.contains(&(a.min(b), a.max(b))));
        case += &format!("{name}:{}\n", neighbours.map(|(_, name)| name).join(""));
    }
    case
}

fn solve(input: &mut Reader) -> Result<String> {
    let lines: Vec<&str> = (0..input.number()?).map(|_: usize| input.word()).try_collect()?;
    Ok(match fewest_colours(lines.len(), |a, b| lines[a].contains(char::from(b'A' + b as u8))) {
        1 => "1 channel needed.\n".to_owned(),
        channels => format!("{channels} channels needed.\n"),
    })
}
