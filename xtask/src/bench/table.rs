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
    for runs in runs {
        let milliseconds = median(runs.iter().map(|run| run.wall.as_secs_f64() * 1000.0));
        let megabytes = runs.iter().map(|run| run.memory_kb).max().unwrap_or(0) as f64 / 1024.0;
        row += &format!(" {milliseconds:9.1} {megabytes:8.1}");
    }
    if let [ours, other] = runs {
        let speed =
            median(ours.iter().zip(other).map(|(ours, other)| other.wall.div_duration_f64(ours.wall)));
        row += &format!(" {:>14}", comparison(speed));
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
    use super::comparison;

    #[test]
    fn a_ratio_reads_in_either_direction() {
        assert_eq!([26.0, 1.0 / 26.0].map(comparison), ["26.0x faster", "26.0x slower"]);
    }
}
