//! The start and the goal of a way, and the signs that it passes or avoids.

use super::{ClueKind, NUMBER_TOOL, PLAIN};
use crate::base::error::{Result, bail};
use crate::kit::family::{Stroke, ValueNeed};
use crate::kit::grid::codecs::{CELLS, Code, Codec, Words};
use crate::kit::grid::read::Body;
use crate::kit::grid::{Board, ClueTool, Mark};
use crate::kit::scene::Figure;

pub(crate) const START: Mark = Mark::Letter('S');
pub(crate) const GOAL: Mark = Mark::Letter('G');
pub(crate) const CIRCLE: Mark = Mark::Letter('O');
pub(crate) const TRIANGLE: Mark = Mark::Letter('T');

const SIGN_TOOL: ClueTool = ClueTool { value: ValueNeed::None, ..NUMBER_TOOL };

pub(crate) const SIGNPOSTS: ClueKind = ClueKind {
    fills_cell: true,
    read: |token| match &token.to_lowercase()[..] {
        "s" | "start" => Ok(START),
        "g" | "goal" => Ok(GOAL),
        "o" | "○" | "◯" | "circle" => Ok(CIRCLE),
        "t" | "△" | "▲" | "^" | "triangle" => Ok(TRIANGLE),
        _ => Err("write S for the start, G for the goal, O for a circle and T for a triangle"),
    },
    words: |mark| match mark {
        Mark::Letter('O') => "circle".into(),
        Mark::Letter('T') => "triangle".into(),
        _ => mark.to_string(),
    },
    figure: |_, _, mark| match mark {
        Mark::Letter('O') => Some(Figure::Disc { is_black: false }),
        Mark::Letter('T') => Some(Figure::Delta),
        _ => Some(Figure::Label(mark.to_string())),
    },
    tools: &[
        ClueTool {
            name: "start",
            tool_label: "Start cell",
            draws: |_, mark| *mark == START,
            apply: |board, stroke| move_end(board, stroke, "S"),
            ..SIGN_TOOL
        },
        ClueTool {
            name: "goal",
            tool_label: "Goal cell",
            draws: |_, mark| *mark == GOAL,
            apply: |board, stroke| move_end(board, stroke, "G"),
            ..SIGN_TOOL
        },
        ClueTool {
            name: "circle",
            tool_label: "Circle on the way",
            draws: |_, mark| *mark == CIRCLE,
            apply: |board, stroke| board.write_in_cells(Stroke { value: "O", ..stroke }),
            ..SIGN_TOOL
        },
        ClueTool {
            name: "triangle",
            tool_label: "Triangle off the way",
            draws: |_, mark| *mark == TRIANGLE,
            apply: |board, stroke| board.write_in_cells(Stroke { value: "T", ..stroke }),
            ..SIGN_TOOL
        },
    ],
    codec: Some(&WithBothEnds(Words {
        places: CELLS,
        first_gap: Some('5'),
        codes: &[Code::hex("", 1, |code| {
            [START, GOAL, CIRCLE, TRIANGLE].into_iter().nth(code as usize - 1)
        })
        .among(10, 1..5)],
    })),
    changes: |_, _, mark| {
        if [START, GOAL].contains(mark) { Vec::new() } else { vec![CIRCLE, TRIANGLE] }
    },
    ..PLAIN
};

fn move_end(board: &mut Board, stroke: Stroke, value: &str) -> Result<()> {
    board.clues.retain(|_, mark| mark.to_string() != value);
    board.write_in_cells(Stroke { cells: &stroke.cells[..1], value })
}

/// A link always has one start and one goal.
struct WithBothEnds(Words);

fn check_ends(board: &Board) -> Result<()> {
    let is_single = |end: &Mark| board.clues.values().filter(|&it| it == end).count() == 1;
    if !is_single(&START) || !is_single(&GOAL) {
        bail!("a link needs just one S and one G");
    }
    Ok(())
}

impl Codec for WithBothEnds {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        self.0.read(body, board).and_then(|()| check_ends(board))
    }

    fn write(&self, board: &Board) -> Result<String> {
        check_ends(board).and_then(|()| self.0.write(board))
    }
}
