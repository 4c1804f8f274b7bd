//! Two kinds of cell that share the plane, so that the paths of one cannot cross those of the other.

use super::{CONNECTION_WEIGHT, Consequence, breaches};
use crate::kit::deduction::{Insight, only};
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::prelude::*;

/// The cells at the edge of a grid, in order round it.
pub(crate) fn rim(size: Size) -> Vec<usize> {
    let mut cells = vec![0];
    for way in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
        cells.extend(size.ray(cells[cells.len() - 1], way));
    }
    cells.truncate((2 * (size.rows + size.columns - 2)).clamp(1, size.area()));
    cells
}

/// Each shaded cell is connected to the edge of the grid.
pub(crate) struct ShadedReachEdge;

/// Those between cells, and from the rim to a further point that stands for the outside.
fn edges_with_outside(size: Size) -> Vec<(usize, usize)> {
    size.edges().chain(rim(size).into_iter().map(|cell| (cell, size.area()))).collect()
}

impl Rule for ShadedReachEdge {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Every group of shaded cells reaches the edge of the grid.")
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.on(&SHADING).size;
        let state = |&size: &Size, model: &mut Model, cells: &[Int]| {
            let outside = model.variable(1..=1);
            let members = cells.iter().chain([&outside]).map(|it| it.is(1));
            model.require(Constraint::connected(members, edges_with_outside(size)));
        };
        parts.relate(size.cells(), size, state, |language| {
            Wording::new(tr!(language, "the shaded cells must reach the edge"))
                .weighing(CONNECTION_WEIGHT)
                .about_shapes()
        });
        parts.seen_as(|language| {
            Insight::Breach(Box::new(move |cells| {
                let (points, outside) = ([cells, &[only(1)]].concat(), size.area());
                let mut pairs = edges_with_outside(size);
                pairs.retain(|&(a, b)| points[a] & points[b] & only(1) != 0);
                let members = points.iter().positions(|&it| it == only(1)).collect_vec();
                let name =
                    |at| if at == outside { tr!(language, "the edge") } else { size.name(at) };
                breaches::cut_off(points.len(), pairs.into_iter(), &members, name, language)
            }))
        });
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size) = (filled.on(&SHADING), filled.board.size);
        let parts = size.components(|cell, _, next| !filled.is_off(cell) && !filled.is_off(next));
        let mut is_out = vec![false; size.area()];
        rim(size).into_iter().for_each(|cell| is_out[parts[cell]] = true);
        let mut enclosed = size.cells().filter(|&it| filled.is_on(it) && !is_out[parts[it]]);
        let Some(first) = enclosed.next() else { return Ok(()) };
        let cell = size.name(first);
        filled.fails(
            tr!(filled.language, "the shaded cell at {cell} is cut off from the edge", cell),
            enclosed.filter(|&it| parts[it] == parts[first]).chain([first]),
        )
    }

    /// The white cells are the inside of a loop.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let outline = Loop::random(board.size.corners(), draft.random);
        Some(outline.is_inside.iter().map(|&is_inside| (!is_inside).into()).collect())
    }
}

/// No block of two by two cells is a checkerboard. It follows where earlier rules connect both values of the
/// first layer.
pub(crate) const NO_CHECKERBOARD: Consequence =
    Consequence { parts: checkerboards, sketch: |_, _| None };

fn checkerboards(parts: &mut Parts) {
    let size = parts.board.size;
    for block in size.squares() {
        let state = |(): &(), model: &mut Model, own: &[Int]| {
            for values in [[0, 1, 1, 0], [1, 0, 0, 1]] {
                model.require(Constraint::any((0..4).map(|at| own[at].is(values[at]))));
            }
        };
        parts.relate(block, (), state, |language| {
            let place = tr!(language, "the two by two block at {cell}", cell = size.name(block[0]));
            let sentence = tr!(language, "a checkerboard in {place} would cut a cell off", place);
            Wording::new(sentence).at(place).weighing(5)
        });
    }
}

#[test]
fn a_rim_has_each_outer_cell_once() {
    let rims = [(3, 3), (1, 3), (3, 1), (1, 1)].map(|(rows, columns)| rim(Size { rows, columns }));
    assert_eq!(rims, [&[0, 1, 2, 5, 8, 7, 6, 3][..], &[0, 1, 2], &[0, 1, 2], &[0]]);
}
