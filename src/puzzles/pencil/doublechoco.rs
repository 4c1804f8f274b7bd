//! Double Choco: each region has a white half and a grey half of the same shape.

use crate::kit::family::ValueNeed;
use crate::kit::grid::BORDERS;
use crate::kit::grid::codecs::Codec;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Body, Line, rows, write_packed, write_rows};
use crate::kit::grid::rules::borders::{NoLooseEnds, TwinHalves};
use crate::kit::scene::Fill;

pub(crate) const GENRE: Genre = Genre {
    name: "doublechoco",
    title: "Double Choco",
    other_names: &["dbchoco"],
    about: "Divide the grid into regions whose white and grey halves are alike",
    example: (". g g g/. g2 g g/. . g2 ./g 1 . .", "A A B B/A A C B/C C C B/D D B B"),
    typing: "A white cell has its number or a dot. A grey one is `g`, or has that before its number, as in `g3`. `X` is a missing cell.",
    layers: &[Layer { task: "Divide the grid into regions along its lines.", ..BORDERS }],
    clues: &[&GREYS, &NUMBERS],
    rules: &[&NoLooseEnds, &TwinHalves],
    ruling: Ruling::Divided,
    text: TextForm::own(read_text, write_text),
    link: Link::named(&["dbchoco"]),
    usual_size: Size::square(8),
    ..USUAL
};

const GREYS: ClueKind = ClueKind {
    home: Home::Tint,
    is_optional: false,
    shapes_grid: true,
    words: |_| "grey cell".into(),
    figure: |_, _, _| Some(Figure::Fill(Fill::Sums)),
    tools: &[ClueTool {
        name: "grey",
        tool_label: "Grey cell",
        value: ValueNeed::None,
        apply: |board, stroke| {
            stroke.cells.iter().for_each(|&cell| tint(board, cell));
            Ok(())
        },
        ..clues::NUMBER_TOOL
    }],
    codec: Some(&GreyBits),
    ..clues::PLAIN
};

const NUMBERS: ClueKind = ClueKind {
    numbers: |size| 1..=(size.area() as u32 / 2).max(1),
    read: |token| match token {
        "X" | "x" => Ok(Mark::Hole),
        _ => (clues::PLAIN.read)(token).or(Err(
            "write a number or a dot for a white cell, and g or such as g3 for a grey one",
        )),
    },
    tools: &[
        ClueTool { draws: |_, mark| *mark != Mark::Hole, ..clues::NUMBER_TOOL },
        clues::HOLE_TOOL,
    ],
    ..clues::NUMBERS
};

fn tint(board: &mut Board, cell: usize) {
    if !board.walls[cell] {
        board.clues.insert(Place::Tint(cell), Mark::Unknown);
    }
}

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    for cell in board.size.cells() {
        let (row, column) = board.size.locate(cell);
        let token = rows[row].tokens[column];
        let untinted = token.trim_matches(['g', 'G', 'b', 'B', '*']);
        let mark = NUMBERS.read_token(untinted.trim_matches(['w', 'W']));
        let mark = mark.map_err(|expected| rows[row].error(column, expected))?;
        mark.into_iter().for_each(|mark| board.put(Place::Cell(cell), mark));
        if untinted != token {
            tint(&mut board, cell);
        }
    }
    Ok(board)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let token = |cell| {
        let mark = board.get(Place::Cell(cell)).map(Mark::to_string);
        let token = match board.clues.contains_key(&Place::Tint(cell)) {
            true => format!("g{}", mark.unwrap_or_default()),
            false => mark.unwrap_or(".".into()),
        };
        // A lone token in each row would be read as several cells.
        if board.size.columns == 1 { format!("\"{token}\"") } else { token }
    };
    [write_rows(&board.size.cells().map(token).collect_vec(), board.size.columns), Vec::new()]
}

struct GreyBits;

impl Codec for GreyBits {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let bits = body.packed(board.size.area(), 2, 5)?;
        bits.into_iter().positions(|bit| bit == 1).for_each(|cell| tint(board, cell));
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let bit = |cell| board.clues.contains_key(&Place::Tint(cell)).into();
        Ok(write_packed(board.size.cells().map(bit), 2, 5))
    }
}
