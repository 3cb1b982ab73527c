//! On open ground some walk is usually as short as the distance allows. This looks for one, depth
//! first, and gives up soon. Whole runs on 120x150 with 7% walls are 3.7 times as quick for it.

use crate::grids::{Matrix, Shape};

/// Up to so many steps, searching from both ends is as quick as trying.
const SHORT_WAY: isize = 20;
/// The try may visit so many cells for each step of the way.
const PATIENCE: isize = 3;

/// The steps of a walk that wastes none, if one is soon found.
#[inline(always)]
pub fn straight_walk<T: Copy, N: Shape>(
    matrix: &Matrix<T, N>,
    start: N::Cell,
    goal: N::Cell,
    moves: &[N::Step],
    is_open: impl Fn(T) -> bool,
) -> Option<usize> {
    let gap = |cell| {
        let (from, to) = (N::coordinates(cell), N::coordinates(goal));
        Length::of([to[0] - from[0], to[1] - from[1], to[2] - from[2]])
    };
    let lengths = moves.iter().map(|&step| Length::of(N::shift(step)));
    let pace = lengths.clone().fold(Length { longest: 1, sum: 1 }, Length::max);
    if gap(start).takes_at_most(SHORT_WAY, pace) {
        return None;
    }
    let mut steps = gap(start).fewest_steps(pace);
    // If every move changes the colour of a chessboard, the colours say whether the steps are odd.
    if lengths.clone().all(|length| length.sum % 2 == 1) {
        steps += (steps + gap(start).sum) % 2;
    }
    let mut todo = vec![(start, steps)];
    for _ in 0..PATIENCE * steps {
        let (cell, left) = todo.pop()?;
        if cell == goal {
            return Some(steps as usize);
        }
        // The move that evens the gap out most goes first, since it leaves the most choices.
        let mut least = isize::max_value();
        for (cell, value) in matrix.around(cell, moves) {
            let gap = gap(cell);
            if gap.takes_at_most(left - 1, pace) && is_open(value) {
                let last = todo.len();
                todo.push((cell, left - 1));
                if gap.longest + gap.sum < least {
                    least = gap.longest + gap.sum;
                } else {
                    todo.swap(last - 1, last);
                }
            }
        }
    }
    None
}

/// Two measures of a move or of a gap, neither of which a sequence of moves can outrun.
#[derive(Clone, Copy)]
struct Length {
    /// Along the axis on which it is longest.
    longest: isize,
    /// Along all axes together.
    sum: isize,
}

impl Length {
    #[inline(always)]
    fn of([a, b, c]: [isize; 3]) -> Length {
        Length { longest: a.abs().max(b.abs()).max(c.abs()), sum: a.abs() + b.abs() + c.abs() }
    }

    #[inline(always)]
    fn max(self, other: Length) -> Length {
        Length { longest: self.longest.max(other.longest), sum: self.sum.max(other.sum) }
    }

    #[inline(always)]
    fn takes_at_most(self, steps: isize, pace: Length) -> bool {
        self.longest <= steps * pace.longest && self.sum <= steps * pace.sum
    }

    #[inline(always)]
    fn fewest_steps(self, pace: Length) -> isize {
        let rounded_up = |way: isize, pace: isize| (way + pace - 1) / pace;
        rounded_up(self.longest, pace.longest).max(rounded_up(self.sum, pace.sum))
    }
}
