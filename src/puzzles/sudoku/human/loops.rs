//! Unique rectangles and loops: cells in which two digits could swap, were those their only candidates.

use super::board::{
    Board, Cells, Digits, HOUSES, PEERS, houses_holding, houses_of, is_pair, members,
};
use super::escapes::{Escapes, Use};
use super::marks::Marks;
use super::step::{Effect, Step};
use super::words::Words;

const LARGEST_SUBSET: u32 = 4;
/// Longer loops are all but unknown, and the search for them is what takes time.
const LONGEST: u32 = 14;

pub(super) fn find(board: &Board) -> Option<Step> {
    let (pairs, mut best) = (board.cells_with(2), None);
    for start in members(pairs) {
        let digits = board.options[start];
        let holders = members(digits).fold(!0, |cells, digit| cells & board.places[digit]);
        // A loop is found from its first cell that has just the two digits.
        let usable = holders & !(pairs & ((1 << start) - 1));
        let mut search = Search { board, digits, start, usable, pairs, best: &mut best };
        search.visit(start, 0, [0; 2]);
    }
    best
}

struct Search<'a> {
    board: &'a Board,
    digits: Digits,
    start: usize,
    usable: Cells,
    pairs: Cells,
    best: &'a mut Option<Step>,
}

impl Search<'_> {
    /// Cells take the two digits in turn. `houses` are those in which each has been used, this cell's first.
    fn visit(&mut self, cell: usize, before: Cells, [own, other]: [u32; 2]) {
        let (cells, touched) =
            (before | 1 << cell, houses_of(cell).map(|house| 1 << house).iter().sum::<u32>());
        if own & touched != 0 || cells.count_ones() > LONGEST {
            return;
        }
        let extra = cells & !self.pairs;
        let escapes = Escapes { cells: extra, digits: self.board.options_in(extra) & !self.digits };
        if extra.count_ones() > 2 && !escapes.digits.is_power_of_two() {
            return;
        }
        if own | touched == other {
            if extra != 0 && PEERS[cell] >> self.start & 1 == 1 {
                self.judge(cells, escapes);
            }
            return;
        }
        for next in members(PEERS[cell] & self.usable & !cells) {
            self.visit(next, cells, [other, own | touched]);
        }
    }

    fn judge(&mut self, cells: Cells, escapes: Escapes) {
        let (board, digits) = (self.board, self.digits);
        let (technique, base) = match cells.count_ones() {
            4 => ("unique rectangle", 45),
            6 => ("unique loop", 46),
            8 => ("unique loop", 47),
            _ => ("unique loop", 50),
        };
        let plain = escapes
            .in_one_cell(board)
            .or_else(|| escapes.of_one_digit(board))
            .or_else(|| self.needed(escapes));
        let subset = |size| {
            let naked = || Some((size - 1, escapes.in_naked_subset(board, size)?));
            self.hidden_subset(escapes, size).map(|found| (size - 2, found)).or_else(naked)
        };
        let sizes = (2..=LARGEST_SUBSET).filter(|_| is_pair(escapes.cells));
        let found = plain.map(|found| (0, found)).or_else(|| sizes.filter_map(subset).next());
        let Some((surcharge, (removed, usage))) = found else { return };
        let tenths = base + surcharge as u8;
        if self.best.as_ref().is_none_or(|best| tenths < best.tenths) {
            let reason = Box::new(move |words: Words| {
                format!(
                    "If {} held only {}, the two could swap. {}",
                    words.cells(cells, "and"),
                    words.digits(digits, "and"),
                    usage.describe(escapes, words)
                )
            });
            let (effect, cells) = (Effect::Remove(removed), cells | usage.cells());
            *self.best = Some(Step { technique, tenths, effect, cells, reason });
        }
    }

    fn needed(&self, escapes: Escapes) -> Option<(Marks, Use)> {
        houses_holding(escapes.cells).filter(|_| is_pair(escapes.cells)).find_map(|house| {
            let digit = members(self.digits)
                .find(|&digit| self.board.places[digit] & HOUSES[house] == escapes.cells)?;
            Some((
                Marks::of(self.digits & !(1 << digit), escapes.cells),
                Use::Needed { house, digit },
            ))
        })
    }

    /// The loop's two digits and `size - 2` more, which have `size - 1` places beside the escapes' two cells.
    fn hidden_subset(&self, escapes: Escapes, size: u32) -> Option<(Marks, Use)> {
        houses_holding(escapes.cells).find_map(|house| {
            let rest = HOUSES[house] & !escapes.cells;
            let spare = self.board.options_in(rest) & !self.digits & !escapes.digits;
            let subsets =
                std::iter::successors(Some(spare), |&more| Some(more.checked_sub(1)? & spare));
            subsets.filter(|more| more.count_ones() == size - 2).find_map(|more| {
                let digits = self.digits | more;
                let others =
                    members(digits).fold(0, |cells, digit| cells | self.board.places[digit] & rest);
                let removed = Marks::of(!digits, others)
                    .left_on(self.board)
                    .filter(|_| others.count_ones() == size - 1)?;
                Some((removed, Use::Hidden { house, others, digits }))
            })
        })
    }
}
