//! `thread_local!`. Threads nest, so a key holds the value of the innermost one that has used it, and
//! gets the outer one back when that thread ends.

use core::cell::{Cell, RefCell};
use core::ptr::null_mut;

use heap::boxed::Box;

use crate::global::Global;

type CleanUp = Box<dyn FnOnce()>;

/// How many threads have started and not ended, the main one too.
static DEPTH: Global<Cell<usize>> = Global(Cell::new(1));

/// Drops the running thread's newest value, and leaves the next older one's in its place.
static CLEAN_UP: Global<Cell<Option<CleanUp>>> = Global(Cell::new(None));

pub fn as_new_thread(work: impl FnOnce()) {
    let outer = CLEAN_UP.take();
    DEPTH.set(DEPTH.get() + 1);
    work();
    drop_values();
    DEPTH.set(DEPTH.get() - 1);
    CLEAN_UP.set(outer);
}

pub fn drop_values() {
    while let Some(clean_up) = CLEAN_UP.take() {
        clean_up();
    }
}

pub struct LocalKey<T> {
    make: fn() -> T,
    /// The value, and the depth of the thread that it belongs to.
    slot: Global<Cell<(*mut T, usize)>>,
}

impl<T> LocalKey<T> {
    #[doc(hidden)]
    pub const fn new(make: fn() -> T) -> Self {
        LocalKey { make, slot: Global(Cell::new((null_mut(), 0))) }
    }

    #[inline]
    pub fn with<F: FnOnce(&T) -> R, R>(&'static self, work: F) -> R {
        if self.slot.get().1 != DEPTH.get() {
            self.start_with((self.make)());
        }
        // SAFETY: the value is this thread's, and lives until the thread ends.
        work(unsafe { &*self.slot.get().0 })
    }

    #[cold]
    fn start_with(&'static self, value: T) {
        let outer = self.slot.replace((Box::into_raw(Box::new(value)), DEPTH.get()));
        let older = CLEAN_UP.take();
        CLEAN_UP.set(Some(Box::new(move || {
            CLEAN_UP.set(older);
            // SAFETY: it came from `Box::into_raw`, and the slot no longer has it.
            drop(unsafe { Box::from_raw(self.slot.replace(outer).0) });
        })));
    }
}

impl<T> LocalKey<Cell<T>> {
    pub fn get(&'static self) -> T
    where
        T: Copy,
    {
        self.with(Cell::get)
    }

    pub fn set(&'static self, value: T) {
        if self.slot.get().1 != DEPTH.get() {
            return self.start_with(Cell::new(value));
        }
        self.with(|cell| cell.set(value))
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(Cell::take)
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<F: FnOnce(&T) -> R, R>(&'static self, work: F) -> R {
        self.with(|cell| work(&cell.borrow()))
    }

    pub fn with_borrow_mut<F: FnOnce(&mut T) -> R, R>(&'static self, work: F) -> R {
        self.with(|cell| work(&mut cell.borrow_mut()))
    }

    pub fn set(&'static self, value: T) {
        if self.slot.get().1 != DEPTH.get() {
            return self.start_with(RefCell::new(value));
        }
        self.with(|cell| *cell.borrow_mut() = value)
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(RefCell::take)
    }
}
