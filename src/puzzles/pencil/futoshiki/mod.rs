//! Futoshiki: a Latin square with signs that say which of two neighbours is greater.

mod formats;

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::family::ValueNeed;
use crate::kit::grid::read::{GameId, TextForm};
use crate::kit::grid::{
    Answer, Board, Breach, ClueTool, Filled, Genre, Mark, Place, Ruling, Size, USUAL, rulebook,
    rules,
};
use crate::solver::model::{Int, Model};
use formats::{continues, read_id, read_text, write_text};

pub(crate) const GENRE: Genre = Genre {
    name: "futoshiki",
    title: "Futoshiki",
    about: "Fill a Latin square that obeys its greater-than signs",
    rules: "Write the numbers from 1 to the grid's size once in every row and column. Each sign points to the smaller of its two numbers.",
    example: (
        ". . . < ./. . . ./v . . ./. > . . ./. . . ^/. > . . .",
        "1 4 2 3/4 3 1 2/3 2 4 1/2 1 3 4",
    ),
    answer: Answer::Numbers,
    is_square: true,
    ruling: Ruling::Spaced,
    text: TextForm { read: read_text, write: write_text, continues, ..TextForm::CELLS },
    game_id: Some(GameId {
        read: read_id,
        variant: |options| (options == "a").then(|| "in Adjacent mode".into()),
        ..GameId::of("Unequal")
    }),
    tools: TOOLS,
    model,
    check,
    rulebook,
    true_clues,
    usual_size: Size::square(5),
    least_side: 3,
    generate: |draft| draft.pruned_latin_square(),
    ..USUAL
};

const TOOLS: &[ClueTool] = &[ClueTool {
    name: "sign",
    tool_label: "Greater than",
    tool_help: "Drag from the greater number to its smaller neighbour.",
    takes_cells: true,
    value: ValueNeed::None,
    apply: |board, stroke| {
        let size = board.size;
        let sign = |(&greater, &smaller): (&usize, &usize)| {
            let edge = size.edge(greater, size.direction(greater, smaller)?)?;
            Some((Place::Edge(edge), Mark::Sign { is_greater: greater < smaller }))
        };
        let signs: Option<Vec<_>> = stroke.cells.iter().tuple_windows().map(sign).collect();
        let Some(signs) = signs.filter(|signs| !signs.is_empty()) else {
            bail!("a sign stands between two cells that share a side");
        };
        board.clues.extend(signs);
        Ok(())
    },
}];

/// For each sign, its place, the greater cell and the smaller.
fn signs(board: &Board) -> impl Iterator<Item = (Place, usize, usize)> {
    board.size.edges().enumerate().filter_map(|(edge, (a, b))| {
        let is_greater = *board.clues.get(&Place::Edge(edge))? == Mark::Sign { is_greater: true };
        Some(if is_greater { (Place::Edge(edge), a, b) } else { (Place::Edge(edge), b, a) })
    })
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let cells = rules::latin_square(board, model);
    signs(board)
        .for_each(|(_, greater, smaller)| model.require(cells[greater].more_than(cells[smaller])));
    Ok(cells)
}

fn check(filled: Filled) -> Result<(), Breach> {
    filled.latin_square()?;
    let is_broken = |&(_, a, b): &(Place, usize, usize)| {
        filled.get(a).zip(filled.get(b)).is_some_and(|(a, b)| a <= b)
    };
    let broken = signs(filled.board).find(is_broken);
    broken.map_or(Ok(()), |(place, ..)| {
        Err(format!("{} does not hold", filled.board.clue_name(place)))
    })
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    rulebook::latin_square(board, book);
    for (_, greater, smaller) in signs(board) {
        let (language, [a, b]) =
            (book.language, [greater, smaller].map(|cell| board.size.name(cell)));
        let sentence =
            tr!(language, "{greater} is greater than {smaller}", greater = a, smaller = b);
        let rule = book.state(sentence, [greater, smaller], |model, pair| {
            model.require(pair[0].more_than(pair[1]))
        });
        rule.at(&language.all_of([a, b]));
    }
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let sign = |(edge, (a, b))| {
        (Place::Edge(edge), Mark::Sign { is_greater: filled.get(a) > filled.get(b) })
    };
    filled.board.size.edges().enumerate().map(sign).collect()
}
