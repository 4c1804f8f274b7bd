//! Picks a document that is not packed, on one line or on many, out from among other JSON objects.

use super::packing::check_length;
use super::read::{parse, read};
use crate::base::error::Error;
use crate::base::limits;
use crate::kit::family::reader::Emit;
use crate::puzzles::sudoku::Sudoku;

/// Only in this format is a grid's cell an object.
const FIRST_CELL: &str = r#""grid":[[{"#;

/// Follows an object from its opening brace. It is a document once [`FIRST_CELL`] has come.
#[derive(Default)]
pub(in crate::puzzles::sudoku) struct BareJson {
    first_line: usize,
    text: String,
    /// Of brackets and braces. It is 0 between objects.
    depth: usize,
    is_document: bool,
}

impl BareJson {
    pub(in crate::puzzles::sudoku) fn is_open(&self) -> bool {
        self.is_document
    }

    /// Whether the line belongs to a document. If so, so did the earlier lines of its object.
    /// Any other object is forgotten unless it `goes_on` in this line.
    pub(in crate::puzzles::sudoku) fn takes(
        &mut self,
        (number, line): (usize, &str),
        goes_on: bool,
    ) -> bool {
        if !self.is_document && !goes_on {
            *self = Self { first_line: number, ..Self::default() };
            if !line.trim_start().starts_with('{') {
                return false;
            }
        } else if self.depth == 0 {
            return false;
        }
        // The first bytes past the limit are enough for its error.
        let has_room = self.text.len() <= 4 * limits::LINK_CHARACTERS;
        let (mut is_in_string, mut is_escaped) = (false, false);
        for c in line.chars().chain(['\n']) {
            self.text.extend(has_room.then_some(c));
            match c {
                _ if is_escaped => is_escaped = false,
                '"' => is_in_string = !is_in_string,
                _ if is_in_string => is_escaped = c == '\\',
                '[' | '{' => {
                    self.depth += 1;
                    self.is_document |= has_room && self.depth == 4 && self.is_at_first_cell();
                }
                ']' | '}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        self.is_document
    }

    /// Hands on the document if it is whole, or if `next` cannot be a part of it. `None` is the input's end.
    pub(in crate::puzzles::sudoku) fn close_before(
        &mut self,
        next: Option<&str>,
        emit: Emit<Sudoku>,
    ) {
        let starts_puzzle =
            |line: &str| [r#"{"size""#, "http", "N4Ig"].iter().any(|start| line.starts_with(start));
        if !self.is_document || (self.depth > 0 && next.is_some_and(|line| !starts_puzzle(line))) {
            return;
        }
        let Self { first_line, text, .. } = std::mem::take(self);
        let malformed = |error: serde_json::Error| {
            let cause = error.to_string();
            let cause = cause.split(" at line ").next().unwrap_or_default();
            let error_line = first_line + error.line().saturating_sub(1);
            Error::new(format!("this f-puzzles JSON is malformed: {cause}")).at_line(error_line)
        };
        let text = text.trim_end();
        let document =
            check_length(text.chars().count()).and_then(|()| parse(text).map_err(malformed));
        emit(first_line, document.and_then(read));
    }

    fn is_at_first_cell(&self) -> bool {
        let symbols = self.text.chars().rev().filter(|c| !c.is_whitespace());
        symbols.take(FIRST_CELL.len()).eq(FIRST_CELL.chars().rev())
    }
}
