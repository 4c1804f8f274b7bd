//! Sudoku X: a long diagonal is a house.

use super::drawing::path;
use super::{Kind, Look, Rule, Scope, USUAL, frozen};
use crate::base::error::Result;
use crate::kit::drawing::Colour;

pub(crate) const DIAGONAL: Kind = Kind {
    keyword: "diagonal",
    scope: Scope::Grid,
    prepare: |rule| find_diagonals(rule, &[1, -1]),
    demand: "No digit repeats on a marked diagonal.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    look: Look::InCells(|drawing, group| path(drawing, group, Colour(0xb9, 0xd3, 0xf2), 0.09)),
    ..USUAL
};

pub(crate) const RISING: Kind =
    Kind { keyword: "rising-diagonal", prepare: |rule| find_diagonals(rule, &[-1]), ..DIAGONAL };

pub(crate) const FALLING: Kind =
    Kind { keyword: "falling-diagonal", prepare: |rule| find_diagonals(rule, &[1]), ..DIAGONAL };

/// Each starts in the top row, and moves so many columns to the right with each row.
fn find_diagonals(rule: &mut Rule, slopes: &[isize]) -> Result<()> {
    let side = rule.geometry().columns();
    rule.needs(rule.geometry().rows() == side, "a square grid")?;
    let diagonal =
        |&slope: &isize| rule.board.ray(if slope > 0 { 0 } else { side - 1 }, (1, slope));
    rule.groups = slopes.iter().map(diagonal).collect();
    Ok(())
}
