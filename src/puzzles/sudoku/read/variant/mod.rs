//! Variant puzzles, picked out from among plain ones. docs/variants.md gives the formats.

mod iss;
mod killer;
mod layout;
mod puzzlink;
mod statement;
mod sudoku_maker;
#[cfg(test)]
mod tests;
mod text;

use super::edits::Edits;
use super::headings::{Headings, unread_in};
use super::options::Known;
use super::{GridReader, ReadOptions};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::{quoted, to_ascii_forms};
use crate::kit::family::lists::{Lists, Piece, Wanted};
use crate::kit::family::reader::{Emit, LineFormat, unwrap_json};
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::fpuzzles::{self, BareJson};
use crate::puzzles::sudoku::unread::Unread;
pub(super) use layout::Layout;
pub(super) use statement::{kind_of, read_arguments, read_cells};
pub(in crate::puzzles::sudoku) use statement::{read_rules, split};
pub(super) use text::statements;

/// Lines with their numbers.
type Numbered = Vec<(usize, String)>;

pub(in crate::puzzles::sudoku) struct SudokuReader {
    plain: GridReader,
    known: Known,
    edits: Edits,
    headings: Headings,
    open: Option<Open>,
    lists: Lists,
    has_iss_puzzles: bool,
    json: BareJson,
}

/// A record that may go on in the next line.
struct Open {
    form: Form,
    lines: Numbered,
    bytes: usize,
    /// The rules that its comments speak of.
    unread: Vec<Unread>,
}

impl Open {
    fn new(form: Form) -> Self {
        Self { form, lines: Vec::new(), bytes: 0, unread: Vec::new() }
    }
}

#[derive(Clone, Copy)]
enum Form {
    Text,
    Iss(iss::Contents),
}

impl SudokuReader {
    pub(in crate::puzzles::sudoku) fn new(options: &ReadOptions) -> Result<Self> {
        let known = Known::from_options(options)?;
        let edits = Edits::of(options)?;
        let mut plain = GridReader::with_known(known);
        plain.jigsaws.layouts_may_follow = true;
        Ok(Self {
            plain,
            known,
            edits,
            headings: Headings::default(),
            open: None,
            lists: Lists::new(Wanted::Puzzles),
            json: BareJson::default(),
            has_iss_puzzles: false,
        })
    }

    fn line_or_list(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) {
        let is_in_variant = matches!(self.open, Some(Open { form: Form::Text, .. }));
        self.json.close_before(Some(text), emit);
        if !is_in_variant && self.json.takes((number, text), self.lists.is_open()) {
            self.lists = Lists::new(Wanted::Puzzles);
            self.end_record(emit);
            return self.json.close_before(Some(""), emit);
        }
        let mut pieces = Vec::new();
        if is_in_variant || !self.lists.takes(number, text, &mut |n, piece| pieces.push((n, piece)))
        {
            return self.unlisted_line(number, text, emit);
        }
        pieces.into_iter().for_each(|(number, piece)| self.piece(number, piece, emit));
    }

    fn piece(&mut self, number: usize, piece: Piece, emit: Emit<Sudoku>) {
        match piece {
            Piece::Line(text) => self.unlisted_line(number, &text, emit),
            Piece::Ignored(text) => self.plain.notes.ignore(number, &text),
            Piece::Break => {
                self.close(emit);
                self.plain.end_grid(emit);
            }
            Piece::Unreadable(error) => {
                self.end_record(emit);
                emit(number, Err(error.at_line(number)));
            }
        }
    }

    fn unlisted_line(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) {
        if !self.takes(number, text, emit) {
            self.plain.line(number, text, emit);
        }
    }

    fn end_record(&mut self, emit: Emit<Sudoku>) {
        self.close(emit);
        self.plain.interrupt(emit);
    }

