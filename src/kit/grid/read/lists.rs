//! Grids that are written as a list for each row, as JSON and Python write them.

use super::GridReader;
use crate::base::error::Error;
use crate::base::text::quoted;
use crate::kit::family::lists::{Lists, Piece, Wanted};
use crate::kit::family::reader::{Emit, LineFormat};
use crate::kit::grid::Board;

/// Hands its reader the plain rows of each list, and other lines as they are.
pub(super) struct Unlisting {
    pub(super) reader: GridReader,
    lists: Lists,
}

impl Unlisting {
    pub(super) fn new(reader: GridReader) -> Self {
        Self { reader, lists: Lists::new(Wanted::Puzzles) }
    }
}

fn hand_on(reader: &mut GridReader, number: usize, piece: Piece, emit: Emit<Board>) {
    match piece {
        Piece::Line(text) => reader.line(number, &text, emit),
        Piece::Break => reader.line(number, "", emit),
        Piece::Ignored(text) => {
            let cause =
                format!("{} is no row of a grid; give the grid's list alone", quoted(&text));
            reader.record.refuse(Error::new(cause).at_line(number));
        }
        Piece::Unreadable(error) => emit(number, Err(error.at_line(number))),
    }
}

impl LineFormat for Unlisting {
    type Puzzle = Board;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Board>) {
        let Self { reader, lists } = self;
        // A nonogram's title, or a clue's statement, may have brackets too.
        let is_parameter = reader.genre.parameter.is_some_and(|it| text.starts_with(it.name));
        let value = text.split_once('=').map_or(text, |it| it.1);
        let may_be_list = lists.is_open() || (!is_parameter && value.trim_start().starts_with('['));
        if !may_be_list
            || !lists.takes(number, text, &mut |number, piece| hand_on(reader, number, piece, emit))
        {
            reader.line(number, text, emit);
        }
    }

    fn pause(&mut self, emit: Emit<Board>) {
        self.reader.pause(emit);
    }

    fn finish(&mut self, emit: Emit<Board>) {
        let Self { reader, lists } = self;
        lists.finish(&mut |number, piece| hand_on(reader, number, piece, emit));
        reader.finish(emit);
    }

    fn notes(&self) -> Vec<String> {
        self.reader.notes()
    }
}
