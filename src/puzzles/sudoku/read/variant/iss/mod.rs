//! Strings of the Interactive Sudoku Solver: items such as `.Cage~3~R1C1~R1C2`.

mod items;
mod rules;
mod shape;

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::base::error::Result;
use crate::kit::family::Notation;
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::read::notes::Notes;
use crate::puzzles::sudoku::rules::REGION_LABELS;
use items::{GROUPS, Item};
use rules::RuleReader;
use shape::Setting;

/// A line of so many items is a puzzle, even without givens.
const ITEMS_OF_A_PUZZLE: usize = 5;

const NUMBERED_REGIONS: &str = "A given names the number of a region. Regions are numbered in reading order here, and ISS may number them otherwise.";

/// What some lines hold, to tell a puzzle on several lines from several puzzles.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    has_shape: bool,
    has_givens: bool,
    could_stand_alone: bool,
    is_cut_short: bool,
    /// How many more groups it opens than it closes.
    open_groups: isize,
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
            has_givens: text.contains(".~"),
            // A group has many items, but is only one rule.
            could_stand_alone: (!GROUPS.contains(&name) || text.contains(".Shape"))
                && (text.contains(".~") || text.matches('.').count() >= ITEMS_OF_A_PUZZLE),
            is_cut_short: text.ends_with('~'),
            open_groups: text
                .split('.')
                .filter_map(|item| item.split('~').next())
                .map(group_change)
                .sum(),
            has_several_lines: false,
        })
    }

    pub(super) fn has_only_rules(self) -> bool {
        !self.has_shape && !self.has_givens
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
        if self.open_groups > 0 {
            is_another = false;
        } else if self.has_shape && next.has_shape {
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
            open_groups: self.open_groups + next.open_groups,
            has_several_lines: true,
            ..next
        };
        !is_another
    }
}

fn group_change(name: &str) -> isize {
    isize::from(GROUPS.contains(&name)) - isize::from(name == "End")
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
    let items = Item::tree(&items)?;
    let setting = Setting::of(&items)?;
    let mut reader = RuleReader::new(&setting);
    let mut sudoku = Sudoku::empty(setting.board.geometry).on_board(&setting.board);
    sudoku.add_rules(reader.all(&items)?)?;
    sudoku.caveats = reader.caveats;
    let labels = setting.board.layer_named(REGION_LABELS).unwrap_or_default();
    if sudoku.candidates[labels].iter().any(|&set| set != sudoku.geometry.all_digits()) {
        sudoku.caveats.push(NUMBERED_REGIONS.into());
    }
    Ok(sudoku)
}
