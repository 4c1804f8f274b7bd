//! Nonogram: the numbers of each row and column are the lengths of its shaded blocks, in order.

mod formats;

use itertools::Itertools;
use rand::RngExt;

use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::family::ValueNeed;
use crate::kit::grid::{
    Board, Breach, ClueTool, Direction, Draft, Drafted, Filled, Genre, Mark, Place, Size, USUAL,
    rulebook, rules,
};
use crate::solver::model::{Automaton, Constraint, Int, Model};
use crate::solver::search::Solution;

pub(crate) const GENRE: Genre = Genre {
    name: "nonogram",
    title: "Nonogram",
    about: "Shade a picture from the lengths of each line's blocks",
    rules: "Shade cells to find a picture. The numbers of each row and column are the lengths of its shaded blocks, in order. At least one empty cell lies between two blocks.",
    example: ("rows/1 1/5/5/3/1/columns/2/4/4/4/2", ".#.#./#####/#####/.###./..#.."),
    text: formats::TEXT,
    link: Some(formats::LINK),
    game_id: Some(formats::GAME_ID),
    tools: TOOLS,
    model,
    check,
    rulebook,
    why_none,
    true_clues,
    usual_size: Size::square(15),
    least_side: 3,
    generate,
    ..USUAL
};

const ROW: ClueTool = ClueTool {
    name: "row",
    tool_label: "Blocks of a row",
    tool_help: "Select a cell of the line, and type its blocks, such as 2 1 3.",
    takes_cells: true,
    value: ValueNeed::Required,
    apply: |board, stroke| {
        let place = Place::Outside(Direction::Left, board.size.locate(stroke.cells[0]).0);
        formats::read_blocks(stroke.value).map(|blocks| _ = board.clues.insert(place, blocks))
    },
};

const TOOLS: &[ClueTool] = &[
    ROW,
    ClueTool {
        name: "column",
        tool_label: "Blocks of a column",
        apply: |board, stroke| {
            let place = Place::Outside(Direction::Up, board.size.locate(stroke.cells[0]).1);
            formats::read_blocks(stroke.value).map(|blocks| _ = board.clues.insert(place, blocks))
        },
        ..ROW
    },
];

/// How ambiguous a picture is, is judged from so many rivals.
const RIVALS: usize = 12;

/// Each line that has a clue, with its blocks.
fn clued_lines(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>, &[u32])> {
    board.size.lines().filter_map(|(side, index, line)| {
        match board.clues.get(&Place::Outside(side, index)) {
            Some(Mark::Blocks(blocks)) => Some((Place::Outside(side, index), line, &blocks[..])),
            _ => None,
        }
    })
}

/// The length of the shortest line that has these blocks.
fn span(blocks: &[u32]) -> usize {
    blocks.iter().map(|&block| block as usize + 1).sum::<usize>().saturating_sub(1)
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = rules::switches(board, model, |_| false);
    for (_, line, blocks) in clued_lines(board) {
        if span(blocks) > line.len() {
            model.require(Constraint::any([]));
            continue;
        }
        model.require(Constraint::accepted_by(rules::pick(&cells, &line), &automaton(blocks)));
    }
    Ok(cells)
}

/// A state is a place in the shortest such line, with a gap added at each end. A gap may be longer.
fn automaton(blocks: &[u32]) -> Automaton {
    let shortest =
        blocks.iter().flat_map(|&block| std::iter::repeat_n(1, block as usize).chain([0]));
    let pattern = [0].into_iter().chain(shortest).collect_vec();
    let onward = pattern.iter().enumerate().skip(1).map(|(at, &value)| (at - 1, value, at));
    let waiting = pattern.iter().positions(|&value| value == 0).map(|at| (at, 0, at));
    Automaton::new([0], onward.chain(waiting), pattern.len().saturating_sub(2)..pattern.len())
}

fn blocks_of(values: &[u32]) -> Vec<u32> {
    values
        .split(|&value| value == 0)
        .map(|block| block.len() as u32)
        .filter(|&length| length > 0)
        .collect()
}

