//! The macros that `std` adds to those of `core` and `alloc`.

#[macro_export]
macro_rules! print {
    ($($part:tt)*) => { $crate::io::print($crate::io::stdout(), $crate::format_args!($($part)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($part:tt)*) => { $crate::io::print($crate::io::stderr(), $crate::format_args!($($part)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($part:tt)*) => { $crate::print!("{}\n", $crate::format_args!($($part)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($part:tt)*) => { $crate::eprint!("{}\n", $crate::format_args!($($part)*)) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[{}]", $crate::panic::Location::caller()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let place = $crate::panic::Location::caller();
                $crate::eprintln!("[{}] {} = {:#?}", place, $crate::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}

#[macro_export]
macro_rules! thread_local {
    () => {};
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $kind:ty = const $first:block $(; $($rest:tt)*)?) => {
        $crate::thread_local!($(#[$attribute])* $visibility static $name: $kind = $first $(; $($rest)*)?);
    };
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $kind:ty = $first:expr $(; $($rest:tt)*)?) => {
        $(#[$attribute])*
        $visibility static $name: $crate::thread::LocalKey<$kind> = $crate::thread::LocalKey::new(|| $first);
        $($crate::thread_local!($($rest)*);)?
    };
}
