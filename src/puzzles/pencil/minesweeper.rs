//! Minesweeper: each number counts the mines around it. docs/new-genre.md shows this file as its example.

use crate::base::text::counted;
use crate::kit::drawing::Colour;
use crate::kit::grid::codecs::{CELLS, NoParameter, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Total};
use crate::kit::scene::{Form, Icon};

pub(crate) const GENRE: Genre = Genre {
    name: "minesweeper",
    title: "Minesweeper",
    about: "Find the mines from the numbers around them",
    example: ("1 . 2/. 2 ./0 . 1", ".#./..#/..."),
    typing: "A safe cell is its number or `?`. A line `mines = 10` gives the total.",
    layers: &[MINES],
    clues: &[&NUMBERS],
    rules: &[&CluesAre(SAFE), &MinesAround, &Total(MINE)],
    parameter: Some(&TOTAL),
    link: Link::named(&["mines"]),
    ..USUAL
};

const MINES: Layer = Layer {
    task: "Put mines in some cells.",
    other_names: &[("safe", 0), ("flag", 1)],
    ..Layer::objects("mine", &Figure::Icon(&SPIKED_BALL), "there is a mine in {cells}")
};
const MINE: Thing = Thing { layer: &MINES, value: 1, noun: "mine", plural: "mines" };
const SAFE: Thing = Thing { value: 0, plural: "cells without a mine", ..MINE };
const NUMBERS: ClueKind = ClueKind {
    numbers: |_| 0..=8,
    fills_cell: true,
    codec: Some(&(Words::of_link(CELLS, codecs::NUMBERS), NoParameter)),
    tools: &[
        clues::NUMBER_TOOL,
        ClueTool { name: "mines", tool_label: "Mines in all", ..clues::PARAMETER_TOOL },
    ],
    ..clues::NUMBERS
};

const SPIKED_BALL: Icon = Icon {
    glyph: "✱",
    forms: &[
        (Form::Line(&[(-34, 0), (34, 0), (0, 0), (0, -34), (0, 34)]), None),
        (Form::Line(&[(-24, -24), (24, 24), (0, 0), (24, -24), (-24, 24)]), None),
        (Form::Disc((0, 0), 24), None),
        (Form::Disc((-8, -8), 5), Some(Colour::PAPER)),
    ],
};

const TOTAL: Parameter = Parameter {
    name: "mines",
    help: "Mines in the whole grid [default: any number]",
    usual: |_| Vec::new(),
    read: |text| text.parse().map(|total| vec![total]).or(Err("write a whole number")),
    words: |total| total.first().map(|total| counted(total, MINE.noun)).unwrap_or_default(),
    note: |total, language| match total {
        [total] => tr!(language, "The grid has {count}.", count = language.counted(total, "mine")),
        _ => String::new(),
    },
    // With more mines than safe cells, some mine is beside no number.
    least_side: |total| match total[0] {
        0 => Err("a generated Minesweeper has 1 or more ⟨mines⟩"),
        total => Ok((2 * u64::from(total) - 1).isqrt() as usize + 1),
    },
    ..Parameter::COUNT
};

struct MinesAround;

fn around(size: Size, cell: usize) -> Vec<usize> {
    size.around(cell).into_iter().flatten().collect()
}

impl Rule for MinesAround {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "A number counts the mines in the eight cells around it.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (cell, number) in board.numbered_cells() {
            let range = number as usize..=number as usize;
            parts.count(around(board.size, cell), 1, range, |language| {
                let place = board.clue_at(number, cell, language);
                let sentence = tr!(language, "{place} counts the mines around it", place);
                Wording::new(sentence).at(place).weighing(6)
            });
            parts.credit(Place::Cell(cell));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let board = filled.board;
        board.numbered_cells().try_for_each(|(cell, number)| {
            let name = || board.clue_at(number, cell, filled.language);
            let checked = filled.count(&around(board.size, cell), number, MINE, name);
            checked.map_err(|violation| filled.of_clue(Place::Cell(cell), violation))
        })
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let size = solution.board.size;
        let mines = |cell| Mark::Number(*solution.total(around(size, cell)).start());
        let safe = size.cells().filter(|&cell| solution.is_off(cell));
        safe.map(|cell| (Place::Cell(cell), mines(cell))).collect()
    }

    /// A 0 has something to tell until its neighbours are crossed out.
    fn finished(&self, filled: Filled) -> Vec<Place> {
        let is_met = |&(cell, number): &(usize, u32)| {
            let mut open = around(filled.board.size, cell);
            open.retain(|&it| filled.board.mark(it).is_none());
            let (least, most) = filled.total(open).into_inner();
            number == if number == 0 { most } else { least }
        };
        filled.board.numbered_cells().filter(is_met).map(|it| Place::Cell(it.0)).collect()
    }

    fn doubt(&self, board: &Board) -> Option<String> {
        let is_full = board.marked_cells().count() == board.size.area();
        (is_full && board.marked_cells().any(|it| *it.1 == Mark::Unknown)).then(|| {
            "`?` is a safe cell without a number, so no cell can hold a mine; type a dot for a covered cell".into()
        })
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(draft.scattered(board, 30))
    }
}

#[test]
fn the_page_shows_this_code() {
    let blocks = include_str!("../../../docs/new-genre.md").split("```rust").skip(1);
    let blocks = blocks.filter_map(|block| block.split("```").next()).collect_vec();
    assert_eq!(blocks.len(), 2);
    assert!(blocks.iter().all(|block| include_str!("minesweeper.rs").contains(block)));
}