/// Looks at each line up to its first open cell.
fn check(filled: Filled) -> Result<(), Breach> {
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
            return Err(format!("{} has the blocks {shown}", filled.board.clue_name(place)));
        }
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    for (side, index, line) in board.size.lines() {
        let Some(mark @ Mark::Blocks(blocks)) = board.clues.get(&Place::Outside(side, index))
        else {
            continue;
        };
        let place = rulebook::line_name(side, index, book.language);
        let sentence = tr!(book.language, "{place} has the clue {blocks}", place, blocks = mark);
        let rule = book.state(sentence, line, move |model, cells| {
            model.require(Constraint::accepted_by(cells.iter().copied(), &automaton(blocks)));
        });
        rule.at(&place);
    }
}

fn why_none(board: &Board) -> Option<String> {
    let lines = clued_lines(board).collect_vec();
    if let Some((place, ..)) = lines.iter().find(|(_, line, blocks)| span(blocks) > line.len()) {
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

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let clue = |(side, index, line): (_, _, Vec<usize>)| {
        Some((Place::Outside(side, index), Mark::Blocks(blocks_of(&filled.all(&line)?))))
    };
    filled.board.size.lines().filter_map(clue).collect()
}

/// Takes the user's picture or a random one, and changes cells until it has no rival.
fn generate(draft: &mut Draft) -> Drafted {
    let (picture, tries) = match draft.picture {
        Some(picture) => (picture.to_vec(), 6),
        None => (random_picture(draft), 1),
    };
    let changes =
        |solution: &Solution| solution.iter().zip(&picture).filter(|(a, b)| a != b).count();
    let mut best = made_unique(draft, &picture)?;
    for _ in 1..tries {
        if changes(&best) > 1 {
            best = std::cmp::min_by_key(best, made_unique(draft, &picture)?, changes);
        }
    }
    Ok(Some((draft.with_true_clues(draft.blank, &best), best)))
}

/// Noise, smoothed into patches.
fn random_picture(draft: &mut Draft) -> Solution {
    let (size, random) = (draft.size(), &mut *draft.random);
    let noise = size.cells().map(|_| random.random_range(0..100u32)).collect_vec();
    let near = |cell: usize| {
        size.around(cell).into_iter().map(|it| it.map_or(42, |it| noise[it])).sum::<u32>()
            + 2 * noise[cell]
    };
    let level = size.cells().map(near).sorted().nth(size.area() * 45 / 100).unwrap_or(0);
    size.cells().map(|cell| u32::from(near(cell) >= level)).collect()
}

/// The cells in which some rival differs.
fn ambiguous(draft: &Draft, picture: &[u32]) -> Result<Vec<usize>, Halt> {
    let rivals = draft.rivals(&draft.with_true_clues(draft.blank, picture), picture, RIVALS)?;
    Ok(draft
        .size()
        .cells()
        .filter(|&cell| rivals.iter().any(|rival| rival[cell] != picture[cell]))
        .collect())
}

/// Each step changes the cell, of some that are tried, that leaves the fewest ambiguous. Then every change
/// that was not needed is taken back.
fn made_unique(draft: &mut Draft, picture: &[u32]) -> Result<Solution, Halt> {
    let (size, mut solution) = (draft.size(), picture.to_vec());
    let flipped = |solution: &Solution, cell: usize| {
        let mut other = solution.clone();
        other[cell] ^= 1;
        other
    };
    let mut open = ambiguous(draft, &solution)?;
    while !open.is_empty() {
        let near =
            open.iter().flat_map(|&cell| size.neighbours(cell).chain([cell])).sorted().dedup();
        let mut best: Option<(Vec<usize>, Solution)> = None;
        for cell in
            draft.shuffled(near).into_iter().take(if draft.picture.is_some() { 24 } else { 4 })
        {
            let other = flipped(&solution, cell);
            let left = ambiguous(draft, &other)?;
            if best.as_ref().is_none_or(|best| left.len() < best.0.len()) {
                best = Some((left, other));
            }
        }
        (open, solution) = best.unwrap_or((Vec::new(), solution));
    }
    for cell in size.cells() {
        if solution[cell] != picture[cell]
            && ambiguous(draft, &flipped(&solution, cell))?.is_empty()
        {
            solution[cell] ^= 1;
        }
    }
    Ok(solution)
}
