//! Strings of the Interactive Sudoku Solver: items such as `.Cage~3~R1C1~R1C2`.

use std::borrow::Cow;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::layout::Layout;
use crate::error::{Error, Result, bail};
use crate::family::Notation;
use crate::puzzles::sudoku::read::notes::Notes;
use crate::puzzles::sudoku::rules::{
    CAGE, FALLING, KINDS, Kind, RISING, Rule, Scope, WHISPER, side_by_side,
};
use crate::puzzles::sudoku::{Geometry, Sudoku};
use crate::text::quoted;

/// A line of so many items is a puzzle, even without givens.
const ITEMS_OF_A_PUZZLE: usize = 5;

/// What some lines hold, to tell a puzzle on several lines from several puzzles.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    has_shape: bool,
    could_stand_alone: bool,
    is_cut_short: bool,
    /// Then the file does not have a puzzle on each line.
    has_several_lines: bool,
}

impl Contents {
    /// `None` unless `line` starts with an item, or is a link with items.
    pub(super) fn of(line: &str) -> Option<Self> {
        let text = unlinked(line)?;
        let name = text.strip_prefix('.')?.split(['~', '.']).next()?;
        // A row of a large grid may start with a blank and letters too, but they have one case.
        let is_name = name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.contains(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphabetic());
        (is_name || text.contains('~')).then(|| Self {
            has_shape: text.contains(".Shape"),
            could_stand_alone: text.contains(".~")
                || text.matches('.').count() >= ITEMS_OF_A_PUZZLE,
            is_cut_short: text.ends_with('~'),
            has_several_lines: false,
        })
    }

    /// Whether `line` belongs to the same puzzle as the lines `so_far`. If so, it is counted in.
    pub(super) fn continues_with(
        &mut self,
        so_far: &[(usize, String)],
        (number, line): (usize, &str),
        notes: &mut Notes,
    ) -> bool {
        let is_wrapped =
            line.contains('~') && !line.starts_with('.') && !line.contains([' ', '\t', ':', ',']);
        if line.starts_with('~') || is_wrapped || (self.is_cut_short && !line.is_empty()) {
            self.is_cut_short = line.ends_with('~');
            return true;
        }
        let Some(next) = Self::of(line).filter(|_| line.starts_with('.')) else { return false };
        let mut is_another =
            self.could_stand_alone && next.could_stand_alone && !self.has_several_lines;
        if self.has_shape && next.has_shape {
            is_another = true;
        } else if is_another && self.has_shape {
            is_another = !fits(so_far, line);
            notes.doubt(|| match is_another {
                true => format!("line {number} has no `Shape`, and is read as a 9x9 of its own; if it goes on with the line before, join the two"),
                false => format!("line {number} has no `Shape`, and is read as part of the puzzle before it; an empty line would part them"),
            });
        }
        *self = Self {
            has_shape: self.has_shape || next.has_shape,
            could_stand_alone: self.could_stand_alone || next.could_stand_alone,
            has_several_lines: true,
            ..next
        };
        !is_another
    }
}

/// Whether `line`, which has no `Shape`, adds to the puzzle of the lines `so_far` rather than being a 9x9 of its own.
fn fits(so_far: &[(usize, String)], line: &str) -> bool {
    let line = [(0, line.to_owned())];
    let (Ok(first), Ok(both)) = (read(so_far), read(&[so_far, &line].concat())) else {
        return false;
    };
    // A 9x9 would hardly keep to a smaller grid's corner, and cannot reach beyond its own edge.
    let Some(alone) = read(&line).ok().filter(|_| first.geometry.size() >= 9) else { return true };
    let givens = |sudoku: &Sudoku| {
        sudoku.candidates.iter().filter(|&&set| set != sudoku.geometry.all_digits()).count()
    };
    givens(&alone) > 0
        && givens(&both) == givens(&first) + givens(&alone)
        && both.why_none().is_none()
}

/// The items of `line`, out of their link if they are in one, and without spaces.
fn unlinked(line: &str) -> Option<String> {
    let text = match line.split_once('?').filter(|_| line.starts_with("http")) {
        Some((_, query)) => {
            let items =
                query.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("q="))?;
            percent_decode_str(&items.replace('+', " ")).decode_utf8_lossy().into_owned().into()
        }
        None if line.starts_with('.') => Cow::Borrowed(line),
        None => return None,
    };
    Some(text.split_whitespace().collect())
}

pub(super) fn read(lines: &[(usize, String)]) -> Result<Sudoku> {
    let mut items: Vec<(usize, String)> = Vec::new();
    for (number, line) in lines {
        let text = unlinked(line).unwrap_or_else(|| line.split_whitespace().collect());
        let mut parts = text.split('.');
        let rest_of_last = parts.next().unwrap_or_default();
        if let Some((_, last)) = items.last_mut() {
            last.push_str(rest_of_last);
        }
        items.extend(parts.map(|item| (*number, item.into())));
    }
    let words = |item| str::split(item, '~').collect_vec();
    let named = |name| items.iter().filter(move |(_, item)| item.split('~').next() == Some(name));
    let size = match named("Shape").at_most_one() {
        Ok(Some((line, item))) => size(&words(item)[1..]).map_err(|error| error.at_line(*line))?,
        Ok(None) => 9,
        Err(_) => bail!("`.Shape` is given twice"),
    };
    // As in ISS, a size that boxes cannot tile has no boxes.
    let geometry = match Geometry::of_size(size) {
        Ok(geometry) if named("NoBoxes").next().is_none() => geometry,
        _ => Geometry::without_boxes(size)?,
    };
    let mut sudoku = Sudoku::empty(geometry);
    for (line, item) in &items {
        let words = words(item);
        add(&mut sudoku, words[0], &words[1..]).map_err(|error| error.at_line(*line))?;
    }
    Ok(sudoku)
}

