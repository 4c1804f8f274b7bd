//! Reads a file of links, game IDs and typed grids, and tells one puzzle from the next.

mod amendments;
mod body;
mod comments;
mod doubts;
mod files;
mod given_regions;
mod likeness;
mod lists;
mod margins;
pub(crate) mod puzzlink;
mod record;
mod signs;
mod tatham;
mod text;

use serde::{Deserialize, Serialize};

use super::{Board, Genre, ParameterOption};
use crate::base::error::{Result, bail};
use crate::base::input::{SAVED_GAME, Source, WEBPBN};
use crate::base::text::to_ascii_forms;
use crate::kit::family::reader::{Emit, LineFormat, by_line};
use crate::kit::family::{Reader, Records};
pub(super) use amendments::amend;
pub(crate) use body::{Body, digits, write_packed, write_runs};
use files::Files;
pub(crate) use puzzlink::Link;
use record::Record;
pub(crate) use signs::continues_signs;
pub(crate) use tatham::GameId;
pub(crate) use text::{
    Line, TextForm, is_empty_token, read_regions, rows, separator, write_regions, write_rows,
};

/// A file gets no more notes than this.
const NOTES: usize = 5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ReadOptions {
    /// For a puzzle that does not say.
    #[serde(flatten)]
    pub(crate) parameter: ParameterOption,
    /// Clues to add to every puzzle, as in the text form: `r1c2 = 3`.
    pub(crate) add: Vec<String>,
    /// Clues to take away first, by the start or the end of their names: `r1c2`.
    pub(crate) remove: Vec<String>,
    /// Takes a link of any genre, since the user named none.
    #[serde(skip)]
    pub(crate) any_genre: bool,
}

impl ReadOptions {
    /// `genres` are all that there are, so that a link of another can be named.
    pub(crate) fn reader(
        &self,
        genre: &'static Genre,
        genres: &'static [&'static Genre],
    ) -> Result<Box<dyn Reader>> {
        genre.chosen_parameter(&self.parameter)?;
        Ok(Box::new(GridReader {
            genre,
            genres,
            options: self.clone(),
            record: Record::default(),
            last_comment: None,
            said_quota: Vec::new(),
            last_whole: None,
            is_answered: false,
            notes: Vec::new(),
        }))
    }
}

/// Whether it is a link that names a genre, whether or not that is one of ours.
pub(crate) fn is_link(text: &str) -> bool {
    puzzlink::query(text).is_some() || tatham::page(text).is_some()
}

