//! A progress line for long jobs.

use super::error::note;

/// Shows on standard error that `done` of `total` steps are finished. The last step wipes the line.
pub fn show_progress(done: usize, total: usize) {
    if done < total {
        note(&("\rworking: ", done * 100 / total, "%"));
    } else {
        note(&"\r            \r");
    }
}
