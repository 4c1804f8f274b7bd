//! Doppelganger: each house holds a 0 in place of one other digit.

use itertools::Itertools;

use super::alternatives::gather_cells;
use super::{ANY_OF, CAGE, Geometry, Kind, Layer, Look, ONE_OF, Rule, Scope};
use crate::base::error::Result;

/// Its extra variables hold the digit that each house lacks. They have the names that ISS gives them:
/// `DGC` is the column of them beside the rows, and `DGR` is the row of them above the columns.
pub(crate) const DOPPELGANGER: Kind = Kind {
    keyword: "doppelganger",
    iss_name: Some("Doppelganger"),
    scope: Scope::Grid,
    layers: Some(layers),
    prepare: spell_out,
    demand: "Each house holds a 0 and lacks one other digit. No two rows, columns or boxes lack the same one, and the houses of a 0 all lack different ones.",
    look: Look::Stated,
    ..ANY_OF
};

fn layers(geometry: Geometry) -> Vec<Layer> {
    let side = geometry.columns();
    let boxes = geometry.usual_box(side).map(|(_, columns)| Layer::new("DGB", side, columns));
    let lines =
        [Layer::new("DGZ", 1, side), Layer::new("DGR", side, side), Layer::new("DGC", side, side)];
    lines.into_iter().chain(boxes).collect()
}

fn spell_out(rule: &mut Rule) -> Result<()> {
    let (board, geometry) = (&rule.board, rule.geometry());
    let side = geometry.columns();
    let is_square = geometry.rows() == side && geometry.box_rows() * geometry.box_columns() == side;
    rule.needs(
        is_square && !geometry.is_raw() && geometry.values() == (0..=side as i64),
        "a square grid with values from 0 to its side, such as 0-9 for a 9x9",
    )?;
    let layer = |name| board.layer_named(name).unwrap_or_default().collect_vec();
    let differ = |cells: Vec<usize>| Rule::on(&CAGE, None, cells, board);
    let not_zero = |cells: Vec<usize>| Rule::on(&ONE_OF, 1..=side as i64, cells, board);
    let [mut zeros, mut lacking] = [layer("DGZ"), [layer("DGC"), layer("DGR")].concat()];
    if geometry.has_boxes() { &mut lacking } else { &mut zeros }.extend(layer("DGB"));
    let mut rules = vec![Rule::on(&ONE_OF, [0], zeros, board)?, not_zero(lacking.clone())?];
    for (house, &lacked) in geometry.houses().iter().zip(&lacking) {
        rules.push(differ([&house[..], &[lacked]].concat())?);
    }
    for alike in lacking.chunks(side) {
        rules.push(differ(alike.to_vec())?);
    }
    for cell in 0..geometry.cells() {
        let lacked = geometry.houses_of(cell).into_iter().filter_map(|house| lacking.get(house));
        let branches = vec![vec![not_zero(vec![cell])?], vec![differ(lacked.copied().collect())?]];
        rules.push(Rule::any_of(branches, board)?);
    }
    rule.branches = vec![rules];
    gather_cells(rule)
}
