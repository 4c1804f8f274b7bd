//! The pieces of ships and the water that a puzzle shows.

use super::formats;
use super::icons::ICONS;
use crate::kit::grid::prelude::*;
use crate::kit::scene::{Role, Scene};

/// As they are typed, in the order of a link: water, the four ends, a middle, a whole ship, and any piece.
pub(super) const TOKENS: &str = "~^v<>mo?";
const SPELLINGS: [&str; 8] = ["~≈xX", "^▲∧", "vV▼∨", "<◀", ">▶", "mM■□+", "oO●○", "?◆"];
/// For each piece, the neighbours that its ship may go on to, with a bit for each [`Direction`].
const JOINTS: [&[u8]; 8] = [&[], &[2], &[1], &[8], &[4], &[3, 12], &[0], &[]];
const WATER: usize = 0;
const MIDDLE: usize = 5;
const ANY_PIECE: usize = 7;

pub(super) fn mark_of(piece: usize) -> Mark {
    Mark::Letter(TOKENS.as_bytes()[piece].into())
}

fn piece_of(mark: &Mark) -> usize {
    (0..ANY_PIECE).find(|&piece| mark_of(piece) == *mark).unwrap_or(ANY_PIECE)
}

pub(super) const PIECES: ClueKind = ClueKind {
    fills_cell: true,
    holds: |mark| Some((piece_of(mark) != WATER).into()),
    read: |token| {
        let piece = SPELLINGS.iter().position(|all| all.split_inclusive(|_| true).contains(&token));
        piece.map(mark_of).ok_or("write one of ^ v < > for a ship's end, m for its middle, o for a whole one, ? for any piece, ~ for water, or a dot")
    },
    figure: |_, _, mark| Some(Figure::Icon(&ICONS[piece_of(mark)])),
    tools: &[
        ClueTool {
            name: "piece",
            tool_label: "Piece of a ship",
            tool_help: "An end is one of ^ v < >, a middle is m, a whole ship is o, any piece is ?, and water is ~.",
            keys: TOKENS,
            sample: "<",
            ..clues::NUMBER_TOOL
        },
        ClueTool {
            name: "fleet",
            tool_label: "Fleet",
            tool_help: "The lengths of the ships, with spaces between them.",
            keys: " ",
            ..clues::PARAMETER_TOOL
        },
    ],
    codec: Some(&formats::PiecesAndFleet),
    changes: |_, _, _| (0..ANY_PIECE).map(mark_of).collect(),
    ..clues::PLAIN
};

/// The neighbours of a cell that pass a test, with a bit for each.
fn joints(size: Size, cell: usize, test: impl Fn(usize) -> bool) -> u8 {
    let ways = Direction::ALL.into_iter().filter(|&way| size.step(cell, way).is_some_and(&test));
    ways.map(|way| 1 << way as u8).sum()
}

/// The piece that a ship's cell is, by the neighbours that are known to be ships too.
fn piece_at(filled: Filled, cell: usize) -> usize {
    let joints = joints(filled.board.size, cell, |next| filled.is_on(next));
    JOINTS.iter().position(|all| all.contains(&joints)).unwrap_or(MIDDLE)
}

pub(super) struct Pieces;

impl Rule for Pieces {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Some pieces of ships and some water may be given.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.board, parts.board.size);
        for (cell, mark) in board.marked_cells() {
            let (piece, inside) = (piece_of(mark), joints(size, cell, |_| true));
            parts.fix(cell, (piece != WATER).into(), Place::Cell(cell));
            if JOINTS[piece].is_empty() {
                continue;
            }
            let state = |&(piece, inside): &(usize, u8), model: &mut Model, cells: &[Int]| {
                let ways = || (0..4).filter(move |way| inside >> way & 1 == 1);
                let row = |&joints: &u8| ways().map(move |way| i64::from(joints >> way & 1));
                let fitting = JOINTS[piece].iter().filter(|&&joints| joints & !inside == 0);
                model.require(Constraint::table(cells.iter().copied(), fitting.map(row)));
            };
            parts.relate(size.neighbours(cell), (piece, inside), state, |language| {
                let place = board.clue_at(ICONS[piece].glyph, cell, language);
                Wording::new(shows(&place, piece, language)).at(place).weighing(3)
            });
            parts.credit(Place::Cell(cell));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        for (cell, mark) in board.marked_cells() {
            let least = joints(size, cell, |next| filled.is_on(next));
            let (most, piece) = (joints(size, cell, |next| !filled.is_off(next)), piece_of(mark));
            let fits = |&joints: &u8| least & !joints == 0 && joints & !most == 0;
            let has_shape = JOINTS[piece].is_empty() || JOINTS[piece].iter().any(fits);
            if !has_shape || !filled.may_have(cell, (piece != WATER).into()) {
                let place = board.clue_at(ICONS[piece].glyph, cell, language);
                let sentence = tr!(language, "the ships do not fit {place}", place);
                return filled.fails_clue(Place::Cell(cell), sentence, size.neighbours(cell));
            }
        }
        Ok(())
    }

    /// The water follows from the ships, and is seldom shown.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let ships = solution.board.size.cells().filter(|&cell| solution.is_on(cell));
        ships.map(|cell| (Place::Cell(cell), mark_of(piece_at(solution, cell)))).collect()
    }

    /// Joins the cells of each ship. A terminal shows only the first figure of a cell.
    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let board = filled.board;
        for cell in board.size.cells().filter(|&cell| filled.is_on(cell)) {
            let joints = joints(board.size, cell, |next| filled.is_on(next));
            let own = board.mark(cell).map_or(piece_at(filled, cell), piece_of);
            let ends = (1..MIDDLE).filter(|&end| end != own && JOINTS[end][0] & joints != 0);
            for piece in [own].into_iter().chain(ends) {
                scene.add(Spot::Cell(cell), Figure::Icon(&ICONS[piece]), Role::Entry);
            }
        }
    }
}

fn shows(place: &str, piece: usize, language: Language) -> String {
    match piece {
        ..MIDDLE => tr!(language, "{place} is the end of a ship", place),
        MIDDLE => tr!(language, "{place} is in the middle of a ship", place),
        _ => tr!(language, "{place} is a whole ship", place),
    }
}
