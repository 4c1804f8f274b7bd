//! What follows from a grid without a guess.
//!
//! Each pass applies four rules, in both directions:
//! 1. The digit of a settled cell leaves the other triads of its box.
//! 2. A digit leaves a triad that is in none of its six arrangements in the chute.
//! 3. A triad holds a digit that the rest of its box lacks. If it holds three, it has no others.
//! 4. A digit that two crossing triads hold settles the cell that they share.
//!
//! With the rarer rules between passes, these cover singles, locked candidates and triples in a triad.

use super::cube::Cube;
use super::grid::Grid;
use super::triads::Direction::{Horizontal, Vertical};
use super::triads::Triads;

/// Applies every rule until nothing changes. Returns the horizontal and the vertical triads, or
/// `None` on a contradiction. The result does not depend on the order in which the rules apply.
#[inline(always)]
pub(super) fn propagate<C: Cube>(grid: &mut Grid<C>) -> Option<[Triads<C>; 2]> {
    let mut sums = grid.sums();
    loop {
        let [rows, columns] = pass(grid);
        if grid.has_empty_cell() {
            return None;
        }
        // Cells only lose candidates, so any change lowers a sum.
        let earlier_sums = std::mem::replace(&mut sums, grid.sums());
        if !(sums ^ earlier_sums).is_zero() {
            continue;
        }
        // What follows seldom finds anything, so it is left out of the passes.
        let contradictions = rows.contradictions()
            | columns.contradictions()
            | hidden_singles(rows, columns).beyond_lowest();
        if !contradictions.is_zero() {
            return None;
        }
        let (from_rows, from_columns) = (rows.lost_to_triples(), columns.lost_to_triples());
        if (from_rows | from_columns).is_zero() {
            return Some([rows, columns]);
        }
        *grid = grid.without(Horizontal, from_rows).without(Vertical, from_columns);
    }
}

/// Applies the common rules once to the whole grid, without a branch.
#[inline(always)]
fn pass<C: Cube>(grid: &mut Grid<C>) -> [Triads<C>; 2] {
    let settled = grid.settled();
    let rows = Triads::of(Horizontal, grid.in_any(), settled.in_any());
    let narrowed = grid.and(Grid::spread(Horizontal, rows.possible));
    // Waiting for the rows saves a fifth of the passes, but makes each a longer chain of instructions.
    let seen = if C::IS_ONE_REGISTER { *grid } else { narrowed };
    let columns = Triads::of(Vertical, seen.turned().in_any(), settled.turned().in_any());
    let allowed = hidden_singles(rows, columns).or_else(Grid::spread(Vertical, columns.possible));
    *grid = narrowed.and(allowed);
    [rows, columns]
}

/// A digit that two crossing triads must hold is in the cell that they share.
#[inline(always)]
fn hidden_singles<C: Cube>(rows: Triads<C>, columns: Triads<C>) -> Grid<C> {
    Grid::spread(Horizontal, rows.certain).and(Grid::spread(Vertical, columns.certain))
}
