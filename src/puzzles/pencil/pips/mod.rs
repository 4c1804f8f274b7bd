//! Pips: a given set of dominoes covers a board, whose coloured regions each have a condition on their pips.

mod conditions;
mod generate;
mod text;

use crate::base::text::quoted;
use crate::kit::family::Gesture;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::dominoes::{Covered, GivenDominoes};
use crate::kit::grid::{DOMINOES, PIPS};
use conditions::{Conditions, EQUAL, UNEQUAL, read_condition};

pub(crate) const GENRE: Genre = Genre {
    name: "pips",
    title: "Pips",
    other_names: &["nytpips"],
    about: "Cover a board with dominoes that suit its regions (the New York Times' Pips)",
    example: (
        "# # # A/B C # D/# C D D/# C . .; A >4; B <2; C 18; D =; dominoes = 1|6 2|3 2|6 3|5 3|6",
        ".,.,.,5/1,6,.,3/.,6,3,3/.,6,2,2 000/100/010/010 0001/0000/0001",
    ),
    typing: "Each cell has the letter of its region, a dot if it is in none, or `#` if it is no part of the board. Below the grid, each region has its condition, as in `A 7`, `B =`, `C !=`, `D <3` or `E >9`, and a line such as `dominoes = 1|2 0|6` lists the dominoes. A new board is cut to its shape, which fits within `--size`.",
    layers: &[PIPS, DOMINOES],
    clues: &[&REGIONS],
    rules: &[&Covered, &GivenDominoes, &Conditions],
    parameter: Some(&Parameter {
        name: "dominoes",
        help: "The dominoes, such as \"1|2 0|6 3|3\"",
        usual: |_| NO_DOMINOES.into(),
        read: read_dominoes,
        write: |pips| match pips.as_chunks().0 {
            [] => "none".into(),
            all => all.iter().map(|[a, b]| format!("{a}|{b}")).join(" "),
        },
        words: |pips| {
            format!("{} domino{}", pips.len() / 2, if pips.len() == 2 { "" } else { "es" })
        },
        least_side: |pips| Ok((2 * pips.len()).isqrt() + 1),
        ..Parameter::COUNT
    }),
    ruling: Ruling::Tiles,
    text: text::FORM,
    usual_size: Size::square(6),
    generate: |draft| Ok(draft.by_rules()?.map(|(board, answer)| (text::tidied(board), answer))),
    ..USUAL
};

/// It is short of a pair, since no parameter is empty.
const NO_DOMINOES: [u32; 1] = [0];

/// The digits, two by two, whatever stands between them.
fn read_dominoes(text: &str) -> Result<Vec<u32>, &'static str> {
    let pips = Vec::from_iter(text.chars().filter_map(|c| c.to_digit(7)));
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    let is_clear = |run: &str| run.chars().all(|c| c.is_digit(7)) && (run.len() < 3 || run == text);
    match text {
        "none" => Ok(NO_DOMINOES.into()),
        _ if runs.all(is_clear) && !pips.is_empty() && pips.len() % 2 == 0 => Ok(pips),
        _ => Err("write the two halves of each domino, from 0 to 6, as in 1|2 0|6"),
    }
}

const REGIONS: ClueKind = ClueKind {
    home: Home::Region,
    numbers: |size| 0..=6 * size.area() as u32,
    is_on_wall: true,
    is_sign_of_it: char::is_alphabetic,
    read: read_condition,
    name: |board, place, mark| {
        format!("the {mark} region at {}", board.size.name(board.cells_of(place)[0]))
    },
    figure: |board, place, mark| Some(Figure::Zone(mark.to_string(), board.cells_of(place))),
    tools: &[
        ClueTool {
            name: "region",
            tool_label: "Region",
            tool_help: "Its condition is a sum, =, ≠, or a bound such as <3.",
            gesture: Gesture::Area,
            keys: "=≠<>",
            sample: "=",
            draws: |place, _| matches!(place, Place::Region(_)),
            apply: |board, stroke| {
                let mark = match read_condition(stroke.value) {
                    Ok(mark) => mark,
                    Err(expected) => {
                        bail!("{} is not understood; {expected}", quoted(stroke.value))
                    }
                };
                // A tap in a region selects it.
                let mut place = Place::Region(board.regions[stroke.cells[0]]);
                if stroke.cells.len() > 1 || !board.clues.contains_key(&place) {
                    place = Place::Region(board.draw_region(stroke.cells)?);
                }
                stroke.cells.iter().for_each(|&cell| board.walls[cell] = false);
                board.put(place, mark);
                Ok(())
            },
            ..clues::NUMBER_TOOL
        },
        ClueTool { tool_label: "No cell", ..clues::BLACK_CELL_TOOL },
        ClueTool {
            name: "dominoes",
            tool_label: "Dominoes",
            tool_help: "Type the two halves of each, as in 1|2 0|6.",
            gesture: Gesture::Grid,
            keys: "| ",
            draws: |_, _| false,
            apply: |board, stroke| {
                // The last domino may be half typed.
                let mut digits = stroke.value.replace(|c: char| !c.is_ascii_digit(), "");
                digits.truncate(digits.len() / 2 * 2);
                board.set_parameter(if digits.is_empty() { "none" } else { &digits })
            },
            ..clues::NUMBER_TOOL
        },
    ],
    changes: |board, place, mark| {
        let (Mark::Number(own) | Mark::Bound(_, own)) = *mark else { return vec![EQUAL, UNEQUAL] };
        let near = (clues::PLAIN.changes)(board, place, &Mark::Number(own)).into_iter();
        let like = |number| match *mark {
            Mark::Bound(sign, _) => Mark::Bound(sign, number),
            _ => Mark::Number(number),
        };
        near.filter_map(|it| it.number().map(like)).chain([EQUAL, UNEQUAL]).collect()
    },
    ..clues::PLAIN
};
