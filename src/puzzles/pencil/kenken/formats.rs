//! How a KenKen is read and written.

use std::collections::HashMap;

use itertools::Itertools;

use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::grid::read::{Body, Line, read_regions, rows, write_regions};
use crate::kit::grid::{Board, Direction, Genre, Mark, Operation, Place, region_label};

/// Keeps the automaton of a product small.
const GREATEST_TARGET: u64 = 1_000_000_000_000;

pub(super) fn cage_clue(target: u64, operation: Option<Operation>, cells: usize) -> Result<Mark> {
    match operation {
        _ if !(1..=GREATEST_TARGET).contains(&target) => {
            bail!("a cage's target is from 1 to a million million")
        }
        None if cells > 1 => {
            bail!("a cage of several cells needs an operation: +, -, x, /, or ? for a hidden one")
        }
        Some(operation) if operation.needs_pair() && cells != 2 => {
            bail!(
                "subtraction and division are for cages of two cells, and this has {cells}; other sizes are a variant that puzzlesat lacks"
            )
        }
        _ => Ok(Mark::Cage(target, operation.filter(|_| cells > 1).unwrap_or(Operation::Add))),
    }
}

/// How many of `lines` it takes to have the rows of the grid, which is square.
fn grid_length(lines: &[Line]) -> Option<usize> {
    let mut filled = lines.iter().positions(|line| !line.is_blank());
    let side = rows(&lines[filled.clone().next()?..][..1]).ok()?[0].tokens.len();
    filled.nth(side - 1).map(|last| last + 1)
}

/// The list of cages may stand apart from the grid.
pub(super) fn continues(earlier: &[Line], line: &Line) -> Option<bool> {
    let is_first =
        || grid_length(earlier).is_some_and(|length| earlier[length..].iter().all(Line::is_blank));
    (earlier.last()?.is_blank()
        && (line.text.contains(['=', ':', '+', '-', '*', '×', '/', '÷']) || is_first()))
    .then_some(true)
}

/// A list of cages can have slashes for division.
pub(super) fn is_part(earlier: &[Line], line: &Line) -> bool {
    !earlier.is_empty() && line.text.contains([',', '=', ':']) && !line.text.contains(';')
}

pub(super) fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let (grid, list) = lines.split_at(grid_length(lines).unwrap_or(lines.len()));
    let (mut board, labels) = read_regions(genre, grid)?;
    let (cages, regions) =
        (board.region_cells(), labels.iter().zip(board.regions.clone()).collect::<HashMap<_, _>>());
    let mut is_listed = vec![false; cages.len()];
    for line in list {
        for entry in line.text.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty()) {
            let unreadable = || {
                line.error(format!(
                    "{} is not a cage of this grid with its clue; write one like `{} 12+`",
                    quoted(entry),
                    labels[0]
                ))
            };
            let (label, clue) = entry.split_once([' ', '\t', '=', ':']).ok_or_else(unreadable)?;
            let (region, clue) = (
                *regions.get(&label).ok_or_else(unreadable)?,
                clue.trim_start_matches([' ', '=', ':']),
            );
            if std::mem::replace(&mut is_listed[region], true) {
                return Err(line.error(format!("cage {} has two clues", quoted(label))));
            } else if clue == "?" {
                continue;
            }
            let (target, operation) = read_clue(clue).ok_or_else(unreadable)?;
            let mark = cage_clue(target, operation, cages[region].len());
            let mark = mark.map_err(|error| {
                line.error(format!("cage {}: {}", quoted(label), error.cause()))
            })?;
            board.clues.insert(Place::Region(region), mark);
        }
    }
    match is_listed.iter().position(|is_listed| !is_listed) {
        Some(region) => bail!(
            "cage {0} has no clue; below the grid, write a line like `{1} 12+`",
            quoted(labels[cages[region][0]]),
            labels[cages[region][0]]
        ),
        None => Ok(board),
    }
}

pub(super) fn read_clue(clue: &str) -> Option<(u64, Option<Operation>)> {
    let target = clue.trim_matches(|c: char| !c.is_ascii_digit());
    let operation = match clue.replacen(target, "", 1).trim() {
        "" => None,
        "+" => Some(Operation::Add),
        "-" => Some(Operation::Subtract),
        "x" | "X" | "*" | "×" => Some(Operation::Multiply),
        "/" | "÷" => Some(Operation::Divide),
        "?" => Some(Operation::Hidden),
        _ => return None,
    };
    Some((target.parse().ok()?, operation))
}

pub(super) fn write_text(board: &Board) -> [Vec<String>; 2] {
    let clue = |(region, cells): (usize, Vec<usize>)| {
        let clue = match board.clues.get(&Place::Region(region)) {
            Some(Mark::Cage(target, _)) if cells.len() == 1 => target.to_string(),
            Some(mark) => mark.to_string().replace('−', "-").replace('×', "x").replace('÷', "/"),
            None => "?".into(),
        };
        format!("{} {clue}", region_label(region))
    };
    let clues = board.region_cells().into_iter().enumerate().map(clue);
    [write_regions(board), clues.collect()]
}

/// An ID counts the open edges before each border: along the rows, and then down the columns. Clues follow.
pub(super) fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let (size, mut is_open) = (board.size, Vec::new());
    let edges = size.lines().flat_map(|(side, _, line)| {
        line.into_iter().filter_map(move |cell| size.edge(cell, side.opposite()))
    });
    while !body.skip(',') {
        let (open, has_border) = body.take(|letter| match letter {
            '_' => Some((0, true)),
            'a'..='z' => Some((25.min(letter as usize - 'a' as usize + 1), letter != 'z')),
            _ => None,
        })?;
        let repeats: usize = body.decimal()?.unwrap_or(1);
        let run = std::iter::repeat_n(true, open).chain(has_border.then_some(false));
        is_open.extend(std::iter::repeat_n(run, repeats).flatten().take(size.edge_count() + 2));
        if is_open.len() > size.edge_count() + 1 {
            break;
        }
    }
    if is_open.len() != size.edge_count() + 1 {
        bail!("its cages do not fit its size");
    }
    let is_open: HashMap<usize, bool> = edges.zip(is_open).collect();
    board.set_regions(size.components(|cell, way: Direction, _| {
        size.edge(cell, way).is_some_and(|edge| is_open[&edge])
    }));
    for (region, cells) in board.region_cells().into_iter().enumerate() {
        let operation = Operation::KNOWN[body.take(|letter| "asmd".find(letter))?];
        let target = body.decimal()?.ok_or_else(|| Error::new("a cage has no target"))?;
        board.clues.insert(Place::Region(region), cage_clue(target, Some(operation), cells.len())?);
    }
    Ok(())
}
