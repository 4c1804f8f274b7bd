//! A nonogram's clues as a `.non` file, which is also the text form, as a link, and as a Pattern ID.

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};
use crate::kit::grid::codecs::{self, Codec, Words};
use crate::kit::grid::read::{Body, GameId, Line, TextForm};
use crate::kit::grid::{Board, Direction, Genre, Mark, Place, Size};

pub(super) const TEXT: TextForm = TextForm {
    continues,
    is_part: |_, line| is_description(line),
    read_xml: Some(super::webpbn::read),
    ..TextForm::own(read_text, write_text)
};
pub(super) const GAME_ID: GameId = GameId::of("Pattern", read_id);
/// The slots of a line are filled from the grid outwards, so they are not places of their own.
const SLOTS: Words = Words::of_link(|_| Vec::new(), codecs::NUMBERS);

/// The keys of a `.non` file that say nothing about the clues.
const DESCRIPTIONS: [&str; 8] =
    ["catalogue", "title", "by", "author", "copyright", "license", "goal", "saved"];

/// The word that starts a line, if any does, and the rest.
fn key(line: &Line) -> Option<(String, &str)> {
    let text = line.text.trim();
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let word = if word.eq_ignore_ascii_case("cols") {
        "columns".into()
    } else {
        word.to_ascii_lowercase()
    };
    (!word.is_empty()).then(|| (word, rest.trim_start_matches([' ', '\t', ':'])))
}

/// Blank lines stand between the parts of a file, so the next puzzle starts where a key comes again,
/// or at a size that is apart from the clues before it.
fn continues(earlier: &[Line], line: &Line) -> Option<bool> {
    if earlier.iter().rfind(|it| !it.is_blank()).is_some_and(is_divider) {
        return Some(false);
    }
    let has = |word: &str| earlier.iter().filter_map(key).any(|it| it.0 == word);
    let is_apart = || {
        let mut above = earlier.iter().rev().skip_while(|it| is_description(it));
        above.next().is_some_and(Line::is_blank)
    };
    let is_new = |word: &str| has(word) || (["width", "height"].contains(&word) && is_apart());
    Some(key(line).is_none_or(|(word, _)| !(is_new(&word) && has("rows") && has("columns"))))
}

/// It ends a puzzle of a `.nonpack` file.
fn is_divider(line: &Line) -> bool {
    line.text.trim() == "===="
}

fn is_description(line: &Line) -> bool {
    key(line).is_some_and(|(word, _)| DESCRIPTIONS.contains(&&word[..]))
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    // Each pair is for the rows and the columns.
    let (mut counts, mut sections, mut current) = ([None; 2], [None, None], None::<usize>);
    for line in lines.iter().filter(|line| !is_divider(line)) {
        let Some((word, rest)) = key(line) else {
            match current.and_then(|at| Option::<Vec<&Line>>::as_mut(&mut sections[at])) {
                Some(section) => section.push(line),
                None if line.text.trim().is_empty() => {}
                None => {
                    return Err(
                        line.error("clues need a line above them that says `rows` or `columns`")
                    );
                }
            }
            continue;
        };
        let previous = current.and_then(|at| Some((at, sections[at].as_ref()?)));
        let is_among_clues = previous.is_some_and(|(at, clues): (_, &Vec<&Line>)| {
            !clues.last().is_some_and(|last| last.is_blank()) && counts[at] != Some(clues.len())
        });
        current = ["rows", "columns"].iter().position(|name| *name == word);
        match (current, ["height", "width"].iter().position(|name| *name == word)) {
            (Some(at), _) if rest.is_empty() && sections[at].is_none() => {
                sections[at] = Some(Vec::new())
            }
            (Some(_), _) => {
                return Err(line
                    .error(format!("`{word}` stands once, on a line of its own above its clues")));
            }
            (_, Some(at)) => {
                counts[at] = Some(
                    rest.parse().map_err(|_| line.error(format!("the {word} is not a number")))?,
                )
            }
            _ if word == "color" || word == "colour" => {
                return Err(line.error("this nonogram has colours, a variant that puzzlesat lacks"));
            }
            // The format has unknown keys ignored. Among the clues, one is more likely a mistyped clue.
            _ if DESCRIPTIONS.contains(&&word[..]) || !is_among_clues => {}
            _ => return Err(line.error(format!("{} is not a key of a .non file", quoted(&word)))),
        }
    }
    let [Some(rows), Some(columns)] = sections else {
        bail!("a nonogram needs a list of `rows` and one of `columns`")
    };
    let [rows, columns] =
        [clue_lines(rows, counts[0], "row")?, clue_lines(columns, counts[1], "column")?];
    let mut board = Board::new(genre, Size::new(columns.len(), rows.len())?)?;
    for (side, lines) in [(Direction::Left, rows), (Direction::Up, columns)] {
        for (index, line) in
            lines.into_iter().enumerate().filter(|(_, line)| line.text.trim() != "?")
        {
            let blocks = read_blocks(&line.text).map_err(|error| error.at_line(line.number))?;
            board.clues.insert(Place::Outside(side, index), blocks);
        }
    }
    Ok(board)
}

