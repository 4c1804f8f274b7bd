//! Battleships: a fleet of straight ships that do not touch, where numbers count their cells in each line.

mod fleet;
mod formats;
mod icons;
mod pieces;
mod placing;
mod statement;

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Count;

pub(crate) const GENRE: Genre = Genre {
    name: "battleships",
    title: "Battleships",
    other_names: &["bimaru", "batoru", "yubotu", "solitairebattleships"],
    about: "Find a fleet of ships that do not touch, from the numbers of the lines",
    example: (
        ". 2 1 1 3 1 2/3 . . . . m ./1 . . . . . ./2 . . . . . ./1 . . . . . ./0 . . . . . ./3 . . . o . .; fleet = 3 2 2 1 1 1",
        "...###/#...../..##../.....#/....../##.#..",
    ),
    typing: "The first row has the numbers of the columns, and each other row starts with its own, or with a dot. The numbers may also stand below and on the right. The end of a ship is one of `^ v < >`, its middle is `m`, a ship of one cell is `o`, any piece is `?`, and water is `~`. A line `fleet = 4 3 3 2` or the option `--fleet` gives the ships' lengths. Otherwise there is one longest ship, two of the next length and so on, as many as the numbers add up to.",
    layers: &[SHIPS],
    clues: &[&clues::LINE_COUNTS, &pieces::PIECES],
    rules: &[&fleet::Fleet, &Count::in_lines(SHIP, 5), &pieces::Pieces],
    parameter: Some(&formats::FLEET),
    text: TextForm::MARGINS,
    link: Link::named(&["battleship"]),
    ..USUAL
};

const SHIPS: Layer = Layer {
    other_names: &[("water", 0)],
    ..Layer::objects("ship", &Figure::Icon(&icons::BOAT), "there is a ship in {cells}")
};
const SHIP: Thing = Thing { layer: &SHIPS, value: 1, noun: "ship cell", plural: "ship cells" };
