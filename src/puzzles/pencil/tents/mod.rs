//! Tents: each tree has a tent of its own beside it, no two tents touch, and numbers count those of each line.

mod formats;
mod generate;
mod pairing;

use crate::kit::drawing::Colour;
use crate::kit::family::{Stroke, ValueNeed};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Count, NoTwoTouch};
use crate::kit::scene::{Form, Icon};

pub(crate) const GENRE: Genre = Genre {
    name: "tents",
    title: "Tents",
    other_names: &["tentsandtrees", "camping"],
    about: "Pitch a tent beside each tree, so that no two touch",
    example: (
        ". 1 1 1 0 2/1 . T T . ./2 . . . . ./0 . . . . T/1 . . . . ./1 . T . T .",
        "#..../..#.#/...../.#.../....#",
    ),
    typing: "A tree is `T`. The first row has the numbers of the columns, and each other row starts with its own, or with a dot. The numbers may also stand below and on the right.",
    layers: &[TENTS],
    clues: &[&clues::LINE_COUNTS, &TREES],
    rules: &[&NoTwoTouch::at_all(TENT), &pairing::OwnTents, &Count::in_lines(TENT, 10)],
    text: TextForm::MARGINS,
    link: Link::named(&["tents"]),
    game_id: Some(GameId::of("Tents", formats::read_id)),
    ..USUAL
};

const TENTS: Layer = Layer {
    task: "Give each tree a tent of its own, in an empty cell that shares a side with it. There are no other tents.",
    other_names: &[("grass", 0)],
    ..Layer::objects("tent", &Figure::Icon(&TENT_ICON), "there is a tent in {cells}")
};
const TENT: Thing = Thing { layer: &TENTS, value: 1, noun: "tent", plural: "tents" };

/// A tree tells nothing but where it stands, and cannot be taken away without its tent.
const TREES: ClueKind = ClueKind {
    shapes_grid: true,
    fills_cell: true,
    holds: |_| Some(0),
    read: |token| match token {
        "T" | "t" | "X" | "x" | "♣" | "🌲" | "🌳" | "tree" => Ok(Mark::Unknown),
        _ => Err("write T for a tree, and a dot for none"),
    },
    words: |_| "T".into(),
    figure: |_, _, _| Some(Figure::Icon(&TREE_ICON)),
    tools: &[ClueTool {
        name: "tree",
        tool_label: "Tree",
        value: ValueNeed::None,
        apply: |board, stroke| board.write_in_cells(Stroke { value: "T", ..stroke }),
        ..clues::NUMBER_TOOL
    }],
    codec: Some(&formats::Trees),
    ..clues::PLAIN
};

const TENT_ICON: Icon = Icon {
    glyph: "▲",
    forms: &[(Form::Polygon(&[(0, -34), (38, 32), (11, 32), (0, 4), (-11, 32), (-38, 32)]), None)],
};

const LEAVES: Option<Colour> = Some(Colour(0x2e, 0x7d, 0x3c));
const TREE_ICON: Icon = Icon {
    glyph: "♣",
    forms: &[
        (Form::Polygon(&[(-5, 0), (5, 0), (8, 39), (-8, 39)]), Some(Colour(0x6d, 0x45, 0x22))),
        (Form::Disc((0, -19), 20), LEAVES),
        (Form::Disc((-15, 1), 18), LEAVES),
        (Form::Disc((15, 1), 18), LEAVES),
    ],
};
