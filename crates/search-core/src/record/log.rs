//! Writes one case's grid and searches to a file, as lines of JSON.
//!
//! A case is some grids with the searches that follow them. If no grid is read, it is the searches up to the
//! next thing that the program prints.

use std::cell::RefCell;
use std::fmt::Debug;
use std::fs::{File, OpenOptions};
use std::io::Write;

/// The layer, row and column of a cell.
pub type Coordinates = [isize; 3];
/// The numbers of layers, rows and columns.
pub type Sides = [usize; 3];

/// A longer side could not be made out in a picture.
const LONGEST_SIDE: usize = 200;
/// After so many searches of a case, only those with looks are written, and at most as many again.
const MOST_SEARCHES: usize = 1000;

struct Log {
    file: File,
    wanted: u64,
    case: u64,
    has_read_a_grid: bool,
    has_printed: bool,
    has_searched: bool,
    /// How many grids and searches of the wanted case there have been, and how many of those searches were written.
    grids: usize,
    searches: usize,
    written: usize,
    /// How many calls are running that have described themselves.
    pauses: usize,
    is_standing_in: bool,
}

thread_local! {
    static LOG: RefCell<Option<Log>> = RefCell::new(Log::open());
}

impl Log {
    fn open() -> Option<Log> {
        let wanted = std::env::var("SEARCH_CORE_CASE").ok()?.parse().ok()?;
        let file = OpenOptions::new().append(true).open(std::env::var_os("SEARCH_CORE_TRACE")?);
        Some(Log {
            file: file.expect("the trace can be written"),
            wanted,
            case: 0,
            has_read_a_grid: false,
            has_printed: false,
            has_searched: false,
            grids: 0,
            searches: 0,
            written: 0,
            pauses: 0,
            is_standing_in: false,
        })
    }

    fn write(&mut self, lines: &str) {
        self.file.write_all(lines.as_bytes()).expect("the trace can be written");
    }

    fn begin_case(&mut self) {
        self.case += 1;
        self.has_printed = false;
        self.has_searched = false;
        if self.case != self.wanted {
            self.write(&event("OtherCase", &[]));
        }
    }

    /// Whether a search that begins now belongs to the wanted case.
    fn takes_a_search(&mut self) -> bool {
        if self.case == 0 || (self.has_printed && !self.has_read_a_grid) {
            self.begin_case();
        }
        self.has_searched = true;
        self.case == self.wanted && self.written < 2 * MOST_SEARCHES
    }
}

fn with_log<T>(action: impl FnOnce(&mut Log) -> T) -> Option<T> {
    LOG.with(|log| log.borrow_mut().as_mut().map(action))
}

/// One line. The `Debug` form of each field must be JSON.
pub fn event(kind: &str, fields: &[(&str, &dyn Debug)]) -> String {
    let fields: Vec<String> = fields.iter().map(|(name, value)| format!("{:?}:{:?}", name, value)).collect();
    format!("{{{:?}:{{{}}}}}\n", kind, fields.join(","))
}

/// An `Option` as a list, whose `Debug` form is JSON.
pub fn listed<T>(value: Option<T>) -> Vec<T> {
    value.into_iter().collect()
}

fn write(lines: &str) {
    with_log(|log| log.write(lines));
}

pub fn is_drawable(sides: Sides) -> bool {
    sides.iter().all(|&side| side <= LONGEST_SIDE)
}

/// Whether a search that begins now may belong to the wanted case.
pub fn is_listening() -> bool {
    let may_belong = |log: &Log| log.case == log.wanted || (log.case < log.wanted && !log.has_read_a_grid);
    with_log(|log| log.pauses == 0 && may_belong(log)) == Some(true)
}

pub fn note_output() {
    with_log(|log| log.has_printed = true);
}

/// A grid has been read. Returns whether it is that of the wanted case.
pub fn begin_grid() -> bool {
    let begin = |log: &mut Log| {
        // Tables that were made before the first grid belong to its case.
        if log.case == 0 || log.has_printed || (log.has_read_a_grid && log.has_searched) {
            log.begin_case();
        }
        log.has_searched = false;
        log.has_read_a_grid = true;
        log.case == log.wanted
    };
    with_log(begin) == Some(true)
}

