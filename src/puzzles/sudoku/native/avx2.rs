//! A cube in three AVX2 registers, one a line, so that the commonest rotation costs nothing.
//! A register is 4x4 lanes, a band in each 64 bits. The fourth band and the fourth stack repeat the
//! first, so nothing need mask them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{Cube, LANES, bit_operators};
use super::search::Kernel;
use crate::base::simd::InstructionSet;

pub(super) fn kernel() -> Option<Kernel> {
    is_x86_feature_detected!("avx2").then(Kernel::over::<Avx2>)
}

/// Private, so that its code is reached only through [`kernel`].
#[derive(Clone, Copy)]
struct Avx2([__m256i; 3]);

/// Wraps intrinsics that touch no memory.
macro_rules! supported {
    ($intrinsics:expr) => {
        // SAFETY: `kernel` has found AVX2 on this processor.
        unsafe { $intrinsics }
    };
}

/// Applies an intrinsic to each line of some cubes.
macro_rules! each_line {
    ($intrinsic:expr, $($cube:expr),*) => {
        Avx2(supported!([$intrinsic($($cube.0[0]),*), $intrinsic($($cube.0[1]),*), $intrinsic($($cube.0[2]),*)]))
    };
}

const ONES_IN_NIBBLE: [[u8; 16]; 2] = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];

/// The byte indices that rotate the stacks by one step, and by two. The spare band reads the spare
/// stack for the first: were all four bands alike, the compiler would make two shuffles of one.
const STACK_ROTATIONS: [[[u8; 16]; 2]; 2] = [
    [
        [2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11],
        [2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 14, 15, 10, 11],
    ],
    [
        [4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13],
        [4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 14, 15, 10, 11, 12, 13],
    ],
];

impl Avx2 {
    /// The same register for each line.
    #[inline(always)]
    fn repeat(bytes: [[u8; 16]; 2]) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self([unsafe { transmute::<[[u8; 16]; 2], __m256i>(bytes) }; 3])
    }

    #[inline(always)]
    fn shuffle(self, indices: Self) -> Self {
        each_line!(_mm256_shuffle_epi8, self, indices)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_line!(_mm256_and_si256, self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_line!(_mm256_or_si256, self, other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        each_line!(_mm256_xor_si256, self, other)
    }
}

bit_operators!(Avx2);

impl Cube for Avx2 {
    const INSTRUCTION_SET: InstructionSet = InstructionSet::Avx2;
    /// The gap makes `count_digits` four instructions rather than seven.
    const ALL_DIGITS: u16 = 0x1f0f;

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
        for (line, bands) in padded.iter_mut().enumerate() {
            for (band, stacks) in bands.iter_mut().enumerate() {
                let first = 9 * (band % 3) + 3 * line;
                *stacks = [lanes[first], lanes[first + 1], lanes[first + 2], lanes[first]];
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
            *value = padded[lane / 3 % 3][lane / 9][lane % 3];
        }
        lanes
    }

    #[inline(always)]
    fn unpack_digits(self) -> Self {
        let low = Self::splat(0xf);
        self & low | each_line!(_mm256_slli_epi16::<4>, self.without(low))
    }

    #[inline(always)]
    fn pack_digits(self) -> Self {
        self & Self::splat(0xf) | each_line!(_mm256_srli_epi16::<4>, self)
    }

    #[inline(always)]
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self {
        let cube = Self([self.0[lines], self.0[(lines + 1) % 3], self.0[(lines + 2) % 3]]);
        let cube = match stacks {
            0 => cube,
            _ => cube.shuffle(Self::repeat(STACK_ROTATIONS[stacks - 1])),
        };
        match bands {
            0 => cube,
            1 => each_line!(_mm256_permute4x64_epi64::<0b01_00_10_01>, cube),
            _ => each_line!(_mm256_permute4x64_epi64::<0b10_01_00_10>, cube),
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        each_line!(_mm256_add_epi16, self, other)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        each_line!(_mm256_subs_epu16, self, other)
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        each_line!(_mm256_mullo_epi16, self, Self::splat(factor))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        each_line!(_mm256_min_epu16, self, other)
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        // A shuffle looks up the low four bits of each byte, which leaves out only the ninth digit.
        let in_bytes = Self::repeat(ONES_IN_NIBBLE).shuffle(self);
        let in_lanes = each_line!(_mm256_maddubs_epi16, in_bytes, Self::splat(0x0101));
        in_lanes.plus(each_line!(_mm256_srli_epi16::<12>, self))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = each_line!(_mm256_cmpeq_epi16, self, other);
        each_line!(_mm256_blendv_epi8, otherwise, then, equal)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        let any = (self | self.rotate(0, 1, 0) | self.rotate(0, 2, 0)).0[0];
        supported!(_mm256_testz_si256(any, any)) != 0
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        let least = self.min(self.rotate(0, 1, 0)).min(self.rotate(0, 2, 0)).0[0];
        supported!(_mm256_movemask_epi8(_mm256_cmpeq_epi16(least, _mm256_setzero_si256()))) != 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let least = self.min(self.rotate(0, 1, 0)).min(self.rotate(0, 2, 0)).0[0];
        supported!({
            let upper = _mm256_extracti128_si256::<1>(least);
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(least), upper)))
        }) as u16
    }
}
