//! Nonogram: the numbers of each row and column are the lengths of its shaded blocks, in order.

mod formats;
mod generate;
#[cfg(feature = "pictures")]
mod icons;
mod lines;
mod sketch;
mod starts;
mod webpbn;

use super::frozen::{self, span};
use crate::kit::family::{Gesture, ValueNeed};
use crate::kit::grid::prelude::*;

pub(crate) const GENRE: Genre = Genre {
    name: "nonogram",
    title: "Nonogram",
    other_names: &["nonograms", "picross", "griddler", "griddlers", "hanjie", "paintbynumbers"],
    about: "Shade a picture from the lengths of each line's blocks",
    example: ("rows/1 1/5/5/3/1/columns/2/4/4/4/2", ".#.#./#####/#####/.###./..#.."),
    typing: "Under `rows`, each line has the blocks of one row. The same goes for `columns`. Write `0` for an empty line, and `?` for a line without a clue. A `.non` file has this form, and its other lines, such as `width` and `title`, are allowed, as are keys that puzzlesat does not know. `====` separates the puzzles of a `.nonpack`. A `goal` is not used. Colours are refused.",
    layers: &[Layer { task: "Shade cells to find a picture.", ..SHADING }],
    clues: &[&BLOCKS],
    rules: &[&Blocks],
    ruling: Ruling::Fifths,
    text: formats::TEXT,
    link: Link::named(&["nonogram"]),
    game_id: Some(formats::GAME_ID),
    frozen: Some(frozen::nonogram),
    usual_size: Size::square(15),
    least_side: 3,
    takes_pictures: true,
    generate: generate::generate,
    ..USUAL
};

const BLOCKS: ClueKind = ClueKind {
    home: Home::Outside,
    name: |_, place, mark| {
        let Place::Outside(side, index) = place else { return mark.to_string() };
        format!("{} ({mark})", Size::line_name(side, index))
    },
    figure: |_, _, mark| {
        Some(Figure::Labels(mark.to_string().split(' ').map(String::from).collect()))
    },
    tools: &[BLOCKS_TOOL, PICTURE_TOOL],
    codec: Some(&formats::BlocksCodec),
    changes: |_, _, mark| match mark {
        Mark::Blocks(blocks) => mistyped_blocks(blocks).into_iter().map(Mark::Blocks).collect(),
        _ => Vec::new(),
    },
    ..clues::PLAIN
};

const BLOCKS_TOOL: ClueTool = ClueTool {
    name: "blocks",
    tool_label: "Blocks",
    tool_help: "Put spaces between the blocks, as in 2 1 3.",
    gesture: Gesture::Heading,
    keys: " ",
    sample: "1",
    apply: |board, stroke| {
        let (side, line) = board.size.outside_place(stroke.cells)?;
        let side = if side.is_vertical() { Direction::Up } else { Direction::Left };
        let blocks = formats::read_blocks(stroke.value)?;
        board.clues.insert(Place::Outside(side, line), blocks);
        Ok(())
    },
    ..clues::NUMBER_TOOL
};

const PICTURE_TOOL: ClueTool = ClueTool {
    name: "picture",
    tool_label: "Picture",
    tool_help: "Every row and column gets its clue from the picture, in place of the one that it has.",
    gesture: Gesture::Picture,
    value: ValueNeed::None,
    draws: |_, _| false,
    apply: |board, stroke| {
        for (side, index, line) in board.size.lines() {
            let shades = line.iter().map(|cell| stroke.cells.contains(cell).into()).collect_vec();
            board.clues.insert(Place::Outside(side, index), Mark::Blocks(blocks_of(&shades)));
        }
        Ok(())
    },
    ..clues::NUMBER_TOOL
};

/// The same blocks with one changed a little, left out or put in, or with two of them exchanged.
fn mistyped_blocks(blocks: &[u32]) -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    for at in 0..=blocks.len() {
        let (before, after) = blocks.split_at(at);
        all.extend((1..=3).map(|length| [before, &[length], after].concat()));
        if let [length, rest @ ..] = after {
            let others = length.saturating_sub(3).max(1)..=length.saturating_add(3);
            all.extend(others.map(|other| [before, &[other], rest].concat()));
            all.push([before, rest].concat());
        }
        if let [a, b, rest @ ..] = after {
            all.push([before, &[*b, *a], rest].concat());
        }
    }
    all.into_iter().unique().collect()
}

