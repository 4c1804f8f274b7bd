//! Sashigane: regions in the shape of an L, with arrows at their ends and circles at their bends.

use crate::kit::family::{Stroke, ValueNeed};
use crate::kit::grid::BORDERS;
use crate::kit::grid::codecs::{CELLS, Code, NUMBER, UNKNOWN, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::borders::{BARE_CIRCLE, Ells, EndsAndBends, NoLooseEnds};

pub(crate) const GENRE: Genre = Genre {
    name: "sashigane",
    title: "Sashigane",
    about: "Divide the grid into Ls, by arrows at their ends and circles at their bends",
    example: (
        ". < > . ./. . . . ./. < . . ^/. . . . ./. . o . <",
        "A A B B B/A C C D B/E E C D B/E F G D D/F F G G G",
    ),
    typing: "An arrow is one of `^ v < >`. A circle is `o`, or its number if it has one.",
    layers: &[Layer { task: "Divide the grid into regions along its lines.", ..BORDERS }],
    clues: &[&ARROWS_AND_CIRCLES],
    rules: &[&NoLooseEnds, &Ells, &EndsAndBends],
    ruling: Ruling::Divided,
    link: Link::named(&["sashigane"]),
    ..USUAL
};

const ARROWS_AND_CIRCLES: ClueKind = ClueKind {
    numbers: |size| 3..=(size.rows + size.columns - 1).max(3) as u32,
    read: |token| {
        let is_meant = |signs: &&str| token.chars().exactly_one().is_ok_and(|c| signs.contains(c));
        match ["^↑Uu", "v↓VDd", "<←Ll", ">→Rr", "oO○⚪", "?"].iter().position(is_meant) {
            Some(way @ 0..4) => Ok(Mark::Pointer(Direction::ALL[way])),
            Some(4) => Ok(BARE_CIRCLE),
            Some(_) => Ok(Mark::Unknown),
            None => token.trim_start_matches(['o', 'O']).parse().map(Mark::Number).or(Err(
                "write one of ^ v < > for an arrow, o or a number for a circle, or a dot for none",
            )),
        }
    },
    figure: |_, _, mark| {
        Some(match *mark {
            Mark::Pointer(way) => Figure::Arrow(String::new(), way),
            Mark::Unknown => Figure::Label("?".into()),
            Mark::Number(number) => Figure::Island(number.to_string()),
            _ => Figure::Island(String::new()),
        })
    },
    tools: &[
        ClueTool {
            name: "circle",
            tool_label: "Circle",
            value: ValueNeed::None,
            draws: |_, mark| *mark == BARE_CIRCLE,
            apply: |board, stroke| board.write_in_cells(Stroke { value: "o", ..stroke }),
            ..clues::NUMBER_TOOL
        },
        ClueTool { draws: |_, mark| mark.direction().is_none(), ..clues::NUMBER_TOOL },
        ClueTool {
            name: "arrow",
            tool_label: "Arrow",
            keys: "↑↓←→",
            sample: "→",
            ..clues::NUMBER_TOOL
        },
    ],
    codec: Some(&Words {
        places: CELLS,
        first_gap: Some('k'),
        codes: &[
            Code::word(".", |_| Some(BARE_CIRCLE)),
            Code::word("0", |_| Some(BARE_CIRCLE)),
            Code::word("@", UNKNOWN),
            Code::word("%", UNKNOWN),
            Code::hex("", 1, NUMBER),
            Code::hex("-", 2, NUMBER),
            Code::hex("", 1, |code| Some(Mark::Pointer(Direction::ALL[code as usize - 16])))
                .among(20, 16..20),
        ],
    }),
    changes: |board, place, mark| match mark {
        Mark::Pointer(_) => Direction::ALL.map(Mark::Pointer).into(),
        _ => (clues::PLAIN.changes)(board, place, mark),
    },
    ..clues::PLAIN
};
