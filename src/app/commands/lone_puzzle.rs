//! The input of a request that is about exactly one puzzle.

use itertools::Itertools;

use crate::base::error::Result;
use crate::kit::family::{Credits, Puzzle, read_one};
use crate::kit::grid;
use crate::puzzles::{GENRES, ReadOptions, sudoku};

pub(super) struct LonePuzzle {
    pub(super) family: &'static str,
    pub(super) puzzle: Box<dyn Puzzle>,
    /// What the reader left out or assumed.
    pub(super) notes: Vec<String>,
}

impl LonePuzzle {
    /// A link names its own family, whatever `options` say.
    pub(super) fn read(options: &ReadOptions, input: &str) -> Result<Self> {
        let options = match family_of_link(input.trim())? {
            Some(linked) if linked.family() != options.family() => linked,
            _ => options.clone(),
        };
        let (puzzle, mut notes) = read_one(&*options.reader(None)?, input)?;
        notes.extend_from_slice(puzzle.warnings());
        Ok(Self { family: options.family(), puzzle, notes })
    }
}

fn family_of_link(text: &str) -> Result<Option<ReadOptions>> {
    // A setter's own words may quote any link.
    let text = &text.lines().filter(|line| Credits::in_comment(line).is_none()).join("\n");
    if text.starts_with("variant ") {
        return Ok(None);
    } else if sudoku::is_link(text) {
        return Ok(Some(ReadOptions::Sudoku(Default::default())));
    } else if !grid::read::is_link(text) {
        return Ok(None);
    }
    let genre = grid::read::genre_of_link(text, GENRES)?;
    ReadOptions::of_genre(genre.name, Default::default()).map(Some)
}
