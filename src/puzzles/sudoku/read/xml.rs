//! OpenSudoku collections. Tags are cut from the lines as they arrive, so nothing waits for the end.

use quick_xml::events::BytesStart;

use super::block::Emit;
use super::field;
use super::grid::Grid;
use super::options::Known;
use crate::error::{Error, Result, bail};

/// What a tag holds beyond this is dropped, so that an unclosed one cannot fill the memory.
const LONGEST_TAG: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Tags {
    /// The line on which the unfinished tag began.
    open_at: Option<usize>,
    tag: String,
    quote: Option<char>,
}

impl Tags {
    pub(super) fn is_open(&self) -> bool {
        self.open_at.is_some()
    }

    pub(super) fn wants(&self, text: &str) -> bool {
        let name = text.trim_start().strip_prefix('<');
        self.is_open()
            || name.is_some_and(|name| {
                name.starts_with(|c: char| c.is_alphabetic() || "?!/".contains(c))
            })
    }

    pub(super) fn line(&mut self, number: usize, text: &str, known: Known, emit: &mut Emit) {
        let mut content = String::new();
        for (index, c) in text.char_indices().chain([(text.len(), ' ')]) {
            let in_comment = self.tag.starts_with("!--");
            match (self.open_at, c) {
                (_, '<') if !in_comment => {
                    self.finish(emit);
                    self.open_at = Some(number);
                    content.push(' ');
                }
                (None, _) => content.push(c),
                (Some(_), '>') if in_comment && !text[..index].ends_with("--") => {}
                (Some(line), '>') if self.quote.is_none() => {
                    if let Some(game) = game(&self.tag, known).transpose() {
                        emit(line, game);
                    }
                    *self = Self::default();
                }
                _ => {
                    if self.quote == Some(c) {
                        self.quote = None;
                    } else if self.quote.is_none() && matches!(c, '"' | '\'') && !in_comment {
                        self.quote = Some(c);
                    }
                    if self.tag.len() < LONGEST_TAG {
                        self.tag.push(c);
                    }
                }
            }
        }
        for grid in content.split(' ').filter_map(|word| field::find(word, known)) {
            emit(number, field::read(grid, known));
        }
    }

    pub(super) fn finish(&mut self, emit: &mut Emit) {
        if let Some(line) = std::mem::take(self).open_at {
            emit(line, Err(Error::new("this XML tag is never closed")));
        }
    }
}

fn game(tag: &str, known: Known) -> Result<Option<Grid>> {
    let tag = tag.trim_end_matches('/');
    let name = tag.split(char::is_whitespace).next().unwrap_or_default();
    if !matches!(name, "game" | "sudoku") {
        return Ok(None);
    }
    let element = BytesStart::from_content(tag, name.len());
    let data = match element.try_get_attribute("data") {
        Ok(Some(data)) => data.value,
        Ok(None) if name == "sudoku" => return Ok(None),
        _ => bail!("this <{name}> has no readable `data` attribute"),
    };
    if data.contains('|') {
        bail!("OpenSudoku's saved games are not supported; `data` must be the 81 givens");
    }
    field::read(data.trim(), known).map(Some)
}
