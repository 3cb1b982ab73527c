//! Telling `cargo xtask show` how a state looks, and what became of it.
//!
//! Only `show` runs these calls. Any other build checks their types and no more, and a bundle does not have them.

use crate::grids::{Cell, Size};
use crate::io::Print;

/// Says how the state that is moving looks. Begin the moves with it: only `stands_on` and `mark_as!` go above it.
///
/// The look is anything that can be [printed](crate::io::Print). One line is a label. Several lines are a
/// board, with a cell for each word, or for each letter if it has no spaces.
///
/// ```
/// use search_core::prelude::*;
///
/// let (size, jumps) = (Size::new(3, 4), KNIGHT_MOVES);
/// let search = fewest_steps(size, Cell::new(0, 0), |&knight, next| {
///     looks_like!(next, board_of(size, |cell| if cell == knight { 'N' } else { '.' }));
///     next.extend(size.around(knight, &jumps));
/// });
/// assert_eq!(search.to(Cell::new(0, 1)), Some(3));
/// ```
///
/// | Form | What it says |
/// |---|---|
/// | `looks_like!(next, look)` | How the state looks. In a recursive search, give `go` |
/// | `looks_like!(next, label, board)` | Both. Otherwise a board's label says what has changed on it |
/// | `looks_like!(next, on map)` | That the states' cells are those of this `Matrix` or `Grid` |
/// | `looks_like!(next, label, on map)` | Both |
/// | `looks_like!(solutions, \|chosen\| look)` | How some options of an exact cover look. It follows `let mut solutions` |
///
/// # Constraints
///
/// It must change nothing. To draw a state that never moves, such as a goal or one that an estimate has
/// dropped, `show` calls the moves with that state and returns at this line. A bundle does not have the call,
/// so it must not be all that fixes a variable's type.
///
/// # Cost
///
/// None, except under `show`.
#[macro_export]
macro_rules! looks_like {
    ($solutions:ident, |$chosen:ident| $($look:expr),+ $(,)?) => {
        $crate::for_a_picture!($solutions, |$chosen| looks [$($look),+]);
    };
    ($moves:ident, on $map:expr $(,)?) => {
        $crate::for_a_picture!($moves, looks [], maps [$map])
    };
    ($moves:ident, $look:expr, on $map:expr $(,)?) => {
        $crate::for_a_picture!($moves, looks [$look], maps [$map])
    };
    ($moves:ident, $($look:expr),+ $(,)?) => {
        $crate::for_a_picture!($moves, looks [$($look),+], maps [])
    };
}

/// Says what became of the state that is moving, where a depth-first search cannot know that itself.
///
/// | Mark | The state |
/// |---|---|
/// | `Goal` | Is one of the solutions. After a `Best` it is a tie with that, so neither is the answer |
/// | `Best` | Is better than all before it. The last such state is the answer |
/// | `Dropped` | Is given up, because an estimate rules it out |
/// | `Known` | Is given up, because it has been searched before |
///
/// ```
/// use search_core::prelude::*;
///
/// // How near to 12 can steps of 7 and 4 come?
/// let nearest = branch_and_bound(0, 0, |&sum, best, next| {
///     mark_as!(next, Best if sum > *best);
///     *best = sum.max(*best);
///     next.extend([sum + 7, sum + 4].iter().copied().filter(|&sum| sum < 12));
/// });
/// assert_eq!(nearest, 11);
/// ```
///
/// # Constraints
///
/// The `if` may be left out, and must change nothing. In `deepening`, mark a goal above [`looks_like!`].
/// A search by distance knows its goal, and ignores marks.
///
/// # Cost
///
/// None, except under `show`.
#[macro_export]
macro_rules! mark_as {
    ($moves:ident, $mark:ident $(if $holds:expr)?) => {
        $crate::for_a_picture!($moves, mark $mark, conditions [$($holds)?])
    };
}

