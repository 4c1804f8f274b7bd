//! Equal digits may not be a certain move apart.

use itertools::Itertools;

use super::pairs::offset_pairs;
use super::{Geometry, Kind, Look, Rule, Scope, USUAL, frozen};
use crate::base::error::Result;
use crate::solver::model::Constraint;

pub(crate) const ANTI_KNIGHT: Kind = Kind {
    keyword: "anti-knight",
    iss_name: Some("AntiKnight"),
    scope: Scope::Grid,
    prepare: |rule| find_moves(rule, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    demand: "Cells a knight's move apart differ.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    look: Look::Stated,
    ..USUAL
};

/// A king's other moves stay in a row or a column.
pub(crate) const ANTI_KING: Kind = Kind {
    keyword: "anti-king",
    iss_name: Some("AntiKing"),
    prepare: |rule| find_moves(rule, &[(1, -1), (1, 1)]),
    demand: "Cells that touch at a corner differ.",
    ..ANTI_KNIGHT
};

pub(crate) const ANTI_TAXICAB: Kind = Kind {
    keyword: "anti-taxicab",
    iss_name: Some("AntiTaxicab"),
    prepare: |rule| {
        let geometry = rule.geometry();
        let pairs = (0..geometry.cells()).combinations(2);
        rule.groups = pairs.filter(|pair| distance(pair, geometry) <= geometry.highest()).collect();
        Ok(())
    },
    demand: "Two equal digits are never that many steps apart, counting along rows and columns.",
    allows: |group| group.count(distance(group.places, group.geometry())) < 2,
    frozen: |model, group| {
        let value = distance(group.places, group.geometry());
        model.require(Constraint::any(group.cells.iter().map(|cell| !cell.is(value))));
    },
    ..ANTI_KNIGHT
};

fn find_moves(rule: &mut Rule, moves: &[(isize, isize)]) -> Result<()> {
    rule.groups = offset_pairs(&rule.board, moves);
    Ok(())
}

fn distance(pair: &[usize], geometry: Geometry) -> i64 {
    let (a, b) = (geometry.place(pair[0]), geometry.place(pair[1]));
    (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as i64
}
