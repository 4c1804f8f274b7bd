//! Groups that are rectangles, and groups that are not.

use super::{groups, rectangle};
use crate::kit::deduction::Domain;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CONNECTION_WEIGHT, Patch, pick};

pub(crate) struct ShadedRectangles;

/// A group that is no rectangle has an inner corner, where three cells of a block are shaded.
fn require_no_corner(_: &(), model: &mut Model, block: &[Int]) {
    for white in 0..4 {
        model.require(Constraint::any((0..4).map(|at| block[at].is((at == white).into()))));
    }
}

impl Rule for ShadedRectangles {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Each group of shaded cells that share sides is a rectangle or a square.")
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.on(&SHADING).size;
        for block in size.squares() {
            parts.relate(block, (), require_no_corner, |language| {
                let sentence = tr!(language, "shaded groups are rectangles");
                Wording::new(sentence).at(size.name(block[0])).weighing(3).about_shapes()
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&SHADING), filled.board.size);
        let Some(block) = size.squares().find(|&block| filled.total(block) == (3..=3)) else {
            return Ok(());
        };
        let shaded = block.into_iter().filter(|&cell| filled.is_on(cell)).collect_vec();
        let cell = size.name(shaded[0]);
        filled
            .fails(tr!(filled.language, "the shaded group at {cell} is no rectangle", cell), shaded)
    }
}

pub(crate) struct NoWhiteRectangle;

/// One of the first `area` cells is shaded, or one of the others is white.
fn require_outlet(&area: &usize, model: &mut Model, cells: &[Int]) {
    model.require(Constraint::any((0..cells.len()).map(|at| cells[at].is((at < area).into()))));
}

/// Each white cell is connected to an inner corner, and each of those to one further vertex.
fn require_corners(size: Size, model: &mut Model, shading: &[Int]) {
    let mut members = shading.iter().map(|cell| cell.is(0)).collect_vec();
    let (hub, mut edges) = (members.len(), size.edges().collect_vec());
    members.push(model.variable(1..=1).is(1));
    for block in size.squares() {
        // Of the three white cells of a corner, one is in its upper row.
        edges.extend([block[0], block[1], hub].map(|it| (it, members.len())));
        let (is_corner, cells) = (model.variable(0..=1).is(1), pick(shading, &block));
        model.require(Constraint::any(cells.iter().map(|it| it.is(1)).chain([!is_corner])));
        for shaded in 0..4 {
            let others = (0..4).map(|at| cells[at].is((at != shaded).into()));
            model.require(Constraint::any(others.chain([is_corner])));
            for other in &cells[..shaded] {
                model.require(Constraint::any([!is_corner, cells[shaded].is(0), other.is(0)]));
            }
        }
        members.push(is_corner);
    }
    model.require(Constraint::connected(members, edges));
}

/// A white rectangle grows by its only way out.
fn narrow(size: Size, grid: &Patch, scope: &mut [Domain]) -> bool {
    let (white, shaded, mut is_seen) = (1, 2, vec![false; scope.len()]);
    for root in size.cells() {
        if is_seen[root] || scope[root] != white {
            continue;
        }
        let piece = grid.reached(root, usize::MAX, |it| scope[it] == white);
        piece.iter().for_each(|&cell| is_seen[cell] = true);
        if size.is_rectangle(&piece) {
            let beside = piece.iter().flat_map(|&cell| grid.neighbours(cell));
            let mut ways = beside.filter(|&it| scope[it] == white | shaded);
            match (ways.next(), ways.next()) {
                (None, _) => return false,
                (Some(way), None) => {
                    scope[way] = white;
                    return narrow(size, grid, scope);
                }
                _ => {}
            }
        }
    }
    true
}

/// The small rectangles, which a player sees at a glance.
fn small_parts(parts: &mut Parts) {
    let size = parts.on(&SHADING).size;
    for (first, (rows, columns)) in size.cells().cartesian_product([(1, 1), (1, 2), (2, 1)]) {
        let Some(cells) = rectangle(size, first, Size { rows, columns }) else { continue };
        parts.relate(cells.concat(), rows * columns, require_outlet, |language| {
            let sentence = tr!(language, "white groups are never rectangles");
            Wording::new(sentence).at(size.name(first)).weighing(4).about_shapes()
        });
    }
}

impl Rule for NoWhiteRectangle {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "No group of white cells is a rectangle or a square.")
    }

    fn parts(&self, parts: &mut Parts) {
        small_parts(parts);
        let size = parts.board.size;
        let state = move |model: &mut Model, shading: &[Int]| require_corners(size, model, shading);
        parts.state(size.cells(), state, |language| {
            let sentence = tr!(language, "white groups are never rectangles");
            Wording::new(sentence).weighing(CONNECTION_WEIGHT).about_shapes()
        });
        let grid = Patch::new(size, &size.cells().collect_vec());
        parts.filter_last(move |scope| narrow(size, &grid, scope));
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_corners(board.size, model, &answer[board.layer(&SHADING).1]);
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        small_parts(&mut Parts::of_model(board, model, answer));
        self.state(board, model, answer)
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&SHADING), filled.board.size);
        for group in groups(size, &|cell| filled.is_on(cell).into()) {
            if group.iter().all(|&cell| filled.is_off(cell)) && size.is_rectangle(&group) {
                let cell = size.name(group[0]);
                let sentence =
                    tr!(filled.language, "the white group at {cell} is a rectangle", cell);
                return filled.fails(sentence, group);
            }
        }
        Ok(())
    }
}
