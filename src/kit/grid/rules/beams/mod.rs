//! Beams that run from circle to circle.

mod check;
mod circles;
mod model;
mod routes;
mod sketch;

use std::cell::RefCell;
use std::rc::Rc;

use super::frozen::paths::require_degree;
use super::lines::{Step, require_joined};
use super::loops::LINE_GOES_ON_WEIGHT;
use crate::kit::deduction::only;
use crate::kit::grid::prelude::*;
use circles::Circles;
use model::require_beams;
use routes::Routes;

/// Each clue is a circle with a dot, from which a beam runs to a side of any circle that has none. A number counts
/// the turns of its beam, and all the beams are connected. The dot of an untold clue may be at any side.
pub(crate) struct Beams;

fn circle_at(size: Size, cell: usize, language: Language) -> String {
    tr!(language, "the circle at {cell}", cell = size.name(cell))
}

/// The part that a beam turns so often. It names only the edges `near` its routes, which keeps deduction quick.
fn count_turns(
    parts: &mut Parts,
    circles: Rc<Circles>,
    start: Step,
    number: u32,
    near: Vec<usize>,
) {
    let (board, size, named) = (parts.board, parts.board.size, near.clone());
    let state = move |model: &mut Model, own: &[Int]| {
        let mut edges = (0..size.edge_count()).map(|_| model.variable(0..=1)).collect_vec();
        named.iter().zip(own).for_each(|(&edge, &line)| edges[edge] = line);
        require_beams(board, model, &edges, &[(start.0, number)])
    };
    parts.state(near.iter().copied(), state, |language| {
        let (place, count) = (circle_at(size, start.0, language), language.counted(number, "turn"));
        let sentence =
            tr!(language, "the beam of {place} must reach a circle after {count}", place, count);
        Wording::new(sentence).at(place).weighing(3 + 2 * number.min(5)).about_shapes()
    });
    let lines = RefCell::new(vec![only(0); size.edge_count()]);
    parts.filter_last(move |own| {
        let mut lines = lines.borrow_mut();
        near.iter().zip(&*own).for_each(|(&edge, &line)| lines[edge] = line);
        let is_possible = circles.steer(start, number, &mut lines);
        near.iter().zip(own).for_each(|(&edge, line)| *line = lines[edge]);
        is_possible
    });
    parts.credit(Place::Cell(start.0));
}

impl Rule for Beams {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "From the dot of each circle, draw a beam along the grid's lines to any circle, but not to a dot. A number says how often its beam turns. Beams never cross or branch, and together they connect all the circles."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.on(&LINES), parts.board.size);
        let (circles, edges) = (Rc::new(Circles::of(board)), 0..size.edge_count());
        for cell in size.cells().filter(|&cell| board.mark(cell).is_none()) {
            let state =
                |_: &(), model: &mut Model, edges: &[Int]| require_degree(model, edges, false);
            parts.relate(size.edges_at(cell), (), state, |language| {
                let place = size.name(cell);
                let sentence = tr!(language, "a line cannot end or branch at {place}", place);
                Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT)
            });
        }
        let routes = Routes::of(board, &circles);
        for (cell, mark) in board.marked_cells() {
            let Some(way) = circles.dot(cell) else { continue };
            parts.count(size.edge(cell, way), 1, 1..=1, |language| {
                let place = circle_at(size, cell, language);
                Wording::new(tr!(language, "a beam leaves the dot of {place}", place))
                    .at(place)
                    .weighing(1)
            });
            if let Some(number) = mark.number() {
                let near = routes.edges(size, &circles, (cell, way), number);
                count_turns(parts, circles.clone(), (cell, way), number, near);
            }
        }
        let state = |model: &mut Model, edges: &[Int]| require_beams(board, model, edges, &[]);
        parts.state(edges, state, |language| {
            Wording::new(tr!(language, "a beam has a dot at just one end"))
                .weighing(4)
                .about_shapes()
        });
        if board.marked_cells().all(|it| circles.dot(it.0).is_some()) {
            parts.filter_last(move |lines| circles.keep_apart(lines));
        }
        parts.join_lines();
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let edges = &answer[board.layer(&LINES).1];
        require_beams(board, model, edges, &board.numbered_cells().collect_vec());
        require_joined(&board.size, model, edges);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        check::beams(filled)
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let beams = Circles::of(filled.board).whole_beams(filled.on(&LINES));
        beams.into_iter().map(|it| it.0).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        Circles::of(solution.board).whole_beams(solution.on(&LINES))
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::random(draft, board))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        sketch::vary(draft, plan, cell);
        true
    }
}
