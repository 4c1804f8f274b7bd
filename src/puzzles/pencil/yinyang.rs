//! Yin-Yang: the black circles are connected, so are the white ones, and neither fill a two by two block.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::language::message;
use crate::kit::grid::Faces;
use crate::kit::grid::codecs::{GIVENS, Ternary};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Connected, Consequence, NO_CHECKERBOARD, NoBlock, rim};

pub(crate) const GENRE: Genre = Genre {
    name: "yinyang",
    title: "Yin-Yang",
    other_names: &["shiromarukuromaru"],
    about: "Fill the grid with one connected group of black circles and one of white",
    example: (". . . . ./. . . . W/. B . W ./. . . . B/. . . . W", "...../.###./.#.../.####/....."),
    typing: "`W` is a white circle, and `B` is a black one. In an answer's line, `#` is a black circle.",
    layers: &[CIRCLES],
    clues: &[&ClueKind {
        codec: Some(&Ternary(GIVENS, [Mark::Number(0), Mark::Number(1)])),
        ..Faces::givens(&Faces::tools([message!("White circle"), message!("Black circle")]))
    }],
    rules: &[
        &NoBlock(BLACK),
        &NoBlock(WHITE),
        &Connected(BLACK),
        &Connected(WHITE),
        &NO_CHECKERBOARD,
        &TWO_ARCS,
    ],
    link: Link::named(&["yinyang"]),
    ..USUAL
};

const CIRCLES: Layer = Faces {
    names: ["white", "black"],
    spellings: ["WwOo○◯⚪", "BbXx*●⚫"],
    expected: "write W for a white circle, B for a black one, and a dot for none",
    figures: [Figure::Disc { is_black: false }, Figure::Disc { is_black: true }],
    claims: [
        ["{cells} has a white circle", "{cells} have white circles"],
        ["{cells} has a black circle", "{cells} have black circles"],
    ],
    help: [[
        "r1c2=W",
        "puts a white circle in row 1, column 2, and =B a black one; a line may hold several entries",
    ]],
}
.layer(message!("Put a white or a black circle in every cell."));
const WHITE: Thing =
    Thing { layer: &CIRCLES, value: 0, noun: "white circle", plural: "white circles" };
const BLACK: Thing = Thing { value: 1, noun: "black circle", plural: "black circles", ..WHITE };

/// Round the edge of the grid, the circles of each colour are in one piece, or else the two colours would have
/// to cross.
const TWO_ARCS: Consequence = Consequence { parts: arcs, sketch };

/// No four cells, in their order, alternate in colour.
fn require_arcs(_: &(), model: &mut Model, cells: &[Int]) {
    for first in [0, 1] {
        // Whether the cells so far have the first one, two and three of such four.
        let mut found = [model.variable(0..=0).is(1); 3];
        for cell in cells {
            let (before, [own, other]) = (found, [cell.is(first), cell.is(1 - first)]);
            found = found.map(|_| model.variable(0..=1).is(1));
            model.require(Constraint::any([!own, found[0]]));
            model.require(Constraint::any([!before[0], !other, found[1]]));
            model.require(Constraint::any([!before[1], !own, found[2]]));
            model.require(Constraint::any([!before[2], !other]));
            (0..3).for_each(|at| model.require(Constraint::any([!before[at], found[at]])));
        }
    }
}

fn arcs(parts: &mut Parts) {
    parts.relate(rim(parts.board.size), (), require_arcs, |language| {
        let sentence = tr!(
            language,
            "along the edge each colour is in one piece, or the two would have to cross"
        );
        Wording::new(sentence).weighing(8).about_shapes()
    });
}

/// One colour grows from a cell at the edge into the other.
fn sketch(draft: &mut Draft, board: &mut Board) -> Option<Solution> {
    let ground = draft.random.random_range(0..2);
    let mut cells = vec![ground; board.size.area()];
    cells[*rim(board.size).choose(draft.random)?] = 1 - ground;
    Some(if draft.break_blocks(&mut cells, true) { cells } else { Vec::new() })
}
