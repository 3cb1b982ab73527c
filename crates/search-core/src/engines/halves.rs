//! Meeting in the middle (折半搜索).

/// An integer of up to 64 bits.
pub trait Amount: Copy + Ord {
    #[doc(hidden)]
    fn wide(self) -> i128;
    #[doc(hidden)]
    fn narrow(wide: i128) -> Self;
}

macro_rules! amounts {
    ($($integer:ty)*) => {$(
        impl Amount for $integer {
            #[inline]
            fn wide(self) -> i128 {
                self as i128
            }

            #[inline]
            fn narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}

amounts!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// The sums.
pub fn subset_sums<T: Amount>(items: &[T], most: T) -> Vec<T> {
    let mut sums = vec![T::narrow(0)];
    for item in items {
        let more: Vec<T> = sums
            .iter()
            .map(|sum| sum.wide() + item.wide())
            .filter(|&sum| sum <= most.wide())
            .map(T::narrow)
            .collect();
        sums.extend(more);
        sums.sort();
        sums.dedup();
    }
    sums
}

/// The join.
pub fn best_of_two<T: Amount>(left: &[T], right: &[T], most: T) -> Option<T> {
    let (mut end, mut best) = (right.len(), None);
    for sum in left {
        while end > 0 && sum.wide() + right[end - 1].wide() > most.wide() {
            end -= 1;
        }
        if end > 0 {
            best = best.max(Some(T::narrow(sum.wide() + right[end - 1].wide())));
        }
    }
    best
}
