//! Exactly which values of a few variables can make up a sum.

use super::Mask;
use crate::solver::propagation::mask::{numbers, only, shifted, subtracted_from};

/// The most variables that are worth trying value by value.
pub(super) const MOST_TERMS: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Addend {
    pub(super) weight: i64,
    pub(super) domain: Mask,
    /// Bit `n` is set if it must differ from the addend that comes `n + 1` places later.
    pub(super) later_peers: u8,
}

/// Adds to `supported` each addend's values in the ways of making `total`, and says whether there are any.
pub(super) fn find_support(addends: &[Addend], total: i64, supported: &mut [Mask]) -> bool {
    match *addends {
        [] => total == 0,
        [last] => {
            let value = if total % last.weight == 0 { only(total / last.weight) } else { 0 };
            supported[0] |= value & last.domain;
            value & last.domain != 0
        }
        [a, b] if a.weight.abs() == 1 && b.weight.abs() == 1 => {
            let [firsts, seconds] = pair(a, b, total * a.weight);
            supported[0] |= firsts;
            supported[1] |= seconds;
            firsts != 0
        }
        [first, ref rest @ ..] => {
            let mut found = 0;
            let mut others = [Addend::default(); MOST_TERMS];
            for value in numbers(first.domain) {
                for (at, (other, addend)) in others.iter_mut().zip(rest).enumerate() {
                    let taken = Mask::from(first.later_peers >> at & 1) << value;
                    *other = Addend { domain: addend.domain & !taken, ..*addend };
                }
                let left = total - first.weight * value as i64;
                let is_found = find_support(&others[..rest.len()], left, &mut supported[1..]);
                found |= Mask::from(is_found) << value;
            }
            supported[0] |= found;
            found != 0
        }
    }
}

/// The values with which `a + b` makes `total`, or `a - b` does if their signs differ.
#[inline]
fn pair(a: Addend, b: Addend, total: i64) -> [Mask; 2] {
    let differ = a.later_peers & 1 != 0;
    if a.weight == b.weight {
        let half = if differ && total % 2 == 0 { only(total / 2) } else { 0 };
        let firsts = a.domain & subtracted_from(b.domain, total) & !half;
        [firsts, subtracted_from(firsts, total)]
    } else {
        let firsts = if differ && total == 0 { 0 } else { a.domain & shifted(b.domain, total) };
        [firsts, shifted(firsts, -total)]
    }
}
