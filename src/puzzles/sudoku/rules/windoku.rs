//! Windoku: further boxes, one cell apart and one cell from the edge.

use itertools::iproduct;

use super::drawing::square;
use super::{Geometry, Kind, Scope, frozen};
use crate::error::{Result, bail};
use crate::picture::Colour;

pub(crate) const WINDOKU: Kind = Kind {
    keyword: "windoku",
    iss_name: Some("Windoku"),
    scope: Scope::Grid(windows),
    takes_number: false,
    demand: "No digit repeats in a shaded window.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    tuned: None,
    draw: |drawing, group| {
        for &cell in group.cells {
            drawing.fill(square(cell, 1.0), Colour(0xe6, 0xe9, 0xef));
        }
    },
};

fn windows(geometry: Geometry) -> Result<Vec<Vec<usize>>> {
    let size = geometry.size();
    let Ok(boxed) = (if geometry.has_boxes() { Ok(geometry) } else { Geometry::of_size(size) })
    else {
        bail!("`windoku` needs a size that boxes can tile, and {size} is prime");
    };
    let spans = |side: usize| (1..size - side).step_by(side + 1).map(move |at| at..at + side);
    let window = |(rows, columns)| iproduct!(rows, columns).map(|(r, c)| r * size + c).collect();
    Ok(iproduct!(spans(boxed.box_rows()), spans(boxed.box_columns())).map(window).collect())
}