/// The genre that a link names.
pub(crate) fn genre_of_link(link: &str, genres: &[&'static Genre]) -> Result<&'static Genre> {
    match tatham::page(link) {
        Some((game, _)) => tatham::genre(game, genres),
        None => puzzlink::genre(link, genres),
    }
}

/// The text form on one line: `/` ends a row, and `;` starts a further clue.
pub(crate) fn one_line(genre: &'static Genre, line: &str) -> Result<Board> {
    let (rows, amendments) = text::split_line(genre, 1, line);
    Ok(amend(text::read_grid(genre, &rows)?, &amendments, &ReadOptions::default(), None)?.0)
}

#[derive(Clone)]
struct GridReader {
    genre: &'static Genre,
    genres: &'static [&'static Genre],
    options: ReadOptions,
    record: Record,
    last_comment: Option<Line>,
    /// The lines of the last two comments that speak of the genre's parameter, with its number.
    said_quota: Vec<(usize, u32)>,
    /// The number of the last line that held a whole puzzle.
    last_whole: Option<usize>,
    /// Whether that puzzle was handed on while a pipe was idle, so that no clue can join it.
    is_answered: bool,
    notes: Vec<String>,
}

impl Reader for GridReader {
    fn is_literal(&self, argument: &str) -> bool {
        let is_path = argument.rsplit_once('.').is_some_and(|(name, ending)| {
            name.ends_with(char::is_alphanumeric)
                && ending.len() > 2
                && ending.chars().all(char::is_alphabetic)
        });
        let is_one_row = argument.trim().contains(' ')
            && argument.split_whitespace().all(|cell| self.genre.read_cell(cell).is_ok());
        is_link(argument)
            || argument.contains("://")
            || tatham::is_id(argument)
            || (!is_path && argument.contains(['/', '\n']))
            || is_one_row
    }

    fn open(&self, mut source: Source) -> Result<Box<dyn Records>> {
        let has_xml = self.genre.text.read_xml.is_some();
        source.also_read = if has_xml { &[SAVED_GAME, WEBPBN] } else { &[SAVED_GAME] };
        Ok(by_line(source, Files::new(self.clone())))
    }
}

impl LineFormat for GridReader {
    type Puzzle = Board;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Board>) {
        let text = to_ascii_forms(text);
        let line = Line { number, text: comments::without_remark(self.genre, &text).into() };
        let comment = text.split_once('#').zip(self.genre.parameter);
        if let Some(quota) = comment.and_then(|((_, words), it)| (it.in_comment)(words)) {
            self.said_quota.drain(..self.said_quota.len().saturating_sub(1));
            self.said_quota.push((number, quota));
        }
        if line.text.trim().is_empty() && line.text.len() < text.len() {
            return;
        } else if comments::is_comment(self.genre, &line, self.last_whole == Some(number - 1)) {
            self.last_comment = Some(line);
            return self.check_comment();
        } else if line.amendment(self.genre).is_some() {
            if self.is_answered {
                return emit(number, Err(line.error(
                    "this clue came after its puzzle was answered; send the two at once, or use ⟨add⟩",
                )));
            }
            return self.record.push_amendment(line);
        }
        self.is_answered = false;
        if line.is_blank() {
            self.record.push_blank(line);
        } else if let Some((board, amendments)) = self.read_whole(&line) {
            board.iter().for_each(|board| self.record.drop_picture(board, &amendments));
            self.start_next(emit);
            let is_typed = line.text.contains('/') && !line.text.contains([':', '?']);
            if let Ok(board) = &board
                && is_typed
                && self.notes.len() < NOTES
                && let Some(doubt) = doubts::of_lattice(board, &[line])
            {
                self.notes.push(format!("line {number}: {doubt}"));
            }
            self.record.set_whole(number, board);
            amendments.into_iter().for_each(|line| self.record.push_amendment(line));
            self.last_whole = Some(number);
        } else {
            if !self.genre.text.is_same_puzzle(&self.record.grid, &line) {
                self.start_next(emit);
            }
            self.record.push_row(line);
            self.check_comment();
        }
    }

    fn pause(&mut self, emit: Emit<Board>) {
        if self.record.is_whole() {
            self.is_answered = !self.record.has_gap();
            self.start_next(emit);
        }
    }

    fn finish(&mut self, emit: Emit<Board>) {
        let record = std::mem::take(&mut self.record);
        let Some(number) = record.first_line() else { return };
        let above = self.said_quota.iter().rfind(|said| said.0 <= number);
        let said_quota = above.or(self.said_quota.first()).copied();
        let board = record.read(self.genre, &self.options, said_quota).map(|(board, doubts)| {
            for doubt in doubts.into_iter().flatten().take(NOTES - self.notes.len()) {
                self.notes.push(format!("line {number}: {doubt}"));
            }
            board
        });
        emit(number, board);
    }

    fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }
}

impl GridReader {
    /// Hands on the puzzle so far, if there is one.
    fn start_next(&mut self, emit: Emit<Board>) {
        if self.record.has_puzzle() {
            let next = self.record.split_off_next();
            self.finish(emit);
            self.record = next;
        }
    }

    fn check_comment(&mut self) {
        if let Some((comment, row)) = self.last_comment.as_ref().zip(self.record.grid.last())
            && let Err(fault) = comments::check_beside(self.genre, comment, row)
        {
            self.record.refuse(fault);
        }
    }

    /// The puzzle and its amendments, if the line holds a whole one.
    fn read_whole(&self, line: &Line) -> Option<(Result<Board>, Vec<Line>)> {
        let (text, earlier) = (line.text.trim(), &self.record.grid);
        let uncommented = text.split(" #").next().unwrap_or(text);
        let address = uncommented.trim().trim_matches(['"', '\'', '<', '>']);
        // A Towers ID such as `6://3/` has the same three characters as a link.
        let has_scheme = address.starts_with(char::is_alphabetic) && address.contains("://");
        if !address.contains(' ') && (is_link(address) || has_scheme) {
            return Some((self.read_link(address), Vec::new()));
        } else if tatham::is_id(address) && (earlier.is_empty() || address.len() > 12) {
            return Some((tatham::read(self.genre, address), Vec::new()));
        }
        let slashes = text.split(';').next().unwrap_or(text).matches('/').count();
        if slashes < 2 - usize::from(earlier.is_empty()) || (self.genre.text.is_part)(earlier, line)
        {
            return None;
        }
        let text = if self.genre.has_walls() { text } else { uncommented };
        let (rows, amendments) = text::split_line(self.genre, line.number, text);
        Some((text::read_grid(self.genre, &rows), amendments))
    }

    fn read_link(&self, link: &str) -> Result<Board> {
        let genre = genre_of_link(link, self.genres)?;
        if genre != self.genre && !self.options.any_genre {
            bail!(
                "this link is a {} puzzle, not {}; name the genre `{}`",
                genre.title,
                self.genre.title,
                genre.name
            );
        }
        match tatham::page(link) {
            Some((_, id)) => tatham::read(genre, &id),
            None => puzzlink::read(genre, link),
        }
    }
}
