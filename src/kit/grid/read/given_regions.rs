//! The text of a grid that has regions, given numbers, and perhaps black cells.

use itertools::Itertools;

use super::text::EMPTY_CELLS;
use super::{Line, TextForm, is_empty_token, rows, write_rows};
use crate::base::error::{Result, bail};
use crate::kit::grid::{Board, Genre, Mark, Place, Size, region_label};

const AMBIGUOUS_ZERO: &str = "a 0 may be a region or a cell without a number; give the regions letters, or type a dot for each cell without a number";

impl TextForm {
    /// Each cell has its region's letter and then any number, as in `B3`. Or the numbers have a grid of their own,
    /// above or below that of the regions.
    pub(crate) const GIVEN_REGIONS: Self = Self { continues, ..Self::own(read, write) };
}

fn has_gaps(line: &Line) -> bool {
    line.text.contains(EMPTY_CELLS)
}

/// Whether a row has a letter other than the lone X of a black cell.
fn has_letters(line: &Line) -> bool {
    let is_lettered = |it: &&str| it.contains(char::is_alphabetic) && !["X", "x"].contains(it);
    rows(std::slice::from_ref(line))
        .is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).any(is_lettered))
}

/// Whether a row could be one of a grid of numbers, beside regions that have letters.
fn is_numeric(line: &Line) -> bool {
    !has_letters(line) && (has_gaps(line) || line.text.contains(char::is_numeric))
}

/// How many cells of some rows are 0, and whether most are.
fn zeros(lines: &[Line]) -> (usize, bool) {
    let (mut zeros, mut all) = (0, 0);
    for token in rows(lines).unwrap_or_default().iter().flat_map(|it| &it.tokens) {
        zeros += usize::from(*token == "0");
        all += 1;
    }
    (zeros, 2 * zeros > all)
}

/// Whether `half` is a grid of numbers, and `other` that of its regions.
fn are_numbers(half: &[Line], other: &[Line]) -> bool {
    let are_digits = half.iter().any(is_numeric) && !half.iter().any(has_letters);
    half.len() == other.len()
        && !other.iter().any(has_gaps)
        && (half.iter().any(has_gaps) || (are_digits && other.iter().any(has_letters)))
}

/// A blank line may part the two grids.
fn continues(earlier: &[Line], line: &Line) -> Option<bool> {
    earlier.last().filter(|last| last.is_blank())?;
    let rows = || earlier.iter().filter(|it| !it.is_blank());
    Some(match rows().filter(|it| has_gaps(it)).count() {
        _ if rows().any(has_letters) => !rows().any(is_numeric) && is_numeric(line),
        0 if has_gaps(line) || has_letters(line) => true,
        0 => zeros(std::slice::from_ref(line)).0 > 0 && zeros(earlier).0 == 0,
        numbered => 2 * numbered > rows().count(),
    })
}

/// An X may be a region's letter.
fn is_black(token: &str) -> bool {
    ["#", "■", "█"].contains(&token)
}

fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let first = lines.split(Line::is_blank).find(|it| !it.is_empty()).map_or(0, <[_]>::len);
    let lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    let (upper, lower) = lines.split_at(lines.len() / 2);
    let (is_parted, above, below) = (first < lines.len(), zeros(upper), zeros(lower));
    let is_halved = upper.len() == lower.len() && (!is_parted || first == upper.len());
    let (regions, numbers) = match [are_numbers(upper, lower), are_numbers(lower, upper)] {
        [true, _] => (rows(lower)?, rows(upper)?),
        [_, true] => (rows(upper)?, rows(lower)?),
        _ if lines.iter().any(has_letters) => (rows(&lines)?, Vec::new()),
        _ if is_halved && above.0 == 0 && below.1 => (rows(upper)?, rows(lower)?),
        // Regions may be numbered from 0, but the first is then of a usual size.
        _ if below.1 || (above.1 && above.0 > 9) || (is_parted && above.0 + below.0 > 0) => {
            bail!("{AMBIGUOUS_ZERO}")
        }
        _ => (rows(&lines)?, Vec::new()),
    };
    let mut board = Board::new(genre, Size::new(regions[0].tokens.len(), regions.len())?)?;
    if numbers.first().is_some_and(|row| row.tokens.len() != board.size.columns) {
        bail!("the grid of numbers and the grid of regions differ in width");
    }
    let mut labels = Vec::new();
    let is_lettered =
        regions.iter().flat_map(|it| &it.tokens).any(|it| it.contains(char::is_alphabetic));
    for (index, row) in regions.iter().enumerate() {
        for (column, &token) in row.tokens.iter().enumerate() {
            let letters = token.trim_end_matches(|c: char| c.is_ascii_digit()).len();
            let is_whole = letters == 0 || !numbers.is_empty();
            let (label, own) = token.split_at(if is_whole { token.len() } else { letters });
            // Among letters, a bare number is more likely a given than the name of a region.
            let is_label = !label.is_empty()
                && label.chars().all(char::is_alphanumeric)
                && label.contains(char::is_alphabetic) == is_lettered;
            if !is_black(token) && !is_label {
                let expected = "write the letter of the cell's region and then any number, as in B3, or # for a black cell";
                return Err(row.error(column, expected));
            }
            let (row, number) = numbers.get(index).map_or((row, own), |it| (it, it.tokens[column]));
            let cell = labels.len();
            board.walls[cell] = is_black(token) || is_black(number) || ["X", "x"].contains(&number);
            labels.push(if board.walls[cell] { (cell, "") } else { (0, label) });
            match number.parse() {
                Ok(given @ 1..) => board.put(Place::Given(cell), Mark::Number(given)),
                Ok(_) => {}
                _ if board.walls[cell] || is_empty_token(number) => {}
                _ => return Err(row.error(column, "write a number, or a dot for none")),
            }
        }
    }
    board.set_regions(labels);
    // A grid of numbers that was taken for regions gives them many pieces.
    let has_zero = !is_lettered && numbers.is_empty() && above.0 + below.0 > 0;
    if has_zero && board.region_pieces() != board.regions {
        bail!("{AMBIGUOUS_ZERO}");
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let token = |cell: usize| match (region_label(board.regions[cell]), board.walls[cell]) {
        (_, true) => "#".into(),
        (label, _) => label + &board.number(Place::Given(cell)).iter().join(""),
    };
    [write_rows(&board.size.cells().map(token).collect_vec(), board.size.columns), Vec::new()]
}
