//! A board as a puzzle: its check, its formats, and a plain backtracker that knows only the check.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::read::{self, puzzlink};
use super::{Board, Genre, OPEN};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::kit::deduction::Rulebook;
use crate::kit::family::{
    Converted, Editable, EngineName, EntryGrid, Modelled, Puzzle, Question, Solvable, Target,
    from_stored, to_stored,
};
use crate::solver::model::Model;
use crate::solver::propagation::PropagatingEngine;
use crate::solver::search::{Engine, Visit};

/// A certificate's puzzle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    genre: String,
    /// The text form, on one line.
    text: String,
}

pub(crate) fn restore(genre: &'static Genre, stored: &str) -> Result<Box<dyn Puzzle>> {
    let stored: Stored = from_stored(stored)?;
    if stored.genre != genre.name {
        bail!("it is not a {} puzzle", genre.title);
    }
    Ok(Box::new(read::one_line(genre, &stored.text)?))
}

impl Modelled for Board {
    fn model(&self) -> Result<Model> {
        self.with_givens(Self::plain_statement)
    }

    fn tuned_model(&self) -> Result<Model> {
        self.model_for(EngineName::Sat)
    }

    fn frozen_model(&self) -> Result<Model> {
        self.with_givens(self.genre.frozen.unwrap_or(Self::plain_statement))
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        if solution.len() != self.variables() {
            return Err(format!("it does not fit a grid of {}", self.size));
        }
        let is_foreign =
            |&(variable, value): &(usize, &u32)| !self.values(variable).contains(value);
        if let Some((variable, value)) = solution.iter().enumerate().find(is_foreign) {
            let name = self.answer_name(variable);
            return Err(match (self.values(variable).into_inner(), value) {
                ((0, 0), _) => format!("{name} is a black cell, which takes nothing"),
                (_, 0) if !self.layer_of(variable).0.has_numbers() => format!("{name} is empty"),
                (_, 0) => format!("{name} has no number"),
                ((least, most), _) => {
                    let [value, least, most] =
                        [*value, least, most].map(|it| self.numeral(variable, it));
                    format!("{name} has {value}, but can have only {least} to {most}")
                }
            });
        }
        self.check_so_far(solution, Language::English).map_err(|violation| violation.sentence)
    }
}

impl Solvable for Board {
    /// Fills in the variables in order, and goes back whenever the check fails.
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        let (mut values, mut depth) = (vec![OPEN; self.variables()], 0);
        if self.check_so_far(&values, Language::English).is_err() {
            return Ok(());
        }
        loop {
            budget.check()?;
            if depth == values.len() {
                visit(&values)?;
            } else if let Some(next) =
                self.values(depth).find(|&it| values[depth] == OPEN || it > values[depth])
            {
                values[depth] = next;
                depth += usize::from(self.check_so_far(&values, Language::English).is_ok());
                continue;
            } else {
                values[depth] = OPEN;
            }
            let Some(earlier) = depth.checked_sub(1) else { return Ok(()) };
            depth = earlier;
        }
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(PropagatingEngine::new(self.model_for(EngineName::Native)?)?))
    }

    fn suited_engine(&self, _question: Question, _position: usize) -> EngineName {
        EngineName::Native
    }
}

impl Puzzle for Board {
    fn store(&self) -> Option<String> {
        Some(to_stored(&Stored { genre: self.genre.name.into(), text: self.text_line() }))
    }

    fn convert(&self, target: Target) -> Result<Converted> {
        let (line, page) = match target {
            Target::Text => (self.text_line(), Some(self.text_lines().iter().join("\n") + "\n")),
            Target::Puzzlink => (puzzlink::write(self)?, None),
            _ => bail!(
                "that format is for Sudoku; a {} converts to text or puzzlink",
                self.genre.title
            ),
        };
        Ok(Converted { line, page, omissions: Vec::new() })
    }

    fn rulebook(&self, solution: &[u32], language: Language) -> Result<Rulebook<'_>> {
        self.rulebook_for(solution, language)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        Some(self)
    }
}
