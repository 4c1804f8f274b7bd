//! Finishes a setter's sketch.

use super::sampler::Sampler;
use super::{Draft, Drafted};
use crate::base::error::{Result, bail};
use crate::kit::family::{Target, read_one};
use crate::kit::grid::read::one_line;
use crate::kit::grid::{Board, Genre, Home, Mark, ParameterOption, Place, ReadOptions};

/// So many tries are made with the genre's own clues, before parts of the answer are given.
const TRIES: usize = 5;
/// How far a cell without a clue is from having the wanted one, where a number that is off by one counts 1.
const ABSENT: u32 = 30;

/// The one puzzle of a text or a link, and the notes on how it was read.
pub(crate) fn read_sketch(
    genre: &'static Genre,
    genres: &'static [&'static Genre],
    parameter: &ParameterOption,
    text: &str,
) -> Result<(Board, Vec<String>)> {
    let reader = ReadOptions { parameter: parameter.clone(), ..ReadOptions::default() }
        .reader(genre, genres)?;
    let (puzzle, notes) = read_one(&*reader, text)?;
    Ok((one_line(genre, &puzzle.convert(Target::Text)?.line)?, notes))
}

impl Board {
    /// Where clues in cells shape the grid, a region may need one. This puts untold ones all over each that has none.
    pub(super) fn open_bare_regions(&mut self) {
        if self.kind(Place::Cell(0)).shapes_grid {
            for cells in self.region_cells() {
                if cells.iter().all(|&cell| self.mark(cell).is_none()) {
                    cells.into_iter().for_each(|cell| self.put(Place::Cell(cell), Mark::Unknown));
                }
            }
        }
    }
}

impl Draft<'_> {
    pub(super) fn finished(&mut self) -> Drafted {
        let (sketch, mut empty) = (self.blank, Board::new(self.blank.genre, self.size())?);
        empty.parameter.clone_from(&sketch.parameter);
        let mut opened = sketch.clone();
        opened.open_bare_regions();
        let solution = Sampler::new(&opened, self)?.solve(&[])?;
        if let Some(only) = solution.as_ref().filter(|_| self.grade.is_none() && opened == *sketch)
            && self.rivals(sketch, only, 1)?.is_empty()
        {
            return Ok(Some((sketch.clone(), only.clone())));
        }
        self.is_sketch = true;
        if solution
            .as_ref()
            .is_some_and(|it| self.takes_givens || !sketch.unused_clues(it).is_empty())
            && let Some(plan) = self.first_of(TRIES)?
        {
            return Ok(Some(plan));
        }
        // Where a clue shapes the grid, a further one changes the solutions. So a whole puzzle is bent to the sketch.
        let shapes_grid = |place: &Place| {
            place.home() == Home::Cell
                && (sketch.kind(*place).shapes_grid || sketch.kind(*place).is_on_wall)
        };
        if sketch.clues.keys().chain([&Place::Cell(0)]).all(shapes_grid) {
            let mut whole = Draft::new(&empty, self.random, self.orbits, self.grade, self.budget);
            whole.wanted = Some(sketch);
            if let Some(plan) = whole.first_of(10 * TRIES)? {
                self.rating = whole.rating;
                return Ok(Some(plan));
            }
        }
        if solution.is_none() {
            bail!(
                "the sketch has no solution, and no further clues were found that give it one; `explain` shows why"
            );
        }
        self.takes_givens = true;
        self.by_rules()
    }

    fn first_of(&mut self, tries: usize) -> Drafted {
        (0..tries).find_map(|_| self.by_rules().transpose()).transpose()
    }

    /// The clues in cells that the puzzle must come to have. A bare wall is an untold one.
    pub(crate) fn wanted_clues(&self) -> impl Iterator<Item = (usize, &Mark)> {
        self.size().cells().filter_map(|cell| Some((cell, self.wanted?.get(Place::Cell(cell))?)))
    }

    /// How far a board is from having the wanted clues, and the variables that bear on those which it lacks.
    pub(super) fn missing(&self, board: &Board) -> (u32, Vec<usize>) {
        let (mut distance, mut variables) = (0, Vec::new());
        for (cell, wanted) in self.wanted_clues() {
            let (own, reach) = match board.get(Place::Cell(cell)) {
                Some(mark) if mark == wanted || *wanted == Mark::Unknown => continue,
                Some(mark) => {
                    let [own, wanted] = [mark, wanted].map(|it| it.number().unwrap_or(0));
                    (own.abs_diff(wanted).clamp(1, ABSENT - 1), own.max(wanted) as usize / 2)
                }
                None => (ABSENT, 0),
            };
            distance += own;
            let cells = board.size.within(cell, reach).into_iter();
            variables.extend(cells.flat_map(|it| board.variables_near(Place::Cell(it))));
        }
        (distance, variables)
    }
}
