//! Shakashaka: black triangles leave only white rectangles, upright or tilted.

mod angles;
mod generate;
mod rectangles;

use crate::kit::drawing::Colour;
use crate::kit::grid::Content;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Count, NotEmpty, SOME};
use crate::kit::grid::symbols::Symbol;
use crate::kit::scene::{Form, Icon};

pub(crate) const GENRE: Genre = Genre {
    name: "shakashaka",
    title: "Shakashaka",
    other_names: &["proofofquilt"],
    about: "Put black triangles in cells, so that every white area is a rectangle",
    example: (". . . 2 ./X . . . ./. . . . ./. . X X 1/. . 1 . .", ".◤◥../.◣◢◤◥/...◣◢/◤◥.../◣◢..."),
    typing: "A black cell is a number, or `X` if it has none. A triangle is named by its black corner, as in `r1c2 = nw`.",
    layers: &[TRIANGLES],
    clues: &[&clues::WALLS],
    rules: &[&Count::beside_walls(TRIANGLE), &rectangles::WhiteRectangles, &NotEmpty(TRIANGLE)],
    link: Link::named(&["shakashaka"]),
    ..USUAL
};

const fn triangle(
    name: &'static str,
    spellings: &'static str,
    corner: &'static [u8],
    forms: &'static [(Form, Option<Colour>)],
) -> Symbol {
    let glyph = spellings.split_at(spellings.len() - 1).0;
    Symbol { name, spellings, icon: Icon { glyph, forms }, corners: corner }
}

const TRIANGLES: Layer = Layer {
    name: "triangle",
    content: Content::Symbols {
        all: &[
            triangle(
                "nw",
                "◤1",
                &[0],
                &[(Form::Polygon(&[(-50, 50), (-50, -50), (50, -50)]), None)],
            ),
            triangle(
                "ne",
                "◥2",
                &[1],
                &[(Form::Polygon(&[(-50, -50), (50, -50), (50, 50)]), None)],
            ),
            triangle(
                "sw",
                "◣3",
                &[2],
                &[(Form::Polygon(&[(-50, -50), (-50, 50), (50, 50)]), None)],
            ),
            triangle("se", "◢4", &[3], &[(Form::Polygon(&[(-50, 50), (50, 50), (50, -50)]), None)]),
        ],
        may_be_empty: true,
        help: &[
            ["r1c2=nw", "fills that corner of row 1, column 2; or ne, sw or se"],
            ["r1c2=x", "marks the cell as empty"],
        ],
    },
    task: "Shade half of some white cells, as a triangle.",
    ..SHADING
};
const TRIANGLE: Thing =
    Thing { layer: &TRIANGLES, value: SOME, noun: "triangle", plural: "triangles" };
