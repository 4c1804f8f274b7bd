//! A setter's unfinished puzzle, and the clues that would finish it.

use itertools::Itertools;

use super::draft::{Brief, Draft};
use super::true_clues::can_draw;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::kit::family::reader::LineFormat;
use crate::kit::family::{Notation, Solvable, random};
use crate::puzzles::sudoku::read::SudokuReader;
use crate::puzzles::sudoku::rules::Kind;
use crate::puzzles::sudoku::{ReadOptions, Sudoku};
use crate::solver::search::{Solution, up_to};

/// `explain` offers no more drawn clues than this. Beyond it, givens are the lesser change.
const MOST_OFFERED: usize = 2;

pub(crate) fn read_sketch(text: &str) -> Result<Sudoku> {
    let (mut reader, mut found) = (SudokuReader::new(&ReadOptions::default())?, Vec::new());
    let mut emit = |line, puzzle: Result<Sudoku>| found.push(puzzle.map_err(|it| it.at_line(line)));
    for (number, line) in (1..).zip(text.lines()) {
        match line.starts_with("{\"") {
            true => reader.json_line(number, line, &mut emit),
            false => reader.line(number, line, &mut emit),
        }
    }
    reader.finish(&mut emit);
    let mut found: Vec<Sudoku> = found.into_iter().try_collect()?;
    if found.len() > 1 {
        bail!("a sketch is one puzzle, but there are {} here", found.len());
    }
    found.iter_mut().for_each(Sudoku::keep_presentation_in_text);
    found.pop().ok_or_else(|| Error::new("there is no puzzle here"))
}

/// One or two solutions of a sketch.
pub(super) fn solutions(sketch: &Sudoku, budget: Budget) -> Result<Vec<Solution>, Halt> {
    let found = up_to(&*sketch.native()?, budget.into(), 2)?;
    if found.is_empty() {
        let clash = sketch.why_none().map(|why| format!(" ({why})")).unwrap_or_default();
        bail!(
            "the sketch has no solution{clash}, so no clue can finish it; `explain sudoku` names the clues that conflict"
        );
    }
    Ok(found)
}

/// Whether a further clue of this kind would leave the meaning of the puzzle's rules as it is.
pub(super) fn can_add(puzzle: &Sudoku, kind: &Kind) -> bool {
    can_draw(kind) && !puzzle.rules.iter().any(|rule| rule.is_negative_of(kind))
}

impl Sudoku {
    /// A line, a cage or the like, of a kind that the puzzle has, or else two, that leave one solution.
    /// That need not be `solution`, since a line seldom fits a grid that was chosen before it.
    pub(in crate::puzzles::sudoku) fn drawn_clues_to_add(
        &self,
        solution: &[u32],
        budget: Budget,
    ) -> Result<Option<Vec<String>>, Halt> {
        let kinds = self.rules.iter().map(|rule| rule.kind).filter(|kind| can_add(self, kind));
        let palette = [kinds.unique_by(|kind| kind.keyword).collect_vec()];
        if palette[0].is_empty() || !self.layers.is_empty() {
            return Ok(None);
        }
        let brief = Brief {
            base: self,
            palette: &palette,
            uses_all: false,
            orbits: &[],
            ceiling: None,
            budget,
        };
        let (mut draft, random) = (Draft::new(brief, solution.to_vec()), &mut random(0, 0));
        for _ in 0..MOST_OFFERED {
            match draft.sample(random) {
                Err(Halt::Failed(error)) if !error.is_fault() => break,
                sampled => sampled?,
            }
            if !draft.add_clue(&[], random) {
                break;
            } else if draft.solutions.len() == 1 && draft.stuck_cells(random)?.is_empty() {
                draft.prune(random)?;
                return Ok(Some(draft.clues.iter().map(ToString::to_string).collect()));
            }
        }
        Ok(None)
    }
}
