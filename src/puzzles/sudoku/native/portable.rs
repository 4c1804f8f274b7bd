//! A cube for any processor, in a shape that the compiler can vectorise.

use super::cube::{Cube, LANES, bit_operators, source_of};
use super::search::Solver;

pub(super) fn solver() -> Solver {
    Solver::over::<Portable>()
}

/// The five spare lanes repeat lane 0.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable([u16; 32]);

impl Portable {
    #[inline(always)]
    fn from_fn(value: impl Fn(usize) -> u16) -> Self {
        let mut lanes = [0; 32];
        for (lane, slot) in lanes.iter_mut().enumerate() {
            *slot = value(lane);
        }
        Self(lanes)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self::from_fn(|lane| combine(self.0[lane], other.0[lane]))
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

fn unpadded(lane: usize) -> usize {
    if lane < LANES { lane } else { 0 }
}

impl Cube for Portable {
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 32])
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        Self::from_fn(|lane| lanes[unpadded(lane)])
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        std::array::from_fn(|lane| self.0[lane])
    }

    #[inline(always)]
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| self.0[source_of(unpadded(lane), bands, lines, stacks)],
        )
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        self.zip(other, u16::saturating_sub)
    }

    #[inline(always)]
    fn wrapping_mul(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_mul)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self::from_fn(|lane| self.0[lane].count_ones() as u16)
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = self.zip(other, |a, b| if a == b { !0 } else { 0 });
        then & equal | otherwise.without(equal)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.0.into_iter().fold(u16::MAX, u16::min)
    }
}
