//! Kakuro: each run of white cells has different digits that add up to its clue.

mod formats;
mod generate;

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::family::{Stroke, Symmetry, ValueNeed};
use crate::kit::grid::read::{Link, TextForm};
use crate::kit::grid::{
    Answer, Board, Breach, ClueTool, Direction, Filled, Genre, Mark, Place, Ruling, Size, USUAL,
    read_number, rules,
};
use crate::solver::model::{Constraint, Int, Model, Sum};
use formats::{read_link, read_text, write_link, write_text};
use generate::generate;

pub(crate) const GENRE: Genre = Genre {
    name: "kakuro",
    title: "Kakuro",
    about: "Fill runs of cells with different digits that make their sums",
    rules: "Write a digit from 1 to 9 in each white cell. Each run of white cells adds up to the number to its left or above it, and never repeats a digit.",
    example: (
        r"X 7\ 23\ X X/\11 . . 6\ 9\/\12 . . . ./\18 . . . ./X X \4 . .",
        "2 9 . ./1 6 2 3/4 8 1 5/. . 3 1",
    ),
    answer: Answer::Numbers,
    numbers: |_| 1..=45,
    ruling: Ruling::Crossword,
    text: TextForm { read: read_text, write: write_text, ..TextForm::CELLS },
    link: Some(Link { names: &["kakuro"], read: read_link, write: write_link }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    why_none,
    true_clues,
    usual_size: Size::square(9),
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    generate,
    ..USUAL
};

const ACROSS: ClueTool = ClueTool {
    name: "across",
    tool_label: "Sum across",
    tool_help: "Select a white cell, and type the sum of its run.",
    takes_cells: true,
    value: ValueNeed::Required,
    apply: |board, stroke| draw_sum(board, stroke, Direction::Right),
};

const TOOLS: &[ClueTool] = &[
    ClueTool {
        name: "wall",
        tool_label: "Black cell",
        tool_help: "Tap or drag over the cells that are black.",
        takes_cells: true,
        value: ValueNeed::None,
        apply: |board, stroke| {
            let is_wall = !board.walls[stroke.cells[0]];
            stroke.cells.iter().for_each(|&cell| board.set_wall(cell, is_wall));
            Ok(())
        },
    },
    ACROSS,
    ClueTool {
        name: "down",
        tool_label: "Sum down",
        apply: |board, stroke| draw_sum(board, stroke, Direction::Down),
        ..ACROSS
    },
];

fn draw_sum(board: &mut Board, stroke: Stroke, direction: Direction) -> Result<()> {
    let is_meant =
        |(way, run): &(Direction, Vec<usize>)| *way == direction && run.contains(&stroke.cells[0]);
    let Some((_, run)) = board.runs().into_iter().find(is_meant) else {
        bail!("select a white cell of the run");
    };
    board.clues.insert(Place::Run(run[0], direction), Mark::Number(read_number(stroke.value)?));
    Ok(())
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = board
        .walls
        .iter()
        .map(|&is_wall| model.variable(if is_wall { 0..=0 } else { 1..=9 }))
        .collect_vec();
    for (direction, run) in board.runs() {
        model.require(Constraint::all_different(rules::pick(&cells, &run)));
        if let Some(sum) = board.number(Place::Run(run[0], direction)) {
            model.require(Sum::of(rules::pick(&cells, &run)).equals(i64::from(sum)));
        }
    }
    Ok(cells)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let board = filled.board;
    for (direction, run) in board.runs() {
        let name = || {
            format!(
                "the run from {} to {}",
                board.size.name(run[0]),
                board.size.name(run[run.len() - 1])
            )
        };
        filled.distinct(&run, name)?;
        let total = filled.total(run.iter().copied());
        if let Some(sum) =
            board.number(Place::Run(run[0], direction)).filter(|sum| !total.contains(sum))
        {
            return Err(format!(
                "{} adds up to {}, but needs {sum}",
                name(),
                sum.clamp(*total.start(), *total.end())
            ));
        }
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language) = (board.size, book.language);
    for (direction, run) in board.runs() {
        let [from, to] = [run[0], run[run.len() - 1]].map(|cell| size.name(cell));
        let place = tr!(language, "the run from {from} to {to}", from, to);
        book.all_different(&place, &run);
        let Some(sum) = board.number(Place::Run(run[0], direction)) else { continue };
        let cells = language.counted(run.len(), "cell");
        let sentence = tr!(language, "{place} adds up to {sum} in {cells}", place, sum, cells);
        let rule = book.state(sentence, run, move |model, digits| {
            model.require(Constraint::all_different(digits.iter().copied()));
            model.require(Sum::of(digits.iter().copied()).equals(i64::from(sum)));
        });
        rule.at(&place);
    }
}

fn why_none(board: &Board) -> Option<String> {
    let mut totals = [0, 0];
    for (direction, run) in board.runs() {
        totals[usize::from(direction.is_vertical())] +=
            board.number(Place::Run(run[0], direction))?;
    }
    let [across, down] = totals;
    (across != down)
        .then(|| format!("the sums across add up to {across}, and those down to {down}"))
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let clue = |(direction, run): (Direction, Vec<usize>)| {
        (Place::Run(run[0], direction), Mark::Number(*filled.total(run).start()))
    };
    filled.board.runs().into_iter().map(clue).collect()
}
