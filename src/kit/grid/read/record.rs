//! The lines of one puzzle, as they are gathered from a file.

use super::amendments::amend;
use super::{Line, ReadOptions, doubts, separator, text};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::style::Styler;
use crate::base::text::to_ascii_forms;
use crate::kit::family::{Scenic, Shown};
use crate::kit::grid::{Board, Genre};

#[derive(Clone, Default)]
pub(super) struct Record {
    /// What a link, a game ID or a grid on one line gave, with the number of that line.
    whole: Option<(usize, Result<Board>)>,
    /// The lines of a typed grid, with the blank ones after its first.
    pub(super) grid: Vec<Line>,
    amendments: Vec<Line>,
    /// How many amendments stand above the first blank line since the grid, and how many above the last.
    gaps: Option<(usize, usize)>,
    bytes: usize,
    fault: Option<Error>,
}

impl Record {
    pub(super) fn is_whole(&self) -> bool {
        self.whole.is_some()
    }

    pub(super) fn has_puzzle(&self) -> bool {
        self.is_whole() || !self.grid.is_empty()
    }

    pub(super) fn has_gap(&self) -> bool {
        self.gaps.is_some()
    }

    pub(super) fn refuse(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    /// Lines past the limit are counted, and not kept.
    fn has_room(&mut self, line: &Line) -> bool {
        self.bytes += line.text.len() + 1;
        self.bytes <= limits::GRID_BYTES
    }

    pub(super) fn set_whole(&mut self, number: usize, board: Result<Board>) {
        (self.whole, self.gaps) = (Some((number, board)), None);
    }

    pub(super) fn push_row(&mut self, line: Line) {
        self.gaps = None;
        if self.has_room(&line) || self.grid.last().is_none_or(Line::is_blank) {
            self.grid.push(line);
        }
    }

    pub(super) fn push_amendment(&mut self, line: Line) {
        if self.has_room(&line) {
            self.amendments.push(line);
        }
    }

    pub(super) fn push_blank(&mut self, line: Line) {
        let count = self.amendments.len();
        self.gaps = Some((self.gaps.map_or(count, |gaps| gaps.0), count));
        if !self.grid.is_empty() && self.has_room(&line) {
            self.grid.push(line);
        }
    }

    /// The start of the next puzzle, which has the amendments that touch it alone.
    pub(super) fn split_off_next(&mut self) -> Self {
        let mut next = Self::default();
        if let Some((first, last)) = self.gaps {
            next.amendments = self.amendments.split_off(last);
            if let Some(line) = self.amendments.get(first) {
                let fault = line.error(
                    "this clue stands between two puzzles; put it directly below its own, with no blank line",
                );
                self.refuse(fault.clone());
                next.refuse(fault);
            }
        }
        next
    }

    /// `generate` writes a picture above each puzzle's line. One that was edited stays, and gives an error.
    pub(super) fn drop_picture(&mut self, board: &Board, amendments: &[Line]) {
        if self.grid.is_empty() {
            return;
        }
        // It may show what the rest of the line says, such as the puzzle's pieces.
        if !amendments.is_empty()
            && let Ok((amended, _)) =
                amend(board.clone(), amendments, &ReadOptions::default(), None)
        {
            self.drop_picture(&amended, &[]);
        }
        let picture = board.scene(Shown::Puzzle).terminal(Styler::default());
        let picture = to_ascii_forms(&picture);
        let Some(start) = self.grid.len().checked_sub(picture.lines().count()) else { return };
        let lines = self.grid[start..].iter().map(|line| line.text.trim());
        if lines.eq(picture.lines().map(str::trim)) {
            self.grid.truncate(start);
        }
    }

    pub(super) fn first_line(&self) -> Option<usize> {
        let typed = || self.grid.first().or(self.amendments.first()).map(|line| line.number);
        self.whole.as_ref().map(|whole| whole.0).or_else(typed)
    }

    /// The rows without their empty last columns, if a spreadsheet may have added those to match a longer line
    /// below, and the error for when that is not certain.
    fn unpadded(&self) -> Option<(Vec<Line>, Error)> {
        let separator = separator(&self.grid)?;
        let width = |line: &Line| line.text.matches(separator).count();
        let padding = |it: &Line| it.text.len() - it.text.trim_end_matches(separator).len();
        let is_widest = |it: &&Line| padding(it) == 0 && width(it) == width(&self.grid[0]);
        let widest = self.amendments.iter().find(is_widest)?;
        let mut rows = self.grid.clone();
        rows.retain(|row| !row.is_blank());
        let columns = rows.iter().map(padding).min().filter(|&it| it > 0)?;
        rows.iter_mut().for_each(|row| row.text.truncate(row.text.len() - columns));
        let cause = "the grid's last column is empty, and may only pad it to the width of this line; put the line in one cell";
        Some((rows, widest.error(cause)))
    }

    /// The puzzle, and a sentence for each reason why it may not be the one that was meant.
    pub(super) fn read(
        mut self,
        genre: &'static Genre,
        options: &ReadOptions,
        said_quota: Option<(usize, u32)>,
    ) -> Result<(Board, [Option<String>; 2])> {
        if let Some(fault) = self.fault {
            return Err(fault);
        } else if self.bytes > limits::GRID_BYTES {
            bail!(
                "this puzzle's text is longer than the limit of {} MiB",
                limits::GRID_BYTES >> 20
            );
        }
        let amended = |board| amend(board, &self.amendments, options, said_quota);
        let unpadded = self.unpadded();
        let board = self.whole.map_or_else(|| text::read_grid(genre, &self.grid), |it| it.1);
        let mut read = board.and_then(amended);
        let rule_doubt = |board: &Board| genre.rules.iter().find_map(|rule| rule.doubt(board));
        if let Some((rows, refusal)) = unpadded {
            // The columns are dropped only if the puzzle makes sense without them, and none with them.
            let is_sound = |read: &Result<(Board, _)>| {
                read.as_ref().is_ok_and(|it| rule_doubt(&it.0).is_none())
            };
            let narrow = text::read_grid(genre, &rows).and_then(amended);
            match (is_sound(&read), is_sound(&narrow)) {
                (false, true) => (read, self.grid) = (narrow, rows),
                _ if read.is_ok() => return Err(refusal),
                _ => {}
            }
        }
        let (board, guess) = read?;
        let doubt = doubts::of_board(&board, self.grid.is_empty())
            .or_else(|| doubts::of_rows(&board, &self.grid))
            .or_else(|| doubts::of_lattice(&board, &self.grid))
            .or_else(|| rule_doubt(&board));
        Ok((board, [doubt, guess]))
    }
}
