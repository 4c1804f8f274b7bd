//! A loop that has a direction.

use crate::base::ordering::Ordered;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// One way round, the [`SingleLoop`](super::SingleLoop) passes through every numbered cell in ascending order.
/// The numbers are all different.
pub(crate) struct InOrder;

/// For each edge between `points`, the conditions that a line runs along it forwards and backwards. A line that
/// passes through a point keeps its direction.
pub(crate) fn arcs(points: Size, model: &mut Model, edges: &[Int]) -> Vec<[Bool; 2]> {
    let arcs = edges.iter().map(|_| [(); 2].map(|()| model.variable(0..=1).is(1))).collect_vec();
    let mut ends = vec![[Vec::new(), Vec::new()]; points.area()];
    for (((a, b), &edge), &[forwards, backwards]) in points.edges().zip(edges).zip(&arcs) {
        model.require((forwards + backwards).equals(edge));
        for (from, to, arc) in [(a, b, forwards), (b, a, backwards)] {
            ends[from][0].push(arc);
            ends[to][1].push(arc);
        }
    }
    ends.into_iter().flatten().for_each(|same_way| model.require(Sum::of(same_way).at_most(1)));
    arcs
}

/// For each cell, the rank of its number.
fn ranks(board: &Board) -> Vec<Option<usize>> {
    let mut ranks = vec![None; board.size.area()];
    let ascending = board.numbered_cells().ordered_by_key(|it| it.1);
    ascending.enumerate().for_each(|(rank, (cell, _))| ranks[cell] = Some(rank));
    ranks
}

impl Rule for InOrder {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The loop passes through the numbers in ascending order, one way round or the other."
        )
    }

    /// Each cell has the rank of the last number that the loop has passed.
    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.on(&LINES), parts.board.size);
        let state = move |model: &mut Model, edges: &[Int]| {
            let (ranks, count) = (ranks(board), board.numbered_cells().count().max(1) as i64);
            let stage = |rank: &Option<usize>| {
                model.variable(rank.map_or(0..=count - 1, |it| it as i64..=it as i64))
            };
            let stages = ranks.iter().map(stage).collect_vec();
            for ((a, b), [forwards, backwards]) in size.edges().zip(arcs(size, model, edges)) {
                for ((from, to, arc), stage) in
                    [(a, b, forwards), (b, a, backwards)].into_iter().cartesian_product(0..count)
                {
                    let next = (stage + i64::from(ranks[to].is_some())) % count;
                    model.require(Constraint::any([
                        !arc,
                        !stages[from].is(stage),
                        stages[to].is(next),
                    ]));
                }
            }
            for (cell, _) in board.numbered_cells() {
                model.require(Constraint::any(size.edges_at(cell).map(|edge| edges[edge].is(1))));
            }
        };
        parts.state(0..size.edge_count(), state, |language| {
            Wording::new(tr!(language, "the loop passes through the numbers in order"))
        });
    }

    /// It needs no direction: the numbers are in order if each stretch of the loop joins two that follow each other.
    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&LINES), filled.board, filled.language);
        let (size, ranks, count) = (board.size, ranks(board), board.numbered_cells().count());
        if let Some((cell, _)) =
            board.numbered_cells().find(|it| size.edges_at(it.0).all(|edge| filled.is_off(edge)))
        {
            let sentence =
                tr!(language, "the loop does not pass through {cell}", cell = size.name(cell));
            return filled.fails_clue(Place::Cell(cell), sentence, []);
        }
        let is_inner = |edge| {
            filled.is_on(edge) && size.edge_ends(edge).iter().all(|&end| ranks[end].is_none())
        };
        let stretches = grouped_cells(&filled.joined_points(is_inner))
            .into_iter()
            .filter(|all| ranks[all[0]].is_none());
        let stretches = stretches
            .map(|cells| cells.into_iter().flat_map(|cell| size.edges_at(cell)).collect_vec());
        for mut edges in stretches.chain((0..size.edge_count()).map(|edge| vec![edge])) {
            edges.retain(|&edge| filled.is_on(edge));
            let ends = edges
                .iter()
                .flat_map(|&edge| size.edge_ends(edge))
                .filter_map(|end| Some((end, ranks[end]?)));
            if let Some((a, b)) =
                ends.collect_tuple().filter(|(a, b)| ![1, count - 1].contains(&a.1.abs_diff(b.1)))
            {
                let [first, second] = [a, b].map(|end| size.name(end.0));
                return filled.fails(
                    tr!(
                        language,
                        "the loop joins {first} and {second}, which do not follow each other",
                        first,
                        second
                    ),
                    edges,
                );
            }
        }
        Ok(())
    }
}
