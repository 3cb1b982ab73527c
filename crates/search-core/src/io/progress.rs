//! A progress line for long jobs.

use super::error::note;
use super::Print;

/// Shows on standard error that `done` of `total` steps are finished. The last step wipes the line.
pub fn show_progress(done: usize, total: usize) {
    if done < total {
        note("\rworking: ", &String::from_utf8_lossy(&(done * 100 / total).to_bytes()), "%");
    } else {
        note("\r", "            ", "\r");
    }
}
