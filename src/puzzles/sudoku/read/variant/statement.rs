//! One statement of our own format: a rule, or some clues.

use std::sync::Arc;

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::ordering::Ordered;
use crate::base::text::quoted;
use crate::kit::family::entries::tightened;
use crate::puzzles::sudoku::board::Board;
use crate::puzzles::sudoku::rules::{Arguments, KINDS, Kind, ONE_OF, Rule, RuleTally, Scope, Side};

const QUOTES: [char; 3] = ['"', '“', '”'];

/// A statement's first word in lower case, and the rest.
pub(in crate::puzzles::sudoku) fn split(statement: &str) -> (String, &str) {
    let end = statement.find([' ', '\t', ':', '(', '"']).unwrap_or(statement.len());
    let rest = &statement[end..];
    (statement[..end].to_ascii_lowercase(), rest.strip_prefix(':').unwrap_or(rest).trim())
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty())
}

/// The row and the column of `r1c2`, from 0.
pub(super) fn place(word: &str) -> Option<(usize, usize)> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| number.parse::<usize>().ok().map(|number| number.wrapping_sub(1));
    index(row).zip(index(column))
}

/// The side and the index, from 0, of `left-3`.
fn outside_place(word: &str) -> Option<(Side, usize)> {
    let (name, number) = word.split_once('-')?;
    let side = Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(name))?;
    Some((side, number.parse::<usize>().ok()?.wrapping_sub(1)))
}

/// Whether a word is `r1c2`, `r1c2-r1c5` or `left-3`.
pub(super) fn names_cells(word: &str) -> bool {
    word.split('-').all(|end| place(end).is_some()) || outside_place(word).is_some()
}

