//! Matchstick input: an equation a line, perhaps with its task and its house rules as a comment.

use super::{Equation, Matchstick, ReadOptions, Rules, Task};
use crate::base::error::Result;
use crate::base::input::{Source, without_cell_marks};
use crate::base::text::to_ascii_forms;
use crate::kit::family::reader::{Emit, LineFormat, by_line};
use crate::kit::family::{Puzzle, Reader, Records};

/// What may head a spreadsheet's column of equations.
const HEADERS: [&str; 4] = ["equation", "equations", "puzzle", "puzzles"];

impl Reader for ReadOptions {
    fn is_literal(&self, argument: &str) -> bool {
        let argument = to_ascii_forms(argument);
        argument.contains('=') || argument.chars().all(|c| "0123456789+- ".contains(c))
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, self.clone()))
    }
}

impl LineFormat for ReadOptions {
    type Puzzle = Matchstick;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Matchstick>) {
        let text = to_ascii_forms(text);
        let (text, comment) = text.split_once('#').unwrap_or((&text, ""));
        let text = without_cell_marks(text);
        let is_header = HEADERS.iter().any(|header| text.eq_ignore_ascii_case(header));
        // `generate` draws the sticks below each equation.
        if !is_header && !text.chars().all(|c| " ━┃╋╱╲╳".contains(c)) {
            emit(number, self.puzzle(text, without_cell_marks(comment)));
        }
    }
}

impl ReadOptions {
    pub(crate) fn reader(&self, _seed: Option<u64>) -> Result<Box<dyn Reader>> {
        self.task()?;
        Ok(Box::new(self.clone()))
    }

    /// The puzzle of one bare equation.
    pub(crate) fn equation(&self, text: &str) -> Result<Box<dyn Puzzle>> {
        Ok(Box::new(self.puzzle(text, "")?))
    }

    /// A comment such as `move 2 sticks; allow resize,equals` fills in what the options leave open.
    fn puzzle(&self, equation: &str, comment: &str) -> Result<Matchstick> {
        let comment = comment.to_lowercase();
        let mut task = self.task()?;
        if !self.is_given()
            && let Some(stated) = Task::parse(&comment)?
        {
            task = Task { is_at_most: stated.is_at_most || task.is_at_most, ..stated };
        }
        if !self.is_given() {
            task.refuse_other_task(&comment)?;
        }
        let starts_part = |(before, _): &(&str, &str)| {
            before.trim_end().chars().next_back().is_none_or(|c| ",;".contains(c))
        };
        let rules = match comment.split_once("allow ").filter(starts_part) {
            Some((_, names)) if self.rules() == Rules::default() => {
                Rules::named(names.split(';').next().unwrap_or_default().split(',').map(str::trim))?
            }
            _ => self.rules(),
        };
        Ok(Matchstick { shown: Equation::parse(equation, rules)?, task })
    }
}
