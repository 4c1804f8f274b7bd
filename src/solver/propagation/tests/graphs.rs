//! Holds the propagators on graphs to varisat, and division to brute force.

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;

use super::assert_finds;
use crate::solver::model::tests::seeded;
use crate::solver::model::{Bool, Constraint, Division, Model, Values};
use crate::solver::search::{Run, SatEngine, up_to};

fn grid(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let pairs = iproduct!(0..rows * columns, [1, columns]).map(|(cell, step)| (cell, cell + step));
    pairs.filter(|&(a, b)| b < rows * columns && (b == a + columns || b % columns > 0)).collect()
}

/// Clauses of conditions, each by its place and sign.
type Clauses = Vec<Vec<(usize, bool)>>;

fn clauses(count: std::ops::Range<usize>) -> impl Strategy<Value = Clauses> {
    vec(vec((0..1000usize, any::<bool>()), 2..=3), count)
}

fn assert_agrees_with_sat(mut model: Model, conditions: &[Bool], clauses: Clauses) {
    let condition = |(at, is_true): (usize, bool)| {
        let condition = conditions[at % conditions.len()];
        if is_true { condition } else { !condition }
    };
    clauses
        .into_iter()
        .for_each(|all| model.require(Constraint::any(all.into_iter().map(condition))));
    let expected = up_to(&SatEngine(|| Ok(model.clone())), Run::default(), usize::MAX).unwrap();
    assert_finds(&model, &expected.into_iter().sorted().collect_vec());
}

/// Tries each choice of edges, which fixes the sizes. They are the first variables, and the edges follow.
fn assert_divides(mut model: Model, division: Division) {
    model.require(division.clone());
    let choices = division.edges.iter().map(|edge| model.values(edge.1.variable).collect_vec());
    let with_sizes = |joins: Vec<i64>| {
        let mut regions = Vec::from_iter(0..division.sizes.len());
        for (&([a, b], _), _) in division.edges.iter().zip(&joins).filter(|it| *it.1 == 1) {
            regions =
                regions.iter().map(|&it| if it == regions[a] { regions[b] } else { it }).collect();
        }
        let counts = regions.iter().counts();
        let sizes =
            regions.iter().zip(&division.sizes).map(|(it, size)| counts[it] as i64 - size.offset);
        Values(sizes.chain(joins).collect())
    };
    let all = choices.multi_cartesian_product().map(with_sizes);
    let solutions = all.filter(|it| model.is_satisfied_by(it)).map(|it| it.of(&model.answer));
    assert_finds(&model, &solutions.sorted().collect_vec());
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn connected_sets(clauses in clauses(26..36), kind in 0..4) {
        let mut model = Model::new();
        let mut cells = model.bools("cell", 18);
        // Some vertices share a variable, and one has more than two values.
        let label = model.int("label", 0..=2);
        cells.extend([label.is(0), label.is(1), !cells[3], cells[9]]);
        let edges = grid(5, 4).into_iter().chain([(0, 20), (20, 21), (21, 7), (5, 5)]);
        model.require(match kind {
            0 => cells[10].implies(Constraint::connected(cells.clone(), edges)),
            1 => Constraint::connected_among(cells.clone(), edges, 8..=12),
            _ => Constraint::connected(cells.clone(), edges),
        });
        assert_agrees_with_sat(model, &cells, clauses);
    }

    #[test]
    fn loops_of_a_grid(clauses in clauses(8..16)) {
        let mut model = Model::new();
        let edges = grid(4, 4).into_iter().map(|(a, b)| (a, b, model.bool("edge"))).collect_vec();
        model.require(Constraint::single_loop(edges.clone()));
        assert_agrees_with_sat(model, &edges.iter().map(|edge| edge.2).collect_vec(), clauses);
    }

    #[test]
    fn edges_of_any_graph(
        edges in vec((0..7usize, 0..7usize, 0..12usize), 10..18),
        clauses in clauses(0..6),
        is_loop in proptest::bool::weighted(0.7),
    ) {
        let mut model = Model::new();
        let switches = model.bools("edge", 12);
        let edges = edges.into_iter().map(|(a, b, at)| (a, b, switches[at])).collect_vec();
        let unused = switches.iter().filter(|&&it| edges.iter().all(|edge| edge.2 != it));
        unused.for_each(|&it| model.require(it));
        model.require(if is_loop { Constraint::single_loop(edges) } else { Constraint::connected_edges(edges) });
        assert_agrees_with_sat(model, &switches, clauses);
    }

    #[test]
    fn divisions_of_a_grid(
        sizes in vec((prop_oneof![4 => Just(1..=8), 1 => (1..5i64, 0..3i64).prop_map(|(least, more)| least..=least + more)], 0..2i64), 8),
        do_neighbours_differ: bool,
    ) {
        let mut model = Model::new();
        let size = |(range, offset): (std::ops::RangeInclusive<i64>, i64)| {
            model.int("size", range.start() - offset..=range.end() - offset).plus(offset)
        };
        let sizes = sizes.into_iter().map(size).collect();
        let edges = grid(2, 4).into_iter().map(|ends| (ends.into(), model.bool("joined"))).collect();
        assert_divides(model, Division { sizes, edges, do_neighbours_differ });
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    /// A ring that can be cut in a few places, into regions of about the size of a mask.
    #[test]
    fn divisions_into_large_regions(given in 62..=65i64, do_neighbours_differ: bool) {
        const RING: usize = 130;
        let mut model = Model::new();
        let range = |at| if at == 30 { given..=given + 1 } else { 1..=RING as i64 };
        let sizes = (0..RING).map(|at| model.int("size", range(at))).collect();
        let edge = |at: usize| {
            let least = i64::from(![0, 1, 63, 65, 68].contains(&at));
            ([at, (at + 1) % RING], model.int("joined", least..=1).is(1))
        };
        let edges = (0..RING).map(edge).collect();
        assert_divides(model, Division { sizes, edges, do_neighbours_differ });
    }
}
