//! `HashSet`: a [`HashMap`] with nothing for values.

use core::borrow::Borrow;
use core::fmt;
use core::hash::{BuildHasher, Hash};
use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::hash_map::{self, by_key, HashMap, RandomState};

pub type Iter<'a, K> = hash_map::Keys<'a, K, ()>;
pub type IntoIter<K> = hash_map::IntoKeys<K, ()>;

#[derive(Clone)]
pub struct HashSet<K, S = RandomState>(HashMap<K, (), S>);

impl<K> HashSet<K> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_capacity(capacity: usize) -> Self {
        HashSet(HashMap::with_capacity(capacity))
    }
}

impl<K, S> HashSet<K, S> {
    pub const fn with_hasher(hasher: S) -> Self {
        HashSet(HashMap::with_hasher(hasher))
    }

    pub fn with_capacity_and_hasher(capacity: usize, hasher: S) -> Self {
        HashSet(HashMap::with_capacity_and_hasher(capacity, hasher))
    }

    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn drain(&mut self) -> impl ExactSizeIterator<Item = K> + '_ {
        self.0.drain().map(|(key, ())| key)
    }

    pub fn iter(&self) -> Iter<'_, K> {
        self.0.keys()
    }
}

impl<K: Eq + Hash, S: BuildHasher> HashSet<K, S> {
    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn retain(&mut self, mut stays: impl FnMut(&K) -> bool) {
        self.0.retain(|key, ()| stays(key));
    }

    pub fn insert(&mut self, key: K) -> bool {
        self.0.insert(key, ()).is_none()
    }

    pub fn replace(&mut self, key: K) -> Option<K> {
        let old = self.take(&key);
        self.insert(key);
        old
    }

    by_key! {
        pub fn contains(self: &Self, key) -> bool {
            self.0.contains_key(key)
        }

        pub fn get(self: &Self, key) -> Option<&K> {
            Some(self.0.get_key_value(key)?.0)
        }

        pub fn remove(self: &mut Self, key) -> bool {
            self.take(key).is_some()
        }

        pub fn take(self: &mut Self, key) -> Option<K> {
            Some(self.0.remove_entry(key)?.0)
        }
    }

    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        self.iter().filter(|key| !other.contains(*key))
    }

    pub fn symmetric_difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        self.difference(other).chain(other.difference(self))
    }

    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        let (smaller, larger) = if self.len() <= other.len() { (self, other) } else { (other, self) };
        smaller.iter().filter(|key| larger.contains(*key))
    }

    pub fn union<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a K> + Clone {
        self.iter().chain(other.difference(self))
    }

    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.intersection(other).next().is_none()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.len() <= other.len() && self.difference(other).next().is_none()
    }

    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $keys:ident),*) => {$(
        impl<K: Eq + Hash + Clone, S: BuildHasher + Default> $operator<&HashSet<K, S>> for &HashSet<K, S> {
            type Output = HashSet<K, S>;

            fn $method(self, other: &HashSet<K, S>) -> HashSet<K, S> {
                self.$keys(other).cloned().collect()
            }
        }
    )*};
}

operators!(BitAnd bitand intersection, BitOr bitor union, BitXor bitxor symmetric_difference, Sub sub difference);

impl<K, S: Default> Default for HashSet<K, S> {
    fn default() -> Self {
        HashSet(HashMap::default())
    }
}

impl<K: fmt::Debug, S> fmt::Debug for HashSet<K, S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<K: Eq + Hash, S: BuildHasher> PartialEq for HashSet<K, S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<K: Eq + Hash, S: BuildHasher> Eq for HashSet<K, S> {}

impl<K: Eq + Hash, S: BuildHasher> Extend<K> for HashSet<K, S> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        self.0.extend(keys.into_iter().map(|key| (key, ())));
    }
}

impl<'a, K: Eq + Hash + Copy, S: BuildHasher> Extend<&'a K> for HashSet<K, S> {
    fn extend<I: IntoIterator<Item = &'a K>>(&mut self, keys: I) {
        self.extend(keys.into_iter().copied());
    }
}

impl<K: Eq + Hash, S: BuildHasher + Default> FromIterator<K> for HashSet<K, S> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        HashSet(keys.into_iter().map(|key| (key, ())).collect())
    }
}

impl<K: Eq + Hash, const N: usize> From<[K; N]> for HashSet<K> {
    fn from(keys: [K; N]) -> Self {
        Self::from_iter(keys)
    }
}

impl<K, S> IntoIterator for HashSet<K, S> {
    type Item = K;
    type IntoIter = IntoIter<K>;

    fn into_iter(self) -> IntoIter<K> {
        self.0.into_keys()
    }
}

impl<'a, K, S> IntoIterator for &'a HashSet<K, S> {
    type Item = &'a K;
    type IntoIter = Iter<'a, K>;

    fn into_iter(self) -> Iter<'a, K> {
        self.iter()
    }
}
