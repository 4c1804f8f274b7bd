//! The tools with which a setter draws a Sudoku's clues: one for each kind of rule that a stroke can state.

use itertools::Itertools;

use super::read::read_rules;
use super::rules::{CAGE, KINDS, Kind, Look, QUAD, REGION, Rule, Scope};
use super::{Geometry, Sudoku};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::ordering::Ordered;
use crate::base::text::{capitalised, quoted};
use crate::kit::family::{Converted, Editable, Puzzle, Stroke, Target, Tool, ValueNeed};
use crate::kit::grid::Size;

const DIGIT: &str = "digit";
const BOXES: &str = "boxes";
/// These rules head the list.
const COMMON: [&str; 10] =
    ["cage", "region", "thermo", "arrow", "whisper", "renban", "white-dot", "black-dot", "x", "v"];

impl Editable for Sudoku {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let help = tr!(language, "Select a cell, and type its number.");
        let digit = Tool::on_cells(DIGIT, tr!(language, "Number"), help);
        let help = tr!(language, "Switches the boxes on or off. A jigsaw has regions instead.");
        let boxes = Tool::on_cells(BOXES, tr!(language, "Boxes"), help);
        let kinds = KINDS.iter().filter_map(|kind| tool_for(kind, language));
        let rank =
            |tool: &Tool| COMMON.iter().position(|&it| it == tool.name).unwrap_or(COMMON.len());
        let kinds = kinds.ordered_by_key(|tool| (rank(tool), !tool.takes_cells, tool.name));
        let most_characters = Some(self.symbol(self.geometry.size() as u32).len());
        let first =
            [Tool { value: ValueNeed::Required, most_characters, ..digit }, Tool::erase(language)];
        first.into_iter().chain(kinds).chain([Tool { takes_cells: false, ..boxes }]).collect()
    }

    fn edited(&self, tool: &str, stroke: Stroke) -> Result<Converted> {
        let mut sudoku = self.clone();
        match (tool, Kind::named(tool)) {
            (DIGIT, _) => sudoku.set_digit(stroke)?,
            (BOXES, _) => sudoku.switch_boxes()?,
            (_, Some(kind)) => sudoku.draw_rule(kind, stroke)?,
            _ => sudoku.erase(stroke.cells)?,
        }
        sudoku.convert(Target::Text)
    }

    fn with_clues(&self, clues: &[String]) -> Result<Converted> {
        let (mut sudoku, board) = (self.clone(), self.board());
        clues.iter().try_for_each(|clue| sudoku.add_rules(read_rules(clue, &board)?))?;
        sudoku.convert(Target::Text)
    }

    fn link_formats(&self) -> &'static [Target] {
        &[Target::Sudokupad, Target::Fpuzzles]
    }
}

fn tool_for(kind: &Kind, language: Language) -> Option<Tool> {
    let is_plain = kind.pattern.is_none() && kind.layers.is_none();
    let usage = match kind.scope {
        _ if !is_plain => return None,
        Scope::Grid => tr!(language, "Switches this rule on or off."),
        _ if matches!(kind.look, Look::Listed | Look::Stated) => return None,
        _ if *kind == QUAD => tr!(language, "Select the top left cell of the four."),
        Scope::House | Scope::Set | Scope::Each => tr!(language, "Drag over its cells."),
        Scope::List(_) | Scope::Pair => tr!(language, "Drag from its first cell to its last."),
        Scope::Edge | Scope::Diagonal => {
            tr!(language, "Start at the edge of the grid, beside the clue, and drag inwards.")
        }
        Scope::Parts | Scope::Layer | Scope::Branches => return None,
    };
    let value = match (kind.numbers.start(), kind.numbers.end()) {
        (1.., _) => ValueNeed::Required,
        (_, 1..) if kind.scope != Scope::Grid => ValueNeed::Optional,
        _ => ValueNeed::None,
    };
    Some(Tool {
        name: kind.keyword,
        label: match kind.keyword {
            letter if letter.len() == 1 => letter.to_uppercase(),
            keyword => capitalised(&language.text(keyword).replace('-', " ")),
        },
        help: language.paragraph([language.text(kind.demand), &usage]).replace('`', ""),
        takes_cells: kind.scope != Scope::Grid,
        value,
        most_characters: None,
    })
}

