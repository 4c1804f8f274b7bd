//! Zip: one path through every cell meets the numbers in order, and crosses no wall.

use crate::kit::grid::clues::BARRIER;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Line;
use crate::kit::grid::rules::{Barriers, InOrder, OnePath};

pub(crate) const GENRE: Genre = Genre {
    name: "zip",
    title: "Zip",
    about: "Draw one path through every cell, and through the numbers in order",
    example: (
        ". . 3 ./. . 2 ./1 . . ./5 . 4 .; r2c1-r3c1 = wall",
        "111/110/110/111 1001/0011/0001",
    ),
    typing: "Each cell has its number or a dot. Where the cells have spaces between them, `|` is a wall between two, and `_` directly after one is a wall below it. A line such as `r1c1-r1c2 = wall` gives a wall too. A `?` has no place in the order: the path may pass it at any time or end there, and may start there if there is no 1.",
    layers: &[LINES],
    clues: &[&STOPS, &clues::BARRIERS],
    rules: &[&OnePath, &InOrder, &Barriers],
    ruling: Ruling::Divided,
    text: TextForm { read, write, ..TextForm::CELLS },
    usual_size: Size::square(7),
    ..USUAL
};

/// The path ends at two of them, so one that is taken away leaves a `?`.
const STOPS: ClueKind = ClueKind {
    shapes_grid: true,
    figure: |_, _, mark| Some(Figure::Badge(mark.to_string())),
    codec: None,
    ..clues::NUMBERS
};

fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let (mut rows, mut walls) = (Vec::new(), Vec::new());
    let has_dots = lines.iter().any(|line| line.text.contains('.'));
    for (row, line) in lines.iter().filter(|line| !line.is_blank()).enumerate() {
        let (spaced, earlier) = (line.text.replace('|', " | "), walls.len());
        let mut cells = Vec::new();
        for token in spaced.split_whitespace() {
            let roofed =
                token.strip_suffix('_').filter(|it| *it == "." || it.parse::<u32>().is_ok());
            if token == "|" {
                walls.push((line, row, cells.len().wrapping_sub(1), Direction::Right));
                continue;
            } else if roofed.is_some() && line.text.trim().contains(' ') {
                walls.push((line, row, cells.len(), Direction::Down));
            } else if token.contains('_') || (has_dots && token.contains('-')) {
                return Err(line.error(
                    "write a dot for an empty cell, and `_` directly after a cell for a wall below it, as in `1_ ._ .`",
                ));
            }
            cells.push(roofed.unwrap_or(token));
        }
        if line.text.contains('|') && !line.text.trim().contains(' ') {
            return Err(line.error("`|` is a wall; put spaces between the cells"));
        }
        let text = if walls.len() > earlier { cells.join(" ") } else { line.text.clone() };
        rows.push(Line { number: line.number, text });
    }
    let mut board = (TextForm::CELLS.read)(genre, &rows)?;
    for (line, row, column, way) in walls {
        let Some(edge) = board.size.get(row, column).and_then(|it| board.size.edge(it, way)) else {
            return Err(line.error("a wall stands between two cells, and not round the grid"));
        };
        board.put(Place::Edge(edge), BARRIER);
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let walls = board.clues.keys().filter(|place| place.home() == Home::Edge);
    let walls = walls.map(|&place| format!("{} = wall", board.clue_spot(place).name(board.size)));
    let [rows, _] = (TextForm::CELLS.write)(board);
    [rows, walls.collect()]
}
