//! The way from a maze's start to its goal.

use super::{NoWhiteLoop, filter, sketch, trim_dead_ends};
use crate::kit::grid::clues::{CIRCLE, GOAL, START, TRIANGLE};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::NoBlock;
use crate::kit::scene::{Role, Scene};

/// The white way from the start to the goal passes every circle and no triangle. It takes for granted that the
/// white cells are connected, form no loop and hold all the clues.
pub(crate) struct Route;

fn cells_with(board: &Board, wanted: &Mark) -> Vec<usize> {
    board.marked_cells().filter(|it| it.1 == wanted).map(|it| it.0).collect()
}

/// The start and the goal, if there is just one of each.
fn ends(board: &Board) -> Option<[usize; 2]> {
    let [start, goal] = [START, GOAL].map(|it| cells_with(board, &it).into_iter().exactly_one());
    Some([start.ok()?, goal.ok()?])
}

/// The cells of a start or a goal that is there more than once.
fn twins(board: &Board) -> Option<Vec<usize>> {
    [START, GOAL].iter().map(|it| cells_with(board, it)).find(|all| all.len() > 1)
}

/// For each cell, whether it is on the way, once white cells join its ends.
fn way(filled: Filled) -> Option<Vec<bool>> {
    let (size, ends) = (filled.board.size, ends(filled.board)?);
    let is_white = |cell| filled.is_off(cell) || filled.board.mark(cell).is_some();
    let parts = size.components(|a, _, b| is_white(a) && is_white(b));
    let mut is_on = parts.iter().map(|&part| part == parts[ends[0]]).collect_vec();
    trim_dead_ends(size, &mut is_on, &|cell| ends.contains(&cell));
    is_on[ends[1]].then_some(is_on)
}

/// Without loops, a path is all that can have these numbers of neighbours.
fn require_way(board: &Board, model: &mut Model, shading: &[Int]) {
    model.require(Constraint::all(twins(board).map(|_| Constraint::any([]))));
    let Some(ends) = ends(board) else { return };
    let mut declare = |cell| match board.mark(cell) {
        None => model.variable(0..=1).is(1),
        Some(mark) => model.variable(1..=1).is((*mark != TRIANGLE).into()),
    };
    let is_on = board.size.cells().map(&mut declare).collect_vec();
    for cell in board.size.cells() {
        let beside = Sum::of(board.size.neighbours(cell).map(|next| is_on[next]));
        model.require(Constraint::any([!is_on[cell], shading[cell].is(0)]));
        model.require(is_on[cell].implies(beside.equals(2 - i64::from(ends.contains(&cell)))));
    }
    model.require(Constraint::connected(is_on, board.size.edges()));
}

impl Rule for Route {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The white way from S to G passes every circle and no triangle.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&SHADING);
        let state = |model: &mut Model, shading: &[Int]| {
            require_way(board, model, shading);
            for granted in [&NoBlock(Thing::WHITE) as &dyn Rule, &NoWhiteLoop] {
                granted.parts(&mut Parts::of_model(board, model, shading));
            }
        };
        parts.state(board.size.cells(), state, |language| {
            let sentence =
                tr!(language, "the only way from S to G passes every circle and no triangle");
            Wording::new(sentence).weighing(8).about_shapes()
        });
        if ends(board).is_some() {
            let signs = filter::Signs::of(board);
            parts.filter_last(move |scope| signs.narrow(scope));
        }
    }

    fn pools_clues(&self) -> bool {
        true
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_way(board, model, &answer[board.layer(&SHADING).1]);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        if let Some(cells) = twins(board) {
            return filled.fails(tr!(language, "a maze has only one start and one goal"), cells);
        }
        let Some(is_on) = way(filled) else { return Ok(()) };
        for (at, mark) in board.marked_cells().filter(|it| (*it.1 == TRIANGLE) == is_on[it.0]) {
            let cell = board.size.name(at);
            let sentence = match *mark == TRIANGLE {
                true => tr!(language, "the way from S to G passes the triangle at {cell}", cell),
                false => tr!(language, "the way from S to G misses the circle at {cell}", cell),
            };
            filled.fails_clue(Place::Cell(at), sentence, is_on.iter().positions(|&it| it))?;
        }
        Ok(())
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let doubt = "this maze lacks its S or its G, so no way through it is asked for";
        (ends(board).is_none() && twins(board).is_none()).then(|| doubt.into())
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let (solution, board) = (solution.on(&SHADING), solution.board);
        let Some(is_on) = way(solution) else { return Vec::new() };
        let sign = |cell| match board.mark(cell) {
            Some(end) if [START, GOAL].contains(end) => Some(end.clone()),
            _ => solution.is_off(cell).then(|| if is_on[cell] { CIRCLE } else { TRIANGLE }),
        };
        board.size.cells().filter_map(|cell| Some((Place::Cell(cell), sign(cell)?))).collect()
    }

    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let Some(is_on) = way(filled.on(&SHADING)) else { return };
        for edge in scene.size.edges().positions(|(a, b)| is_on[a] && is_on[b]) {
            scene.add(Spot::Edge(edge), Figure::Line, Role::Entry);
        }
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::maze_and_regions(draft, board))
    }
}
