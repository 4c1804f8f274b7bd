//! Joins a jigsaw's layout to the givens just before it.

use super::super::{Geometry, Sudoku};
use super::foreign;
use super::grid::{Cell, Grid};
use super::options::Known;
use super::variant::Layout;
use crate::base::error::{Error, Result};
use crate::kit::family::reader::Emit;

/// Holds each puzzle back until it is clear that no layout follows it.
#[derive(Default)]
pub(super) struct Jigsaws {
    /// False inside a variant puzzle, and in a file that begins with a layout.
    pub(super) layouts_may_follow: bool,
    pub(super) has_records: bool,
    /// A layout at the start. It is a jigsaw without givens, unless something follows that it may be meant for.
    lone_layout: Option<(usize, Sudoku)>,
    givens: Option<(usize, Sudoku)>,
    /// The first line that was read as a layout.
    pub(super) first_layout: Option<usize>,
}

impl Jigsaws {
    pub(super) fn puzzle(&mut self, line: usize, puzzle: Result<Sudoku>, emit: Emit<Sudoku>) {
        self.interrupt(emit);
        self.has_records = true;
        match puzzle {
            Ok(puzzle) if self.layouts_may_follow => self.givens = Some((line, puzzle)),
            record => emit(line, record.map_err(|error| error.at_line(line))),
        }
    }

    pub(super) fn grid(
        &mut self,
        line: usize,
        grid: Result<Grid>,
        known: Known,
        emit: Emit<Sudoku>,
    ) {
        match grid {
            Ok(grid) if grid.geometry.size() > 4 && foreign::resembles_layout(&grid.cells) => {
                self.refuse_lone_layout(emit);
                if !std::mem::replace(&mut self.has_records, true)
                    && std::mem::take(&mut self.layouts_may_follow)
                    && let Ok(jigsaw) = with_layout(Some(Sudoku::empty(grid.geometry)), &grid)
                {
                    self.lone_layout = Some((line, jigsaw));
                    return;
                }
                let (first, givens) = self.givens.take().unzip();
                let jigsaw = with_layout(givens, &grid).map_err(|error| error.at_line(line));
                if jigsaw.is_ok() {
                    self.first_layout.get_or_insert(line);
                }
                emit(first.unwrap_or(line), jigsaw);
            }
            grid => {
                let puzzle = grid.and_then(|grid| grid.into_puzzle(known.alphabet));
                let checked =
                    |puzzle| foreign::refuse_implausible_grid(&puzzle, known).map(|()| puzzle);
                self.puzzle(line, puzzle.and_then(checked), emit);
            }
        }
    }

    /// Another record follows.
    pub(super) fn interrupt(&mut self, emit: Emit<Sudoku>) {
        self.refuse_lone_layout(emit);
        self.release(emit);
    }

    pub(super) fn finish(&mut self, emit: Emit<Sudoku>) {
        self.givens = self.givens.take().or(self.lone_layout.take());
        self.release(emit);
    }

    fn refuse_lone_layout(&mut self, emit: Emit<Sudoku>) {
        if let Some((line, _)) = self.lone_layout.take() {
            emit(line, Err(misplaced_layout().at_line(line)));
        }
    }

    pub(super) fn release(&mut self, emit: Emit<Sudoku>) {
        if let Some((line, puzzle)) = self.givens.take() {
            emit(line, Ok(puzzle));
        }
    }
}

fn misplaced_layout() -> Error {
    Error::new("this is a jigsaw's layout; put it right after its givens")
}

fn with_layout(givens: Option<Sudoku>, layout: &Grid) -> Result<Sudoku> {
    let givens = givens.ok_or_else(misplaced_layout)?;
    let symbol = |cell: &Cell| match *cell {
        Cell::Symbol(symbol) => symbol,
        cell => char::from_digit(cell.face_value(), 36).unwrap_or('?'),
    };
    let symbols: String = layout.cells.iter().map(symbol).collect();
    let geometry = Geometry::without_boxes(givens.geometry.size())?;
    Ok(Sudoku { geometry, rules: Layout::on_one_line(&symbols)?.regions(geometry)?, ..givens })
}
