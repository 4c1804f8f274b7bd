//! Stable sorting for code that is not hot.
//!
//! The standard sorts are compiled anew for each element type and each closure, at some 8 kB of optimised code a time.
//! These sort places through a `dyn` comparison, so they all share one copy.

use std::cmp::Ordering;
use std::vec::IntoIter;

/// As the methods of a slice whose names start with `sort`.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (place, other) in swaps(self.len(), &mut |a, b| compare(&self[a], &self[b])) {
            self.swap(place, other);
        }
    }
}

/// As the methods of `Itertools` whose names start with `sorted`.
pub(crate) trait Ordered: Iterator + Sized {
    fn ordered(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.ordered_by(Ord::cmp)
    }

    fn ordered_by(
        self,
        compare: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by(compare);
        items.into_iter()
    }

    fn ordered_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        self.ordered_by(|a, b| key(a).cmp(&key(b)))
    }
}

impl<I: Iterator> Ordered for I {}

/// The swaps that put `length` items in order, where `compare` takes their places before any swap.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let (mut sources, mut swaps) = (Vec::from_iter(0..length), Vec::new());
    sources.sort_by(|&a, &b| compare(a, b));
    for start in 0..length {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[test]
fn every_short_list_is_ordered_as_the_standard_stable_sort_does() {
    use itertools::Itertools;

    for keys in (0..=6).flat_map(|length| vec![0..4; length].into_iter().multi_cartesian_product())
    {
        let items = || keys.iter().enumerate();
        assert!(items().ordered_by_key(|it| it.1).eq(items().sorted_by_key(|it| it.1)), "{keys:?}");
    }
}
