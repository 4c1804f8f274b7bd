//! The size of the row-by-row search, estimated from a sample of each row's positions.

use rand::seq::IndexedRandom;

use super::masks::{Attacks, Masks};
use crate::kit::family::random;
use crate::puzzles::queens::Queens;

pub(in crate::puzzles::queens) struct SearchSize {
    pub(crate) steps: f64,
    pub(crate) solutions: f64,
}

/// Carries up to `sample` positions from each row to the next. The seed is fixed,
/// so a board always gets the same estimate.
pub(in crate::puzzles::queens) fn search_size(queens: &Queens, sample: usize) -> SearchSize {
    let (masks, mut random) = (Masks::of(queens), random(0, 0));
    let mut positions = vec![Attacks::default()];
    // Each position of the sample stands for `weight` positions of the search.
    let (mut steps, mut weight) = (0.0, 1.0);
    for open in &masks.open[..masks.size] {
        let mut next = Vec::new();
        for attacks in positions {
            let mut free = open & !attacks.all();
            while free != 0 {
                let queen = free & free.wrapping_neg();
                free ^= queen;
                next.push(attacks.after(queen));
            }
        }
        steps += weight * next.len() as f64;
        weight *= (next.len() as f64 / sample as f64).max(1.0);
        positions = next.sample(&mut random, sample).copied().collect();
    }
    SearchSize { steps, solutions: weight * positions.len() as f64 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_is_near_the_published_count() {
        let solutions = |size| search_size(&Queens::empty(size).unwrap(), 2000).solutions;
        assert_eq!(solutions(8), 92.0);
        assert!((0.5..2.0).contains(&(solutions(16) / 14_772_512.0)));
    }
}