fn size(arguments: &[&str]) -> Result<usize> {
    let Some(shape) = arguments.first() else { return Ok(9) };
    let Some(Ok(size)) =
        shape.split_once('x').filter(|(a, b)| a == b).map(|(side, _)| side.parse())
    else {
        bail!("`.Shape` is {}, but only square grids such as 9x9 are supported", quoted(shape));
    };
    match &arguments[1..] {
        [] => Ok(size),
        [values]
            if [format!("1-{size}"), format!("{size}")].iter().any(|usual| usual == values) =>
        {
            Ok(size)
        }
        values => bail!(
            "`.Shape` has the values {}, but only 1 to {size} are supported",
            quoted(&values.join("~"))
        ),
    }
}

fn add(sudoku: &mut Sudoku, name: &str, arguments: &[&str]) -> Result<()> {
    let geometry = sudoku.geometry;
    let global = |kind| Rule::new(kind, None, Vec::new(), geometry).map(|rule| vec![rule]);
    sudoku.rules.extend(match (name, arguments) {
        ("" | "Given", _) => {
            return arguments.iter().try_for_each(|given| add_given(sudoku, given));
        }
        ("Shape", _) | ("NoBoxes", []) => Vec::new(),
        ("Diagonal", ["1"]) => global(&RISING)?,
        ("Diagonal", ["-1"]) => global(&FALLING)?,
        ("Jigsaw", [layout] | [_, layout]) => {
            Layout::on_one_line(layout)?.without_filler().regions(geometry)?
        }
        ("Diagonal", _) => bail!("`.Diagonal` takes 1 or -1"),
        ("Jigsaw" | "NoBoxes", _) => bail!("`.{name}` has the wrong number of arguments"),
        ("AllDifferent", _) => rules(&CAGE, &[&["0"], arguments].concat(), geometry)?,
        _ => match KINDS.into_iter().find(|kind| kind.iss_name == Some(name)) {
            Some(kind) => rules(kind, arguments, geometry)?,
            None => {
                let known = KINDS.iter().filter_map(|kind| kind.iss_name).join(", ");
                bail!(
                    "unknown rule {}; the rules are Diagonal, Jigsaw, AllDifferent, {known}",
                    quoted(name)
                )
            }
        },
    });
    Ok(())
}

fn rules(kind: &'static Kind, arguments: &[&str], geometry: Geometry) -> Result<Vec<Rule>> {
    let number = arguments.first().and_then(|first| first.parse::<u32>().ok());
    let cells = arguments[usize::from(number.is_some())..].iter().map(|name| cell(name, geometry));
    let cells: Vec<usize> = cells.try_collect()?;
    let number = number.or((*kind == WHISPER).then_some(5));
    // One item marks every two of its cells that are side by side.
    let pairs =
        cells.iter().copied().array_combinations().filter(|&[a, b]| side_by_side(geometry, a, b));
    let is_paired = |cell| pairs.clone().any(|pair| pair.contains(cell));
    if matches!(kind.scope, Scope::Pair)
        && (3..=geometry.cells()).contains(&cells.len())
        && cells.iter().all(is_paired)
    {
        return pairs.map(|pair| Rule::new(kind, number, pair.into(), geometry)).collect();
    }
    Ok(vec![Rule::new(kind, number, cells, geometry)?])
}

/// `R1C1_5`, or with several candidates, `R1C1_1_3`.
fn add_given(sudoku: &mut Sudoku, given: &str) -> Result<()> {
    let (name, values) = given.split_once('_').unwrap_or((given, ""));
    let (cell, size) = (cell(name, sudoku.geometry)?, sudoku.geometry.size());
    let add = |set: u32, value: &str| {
        value
            .parse()
            .ok()
            .filter(|digit| (1..=size).contains(digit))
            .map(|digit| set | 1 << (digit - 1))
    };
    let Some(set) = values.split('_').try_fold(0, add) else {
        bail!("{} is no given; write a value from 1 to {size}, as in R1C1_2", quoted(given));
    };
    sudoku.candidates[cell] &= set;
    Ok(())
}

/// Rows and columns are one character each: `R1Cb` is in column 11.
fn cell(name: &str, geometry: Geometry) -> Result<usize> {
    let size = geometry.size();
    let index =
        |symbol: char| (symbol.to_digit(36)? as usize).checked_sub(1).filter(|&index| index < size);
    let place = match name.chars().collect_tuple() {
        Some(('R' | 'r', row, 'C' | 'c', column)) => index(row).zip(index(column)),
        _ => None,
    };
    let cause = || Error::new(format!("{} is no cell of this {size}x{size} grid", quoted(name)));
    place.map(|(row, column)| row * size + column).ok_or_else(cause)
}
