//! No diagonals form a loop.

use rand::RngExt;

use super::{arms, ends};
use crate::base::union_find::UnionFind;
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::Site;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::CONNECTION_WEIGHT;

/// A loop cuts the corners inside it off from the frame, and whatever is cut off has a loop round it.
pub(super) struct NoLoop;

fn is_inner(size: Size, corner: usize) -> bool {
    let (row, column) = size.corners().locate(corner);
    (1..size.rows).contains(&row) && (1..size.columns).contains(&column)
}

/// Every inner corner has a way to the frame, whose corners count as one.
fn require_ways_out(&size: &Size, model: &mut Model, cells: &[Int]) {
    let mut edges = Vec::new();
    for (cell, diagonal) in size.cells().cartesian_product([1, 2]) {
        let (first, last) = ends(size, cell, diagonal);
        let [first, last] = [first, last].map(|it| if is_inner(size, it) { it } else { 0 });
        edges.extend((first != last).then(|| (first, last, cells[cell].is(diagonal.into()))));
    }
    for corner in size.corners().cells().filter(|&it| is_inner(size, it)) {
        let arms = arms(size, corner).into_iter();
        model.require(Constraint::any(arms.map(|(cell, it)| cells[cell].is(it.into()))));
    }
    model.require(Constraint::connected_edges(edges));
}

/// Rules out each diagonal that would close a loop.
fn keep_open(size: Size, scope: &mut [Domain]) -> bool {
    let mut joined = UnionFind::new(size.corners().area());
    for cell in size.cells().filter(|&it| scope[it].is_power_of_two()) {
        let (first, last) = ends(size, cell, scope[cell].ilog2());
        if !joined.join(first, last) {
            return false;
        }
    }
    for cell in size.cells() {
        for diagonal in [1, 2] {
            let (first, last) = ends(size, cell, diagonal);
            if !scope[cell].is_power_of_two() && joined.root(first) == joined.root(last) {
                scope[cell] &= !only(diagonal);
            }
        }
    }
    true
}

impl Rule for NoLoop {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The diagonals never form a loop.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        for corner in size.corners().cells().filter(|&it| is_inner(size, it)) {
            parts.count_each(arms(size, corner), 1..=usize::MAX, |language| {
                let place = board.point_name(Site::Corners, corner, language);
                let sentence = tr!(language, "no loop closes round {place}", place);
                Wording::new(sentence).at(place).weighing(6)
            });
        }
        parts.relate(size.cells(), size, require_ways_out, |language| {
            let sentence = tr!(language, "no line closes into a loop");
            Wording::new(sentence).weighing(CONNECTION_WEIGHT).about_shapes()
        });
        parts.filter_last(move |scope| keep_open(size, scope));
    }

    fn state(&self, board: &Board, model: &mut Model, cells: &[Int]) -> Result<()> {
        require_ways_out(&board.size, model, cells);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (size, language) = (filled.board.size, filled.language);
        let mut joined = UnionFind::new(size.corners().area());
        let drawn = |cell| Some((cell, ends(size, cell, filled.get(cell)?)));
        let mut lines = size.cells().filter_map(drawn).collect_vec();
        let Some(last) = lines.iter().position(|&(_, (a, b))| !joined.join(a, b)) else {
            return Ok(());
        };
        // Without the lines that have a loose end, only the loop is left.
        lines.truncate(last + 1);
        loop {
            let (mut degrees, before) = (vec![0; size.corners().area()], lines.len());
            lines.iter().flat_map(|it| [it.1.0, it.1.1]).for_each(|end| degrees[end] += 1);
            lines.retain(|&(_, (first, last))| degrees[first].min(degrees[last]) > 1);
            if lines.len() == before {
                let cell = size.name(lines[0].0);
                let sentence = tr!(language, "the line through {cell} is a closed loop", cell);
                return filled.fails(sentence, lines.iter().map(|it| it.0));
            }
        }
    }

    /// The two diagonals of a cell never both close a loop, since those loops would have to cross.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let size = board.size;
        let (mut joined, mut cells) = (UnionFind::new(size.corners().area()), vec![0; size.area()]);
        for cell in draft.shuffled(size.cells()) {
            let first = draft.random.random_range(1..=2);
            let both = [first, 3 - first].map(|it| (it, ends(size, cell, it)));
            cells[cell] = both.into_iter().find(|&(_, (a, b))| joined.join(a, b))?.0;
        }
        Some(cells)
    }
}
