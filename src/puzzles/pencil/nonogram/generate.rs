//! Makes a new nonogram.

use super::sketch::Sketch;
use crate::base::budget::Halt;
use crate::kit::deduction::Grade;
use crate::kit::grid::prelude::*;
use crate::solver::search::Solution;

/// How ambiguous a picture is, is judged from so many rivals.
const RIVALS: usize = 12;
/// The user's picture is made unique in so many ways, and the one with the fewest changes wins.
const TRIES: usize = 6;
/// One try looks at up to so many sketches, since most are too plain for a hard puzzle.
const SKETCHES: usize = 30;
/// A hard puzzle needs suppositions for one cell in so many, and not only for its last few.
const HARD_SHARE: usize = 8;

pub(super) fn generate(draft: &mut Draft) -> Drafted {
    let solution = match draft.picture {
        Some(picture) => Some(nearest_unique(draft, picture)?),
        None => sketched(draft),
    };
    Ok(solution.map(|solution| (draft.with_true_clues(draft.blank, &solution), solution)))
}

/// An icon, or a pattern where the grid is too small or the build has no icons.
fn sketched(draft: &mut Draft) -> Option<Solution> {
    let (size, grade) = (draft.size(), draft.grade);
    #[cfg(feature = "pictures")]
    let icon = super::icons::sketcher(size, draft.random);
    #[cfg(not(feature = "pictures"))]
    let icon: Option<fn(&mut _) -> Option<Sketch>> = None;
    let is_hard = grade >= Some(Grade::Hard);
    (0..SKETCHES).find_map(|tried| {
        let sketch = match &icon {
            Some(icon) => icon(draft.random)?,
            None => Sketch::of_noise(size, draft.random),
        };
        draft.subject = sketch.subject;
        // Without a grade, suppositions are the last resort of an icon that has thin lines.
        let (solution, open) =
            sketch.solution(is_hard || (grade.is_none() && tried >= SKETCHES / 2))?;
        (!is_hard || open * HARD_SHARE >= size.area()).then_some(solution)
    })
}

/// The user's picture, with as few cells changed as it takes to leave no rival.
fn nearest_unique(draft: &mut Draft, picture: &[u32]) -> Result<Solution, Halt> {
    let changes =
        |solution: &Solution| solution.iter().zip(picture).filter(|(a, b)| a != b).count();
    let mut best = made_unique(draft, picture)?;
    for _ in 1..TRIES {
        if changes(&best) > 1 {
            best = std::cmp::min_by_key(best, made_unique(draft, picture)?, changes);
        }
    }
    Ok(best)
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
        for cell in draft.shuffled(near).into_iter().take(24) {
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
