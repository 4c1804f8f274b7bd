//! Sets of small numbers, as the bits of one word.

/// Bit `n` is set when `n` is in the set.
pub(super) type Mask = u64;

/// A mask holds the numbers below this.
pub(super) const WIDTH: usize = Mask::BITS as usize;

/// Whether it has at most one number. Domains are never empty, so for them it means exactly one.
pub(super) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

pub(super) fn least(mask: Mask) -> i64 {
    mask.trailing_zeros().into()
}

pub(super) fn greatest(mask: Mask) -> i64 {
    i64::from(Mask::BITS - 1) - i64::from(mask.leading_zeros())
}

/// The set of its least number alone.
pub(super) fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The set of `number` alone, or the empty set if a mask cannot hold it.
pub(super) fn only(number: i64) -> Mask {
    if (0..WIDTH as i64).contains(&number) { 1 << number } else { 0 }
}

pub(super) fn at_least(number: i64) -> Mask {
    if number < WIDTH as i64 { Mask::MAX << number.max(0) } else { 0 }
}

pub(super) fn at_most(number: i64) -> Mask {
    !at_least(number.saturating_add(1))
}

/// Each of its numbers plus `distance`.
pub(super) fn shifted(mask: Mask, distance: i64) -> Mask {
    match distance {
        0..64 => mask << distance,
        -63..0 => mask >> -distance,
        _ => 0,
    }
}

/// `total` less each of its numbers.
pub(super) fn subtracted_from(mask: Mask, total: i64) -> Mask {
    shifted(mask.reverse_bits(), total - (WIDTH as i64 - 1))
}

/// Its numbers, ascending.
pub(super) fn numbers(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let number = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        number
    })
}

/// The positions of those of `items` that pass `test`. There are at most [`WIDTH`] items.
pub(super) fn positions<T>(items: &[T], test: impl Fn(&T) -> bool) -> Mask {
    items.iter().rev().fold(0, |mask, item| mask << 1 | Mask::from(test(item)))
}
