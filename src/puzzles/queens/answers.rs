//! Answers to N-queens as other programs print them: lists of columns, squares, or boards.

use std::mem::discriminant;

use itertools::Itertools;

use super::Queens;
use super::answer_layout::plain_lines;
use super::answer_line::{Content, read_line};
use super::check::{check, least_image};
use crate::base::text::{counted, to_ascii_forms};
use crate::kit::family::{AnswerError, ParsedAnswer};

pub(super) fn read_answers(queens: &Queens, text: &str) -> Vec<ParsedAnswer> {
    let text = to_ascii_forms(text);
    let (size, has_one_line) = (queens.size, text.trim().lines().count() == 1);
    let lines = plain_lines(&text, size).into_iter();
    let mut lines =
        lines.map(|(line, text)| (line, read_line(&text, size, has_one_line))).collect_vec();
    drop_column_labels(&mut lines, size);
    let base = index_base(lines.iter().map(|(_, content)| content), size);
    let mut answers = Vec::new();
    for run in lines.chunk_by(|a, b| discriminant(&a.1) == discriminant(&b.1)) {
        let (mut rows, mut pairs) = (Vec::new(), Vec::new());
        for &(line, ref content) in run {
            let mut add = |answer| answers.push(ParsedAnswer { line, answer });
            match content {
                Content::Rows(more) => rows.extend(more.iter().map(|row| (line, row))),
                Content::Pair(pair) => pairs.push((line, pair.map(|n| n.saturating_add(1 - base)))),
                Content::Square(square) => pairs.push((line, *square)),
                Content::Squares(squares) => add(from_squares(squares.iter().copied(), size)),
                Content::Columns(columns) => {
                    add(Ok(columns.iter().map(|n| n.saturating_add(1 - base)).collect()))
                }
                Content::Unreadable(error) => add(Err(AnswerError::Unreadable(error.clone()))),
                Content::Nothing => {}
            }
        }
        answers.extend(boards(&rows, size).map(|board| ParsedAnswer {
            line: board[0].0,
            answer: one_per_row(board.iter().map(|&(_, row)| row)),
        }));
        answers.extend(boards(&pairs, size).map(|board| ParsedAnswer {
            line: board[0].0,
            answer: from_squares(board.iter().map(|&(_, square)| square), size),
        }));
    }
    if queens.is_up_to_symmetry {
        // Another program may print any member of a symmetry class, so use the canonical one.
        let plain = Queens { size: queens.size, ..Queens::default() };
        let solutions = answers.iter_mut().flat_map(|written| &mut written.answer);
        for solution in solutions.filter(|solution| check(&plain, solution).is_ok()) {
            *solution = least_image(solution);
        }
    }
    answers
}

/// `1 2 3 4` beside a board labels its columns. It is never a solution, since its queens share a diagonal.
fn drop_column_labels(lines: &mut [(usize, Content)], size: usize) {
    if size == 1 || !lines.iter().any(|(_, content)| matches!(content, Content::Rows(_))) {
        return;
    }
    for (_, content) in lines {
        let counts_from = |base: u32| matches!(&*content, Content::Columns(c) if c.iter().copied().eq(base..base + size as u32));
        if counts_from(0) || counts_from(1) {
            *content = Content::Nothing;
        }
    }
}

/// Splits consecutive rows or squares into boards, since boards may follow each other without a gap.
fn boards<T>(parts: &[T], size: usize) -> impl Iterator<Item = &[T]> {
    parts.chunks(if parts.len().is_multiple_of(size) { size } else { parts.len() })
}

/// Whether the program counts from 0 or from 1. The majority of its lines decides, so that one wrong
/// line does not change how the others are read.
fn index_base<'a>(lines: impl Iterator<Item = &'a Content>, size: usize) -> u32 {
    let vote = |content: &Content| {
        let numbers = match content {
            Content::Columns(columns) => &columns[..],
            Content::Pair(pair) => pair,
            _ => &[],
        };
        i64::from(numbers.contains(&(size as u32))) - i64::from(numbers.contains(&0))
    };
    u32::from(lines.map(vote).sum::<i64>() >= 0)
}

fn from_squares(
    squares: impl Iterator<Item = [u32; 2]>,
    size: usize,
) -> Result<Vec<u32>, AnswerError> {
    let squares = squares.collect_vec();
    if squares.len() != size {
        let found = counted(squares.len(), "queen");
        let cause = format!("the answer has {found}, but the board needs {size}");
        return Err(AnswerError::Wrong(cause));
    }
    let mut rows = vec![Vec::new(); size];
    for [row, column] in squares {
        let off_board =
            || AnswerError::Wrong(format!("a queen is in row {row}, but rows go from 1 to {size}"));
        rows.get_mut((row as usize).wrapping_sub(1)).ok_or_else(off_board)?.push(column);
    }
    one_per_row(rows.iter())
}

fn one_per_row<'a>(rows: impl Iterator<Item = &'a Vec<u32>>) -> Result<Vec<u32>, AnswerError> {
    let column = |(row, columns): (usize, &Vec<u32>)| match columns[..] {
        [column] => Ok(column),
        _ => Err(format!("row {} has {}", row + 1, counted(columns.len(), "queen"))),
    };
    rows.enumerate().map(column).try_collect().map_err(AnswerError::Wrong)
}
