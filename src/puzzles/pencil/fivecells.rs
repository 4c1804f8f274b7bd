//! Five Cells: regions of one size, and each number counts the borders round its cell.

use crate::base::text::counted;
use crate::kit::grid::BORDERS;
use crate::kit::grid::codecs::{CELLS, Code, Codec, DIGIT, UNKNOWN, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::rules::borders::{EqualRegions, NoLooseEnds};

pub(crate) const GENRE: Genre = Genre {
    name: "fivecells",
    title: "Five Cells",
    other_names: &["palisade", "faibuseruzu", "solomonskeep"],
    about: "Divide the grid into regions of one size, by numbers that count borders",
    example: (
        "2 . . 1 ./1 . . . ./. . . 2 1/2 . . 2 ./3 . . . .",
        "A A B B B/A A B B C/A D D C C/D D E C C/D E E E E",
    ),
    typing: "Each cell has its number or a dot, and `X` is a missing cell. For regions of another size than five, add a line such as `cells = 4`, or give `--cells`.",
    layers: &[Layer { task: "Divide the grid into regions along its lines.", ..BORDERS }],
    clues: &[&ClueKind {
        read: |token| match token {
            "X" | "x" | "■" => Ok(Mark::Hole),
            _ => (clues::PLAIN.read)(token)
                .or(Err("write a number, X for a missing cell, or a dot for none")),
        },
        tools: &[NUMBER_TOOL, clues::HOLE_TOOL, SIZE_TOOL],
        codec: Some(&Words {
            places: CELLS,
            first_gap: Some('a'),
            codes: &[Code::word(".", UNKNOWN), Code::word("7", |_| Some(Mark::Hole)), DIGIT],
        }),
        ..clues::SMALL_NUMBERS
    }],
    rules: &[&NoLooseEnds, &EqualRegions],
    parameter: Some(&Parameter {
        name: "cells",
        help: "Cells in each region [default: 5]",
        usual: |_| vec![5],
        words: |cells| format!("regions of {}", counted(cells[0], "cell")),
        note: |cells, language| {
            tr!(language, "Each region has {cells}.", cells = language.counted(cells[0], "cell"))
        },
        least_side: |cells| match cells[0] as usize {
            cells @ 2..=12 => Ok((3 * cells).isqrt() + 1),
            _ => Err("the regions of a generated puzzle have from 2 to 12 ⟨cells⟩"),
        },
        ..Parameter::COUNT
    }),
    ruling: Ruling::Divided,
    link: Some(Link { names: &["fivecells", "fourcells"], parameters: &[5, 4], ..Link::PLAIN }),
    game_id: Some(GameId { parameter: "n", ..GameId::of("Palisade", read_game) }),
    ..USUAL
};

const NUMBER_TOOL: ClueTool =
    ClueTool { draws: |_, mark| *mark != Mark::Hole, ..clues::NUMBER_TOOL };

const SIZE_TOOL: ClueTool =
    ClueTool { name: "cells", tool_label: "Size of regions", ..clues::PARAMETER_TOOL };

/// The empty cells after the last number are left out.
fn read_game(body: &mut Body, board: &mut Board) -> Result<()> {
    let padding = "a".repeat(board.size.area());
    let padded = [body.0, &padding].concat();
    let mut rest = Body(&padded);
    Words::of_game(&[DIGIT]).read(&mut rest, board)?;
    body.0 = &body.0[body.0.len() - rest.0.len().saturating_sub(padding.len())..];
    Ok(())
}
