//! How many states a search has at each depth, and in each round.

use crate::picture::Chart;
use crate::trace::{Kind, Summary};
use crate::words::counted;

/// More share their bars.
const MOST_BARS: usize = 40;

pub fn charts(summary: &Summary) -> Vec<Chart> {
    let depths: Vec<(u64, u64)> = (0..).zip(summary.at_depth.iter().copied()).collect();
    let what = if summary.kind == Kind::BothEnds { "each distance from their own end" } else { "each depth" };
    if summary.rounds.is_empty() {
        return vec![chart(format!("States at {what}"), &depths)];
    }
    let last = counted(summary.last_round(), "state");
    vec![
        chart("States in each round, by the moves that it allows".to_owned(), &summary.rounds),
        chart(format!("The last round's {last} at {what}"), &depths),
    ]
}

fn chart(caption: String, counts: &[(u64, u64)]) -> Chart {
    let bar = |shared: &[(u64, u64)]| {
        let (first, last) = (shared[0].0, shared[shared.len() - 1].0);
        let name = if first == last { first.to_string() } else { format!("{first}-{last}") };
        (name, shared.iter().map(|count| count.1).sum())
    };
    Chart { caption, bars: counts.chunks(counts.len().div_ceil(MOST_BARS).max(1)).map(bar).collect() }
}
