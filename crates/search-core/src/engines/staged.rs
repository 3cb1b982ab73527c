//! Paying for a table only when a search turns out to need it.

/// A value that gives way to better ones as it is used, such as ever larger tables for an estimate.
///
/// Nobody knows beforehand how hard an input is. So build the next table once the search has taken
/// about as long as building it will. Then no input takes much over twice the time of the best choice.
///
/// ```
/// use search_core::prelude::*;
///
/// let mut table = Staged::new("small").after(2, || "large");
/// assert_eq!([*table.get(), *table.get(), *table.get()], ["small", "small", "large"]);
/// ```
///
/// # Cost
///
/// A count for each use. A stage is built at most once, and the one before it is then dropped.
pub struct Staged<'a, T> {
    value: T,
    uses_left: u64,
    /// The stages to come, the last first, each with the uses of the one before it.
    later: Vec<(u64, Box<dyn FnOnce() -> T + 'a>)>,
}

impl<'a, T> Staged<'a, T> {
    /// The first stage.
    pub fn new(value: T) -> Self {
        Staged { value, uses_left: u64::max_value(), later: Vec::new() }
    }

    /// Adds a stage, for when the one before it has had so many `uses`.
    pub fn after(mut self, uses: u64, build: impl FnOnce() -> T + 'a) -> Self {
        if self.later.is_empty() {
            self.uses_left = uses;
        }
        self.later.insert(0, (uses, Box::new(build)));
        self
    }

    /// Uses the value once.
    #[inline]
    pub fn get(&mut self) -> &T {
        while self.uses_left == 0 {
            self.move_up();
        }
        self.uses_left -= 1;
        &self.value
    }

    #[cold]
    fn move_up(&mut self) {
        if let Some((_, build)) = self.later.pop() {
            self.value = build();
        }
        self.uses_left = self.later.last().map_or(u64::max_value(), |&(uses, _)| uses);
    }
}
