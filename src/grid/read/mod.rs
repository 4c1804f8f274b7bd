//! Reads a file of links, game IDs and typed grids, and tells one puzzle from the next.

mod codecs;
pub(super) mod puzzlink;
mod tatham;
mod text;

use serde::{Deserialize, Serialize};

use super::draw::{Shown, terminal};
use super::{Board, Genre, Ruling};
use crate::error::{Error, Result, bail};
use crate::family::reader::{Emit, LineFormat, by_line};
use crate::family::{Reader, Records};
use crate::input::Source;
use crate::limits;
use crate::style::Styler;
use crate::text::to_ascii_forms;
pub(crate) use codecs::{Body, write_borders, write_numbers, write_packed, write_runs};
pub(crate) use puzzlink::Link;
pub(crate) use tatham::GameId;
pub(super) use text::token;
pub(crate) use text::{Line, TextForm, is_empty_token, rows, write_rows};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ReadOptions {
    /// For a Star Battle that does not say.
    pub(crate) stars: Option<u32>,
    /// Clues to add to every puzzle, as in the text form: `r1c2 = 3`.
    pub(crate) add: Vec<String>,
    /// Takes a link of any genre.
    pub(crate) any_genre: bool,
}

impl ReadOptions {
    /// `genres` are all that there are, so that a link of another can be named.
    pub(crate) fn reader(
        &self,
        genre: &'static Genre,
        genres: &'static [&'static Genre],
    ) -> Result<Box<dyn Reader>> {
        if self.stars.is_some() && !genre.has_stars() {
            bail!("⟨stars⟩ is only for Star Battle");
        }
        Ok(Box::new(GridReader {
            genre,
            genres,
            options: self.clone(),
            pending: Vec::new(),
            pending_bytes: 0,
            last_whole: None,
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
    text::read(genre, &text::split_line(1, line), &ReadOptions::default())
}

#[derive(Clone)]
struct GridReader {
    genre: &'static Genre,
    genres: &'static [&'static Genre],
    options: ReadOptions,
    /// The lines of the typed puzzle that is being read, and their length.
    pending: Vec<Line>,
    pending_bytes: usize,
    /// The number of the last line that held a whole puzzle.
    last_whole: Option<usize>,
}

impl Reader for GridReader {
    fn is_literal(&self, argument: &str) -> bool {
        let is_path = argument.rsplit_once('.').is_some_and(|(name, ending)| {
            name.ends_with(char::is_alphanumeric)
                && ending.len() > 2
                && ending.chars().all(char::is_alphabetic)
        });
        is_link(argument)
            || argument.contains("://")
            || tatham::is_id(argument)
            || (!is_path && argument.contains(['/', '\n']))
    }

    fn open(&self, source: Source) -> Result<Box<dyn Records>> {
        Ok(by_line(source, self.clone()))
    }
}

impl LineFormat for GridReader {
    type Puzzle = Board;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Board>) {
        let line = Line { number, text: to_ascii_forms(text).into_owned() };
        if self.is_comment(&line) || (self.pending.is_empty() && line.is_blank()) {
            return;
        }
        if let Some(board) = self.read_whole(&line) {
            self.last_whole = Some(number);
            board.iter().for_each(|board| self.drop_picture(board));
            self.finish(emit);
            return emit(number, board);
        }
        if !self.pending.is_empty()
            && !line.is_blank()
            && !self.genre.text.is_same_puzzle(&self.pending, &line)
        {
            self.finish(emit);
        }
        self.pending_bytes += text.len() + 1;
        if self.pending_bytes <= limits::GRID_BYTES || self.pending.is_empty() {
            self.pending.push(line);
        }
    }

    fn finish(&mut self, emit: Emit<Board>) {
        let (lines, bytes) =
            (std::mem::take(&mut self.pending), std::mem::take(&mut self.pending_bytes));
        let Some(first) = lines.iter().find(|line| !line.text.trim().is_empty()) else { return };
        if bytes > limits::GRID_BYTES {
            let cause = format!(
                "this puzzle's text is longer than the limit of {} MiB",
                limits::GRID_BYTES >> 20
            );
            return emit(first.number, Err(Error::new(cause)));
        }
        emit(first.number, text::read(self.genre, &lines, &self.options));
    }
}

impl GridReader {
    /// Where `#` is also a wall, a comment has a word or a picture in it, or is the solution of the line above.
    fn is_comment(&self, line: &Line) -> bool {
        let Some(rest) = line.text.trim_start().strip_prefix('#') else { return false };
        let is_word = |word: &str| word.chars().filter(|c| !"XxBb".contains(*c)).count() > 1;
        // A puzzle has a clue, which is a number in Akari and has a backslash in Kakuro.
        let is_clue = |c: char| {
            if self.genre.ruling == Ruling::Crossword { c == '\\' } else { c.is_ascii_digit() }
        };
        let is_solution = rest.starts_with(' ') && rest.contains('/') && !rest.contains(is_clue);
        !self.genre.has_walls()
            || rest.split(|c: char| !c.is_alphabetic()).any(is_word)
            || rest.contains(['│', '─'])
            || (is_solution && self.last_whole == Some(line.number - 1))
    }

    /// The puzzle, if the line holds a whole one.
    fn read_whole(&self, line: &Line) -> Option<Result<Board>> {
        let text = line.text.trim();
        let address =
            text.split(" #").next().unwrap_or(text).trim().trim_matches(['"', '\'', '<', '>']);
        let is_in_grid = self.pending.last().is_some_and(|last| !last.is_blank());
        if !address.contains(' ') && (is_link(address) || address.contains("://")) {
            return Some(
                self.read_link(address).and_then(|board| text::amend(board, &[], &self.options)),
            );
        } else if tatham::is_id(address) && (self.pending.is_empty() || address.len() > 12) {
            return Some(
                tatham::read(self.genre, address)
                    .and_then(|board| text::amend(board, &[], &self.options)),
            );
        }
        let rows = text.split(';').next().unwrap_or(text).matches('/').count();
        let is_metadata = (text.contains(" \"") && text.starts_with(char::is_alphabetic))
            || text.contains("://")
            || (is_in_grid && text.contains(['=', ':']) && !text.contains(';'));
        let is_cage_list = !self.pending.is_empty()
            && text.contains(',')
            && !text.contains(';')
            && self.genre.ruling == Ruling::Regions;
        if rows < 2 - usize::from(self.pending.is_empty()) || is_metadata || is_cage_list {
            return None;
        }
        let text =
            if self.genre.has_walls() { text } else { text.split(" #").next().unwrap_or(text) };
        Some(text::read(self.genre, &text::split_line(line.number, text), &self.options))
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

    /// `generate` writes a picture above each puzzle's line. One that was edited stays, and gives an error.
    fn drop_picture(&mut self, board: &Board) {
        if self.pending.is_empty() {
            return;
        }
        let picture = terminal(board, &Shown::puzzle(board), Styler::default());
        let picture = to_ascii_forms(&picture);
        let Some(start) = self.pending.len().checked_sub(picture.lines().count()) else { return };
        if self.pending[start..]
            .iter()
            .map(|line| line.text.trim())
            .eq(picture.lines().map(str::trim))
        {
            self.pending.truncate(start);
        }
    }
}
