//! Every white area is a rectangle, which is to say that it has no wrong angle.

use super::angles::{
    ANY, WHITE_ALONG, can_be_right, cells_at, narrow, require_right_angles, spread,
};
use super::generate;
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::Site;
use crate::kit::grid::prelude::*;

/// The white cells round each corner that has any.
fn corners(board: &Board) -> impl Iterator<Item = [Option<usize>; 4]> {
    board.size.corners().cells().map(|corner| cells_at(board, corner)).filter(|it| *it != [None; 4])
}

/// The values of a cell that leave no sharp angle against a wall or the frame.
fn fitting(board: &Board, cell: usize) -> Domain {
    let is_closed = |way| board.size.step(cell, way).is_none_or(|next| board.walls[next]);
    let closed = Direction::ALL.into_iter().filter(|&way| is_closed(way));
    closed.fold(ANY, |all, way| all & !WHITE_ALONG[way as usize]) | only(0)
}

pub(super) struct WhiteRectangles;

impl Rule for WhiteRectangles {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Every white area that is left is a rectangle, upright or tilted.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        board.size.cells().for_each(|cell| parts.think_only_of(cell, fitting(board, cell)));
        for cells in corners(board) {
            let is_there = cells.map(|it| it.is_some());
            let state = move |model: &mut Model, own: &[Int]| {
                require_right_angles(model, spread(is_there, own))
            };
            parts.state(cells.into_iter().flatten(), state, |language| {
                Wording::new(tr!(language, "white areas are rectangles"))
                    .weighing(9)
                    .routine()
                    .about_shapes()
            });
            parts.filter_last(move |scope| narrow(is_there, scope));
        }
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, triangles: &[Int]) -> Result<()> {
        for cells in corners(board) {
            let (own, is_there) =
                (cells.iter().flatten().map(|&it| triangles[it]), cells.map(|it| it.is_some()));
            model.require(Constraint::sieved(own, move |scope| narrow(is_there, scope)));
        }
        Ok(())
    }

    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        let values = |cell| (0..5).filter(|&it| fitting(board, cell) & only(it) != 0).collect();
        board.size.cells().filter(|&it| !board.walls[it]).map(|it| (it, values(it))).collect()
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        let is_wrong =
            |&it: &usize| !can_be_right(board, it, |at| filled.get(at).map_or(ANY, only));
        let Some(corner) = board.size.corners().cells().find(is_wrong) else { return Ok(()) };
        let place = board.point_name(Site::Corners, corner, language);
        let sentence = tr!(language, "a white area at {place} is no rectangle", place);
        filled.fails(sentence, cells_at(board, corner).into_iter().flatten())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let mut triangles = vec![0; board.size.area()];
        generate::fill(draft, board, &mut triangles, board.size.cells().collect());
        Some(triangles)
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        generate::refill(draft, plan, cell);
        true
    }
}
