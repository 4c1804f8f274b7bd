//! The XML of webpbn.com, in which a set has any number of nonograms.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::{Board, Direction, Genre, Mark, Place, Size};

/// What a `<puzzle>` has said so far.
#[derive(Default)]
struct Puzzle {
    /// The blocks of each row and of each column, and which of the two are being listed.
    lines: [Vec<Vec<u32>>; 2],
    side: Option<usize>,
    default_colour: String,
    colour: Option<String>,
}

pub(super) fn read(genre: &'static Genre, xml: &str) -> Vec<Result<Board>> {
    let (mut reader, mut boards) = (Reader::from_str(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open: Option<Result<Puzzle>> = None;
    loop {
        match (reader.read_event(), &mut open) {
            (Ok(Event::Start(tag)), None) if tag.name().0 == "puzzle" => open = Some(begin(&tag)),
            (Ok(Event::Start(tag)), Some(Ok(puzzle))) => {
                if let Err(error) = puzzle.take(&tag, &mut reader) {
                    open = Some(Err(error));
                }
            }
            (Ok(Event::End(tag)), _) if tag.name().0 == "puzzle" => {
                boards.extend(open.take().map(|puzzle| puzzle?.board(genre)));
            }
            (Ok(Event::Eof), None) if !boards.is_empty() => return boards,
            (Ok(Event::Eof), None) => return vec![Err(Error::new("this XML has no <puzzle>"))],
            (Ok(Event::Eof) | Err(_), _) => {
                boards.push(Err(Error::new("this XML is damaged or cut off")));
                return boards;
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    let found = tag.try_get_attribute(name).or_else(|_| bail!("a tag of this XML is damaged"))?;
    Ok(found.map(|it| it.value.into()))
}

fn begin(tag: &BytesStart) -> Result<Puzzle> {
    if let Some(kind) = attribute(tag, "type")?.filter(|it| it != "grid") {
        bail!("this nonogram is of the type {}, a variant that puzzlesat lacks", quoted(&kind));
    }
    let default_colour = attribute(tag, "defaultcolor")?.unwrap_or("black".into());
    Ok(Puzzle { default_colour, ..Puzzle::default() })
}

impl Puzzle {
    fn take(&mut self, tag: &BytesStart, reader: &mut Reader<&[u8]>) -> Result<()> {
        match (tag.name().0, self.side) {
            ("clues", _) => {
                let kind = attribute(tag, "type")?.unwrap_or_default();
                self.side = ["rows", "columns"].iter().position(|it| *it == kind);
                if self.side.is_none_or(|side| !self.lines[side].is_empty()) {
                    bail!("a <puzzle> has one <clues> of the type `rows`, and one of `columns`");
                }
            }
            ("line", Some(side)) => self.lines[side].push(Vec::new()),
            ("count", Some(side)) if let Some(line) = self.lines[side].last_mut() => {
                let colour = attribute(tag, "color")?.unwrap_or(self.default_colour.clone());
                if *self.colour.get_or_insert(colour.clone()) != colour {
                    bail!("this nonogram has colours, a variant that puzzlesat lacks");
                }
                let text = reader.read_text(tag.name()).map(|it| it.trim().to_owned());
                let text = text.unwrap_or_default();
                match text.parse::<u16>() {
                    Ok(0) => {
                        bail!("this nonogram has blotted clues, a variant that puzzlesat lacks")
                    }
                    Ok(length) => line.push(length.into()),
                    Err(_) => bail!("{} is not the length of a block", quoted(&text)),
                }
            }
            ("line" | "count", _) => bail!("a <{}> stands outside the <clues>", tag.name().0),
            _ => {}
        }
        Ok(())
    }

    fn board(self, genre: &'static Genre) -> Result<Board> {
        let [rows, columns] = self.lines;
        if rows.is_empty() || columns.is_empty() {
            bail!("this <puzzle> lacks the <clues> of its rows or its columns");
        }
        let mut board = Board::new(genre, Size::new(columns.len(), rows.len())?)?;
        for (side, lines) in [(Direction::Left, rows), (Direction::Up, columns)] {
            for (index, blocks) in lines.into_iter().enumerate() {
                board.clues.insert(Place::Outside(side, index), Mark::Blocks(blocks));
            }
        }
        Ok(board)
    }
}
