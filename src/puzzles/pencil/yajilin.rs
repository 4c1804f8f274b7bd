//! Yajilin: a loop passes through every cell that is neither shaded nor a clue, and arrows count shaded cells.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Count, LoopVisits, NoTwoTouch, SingleLoop};

pub(crate) const GENRE: Genre = Genre {
    name: "yajilin",
    title: "Yajilin",
    other_names: &["arrowring"],
    about: "Draw a loop round the shaded cells that arrows count",
    example: (
        "2v . . . ./. 0> . . 1^/. . . . 0</. . . . ./. . . . .",
        "0010/0000/1100/1001/0111 00110/00110/10010/01001",
    ),
    typing: "A clue is a number with one of `^ v < >` after it, and `?` is a clue that is not told. Put spaces between the cells. An answer is written as its loop, since that settles the shading.",
    layers: &[
        Layer { task: "Draw lines between the centres of cells.", ..LINES },
        Layer { implied: Some(is_left_over), ..SHADING },
    ],
    clues: &[&clues::ARROWS],
    rules: &[
        &SingleLoop::USUAL,
        &CluesAre(Thing::WHITE),
        &LoopVisits(Thing::WHITE),
        &NoTwoTouch::by_sides(Thing::SHADED),
        &Count::along_arrows(Thing::SHADED),
    ],
    ruling: Ruling::Dashed,
    link: Some(Link { names: &["yajilin", "yajirin"], looks: &["b"], ..Link::PLAIN }),
    ..USUAL
};

/// A cell is shaded if it has neither a clue nor a line.
fn is_left_over(filled: Filled, cell: usize) -> u32 {
    let (board, lines) = (filled.board, filled.on(&LINES));
    (board.mark(cell).is_none() && board.size.edges_at(cell).all(|edge| lines.is_off(edge))).into()
}
