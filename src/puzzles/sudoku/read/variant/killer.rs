//! The two one-line formats of 9x9 killers.

use itertools::Itertools;

use crate::base::error::{Result, bail};
use crate::base::text::{counted, quoted};
use crate::puzzles::sudoku::rules::{CAGE, DIAGONAL, Rule};
use crate::puzzles::sudoku::{Geometry, Sudoku};

const GRID: Geometry = Geometry::CLASSIC;

/// `None` if `text` is in neither format.
pub(super) fn read(text: &str) -> Option<Result<Sudoku>> {
    let is_short = text.len() > 60
        && text.bytes().fold(0, u8::max) > b';'
        && !text.contains([' ', '=', '/'])
        && text.matches(['<', '>', '^', '`']).count() > 8;
    let rules = match text.strip_prefix("3x3:") {
        Some(rest) if rest.contains(":k:") => long(rest),
        _ if is_short => short(text),
        _ => return None,
    };
    Some(rules.map(|rules| Sudoku { rules, ..Sudoku::empty(GRID) }))
}

/// A cage's head holds its sum, and each other cell points towards the head.
fn short(text: &str) -> Result<Vec<Rule>> {
    let symbols = text.chars().collect_vec();
    if symbols.len() != GRID.cells() {
        bail!("this killer has {}, but needs 81", counted(symbols.len(), "cell"));
    }
    let heads: Vec<usize> = (0..GRID.cells()).map(|cell| head(&symbols, cell)).try_collect()?;
    let cage = |&head: &usize| {
        let sum = match symbols[head] {
            symbol @ ('0'..='9' | 'A'..='Z') => symbol.to_digit(36),
            symbol @ 'a'..='j' => symbol.to_digit(36).map(|letter| letter + 26),
            symbol => bail!(
                "{} is {}, which is neither a sum nor an arrow",
                GRID.cell_name(head),
                quoted(&symbol.to_string())
            ),
        };
        let cells = heads.iter().positions(|&other| other == head).collect();
        Rule::new(&CAGE, sum, cells, GRID)
    };
    heads.iter().unique().map(cage).collect()
}

fn head(symbols: &[char], start: usize) -> Result<usize> {
    let mut cell = start;
    for _ in symbols {
        let (down, right) = match symbols[cell] {
            '<' => (0, -1),
            '>' => (0, 1),
            '^' => (-1, 0),
            'v' => (1, 0),
            '`' => (-1, -1),
            '\'' => (-1, 1),
            ',' => (1, -1),
            '.' => (1, 1),
            _ => return Ok(cell),
        };
        match [(cell / 9).wrapping_add_signed(down), (cell % 9).wrapping_add_signed(right)] {
            [row @ ..9, column @ ..9] => cell = row * 9 + column,
            _ => bail!("the arrow at {} points out of the grid", GRID.cell_name(cell)),
        }
    }
    bail!("the arrows from {} go round in a loop, and reach no sum", GRID.cell_name(start))
}

/// `text` is `:k:` or `d:k:`, and then each cell's sum times 256, plus its cage's number.
fn long(text: &str) -> Result<Vec<Rule>> {
    let (flags, numbers) = text.split_once(":k:").unwrap_or_default();
    let mut rules = match flags {
        "" => Vec::new(),
        "d" => vec![Rule::new(&DIAGONAL, None, Vec::new(), GRID)?],
        _ => bail!("unknown rule {} in this killer's header; only `d` is known", quoted(flags)),
    };
    let number = |(cell, field): (usize, &str)| match field.trim().parse() {
        Ok(number) => Ok(number),
        Err(_) => bail!("entry {} of this killer is {}, not a number", cell + 1, quoted(field)),
    };
    let numbers: Vec<u32> =
        numbers.split_terminator(':').enumerate().map(number).collect::<Result<_>>()?;
    if numbers.len() != GRID.cells() {
        bail!("this killer has {}, but needs 81", counted(numbers.len(), "cell"));
    }
    let cages = numbers.iter().filter(|&&number| number >= 256).unique().collect_vec();
    if let Some(&&number) = cages.iter().duplicates_by(|&&&number| number % 256).next() {
        bail!("cage {} of this killer has two different sums", number % 256);
    }
    for &number in cages {
        let cells = numbers.iter().positions(|&other| other == number).collect();
        rules.push(Rule::new(&CAGE, Some(number / 256), cells, GRID)?);
    }
    Ok(rules)
}
