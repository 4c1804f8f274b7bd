//! Locked candidates: within one house, a digit's places all lie in another.

use super::candidate_set::CandidateSet;
use super::pencil_marks::{
    BOXES, Candidate, Cells, HOUSES, LINES, PencilMarks, first, houses_holding,
};
use super::step::{Effect, Pattern, Step};
use super::wording::Wording;
use crate::base::language::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A digit's places in a box all lie on one line.
    Pointing,
    /// A digit's places on a line all lie in one box.
    Claiming,
}

#[derive(Clone, Copy)]
struct Lock {
    digit: usize,
    base: usize,
    cover: usize,
    cells: Cells,
    eliminated: Cells,
}

impl Lock {
    fn describe(self, words: Wording) -> String {
        tr!(
            words.1,
            "In {house}, {digit} can only be in {cells}, which rules it out of the rest of {house2}.",
            house = words.house(self.base),
            digit = words.digit(self.digit),
            cells = words.cells(self.cells, "or"),
            house2 = words.house(self.cover)
        )
    }
}

fn locks(marks: &PencilMarks, kind: Kind) -> impl Iterator<Item = Lock> {
    let bases = if kind == Kind::Pointing { BOXES } else { LINES };
    bases.flat_map(move |base| {
        (0..9).filter_map(move |digit| {
            let cells = marks.places[digit] & HOUSES[base];
            if cells == 0 || cells.is_power_of_two() {
                return None;
            }
            let cover = houses_holding(cells).find(|&house| house != base)?;
            let eliminated = marks.places[digit] & HOUSES[cover] & !cells;
            (eliminated != 0).then_some(Lock { digit, base, cover, cells, eliminated })
        })
    })
}

pub(super) fn find(marks: &PencilMarks, kind: Kind) -> Option<Pattern> {
    let lock = locks(marks, kind).next()?;
    let (technique, tenths) =
        if kind == Kind::Pointing { ("pointing", 26) } else { ("claiming", 28) };
    let step = Step {
        technique,
        tenths,
        effect: Effect::Remove(CandidateSet::of(1 << lock.digit, lock.eliminated)),
        cells: lock.cells,
        reason: Box::new(move |words| lock.describe(words)),
    };
    let premise = CandidateSet::of(1 << lock.digit, HOUSES[lock.base] & !HOUSES[lock.cover]);
    Some(Pattern { step, premise })
}

/// Locked candidates that leave the digit one place in another house of the same kind as the base.
/// A player can see this without pencil marks.
pub(super) fn direct(marks: &PencilMarks, kind: Kind) -> Option<Step> {
    let (technique, tenths) =
        if kind == Kind::Pointing { ("direct pointing", 17) } else { ("direct claiming", 19) };
    locks(marks, kind).find_map(|lock| {
        let left = |house: usize| marks.places[lock.digit] & HOUSES[house] & !lock.eliminated;
        let house = (lock.base / 9 * 9..)
            .take(9)
            .find(|&house| HOUSES[house] & lock.eliminated != 0 && left(house).is_power_of_two())?;
        Some(Step {
            technique,
            tenths,
            effect: Effect::Place(Candidate::new(first(left(house)), lock.digit)),
            cells: lock.cells,
            reason: Box::new(move |words| {
                let house = words.house(house);
                tr!(
                    words.1,
                    "{lock} That leaves it one place in {house}.",
                    house,
                    lock = lock.describe(words)
                )
            }),
        })
    })
}
