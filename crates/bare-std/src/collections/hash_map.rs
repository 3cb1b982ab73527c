//! `HashMap`, on a `Table`.

use core::borrow::Borrow;
use core::hash::{BuildHasher, Hash};
use core::iter::Map;
use core::ops::Index;
use core::{fmt, slice};

use heap::vec;

pub use super::entry::{Entry, OccupiedEntry, VacantEntry};
use super::table::{Found, Hashes, Table};
pub use crate::hash::{DefaultHasher, RandomState};

type Borrowed<'a, K, V, T> = Map<slice::Iter<'a, (K, V)>, fn(&'a (K, V)) -> T>;
type Changeable<'a, K, V, T> = Map<slice::IterMut<'a, (K, V)>, fn(&'a mut (K, V)) -> T>;
type Owned<K, V, T> = Map<IntoIter<K, V>, fn((K, V)) -> T>;

pub type Iter<'a, K, V> = Borrowed<'a, K, V, (&'a K, &'a V)>;
pub type Keys<'a, K, V> = Borrowed<'a, K, V, &'a K>;
pub type Values<'a, K, V> = Borrowed<'a, K, V, &'a V>;
pub type IterMut<'a, K, V> = Changeable<'a, K, V, (&'a K, &'a mut V)>;
pub type ValuesMut<'a, K, V> = Changeable<'a, K, V, &'a mut V>;
pub type IntoIter<K, V> = vec::IntoIter<(K, V)>;
pub type IntoKeys<K, V> = Owned<K, V, K>;
pub type IntoValues<K, V> = Owned<K, V, V>;
pub type Drain<'a, K, V> = vec::Drain<'a, (K, V)>;

#[derive(Clone)]
pub struct HashMap<K, V, S = RandomState> {
    table: Table<K, V>,
    hasher: S,
}

impl<K, V> HashMap<K, V> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_capacity(capacity: usize) -> Self {
        Self::with_capacity_and_hasher(capacity, RandomState::new())
    }
}

impl<K, V, S> HashMap<K, V, S> {
    pub const fn with_hasher(hasher: S) -> Self {
        HashMap { table: Table::new(), hasher }
    }

    pub fn with_capacity_and_hasher(capacity: usize, hasher: S) -> Self {
        let mut map = Self::with_hasher(hasher);
        map.table.pairs.reserve(capacity);
        map
    }

    pub fn hasher(&self) -> &S {
        &self.hasher
    }

    pub fn capacity(&self) -> usize {
        self.table.pairs.capacity()
    }

    pub fn len(&self) -> usize {
        self.table.pairs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.table.pairs.is_empty()
    }

    pub fn clear(&mut self) {
        self.drain();
    }

    pub fn drain(&mut self) -> Drain<'_, K, V> {
        if !self.is_empty() {
            self.table.clear_slots();
        }
        self.table.pairs.drain(..)
    }

    pub fn iter(&self) -> Iter<'_, K, V> {
        self.table.pairs.iter().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> Keys<'_, K, V> {
        self.table.pairs.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> Values<'_, K, V> {
        self.table.pairs.iter().map(|(_, value)| value)
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
        self.table.pairs.iter_mut().map(|(key, value)| (key, value))
    }

    pub fn values_mut(&mut self) -> ValuesMut<'_, K, V> {
        self.table.pairs.iter_mut().map(|(_, value)| value)
    }

    pub fn into_keys(self) -> IntoKeys<K, V> {
        self.into_iter().map(|(key, _)| key)
    }

    pub fn into_values(self) -> IntoValues<K, V> {
        self.into_iter().map(|(_, value)| value)
    }
}

impl<K: Eq + Hash, V, S: BuildHasher> HashMap<K, V, S> {
    pub fn reserve(&mut self, more: usize) {
        self.table.pairs.reserve(more);
    }

    pub fn shrink_to_fit(&mut self) {
        self.table.pairs.shrink_to_fit();
        self.table.rebuild(&self.hasher);
    }

    pub fn retain(&mut self, mut stays: impl FnMut(&K, &mut V) -> bool) {
        self.table.pairs.retain_mut(|(key, value)| stays(key, value));
        self.table.rebuild(&self.hasher);
    }

