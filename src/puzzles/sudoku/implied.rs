//! Redundant constraints that follow from variant rules, and that a SAT solver is slow to find itself.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::Sudoku;
use super::rules::{CAGE, Rule, WINDOKU};
use crate::solver::model::{Constraint, Int, Model, Sum};

/// A longer implied sum costs more to propagate than it prunes.
const LONGEST_IMPLIED_SUM: usize = 4;

pub(super) fn has_implied(sudoku: &Sudoku) -> bool {
    sudoku.geometry.is_standard() && sudoku.layers.is_empty()
}

pub(super) fn add_implied(sudoku: &Sudoku, model: &mut Model, cells: &[Int]) {
    if !has_implied(sudoku) {
        return;
    }
    for house in hidden_windows(sudoku) {
        model.require(Constraint::all_different(house.into_iter().map(|cell| cells[cell])));
    }
    for ((terms, sum), _) in innie_outie_sums(sudoku) {
        match as_cage(sudoku, &terms, sum) {
            Some(cage) => cage.encode(model, cells),
            None => model.require(
                Sum::weighted(terms.iter().map(|&(sign, cell)| (sign, cells[cell])))
                    .within(sum..=sum),
            ),
        }
    }
}

/// The rows of a band of square windows have each digit once more than the windows do, so the cells beside
/// the windows are a house too. So are those above and below them, and the rest.
pub(super) fn hidden_windows(sudoku: &Sudoku) -> Vec<Vec<usize>> {
    let (size, side) = (sudoku.geometry.size(), sudoku.geometry.size().isqrt());
    let is_square = side * side == size && [1, side].contains(&sudoku.geometry.box_rows());
    if !is_square
        || !sudoku.geometry.is_standard()
        || sudoku.rules.iter().all(|rule| *rule.kind != WINDOKU || rule.number().is_some())
    {
        return Vec::new();
    }
    let band = |line: usize| (!line.is_multiple_of(side + 1)).then_some(line / (side + 1));
    let mut houses: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (row, column) in iproduct!(0..size, 0..size) {
        if band(row).is_none() || band(column).is_none() {
            houses.entry((band(row), band(column))).or_default().push(row * size + column);
        }
    }
    houses.into_values().collect()
}

/// Cells that are added or subtracted, and their sum.
type SignedSum = (Vec<(i128, usize)>, i128);

/// Innies and outies: whole houses have a known total, so the cells by which cages fall short of them
/// or stick out of them have a known sum too. Each short one comes with the cells of its houses.
pub(super) fn innie_outie_sums(sudoku: &Sudoku) -> Vec<(SignedSum, Vec<usize>)> {
    let geometry = sudoku.geometry;
    let mut is_caged = vec![false; geometry.cells()];
    let mut cages = Vec::new();
    for rule in sudoku.rules.iter().filter(|rule| *rule.kind == CAGE && rule.weights.is_empty()) {
        if let Some(sum) = rule.number().filter(|_| rule.cells.iter().all(|&cell| !is_caged[cell]))
        {
            rule.cells.iter().for_each(|&cell| is_caged[cell] = true);
            cages.push((&rule.cells, i128::from(sum)));
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let leftover = |area: &[usize]| -> SignedSum {
        let mut signs = vec![0; geometry.cells()];
        area.iter().for_each(|&cell| signs[cell] = 1);
        let mut sum = (area.len() * (geometry.size() + 1) / 2) as i128;
        for &(cage, cage_sum) in &cages {
            if 2 * cage.iter().filter(|&&cell| signs[cell] == 1).count() > cage.len() {
                cage.iter().for_each(|&cell| signs[cell] -= 1);
                sum -= cage_sum;
            }
        }
        // An area and the rest of the grid may give one equation with opposite signs.
        let flip = signs.iter().copied().find(|&sign| sign != 0).unwrap_or(1);
        let terms = signs.into_iter().zip(0..).filter(|&(sign, _)| sign != 0);
        (terms.map(|(sign, cell)| (sign * flip, cell)).collect(), sum * flip)
    };
    let sums = areas(sudoku).into_iter().map(|area| (leftover(&area), area));
    sums.filter(|((terms, _), _)| terms.len() <= LONGEST_IMPLIED_SUM)
        .unique_by(|it| it.0.clone())
        .collect()
}

/// Runs of rows, runs of columns, and a few boxes at a time.
fn areas(sudoku: &Sudoku) -> Vec<Vec<usize>> {
    let size = sudoku.geometry.size();
    let (lines, boxes) = sudoku.geometry.houses().split_at(2 * size);
    let runs =
        iproduct!(lines.chunks(size), 1..=size).flat_map(|(lines, length)| lines.windows(length));
    let most_boxes = if size <= 9 { size } else { 2 };
    let groups = (1..=most_boxes).flat_map(|count| boxes.iter().cloned().combinations(count));
    runs.map(<[_]>::concat).chain(groups.map(Vec::into_iter).map(Itertools::concat)).collect()
}

/// Cells of one house with a known sum are a cage, which propagates better than a sum.
fn as_cage(sudoku: &Sudoku, terms: &[(i128, usize)], sum: i128) -> Option<Rule> {
    let holds_all =
        |house: &Vec<usize>| terms.iter().all(|(sign, cell)| *sign == 1 && house.contains(cell));
    let cells = terms.iter().map(|&(_, cell)| cell).collect();
    let sum = u32::try_from(sum)
        .ok()
        .filter(|&sum| sum > 0 && sudoku.geometry.houses().iter().any(holds_all))?;
    Rule::new(&CAGE, Some(sum), cells, sudoku.geometry).ok()
}
