//! Files of other programs in which a puzzle spans lines of their own kind: Tatham's saved games, and XML.

use super::lists::Unlisting;
use super::{GridReader, tatham};
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::quoted;
use crate::kit::family::reader::{Emit, LineFormat};
use crate::kit::grid::{Board, Genre};

/// Takes such a file, and hands on the lines of any other.
pub(super) struct Files {
    plain: Unlisting,
    /// Whether any line has had more than blanks.
    is_begun: bool,
    /// The number of the first line of a file, and its text so far.
    open: Option<(usize, String)>,
}

const SAVED_GAME: &str = "SAVEFILE:";

impl Files {
    pub(super) fn new(reader: GridReader) -> Self {
        Self { plain: Unlisting::new(reader), is_begun: false, open: None }
    }

    fn close(&mut self, emit: Emit<Board>) {
        let Some((number, text)) = self.open.take() else { return };
        let reader = &mut self.plain.reader;
        let boards = match reader.genre.text.read_xml.filter(|_| !text.starts_with(SAVED_GAME)) {
            _ if text.len() > limits::GRID_BYTES => {
                let most = limits::GRID_BYTES >> 20;
                vec![Err(Error::new(format!("this file is longer than the limit of {most} MiB")))]
            }
            Some(read) => read(reader.genre, &text),
            None => {
                if text.contains("\nMOVE") && reader.notes.is_empty() {
                    reader.notes.push("the moves of a saved game are left out".into());
                }
                vec![saved_game(reader.genre, reader.genres, &text)]
            }
        };
        for board in boards {
            reader.record.set_whole(number, board);
            reader.finish(emit);
        }
    }
}

impl LineFormat for Files {
    type Puzzle = Board;

    fn line(&mut self, number: usize, text: &str, emit: Emit<Board>) {
        let start = text.trim_start();
        let is_xml = self.plain.reader.genre.text.read_xml.is_some()
            && ["<?xml", "<!DOCTYPE", "<puzzleset"].iter().any(|it| start.starts_with(it));
        if start.starts_with(SAVED_GAME) || (is_xml && !self.is_begun) {
            self.finish(emit);
            self.open = Some((number, String::new()));
        }
        self.is_begun |= !start.is_empty();
        match &mut self.open {
            Some((_, all)) if all.len() > limits::GRID_BYTES => {}
            Some((_, all)) => all.extend([start, "\n"]),
            None => self.plain.line(number, text, emit),
        }
    }

    fn pause(&mut self, emit: Emit<Board>) {
        self.plain.pause(emit);
    }

    fn finish(&mut self, emit: Emit<Board>) {
        self.plain.finish(emit);
        self.close(emit);
    }

    fn notes(&self) -> Vec<String> {
        self.plain.notes()
    }
}

/// Each line has a key, the length of its value, and that value.
fn saved_game(genre: &'static Genre, genres: &[&'static Genre], text: &str) -> Result<Board> {
    let mut fields = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [key, length, value] if length.parse() == Ok(value.trim_end().len()) => {
                fields.push((key.trim_end(), value.trim_end()))
            }
            _ => bail!("this saved game is damaged at {}", quoted(line)),
        }
    }
    let field = |key: &str| fields.iter().find(|it| it.0 == key).map(|it| it.1);
    // `PARAMS` are those of the next game, which differ if the player has chosen another size since.
    let (Some(game), Some(parameters), Some(clues)) =
        (field("GAME"), field("CPARAMS").or(field("PARAMS")), field("DESC"))
    else {
        bail!("this saved game is cut off before its clues")
    };
    match tatham::genre(game, genres)? {
        own if own != genre => {
            bail!("this is a saved game of {game}; name the genre `{}`", own.name)
        }
        _ => tatham::read(genre, &format!("{parameters}:{clues}")),
    }
}
