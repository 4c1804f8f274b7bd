//! One share of a job that is spread over several processes.

use std::str::FromStr;

/// Work is assigned round-robin, so every share gets a similar mix of easy and hard items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    index: u64,
    shares: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 0, shares: 1 };

    /// Whether the item at `position`, from 0, belongs to this share.
    pub(crate) fn owns(self, position: u64) -> bool {
        position % self.shares == self.index
    }

    /// The position in the whole job of this share's `nth` item.
    pub(crate) fn position(self, nth: u64) -> u64 {
        nth.saturating_mul(self.shares).saturating_add(self.index)
    }

    /// How many of `total` items belong to this share.
    pub(crate) fn part_of(self, total: u64) -> u64 {
        total.saturating_sub(self.index).div_ceil(self.shares)
    }

    pub(crate) fn select<T>(self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        (0..).zip(items).filter_map(|(at, item)| self.owns(at).then_some(item)).collect()
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(share, shares)| Some((share.parse().ok()?, shares.parse().ok()?)));
        let (share, shares): (u64, u64) = numbers
            .filter(|(share, shares)| (1..=*shares).contains(share))
            .ok_or("give K/N, with K from 1 to N, such as 2/8")?;
        Ok(Self { index: share - 1, shares })
    }
}
