//! White cells that form a maze, and the way through it.

mod filter;
mod route;
mod sketch;

use crate::base::union_find::UnionFind;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::CONNECTION_WEIGHT;
pub(crate) use route::Route;

/// The white cells form no loop. It takes for granted that they fill no block of two by two.
pub(crate) struct NoWhiteLoop;

/// A loop would cut some shaded cells off from the outside, even if they are joined at corners.
fn require_no_loop(&size: &Size, model: &mut Model, cells: &[Int]) {
    let (outside, mut edges) = (model.variable(1..=1), size.edges().collect_vec());
    edges.extend(size.squares().flat_map(|[a, b, c, d]| [(a, d), (b, c)]));
    let rim = size.cells().filter(|&cell| size.neighbours(cell).count() < 4);
    edges.extend(rim.map(|cell| (cell, size.area())));
    model.require(Constraint::connected(cells.iter().chain([&outside]).map(|it| it.is(1)), edges));
}

/// Takes away the members with fewer than two neighbours, again and again, but for those that `is_kept`.
fn trim_dead_ends(size: Size, is_member: &mut [bool], is_kept: &dyn Fn(usize) -> bool) {
    for mut cell in size.cells() {
        while is_member[cell] && !is_kept(cell) {
            let mut ways = size.neighbours(cell).filter(|&next| is_member[next]);
            let (way, None) = (ways.next(), ways.next()) else { break };
            is_member[cell] = false;
            cell = way.unwrap_or(cell);
        }
    }
}

impl Rule for NoWhiteLoop {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The white cells form no loop.")
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.on(&SHADING).size;
        parts.relate(size.cells(), size, require_no_loop, |language| {
            let sentence = tr!(language, "the white cells must not close a loop");
            Wording::new(sentence).weighing(CONNECTION_WEIGHT).about_shapes()
        });
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&SHADING), filled.board.size);
        let mut joined = UnionFind::new(size.area());
        let mut white = size.edges().filter(|&(a, b)| filled.is_off(a) && filled.is_off(b));
        let Some((last, _)) = white.find(|&(a, b)| !joined.join(a, b)) else { return Ok(()) };
        let mut is_in_loop = size.cells().map(|cell| filled.is_off(cell)).collect_vec();
        trim_dead_ends(size, &mut is_in_loop, &|_| false);
        let cell = size.name(last);
        let sentence = tr!(filled.language, "the white cells close a loop at {cell}", cell);
        filled.fails(sentence, size.cells().filter(|&cell| is_in_loop[cell]))
    }
}
