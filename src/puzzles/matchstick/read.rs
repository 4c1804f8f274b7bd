//! Matchstick input: an equation a line, perhaps with its task as a comment.

use super::{Equation, Matchstick, Task, TaskOptions};
use crate::error::Result;
use crate::input::{Source, without_cell_marks};
use crate::puzzles::reading::{Emit, LineFormat, by_line};
use crate::puzzles::{Reader, Records};
use crate::text::to_ascii_forms;

/// What may head a spreadsheet's column of equations.
const HEADERS: [&str; 4] = ["equation", "equations", "puzzle", "puzzles"];

impl Reader for TaskOptions {
    fn is_literal(&self, argument: &str) -> bool {
        let argument = to_ascii_forms(argument);
        argument.contains('=') || argument.chars().all(|c| "0123456789+- ".contains(c))
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, *self))
    }
}

impl LineFormat for TaskOptions {
    type Puzzle = Matchstick;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Matchstick>) {
        let text = to_ascii_forms(text);
        let stated = text
            .split_once('#')
            .and_then(|(_, comment)| Task::parse(comment))
            .filter(|_| !self.is_given());
        let text = without_cell_marks(text.split('#').next().unwrap_or_default());
        let is_header = HEADERS.iter().any(|header| text.eq_ignore_ascii_case(header));
        // `generate` draws the sticks below each equation.
        if !is_header && !text.chars().all(|c| " ━┃╋".contains(c)) {
            emit(
                number,
                Equation::parse(text).and_then(|shown| {
                    Ok(Matchstick { shown, task: stated.map_or_else(|| self.task(), Ok)? })
                }),
            );
        }
    }
}
