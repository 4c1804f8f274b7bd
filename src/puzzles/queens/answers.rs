//! Answers to N-queens as other programs print them: lists of columns, or boards.

use itertools::Itertools;

use super::Queens;
use super::check::{check, least_image};
use crate::error::Error;
use crate::puzzles::notation::{is_prose, read_numbers};
use crate::puzzles::{Flaw, Written};
use crate::text::{counted, quoted, to_ascii_forms};

const QUEEN_SIGNS: &str = "Qq♛♕";
const OTHER_SQUARES: &str = ".·_-*xX#";

pub(super) fn read_answers(queens: &Queens, text: &str) -> Vec<Written> {
    let text = to_ascii_forms(text);
    let has_one_line = text.trim().lines().count() == 1;
    let (mut answers, mut board) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.lines().chain([""])) {
        if let Some(rows) =
            text.split('/').map(|row| read_row(row, queens.size)).collect::<Option<Vec<_>>>()
        {
            board.extend(rows.into_iter().map(|row| (line, row)));
            continue;
        }
        // Boards that follow each other without a gap are still boards.
        let height =
            if board.len().is_multiple_of(queens.size) { queens.size } else { board.len() };
        answers.extend(std::mem::take(&mut board).chunks(height).map(to_answer));
        answers.extend(
            read_list(text, queens.size, has_one_line).map(|answer| Written { line, answer }),
        );
    }
    if queens.is_up_to_symmetry {
        // Another program may stand for a class by any of its boards.
        let plain = Queens { size: queens.size, ..Queens::default() };
        for solution in answers
            .iter_mut()
            .flat_map(|written| &mut written.answer)
            .filter(|solution| check(&plain, solution).is_ok())
        {
            *solution = least_image(solution);
        }
    }
    answers
}

/// The columns, from 1, of the queens in one row of a board; `None` if the line is no such row.
fn read_row(text: &str, size: usize) -> Option<Vec<u32>> {
    let is_queen = |c: &char| QUEEN_SIGNS.contains(*c);
    let squares =
        text.chars().filter(|&c| !c.is_whitespace() && !"|│,[]".contains(c)).collect_vec();
    let is_rule =
        !squares.iter().any(is_queen) && (squares.len() != size || squares.contains(&'-'));
    let columns = if squares.iter().all(is_queen) && (!squares.is_empty() || text.len() == 2 * size)
    {
        // The classic layout, where a free square is two spaces.
        text.chars().positions(|c| is_queen(&c)).map(|at| at / 2).collect_vec()
    } else if size > 2
        && squares.len() == size
        && squares.iter().all(|c| "01".contains(*c))
        && squares.contains(&'0')
    {
        squares.iter().positions(|&c| c == '1').collect()
    } else if !is_rule && squares.iter().all(|c| is_queen(c) || OTHER_SQUARES.contains(*c)) {
        squares.iter().positions(is_queen).collect()
    } else {
        return None;
    };
    Some(columns.into_iter().map(|column| column as u32 + 1).collect())
}

fn to_answer(board: &[(usize, Vec<u32>)]) -> Written {
    let column = |(row, (_, columns)): (usize, &(usize, Vec<u32>))| match columns[..] {
        [column] => Ok(column),
        _ => Err(Flaw::Wrong(format!("row {} has {}", row + 1, counted(columns.len(), "queen")))),
    };
    Written { line: board[0].0, answer: board.iter().enumerate().map(column).collect() }
}

/// A list of columns, perhaps after a label; `None` for a heading, a total or an empty line.
fn read_list(text: &str, size: usize, is_only_line: bool) -> Option<Result<Vec<u32>, Flaw>> {
    let (label, list) = text.rsplit_once(':').unwrap_or(("", text));
    let digits = list.trim();
    if digits.len() == size
        && (3..10).contains(&size)
        && label.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Some(Ok(digits.bytes().map(|byte| u32::from(byte - b'0')).collect()));
    }
    match read_numbers(list) {
        Some(columns) if columns.len() > 1 => Some(Ok(columns)),
        Some(columns) if columns.len() == 1 && label.is_empty() && (size == 1 || is_only_line) => {
            Some(Ok(columns))
        }
        Some(_) => None,
        None if is_prose(text) => None,
        None => Some(Err(Flaw::Unreadable(Error::new(format!(
            "{} is neither a list of columns nor a row of a board",
            quoted(text)
        ))))),
    }
}
