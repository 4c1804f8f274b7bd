//! The vector that the search is written over.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::base::simd::InstructionSet;

pub(super) const LANES: usize = 27;

/// 3x3x3 lanes of 15 bits. Lane `9 * band + 3 * line + stack` stands for three cells of one box.
///
/// Generic code over a cube must be `#[inline(always)]` and free of closures, or be inside
/// [`Cube::enter`]: otherwise it is compiled without the cube's instruction set, and is slow.
pub(super) trait Cube:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const INSTRUCTION_SET: InstructionSet;

    /// The search then waits for results more than for the processor's vector units.
    const IS_ONE_REGISTER: bool = false;

    /// The bits of a lane that stand for the digits, from 1 upwards. Three times it fits a lane.
    const ALL_DIGITS: u16 = 0x1ff;

    /// Runs `work` in a function of its own, which is compiled for this cube's instruction set.
    fn enter<R>(work: impl FnOnce() -> R) -> R;

    fn splat(value: u16) -> Self;

    fn load(lanes: &[u16; LANES]) -> Self;

    /// The value of one cell in each lane. Values fit a lane, and `cells` are below 81.
    #[inline(always)]
    fn gather(values: &[u32; 81], cells: &[u8; LANES]) -> Self {
        let mut lanes = [0; LANES];
        for (lane, &cell) in lanes.iter_mut().zip(cells) {
            *lane = values[usize::from(cell)] as u16;
        }
        Self::load(&lanes)
    }

    fn store(self) -> [u16; LANES];

    /// Moves the low nine bits of each lane to [`Cube::ALL_DIGITS`].
    #[inline(always)]
    fn unpack_digits(self) -> Self {
        self
    }

    /// Moves them back.
    #[inline(always)]
    fn pack_digits(self) -> Self {
        self
    }

    /// Each lane takes the value that lies so many steps further along each axis, going round.
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self;

    fn plus(self, other: Self) -> Self;

    fn saturating_sub(self, other: Self) -> Self;

    fn times(self, factor: u16) -> Self;

    fn min(self, other: Self) -> Self;

    /// Of lanes that hold only digits.
    fn count_digits(self) -> Self;

    /// `then` in the lanes where `self` equals `other`, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn has_zero(self) -> bool {
        !Self::splat(1).saturating_sub(self).is_zero()
    }

    /// The least of all lanes.
    fn least(self) -> u16;

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(!0))
    }

    /// All but the lowest bit of each lane.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.saturating_sub(Self::splat(1))
    }

    /// The lanes that have one bit, and zero for the others.
    #[inline(always)]
    fn if_single(self) -> Self {
        // This is twice the lowest bit less the whole lane, which any higher bit takes below zero.
        let less = self.saturating_sub(Self::splat(1));
        (self ^ less).saturating_sub(less)
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        self.if_equal(Self::splat(0), then, otherwise)
    }
}

/// Implements `&`, `|` and `^` by a cube's `and`, `or` and `xor`.
macro_rules! bit_operators {
    ($cube:ty) => {
        bit_operators!($cube: BitAnd bitand and, BitOr bitor or, BitXor bitxor xor);
    };
    ($cube:ty: $($operator:ident $method:ident $own:ident),*) => {$(
        impl std::ops::$operator for $cube {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$own(other)
            }
        }
    )*};
}
pub(super) use bit_operators;
