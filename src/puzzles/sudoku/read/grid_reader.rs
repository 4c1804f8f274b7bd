//! Sends each line of a file to the reader of its layout.

use super::block::{Block, Emit};
use super::dashes::{self, Dashes};
use super::field::{self, Column};
use super::grid::Grid;
use super::jigsaws::Jigsaws;
use super::line::{self, Line};
use super::notes::Notes;
use super::options::Known;
use super::sheet::{Contents, Sheet};
use super::{Alphabet, Geometry, Sudoku, xml};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::text::{quoted, to_ascii_forms};

/// Reads puzzles from the lines that are pushed into it, holding few grids at a time.
pub(super) struct GridReader {
    pub(super) known: Known,
    sheet: Sheet,
    block: Block,
    pub(super) jigsaws: Jigsaws,
    tags: xml::Tags,
    column: Option<Column>,
    /// In a file with a `[Puzzle]` section, whether that is the current one.
    in_puzzle_section: Option<bool>,
    has_records: bool,
    /// The shape of the last row, if the grid that is being read has `-` for blanks.
    dashed_row: Option<Vec<usize>>,
    /// The lines of dashes just before, which are blank rows if such a grid follows.
    dashed_lines: Vec<(usize, String)>,
    pub(super) notes: Notes,
}

impl GridReader {
    pub(super) fn with_known(known: Known) -> Self {
        Self {
            known,
            sheet: Sheet::default(),
            block: Block::new(known),
            jigsaws: Jigsaws::default(),
            tags: xml::Tags::default(),
            column: None,
            in_puzzle_section: None,
            has_records: false,
            dashed_row: None,
            dashed_lines: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Takes one line, without its end. `emit` gets each finished record and its first line.
    pub(super) fn line(
        &mut self,
        number: usize,
        text: &str,
        emit: &mut dyn FnMut(usize, Result<Sudoku>),
    ) {
        if self.expects_classic_line()
            && let Some(puzzle) = field::classic_line(text, self.column)
        {
            self.has_records = true;
            if text.len() > 81 && self.column.is_none() {
                self.notes.ignore_beside_grid(number, text, self.known);
            }
            return self.jigsaws.puzzle(number, Ok(puzzle), emit);
        }
        self.as_puzzles(emit, |this, emit| this.any_line(number, text, emit));
    }

    /// Ends the input, and emits the record that was waiting for more.
    pub(super) fn finish(&mut self, emit: &mut dyn FnMut(usize, Result<Sudoku>)) {
        self.as_puzzles(emit, Self::end);
        self.jigsaws.finish(emit);
    }

    /// Emits a grid that only waits to see whether it has a row too many, or a layout.
    pub(super) fn pause(&mut self, emit: &mut dyn FnMut(usize, Result<Sudoku>)) {
        self.as_puzzles(emit, |this, emit| {
            if this.sheet.is_whole(this.known) {
                this.end_sheet(emit);
            }
            this.block.release(emit);
        });
        self.jigsaws.release(emit);
    }

    /// Ends the record that is being read, since one of another kind follows.
    pub(super) fn interrupt(&mut self, emit: &mut dyn FnMut(usize, Result<Sudoku>)) {
        self.end_grid(emit);
        self.jigsaws.interrupt(emit);
    }

    pub(super) fn end_grid(&mut self, emit: &mut dyn FnMut(usize, Result<Sudoku>)) {
        self.as_puzzles(emit, |this, emit| {
            this.end_sheet(emit);
            this.block.close(emit);
            this.block.release(emit);
        });
    }

    /// Runs `read`, and turns the grids that it finds into puzzles.
    fn as_puzzles(
        &mut self,
        emit: &mut dyn FnMut(usize, Result<Sudoku>),
        read: impl FnOnce(&mut Self, &mut Emit),
    ) {
        let (mut jigsaws, known) = (std::mem::take(&mut self.jigsaws), self.known);
        read(self, &mut |line, grid| jigsaws.grid(line, grid, known, emit));
        self.jigsaws = jigsaws;
    }

    fn expects_classic_line(&self) -> bool {
        self.block.is_idle()
            && self.sheet.is_empty()
            && self.dashed_lines.is_empty()
            && !self.tags.is_open()
            && self.in_puzzle_section != Some(false)
            && self.known.size.is_none_or(|size| size == Geometry::CLASSIC.size())
            && self.known.alphabet.is_none_or(|alphabet| alphabet == Alphabet::Numbers)
    }

    pub(super) fn any_line(&mut self, number: usize, text: &str, emit: &mut Emit) {
        let text = &*to_ascii_forms(text);
        if self.sheet.is_empty() || !self.sheet.takes(number, text) {
            self.end_sheet(emit);
            let is_skipped = self.tags.is_open() || self.in_puzzle_section == Some(false);
            if is_skipped || self.column.is_some() || !self.sheet.takes(number, text) {
                return self.unbuffered_line(number, text, emit);
            }
        }
        for (number, text) in self.sheet.overflow() {
            self.unbuffered_line(number, &text, emit);
        }
    }

    fn end_sheet(&mut self, emit: &mut Emit) {
        let lines = match std::mem::take(&mut self.sheet).into_contents(self.known) {
            Contents::AsWritten(lines) => lines,
            Contents::Cropped(lines, is_doubtful) => {
                if is_doubtful && self.known.size.is_none() {
                    let line = lines[0].0;
                    self.notes.doubt(|| {
                        format!(
                            "left out the empty rows and columns around the grid in line {line}; if they are part of it, give ⟨size⟩"
                        )
                    });
                }
                self.block.close(emit);
                lines
            }
            Contents::Ambiguous(line, error) => {
                self.block.close(emit);
                return emit(line, Err(error));
            }
        };
        lines.iter().for_each(|(number, text)| self.unbuffered_line(*number, text, emit));
    }

    fn unbuffered_line(&mut self, number: usize, text: &str, emit: &mut Emit) {
        if self.tags.wants(text) {
            self.block.close(emit);
            return self.tags.line(number, text, self.known, emit);
        }
        if let Some(name) = section_name(text).filter(|_| !self.known.answers) {
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            if is_puzzle || self.in_puzzle_section.is_some() {
                self.in_puzzle_section = Some(is_puzzle);
            }
            if !is_puzzle {
                self.notes.skip(number, text);
            }
            return self.block.close(emit);
        }
        if self.in_puzzle_section == Some(false) {
            return self.notes.skip(number, text);
        }
        let dashed_lines = std::mem::take(&mut self.dashed_lines);
        self.dashed_row.take_if(|_| self.block.is_empty());
        match dashes::classify(text) {
            Dashes::Blanks => {
                let shape = dashes::shape(text);
                for (number, line) in
                    dashed_lines.iter().filter(|(_, line)| dashes::shape(line) == shape)
                {
                    self.take_line(*number, &line.replace('-', "."), emit);
                }
                self.dashed_row = Some(shape);
                self.take_line(number, &text.replace('-', "."), emit);
            }
            Dashes::Alone if self.dashed_row == Some(dashes::shape(text)) => {
                self.take_line(number, &text.replace('-', "."), emit);
            }
            Dashes::Alone if self.block.is_empty() && dashed_lines.len() < limits::SUDOKU_SIZE => {
                self.dashed_lines = dashed_lines;
                self.dashed_lines.push((number, text.into()));
                self.take_line(number, text, emit);
            }
            _ => self.take_line(number, text, emit),
        }
    }

    fn take_line(&mut self, number: usize, text: &str, emit: &mut Emit) {
        match self.classify(text) {
            Line::Empty => self.block.empty_line(emit),
            Line::Rule => self.block.rule(text, emit),
            Line::Prose => {
                self.block.close(emit);
                match Column::from_header(text, self.known).filter(|_| !text.starts_with('#')) {
                    Some(column) => self.column = Some(column),
                    None => self.notes.skip(number, text),
                }
            }
            // A puzzle's number, or the box order above a grid of numbers.
            Line::Row(_) if self.block.is_empty() && is_label(text) => {
                self.notes.skip(number, text);
                self.block.release(emit);
            }
            Line::Row(row) => self.block.push(number, row, text, emit),
            Line::Whole(grid) => {
                if !std::mem::replace(&mut self.has_records, true)
                    && let Some((line, count)) = self.block.take_count()
                {
                    self.notes.skip(line, &count);
                }
                if grid.is_ok() && self.column.is_none() {
                    self.notes.ignore_beside_grid(number, text, self.known);
                }
                self.block.close(emit);
                emit(number, grid);
            }
        }
    }

    fn classify(&self, text: &str) -> Line {
        let field = self.column.and_then(|column| column.field(text));
        let Some(field) = field.filter(|_| !text.starts_with('#')) else {
            return line::classify(text, self.known);
        };
        match line::classify(field, self.known) {
            Line::Whole(grid) => Line::Whole(grid),
            Line::Row(row) => Line::Whole(Grid::on_one_line(row.cells, self.known)),
            _ if !text.contains(|c: char| c.is_ascii_digit()) => Line::Prose,
            _ => Line::Whole(Err(Error::new(format!(
                "expected a grid, but found {}",
                quoted(field)
            )))),
        }
    }

    pub(super) fn end(&mut self, emit: &mut Emit) {
        self.end_sheet(emit);
        self.block.close(emit);
        self.tags.finish(emit);
        *self = Self { notes: std::mem::take(&mut self.notes), ..Self::with_known(self.known) };
    }
}

fn section_name(text: &str) -> Option<&str> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then_some(name)
}

pub(super) fn is_label(text: &str) -> bool {
    let text = text.trim();
    let name = text.strip_suffix([':', ')', '.']).unwrap_or(text);
    let is_version = text.starts_with(['v', 'V']) && text.len() < 8;
    is_version || (name.len() <= 3 && name.chars().all(|c| c.is_ascii_alphanumeric()))
}
