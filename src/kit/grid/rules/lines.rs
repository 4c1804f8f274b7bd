//! What the rules about lines between cells share.

use super::{CONNECTION_WEIGHT, apart, edges_cut_off};
use crate::kit::deduction::Insight;
use crate::kit::grid::prelude::*;

/// A cell that a line comes to, and the direction in which it runs as it does.
pub(super) type Step = (usize, Direction);

/// The steps of the line that leaves a cell in a direction, up to its end, its start, or a cell that `stops` it.
pub(super) fn follow(
    size: Size,
    (from, way): Step,
    is_drawn: &dyn Fn(usize) -> bool,
    stops: &dyn Fn(usize) -> bool,
) -> Vec<Step> {
    let step =
        |cell, way| size.edge(cell, way).filter(|&it| is_drawn(it)).and(size.step(cell, way));
    follow_by((from, way), size.area(), &step, stops)
}

/// The same, for at most so many steps. `next` gives the cell that a line joins to another in a direction.
pub(super) fn follow_by(
    (from, way): Step,
    most: usize,
    next: &dyn Fn(usize, Direction) -> Option<usize>,
    stops: &dyn Fn(usize) -> bool,
) -> Vec<Step> {
    let step = |cell, way| Some((next(cell, way)?, way));
    let (mut steps, mut next) = (Vec::new(), step(from, way));
    // A line that branches may run in circles.
    while let Some((cell, way)) = next.filter(|_| steps.len() <= most) {
        steps.push((cell, way));
        if cell == from || stops(cell) {
            break;
        }
        next = onwards(way).find_map(|way| step(cell, way));
    }
    steps
}

/// The steps of the loop that takes the `lines` that are 1.
pub(super) fn round_trip(size: Size, lines: &[u32]) -> Vec<Step> {
    let start = size.edge_start(lines.iter().position(|&it| it == 1).unwrap_or(0));
    follow(size, start, &|edge| lines[edge] == 1, &|_| false)
}

/// The directions in which a line can go on.
pub(super) fn onwards(way: Direction) -> impl Iterator<Item = Direction> + Clone {
    Direction::ALL.into_iter().filter(move |&other| other != way.opposite())
}

pub(super) fn edges_of(size: Size, steps: &[Step]) -> Vec<usize> {
    steps.iter().filter_map(|&(cell, way)| size.edge(cell, way.opposite())).collect()
}

/// There is a line, and all the lines are connected.
pub(super) fn require_joined(&size: &Size, model: &mut Model, edges: &[Int]) {
    model.require(Constraint::any(edges.iter().map(|edge| edge.is(1))));
    let switched = size.edges().zip(edges).map(|((a, b), edge)| (a, b, edge.is(1)));
    model.require(Constraint::connected_edges(switched));
}

impl Parts<'_, '_> {
    pub(super) fn join_lines(&mut self) {
        let size = self.board.size;
        self.relate(0..size.edge_count(), size, require_joined, |language| {
            Wording::new(tr!(language, "all the lines must join up")).weighing(CONNECTION_WEIGHT)
        });
        self.seen_as(|language| {
            Insight::Breach(Box::new(move |lines| {
                let edges = size.edges().zip(lines).map(|((a, b), &it)| (a, b, it)).collect_vec();
                edges_cut_off(size.area(), &edges, |cell| size.name(cell), language)
            }))
        });
    }
}

impl Filled<'_> {
    /// Checks that the lines can still join some cells.
    pub(super) fn can_join(self, cells: &[usize]) -> Checked {
        let parts = self.joined_points(|edge| !self.is_off(edge));
        let Some(pair) = apart(cells.iter().copied(), &parts) else { return Ok(()) };
        let [one, other] = pair.map(|cell| self.board.size.name(cell));
        let sentence = tr!(self.language, "{one} is cut off from {other}", one, other);
        self.fails_at(sentence, pair.map(Spot::Cell))
    }
}
