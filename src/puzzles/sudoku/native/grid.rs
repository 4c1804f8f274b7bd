//! The candidates of all 81 cells.

use super::cube::{Cube, LANES};
use super::triads::Direction;

/// For each cell, row by row: bit `d - 1` is set when digit `d` is allowed.
pub(super) type Candidates = [u32; 81];

/// Three cubes, whose lanes hold the cells of the horizontal triads. They are skewed, so that two
/// rotations give the vertical triads instead.
///
/// ```text
/// 0 1 2    The cube that holds each cell of a box.
/// 2 0 1    Every row has one cell of each cube, and so has every column.
/// 1 2 0
/// ```
#[derive(Clone, Copy)]
pub(super) struct Grid<C>([C; 3]);

/// The cell in each lane of a grid's cubes.
const CELLS: [[u8; LANES]; 3] = {
    let mut cells = [[0; LANES]; 3];
    let mut at = 0;
    while at < 3 * LANES {
        let (cube, lane) = (at / LANES, at % LANES);
        cells[cube][lane] = (3 * lane + (lane / 3 + cube) % 3) as u8;
        at += 1;
    }
    cells
};

/// Makes a grid from the cubes of others. `map` would need a closure, which [`Cube`] rules out.
macro_rules! each_cube {
    ($($cube:ident in $grid:expr),* => $result:expr) => {
        Grid([
            { $(let $cube = $grid[0];)* $result },
            { $(let $cube = $grid[1];)* $result },
            { $(let $cube = $grid[2];)* $result },
        ])
    };
}

impl<C: Cube> Grid<C> {
    #[inline(always)]
    pub(super) fn load(candidates: &Candidates) -> Self {
        each_cube!(cells in CELLS => C::gather(candidates, &cells).unpack_digits())
    }

    #[inline(always)]
    pub(super) fn candidates(self) -> Candidates {
        each_cube!(cells in self.0 => cells.pack_digits()).store()
    }

    /// The digits of a finished grid, from 1.
    #[inline(always)]
    pub(super) fn digits(self) -> [u32; 81] {
        let (one, all) = (C::splat(1), C::splat(C::ALL_DIGITS));
        each_cube!(cells in self.0 => (cells | cells.saturating_sub(one) & all).count_digits())
            .store()
    }

    #[inline(always)]
    fn store(self) -> [u32; 81] {
        let mut cells = [0; 81];
        for (cube, lanes) in self.0.into_iter().enumerate() {
            for (lane, value) in lanes.store().into_iter().enumerate() {
                cells[usize::from(CELLS[cube][lane])] = value.into();
            }
        }
        cells
    }

    /// Gives each cell the value of its triad.
    #[inline(always)]
    pub(super) fn spread(direction: Direction, triads: C) -> Self {
        Self(match direction {
            Direction::Horizontal => [triads; 3],
            Direction::Vertical => [triads, triads.rotate(0, 1, 0), triads.rotate(0, 2, 0)],
        })
    }

    /// The same cells, with a vertical triad in each lane.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        let [a, b, c] = self.0;
        Self([a, b.rotate(0, 2, 0), c.rotate(0, 1, 0)])
    }

    /// Takes digits out of triads.
    #[inline(always)]
    pub(super) fn without(self, direction: Direction, triads: C) -> Self {
        each_cube!(cells in self.0, lost in Self::spread(direction, triads).0 => cells.without(lost))
    }

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        each_cube!(cells in self.0, others in other.0 => cells & others)
    }

    /// `other` in the cells that are empty here.
    #[inline(always)]
    pub(super) fn or_else(self, other: Self) -> Self {
        each_cube!(cells in self.0, others in other.0 => cells.if_zero(others, cells))
    }

    /// The cells that have one candidate, and nothing for the others.
    #[inline(always)]
    pub(super) fn settled(self) -> Self {
        each_cube!(cells in self.0 => cells.if_single())
    }

    /// The cells that have two candidates, and nothing for the others.
    #[inline(always)]
    pub(super) fn bivalue(self) -> Self {
        each_cube!(cells in self.0 => cells.count_digits().if_equal(C::splat(2), cells, C::splat(0)))
    }

    /// The candidates of each lane's three cells.
    #[inline(always)]
    pub(super) fn in_any(self) -> C {
        let [a, b, c] = self.0;
        a | b | c
    }

    /// Not zero in a lane where a cell has several candidates.
    #[inline(always)]
    pub(super) fn beyond_lowest(self) -> C {
        each_cube!(cells in self.0 => cells.without_lowest()).in_any()
    }

    /// Each lane's three cells, added as numbers.
    #[inline(always)]
    pub(super) fn sums(self) -> C {
        let [a, b, c] = self.0;
        a.plus(b).plus(c)
    }

    #[inline(always)]
    pub(super) fn has_empty_cell(self) -> bool {
        let [a, b, c] = self.0;
        a.min(b).min(c).has_zero()
    }
}
