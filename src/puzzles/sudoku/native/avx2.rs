//! A cube in three AVX2 registers, one a band. A register is 4x4 lanes, a stack in each 64 bits.
//! The fourth line and the fourth stack repeat the first, so nothing need mask them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{Cube, LANES, bit_operators};
use super::search::Solver;

pub(super) fn solver() -> Option<Solver> {
    is_x86_feature_detected!("avx2").then(Solver::over::<Avx2>)
}

/// Private, so that its code is reached only through [`solver`].
#[derive(Clone, Copy)]
struct Avx2([__m256i; 3]);

/// Wraps intrinsics that touch no memory.
macro_rules! supported {
    ($intrinsics:expr) => {
        // SAFETY: `solver` has found AVX2 on this processor.
        unsafe { $intrinsics }
    };
}

/// Applies an intrinsic to each band of some cubes.
macro_rules! each_band {
    ($intrinsic:expr, $($cube:expr),*) => {
        Avx2(supported!([$intrinsic($($cube.0[0]),*), $intrinsic($($cube.0[1]),*), $intrinsic($($cube.0[2]),*)]))
    };
}

impl Avx2 {
    /// The same 16 bytes everywhere.
    #[inline(always)]
    fn repeat(bytes: [u8; 16]) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[[u8; 16]; 6], [__m256i; 3]>([bytes; 6]) })
    }

    #[inline(always)]
    fn shuffle(self, indices: Self) -> Self {
        each_band!(_mm256_shuffle_epi8, self, indices)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_band!(_mm256_and_si256, self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_band!(_mm256_or_si256, self, other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        each_band!(_mm256_xor_si256, self, other)
    }
}

bit_operators!(Avx2);

impl Cube for Avx2 {
    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        supported!(enabled(work))
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([supported!(_mm256_set1_epi16(value as i16)); 3])
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        let mut padded = [[[0; 4]; 4]; 3];
        for (band, stacks) in padded.iter_mut().enumerate() {
            for (stack, lines) in stacks.iter_mut().enumerate() {
                let first = 9 * band + stack % 3;
                *lines = [lanes[first], lanes[first + 3], lanes[first + 6], lanes[first]];
            }
        }
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[[[u16; 4]; 4]; 3], [__m256i; 3]>(padded) })
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        // SAFETY: any 32 bytes are 16 numbers.
        let padded = unsafe { transmute::<[__m256i; 3], [[[u16; 4]; 4]; 3]>(self.0) };
        let mut lanes = [0; LANES];
        for (lane, value) in lanes.iter_mut().enumerate() {
            *value = padded[lane / 9][lane % 3][lane / 3 % 3];
        }
        lanes
    }

    #[inline(always)]
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self {
        let cube = Self([self.0[bands], self.0[(bands + 1) % 3], self.0[(bands + 2) % 3]]);
        let cube = match lines {
            0 => cube,
            1 => cube.shuffle(Self::repeat([2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11])),
            _ => cube.shuffle(Self::repeat([4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13])),
        };
        match stacks {
            0 => cube,
            1 => each_band!(_mm256_permute4x64_epi64::<0b01_00_10_01>, cube),
            _ => each_band!(_mm256_permute4x64_epi64::<0b10_01_00_10>, cube),
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        each_band!(_mm256_add_epi16, self, other)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        each_band!(_mm256_subs_epu16, self, other)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        each_band!(_mm256_mullo_epi16, self, Self::splat(factor))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        each_band!(_mm256_min_epu16, self, other)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let ones = Self::repeat([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        // A shuffle ignores bits 4 to 6 of an index, so the middle four bits need no mask.
        let low = ones.shuffle(self & Self::splat(0xf));
        let middle = ones.shuffle(each_band!(_mm256_srli_epi16::<4>, self));
        low.plus(middle).plus(each_band!(_mm256_srli_epi16::<8>, self))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = each_band!(_mm256_cmpeq_epi16, self, other);
        each_band!(_mm256_blendv_epi8, otherwise, then, equal)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let any = (self | self.rotate(1, 0, 0) | self.rotate(2, 0, 0)).0[0];
        supported!(_mm256_testz_si256(any, any)) != 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let least = self.min(self.rotate(1, 0, 0)).min(self.rotate(2, 0, 0)).0[0];
        supported!({
            let upper = _mm256_extracti128_si256::<1>(least);
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(least), upper)))
        }) as u16
    }
}
