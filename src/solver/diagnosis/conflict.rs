//! For a puzzle without a solution, finds the clues that conflict and the single edits that repair it.

use super::{ClueSolver, ClueVersion, Removal};
use crate::base::budget::Halt;
use crate::base::ordering::Order;

/// A clue's removal or change that gives the puzzle a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repair {
    pub(crate) clue: usize,
    /// `None` removes it.
    pub(crate) change: Option<usize>,
    pub(crate) is_unique: bool,
}

/// A minimal unsatisfiable subset of the clues, found by deletion. It is within a clash, if there is one.
pub(crate) fn minimal_conflict(clue_solver: &mut ClueSolver) -> Result<Vec<usize>, Halt> {
    let (mut suspects, ClueSolver { oracle, budget, .. }) = (clue_solver.given(), &*clue_solver);
    // Of several clashes, the verdict names the first, so that one is kept.
    if let first @ Some(_) = oracle.clash(&suspects) {
        let has_it = |some: &[_]| budget.check().map(|()| oracle.clash(some) == first);
        suspects = minimal_subset(suspects, has_it)?;
    }
    let mut conflict = clue_solver.oracle.core(&suspects)?;
    for tried in conflict.clone() {
        let rest: Vec<ClueVersion> =
            conflict.iter().copied().filter(|&version| version != tried).collect();
        let is_removable = rest.len() < conflict.len()
            && clue_solver.clues[tried.clue].removal != Removal::Impossible;
        if is_removable && clue_solver.count_with(&rest, 1)? == 0 {
            conflict = clue_solver.oracle.core(&rest)?;
        }
    }
    Ok(conflict.into_iter().map(|version| version.clue).collect())
}

/// A minimal subset of `items` that still `suffices`, found by deletion from the last item to the first.
pub(crate) fn minimal_subset<T>(
    mut items: Vec<T>,
    mut suffices: impl FnMut(&[T]) -> Result<bool, Halt>,
) -> Result<Vec<T>, Halt> {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !suffices(&items)? {
            items.insert(index, item);
        }
    }
    Ok(items)
}

/// Every repair, with those that make the puzzle unique first. A clue that repairs the puzzle is in
/// every conflict, so it is enough to try the clues of one.
pub(crate) fn repairs(
    clue_solver: &mut ClueSolver,
    conflict: &[usize],
) -> Result<Vec<Repair>, Halt> {
    let mut repairs = Vec::new();
    for &clue in conflict {
        let (others, removal) = (clue_solver.given_except(clue), clue_solver.clues[clue].removal);
        if removal != Removal::Impossible {
            match clue_solver.count_with(&others, 2)? {
                0 => continue,
                found if removal == Removal::Possible => {
                    repairs.push(Repair { clue, change: None, is_unique: found == 1 })
                }
                _ => {}
            }
        }
        for change in (0..clue_solver.clues[clue].changes.len()).map(Some) {
            let changed = [&others[..], &[ClueVersion { clue, change }]].concat();
            let found = clue_solver.count_with(&changed, 2)?;
            repairs.extend((found > 0).then_some(Repair { clue, change, is_unique: found == 1 }));
        }
    }
    repairs.order_by_key(|repair| !repair.is_unique);
    Ok(repairs)
}
