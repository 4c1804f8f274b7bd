//! What to guess: that a digit is in a triad, or else that it is not.

use super::cube::{Cube, LANES};
use super::grid::Grid;
use super::triads::Direction::{self, Horizontal, Vertical};
use super::triads::{Triads, in_box, in_rest_of_box};

/// The low bits of a rank name the triad: its lane, plus 32 if it is vertical.
const NAMES: [[u16; LANES]; 2] = {
    let mut names = [[0; LANES]; 2];
    let mut lane = 0;
    while lane < LANES {
        (names[0][lane], names[1][lane]) = (lane as u16, 32 + lane as u16);
        lane += 1;
    }
    names
};
/// For a triad without a digit of a preferred kind, as so many more open digits in the chute.
const PENALTY: u16 = 12;
/// Nine digits in each of three triads.
const MOST_OPEN_IN_BOX: u16 = 27;
/// The rank of a triad whose digits are all known.
const DECIDED: u16 = 0x7fff;

/// Two grids that share out the solutions of `grid`, or `None` when it is finished.
#[inline(always)]
pub(super) fn split<C: Cube>(grid: Grid<C>, triads: [Triads<C>; 2]) -> Option<[Grid<C>; 2]> {
    let (in_rows, in_columns) = (triads[0].open(), triads[1].open());
    if (in_rows | in_columns).is_zero() {
        return None;
    }
    let bivalue = in_box(grid.bivalue().in_any());
    let rows = Guesses::of(Horizontal, in_rows, in_columns, bivalue);
    let columns = Guesses::of(Vertical, in_columns, in_rows, bivalue);
    let best = rows.ranks.min(columns.ranks).least();
    let (row, column) = (rows.with_rank(best), columns.with_rank(best));
    Some([
        grid.without(Horizontal, in_rest_of_box(row)).without(Vertical, in_rest_of_box(column)),
        grid.without(Horizontal, row).without(Vertical, column),
    ])
}

/// A guess for each triad of one direction.
struct Guesses<C> {
    digits: C,
    /// All different, and the least is the best.
    ranks: C,
}

impl<C: Cube> Guesses<C> {
    /// `open` and `crossing` are the open digits of this direction's triads and of the other's.
    /// `bivalue` are the digits of a box's cells that have two candidates.
    #[inline(always)]
    fn of(direction: Direction, open: C, crossing: C, bivalue: C) -> Self {
        // Where a digit has two places in its line and its box, a wrong guess settles it too.
        let in_three_lines = direction.rotate(open, 1, 0) & direction.rotate(open, 2, 0);
        let in_three_boxes = direction.rotate(open, 0, 1) & direction.rotate(open, 0, 2);
        let (digits, unpaired) = prefer(open, open.without(in_three_lines | in_three_boxes));
        let (digits, settles_no_cell) = prefer(digits, digits & bivalue);
        // A guess does most where its own chute has few choices left and the crossing one has many.
        let count = open.count_digits();
        let in_line = count.plus(direction.rotate(count, 0, 1)).plus(direction.rotate(count, 0, 2));
        let in_chute = sum_of_lines(in_line);
        let closed_across =
            C::splat(MOST_OPEN_IN_BOX).saturating_sub(sum_of_lines(crossing.count_digits()));
        let cost = in_chute.plus(in_line).plus(closed_across.times(2));
        let cost = cost.plus(unpaired).plus(settles_no_cell);
        let ranks = cost.times(64) | C::load(&NAMES[direction as usize]);
        Self {
            digits: digits ^ digits.without_lowest(),
            ranks: open.if_zero(C::splat(DECIDED), ranks),
        }
    }

    /// The digit of the guess that has `rank`, in its lane.
    #[inline(always)]
    fn with_rank(&self, rank: u16) -> C {
        self.ranks.if_equal(C::splat(rank), self.digits, C::splat(0))
    }
}

/// The `preferred` digits, or where there are none, `digits` and a penalty.
#[inline(always)]
fn prefer<C: Cube>(digits: C, preferred: C) -> (C, C) {
    (preferred.if_zero(digits, preferred), preferred.if_zero(C::splat(PENALTY), C::splat(0)))
}

#[inline(always)]
fn sum_of_lines<C: Cube>(counts: C) -> C {
    counts.plus(counts.rotate(0, 1, 0)).plus(counts.rotate(0, 2, 0))
}