/// Whether it starts like `r1c1=5` or `VA1 = 2`.
pub(super) fn is_clue(statement: &str) -> bool {
    statement.split_once('=').is_some_and(|(name, _)| {
        let name = name.trim_end();
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

pub(in crate::puzzles::sudoku) fn kind_of(statement: &str) -> Result<&'static Kind> {
    let (keyword, _) = split(statement);
    Kind::named(&keyword).ok_or_else(|| {
        let likeness = |name: &&str| (strsim::jaro_winkler(name, &keyword) * 1000.0) as u32;
        let names = KINDS.iter().map(|kind| kind.keyword).chain(["jigsaw", "cages"]);
        let advice = match names.clone().max_by_key(likeness).filter(|name| likeness(name) > 850) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!("the rules are {}", names.ordered().join(", ")),
        };
        Error::new(format!("unknown rule {}; {advice}", quoted(&keyword)))
    })
}

/// A statement such as `cage 15 r1c1 r1c2`, or `r1c1=5 r1c2=3,4`.
pub(in crate::puzzles::sudoku) fn read_rules(statement: &str, board: &Board) -> Result<Vec<Rule>> {
    read_nested(statement, board, 0)
}

fn read_nested(statement: &str, board: &Board, depth: usize) -> Result<Vec<Rule>> {
    if is_clue(statement) {
        return read_clues(statement, board);
    }
    let kind = kind_of(statement)?;
    if kind.scope == Scope::Branches {
        return Ok(vec![Rule::any_of(
            read_branches(split(statement).1, board, depth + 1)?,
            board,
        )?]);
    }
    Ok(vec![Rule::of(kind, read_arguments(kind, statement, board)?, board)?])
}

/// What follows the keyword: numbers, then a pattern, then cells. None of it is held to the kind yet.
pub(in crate::puzzles::sudoku) fn read_arguments(
    kind: &Kind,
    statement: &str,
    board: &Board,
) -> Result<Arguments> {
    let mut arguments = Arguments::default();
    let rest = match (&split(statement).1.split(QUOTES).collect_vec()[..], kind.pattern) {
        ([plain], _) => (*plain).to_owned(),
        ([before, text, after], Some(read)) => {
            arguments.pattern = Some(Arc::new(read(text, board.geometry)?));
            format!("{before} {after}")
        }
        (_, Some(_)) => bail!("`{}` needs one pattern between two double quotes", kind.keyword),
        (_, None) => bail!("`{}` takes no pattern in double quotes", kind.keyword),
    };
    for (index, part) in rest.split('/').enumerate() {
        let mut words = words(part).peekable();
        while let Some(number) =
            words.next_if_map(|word| word.parse().ok().filter(|_| index == 0).ok_or(word))
        {
            arguments.numbers.push(number);
        }
        let mut cells = Vec::new();
        for word in words {
            cells.extend(read_cells(word, board)?);
            if cells.len() > limits::SUDOKU_RULE_CELLS {
                break;
            }
        }
        arguments.parts.push(cells);
    }
    Ok(arguments)
}

/// One cell, a straight run of them, a row or column from one side, or a whole layer.
pub(in crate::puzzles::sudoku) fn read_cells(word: &str, board: &Board) -> Result<Vec<usize>> {
    if let Some((side, index)) = outside_place(word) {
        return side.line(index, board.geometry).ok_or_else(|| {
            Error::new(format!("{} is off this {} grid", quoted(word), board.geometry.dimensions()))
        });
    }
    if let Some(layer) = board.layer_named(word) {
        return Ok(layer.collect());
    }
    let Some((from, to)) = word.split_once('-').filter(|(from, _)| !from.is_empty()) else {
        return Ok(vec![read_cell(word, board)?]);
    };
    let (from, to) = (read_cell(from, board)?, read_cell(to, board)?);
    match board.offset(from, to) {
        Some((0, 0)) => Ok(vec![from]),
        Some((down, right)) if down == 0 || right == 0 || down.abs() == right.abs() => {
            let ray = board.ray(from, (down.signum(), right.signum()));
            Ok(ray.into_iter().take_while_inclusive(|&cell| cell != to).collect())
        }
        _ => bail!("{} does not run along a row, a column or a diagonal", quoted(word)),
    }
}

fn read_cell(word: &str, board: &Board) -> Result<usize> {
    let (rows, columns) = (board.geometry.rows(), board.geometry.columns());
    let in_grid = place(word).filter(|&(row, column)| row < rows && column < columns);
    in_grid
        .map(|(row, column)| row * columns + column)
        .or_else(|| board.extra_named(word))
        .ok_or_else(|| {
            let layers = board.layers().map(|(_, range)| {
                format!(", and from {} to {}", board.name(range.start), board.name(range.end - 1))
            });
            Error::new(format!(
                "{} is no cell of this grid; they go from r1c1 to r{rows}c{columns}{}",
                quoted(word),
                layers.format("")
            ))
        })
}

fn read_clues(statement: &str, board: &Board) -> Result<Vec<Rule>> {
    let (statement, geometry) = (tightened(statement), board.geometry);
    let mut clues: Vec<(Vec<usize>, Vec<i64>)> = Vec::new();
    for word in words(&statement) {
        let value = match word.split_once('=') {
            Some((name, value)) => {
                clues.push((read_cells(name, board)?, Vec::new()));
                value
            }
            None => word,
        };
        match (
            value.parse().ok().filter(|value| geometry.values().contains(value)),
            clues.last_mut(),
        ) {
            (Some(value), Some((_, values))) => values.push(value),
            _ if word.to_ascii_lowercase().ends_with("=none") => {}
            _ => bail!(
                "{} is no clue; write values from {} to {}, as in r1c1=2 or r1c1=1,2",
                quoted(word),
                geometry.lowest(),
                geometry.highest()
            ),
        }
    }
    clues.into_iter().map(|(cells, values)| Rule::on(&ONE_OF, values, cells, board)).collect()
}

/// `(a and b) (c)`. Brackets and the word `and` mean nothing inside a pattern.
fn read_branches(text: &str, board: &Board, depth: usize) -> Result<Vec<Vec<Rule>>> {
    if depth > limits::SUDOKU_RULE_DEPTH {
        bail!("`any-of` may be nested at most {} deep", limits::SUDOKU_RULE_DEPTH);
    }
    let (mut branches, mut tally) = (Vec::<Vec<Rule>>::new(), RuleTally::default());
    let (mut open, mut is_quoted, mut start) = (0, false, 0);
    for (at, symbol) in text.char_indices() {
        let is_and = || text.get(at..at + 5).is_some_and(|word| word.eq_ignore_ascii_case(" and "));
        is_quoted ^= QUOTES.contains(&symbol);
        let end_length = match (symbol, open) {
            _ if is_quoted && open > 0 => None,
            ('(', 0) => {
                branches.push(Vec::new());
                (open, start) = (1, at + 1);
                None
            }
            (' ' | '\t', 0) => None,
            (_, 0) => {
                bail!("`any-of` takes rules in brackets, as in any-of (r1c1=1) (r1c2=1 and r1c3=2)")
            }
            ('(' | ')', _) => {
                open += if symbol == '(' { 1 } else { -1 };
                (open == 0).then_some(1)
            }
            (_, 1) if at >= start && is_and() => Some(4),
            _ => None,
        };
        if let Some((length, branch)) = end_length.zip(branches.last_mut()) {
            let statement = text[start..at].trim();
            if !statement.is_empty() {
                let rules = read_nested(statement, board, depth)?;
                tally.count(&rules)?;
                branch.extend(rules);
            }
            start = at + length;
        }
    }
    if open > 0 {
        bail!("a bracket of this `any-of` is not closed");
    }
    Ok(branches)
}
