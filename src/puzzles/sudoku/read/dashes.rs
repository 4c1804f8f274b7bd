//! Distinguishes `-` as a blank cell from `-` as part of a border.

use super::row;

/// Cells in a row, or in a grid on one line, up to the first size that has letters.
const SMALL_COUNTS: [usize; 7] = [4, 6, 8, 9, 36, 64, 81];
const LARGE_COUNTS: [usize; 6] = [12, 16, 25, 144, 256, 625];

pub(super) enum Dashes {
    /// Blanks among values.
    Blanks,
    /// As many as a row has cells, and nothing else: a border, unless the rows around it have `-` for blanks.
    Alone,
    Other,
}

pub(super) fn classify(text: &str) -> Dashes {
    if !text.contains('-') {
        return Dashes::Other;
    }
    let tokens = row::tokens(text);
    let symbols = || tokens.iter().flat_map(|token| token.chars());
    let count = symbols().count();
    let are_numbers =
        tokens.len() > 9 && tokens.iter().all(|token| *token == "-" || token.parse::<u8>().is_ok());
    let is_cells = if LARGE_COUNTS.contains(&count) {
        symbols().all(|c| matches!(c, '-' | '0'..='9' | 'A'..='P'))
    } else {
        SMALL_COUNTS.contains(&count) && symbols().all(|c| matches!(c, '-' | '1'..='9'))
    };
    if tokens.contains(&"-1") || !(is_cells || are_numbers) {
        Dashes::Other
    } else if symbols().all(|c| c == '-') {
        Dashes::Alone
    } else {
        Dashes::Blanks
    }
}

/// The lengths of a line's groups of cells. A border seldom has those of a row.
pub(super) fn shape(text: &str) -> Vec<usize> {
    let tokens = row::tokens(text);
    // In a long row each group is one number.
    tokens.iter().map(|token| if tokens.len() > 9 { 1 } else { token.len() }).collect()
}
