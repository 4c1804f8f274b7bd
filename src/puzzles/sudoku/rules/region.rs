//! Further houses: a piece of a jigsaw or an extra region, the windows of Windoku, and disjoint groups.

use itertools::iproduct;

use super::drawing::{outline, shade};
use super::{Kind, Look, Rule, Scope, USUAL, frozen};
use crate::base::error::{Result, bail};
use crate::kit::drawing::{Colour, Pen};

pub(crate) const REGION: Kind = Kind {
    keyword: "region",
    scope: Scope::House,
    demand: "No digit repeats in an outlined region.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    look: Look::Area(|drawing, group| {
        outline(drawing, group, 0.06, Pen::new(Colour(0xe8, 0x9a, 0x3c), 0.05).round())
    }),
    ..USUAL
};

/// Its number, if it has one, is that of the cells in a window.
pub(crate) const WINDOKU: Kind = Kind {
    keyword: "windoku",
    scope: Scope::Grid,
    numbers: 0..=1,
    prepare: find_windows,
    demand: "No digit repeats in a shaded window.",
    look: Look::InCells(|drawing, group| shade(drawing, group.cells, Colour(0xe6, 0xe9, 0xef))),
    ..REGION
};

/// Its number, if it has one, is that of the cells in a box.
pub(crate) const DISJOINT_GROUPS: Kind = Kind {
    keyword: "disjoint-groups",
    prepare: find_disjoint_groups,
    demand: "Cells at the same place in different boxes differ.",
    look: Look::Stated,
    ..WINDOKU
};

/// The grid's own boxes, unless the rule asks for another size or there are none.
fn box_shape(rule: &Rule) -> Result<(usize, usize)> {
    let geometry = rule.geometry();
    let cells = match rule.number() {
        None if geometry.has_boxes() => return Ok((geometry.box_rows(), geometry.box_columns())),
        None => geometry.longer_side(),
        Some(cells) => cells.max(0) as usize,
    };
    match geometry.usual_box(cells) {
        Some(shape) => Ok(shape),
        None => bail!(
            "`{}` needs a size that boxes can tile, and none of {cells} cells tile a {} grid",
            rule.kind.keyword,
            geometry.dimensions()
        ),
    }
}

/// Windows lie one cell apart and one cell from the edge.
fn find_windows(rule: &mut Rule) -> Result<()> {
    let (geometry, (height, width)) = (rule.geometry(), box_shape(rule)?);
    let spans = |side: usize, length: usize| {
        (1..length - side).step_by(side + 1).map(move |at| at..at + side)
    };
    let window = |(rows, columns)| {
        iproduct!(rows, columns).map(|(row, column)| row * geometry.columns() + column).collect()
    };
    let windows = iproduct!(spans(height, geometry.rows()), spans(width, geometry.columns()));
    rule.groups = windows.map(window).collect();
    Ok(())
}

fn find_disjoint_groups(rule: &mut Rule) -> Result<()> {
    let (geometry, (height, width)) = (rule.geometry(), box_shape(rule)?);
    rule.groups = vec![Vec::new(); height * width];
    for cell in 0..geometry.cells() {
        let (row, column) = geometry.place(cell);
        rule.groups[row % height * width + column % width].push(cell);
    }
    Ok(())
}