    #[inline]
    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        let HashMap { table, hasher } = self;
        if table.room == 0 {
            table.rebuild(hasher);
        }
        let hash = hasher.hash_of(&key);
        match table.find(hash, |other| *other == key) {
            Some(found) => Entry::Occupied(OccupiedEntry { table, hasher, found }),
            None => Entry::Vacant(VacantEntry { table, hash, key }),
        }
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.entry(key) {
            Entry::Occupied(mut entry) => Some(entry.insert(value)),
            Entry::Vacant(entry) => {
                entry.insert(value);
                None
            }
        }
    }
}

/// Declares calls that take a key in any borrowed form.
macro_rules! by_key {
    ($($visibility:vis fn $name:ident($this:ident: $kind:ty, $key:ident) -> $result:ty $body:block)*) => {$(
        #[inline]
        $visibility fn $name<Q: Eq + Hash + ?Sized>($this: $kind, $key: &Q) -> $result
        where
            K: Borrow<Q>,
        $body
    )*};
}
pub(super) use by_key;

impl<K: Eq + Hash, V, S: BuildHasher> HashMap<K, V, S> {
    by_key! {
        fn find(self: &Self, key) -> Option<Found> {
            self.table.find(self.hasher.hash_of(key), |other| other.borrow() == key)
        }

        pub fn contains_key(self: &Self, key) -> bool {
            self.find(key).is_some()
        }

        pub fn get(self: &Self, key) -> Option<&V> {
            Some(self.get_key_value(key)?.1)
        }

        pub fn get_key_value(self: &Self, key) -> Option<(&K, &V)> {
            let (key, value) = &self.table.pairs[self.find(key)?.index];
            Some((key, value))
        }

        pub fn get_mut(self: &mut Self, key) -> Option<&mut V> {
            let index = self.find(key)?.index;
            Some(&mut self.table.pairs[index].1)
        }

        pub fn remove(self: &mut Self, key) -> Option<V> {
            Some(self.remove_entry(key)?.1)
        }

        pub fn remove_entry(self: &mut Self, key) -> Option<(K, V)> {
            let found = self.find(key)?;
            Some(self.table.remove(found, &self.hasher))
        }
    }
}

impl<K, V, S: Default> Default for HashMap<K, V, S> {
    fn default() -> Self {
        Self::with_hasher(S::default())
    }
}

impl<K: fmt::Debug, V: fmt::Debug, S> fmt::Debug for HashMap<K, V, S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<K: Eq + Hash, V: PartialEq, S: BuildHasher> PartialEq for HashMap<K, V, S> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|(key, value)| other.get(key) == Some(value))
    }
}

impl<K: Eq + Hash, V: Eq, S: BuildHasher> Eq for HashMap<K, V, S> {}

impl<K: Eq + Hash + Borrow<Q>, Q: Eq + Hash + ?Sized, V, S: BuildHasher> Index<&Q> for HashMap<K, V, S> {
    type Output = V;

    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).unwrap()
    }
}

impl<K: Eq + Hash, V, S: BuildHasher> Extend<(K, V)> for HashMap<K, V, S> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
        for (key, value) in pairs {
            self.insert(key, value);
        }
    }
}

impl<'a, K: Eq + Hash + Copy, V: Copy, S: BuildHasher> Extend<(&'a K, &'a V)> for HashMap<K, V, S> {
    fn extend<I: IntoIterator<Item = (&'a K, &'a V)>>(&mut self, pairs: I) {
        self.extend(pairs.into_iter().map(|(&key, &value)| (key, value)));
    }
}

impl<K: Eq + Hash, V, S: BuildHasher + Default> FromIterator<(K, V)> for HashMap<K, V, S> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut map = Self::default();
        map.extend(pairs);
        map
    }
}

impl<K: Eq + Hash, V, const N: usize> From<[(K, V); N]> for HashMap<K, V> {
    fn from(pairs: [(K, V); N]) -> Self {
        Self::from_iter(pairs)
    }
}

impl<K, V, S> IntoIterator for HashMap<K, V, S> {
    type Item = (K, V);
    type IntoIter = IntoIter<K, V>;

    fn into_iter(self) -> IntoIter<K, V> {
        self.table.pairs.into_iter()
    }
}

impl<'a, K, V, S> IntoIterator for &'a HashMap<K, V, S> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V>;

    fn into_iter(self) -> Iter<'a, K, V> {
        self.iter()
    }
}

impl<'a, K, V, S> IntoIterator for &'a mut HashMap<K, V, S> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V>;

    fn into_iter(self) -> IterMut<'a, K, V> {
        self.iter_mut()
    }
}
