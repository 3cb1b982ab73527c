//! The table of times.

use itertools::Itertools;
use runner::Run;

pub fn heading(has_others: bool) -> String {
    let ours = format!("{:15} {:27} {:>9} {:>8}", "problem", "workload", "ours ms", "ours MB");
    if has_others { format!("{ours} {:>9} {:>8} {:>14}", "other ms", "other MB", "ours is") } else { ours }
}

/// `runs` has the solution's, and then any other program's.
pub fn row(problem: &str, workload: &str, runs: &[Vec<Run>]) -> String {
    let mut row = format!("{problem:15} {workload:27}");
    let times =
        runs.iter().map(|runs| median(runs.iter().map(|run| run.wall.as_secs_f64() * 1000.0))).collect_vec();
    for (runs, milliseconds) in runs.iter().zip(&times) {
        let megabytes = runs.iter().map(|run| run.memory_kb).max().unwrap_or(0) as f64 / 1024.0;
        row += &format!(" {milliseconds:9.2} {megabytes:8.1}");
    }
    if let [ours, other] = times[..] {
        row += &format!(" {:>14}", comparison(other / ours));
    }
    row
}

/// The figure is never below 1, where it would have too few digits to read.
fn comparison(speed: f64) -> String {
    if speed >= 1.0 { format!("{speed:.1}x faster") } else { format!("{:.1}x slower", 1.0 / speed) }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_ratio_is_that_of_the_columns() {
        let run = |ms| Run {
            ending: runner::Ending::Exited(0),
            cpu: Duration::ZERO,
            wall: Duration::from_millis(ms),
            memory_kb: 0,
        };
        let row = row("", "", &[[1, 4, 9].map(run).into(), [4, 12, 2].map(run).into()]);
        assert_eq!(row.split_whitespace().join(" "), "4.00 0.0 4.00 0.0 1.0x faster");
    }

    #[test]
    fn a_ratio_reads_in_either_direction() {
        assert_eq!([26.0, 1.0 / 26.0].map(comparison), ["26.0x faster", "26.0x slower"]);
    }
}
