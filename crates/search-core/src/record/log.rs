//! Writes one case's grids and searches to a file, a line of JSON each.
//!
//! A case is a grid with the searches that follow it, or one search if no grid was read.

use std::cell::RefCell;
use std::fmt::Debug;
use std::fs::File;
use std::io::Write;

/// The layer, row and column of a cell.
pub type Coordinates = [isize; 3];
/// The numbers of layers, rows and columns.
pub type Sides = [usize; 3];

/// A longer side could not be made out in a picture.
const LONGEST_SIDE: usize = 200;

struct Log {
    file: File,
    wanted: u64,
    case: u64,
    /// Those of the latest grid that was read.
    grid: Option<Sides>,
    has_searched_without_cells: bool,
    /// How many calls are running that have described themselves.
    pauses: usize,
}

thread_local! {
    static LOG: RefCell<Option<Log>> = RefCell::new(Log::open());
}

impl Log {
    fn open() -> Option<Log> {
        let wanted = std::env::var("SEARCH_CORE_CASE").ok()?.parse().ok()?;
        let file = File::create(std::env::var_os("SEARCH_CORE_TRACE")?).expect("the trace can be written");
        Some(Log { file, wanted, case: 0, grid: None, has_searched_without_cells: false, pauses: 0 })
    }

    fn write(&mut self, kind: &str, fields: &[(&str, &dyn Debug)]) {
        let fields: Vec<String> =
            fields.iter().map(|(name, value)| format!("{:?}:{:?}", name, value)).collect();
        let line = format!("{{{:?}:{{{}}}}}\n", kind, fields.join(","));
        self.file.write_all(line.as_bytes()).expect("the trace can be written");
    }

    fn begin_case(&mut self) {
        if self.case == self.wanted {
            std::process::exit(0);
        }
        self.case += 1;
        if self.case < self.wanted {
            self.write("EarlierCase", &[]);
        }
    }
}

fn with_log<T>(action: impl FnOnce(&mut Log) -> T) -> Option<T> {
    LOG.with(|log| log.borrow_mut().as_mut().filter(|log| log.pauses == 0).map(action))
}

/// Whether a search that starts now may belong to the wanted case.
pub fn is_listening() -> bool {
    with_log(|log| log.grid.is_none() || log.case == log.wanted) == Some(true)
}

pub fn sides_of_the_grid() -> Option<Sides> {
    with_log(|log| log.grid)?
}

pub fn is_drawable(sides: Sides) -> bool {
    sides.iter().all(|&side| side <= LONGEST_SIDE)
}

/// Ends the program if the wanted case is too large.
fn is_wanted(sides: Sides) -> bool {
    let is_wanted = with_log(|log| log.case == log.wanted) == Some(true);
    if is_wanted && !is_drawable(sides) {
        with_log(|log| log.write("TooLarge", &[("sides", &sides), ("longest", &LONGEST_SIDE)]));
        std::process::exit(0);
    }
    is_wanted
}

/// A grid has been read. `texts` gives the bytes of each cell, and is called only if needed.
pub fn grid(sides: Sides, texts: impl FnOnce() -> Vec<Vec<u8>>) {
    with_log(|log| {
        log.grid = Some(sides);
        log.begin_case();
    });
    if is_wanted(sides) {
        let texts = texts();
        with_log(|log| log.write("Grid", &[("sides", &sides), ("texts", &texts)]));
    }
}

/// A search has run. If it is wanted, `describe` gets a function that writes its kind and fields.
pub fn search(sides: Sides, describe: impl FnOnce(&dyn Fn(&str, &[(&str, &dyn Debug)]))) {
    with_log(|log| {
        if log.grid.is_none() {
            log.begin_case();
        }
    });
    if is_wanted(sides) {
        let _pause = Pause::new();
        describe(&|kind, fields| {
            let fields = [&[("sides", &sides as &dyn Debug)], fields].concat();
            LOG.with(|log| log.borrow_mut().iter_mut().for_each(|log| log.write(kind, &fields)));
        });
    }
}

/// The next search takes the cells for which `walls` gives `true` for walls.
pub fn walls(sides: Sides, walls: impl FnOnce() -> Vec<bool>) {
    if is_listening() && is_drawable(sides) {
        let walls = walls();
        with_log(|log| log.write("Walls", &[("walls", &walls)]));
    }
}

/// A search has run whose states are not cells.
pub fn search_without_cells() {
    with_log(|log| {
        if !std::mem::replace(&mut log.has_searched_without_cells, true) {
            log.write("NoCells", &[]);
        }
    });
}

/// While one of these lives, nothing is recorded.
pub struct Pause;

impl Pause {
    pub fn new() -> Pause {
        LOG.with(|log| log.borrow_mut().iter_mut().for_each(|log| log.pauses += 1));
        Pause
    }
}

impl Drop for Pause {
    fn drop(&mut self) {
        LOG.with(|log| log.borrow_mut().iter_mut().for_each(|log| log.pauses -= 1));
    }
}
