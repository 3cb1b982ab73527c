//! Shared values. No two threads run at once, so the cells of `core` serve as locks.

use core::cell::{BorrowMutError, LazyCell, OnceCell, RefCell, RefMut};
use core::ops::Deref;
pub use core::sync::atomic;

pub use heap::sync::{Arc, Weak};

use crate::global::Global;

pub struct Mutex<T>(Global<RefCell<T>>);

pub type MutexGuard<'a, T> = RefMut<'a, T>;

impl<T> Mutex<T> {
    pub const fn new(value: T) -> Self {
        Mutex(Global(RefCell::new(value)))
    }

    pub fn lock(&self) -> Result<MutexGuard<'_, T>, BorrowMutError> {
        self.0.try_borrow_mut()
    }
}

pub struct OnceLock<T>(Global<OnceCell<T>>);

impl<T> OnceLock<T> {
    #[expect(clippy::new_without_default)]
    pub const fn new() -> Self {
        OnceLock(Global(OnceCell::new()))
    }
}

impl<T> Deref for OnceLock<T> {
    type Target = OnceCell<T>;

    fn deref(&self) -> &OnceCell<T> {
        &self.0
    }
}

pub struct LazyLock<T, F = fn() -> T>(Global<LazyCell<T, F>>);

impl<T, F: FnOnce() -> T> LazyLock<T, F> {
    pub const fn new(make: F) -> Self {
        LazyLock(Global(LazyCell::new(make)))
    }
}

impl<T, F: FnOnce() -> T> Deref for LazyLock<T, F> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
