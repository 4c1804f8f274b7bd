//! Queens input: sizes, boards of `Q`, `x` and `.`, and CSPLib parameter files.

use serde::{Deserialize, Serialize};

use super::{Queens, param};
use crate::base::error::{Error, Result, bail};
use crate::base::input::{Source, without_cell_marks};
use crate::base::limits;
use crate::base::text::{counted, grouped, quoted, to_ascii_forms};
use crate::kit::family::reader::{Emit, LineFormat, by_line};
use crate::kit::family::{Reader, Records};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ReadOptions {
    /// Counts the rotations and mirror images of an empty board's solution as one.
    pub(crate) up_to_symmetry: bool,
}

impl ReadOptions {
    pub(crate) fn reader(&self, _seed: Option<u64>) -> Result<Box<dyn Reader>> {
        Ok(Box::new(self.clone()))
    }
}

impl Reader for ReadOptions {
    fn is_literal(&self, argument: &str) -> bool {
        let argument = to_ascii_forms(argument);
        let rows = || argument.split(['/', '\n']);
        let is_square = rows().count() >= 4 && rows().all(|row| row.trim().len() == rows().count());
        argument.trim().parse::<f64>().is_ok()
            || argument.chars().all(|c| "Qqx./ \n".contains(c))
            || is_square
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, Format { options: self.clone(), board: None, parameters: None }))
    }
}

struct Format {
    options: ReadOptions,
    board: Option<PartialBoard>,
    /// The first line and the text of a parameter file, which runs to the end of its input.
    parameters: Option<(usize, String)>,
}

/// A board that is still being read.
#[derive(Default)]
struct PartialBoard {
    first_line: usize,
    rows: usize,
    queens: Queens,
    error: Option<Error>,
}

impl Format {
    fn emit(&self, line: usize, queens: Result<Queens>, emit: Emit<Queens>) {
        let is_plain = !self.options.up_to_symmetry;
        emit(line, if is_plain { queens } else { queens.and_then(Queens::up_to_symmetry) });
    }

    fn end_board(&mut self, emit: Emit<Queens>) {
        if let Some(board) = self.board.take() {
            self.emit(board.first_line, board.finish(), emit);
        }
    }

    fn add_row(&mut self, number: usize, row: &str) {
        let board = self
            .board
            .get_or_insert_with(|| PartialBoard { first_line: number, ..PartialBoard::default() });
        if let Err(error) = board.add_row(row) {
            board.error.get_or_insert(error.at_line(number));
        }
    }
}

impl LineFormat for Format {
    type Puzzle = Queens;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Queens>) {
        let text = to_ascii_forms(text);
        let is_comment = without_cell_marks(&text).starts_with(['#', '$']);
        // A `#` in a line that otherwise has only squares is a mistyped square, and does not start a comment.
        let is_square = |c| "Qqx.#".contains(c);
        let is_all_squares = !is_comment && text.trim().chars().all(is_square);
        let cells = if is_all_squares { &text } else { text.split('#').next().unwrap_or_default() };
        let text = without_cell_marks(cells);
        // A typo in a list of sizes looks like a bad board, which must not take in the sizes after it.
        if self.board.as_ref().is_some_and(|board| board.error.is_some())
            && text.parse::<u64>().is_ok()
        {
            self.end_board(emit);
        }
        if self.parameters.is_some() || param::is_start(text) {
            self.end_board(emit);
            let (_, parameters) = self.parameters.get_or_insert_with(|| (number, String::new()));
            if parameters.len() <= limits::FILE_BYTES {
                parameters.extend([text, "\n"]);
            }
        } else if is_comment {
            // A comment does not end a board, as an empty line would.
        } else if text.chars().all(|c| "┌┐└┘─+-,;".contains(c)) {
            self.end_board(emit);
        } else if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && self.board.is_none()
        {
            self.emit(number, read_size(text), emit);
        } else if text.contains('/') {
            self.end_board(emit);
            text.split('/').for_each(|row| self.add_row(number, row));
            self.end_board(emit);
        } else {
            self.add_row(number, cells);
        }
    }

    fn finish(&mut self, emit: Emit<Queens>) {
        self.end_board(emit);
        if let Some((first_line, text)) = self.parameters.take() {
            self.emit(first_line, param::read(&text, first_line), emit);
        }
    }
}

fn read_size(text: &str) -> Result<Queens> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        bail!("{} is not a board size; give a whole number from 1, such as 8", quoted(text));
    }
    Queens::empty(text.parse().unwrap_or(usize::MAX))
}

/// Whether a spreadsheet's row leaves its free squares empty. It would be misread as a shorter row.
fn has_empty_cells(text: &str) -> bool {
    let cells = text.split([',', ';', '\t']).map(without_cell_marks);
    cells.clone().any(str::is_empty)
        && cells.clone().all(|cell| cell.chars().count() <= 1)
        && !text.contains(['.', '·'])
}

impl PartialBoard {
    fn add_row(&mut self, text: &str) -> Result<()> {
        let row = self.rows;
        self.rows += 1;
        let symbols = text.chars().filter(|&c| !c.is_whitespace() && !"│|,;\"".contains(c));
        if symbols.clone().nth(limits::DRAWN_QUEENS).is_some() {
            bail!("this row has more squares than the limit of {}", grouped(limits::DRAWN_QUEENS));
        }
        if has_empty_cells(text) {
            bail!("this row has empty cells; write . in each free square");
        }
        // A board that is going to be refused takes no more memory.
        let is_refused = self.error.is_some() || (row > 0 && row >= self.queens.size);
        let is_region = |c: char| c.is_ascii_alphanumeric() && !"QqXx".contains(c);
        let mut letters = symbols.clone().filter(|c| !"[]'".contains(*c));
        if letters.clone().count() >= 4 && letters.all(is_region) && row == 0 {
            bail!(
                "this row is not one of Q, x and dots; if its letters are regions, as in LinkedIn's Queens, name the puzzle `starbattle`"
            );
        }
        let mut width = 0;
        for symbol in symbols {
            match symbol {
                'Q' | 'q' | '♛' | '♕' | 'x' | 'X' | '×' if is_refused => true,
                'Q' | 'q' | '♛' | '♕' => self.queens.placed.insert((row, width)),
                'x' | 'X' | '×' => self.queens.blocked.insert((row, width)),
                '.' | '·' => true,
                _ => bail!(
                    "{} is not a square; write Q for a queen, x for blocked, . for free, and # before a comment",
                    quoted(&symbol.to_string())
                ),
            };
            width += 1;
        }
        if row == 0 {
            self.queens.size = width;
        } else if width != self.queens.size {
            bail!(
                "row {} has {}, but the board's first row has {}",
                row + 1,
                counted(width, "square"),
                self.queens.size
            );
        }
        Ok(())
    }

    fn finish(self) -> Result<Queens> {
        self.error.map_or(Ok(()), Err)?;
        if self.rows != self.queens.size {
            let (rows, squares) = (counted(self.rows, "row"), counted(self.queens.size, "square"));
            bail!(
                "this board has {rows} of {squares}; a board is square, and an empty line ends it"
            );
        }
        Ok(self.queens)
    }
}
