//! What to guess: that a digit is in a triad, or else that it is not.

use super::cube::{Cube, LANES};
use super::grid::{Direction, Grid, Triads};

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
/// As so many more open digits in the chute.
const UNPAIRED_COST: u16 = 25;
/// The rank of a triad whose digits are all known.
const DECIDED: u16 = 0x7fff;

/// Two grids that share out the solutions of `grid`, or `None` when it is finished.
#[inline(always)]
pub(super) fn split<C: Cube>(grid: Grid<C>, triads: [Triads<C>; 2]) -> Option<[Grid<C>; 2]> {
    let rows = Guesses::of(Direction::Horizontal, triads[0]);
    let columns = Guesses::of(Direction::Vertical, triads[1]);
    let best = rows.ranks.min(columns.ranks).least();
    if best == DECIDED {
        return None;
    }
    let (row, column) = (rows.with_rank(best), columns.with_rank(best));
    Some([
        grid.without(Direction::Horizontal, row.rotate(0, 1, 0) | row.rotate(0, 2, 0))
            .without(Direction::Vertical, column.rotate(0, 1, 0) | column.rotate(0, 2, 0)),
        grid.without(Direction::Horizontal, row).without(Direction::Vertical, column),
    ])
}

/// A guess for each triad of one direction.
struct Guesses<C> {
    digits: C,
    /// All different, and the least is the best.
    ranks: C,
}

impl<C: Cube> Guesses<C> {
    #[inline(always)]
    fn of(direction: Direction, triads: Triads<C>) -> Self {
        let open = triads.possible.without(triads.certain);
        let (next, last) = (direction.rotate(open, 1, 0), direction.rotate(open, 2, 0));
        let in_two_lines = open.without(next & last);
        let in_two_boxes =
            open.without(direction.rotate(open, 0, 1) & direction.rotate(open, 0, 2));
        let paired = in_two_lines & in_two_boxes;
        let digits = paired.if_zero(open, paired);
        let count = open.count_ones();
        let in_box = count.plus(direction.rotate(count, 1, 0)).plus(direction.rotate(count, 2, 0));
        let in_chute =
            in_box.plus(direction.rotate(in_box, 0, 1)).plus(direction.rotate(in_box, 0, 2));
        // A guess does most where few choices are left, and where its opposite settles the digit too.
        let cost = in_chute.plus(paired.if_zero(C::splat(UNPAIRED_COST), C::splat(0)));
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
