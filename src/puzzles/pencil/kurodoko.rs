//! Kurodoko: shaded cells do not touch or cut the grid, and each number counts the white cells that it sees.

use crate::kit::family::Symmetry;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::rules::{CluesAre, Connected, NoTwoTouch, NotEmpty, Sees};

pub(crate) const GENRE: Genre = Genre {
    name: "kurodoko",
    title: "Kurodoko",
    other_names: &["kuromasu", "whereisblackcells"],
    about: "Shade cells so that each number sees that many white ones",
    example: (". . . . 8/5 . . . ./. 3 . 4 ./. . . . 5/6 . . . .", "#..../...../#.#../.#.#./....."),
    typing: "Each cell has its number or a dot, and `?` is a circle without a number. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&clues::CIRCLED_VIEWS],
    rules: &[
        &CluesAre(Thing::WHITE),
        &Sees { one_way: false },
        &NoTwoTouch::by_sides(Thing::SHADED),
        &Connected(Thing::WHITE),
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["kurodoko"]),
    game_id: Some(GameId::of("Range", read_id)),
    usual_size: Size::square(9),
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};

/// The numbers are decimal, with `_` between two that follow each other.
fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let number = |body: &mut Body| {
        let number = body.decimal()?.ok_or_else(|| body.unexpected())?;
        body.skip('_');
        Ok((number, 0))
    };
    for (cell, number) in body.runs(board.size.area(), Some('a'), number)? {
        board.put(Place::Cell(cell), Mark::Number(number));
    }
    Ok(())
}
