//! Seeded Slitherlinks, stated on the public model in two ways. A clue counts the sides of its cell that one loop uses.

use itertools::{Itertools, iproduct};
use puzzlesat::{Bool, Constraint, Model, Sum, Uniqueness};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::Result;

/// The share of cells that have a clue before more are added for uniqueness.
const FIRST_CLUES: f64 = 0.5;

/// The cells are numbered row by row, with a margin of one cell all round, which is outside the loop.
pub(crate) struct Slitherlink {
    width: usize,
    clues: Vec<Option<i64>>,
}

impl Slitherlink {
    /// A square puzzle with one solution.
    pub(crate) fn generate(side: usize, seed: u64) -> Result<Self> {
        let (width, random) = (side + 2, &mut ChaCha8Rng::seed_from_u64(seed));
        let mut puzzle = Self { width, clues: vec![None; width * width] };
        let (cells, is_inside) = (puzzle.cells().collect_vec(), puzzle.winding_area(random));
        let mut shown =
            cells.iter().copied().filter(|_| random.random_bool(FIRST_CLUES)).collect_vec();
        loop {
            for cell in shown.drain(..) {
                let across = puzzle.around(cell).into_iter().step_by(2);
                let sides = across.filter(|&other| is_inside[other] != is_inside[cell]).count();
                puzzle.clues[cell] = Some(sides as i64);
            }
            let (model, inside) = puzzle.loop_and_cells();
            let Uniqueness::Multiple(first, second) = model.unique()? else { return Ok(puzzle) };
            for solution in [first, second] {
                let is_wrong = |cell: usize| solution.bool(inside[cell]) != Ok(is_inside[cell]);
                // A cell is shown where a wrong area begins, or beside that if it is shown already.
                for &cell in cells.iter().filter(|&&cell| puzzle.clues[cell].is_none()) {
                    let is_near = puzzle.around(cell).into_iter().step_by(2).any(is_wrong);
                    shown.extend((is_near && random.random_ratio(1, 8)).then_some(cell));
                }
            }
        }
    }

    /// The sides that are used form one loop.
    pub(crate) fn as_loop(&self) -> Model {
        self.loop_and_cells().0
    }

    /// The cells inside the loop are connected, and so are those outside it.
    pub(crate) fn as_areas(&self) -> Model {
        let (mut model, inside, _) = self.clued();
        model.require(Constraint::any(inside.iter().copied()));
        model.require(Constraint::connected(inside.iter().copied(), self.neighbours()));
        model.require(Constraint::connected(inside.iter().map(|&cell| !cell), self.neighbours()));
        // The loop does not touch itself at a corner.
        for cell in self.cells() {
            let [a, b, c, d] = [0, 1, self.width, self.width + 1].map(|step| inside[cell + step]);
            model.require(Constraint::any([a, !b, !c, d]) & Constraint::any([!a, b, c, !d]));
        }
        model
    }

    fn loop_and_cells(&self) -> (Model, Vec<Bool>) {
        let (mut model, inside, sides) = self.clued();
        // A corner has the number of the cell below it and to its right.
        let edge = |((cell, next), side)| (next, next + self.width + 1 - (next - cell), side);
        model.require(Constraint::single_loop(self.neighbours().zip(sides).map(edge)));
        (model, inside)
    }

    /// The clues, on whether each cell is inside, and whether each two neighbours have the loop between them.
    fn clued(&self) -> (Model, Vec<Bool>, Vec<Bool>) {
        let mut model = Model::new();
        let mut inside = vec![model.helper_int(0..=0).is(1); self.clues.len()];
        self.cells().for_each(|cell| inside[cell] = model.bool(format!("cell {cell}")));
        let (mut sides, mut sides_of) = (Vec::new(), vec![Vec::new(); inside.len()]);
        for (cell, next) in self.neighbours() {
            let (a, b, side) = (inside[cell], inside[next], model.helper_bool());
            let differ = [[a, b, !side], [!a, !b, !side], [a, !b, side], [!a, b, side]];
            model.require(Constraint::all(differ.map(Constraint::any)));
            sides.push(side);
            [cell, next].into_iter().for_each(|cell| sides_of[cell].push(side));
        }
        for (own_sides, clue) in sides_of.into_iter().zip(&self.clues) {
            if let Some(clue) = *clue {
                model.require(Sum::of(own_sides).equals(clue));
            }
        }
        (model, inside, sides)
    }

    /// An area without holes, grown so that its outline winds through the whole grid.
    fn winding_area(&self, random: &mut ChaCha8Rng) -> Vec<bool> {
        let (cells, mut is_inside) = (self.cells().collect_vec(), vec![false; self.clues.len()]);
        is_inside[cells[cells.len() / 2]] = true;
        for _ in 0..cells.len() * self.width * 20 {
            let cell = cells[random.random_range(0..cells.len())];
            let ring = self.around(cell).map(|other| is_inside[other] == is_inside[cell]);
            let changes = ring.iter().circular_tuple_windows().filter(|(a, b)| a != b).count();
            let alike = ring.iter().step_by(2).filter(|&&is_alike| is_alike).count();
            // Changing a cell with many neighbours of its own kind makes the outline longer.
            if changes == 2 && random.random_bool([0.0, 0.05, 0.3, 1.0, 0.0][alike]) {
                is_inside[cell] ^= true;
            }
        }
        is_inside
    }

    fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        iproduct!(1..width - 1, 1..width - 1).map(move |(row, column)| row * width + column)
    }

    /// Clockwise, from the cell above.
    fn around(&self, cell: usize) -> [usize; 8] {
        let (above, below) = (cell - self.width, cell + self.width);
        [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1]
    }

    /// Each cell with the next in its row, and with the next in its column.
    fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (width, count) = (self.width, self.clues.len());
        let across = (1..count).filter(move |next| next % width != 0).map(|next| (next - 1, next));
        across.chain((width..count).map(move |next| (next - width, next)))
    }
}