    /// Returns false for a line that is the plain reader's.
    fn takes(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) -> bool {
        let text = to_ascii_forms(text);
        let text = text.trim();
        let is_header = text::is_header(text);
        match self.open.as_mut().map(|open| &mut open.form) {
            Some(Form::Text) if !is_header => return self.push_text(number, text, emit),
            Some(Form::Iss(_)) if text.starts_with('#') => return true,
            _ => {}
        }
        if let Some(Open { form: Form::Iss(contents), lines, .. }) = &mut self.open
            && contents.continues_with(lines, (number, text), &mut self.plain.notes)
        {
            return self.push(number, text);
        }
        self.close(emit);
        if text.starts_with(['#', '%']) || text.starts_with("//") {
            return false;
        }
        // An option has dealt with it, so it is only a heading.
        if self.edits.settle(text) {
            return false;
        }
        if is_header {
            self.plain.interrupt(emit);
            return self.push_text(number, text, emit);
        }
        if let Some(contents) = iss::Contents::of(text) {
            self.plain.interrupt(emit);
            let follows_a_puzzle = std::mem::replace(&mut self.has_iss_puzzles, true)
                || self.plain.jigsaws.has_records;
            if follows_a_puzzle && contents.has_only_rules() {
                self.plain.notes.doubt(|| format!(
                    "line {number} has no `Shape` and no givens, and is read as a 9x9 of its own; if it belongs to the puzzle before it, write both as one ISS string"
                ));
            }
            self.open = Some(Open::new(Form::Iss(contents)));
            return self.push(number, text);
        }
        let ignore = |beside: &str| self.plain.notes.ignore(number, beside);
        let link = sudoku_maker::read_link(text).or_else(|| puzzlink::read_link(text));
        let link = link.or_else(|| fpuzzles::read_link(text, ignore));
        let Some(puzzle) = link.or_else(|| one_line(text, self.known)) else { return false };
        self.plain.interrupt(emit);
        emit(number, puzzle.map_err(|error| error.at_line(number)));
        true
    }

    /// A record ends with `end`, or else with the next header or the input.
    fn push_text(&mut self, number: usize, line: &str, emit: Emit<Sudoku>) -> bool {
        for statement in text::statements(line) {
            if text::is_header(statement) {
                self.close(emit);
                self.open = Some(Open::new(Form::Text));
            } else if self.open.is_none() {
                let cause = format!("{} follows `end` on its line", quoted(statement));
                emit(number, Err(Error::new(cause).at_line(number)));
                break;
            }
            if statement.eq_ignore_ascii_case("end") {
                self.close(emit);
            } else {
                self.push(number, statement);
            }
        }
        // A comment that is a statement is a rule which the setter has switched off.
        let comment = line.split_once('#').map(|it| it.1.trim());
        if let Some((open, comment)) = self.open.as_mut().zip(comment)
            && text::misplaced_rule(comment).is_none()
            && open.unread.is_empty()
        {
            open.unread.extend(unread_in(number, comment));
        }
        true
    }

    fn push(&mut self, number: usize, text: &str) -> bool {
        if let Some(open) = self.open.as_mut().filter(|open| open.bytes <= limits::VARIANT_BYTES) {
            open.bytes += text.len() + 1;
            open.lines.push((number, text.into()));
        }
        true
    }

    fn close(&mut self, emit: Emit<Sudoku>) {
        let Some(Open { form, lines, bytes, unread }) = self.open.take() else { return };
        let puzzle = match form {
            _ if bytes > limits::VARIANT_BYTES => Err(Error::new(format!(
                "a variant puzzle may have at most {} MB of text",
                limits::VARIANT_BYTES / 1_000_000
            ))),
            Form::Text => text::read(&lines, self.known),
            Form::Iss(_) => iss::read(&lines),
        };
        emit(lines[0].0, puzzle.map(|it| Sudoku { unread: [unread, it.unread].concat(), ..it }));
    }

    /// Runs `read` on an `emit` that applies the headings, and makes the edits of the options.
    fn editing(
        &mut self,
        is_last: bool,
        emit: Emit<Sudoku>,
        read: impl FnOnce(&mut Self, Emit<Sudoku>),
    ) {
        if self.edits.is_empty() && self.headings.is_empty() {
            return read(self, emit);
        }
        let (edits, mut headings) = (self.edits.clone(), std::mem::take(&mut self.headings));
        read(self, &mut |line, puzzle| {
            let edited = puzzle.and_then(|mut puzzle| {
                headings.apply(line, &mut puzzle, is_last);
                edits.apply(puzzle)
            });
            emit(line, edited);
        });
        self.headings = headings;
    }
}

