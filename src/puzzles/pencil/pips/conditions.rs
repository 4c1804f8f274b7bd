//! What a region asks of its pips.

use std::ops::RangeInclusive;

use super::generate;
use crate::kit::deduction::Insight;
use crate::kit::grid::prelude::*;

pub(super) const EQUAL: Mark = Mark::Letter('=');
pub(super) const UNEQUAL: Mark = Mark::Letter('≠');

pub(super) fn read_condition(text: &str) -> Result<Mark, &'static str> {
    let text = text.to_lowercase().replace(' ', "");
    let sign = text.chars().next().filter(|&c| "<>".contains(c));
    match (&text[..], sign, text[sign.map_or(0, char::len_utf8)..].parse()) {
        ("=" | "equal" | "equals" | "same", ..) => Ok(EQUAL),
        ("≠" | "!=" | "<>" | "unequal" | "different", ..) => Ok(UNEQUAL),
        (_, Some(sign), Ok(bound)) => Ok(Mark::Bound(sign, bound)),
        (_, None, Ok(sum)) => Ok(Mark::Number(sum)),
        _ => Err("a condition is a sum, =, !=, or a bound such as <3 or >9"),
    }
}

/// The sums that a condition allows.
fn sums(mark: &Mark) -> RangeInclusive<i64> {
    match *mark {
        Mark::Number(sum) => sum.into()..=sum.into(),
        Mark::Bound('<', bound) => -1..=i64::from(bound) - 1,
        Mark::Bound(_, bound) => i64::from(bound) + 1..=i64::from(u32::MAX) + 1,
        _ => 0..=u32::MAX.into(),
    }
}

/// Each value is one more than its pips.
fn require(mark: &Mark, model: &mut Model, values: &[Int]) {
    let ((least, most), count) = (sums(mark).into_inner(), values.len() as i64);
    match *mark {
        EQUAL => values.windows(2).for_each(|pair| model.require(pair[0].equals(pair[1]))),
        UNEQUAL => model.require(Constraint::all_different(values.iter().copied())),
        _ => {
            let total = Sum::of(values.iter().copied());
            model.require(total.within((least + count).into()..=(most + count).into()));
        }
    }
}

fn demand(board: &Board, place: Place, cell: usize, language: Language) -> String {
    let (mark, place) = (&board.clues[&place], board.region_at(cell, language));
    match *mark {
        EQUAL => tr!(language, "{place} has the same number in each cell", place),
        UNEQUAL => tr!(language, "{place} has a different number in each cell", place),
        Mark::Bound('<', sum) => tr!(language, "{place} adds up to less than {sum}", place, sum),
        Mark::Bound(_, sum) => tr!(language, "{place} adds up to more than {sum}", place, sum),
        _ => tr!(language, "{place} adds up to {sum}", place, sum = mark),
    }
}

pub(super) struct Conditions;

impl Rule for Conditions {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The pips in a coloured region add up to its number, or to less or more than one with < or >. With = its cells are all alike, and with ≠ they all differ."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (place, cells) in board.marked_regions() {
            let mark = &board.clues[&place];
            parts.relate(cells.iter().copied(), mark.clone(), require, |language| {
                Wording::new(demand(board, place, cells[0], language))
                    .at(board.region_at(cells[0], language))
            });
            parts.credit(place);
            if mark.number().is_some() {
                parts.seen_as(|_| Insight::Combinations { may_repeat: true });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (place, cells) in board.marked_regions() {
            let pips =
                Vec::from_iter(cells.iter().filter_map(|&it| filled.get(it)?.checked_sub(1)));
            let (mark, least) = (&board.clues[&place], i64::from(pips.iter().sum::<u32>()));
            let most = least + 6 * (cells.len() - pips.len()) as i64;
            let can_hold = match *mark {
                EQUAL => pips.iter().all_equal(),
                UNEQUAL => (0..pips.len()).all(|at| !pips[..at].contains(&pips[at])),
                _ => least <= *sums(mark).end() && most >= *sums(mark).start(),
            };
            if !can_hold {
                let rule = demand(board, place, cells[0], language);
                let sentence = tr!(language, "this rule is broken: {rule}", rule);
                return filled.fails_clue(place, sentence, cells);
            }
        }
        Ok(())
    }

    /// Only those that a setter would choose, since a loose bound says next to nothing.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let mut clues = Vec::new();
        for (region, cells) in solution.board.region_cells().into_iter().enumerate() {
            let Some(values) = solution.all(&cells).filter(|it| !it.contains(&0)) else { continue };
            let count = cells.len() as u32;
            let sum = values.iter().sum::<u32>() - count;
            let is_equal = count > 1 && values.iter().all_equal();
            let marks = [
                (is_equal, EQUAL),
                (!is_equal || sum.is_multiple_of(6 * count), Mark::Number(sum)),
                (count > 2 && values.iter().all_unique(), UNEQUAL),
                ((1..=count + 1).contains(&sum), Mark::Bound('<', sum + 1)),
                ((5 * count - 1..6 * count).contains(&sum), Mark::Bound('>', sum.max(1) - 1)),
            ];
            clues.extend(
                marks.into_iter().filter(|it| it.0).map(|it| (Place::Region(region), it.1)),
            );
        }
        clues
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(generate::lay_out(draft, board).unwrap_or_default())
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        generate::vary(draft, plan, cell);
        true
    }
}
