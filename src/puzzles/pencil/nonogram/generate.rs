//! Makes a new nonogram.

use rand::RngExt;

use crate::base::budget::Halt;
use crate::kit::grid::prelude::*;
use crate::solver::search::Solution;

/// How ambiguous a picture is, is judged from so many rivals.
const RIVALS: usize = 12;

/// Takes the user's picture or a random one, and changes cells until it has no rival.
pub(super) fn generate(draft: &mut Draft) -> Drafted {
    let (picture, tries) = match draft.picture {
        Some(picture) => (picture.to_vec(), 6),
        None => (random_picture(draft), 1),
    };
    let changes =
        |solution: &Solution| solution.iter().zip(&picture).filter(|(a, b)| a != b).count();
    let mut best = made_unique(draft, &picture)?;
    for _ in 1..tries {
        if changes(&best) > 1 {
            best = std::cmp::min_by_key(best, made_unique(draft, &picture)?, changes);
        }
    }
    Ok(Some((draft.with_true_clues(draft.blank, &best), best)))
}

/// Noise, smoothed into patches.
fn random_picture(draft: &mut Draft) -> Solution {
    let (size, random) = (draft.size(), &mut *draft.random);
    let noise = size.cells().map(|_| random.random_range(0..100u32)).collect_vec();
    let near = |cell: usize| {
        size.around(cell).into_iter().map(|it| it.map_or(42, |it| noise[it])).sum::<u32>()
            + 2 * noise[cell]
    };
    let level = size.cells().map(near).sorted().nth(size.area() * 45 / 100).unwrap_or(0);
    size.cells().map(|cell| u32::from(near(cell) >= level)).collect()
}

/// The cells in which some rival differs.
fn ambiguous(draft: &Draft, picture: &[u32]) -> Result<Vec<usize>, Halt> {
    let rivals = draft.rivals(&draft.with_true_clues(draft.blank, picture), picture, RIVALS)?;
    Ok(draft
        .size()
        .cells()
        .filter(|&cell| rivals.iter().any(|rival| rival[cell] != picture[cell]))
        .collect())
}

/// Each step changes the cell, of some that are tried, that leaves the fewest ambiguous. Then every change
/// that was not needed is taken back.
fn made_unique(draft: &mut Draft, picture: &[u32]) -> Result<Solution, Halt> {
    let (size, mut solution) = (draft.size(), picture.to_vec());
    let flipped = |solution: &Solution, cell: usize| {
        let mut other = solution.clone();
        other[cell] ^= 1;
        other
    };
    let mut open = ambiguous(draft, &solution)?;
    while !open.is_empty() {
        let near =
            open.iter().flat_map(|&cell| size.neighbours(cell).chain([cell])).sorted().dedup();
        let mut best: Option<(Vec<usize>, Solution)> = None;
        for cell in
            draft.shuffled(near).into_iter().take(if draft.picture.is_some() { 24 } else { 4 })
        {
            let other = flipped(&solution, cell);
            let left = ambiguous(draft, &other)?;
            if best.as_ref().is_none_or(|best| left.len() < best.0.len()) {
                best = Some((left, other));
            }
        }
        (open, solution) = best.unwrap_or((Vec::new(), solution));
    }
    for cell in size.cells() {
        if solution[cell] != picture[cell]
            && ambiguous(draft, &flipped(&solution, cell))?.is_empty()
        {
            solution[cell] ^= 1;
        }
    }
    Ok(solution)
}
