//! A progress line for long jobs, shown only where a person is watching.

/// Shows on standard error that `done` of `total` steps are finished, if that is a terminal of a
/// Unix system. The last step wipes the line.
pub fn show_progress(done: usize, total: usize) {
    if !stderr_is_terminal() {
        return;
    }
    if done < total {
        super::note(&("\rworking: ", done * 100 / total, "%"));
    } else {
        super::note(&"\r            \r");
    }
}

// Rust 1.41 has no `IsTerminal`. The only other device likely here is /dev/null.
#[cfg(unix)]
fn stderr_is_terminal() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stderr").map_or(false, |file| file.file_type().is_char_device())
}

#[cfg(not(unix))]
fn stderr_is_terminal() -> bool {
    false
}