/// Writes a grid of the wanted case, and returns its number. `texts` gives the bytes of each cell.
pub fn write_grid(sides: Sides, is_input: bool, texts: impl FnOnce() -> Vec<Vec<u8>>) -> Option<usize> {
    let texts = if is_drawable(sides) { texts() } else { Vec::new() };
    with_log(|log| {
        log.write(&event("Grid", &[("sides", &sides), ("is_input", &is_input), ("texts", &texts)]));
        log.grids += 1;
        log.grids - 1
    })
}

/// The number of a search that begins now, if it is wanted.
pub fn begin_search() -> Option<usize> {
    let begin = |log: &mut Log| {
        let is_wanted = log.pauses == 0 && log.takes_a_search();
        log.searches += usize::from(is_wanted);
        Some(log.searches).filter(|_| is_wanted)
    };
    with_log(begin)?
}

pub fn end_search(has_looks: bool, lines: impl FnOnce() -> String) {
    with_log(|log| {
        if log.written < MOST_SEARCHES || has_looks {
            log.write(&lines());
            log.written += 1;
        } else {
            log.write(&event("OtherSearch", &[]));
        }
    });
}

/// What an earlier run has found out about a search.
///
/// A look can be had only when the search is at its state, and then nobody knows yet whether it matters. So a hint
/// may be the order of a state on the marked way. If no state has moved, it is `try`: the moves may have a look to give.
pub fn hints_about(search: usize) -> Vec<String> {
    let path = std::env::var_os("SEARCH_CORE_HINTS");
    let all = path.and_then(|path| std::fs::read_to_string(path).ok()).unwrap_or_default();
    let own = all.lines().find(|line| line.starts_with(&format!("{}:", search))).unwrap_or("");
    own.split(' ').skip(1).map(str::to_owned).collect()
}

/// Ends the program, since the wanted case cannot be drawn.
pub fn refuse(reason: &str) -> ! {
    write(&event("Refusal", &[("reason", &reason)]));
    std::process::exit(0)
}

/// What a quick engine was asked.
pub struct Question<'a> {
    /// One of `search-viz`'s roles.
    pub role: &'a str,
    pub sides: Sides,
    /// The start and the goal, as far as it has them.
    pub ends: &'a [Coordinates],
    /// The number of the input's grid that it is about, if it is about one.
    pub grid: Option<usize>,
    /// For each cell, whether it is a wall. It is empty if none is.
    pub walls: &'a dyn Fn() -> Vec<bool>,
}

/// A quick engine keeps nothing to draw, so `search` answers its question with one general search.
/// The engine holds the pause while it runs itself.
pub fn stand_in(question: Question, search: impl FnOnce()) -> Pause {
    if is_standing_in() {
        return Pause(0);
    }
    if with_log(|log| log.pauses == 0 && log.takes_a_search()) == Some(true) {
        let Question { role, sides, ends, grid, walls } = question;
        if !is_drawable(sides) {
            let sides: Vec<String> =
                sides[usize::from(sides[0] == 1)..].iter().map(|side| side.to_string()).collect();
            refuse(&format!(
                "{} is too large to draw: a side may be at most {}",
                sides.join("x"),
                LONGEST_SIDE
            ));
        }
        write(&event(
            "Question",
            &[
                ("role", &role),
                ("sides", &sides),
                ("ends", &ends),
                ("grid", &listed(grid)),
                ("walls", &walls()),
            ],
        ));
        with_log(|log| log.is_standing_in = true);
        search();
        with_log(|log| log.is_standing_in = false);
    }
    Pause::new()
}

pub fn is_standing_in() -> bool {
    with_log(|log| log.is_standing_in) == Some(true)
}

/// Whether `show` was given `--order plain`.
pub fn wants_plain_order() -> bool {
    std::env::var_os("SEARCH_CORE_ORDER") == Some("plain".into())
}

/// While one of these lives, no new search is recorded.
pub struct Pause(usize);

impl Pause {
    pub fn new() -> Pause {
        with_log(|log| log.pauses += 1);
        Pause(1)
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        with_log(|log| log.pauses -= self.0);
    }
}
