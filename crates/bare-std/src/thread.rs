//! Threads, which contest programs start for the sake of a larger stack.
//!
//! One runs to its end as soon as it is spawned, on a stack of its own. So no `-pthread` is needed.

pub(crate) mod local;
mod stack;

use core::any::Any;

use heap::boxed::Box;
use heap::string::String;

pub use self::local::LocalKey;
use crate::io;

/// As in `std`.
const DEFAULT_STACK: usize = 2 << 20;

/// It is never an error, since a panic ends the whole program.
pub type Result<T> = core::result::Result<T, Box<dyn Any + Send>>;

pub struct Builder {
    stack_size: usize,
}

pub struct JoinHandle<T>(T);

impl Builder {
    #[expect(clippy::new_without_default)]
    pub fn new() -> Builder {
        Builder { stack_size: DEFAULT_STACK }
    }

    pub fn name(self, _: String) -> Builder {
        self
    }

    pub fn stack_size(self, stack_size: usize) -> Builder {
        Builder { stack_size }
    }

    pub fn spawn<F, T>(self, work: F) -> io::Result<JoinHandle<T>>
    where
        F: FnOnce() -> T + Send + 'static,
        T: Send + 'static,
    {
        let (mut work, mut result) = (Some(work), None);
        stack::run_on_new(self.stack_size, &mut || {
            local::as_new_thread(|| result = work.take().map(|work| work()))
        })?;
        Ok(JoinHandle(result.expect("the thread has run")))
    }
}

pub fn spawn<F, T>(work: F) -> JoinHandle<T>
where
    F: FnOnce() -> T + Send + 'static,
    T: Send + 'static,
{
    Builder::new().spawn(work).expect("there is no room for a stack")
}

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}
