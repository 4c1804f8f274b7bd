//! Regions of variable size.

use std::collections::{BTreeMap, BTreeSet};

use super::reach;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::RegionSizes;
use crate::solver::model::Bool;

/// Up to this size, the model states each region without a given cell by cell. A flow counts larger ones.
const LISTED_SIZE: i64 = 4;

pub(crate) fn given(board: &Board, cell: usize) -> Option<i64> {
    board.number(Place::Given(board.layer(&RegionSizes::LAYER).1.start + cell)).map(i64::from)
}

/// A region that may lie round a cell.
pub(crate) struct Region {
    pub(crate) root: usize,
    pub(crate) size: i64,
    pub(crate) reach: Vec<usize>,
}

impl Region {
    pub(crate) fn round(board: &Board, root: usize, size: i64) -> Self {
        let reach = reach(board.size, root, size as usize, |cell| {
            given(board, cell).is_none_or(|it| it == size)
        });
        Self { root, size, reach }
    }

    /// If `is_there`, so many connected cells round the root pass `fits`, and if it `is_whole`, none beside them
    /// does. It gives the condition that each cell of its reach is one of them.
    pub(crate) fn require(
        &self,
        grid: Size,
        model: &mut Model,
        is_there: Bool,
        is_whole: bool,
        fits: &dyn Fn(usize) -> Bool,
    ) -> Vec<Bool> {
        let member =
            |&cell: &usize| if cell == self.root { is_there } else { model.variable(0..=1).is(1) };
        let (members, mut edges) = (self.reach.iter().map(member).collect_vec(), Vec::new());
        for (place, (&cell, &member)) in self.reach.iter().zip(&members).enumerate() {
            [fits(cell), is_there]
                .into_iter()
                .for_each(|it| model.require(Constraint::any([!member, it])));
            for next in grid.neighbours(cell) {
                let found = self.reach.binary_search(&next).ok();
                edges.extend(found.filter(|&other| other > place).map(|other| (place, other)));
                if is_whole {
                    model.require(Constraint::any(
                        [!member, !fits(next)].into_iter().chain(found.map(|it| members[it])),
                    ));
                }
            }
        }
        let size = self.size as usize;
        model.require(is_there.implies(Constraint::connected_among(
            members.clone(),
            edges,
            size..=size,
        )));
        members
    }
}

/// Each cell is in the region of a given, in a small one that starts at its first cell, or in a large one.
pub(crate) fn require_division(board: &Board, model: &mut Model, numbers: &[Int]) -> Result<()> {
    let grid = board.size;
    let listed: BTreeSet<i64> =
        (1..=LISTED_SIZE).chain(grid.cells().filter_map(|it| given(board, it))).collect();
    // A wide number is held in binary, so the sizes that have regions get a literal each.
    let mut class = |cell: usize| match given(board, cell) {
        Some(size) => model.variable(size..=size),
        None => model.variable_among(listed.iter().copied().chain([0])),
    };
    let classes = grid.cells().map(&mut class).collect_vec();
    for ((class, number), &size) in classes.iter().zip(numbers).cartesian_product(&listed) {
        model.require(Constraint::any([!class.is(size), number.is(size)]));
        model.require(Constraint::any([class.is(size), !number.is(size)]));
    }
    let (mut covers, mut total) = (vec![BTreeMap::<i64, Vec<Bool>>::new(); grid.area()], 0);
    for root in grid.cells() {
        let is_own = |size: i64, cell: usize| {
            cell >= root
                && given(board, cell).is_none()
                && grid.neighbours(cell).all(|it| given(board, it) != Some(size))
        };
        let small = |size: i64| Region {
            root,
            size,
            reach: reach(grid, root, size as usize, |it| is_own(size, it)),
        };
        let regions = match given(board, root) {
            Some(size) => vec![Region::round(board, root, size)],
            None => (1..=LISTED_SIZE).filter(|&size| is_own(size, root)).map(small).collect(),
        };
        for region in regions {
            total += region.reach.len() as u64;
            Model::check_size(50 * total)?;
            let is_there = model.variable(i64::from(given(board, root).is_some())..=1).is(1);
            let members =
                region.require(grid, model, is_there, true, &|cell| classes[cell].is(region.size));
            region
                .reach
                .iter()
                .zip(members)
                .for_each(|(&cell, it)| covers[cell].entry(region.size).or_default().push(it));
        }
    }
    let is_large = grid
        .cells()
        .map(|cell| model.variable(0..=given(board, cell).is_none().into()).is(1))
        .collect_vec();
    for cell in grid.cells() {
        for size in listed.iter().copied().chain([0]) {
            let covers = covers[cell].get(&size).into_iter().flatten().copied();
            covers
                .clone()
                .for_each(|member| model.require(Constraint::any([!member, !is_large[cell]])));
            let or_large = Some(is_large[cell]).filter(|_| !(1..=LISTED_SIZE).contains(&size));
            model.require(Constraint::any(covers.chain(or_large).chain([!classes[cell].is(size)])));
        }
    }
    require_large_regions(grid, model, numbers, &is_large, &|cell| given(board, cell).is_none());
    Ok(())
}

/// Each cell of a large region takes one unit of a flow, and its first cell supplies as many as its number says.
fn require_large_regions(
    grid: Size,
    model: &mut Model,
    numbers: &[Int],
    is_large: &[Bool],
    is_free: &dyn Fn(usize) -> bool,
) {
    let Some(most) = numbers.iter().map(|&number| *model.bounds(&number.into()).end() as i64).max()
    else {
        return;
    };
    let firsts = grid
        .cells()
        .map(|cell| model.variable(0..=if is_free(cell) { cell as i64 } else { 0 }))
        .collect_vec();
    let (mut intakes, mut links) =
        (vec![Sum::of([0; 0]); grid.area()], vec![Vec::new(); grid.area()]);
    for (a, b) in grid.edges().filter(|&(a, b)| is_free(a) && is_free(b)) {
        let (is_linked, flow) = (model.variable(0..=1).is(1), model.variable(-most..=most));
        model.require(is_linked.implies(
            is_large[a] & is_large[b] & numbers[a].equals(numbers[b]) & firsts[a].equals(firsts[b]),
        ));
        model.require(
            is_linked
                | (flow.is(0)
                    & (!is_large[a] | !is_large[b] | numbers[a].differs_from(numbers[b]))),
        );
        (intakes[a], intakes[b]) = (intakes[a].clone() - flow, intakes[b].clone() + flow);
        [a, b].into_iter().for_each(|end| links[end].push(is_linked));
    }
    for cell in grid.cells().filter(|&cell| is_free(cell)) {
        let (is_first, intake) = (firsts[cell].is(cell as i64), &intakes[cell]);
        model.require(Constraint::any(links[cell].iter().copied().chain([!is_large[cell]])));
        model.require(!is_large[cell] | is_first | intake.clone().equals(1));
        model.require(!is_large[cell] | !is_first | (intake.clone() + numbers[cell]).equals(1));
    }
}
