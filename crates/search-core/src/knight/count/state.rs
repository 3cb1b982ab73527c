//! What the rest of a board needs to know about the moves chosen so far.
//!
//! Those moves form strands. Only the fifteen squares at the frontier matter: which of them have
//! both their moves, and which pairs are the two ends of one strand. Choices that agree on that
//! have the same futures, so they merge, and only their number is kept.
//!
//! Whether a move fits a state is a toss-up, so these methods say so in a flag and never branch.

/// Square `n` has slot `n % SLOTS` while it is at the frontier.
pub const SLOTS: usize = 15;
/// The slot of a square off the board, joined to both ends of a tour to make it a cycle.
pub const OUTSIDE: usize = SLOTS;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// Four bits a slot: the slot xor that of its strand's other end, or 0 if it ends no strand.
    pub mates: u64,
    /// Bit `slot` if it has both its moves, and bit `16 + slot` if it has one: it is loose.
    pub pattern: u32,
    /// How many choices of moves lead here. On half of a countable board that fits in 32 bits.
    pub ways: u32,
}

impl State {
    #[inline]
    fn mate(self, slot: usize) -> usize {
        slot ^ (self.mates >> (4 * slot)) as usize & 15
    }

    #[inline]
    fn is_full(self, slot: usize) -> bool {
        self.pattern & 1 << slot != 0
    }

    /// Adds the move between two slots. It fits unless one is full or it closes a loop.
    #[inline]
    pub fn with_move(mut self, from: usize, to: usize) -> (State, bool) {
        let has_room = !self.is_full(from);
        let end = self.pull(from);
        let (state, fits) = self.tie(end, to);
        (state, fits & has_room)
    }

    /// Frees the slot of a square, which makes its last possible move if it needs one more.
    /// It fits if the square then has both its moves.
    #[inline]
    pub fn retired(self, slot: usize, to: usize) -> (State, bool) {
        let mut pulled = self;
        let end = pulled.pull(slot);
        pulled.pattern &= !(0x1_0001 << slot);
        let (tied, fits) = pulled.tie(end, to);
        let done = self.is_full(slot);
        let mates = if done { pulled.mates } else { tied.mates };
        let pattern = if done { pulled.pattern } else { tied.pattern };
        (State { mates, pattern, ways: self.ways }, done | fits & (end != slot))
    }

    /// Gives `slot` one more move, and returns the far end of its strand, which is left to tie.
    #[inline]
    fn pull(&mut self, slot: usize) -> usize {
        let end = self.mate(slot);
        self.pattern = self.pattern ^ 0x1_0000 << slot | self.pattern >> 16 & 1 << slot;
        self.mates &= !(15 << (4 * slot) | 15 << (4 * end));
        end
    }

    #[inline]
    fn tie(mut self, end: usize, to: usize) -> (State, bool) {
        let fits = !self.is_full(to) & (to != end);
        let other = self.pull(to);
        let link = (end ^ other) as u64;
        self.mates |= link << (4 * end) | link << (4 * other);
        (self, fits)
    }

    /// Whether the `strands` of this state and of one with the same loose ends form one cycle.
    #[inline]
    pub fn closes_with(self, other: State, strands: u32) -> bool {
        let first = self.mates.trailing_zeros() as usize / 4 % 16;
        let (mut slot, mut early) = (first, false);
        for _ in 1..strands {
            slot = other.mate(self.mate(slot));
            early |= slot == first;
        }
        !early
    }
}

/// Spreads keys evenly over `0..buckets`.
#[inline]
pub fn bucket(key: u64, buckets: usize) -> usize {
    let hash = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * buckets as u64) >> 32) as usize
}