impl LineFormat for SudokuReader {
    type Puzzle = Sudoku;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) {
        let is_plain = is_surely_plain(text);
        let is_in_variant = matches!(self.open, Some(Open { form: Form::Text, .. }));
        if !is_plain && !is_in_variant && !self.json.is_open() && !is_self_contained(text) {
            self.headings.see(number, text);
        }
        self.editing(false, emit, |this, emit| {
            let is_in_record = this.open.is_some() || this.lists.is_open() || this.json.is_open();
            if !is_in_record && is_plain {
                this.plain.line(number, text, emit);
            } else {
                this.line_or_list(number, text, emit);
            }
        });
    }

    /// An object with a string in `puzzle` is a whole record, which no later line continues.
    fn json_line(&mut self, number: usize, text: &str, emit: Emit<Sudoku>) {
        // A document of f-puzzles has a reader of its own.
        if !text.contains("\"size\"") || !text.contains("\"grid\"") {
            self.headings.see_fields(number, text);
        }
        let Some(puzzle) =
            unwrap_json(text).ok().filter(|_| !self.lists.is_open() && !self.json.is_open())
        else {
            return self.line(number, text, emit);
        };
        self.editing(false, emit, |this, emit| {
            this.end_record(emit);
            let mut is_empty = true;
            let mut counting = |line, record| {
                is_empty = false;
                emit(line, record);
            };
            // Blank space means nothing in an ISS string.
            for line in puzzle.split(|c| c == '\n' && !puzzle.contains('~')) {
                this.unlisted_line(number, line, &mut counting);
            }
            this.end_record(&mut counting);
            if is_empty {
                emit(
                    number,
                    Err(Error::new(format!("expected a grid, but found {}", quoted(&puzzle)))),
                );
            }
        });
    }

    fn pause(&mut self, emit: Emit<Sudoku>) {
        self.editing(false, emit, |this, emit| this.plain.pause(emit));
    }

    fn finish(&mut self, emit: Emit<Sudoku>) {
        self.editing(true, emit, |this, emit| {
            this.json.close_before(None, emit);
            let mut pieces = Vec::new();
            this.lists.finish(&mut |number, piece| pieces.push((number, piece)));
            pieces.into_iter().for_each(|(number, piece)| this.piece(number, piece, emit));
            this.close(emit);
            this.plain.finish(emit);
        });
        // A pipe's puzzle may have been answered before the text below it came.
        if self.edits.is_empty()
            && self.plain.jigsaws.has_records
            && let Some((line, error)) = self.headings.leftover()
        {
            emit(line, Err(error));
        }
    }

    fn notes(&self) -> Vec<String> {
        let layout = self.plain.jigsaws.first_layout.map(|line| {
            format!("read line {line}, and any like it, as the jigsaw layout of the grid before it")
        });
        self.plain.notes.sentences().into_iter().chain(layout).collect()
    }
}

/// Whether a line starts a record that states its rules itself, so that no word in it is a heading.
fn is_self_contained(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{') || text::is_header(text) || iss::Contents::of(text).is_some()
}

/// A branch-free test for the most common line, a plain puzzle.
fn is_surely_plain(text: &str) -> bool {
    text.len() == 81 && text.bytes().fold(0, u8::max) <= b'9' && !text.starts_with('(')
}

/// A puzzle that is a line, or a tab-separated field of one, in a format other than our own.
fn one_line(text: &str, known: Known) -> Option<Result<Sudoku>> {
    let of_field = |field: &str| match iss::Contents::of(field) {
        _ if field.len() > limits::VARIANT_BYTES => None,
        Some(_) => Some(iss::read(&[(0, field.into())]).map_err(Error::without_line)),
        None => killer::read(field)
            .or_else(|| layout::read_after_givens(field, known))
            .or_else(|| iss_solution(field, known)),
    };
    // A link beside a plain puzzle only says where it came from.
    let is_candidate = |field: &&str| *field == text || !field.contains("://");
    let mut fields = text.split('\t').map(|field| field.trim().trim_matches('"'));
    fields
        .by_ref()
        .filter(is_candidate)
        .find_map(of_field)
        .or_else(|| layout::read_beside_givens(text, known))
        .or_else(|| stray_rule(text).err().map(Err))
}

/// ISS writes a solution as `=` and a character for each cell.
fn iss_solution(field: &str, known: Known) -> Option<Result<Sudoku>> {
    let cells = field.strip_prefix('=').filter(|cells| cells.len() >= 16)?;
    let is_grid = cells.len().isqrt().pow(2) == cells.len()
        && cells.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    is_grid.then(|| text::givens(&[(0, cells)], known).map_err(Error::without_line))
}

/// Skipping a rule as a heading would solve another puzzle than the one that was meant.
fn stray_rule(text: &str) -> Result<()> {
    if let Some(rule) = text::misplaced_rule(text) {
        bail!(
            "{} is a rule outside a variant puzzle; begin the puzzle with a line `variant`, or begin a heading with #",
            quoted(rule)
        );
    }
    Ok(())
}

/// Whether an argument is a link to a Sudoku, even one that cannot be read.
pub(crate) fn is_link(text: &str) -> bool {
    fpuzzles::is_link(text) || sudoku_maker::is_link(text) || puzzlink::is_link(text)
}

/// Whether an argument is a variant puzzle, even a mistyped one.
pub(super) fn is_literal(argument: &str) -> bool {
    let first = argument.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    is_link(first)
        || (text::is_header(first) && argument.contains([';', ' ', '\n']))
        || (text::misplaced_rule(first) != Some(first)
            && one_line(first, Known::default()).is_some())
}