pub(super) fn read_blocks(text: &str) -> Result<Mark> {
    let words = text.split([' ', '\t', ',']).filter(|word| !["", "0", "-", "."].contains(word));
    let length = |word: &str| match word.parse::<u16>() {
        Ok(length @ 1..) => Ok(u32::from(length)),
        _ => Err(Error::new(format!("{} is not the length of a block", quoted(word)))),
    };
    words.map(length).try_collect().map(Mark::Blocks)
}

/// A blank line is a line without blocks only where the stated size needs it to be.
fn clue_lines<'a>(
    mut lines: Vec<&'a Line>,
    count: Option<usize>,
    noun: &str,
) -> Result<Vec<&'a Line>> {
    let is_filled = |line: &&Line| !line.text.trim().is_empty();
    let (filled, end) = (
        lines.iter().copied().filter(is_filled).count(),
        lines.iter().rposition(is_filled).map_or(0, |it| it + 1),
    );
    match count {
        Some(count) if count == filled => lines.retain(is_filled),
        Some(count) if (end..=lines.len()).contains(&count) => lines.truncate(count),
        Some(count) => {
            bail!("the size calls for {}, and there are clues for {filled}", counted(count, noun))
        }
        None => match lines[..end].iter().find(|line| !is_filled(line)) {
            Some(blank) => return Err(blank.error(format!(
                "this blank line could be an empty {noun}; write 0 for one, or take the line out"
            ))),
            None => lines.truncate(end),
        },
    }
    Ok(lines)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let section = |(name, side): (&str, Direction)| {
        let clue = move |index| {
            board.clues.get(&Place::Outside(side, index)).map_or("?".into(), Mark::to_string)
        };
        [name.to_owned()].into_iter().chain(board.size.lines_at(side).map(clue))
    };
    [
        [("rows", Direction::Left), ("columns", Direction::Up)]
            .into_iter()
            .flat_map(section)
            .collect(),
        Vec::new(),
    ]
}

/// The columns and then the rows, each with the most blocks that it could have.
fn slots(size: Size) -> impl Iterator<Item = (Place, usize)> {
    [(Direction::Up, size.rows), (Direction::Left, size.columns)].into_iter().flat_map(
        move |(side, length)| {
            size.lines_at(side).map(move |index| (Place::Outside(side, index), length.div_ceil(2)))
        },
    )
}

/// Each line's blocks are written from the one nearest to the grid.
pub(super) struct BlocksCodec;

impl Codec for BlocksCodec {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let mut numbers =
            SLOTS.marks(body, slots(board.size).map(|slot| slot.1).sum())?.into_iter().peekable();
        let mut end = 0;
        for (place, room) in slots(board.size) {
            end += room;
            let marks =
                numbers.peeking_take_while(|number| number.0 < end).map(|number| number.1.number());
            let blocks = marks.collect::<Option<Vec<u32>>>().ok_or_else(|| {
                Error::new("it has a block of unknown length, a variant that puzzlesat lacks")
            })?;
            board.clues.insert(
                place,
                Mark::Blocks(blocks.into_iter().rev().filter(|&block| block > 0).collect()),
            );
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let mut marks = Vec::new();
        for (place, room) in slots(board.size) {
            match board.clues.get(&place) {
                Some(Mark::Blocks(blocks)) if blocks.len() <= room => {
                    marks.extend(
                        blocks
                            .iter()
                            .rev()
                            .map(|&block| Some(Mark::Number(block)))
                            .pad_using(room, |_| None),
                    );
                }
                _ => {
                    bail!("a link cannot hold a line without a clue, or with more blocks than fit")
                }
            }
        }
        SLOTS.text(marks.iter().map(Option::as_ref))
    }
}

fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    for (index, (place, _)) in slots(board.size).enumerate() {
        if index > 0 && !body.skip('/') {
            bail!("it has clues for too few lines");
        }
        let mut blocks = Vec::new();
        while let Some(block) = body.decimal::<u16>()? {
            blocks.extend((block > 0).then_some(u32::from(block)));
            body.skip('.');
        }
        board.clues.insert(place, Mark::Blocks(blocks));
    }
    Ok(())
}
