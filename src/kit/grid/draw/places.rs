//! Where a board's picture takes entries, and which ones.

use super::page::origin;
use crate::base::language::{Language, tr};
use crate::kit::drawing::Point;
use crate::kit::family::{Choice, EntryGrid, EntryPlace, Input};
use crate::kit::grid::{Answer, Board, CellClue};

/// The side of the square around the middle of an edge. At a half, those of neighbouring edges just touch.
const EDGE_SIDE: f32 = 0.5;

pub(in crate::kit::grid) fn choices(board: &Board, language: Language) -> (Vec<Choice>, Input) {
    let answer = board.genre.answer;
    let named = |label: String, value| Choice::new(label, format!("={}", answer.value_name(value)));
    let filled = match answer {
        Answer::Numbers => {
            let most = board.size.cells().map(|cell| *board.values(cell).end()).max();
            return ((1..=most.unwrap_or(0)).map(Choice::value).collect(), Input::Type);
        }
        Answer::Cells(_) => vec![named(tr!(language, "filled"), 1)],
        Answer::Lines { most: 1, .. } => vec![named(tr!(language, "one line"), 1)],
        Answer::Lines { .. } => vec![
            Choice::new(tr!(language, "one line"), format!("-{}", answer.value_name(0))),
            named(tr!(language, "two lines"), 2),
        ],
    };
    let crossed = named(tr!(language, "crossed out"), 0);
    (filled.into_iter().chain([crossed]).collect(), Input::Drag)
}

/// Every cell, and every edge that a line can take.
pub(in crate::kit::grid) fn places(board: &Board, choices: usize) -> Vec<EntryPlace> {
    let (left, top) = origin(board);
    let at = |(row, column): (usize, usize)| (left + column as f32, top + row as f32);
    let has_lines = matches!(board.genre.answer, Answer::Lines { .. });
    let place = |variable: Option<usize>, name: String, corner: Point, size: Point| {
        let is_free = variable.is_some_and(|it| board.given(it).is_none());
        EntryPlace {
            name,
            variable,
            corner,
            size,
            choices: if is_free { choices } else { 0 },
            ..EntryPlace::default()
        }
    };
    let cell = |cell: usize| {
        let is_island = board.genre.cell_clue == CellClue::Island && board.mark(cell).is_some();
        let variable = (!has_lines && !is_island).then_some(cell);
        place(variable, board.size.name(cell), at(board.size.locate(cell)), (1.0, 1.0))
    };
    let (points, ends): (_, Vec<_>) = (board.points(), board.points().edges().collect());
    let inset = if points == board.size { 0.5 } else { 0.0 } - EDGE_SIDE / 2.0;
    let corner = |edge: usize| {
        let [a, b] = <[usize; 2]>::from(ends[edge]).map(|point| at(points.locate(point)));
        ((a.0 + b.0) / 2.0 + inset, (a.1 + b.1) / 2.0 + inset)
    };
    let edge = |edge: usize| {
        let span = board.span(edge);
        let last = *span.last()?;
        let is_bridge = [ends[edge].0, ends[last].1].iter().all(|&it| board.mark(it).is_some());
        let (from, to) = (corner(edge), corner(last));
        let size = (to.0 - from.0 + EDGE_SIDE, to.1 - from.1 + EDGE_SIDE);
        (span[0] == edge && (is_bridge || board.genre.cell_clue != CellClue::Island))
            .then(|| place(Some(edge), board.span_name(edge).replace(' ', "-"), from, size))
    };
    let edges = (0..if has_lines { ends.len() } else { 0 }).filter_map(edge);
    board.size.cells().map(cell).chain(edges).collect()
}
