//! Signs that a well-formed puzzle is not the one that its writer meant. Most give a note.

use itertools::Itertools;

use super::{Line, is_empty_token, rows};
use crate::base::error::Result;
use crate::kit::grid::rules::apart;
use crate::kit::grid::{Board, Home};

pub(super) fn of_board(board: &Board, is_link: bool) -> Option<String> {
    if is_link && board.clues.is_empty() && !board.walls.contains(&true) && board.regions.is_empty()
    {
        return Some("this puzzle has no clues, so its link or ID may have been cut off".into());
    } else if board.regions.is_empty() {
        return None;
    }
    let (size, parts) = (board.size, board.region_pieces());
    let [first, other] =
        board.region_cells().into_iter().find_map(|cells| apart(cells.into_iter(), &parts))?;
    Some(format!(
        "{} and {} have the same letter, so they were read as one region although they are apart",
        size.name(first),
        size.name(other)
    ))
}

/// Asks about `.10.` in a grid whose empty cells are otherwise dots, since 0 is an empty cell there too.
pub(super) fn refuse_run_together(board: &Board, lines: &[Line]) -> Result<()> {
    let kind = board.genre.kind_in_rows();
    if !kind.is_some_and(|kind| kind.takes_zero_as_empty()) || !may_have_ten(board) {
        return Ok(());
    }
    let Ok(rows) = rows(lines) else { return Ok(()) };
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let is_round = |pair: &[u8]| matches!(pair, [b'1'..=b'9', b'0']);
    if tokens().any(|token| is_empty_token(token))
        && tokens().all(|token| token.chars().count() <= 1)
        && let Some(line) = lines.iter().find(|line| line.text.as_bytes().windows(2).any(is_round))
    {
        return Err(line.error(
            "a 0 after a digit may be an empty cell or part of a number such as 10; put spaces between the cells",
        ));
    }
    Ok(())
}

/// `lines` are those of a typed grid, and are empty for any other form.
pub(super) fn of_rows(board: &Board, lines: &[Line]) -> Option<String> {
    let kind = board.genre.kind_in_rows()?;
    let rows = rows(lines).ok()?;
    let texts = || lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.trim_end());
    let tokens = || rows.iter().flat_map(|row| &row.tokens);
    let blanks = |text: &str| text.chars().positions(|c| c == ' ').collect_vec();
    let is_large = |pair: &[u8]| matches!(pair, [b'1'..=b'9', b'0'..=b'9']);
    let doubt = if rows.len() == 1 {
        "this grid has only one row, since a blank line ends a puzzle"
    } else if texts().all(|text| text.ends_with([',', ';'])) {
        "every row ends in a separator, so the grid was read with an empty last column"
    } else if kind.takes_zero_as_empty()
        && tokens().contains(&"0")
        && tokens().any(|token| is_empty_token(token))
    {
        "each 0 was read as an empty cell, since no clue can be 0"
    } else if tokens().any(|token| token.chars().count() > 1) {
        return None;
    } else if !tokens().any(|token| is_empty_token(token)) {
        let is_uneven = !texts().map(blanks).all_equal();
        is_uneven
            .then_some("spaces were read as gaps between cells; type a dot for an empty cell")?
    } else if may_have_ten(board) && texts().any(|text| text.as_bytes().windows(2).any(is_large)) {
        "each digit was read as a cell; to type a number above 9, put spaces between the cells"
    } else {
        return None;
    };
    Some(doubt.into())
}

/// For a grid whose text has a token for each edge and each corner too, which may have been typed without them.
pub(super) fn of_lattice(board: &Board, lines: &[Line]) -> Option<String> {
    let (genre, size) = (board.genre, board.size);
    let is_lattice = genre.kind(Home::Edge).is_some() && genre.kind(Home::Corner).is_some();
    let is_bare = !lines.is_empty() && !lines.iter().any(|it| it.text.contains(['|', '+']));
    (is_lattice && is_bare && size.columns > 1).then(|| {
        format!(
            "every second row and column was read as the edges between cells, so the grid is {}x{}; type those with | - and +",
            size.columns, size.rows
        )
    })
}

fn may_have_ten(board: &Board) -> bool {
    board.genre.place_in_rows(0).is_some_and(|place| board.numbers_at(place).contains(&10))
}
