//! One piece of some shapes in each region.

use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// Up to this many cells, a region's statement also says what each placement leaves out.
const SMALL_REGION: usize = 32;

type Offsets = Vec<(isize, isize)>;

/// A shape's number, and the cells that it covers.
type Placement = (usize, Vec<usize>);

/// Each way to turn or mirror some cells, moved so that the first is at the origin.
fn orientations(cells: &[(isize, isize)]) -> Vec<Offsets> {
    let turned = |(is_swapped, down, right): (bool, isize, isize)| {
        let all = cells
            .iter()
            .map(|&(y, x)| if is_swapped { (x * down, y * right) } else { (y * down, x * right) });
        let all = all.sorted().collect_vec();
        all.iter().map(|&(y, x)| (y - all[0].0, x - all[0].1)).collect_vec()
    };
    itertools::iproduct!([false, true], [1, -1], [1, -1]).map(turned).unique().collect()
}

/// The orientations of each shape, which is given by its rows.
pub(crate) fn oriented(shapes: &[(&str, &str)]) -> Vec<Vec<Offsets>> {
    let cells = |rows: &str| {
        let row = |(y, row): (isize, &str)| {
            row.match_indices('#').map(|(x, _)| (y, x as isize)).collect_vec()
        };
        (0..).zip(rows.split('/')).flat_map(row).collect_vec()
    };
    shapes.iter().map(|shape| orientations(&cells(shape.1))).collect()
}

/// Those within some `cells`, which ascend.
pub(crate) fn placements(size: Size, oriented: &[Vec<Offsets>], cells: &[usize]) -> Vec<Placement> {
    let all =
        oriented.iter().enumerate().flat_map(|(shape, all)| all.iter().map(move |it| (shape, it)));
    let placed = |(&first, (shape, offsets)): (&usize, (usize, &Offsets))| {
        let (row, column) = size.locate(first);
        let cell = |&(y, x): &(isize, isize)| {
            size.get(row.wrapping_add_signed(y), column.wrapping_add_signed(x))
        };
        let inside =
            offsets.iter().map(|offset| cell(offset).filter(|it| cells.binary_search(it).is_ok()));
        Some((shape, inside.collect::<Option<_>>()?))
    };
    cells.iter().cartesian_product(all).filter_map(placed).collect()
}

/// States some regions, each with its cells, and what their pieces may not do to each other.
pub(crate) fn require_pieces(
    size: Size,
    oriented: &[Vec<Offsets>],
    model: &mut Model,
    regions: &[Vec<usize>],
    is_covered: &dyn Fn(usize) -> Bool,
) {
    // For each cell, its region and the choices that cover it with each shape.
    let mut covers = std::collections::BTreeMap::new();
    for (region, cells) in regions.iter().enumerate() {
        let placements = placements(size, oriented, cells);
        let choices = placements.iter().map(|_| model.variable(0..=1).is(1)).collect_vec();
        model.require(Sum::of(choices.iter().copied()).equals(1));
        covers.extend(cells.iter().map(|&cell| (cell, (region, vec![Vec::new(); oriented.len()]))));
        for ((shape, own), &choice) in placements.iter().zip(&choices) {
            for &cell in own {
                model.require(Constraint::any([!choice, is_covered(cell)]));
                covers.entry(cell).and_modify(|cover| cover.1[*shape].push(choice));
            }
        }
        for &cell in cells {
            model.require(Constraint::any(
                covers[&cell].1.concat().into_iter().chain([!is_covered(cell)]),
            ));
            if cells.len() <= SMALL_REGION {
                let missing = placements
                    .iter()
                    .zip(&choices)
                    .filter(|it| !it.0.1.contains(&cell))
                    .map(|it| *it.1);
                missing.clone().for_each(|choice| {
                    model.require(Constraint::any([!choice, !is_covered(cell)]))
                });
                model.require(Constraint::any(missing.chain([is_covered(cell)])));
            }
        }
    }
    for (&cell, (region, own)) in &covers {
        let beyond =
            size.neighbours(cell).filter(|&next| next > cell).filter_map(|next| covers.get(&next));
        for (own, others) in
            beyond.filter(|it| it.0 != *region).flat_map(|it| own.iter().zip(&it.1))
        {
            if !own.is_empty() && !others.is_empty() {
                let is_here = model.variable(0..=1).is(1);
                own.iter().for_each(|&choice| model.require(Constraint::any([!choice, is_here])));
                others
                    .iter()
                    .for_each(|&choice| model.require(Constraint::any([!choice, !is_here])));
                model.require(Constraint::any(own.iter().copied().chain([!is_here])));
            }
        }
    }
}
