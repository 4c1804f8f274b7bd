//! How a Kakuro is read and written.

use itertools::{Itertools, iproduct};

use crate::base::error::{Result, bail};
use crate::kit::grid::codecs::Codec;
use crate::kit::grid::read::{Body, Line, is_empty_token, rows, write_rows, write_runs};
use crate::kit::grid::{Board, Direction, Genre, Mark, Place, Size};

/// The runs that a black cell could have the sums of: down, and then across. The cell is counted as it is
/// drawn, where row 0 and column 0 hold only sums.
fn runs_after(board: &Board, (row, column): (usize, usize)) -> [Option<Place>; 2] {
    let starts = [
        (row, column.wrapping_sub(1), Direction::Down),
        (row.wrapping_sub(1), column, Direction::Right),
    ];
    starts.map(|(row, column, direction)| {
        board
            .size
            .get(row, column)
            .filter(|&cell| !board.walls[cell])
            .map(|cell| Place::Run(cell, direction))
    })
}

fn sums_at(board: &Board, spot: (usize, usize)) -> [Option<u32>; 2] {
    runs_after(board, spot).map(|place| board.number(place?))
}

/// A sum of 0 is none. The walls must all be known.
fn set_sums(board: &mut Board, spot: (usize, usize), sums: [u32; 2]) -> Result<()> {
    for ((place, sum), way) in runs_after(board, spot).into_iter().zip(sums).zip(["down", "across"])
    {
        match place {
            _ if sum == 0 => {}
            Some(place) => _ = board.clues.insert(place, Mark::Number(sum)),
            None => bail!(
                "the sum of {sum} {way} has no white cell after it; a black cell is written DOWN\\ACROSS"
            ),
        }
    }
    Ok(())
}

pub(super) fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len() - 1, rows.len() - 1)?)?;
    let mut black = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for (column, &token) in row.tokens.iter().enumerate() {
            let cell = board.size.get(index.wrapping_sub(1), column.wrapping_sub(1));
            let sum = |text: &str| {
                if is_empty_token(text) || ["X", "x", "#"].contains(&text) {
                    Some(0)
                } else {
                    text.parse().ok()
                }
            };
            let sums =
                token.split_once('\\').and_then(|(down, across)| Some([sum(down)?, sum(across)?]));
            match (
                sums.or(["X", "x", "#", "B", "■"].contains(&token).then_some([0, 0])),
                cell,
                token.parse(),
            ) {
                (Some(sums), ..) => {
                    cell.into_iter().for_each(|cell| board.walls[cell] = true);
                    black.push((row.line, (index, column), sums));
                }
                (_, Some(_), _) if is_empty_token(token) || token == "0" => {}
                (_, Some(cell), Ok(given)) => {
                    _ = board.clues.insert(Place::Given(cell), Mark::Number(given))
                }
                (_, None, _) => {
                    return Err(row.error(
                        column,
                        "the first row and column are black: write X, or sums such as 16\\ or \\7",
                    ));
                }
                _ => {
                    return Err(row.error(
                        column,
                        "write a dot for a white cell, and X or DOWN\\ACROSS for a black one",
                    ));
                }
            }
        }
    }
    for (line, spot, sums) in black {
        set_sums(&mut board, spot, sums).map_err(|error| error.at_line(line))?;
    }
    Ok(board)
}

pub(super) fn write_text(board: &Board) -> [Vec<String>; 2] {
    let token = |(row, column): (usize, usize)| {
        let white = board
            .size
            .get(row.wrapping_sub(1), column.wrapping_sub(1))
            .filter(|&cell| !board.walls[cell]);
        match (white, sums_at(board, (row, column))) {
            (Some(cell), _) => {
                board.number(Place::Given(cell)).map_or(".".into(), |given| given.to_string())
            }
            (_, [None, None]) => "X".into(),
            (_, sums) => sums.map(|sum| sum.iter().join("")).join("\\"),
        }
    };
    let tokens = iproduct!(0..=board.size.rows, 0..=board.size.columns).map(token).collect_vec();
    [write_rows(&tokens, board.size.columns + 1), Vec::new()]
}

/// A link's symbol for each sum, from 0.
const SUM_CODES: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The cells of the top row and of the left column that have a run after them, with its place in [`runs_after`].
fn margin_spots(board: &Board) -> Vec<((usize, usize), usize)> {
    let top = (1..=board.size.columns).map(|column| ((0, column), 0));
    let spots = top.chain((1..=board.size.rows).map(|row| ((row, 0), 1)));
    spots.filter(|&(spot, way)| runs_after(board, spot)[way].is_some()).collect()
}

pub(super) struct SumsCodec;

impl Codec for SumsCodec {
    fn read(&self, body: &mut Body, board: &mut Board) -> Result<()> {
        let sum = |body: &mut Body| {
            body.take(|code| SUM_CODES.find(code).or((code == '-').then_some(0)))
                .map(|sum| sum as u32)
        };
        let black = body.runs(board.size.area(), Some('k'), |body| {
            Ok((if body.skip('.') { [0; 2] } else { [sum(body)?, sum(body)?] }, 0))
        })?;
        black.iter().for_each(|&(cell, _)| board.walls[cell] = true);
        for (cell, sums) in black {
            let (row, column) = board.size.locate(cell);
            set_sums(board, (row + 1, column + 1), sums)?;
        }
        for (spot, way) in margin_spots(board) {
            let mut sums = [0, 0];
            sums[way] = sum(body)?;
            set_sums(board, spot, sums)?;
        }
        Ok(())
    }

    fn write(&self, board: &Board) -> Result<String> {
        let code =
            |sum: Option<u32>| sum.map_or("-", |sum| &SUM_CODES[sum as usize..=sum as usize]);
        let cell = |cell: usize| {
            let (row, column) = board.size.locate(cell);
            let codes = sums_at(board, (row + 1, column + 1)).map(code).concat();
            board.walls[cell].then(|| if codes == "--" { ".".into() } else { codes })
        };
        let margins =
            margin_spots(board).into_iter().map(|(spot, way)| code(sums_at(board, spot)[way]));
        Ok(write_runs(board.size.cells().map(cell), 'k') + &margins.collect::<String>())
    }
}
