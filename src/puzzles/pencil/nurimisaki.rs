//! Nurimisaki: the white cells form paths one cell wide, whose dead ends are just the circles.

use rand::RngExt;

use crate::kit::grid::generate::shadings::flip;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Connected, NoBlock, NotEmpty, Sees};

pub(crate) const GENRE: Genre = Genre {
    name: "nurimisaki",
    title: "Nurimisaki",
    about: "Shade cells so that the white paths end just at the circles",
    example: (". . ? . ./2 . . . 2/. . . . ./. . . . 4/. 3 . . .", "##..#/.##../..#.#/#..../#.###"),
    typing: "A circle is its number, or `?` or `o` if it has none. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&ClueKind {
        shapes_grid: true,
        thinned: Some(|_| Some(Mark::Unknown)),
        ..clues::CIRCLED_VIEWS
    }],
    rules: &[
        &CluesAre(Thing::WHITE),
        &NoBlock(Thing::SHADED),
        &NoBlock(Thing::WHITE),
        &Connected(Thing::WHITE),
        &DeadEnds,
        &Sees { one_way: true },
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["nurimisaki"]),
    ..USUAL
};

struct DeadEnds;

fn circle_name(size: Size, cell: usize, language: Language) -> String {
    tr!(language, "the circle at {cell}", cell = size.name(cell))
}

/// The first cell is shaded, or is no dead end. Unless it `may_be_alone`, it then has two white neighbours.
fn require_passage(&may_be_alone: &bool, model: &mut Model, own: &[Int]) {
    for way in 1..own.len() {
        let others = (0..own.len()).filter(|&at| at != way || may_be_alone);
        model.require(Constraint::any(others.map(|at| own[at].is((at == 0 || at == way).into()))));
    }
}

impl Rule for DeadEnds {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each circle is a dead end, with just one white cell beside it. No other white cell is a dead end."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        let may_be_alone = board.marked_cells().next().is_none();
        for cell in size.cells() {
            if board.mark(cell).is_some() {
                parts.count(size.neighbours(cell), 0, 1..=1, |language| {
                    let place = circle_name(size, cell, language);
                    let sentence = tr!(language, "{place} has just one white neighbour", place);
                    Wording::new(sentence).at(place).weighing(3)
                });
                continue;
            }
            let own = [cell].into_iter().chain(size.neighbours(cell));
            parts.relate(own, may_be_alone, require_passage, |language| {
                let place = size.name(cell);
                let sentence = tr!(language, "{place} has no circle, so it is no dead end", place);
                Wording::new(sentence).at(place).weighing(3)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        for cell in size.cells().filter(|&cell| !filled.is_on(cell)) {
            let beside = size.neighbours(cell).collect_vec();
            let (least, most) = filled.total(size.neighbours(cell)).into_inner();
            if board.mark(cell).is_some() {
                let name = || circle_name(size, cell, language);
                let checked = filled.count(&beside, 1, WHITE_NEIGHBOUR, name);
                checked.map_err(|violation| filled.of_clue(Place::Cell(cell), violation))?;
            } else if filled.is_off(cell) && least == most && most as usize + 1 == beside.len() {
                let place = size.name(cell);
                let sentence = tr!(language, "{place} is a dead end, but has no circle", place);
                return filled.fails(sentence, [cell]);
            }
        }
        Ok(())
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let mut cells = vec![0; board.size.area()];
        for cell in draft.shuffled(board.size.cells()) {
            if draft.random.random_ratio(2, 3) {
                flip(board.size, &mut cells, cell, false);
            }
        }
        Some(if draft.break_blocks(&mut cells, false) { cells } else { Vec::new() })
    }

    fn vary(&self, draft: &mut Draft, (board, cells): &mut Plan, cell: usize) -> bool {
        flip(board.size, cells, cell, false);
        draft.break_blocks(cells, false);
        board.clues.clear();
        true
    }
}

const WHITE_NEIGHBOUR: Thing = Thing { noun: "white neighbour", ..Thing::WHITE };