impl Sudoku {
    /// A grid for a setter to start from. One whose size is prime has no boxes.
    pub(crate) fn blank(size: Size) -> Result<Self> {
        let side = size.side()?;
        Geometry::of_size(side).or_else(|_| Geometry::without_boxes(side)).map(Self::empty)
    }

    fn set_digit(&mut self, Stroke { cells, value }: Stroke) -> Result<()> {
        let last = self.geometry.size() as u32;
        let Some(digit) = (1..=last).find(|&it| self.symbol(it).eq_ignore_ascii_case(value)) else {
            bail!("{} is not from {} to {}", quoted(value), self.symbol(1), self.symbol(last));
        };
        cells.iter().for_each(|&cell| self.candidates[cell] = 1 << (digit - 1));
        Ok(())
    }

    /// The rules are stated anew, since some depend on the boxes.
    fn switch_boxes(&mut self) -> Result<()> {
        if !self.geometry.is_standard() {
            bail!("on this grid, set the boxes with a line such as `boxes 2x3` in the text");
        }
        self.geometry = match self.geometry.has_boxes() {
            true => Geometry::without_boxes(self.geometry.size())?,
            false => Geometry::of_size(self.geometry.size())?,
        };
        let (board, old) = (self.board(), std::mem::take(&mut self.rules));
        let rules = old.iter().map(|rule| read_rules(&rule.to_string(), &board));
        self.add_rules(rules.flatten_ok().collect::<Result<Vec<_>>>()?)
    }

    /// It takes the place of a rule of its kind on the same cells. A cage or a region takes that of any it overlaps.
    fn draw_rule(&mut self, kind: &'static Kind, Stroke { cells, value }: Stroke) -> Result<()> {
        if kind.scope == Scope::Grid && self.rules_of(kind).next().is_some() {
            self.rules.retain(|rule| rule.kind != kind);
            return Rule::settle(&mut self.rules);
        } else if *kind == CAGE && cells.len() == 1 && value.is_empty() {
            return Ok(());
        }
        let numbers = value.split([' ', ',']).filter(|word| !word.is_empty());
        let Ok(numbers) = numbers.map(str::parse).collect::<Result<Vec<i64>, _>>() else {
            bail!("{} is not a whole number", quoted(value));
        };
        let new = Rule::on(kind, numbers, self.cells_of_stroke(kind, cells)?, &self.board())?;
        let is_area = [&CAGE, &REGION].contains(&kind);
        let overlaps = |old: &Rule| old.cells.iter().any(|cell| new.cells.contains(cell));
        let is_replaced = |old: &Rule| old.cells == new.cells || (is_area && overlaps(old));
        self.rules.retain(|old| old.kind != kind || !is_replaced(old));
        self.add_rules([new])
    }

    /// A clue outside the grid covers the whole line that the stroke starts, and a tap in a cage means all of it.
    fn cells_of_stroke(&self, kind: &Kind, cells: &[usize]) -> Result<Vec<usize>> {
        let board = self.board();
        Ok(match (kind.scope, cells) {
            (Scope::Edge, _) => {
                let size = Size::new(self.geometry.columns(), self.geometry.rows())?;
                let (side, index) = size.outside_place(cells)?;
                size.line_from(side, index)
            }
            (_, [only]) if *kind == CAGE => {
                let tapped = self.rules_of(&CAGE).find(|cage| cage.cells.contains(only));
                tapped.map_or(cells, |cage| &cage.cells).to_vec()
            }
            (Scope::Diagonal, &[first, second, ..]) => {
                board.offset(first, second).map_or(cells.to_vec(), |step| board.ray(first, step))
            }
            _ => cells.to_vec(),
        })
    }

    /// Takes away the digits in `cells`, or else the latest rule that has one of them.
    fn erase(&mut self, cells: &[usize]) -> Result<()> {
        let all = self.geometry.all_digits();
        if cells.iter().any(|&cell| self.candidates[cell] != all) {
            cells.iter().for_each(|&cell| self.candidates[cell] = all);
            return Ok(());
        }
        let is_touched = |rule: &Rule| rule.cells.iter().any(|cell| cells.contains(cell));
        if let Some(index) = self.rules.iter().rposition(is_touched) {
            self.rules.remove(index);
        }
        Rule::settle(&mut self.rules)
    }
}
