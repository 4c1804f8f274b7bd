//! A puzzle without a solution: the clues that conflict, and the single edits that mend it.

use super::{Inquiry, Removal, Version};
use crate::budget::Halt;

/// A clue's removal or change that gives the puzzle a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mend {
    pub(crate) clue: usize,
    /// `None` removes it.
    pub(crate) change: Option<usize>,
    pub(crate) is_unique: bool,
}

/// Clues that have no solution together, but have one without any one of them.
pub(crate) fn minimal_conflict(inquiry: &mut Inquiry) -> Result<Vec<usize>, Halt> {
    let mut conflict = inquiry.oracle.suspects(&inquiry.given())?;
    for tried in conflict.clone() {
        let rest: Vec<Version> =
            conflict.iter().copied().filter(|&version| version != tried).collect();
        let can_go =
            rest.len() < conflict.len() && inquiry.clues[tried.clue].removal != Removal::Impossible;
        if can_go && inquiry.oracle.solutions(&rest, &[], 1)?.is_empty() {
            conflict = inquiry.oracle.suspects(&rest)?;
        }
    }
    Ok(conflict.into_iter().map(|version| version.clue).collect())
}

/// Every mend, those that make the puzzle unique first. A clue that mends it is in every conflict, so one will do.
pub(crate) fn mends(inquiry: &mut Inquiry, conflict: &[usize]) -> Result<Vec<Mend>, Halt> {
    let mut mends = Vec::new();
    for &clue in conflict {
        let (others, removal) = (inquiry.given_except(clue), inquiry.clues[clue].removal);
        if removal != Removal::Impossible {
            match inquiry.oracle.solutions(&others, &[], 2)?.len() {
                0 => continue,
                found if removal == Removal::Possible => {
                    mends.push(Mend { clue, change: None, is_unique: found == 1 })
                }
                _ => {}
            }
        }
        for change in (0..inquiry.clues[clue].changes.len()).map(Some) {
            let found = inquiry
                .oracle
                .solutions(&[&others[..], &[Version { clue, change }]].concat(), &[], 2)?
                .len();
            mends.extend((found > 0).then_some(Mend { clue, change, is_unique: found == 1 }));
        }
    }
    mends.sort_by_key(|mend| !mend.is_unique);
    Ok(mends)
}
