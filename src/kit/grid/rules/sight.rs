//! Numbers that count the white cells in sight.

use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

/// A number counts its own cell, which is white, and the white ones in line with it up to a shaded one.
pub(crate) struct Sees {
    /// Whether an earlier rule leaves a number just one white neighbour.
    pub(crate) one_way: bool,
}

/// What a number demands of the cells in line with it, which come one direction after another, nearest first.
#[derive(Clone, Copy, Hash)]
struct View {
    /// How many cells it has in each direction.
    lengths: [usize; 4],
    /// How many it sees, without its own.
    wanted: usize,
    one_way: bool,
}

impl View {
    fn may_see(self, count: usize) -> bool {
        count == self.wanted || count == 0 || (count < self.wanted && !self.one_way)
    }

    fn require(&self, model: &mut Model, mut cells: &[Int]) {
        let mut counts = Vec::new();
        for length in self.lengths {
            let possible = (0..=length).filter(|&count| self.may_see(count));
            let seen = model.variable_among(possible.map(|count| count as i64));
            for (nearer, cell) in (0..).zip(&cells[..length]) {
                model.require(Constraint::any([!seen.is(nearer), cell.is(1)]));
                let is_hidden = (0..=nearer).map(|count| seen.is(count));
                model.require(Constraint::any(is_hidden.chain([cell.is(0)])));
            }
            cells = &cells[length..];
            counts.push(seen);
        }
        model.require(Sum::of(counts).equals(self.wanted as i64));
    }

    /// Each direction has a bit for each number of cells that can be seen there.
    fn narrow(self, mut cells: &mut [Domain]) -> bool {
        let (mut counts, mut first) = ([0u64; 4], 0);
        for (counts, length) in counts.iter_mut().zip(self.lengths) {
            for count in 0..=length {
                let next = if count < length { cells[first + count] } else { only(1) };
                *counts |= u64::from(next & only(1) != 0 && self.may_see(count)) << count.min(63);
                if next & only(0) == 0 {
                    break;
                }
            }
            first += length;
        }
        for (way, length) in self.lengths.into_iter().enumerate() {
            // It has a bit for each number of cells that the other directions can leave to this one.
            let mut left = 1u64 << self.wanted;
            for other in [1, 2, 3].map(|turn| counts[(way + turn) % 4]) {
                let taken = (0..64 - other.leading_zeros()).filter(|count| other >> count & 1 == 1);
                left = taken.fold(0, |all, count| all | left >> count);
            }
            let (fitting, arm) = (left & counts[way], cells.split_off_mut(..length));
            let (Some(arm), 1..) = (arm, fitting) else { return false };
            let least = fitting.trailing_zeros() as usize;
            arm[..least].fill(only(0));
            if fitting.is_power_of_two() && least < length {
                arm[least] = only(1);
            }
        }
        true
    }
}

/// A cell, and those in line with it up to the first that fails `is_seen`.
fn in_sight(size: Size, cell: usize, is_seen: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut cells = vec![cell];
    for way in Direction::ALL {
        cells.extend(size.ray(cell, way).take_while(|&it| is_seen(it)));
    }
    cells
}

/// The cells that are surely seen from `cell`, and how many may be.
fn seen(filled: Filled, cell: usize) -> (Vec<usize>, usize) {
    let size = filled.board.size;
    let most = in_sight(size, cell, |it| !filled.is_on(it)).len();
    let is_white =
        |it| filled.get(it).map_or_else(|| filled.board.mark(it).is_some(), |it| it == 0);
    (in_sight(size, cell, is_white), most)
}

impl Sees {
    fn view(&self, size: Size, cell: usize, number: u32) -> (View, Vec<usize>) {
        let arms =
            Direction::ALL.map(|way| size.ray(cell, way).take(number as usize).collect_vec());
        let (lengths, wanted) = (arms.each_ref().map(Vec::len), number as usize - 1);
        (View { lengths, wanted, one_way: self.one_way }, arms.concat())
    }
}

impl Rule for Sees {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "A number counts the white cells that it sees along its row and its column, with its own. A shaded cell blocks the view."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&SHADING);
        for (cell, number) in board.numbered_cells() {
            let (view, cells) = self.view(board.size, cell, number);
            parts.relate(cells, view, View::require, |language| {
                let (place, count) =
                    (board.cell_clue_name(cell, language), language.counted(number, "cell"));
                let sentence = tr!(language, "{place} sees exactly {count}", place, count);
                Wording::new(sentence).at(place).weighing(if self.one_way { 5 } else { 7 })
            });
            parts.credit(Place::Cell(cell));
            if number <= u64::BITS {
                parts.filter_last(move |cells| view.narrow(cells));
            }
        }
    }

    /// Stating a view takes longer than solving most puzzles does.
    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let shading = &answer[board.layer(&SHADING).1];
        for (cell, number) in board.numbered_cells() {
            let (view, cells) = self.view(board.size, cell, number);
            let cells = super::pick(shading, &cells);
            match number <= u64::BITS {
                true => model.require(Constraint::sieved(cells, move |own| view.narrow(own))),
                false => view.require(model, &cells),
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        for (cell, number) in board.numbered_cells() {
            let ((cells, most), number) = (seen(filled, cell), number as usize);
            if !(cells.len()..=most).contains(&number) {
                let place = board.cell_clue_name(cell, language);
                let count = language.counted(number.clamp(cells.len(), most), "cell");
                let sentence = match number > most {
                    true => tr!(language, "{place} can see only {count}", place, count),
                    false => tr!(language, "{place} sees {count}", place, count),
                };
                return filled.fails_clue(Place::Cell(cell), sentence, cells);
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let filled = filled.on(&SHADING);
        let is_met = |&(cell, number): &(usize, u32)| {
            let (cells, most) = seen(filled, cell);
            [cells.len(), most] == [number as usize; 2]
        };
        filled.board.numbered_cells().filter(is_met).map(|it| Place::Cell(it.0)).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let (solution, size, mut clues) = (solution.on(&SHADING), solution.board.size, Vec::new());
        for cell in size.cells().filter(|&cell| solution.is_off(cell)) {
            let ways = size.neighbours(cell).filter(|&next| solution.is_off(next)).count();
            if ways == 1 || !self.one_way {
                clues.push((Place::Cell(cell), Mark::Number(seen(solution, cell).1 as u32)));
            }
        }
        clues
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        (!self.one_way).then(|| draft.scattered(board, 45))
    }
}

#[test]
fn a_view_may_be_longer_than_a_word_has_bits() {
    use crate::kit::family::{EngineName, Solvable};
    use crate::solver::search::{Run, up_to};

    const CORRIDOR: Genre = Genre {
        clues: &[&clues::VIEWS],
        rules: &[&super::CluesAre(Thing::WHITE), &Sees { one_way: false }],
        ..USUAL
    };
    // The cell that blocks the view is the last but one, and the last is free.
    for (number, engine) in (63..=66).cartesian_product([EngineName::Native, EngineName::Sat]) {
        let text = format!("{number}{}/", " .".repeat(number + 1));
        let board = crate::kit::grid::read::one_line(&CORRIDOR, &text).unwrap();
        let solutions = up_to(&*board.engine(engine).unwrap(), Run::default(), 3).unwrap();
        let blocked = solutions.iter().map(|cells| cells.iter().position(|&it| it == 1));
        assert_eq!(blocked.collect_vec(), [Some(number); 2]);
    }
}
