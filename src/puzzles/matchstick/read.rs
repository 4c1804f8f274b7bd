//! Matchstick input: an equation a line, perhaps with its task as a comment.

use super::{Equation, Matchstick, Task, TaskOptions};
use crate::error::Result;
use crate::input::Source;
use crate::puzzles::reading::{Emit, LineFormat, by_line};
use crate::puzzles::{Reader, Records};
use crate::text::to_ascii_forms;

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
        // A spreadsheet leaves quotes and empty fields around a one-column list.
        let text = text
            .split('#')
            .next()
            .unwrap_or_default()
            .trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
        // `generate` draws the sticks below each equation.
        if !text.chars().all(|c| " ━┃╋".contains(c)) {
            emit(
                number,
                Equation::parse(text).and_then(|shown| {
                    Ok(Matchstick { shown, task: stated.map_or_else(|| self.task(), Ok)? })
                }),
            );
        }
    }
}