/// Each line that has a clue, with its blocks.
fn clued_lines(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>, &[u32])> {
    board.size.lines().filter_map(|(side, index, line)| {
        match board.clues.get(&Place::Outside(side, index)) {
            Some(Mark::Blocks(blocks)) => Some((Place::Outside(side, index), line, &blocks[..])),
            _ => None,
        }
    })
}

fn blocks_of(values: &[u32]) -> Vec<u32> {
    values
        .split(|&value| value == 0)
        .map(|block| block.len() as u32)
        .filter(|&length| length > 0)
        .collect()
}

struct Blocks;

impl Rule for Blocks {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The numbers of each row and column are the lengths of its shaded blocks, in order. At least one empty cell lies between two blocks."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (clue, line, blocks) in clued_lines(board) {
            let Place::Outside(side, index) = clue else { continue };
            let state = move |model: &mut Model, cells: &[Int]| match span(blocks) > cells.len() {
                true => model.require(Constraint::any([])),
                false => model.require(Constraint::accepted_by(
                    cells.iter().copied(),
                    &frozen::blocks_automaton(blocks),
                )),
            };
            // A player takes in two blocks at a glance, and has to count out more.
            let weight = (8 + blocks.len() as u32).clamp(10, 12);
            parts.state(line, state, |language| {
                let (place, blocks) = (line_name(side, index, language), &board.clues[&clue]);
                Wording::new(tr!(language, "{place} has the clue {blocks}", place, blocks))
                    .at(place)
                    .weighing(weight)
            });
        }
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        for (clue, line, blocks) in clued_lines(board) {
            model.heading(|| board.clue_name(clue));
            starts::require(model, &rules::pick(answer, &line), blocks);
        }
        Ok(())
    }

    /// Looks at each line up to its first open cell.
    fn check(&self, filled: Filled) -> Checked {
        for (place, line, blocks) in clued_lines(filled.board) {
            let known = line.iter().map_while(|&cell| filled.get(cell)).collect_vec();
            let (mut found, mut left) = (blocks_of(&known), line.len() - known.len());
            let shown = Mark::Blocks(found.clone());
            if known.last() == Some(&1) {
                // The last block may still grow, and then needs a gap.
                let last = found.len() - 1;
                let growth = blocks
                    .get(last)
                    .map_or(0, |&block| block.saturating_sub(found[last]))
                    .min(left as u32);
                found[last] += growth;
                left = (left - growth as usize).saturating_sub(1);
            }
            if blocks.strip_prefix(&found[..]).is_none_or(|rest| span(rest) > left) {
                let Place::Outside(side, index) = place else { continue };
                let (name, wanted) =
                    (line_name(side, index, filled.language), &filled.board.clues[&place]);
                return filled.fails_clue(
                    place,
                    tr!(
                        filled.language,
                        "{name} ({wanted}) has the blocks {shown}",
                        name,
                        wanted,
                        shown
                    ),
                    line,
                );
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let is_met = |(_, line, blocks): &(Place, Vec<usize>, &[u32])| {
            blocks_of(&line.iter().map(|&cell| filled.is_on(cell).into()).collect_vec()) == *blocks
        };
        clued_lines(filled.board).filter(is_met).map(|it| it.0).collect()
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let lines = clued_lines(board).collect_vec();
        if let Some((place, ..)) = lines.iter().find(|(_, line, blocks)| span(blocks) > line.len())
        {
            return Some(format!("the blocks of {} do not fit", board.clue_name(*place)));
        } else if lines.len() < board.size.rows + board.size.columns {
            return None;
        }
        let (rows, columns) = lines.split_at(board.size.rows);
        let [rows, columns] =
            [rows, columns].map(|lines| lines.iter().flat_map(|line| line.2).sum::<u32>());
        (rows != columns)
            .then(|| format!("the rows have {rows} shaded cells, and the columns have {columns}"))
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let clue = |(side, index, line): (_, _, Vec<usize>)| {
            Some((Place::Outside(side, index), Mark::Blocks(blocks_of(&filled.all(&line)?))))
        };
        filled.board.size.lines().filter_map(clue).collect()
    }
}
