//! The group of one number: a shaded rectangle, or white cells.

use super::rectangle;
use crate::kit::deduction::Domain;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Patch;
use crate::kit::grid::rules::frozen::division::Region;
use crate::kit::grid::rules::frozen::reach;

/// Fewer cells always form a rectangle.
const LEAST_WHITE: i64 = 3;

/// The group of a number, which holds no different one.
pub(super) fn region(board: &Board, root: usize, number: u32) -> Region {
    let is_open = |cell| board.number(Place::Cell(cell)).is_none_or(|it| it == number);
    Region { root, size: number.into(), reach: reach(board.size, root, number as usize, is_open) }
}

/// The rectangles that a group could be, each with the cells beside it.
fn rectangles(size: Size, group: &Region) -> Vec<[Vec<usize>; 2]> {
    let ((row, column), area, mut all) = (size.locate(group.root), group.size as usize, Vec::new());
    for rows in (1..=area.min(size.rows)).filter(|&rows| area.is_multiple_of(rows)) {
        let shape = Size { rows, columns: area / rows };
        for (up, left) in shape.cells().map(|it| shape.locate(it)) {
            let first = size.get(row.wrapping_sub(up), column.wrapping_sub(left));
            let fits =
                |it: &[Vec<_>; 2]| it[0].iter().all(|c| group.reach.binary_search(c).is_ok());
            all.extend(first.and_then(|first| rectangle(size, first, shape)).filter(fits));
        }
    }
    all
}

pub(super) fn require(size: Size, group: &Region, model: &mut Model, cell: &dyn Fn(usize) -> Int) {
    let mut ways = Vec::new();
    for [inside, beside] in rectangles(size, group) {
        let is_it = *ways.push_mut(model.variable(0..=1).is(1));
        for (cells, value) in [(inside, 1), (beside, 0)] {
            for it in cells {
                model.require(Constraint::any([!is_it, cell(it).is(value)]));
            }
        }
    }
    if group.size >= LEAST_WHITE {
        let is_white = *ways.push_mut(cell(group.root).is(0));
        group.require(size, model, is_white, true, &|it| cell(it).is(0));
    }
    model.require(Constraint::any(ways));
}

/// The filter of [`require`], where `near` has the cells of its variables.
pub(super) fn filter(
    size: Size,
    group: &Region,
    near: &[usize],
) -> impl Fn(&mut [Domain]) -> bool + use<> {
    let (white, shaded, position) = (1, 2, |cell| near.partition_point(|&it| it < cell));
    let (patch, root, area) = (Patch::new(size, near), position(group.root), group.size as usize);
    let (mut layouts, mut is_inside) = (Vec::new(), vec![false; near.len()]);
    for [inside, beside] in rectangles(size, group) {
        let layout =
            layouts.push_mut(Vec::from_iter(inside.iter().map(|&it| (position(it), shaded))));
        layout.extend(beside.iter().map(|&it| (position(it), white)));
    }
    group.reach.iter().for_each(|&cell| is_inside[position(cell)] = true);
    move |scope| {
        // The values that all the rectangles which fit agree on.
        let mut agreed: Option<Vec<(usize, Domain)>> = None;
        for layout in layouts.iter().filter(|all| all.iter().all(|it| scope[it.0] & it.1 != 0)) {
            agreed.get_or_insert_with(|| layout.clone()).retain(|it| layout.contains(it));
        }
        if scope[root] & white != 0 && area >= LEAST_WHITE as usize {
            let mut as_white = scope.to_vec();
            as_white[root] = white;
            if patch.narrow_region(&mut as_white, (root, white, area), |it| is_inside[it]) {
                match &mut agreed {
                    Some(agreed) => agreed.retain(|it| as_white[it.0] == it.1),
                    None => {
                        scope.copy_from_slice(&as_white);
                        return true;
                    }
                }
            }
        }
        agreed.iter().flatten().for_each(|&(at, value)| scope[at] = value);
        agreed.is_some()
    }
}
