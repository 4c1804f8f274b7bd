//! A cube in one AVX-512 register. The five spare lanes repeat lane 0, so nothing need mask them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{Cube, LANES, bit_operators};
use super::search::Kernel;
use crate::base::simd::InstructionSet;

pub(super) fn kernel() -> Option<Kernel> {
    let is_supported = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi")
        && is_x86_feature_detected!("avx512bitalg");
    is_supported.then(Kernel::over::<Avx512>)
}

/// Private, so that its code is reached only through [`kernel`].
#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Wraps intrinsics that touch no memory.
macro_rules! supported {
    ($intrinsics:expr) => {
        // SAFETY: `kernel` has found the instruction sets on this processor.
        unsafe { $intrinsics }
    };
}

/// The lane that [`Cube::rotate`] brings to `lane`.
const fn source_of(lane: usize, bands: usize, lines: usize, stacks: usize) -> usize {
    (lane / 9 + bands) % 3 * 9 + (lane / 3 + lines) % 3 * 3 + (lane + stacks) % 3
}

/// The byte indices of each rotation, at `9 * bands + 3 * lines + stacks`.
static ROTATIONS: [__m512i; 27] = {
    let mut table = [[0u8; 64]; 27];
    let mut at = 0;
    while at < 27 * 64 {
        let (steps, byte) = (at / 64, at % 64);
        let lane = if byte / 2 < LANES { byte / 2 } else { 0 };
        table[steps][byte] = (2 * source_of(lane, steps / 9, steps / 3, steps) + byte % 2) as u8;
        at += 1;
    }
    // SAFETY: any 64 bytes are a vector.
    unsafe { transmute(table) }
};

impl Avx512 {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(supported!(_mm512_and_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(supported!(_mm512_or_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(supported!(_mm512_xor_si512(self.0, other.0)))
    }
}

bit_operators!(Avx512);

impl Cube for Avx512 {
    const INSTRUCTION_SET: InstructionSet = InstructionSet::Avx512;
    const IS_ONE_REGISTER: bool = true;

    #[inline(always)]
    fn enter<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512bitalg")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        supported!(enabled(work))
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(supported!(_mm512_set1_epi16(value as i16)))
    }

    #[inline(always)]
    fn load(lanes: &[u16; LANES]) -> Self {
        let mut padded = [lanes[0]; 32];
        padded[..LANES].copy_from_slice(lanes);
        // SAFETY: any 64 bytes are a vector.
        Self(unsafe { transmute::<[u16; 32], __m512i>(padded) })
    }

    #[inline(always)]
    fn gather(values: &[u32; 81], cells: &[u8; LANES]) -> Self {
        let mut padded = [u16::from(cells[0]); 32];
        for (lane, &cell) in cells.iter().enumerate() {
            padded[lane] = cell.into();
        }
        // SAFETY: any 64 bytes are a vector, and the five parts are read from 320 of the 324 bytes of `values`.
        let (cells, [a, b, c, d, e]) = unsafe {
            (
                transmute::<[u16; 32], __m512i>(padded),
                values.as_ptr().cast::<[__m512i; 5]>().read_unaligned(),
            )
        };
        Self(supported!({
            // Each word index is doubled, since a value is the low half of 32 bits.
            let halves = _mm512_add_epi16(cells, cells);
            let first = _mm512_permutex2var_epi16(a, halves, b);
            let second = _mm512_permutex2var_epi16(c, halves, d);
            let third = _mm512_permutex2var_epi16(e, halves, _mm512_set1_epi16(values[80] as i16));
            let is_second = _mm512_test_epi16_mask(cells, _mm512_set1_epi16(32));
            let is_third = _mm512_test_epi16_mask(cells, _mm512_set1_epi16(64));
            _mm512_mask_blend_epi16(
                is_third,
                _mm512_mask_blend_epi16(is_second, first, second),
                third,
            )
        }))
    }

    #[inline(always)]
    fn store(self) -> [u16; LANES] {
        // SAFETY: any 64 bytes are 32 numbers.
        let padded = unsafe { transmute::<__m512i, [u16; 32]>(self.0) };
        let mut lanes = [0; LANES];
        lanes.copy_from_slice(&padded[..LANES]);
        lanes
    }

    #[inline(always)]
    fn rotate(self, bands: usize, lines: usize, stacks: usize) -> Self {
        Self(supported!(_mm512_permutexvar_epi8(ROTATIONS[9 * bands + 3 * lines + stacks], self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(supported!(_mm512_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(supported!(_mm512_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(supported!(_mm512_mullo_epi16(self.0, Self::splat(factor).0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(supported!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn count_digits(self) -> Self {
        Self(supported!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = supported!(_mm512_cmpeq_epi16_mask(self.0, other.0));
        Self(supported!(_mm512_mask_blend_epi16(equal, otherwise.0, then.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        supported!(_mm512_test_epi32_mask(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        supported!({
            let upper = _mm512_extracti64x4_epi64::<1>(self.0);
            let half = _mm256_min_epu16(_mm512_castsi512_si256(self.0), upper);
            let upper = _mm256_extracti128_si256::<1>(half);
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(half), upper)))
        }) as u16
    }
}
