//! Shortens what a program with checks says when it stops, to the line at fault and the reason.

use std::path::Path;

use itertools::Itertools;

use crate::text::{clipped, indented};

const MESSAGE_LINES: usize = 4;

/// Rust's report of a panic has this form:
///
/// ```text
/// thread 'main' panicked at /rustc/library/core/src/num/mod.rs:475:5:
/// attempt to multiply with overflow
/// stack backtrace:
///    4: sum::solve
///              at ./problems/sum/src/main.rs:9:17
/// ```
pub fn of_a_panic(stderr: &str) -> Option<String> {
    // A panic in a thread is followed by another where it is joined, so the first is the cause.
    let (_, report) = stderr.split_once(" panicked at ")?;
    let (place, report) = report.split_once(":\n")?;
    let (message, backtrace) = report.split_once("stack backtrace:")?;
    let frames = backtrace.lines().filter_map(|line| line.trim().strip_prefix("at .")?.get(1..));
    let own_frames = frames.map(|frame| frame.replace('\\', "/")).collect_vec();

    // The place of a panic in `std` is of no use, but that of the call is.
    let place = match own_frames.first() {
        Some(frame) if Path::new(place).has_root() => frame.clone(),
        _ => place.replace('\\', "/"),
    };
    let in_solution = |place: &String| place.starts_with("problems/");
    let mut lines = vec![format!("with checks on, it panics at {place}")];
    lines.extend(message.lines().take(MESSAGE_LINES).map(|line| indented(&clipped(line), 4)));
    if let Some(caller) = own_frames.into_iter().find(in_solution).filter(|_| !in_solution(&place)) {
        lines.push(format!("    called from {caller}"));
    }
    Some(lines.join("\n"))
}

/// The sanitizers' reports have these forms. `file` is the name of the user's source, and `copy` that of what was compiled.
///
/// ```text
/// mine.cpp:9:17: runtime error: index 10 out of bounds for type 'int [10]'
///
/// ==7==ERROR: AddressSanitizer: stack-overflow on address 0x7ffe…
///     #0 0x55d1 in dfs(int) /home/me/mine.cpp:12
/// ```
pub fn of_a_sanitizer(stderr: &str, copy: &str, file: &str) -> Option<String> {
    let line_in_file = |line: &str| {
        let (_, after) = line.split_once(&format!("{copy}:"))?;
        after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    let reason = |line: &str| {
        let of_addresses = || line.split_once("AddressSanitizer: ")?.1.split(" on ").next();
        let of_the_library = || line.strip_prefix("Error: ");
        Some(
            line.split_once("runtime error: ")
                .map(|(_, it)| it)
                .or_else(of_addresses)
                .or_else(of_the_library)?
                .to_owned(),
        )
    };
    let mut report = stderr.lines().skip_while(|line| reason(line).is_none()).peekable();
    let reason = reason(report.peek()?)?;
    let line = report.find_map(line_in_file)?;
    Some(format!(
        "with the compiler's checks on, it stops at {file}:{line}\n{}",
        indented(&clipped(&reason), 4)
    ))
}
