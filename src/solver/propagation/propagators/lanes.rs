//! Several sets of values side by side in one word, so that one instruction works on them all.

use super::Mask;
use crate::solver::propagation::mask::{WIDTH, greatest, least, numbers};

/// [`Lanes::union`] halves the lanes three times.
const MOST_LANES: usize = 8;

/// A layout of words. Each lane has room for some values, and above them a flag that stops carries.
#[derive(Clone, Copy)]
pub(crate) struct Lanes {
    pub(super) count: usize,
    /// The least value, which is a lane's bit 0, and the number of bits below its flag.
    least: u32,
    span: u32,
    /// A lane's bits below its flag.
    lane: Mask,
    /// Bit 0 of each lane, and the flag of each.
    ones: Mask,
    flags: Mask,
    halves: [u32; 3],
}

impl Lanes {
    /// `None` if `values` leave no room for a flag.
    pub(crate) fn for_values(values: Mask) -> Option<Self> {
        let span = u32::try_from(greatest(values) - least(values) + 1).ok()?;
        let count = (WIDTH / (span as usize + 1)).min(MOST_LANES);
        let ones = (0..count as u32).fold(0, |ones, at| ones | 1 << (at * (span + 1)));
        let halves =
            [4, 2, 1].map(|lanes| if lanes < count as u32 { lanes * (span + 1) } else { 0 });
        let least = least(values) as u32;
        (count > 0).then(|| Self {
            count,
            least,
            span,
            lane: (1 << span) - 1,
            ones,
            flags: ones << span,
            halves,
        })
    }

    /// A word with `values` in the lane at `place`.
    pub(super) fn at(self, place: usize, values: Mask) -> Mask {
        (values >> self.least & self.lane) << (place as u32 * (self.span + 1))
    }

    /// The values in the lane at `place`.
    pub(super) fn get(self, word: Mask, place: usize) -> Mask {
        (word >> (place as u32 * (self.span + 1)) & self.lane) << self.least
    }

    /// A word with `values` in every lane.
    pub(super) fn all(self, values: Mask) -> Mask {
        (values >> self.least & self.lane) * self.ones
    }

    /// The values in any lane.
    pub(super) fn union(self, word: Mask) -> Mask {
        self.get(self.halves.iter().fold(word, |word, half| word | word >> half), 0)
    }

    /// The places of the lanes that are not empty.
    pub(super) fn occupied(self, word: Mask) -> impl Iterator<Item = usize> {
        numbers(self.flags ^ self.flag_empty(word))
            .map(move |flag| usize::from(flag as u8 / (self.span as u8 + 1)))
    }

    /// The flags of the lanes that are empty.
    pub(super) fn flag_empty(self, word: Mask) -> Mask {
        (self.flags - word) & self.flags
    }

    /// Every value in each lane that has its flag, and none in the others.
    pub(super) fn fill(self, flags: Mask) -> Mask {
        flags - (flags >> self.span)
    }

    /// Each lane without its least value.
    pub(super) fn without_least(self, word: Mask) -> Mask {
        word & ((word | self.flags) - self.ones)
    }
}
