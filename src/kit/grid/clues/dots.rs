//! Dots in cells, on edges and at corners. They shape the grid, so a white one is an untold clue.

use itertools::Itertools;

use super::{ClueKind, NUMBER_TOOL, PLAIN};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::kit::family::{Gesture, Stroke, ValueNeed};
use crate::kit::grid::codecs::{Codec, WallBits};
use crate::kit::grid::read::{Body, Line, TextForm, digits, is_empty_token, rows, write_runs};
use crate::kit::grid::{Board, ClueTool, Direction, Genre, Home, Mark, Place, Site, Size};
use crate::kit::scene::Figure;

/// Its colour is no part of the rules.
pub(crate) const BLACK_DOT: Mark = Mark::Disc { is_black: true };

const DOT_TOOL: ClueTool = ClueTool {
    name: "dot",
    tool_label: "Dot in a cell",
    value: ValueNeed::None,
    draws: |_, mark| *mark != Mark::Hole,
    apply: |board, stroke| board.write_in_cells(Stroke { value: "o", ..stroke }),
    ..NUMBER_TOOL
};

fn read_dot(token: &str) -> Result<Mark, &'static str> {
    match token {
        "o" | "O" | "W" | "w" | "○" | "⚪" | "dot" => Ok(Mark::Unknown),
        "*" | "B" | "b" | "●" | "⚫" => Ok(BLACK_DOT),
        _ => Err("write o for a dot, * for a black one, and one of . | - + for none"),
    }
}

const IN_CELLS: ClueKind = ClueKind {
    is_optional: false,
    shapes_grid: true,
    read: |token| if ["X", "x"].contains(&token) { Ok(Mark::Hole) } else { read_dot(token) },
    name: |board, place, _| name(board, place, Language::English),
    figure: |_, _, mark| Some(Figure::Dot { is_black: *mark == BLACK_DOT }),
    tools: &[DOT_TOOL, super::HOLE_TOOL],
    codec: Some(&DotCodec),
    ..PLAIN
};

const ON_EDGES: ClueKind = ClueKind {
    home: Home::Edge,
    read: read_dot,
    tools: &[ClueTool {
        name: "edge-dot",
        tool_label: "Dot on an edge",
        gesture: Gesture::Edge,
        apply: put_among,
        ..DOT_TOOL
    }],
    codec: None,
    ..IN_CELLS
};

pub(crate) const KINDS: &[&ClueKind] = &[
    &IN_CELLS,
    &ON_EDGES,
    &ClueKind {
        home: Home::Corner,
        tools: &[ClueTool {
            name: "corner-dot",
            tool_label: "Dot at a corner",
            gesture: Gesture::Corner,
            apply: put_among,
            ..DOT_TOOL
        }],
        ..ON_EDGES
    },
];

/// Puts a dot where the cells of a stroke meet.
fn put_among(board: &mut Board, Stroke { cells, .. }: Stroke) -> Result<()> {
    let (size, mut own) = (board.size, cells.to_vec());
    own.sort_unstable();
    let [first, last] = [own[0], own[own.len() - 1]].map(|cell| size.locate(cell));
    match size.dot_place(first.0 + last.0, first.1 + last.1) {
        Some(place) if own.len() > 1 && board.cells_of(place) == own => {
            board.clues.insert(place, Mark::Unknown);
            Ok(())
        }
        _ => bail!("choose an edge or a corner inside the grid"),
    }
}

pub(crate) fn of(board: &Board) -> impl Iterator<Item = Place> {
    board.clues.keys().copied().filter(|place| place.home() != Home::Given)
}

pub(crate) fn name(board: &Board, place: Place, language: Language) -> String {
    let cell = match place {
        Place::Corner(corner) => board.point_name(Site::Corners, corner, language),
        _ => board.clue_spot(place).name(board.size),
    };
    tr!(language, "the dot at {cell}", cell)
}

impl Size {
    /// The place that is so many half cells below and to the right of the first cell's middle.
    pub(crate) fn dot_place(self, down: usize, right: usize) -> Option<Place> {
        let (row, column) = (down.div_ceil(2), right.div_ceil(2));
        let last = self.get(row, column)?;
        Some(match (down % 2, right % 2) {
            (0, 0) => Place::Cell(last),
            (0, _) => Place::Edge(self.edge(last, Direction::Left)?),
            (_, 0) => Place::Edge(self.edge(last, Direction::Up)?),
            _ => Place::Corner(self.corners().at(row, column)),
        })
    }

    /// All of those, row by row.
    pub(crate) fn dot_places(self) -> Vec<Place> {
        let all = (0..2 * self.rows).cartesian_product(0..2 * self.columns);
        all.filter_map(|(down, right)| self.dot_place(down, right)).collect()
    }
}

pub(crate) fn put(board: &mut Board, place: Place, is_black: bool) {
    board.clues.insert(place, if is_black { BLACK_DOT } else { Mark::Unknown });
}

/// A token for each cell, each edge and each corner within the grid.
pub(crate) const TEXT: TextForm = TextForm::own(read_text, write_text);

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let (width, height) = (rows[0].tokens.len(), rows.len());
    if width % 2 == 0 || height % 2 == 0 {
        bail!(
            "this grid is {width}x{height}, and both must be odd, since a row or a column for the edges stands between any two of cells"
        );
    }
    let mut board = Board::new(genre, Size::new(width / 2 + 1, height / 2 + 1)?)?;
    for (at, place) in board.size.dot_places().into_iter().enumerate() {
        let (row, column) = (&rows[at / width], at % width);
        let token = row.tokens[column];
        if !is_empty_token(token) && !["|", "+"].contains(&token) {
            board.put(place, (board.kind(place).read)(token).map_err(|it| row.error(column, it))?);
        }
    }
    Ok(board)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let width = 2 * board.size.columns - 1;
    let mut rows = vec![String::new(); 2 * board.size.rows - 1];
    for (at, place) in board.size.dot_places().into_iter().enumerate() {
        rows[at / width].push(match board.get(place) {
            Some(Mark::Hole) => 'X',
            Some(&BLACK_DOT) => '*',
            Some(_) => 'o',
            None => [['.', '|'], ['-', '+']][at / width % 2][at % width % 2],
        });
    }
    [rows, Vec::new()]
}

/// A digit is a dot's colour, and twice the number of empty places after it. Then come any missing cells.
struct DotCodec;

impl Codec for DotCodec {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let places = board.size.dot_places();
        let dot = |body: &mut Body| body.digits(1, 16).map(|it| (it % 2 == 1, it as usize / 2));
        for (at, is_black) in body.runs(places.len(), Some('g'), dot)? {
            put(board, places[at], is_black);
        }
        if !body.0.is_empty() {
            WallBits.read(body, board)?;
            board.clues.retain(|place, _| !matches!(*place, Place::Cell(it) if board.walls[it]));
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let (places, mut words, mut at) = (board.size.dot_places(), Vec::new(), 0);
        while at < places.len() {
            let is_dot = |gap: &usize| {
                places.get(at + 1 + gap).is_some_and(|it| board.clues.contains_key(it))
            };
            let dot =
                board.clues.get(&places[at]).map(|mark| (mark, (0..7).find(is_dot).unwrap_or(7)));
            words.push(
                dot.map(|(mark, gap)| {
                    digits(2 * gap as u32 + u32::from(*mark == BLACK_DOT), 1, 16)
                }),
            );
            at += 1 + dot.map_or(0, |it| it.1);
        }
        let walls =
            if board.walls.contains(&true) { WallBits.write(board)? } else { String::new() };
        Ok(write_runs(words.into_iter(), 'g') + &walls)
    }
}
