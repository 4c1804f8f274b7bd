//! Random solutions that several genres start from.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::kit::family::Random;
use crate::kit::grid::{Direction, Size};
use crate::solver::search::Solution;

/// Row by row. Each is a random matching of columns to the numbers that they lack, and there always is one.
pub(crate) fn latin_square(side: usize, random: &mut Random) -> Solution {
    let mut lacking = vec![(0..side).collect_vec(); side];
    let mut square = Vec::new();
    for _ in 0..side {
        lacking.iter_mut().for_each(|numbers| numbers.shuffle(random));
        let mut columns = vec![None; side];
        for column in 0..side {
            assign(column, &lacking, &mut columns, &mut vec![false; side]);
        }
        for (column, numbers) in lacking.iter_mut().enumerate() {
            let number =
                columns.iter().position(|&it| it == Some(column)).expect("the matching is perfect");
            numbers.retain(|&other| other != number);
            square.push(number as u32 + 1);
        }
    }
    square
}

/// Finds a number for `column` by an augmenting path. `columns` has each number's column.
fn assign(
    column: usize,
    lacking: &[Vec<usize>],
    columns: &mut [Option<usize>],
    is_tried: &mut [bool],
) -> bool {
    for &number in &lacking[column] {
        if !std::mem::replace(&mut is_tried[number], true)
            && columns[number].is_none_or(|other| assign(other, lacking, columns, is_tried))
        {
            columns[number] = Some(column);
            return true;
        }
    }
    false
}

/// A loop, as the faces that it encloses.
#[derive(Clone)]
pub(crate) struct Loop {
    faces: Size,
    pub(crate) is_inside: Vec<bool>,
}

impl Loop {
    /// A long, winding loop through a grid of `points`.
    pub(crate) fn random(points: Size, random: &mut Random) -> Self {
        let faces = points.faces();
        let mut this = Self { faces, is_inside: vec![false; faces.area()] };
        this.is_inside[faces.at(faces.rows / 2, faces.columns / 2)] = true;
        for _ in 0..60 * faces.area() {
            let face = random.random_range(faces.cells());
            let is_inside = this.is_inside[face];
            let others = faces.neighbours(face).filter(|&next| this.is_inside[next]).count();
            // Each side that it shares with a face like itself would become part of the loop.
            let gained = if is_inside { others } else { 4 - others };
            if random.random_bool([0.0, 0.2, 0.5, 1.0, 1.0][gained]) {
                this.flip(face);
            }
        }
        this
    }

    /// Moves a face to the other side, unless that would break the loop or make it touch itself.
    fn flip(&mut self, face: usize) {
        let around = self.faces.around(face).map(|it| it.is_some_and(|it| self.is_inside[it]));
        let changes = (0..8).filter(|&at| around[at] != around[(at + 1) % 8]).count();
        let beside = around.iter().step_by(2).filter(|&&is_inside| is_inside).count();
        self.is_inside[face] ^= changes == 2 && (1..4).contains(&beside);
    }

    /// The loop that takes the `edges` that are 1.
    pub(crate) fn along(points: Size, edges: &[u32]) -> Self {
        let (faces, mut is_inside) = (points.faces(), false);
        let side = |face: usize| {
            let is_crossed = edges[faces.sides(face)[Direction::Left as usize]] == 1;
            is_inside = (is_inside && !face.is_multiple_of(faces.columns)) != is_crossed;
            is_inside
        };
        Self { faces, is_inside: faces.cells().map(side).collect() }
    }

    /// Tries to flip a face or two near a point, which is given by its row and its column.
    pub(crate) fn bend(&mut self, (row, column): (usize, usize), random: &mut Random) {
        for _ in 0..2 {
            let mut near = |at: usize, count: usize| {
                (at + random.random_range(0..3)).saturating_sub(1).min(count - 1)
            };
            self.flip(self.faces.at(near(row, self.faces.rows), near(column, self.faces.columns)));
        }
    }

    /// For each edge between points, 1 if the loop takes it.
    pub(crate) fn edges(&self) -> Solution {
        let mut edges = vec![0; self.faces.corners().edge_count()];
        for face in self.faces.cells().filter(|&face| self.is_inside[face]) {
            self.faces.sides(face).into_iter().for_each(|side| edges[side] ^= 1);
        }
        edges
    }
}
