//! What is wrong with some beams.

use super::circle_at;
use super::circles::{Circles, turns};
use crate::base::union_find::UnionFind;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::lines::edges_of;

pub(super) fn beams(filled: Filled) -> Checked {
    let (filled, board, language) = (filled.on(&LINES), filled.board, filled.language);
    let (size, circles) = (board.size, Circles::of(board));
    size.cells().filter(|&it| !circles.has(it)).try_for_each(|it| filled.line_goes_on(it))?;
    // A line between two untold circles may be the beam of either. So each group of them needs as many lines,
    // of those that no told dot starts, as it has circles. Both are counted in halves.
    let (mut groups, mut lacks) = (UnionFind::new(size.area()), vec![0; size.area()]);
    for ((cell, mark), way) in board.marked_cells().cartesian_product(Direction::ALL) {
        let steps = circles.follow((cell, way), &|edge| filled.is_on(edge));
        let end = steps.last().filter(|end| circles.has(end.0));
        let far = end.and_then(|&(end, way)| circles.is_dot((end, way.opposite())));
        let (place, turns) = (|| circle_at(size, cell, language), turns(&steps));
        let sentence = match (circles.is_dot((cell, way)), far, mark.number()) {
            (Some(true), ..) if size.edge(cell, way).is_none_or(|it| filled.is_off(it)) => {
                tr!(language, "no beam leaves the dot of {place}", place = place())
            }
            (Some(true), Some(true), _) => {
                tr!(language, "the beam of {place} ends at a dot", place = place())
            }
            (Some(false), Some(false), _) => {
                tr!(language, "a line at {place} comes from no dot", place = place())
            }
            (Some(true), _, Some(wanted))
                if turns > wanted || (turns < wanted && end.is_some()) =>
            {
                let (place, found) = (place(), language.counted(turns, "turn"));
                tr!(
                    language,
                    "the beam of {place} has {found}, but needs {wanted}",
                    place,
                    found,
                    wanted
                )
            }
            (None, ..) => {
                lacks[cell] -= end.map_or(0, |_| far.map_or(1, |is_dot| 2 * i32::from(!is_dot)));
                end.filter(|_| far.is_none()).iter().for_each(|it| _ = groups.join(cell, it.0));
                continue;
            }
            _ => continue,
        };
        return filled.fails_clue(Place::Cell(cell), sentence, edges_of(size, &steps));
    }
    let mut edges = 0..size.edge_count();
    if edges.clone().all(|edge| filled.get(edge).is_some()) {
        let untold = || board.marked_cells().map(|it| it.0).filter(|&it| circles.dot(it).is_none());
        let mut totals = vec![0; size.area()];
        untold().for_each(|cell| totals[groups.root(cell)] += 2 + lacks[cell]);
        if let Some(cell) = untold().find(|&cell| totals[groups.root(cell)] != 0) {
            let place = circle_at(size, cell, language);
            let sentence = tr!(language, "{place} cannot have just one beam of its own", place);
            return filled.fails_clue(Place::Cell(cell), sentence, []);
        } else if edges.all(|edge| filled.is_off(edge)) {
            let things = language.text(Thing::LINE.plural);
            return filled.fails(tr!(language, "there are no {things}", things), []);
        }
    }
    let is_member =
        |&cell: &usize| circles.has(cell) || size.edges_at(cell).any(|it| filled.is_on(it));
    filled.can_join(&size.cells().filter(is_member).collect_vec())
}
