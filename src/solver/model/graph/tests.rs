//! Holds the constraints on graphs to counts that are known.

use itertools::iproduct;

use super::*;
use crate::solver::api::Count;
use crate::solver::model::Model;
use crate::solver::model::tests::assert_encodings_agree;

fn grid_edges(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let across = iproduct!(0..rows, 1..columns).map(|(row, column)| row * columns + column);
    let down = (columns..rows * columns).map(|cell| (cell - columns, cell));
    across.map(|cell| (cell - 1, cell)).chain(down).collect()
}

fn loops(edges: Vec<(usize, usize)>) -> Model {
    let mut model = Model::new();
    let edges = edges.into_iter().map(|(a, b)| (a, b, model.bool("edge"))).collect_vec();
    model.require(Constraint::single_loop(edges));
    model
}

#[test]
fn connected_sets_of_a_grid() {
    let mut model = Model::new();
    let cells = model.bools("cell", 9);
    model.require(Constraint::connected(cells, grid_edges(3, 3)));
    assert_eq!(assert_encodings_agree(&model), 1 + 218);
}

#[test]
fn loops_of_small_graphs() {
    assert_eq!(assert_encodings_agree(&loops(grid_edges(2, 4))), 6);
    assert_eq!(assert_encodings_agree(&loops(Vec::new())), 0);
    // Any two of seven parallel edges are a loop, and so is an edge from a vertex to itself.
    let edges = [vec![(0, usize::MAX); 7], vec![(0, 0), (5, 5)]].concat();
    assert_eq!(assert_encodings_agree(&loops(edges)), 21 + 2);
}

#[test]
fn counts_that_are_split_into_cubes() {
    // These are A140517 and A059525 of the OEIS, and the empty set.
    assert_eq!(loops(grid_edges(5, 5)).count(), Ok(Count::Exactly(9349)));
    let mut model = Model::new();
    let cells = model.bools("cell", 16);
    model.require(Constraint::connected(cells, grid_edges(4, 4)));
    assert_eq!(model.count(), Ok(Count::Exactly(11_506 + 1)));
}

#[test]
fn a_written_formula_needs_no_cuts() {
    let mut model = Model::new();
    let cells = model.bools("cell", 3);
    let free = model.dimacs().unwrap();
    model.require(Constraint::connected(cells, [(0, 1), (1, 2)]));
    assert_ne!(model.dimacs().unwrap(), free);
}

#[test]
fn regions_of_given_sizes() {
    let mut model = Model::new();
    let labels = model.ints("label", 6, 1..=3);
    model.require(Constraint::regions(
        labels,
        grid_edges(2, 3),
        (1..=3).map(|label| (label, 2..=2)),
    ));
    // Three tilings by dominoes, each labelled in six ways.
    assert_eq!(assert_encodings_agree(&model), 18);
}

#[test]
fn an_edge_needs_both_its_vertices() {
    let mut model = Model::new();
    let members = model.bools("member", 2);
    model.require(Constraint::connected(members, [(0, 1), (2, 1)]));
    assert_eq!(
        model.validate().unwrap_err().to_string(),
        "rule 1: it has the edge (2, 1), but only 2 vertices, which count from 0"
    );
}
