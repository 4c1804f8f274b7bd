//! The text of a Pips board: the letters of its regions, and below them their conditions.

use super::conditions::read_condition;
use crate::base::text::quoted;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::{Line, is_empty_token, rows, write_rows};
use crate::kit::grid::region_label;

pub(super) const FORM: TextForm = TextForm {
    continues: |_, line| is_condition(line).then_some(true),
    ..TextForm::own(read, write)
};

/// The letter and the condition in `A 7`, `A = 7`, `A: <3`, `A=` or a spreadsheet's `A,7,`.
fn split(entry: &str) -> (&str, Result<Mark, &'static str>) {
    let (label, rest) =
        entry.split_at(entry.find(|c: char| !c.is_alphabetic()).unwrap_or(entry.len()));
    let rest = rest.trim_matches([' ', '\t', ':', ',', ';']);
    (label, read_condition(rest.strip_prefix('=').filter(|it| !it.is_empty()).unwrap_or(rest)))
}

fn is_condition(line: &Line) -> bool {
    let text = line.text.trim();
    let has_sign = text.contains(|c: char| c.is_ascii_digit() || "=≠<>".contains(c));
    text.starts_with(char::is_alphabetic) && (has_sign || split(text).1.is_ok())
}

fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let (list, grid): (Vec<Line>, Vec<Line>) = lines.iter().cloned().partition(is_condition);
    let (rows, mut conditions) = (rows(&grid)?, std::collections::HashMap::new());
    for line in &list {
        let is_one = split(line.text.trim()).1.is_ok();
        let entries = line.text.split(|c| !is_one && ",;".contains(c));
        for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
            let refused =
                |cause| line.error(format!("{} is not understood; {cause}", quoted(entry)));
            let (label, mark) = split(entry);
            if conditions.insert(label, (mark.map_err(refused)?, line)).is_some() {
                return Err(refused("its region has a condition already"));
            }
        }
    }
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    let labels = Vec::from_iter(rows.iter().flat_map(|row| row.tokens.iter().copied()));
    board.set_regions(&labels);
    for (cell, &label) in labels.iter().enumerate() {
        match conditions.get(label) {
            Some((mark, _)) => board.put(Place::Region(board.regions[cell]), mark.clone()),
            None if label != "B" && clues::BLACK_CELLS.contains(&label) => board.walls[cell] = true,
            None if is_empty_token(label) || ["?", "*"].contains(&label) => {}
            None => {
                let (row, column) = board.size.locate(cell);
                let expected = "write the letter of a region that has a condition below the grid, a dot for a cell in no region, or # for no cell";
                return Err(rows[row].error(column, expected));
            }
        }
    }
    let unused = conditions.iter().filter(|it| !labels.contains(it.0)).min_by_key(|it| it.0);
    match unused {
        Some((label, (_, line))) => {
            Err(line.error(format!("no cell has the letter {}", quoted(label))))
        }
        None => Ok(tidied(board)),
    }
}

/// Only a condition makes a region, so the cells without one run together, and so do those that are missing.
pub(super) fn tidied(mut board: Board) -> Board {
    let marks =
        board.marked_regions().map(|(place, cells)| (cells[0], board.clues[&place].clone()));
    let marks = Vec::from_iter(marks);
    let own = |cell: usize| {
        Some(board.regions[cell]).filter(|&it| board.clues.contains_key(&Place::Region(it)))
    };
    let parts =
        board.size.components(|a, _, b| (own(a), board.walls[a]) == (own(b), board.walls[b]));
    let labels = board.size.cells().map(|cell| own(cell).unwrap_or(parts.len() + parts[cell]));
    board.set_regions(Vec::from_iter(labels));
    marks.into_iter().for_each(|(cell, mark)| board.put(Place::Region(board.regions[cell]), mark));
    board
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let plain = |&is_wall| if is_wall { "#" } else { "." }.to_owned();
    let (mut tokens, mut list) = (Vec::from_iter(board.walls.iter().map(plain)), Vec::new());
    for (place, mut cells) in board.marked_regions() {
        let label = region_label(list.len());
        cells.retain(|&cell| !board.walls[cell]);
        cells.iter().for_each(|&cell| tokens[cell].clone_from(&label));
        list.extend(
            cells.first().map(|_| format!("{label} {}", board.clues[&place]).replace('≠', "!=")),
        );
    }
    [write_rows(&tokens, board.size.columns), list]
}
