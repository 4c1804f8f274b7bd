//! Equal digits may not be a chess move apart.

use super::drawing::draw_nothing;
use super::pairs::offset_pairs;
use super::{Kind, Scope, frozen};

pub(super) const ANTI_KNIGHT: Kind = Kind {
    keyword: "anti-knight",
    iss_name: Some("AntiKnight"),
    scope: Scope::Grid(|geometry| Ok(offset_pairs(geometry, &[(1, -2), (1, 2), (2, -1), (2, 1)]))),
    takes_number: false,
    demand: "Cells a knight's move apart differ.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    tuned: None,
    draw: draw_nothing,
};

/// A king's other moves stay in a row or a column.
pub(super) const ANTI_KING: Kind = Kind {
    keyword: "anti-king",
    iss_name: Some("AntiKing"),
    scope: Scope::Grid(|geometry| Ok(offset_pairs(geometry, &[(1, -1), (1, 1)]))),
    demand: "Cells that touch at a corner differ.",
    ..ANTI_KNIGHT
};
