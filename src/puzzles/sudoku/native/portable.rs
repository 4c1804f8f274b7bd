//! A cube for any processor: nine words, each with the three lines of a box in its low 48 bits.

use super::cube::{Cube, LANES, bit_operators};
use super::search::Kernel;
use crate::base::simd::InstructionSet;

pub(super) fn kernel() -> Kernel {
    Kernel::over::<Portable>()
}

/// A box's word is at `3 * band + stack`.
#[derive(Clone, Copy)]
struct Portable([u64; 9]);

/// A one in each lane.
const ONES: u64 = 0x0001_0001_0001;
/// The top bit of each lane, which no value uses. It keeps a borrow from the next lane.
const GUARDS: u64 = 0x8000 * ONES;

/// The value bits of each lane whose guard is set.
#[inline(always)]
fn guarded(word: u64) -> u64 {
    (word & GUARDS) - (word >> 15 & ONES)
}

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for at in 0..9 {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| change(word))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

bit_operators!(Portable);

/// A lane's word, and its lowest bit there.
fn place_of(lane: usize) -> (usize, usize) {
    (lane / 9 * 3 + lane % 3, lane / 3 % 3 * 16)
}

impl Cube for Portable {
    const INSTRUCTION_SET: InstructionSet = InstructionSet::Portable;

    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([u64::from(value) * ONES; 9])
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        let mut words = [0; 9];
        for (lane, &value) in lanes.iter().enumerate() {
            let (word, shift) = place_of(lane);
            words[word] |= u64::from(value) << shift;
        }
        Self(words)
    }

    fn store(self) -> [u16; LANES] {
        std::array::from_fn(place_of).map(|(word, shift)| (self.0[word] >> shift) as u16)
    }

    #[inline(always)]
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self {
        let mut words = [0; 9];
        for (at, word) in words.iter_mut().enumerate() {
            *word = self.0[(at / 3 + bands) % 3 * 3 + (at + stacks) % 3];
        }
        Self(words).map(|word| (word >> (16 * lines) | word << (48 - 16 * lines)) & (0xffff * ONES))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        self.zip(other, |a, b| (a | GUARDS) - b).map(|difference| difference & guarded(difference))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        self.map(|word| word * u64::from(factor))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(self.saturating_sub(other), |word, excess| word - excess)
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        self.map(|word| {
            let threes = word - (word >> 1 & (0o333 * ONES)) - (word >> 2 & (0o111 * ONES));
            let three = |shift: u32| threes >> shift & (7 * ONES);
            three(0) + three(3) + three(6)
        })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.map(|word| word & ((word | GUARDS) - ONES))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = self.zip(other, |a, b| guarded(GUARDS - (a ^ b)));
        otherwise ^ ((then ^ otherwise) & equal)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.store().into_iter().fold(u16::MAX, u16::min)
    }
}
