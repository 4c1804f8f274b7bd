//! OpenSudoku collections. Each line is parsed as it arrives, so nothing waits for the end.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::block::Emit;
use super::field;
use super::grid::Grid;
use super::options::Known;
use crate::base::error::{Error, Result, bail};

/// A tag that is longer is taken as unclosed, so that it cannot fill the memory.
const LONGEST_TAG: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Tags {
    /// A tag that goes on in the next line, and the line on which it began.
    unfinished: Option<(usize, String)>,
}

impl Tags {
    pub(super) fn is_open(&self) -> bool {
        self.unfinished.is_some()
    }

    pub(super) fn wants(&self, text: &str) -> bool {
        let name = text.trim_start().strip_prefix('<');
        self.is_open()
            || name.is_some_and(|name| {
                name.starts_with(|c: char| c.is_alphabetic() || "?!/".contains(c))
            })
    }

    pub(super) fn line(&mut self, number: usize, text: &str, known: Known, emit: &mut Emit) {
        let (mut line, mut xml) = self.unfinished.take().unwrap_or((number, String::new()));
        xml.extend([text, " "]);
        let mut reader = Reader::from_str(&xml);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        config.allow_dangling_amp = true;
        loop {
            let start = reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    game(&tag, known).transpose().into_iter().for_each(|game| emit(line, game));
                }
                Ok(Event::Text(text)) => {
                    for grid in text.split(' ').filter_map(|word| field::find(word, known)) {
                        emit(line, field::read(grid, known));
                    }
                }
                Ok(Event::Eof) => return,
                Ok(_) => {}
                Err(_) if xml.len() - start > LONGEST_TAG => return emit(line, Err(unclosed())),
                Err(_) => return self.unfinished = Some((line, xml[start..].into())),
            }
            line = number;
        }
    }

    pub(super) fn finish(&mut self, emit: &mut Emit) {
        if let Some((line, _)) = self.unfinished.take() {
            emit(line, Err(unclosed()));
        }
    }
}

fn unclosed() -> Error {
    Error::new("this XML tag is never closed")
}

fn game(element: &BytesStart, known: Known) -> Result<Option<Grid>> {
    // The parser lets a tag that lacks its `>` swallow the next.
    if element.contains("<game") || element.contains("<sudoku") {
        return Err(unclosed());
    }
    let name = element.name().0;
    if !matches!(name, "game" | "sudoku") {
        return Ok(None);
    }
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