/// What the two calls do under `show`.
#[cfg(feature = "trace")]
#[doc(hidden)]
#[macro_export]
macro_rules! for_a_picture {
    ($solutions:ident, |$chosen:ident| looks [$($look:expr),*]) => {
        let look = |$chosen: &[usize], recording: &mut $crate::picture::Recording| {
            $crate::for_a_picture!(tell recording, [$($look),*]);
        };
        $solutions.look_through(&look);
    };
    ($moves:ident, looks [$($look:expr),*], maps [$($map:expr)?]) => {{
        $($moves.recording().lie_on(|| $map.record_as_a_map());)?
        $crate::for_a_picture!(tell $moves.recording(), [$($look),*]);
        if $moves.recording().ends_with_the_look() {
            return $moves.no_moves();
        }
    }};
    ($moves:ident, mark $mark:ident, conditions [$($holds:expr)?]) => {
        if true $(&& $holds)? {
            $moves.recording().mark($crate::picture::Mark::$mark);
        }
    };
    (tell $recording:expr, [$($look:expr),*]) => {
        let mut _place = 0;
        $(
            let pause = $recording.pause_for_a_look(_place);
            if pause.is_some() {
                let look = $crate::io::Print::to_bytes(&$look);
                $recording.look(_place, &look);
            }
            drop(pause);
            _place += 1;
        )*
    };
}

/// In any other build nothing runs. The code only has its types checked, and keeps its names in use.
#[cfg(not(feature = "trace"))]
#[doc(hidden)]
#[macro_export]
macro_rules! for_a_picture {
    ($solutions:ident, |$chosen:ident| looks [$($look:expr),*]) => {
        let look = |$chosen: &[usize]| ($($crate::io::Print::to_bytes(&$look),)*);
        $solutions.look_through(&look);
    };
    ($moves:ident, looks [$($look:expr),*], maps [$($map:expr)?]) => {
        if false {
            let _ = (&$moves, $($crate::io::Print::to_bytes(&$look),)* $($map.record_as_a_map())?);
        }
    };
    ($moves:ident, mark $mark:ident, conditions [$($holds:expr)?]) => {
        if false {
            let _ = (&$moves, $crate::picture::Mark::$mark, $($holds)?);
        }
    };
}

#[doc(hidden)]
pub use crate::record::Mark;

/// These ask as much of their caller as they do under `show`, so a program that compiles can be shown.
#[cfg(not(feature = "trace"))]
mod unused {
    use crate::engines::Covers;
    use crate::grids::{Grid, Matrix, Shape};
    use crate::io::Print;

    impl<'a> Covers<'a> {
        #[doc(hidden)]
        pub fn look_through<L>(&mut self, _: &'a L) {}
    }

    impl<T: Print, N: Shape> Matrix<T, N> {
        #[doc(hidden)]
        pub fn record_as_a_map(&self) {}
    }

    impl Grid {
        #[doc(hidden)]
        pub fn record_as_a_map(&self) {}
    }
}

#[cfg(feature = "trace")]
#[doc(hidden)]
pub use crate::record::Recording;

/// A board for [`looks_like!`], with what `look` gives for each cell. `.` or a space is an empty cell, and `#` a wall.
///
/// ```
/// use search_core::prelude::*;
///
/// assert_eq!(board_of(Size::new(2, 2), |cell| 10 * cell.row + cell.column), "0 1 \n10 11 \n");
/// ```
pub fn board_of<T: Print>(size: Size, mut look: impl FnMut(Cell) -> T) -> String {
    let mut text = String::new();
    for cell in size.cells() {
        let is_last = cell.column as usize + 1 == size.columns;
        // A space would part the cell in two.
        let look =
            String::from_utf8_lossy(&look(cell).to_bytes()).trim().replace(char::is_whitespace, "\u{a0}");
        text += if look.is_empty() { "." } else { &look };
        text += if is_last { " \n" } else { " " };
    }
    text
}
