//! What each stroke does to a Sudoku.

use itertools::Itertools;

use super::palette::gesture;
use crate::base::error::{Result, bail};
use crate::base::ordering::Ordered;
use crate::base::text::quoted;
use crate::kit::family::{Gesture, Stroke};
use crate::kit::grid::grouped_cells;
use crate::puzzles::sudoku::read::read_rules;
use crate::puzzles::sudoku::rules::{CAGE, Kind, QUAD, REGION, Rule, Scope};
use crate::puzzles::sudoku::{Geometry, Sudoku};

impl Sudoku {
    pub(super) fn set_digit(&mut self, Stroke { cells, value }: Stroke) -> Result<()> {
        let last = self.geometry.size() as u32;
        let Some(digit) = (1..=last).find(|&it| self.symbol(it).eq_ignore_ascii_case(value)) else {
            bail!("{} is not from {} to {}", quoted(value), self.symbol(1), self.symbol(last));
        };
        cells.iter().for_each(|&cell| self.candidates[cell] = 1 << (digit - 1));
        Ok(())
    }

    /// Boxes take the place of a whole jigsaw. Fewer regions stay, as extra ones.
    pub(super) fn switch_boxes(&mut self) -> Result<()> {
        let side = self.geometry.size();
        match self.geometry.has_boxes() {
            true => self.set_layout(Geometry::without_boxes(side)?, Vec::new()),
            false => {
                let regions = self.areas().1.into_iter().map(|it| self.rules[it].cells.clone());
                let extra = Some(regions.collect_vec()).filter(|all| all.len() < side);
                self.set_layout(Geometry::of_size(side)?, extra.unwrap_or_default())
            }
        }
    }

    /// Each part of the right size becomes a region, unless those parts are the usual boxes.
    pub(super) fn set_borders(&mut self, pairs: &[usize]) -> Result<()> {
        let (side, mut parts) = (self.geometry.size(), grouped_cells(&self.size().parted(pairs)));
        parts.retain(|cells| cells.len() == side);
        let layouts = [self.geometry].into_iter().chain(Geometry::of_size(side));
        let mut boxed = layouts.filter(|it| it.has_boxes());
        match boxed.find(|it| it.boxes().iter().ordered().eq(parts.iter().ordered())) {
            Some(geometry) => self.set_layout(geometry, Vec::new()),
            None => self.set_layout(Geometry::without_boxes(side)?, parts),
        }
    }

    /// The other rules are stated anew, since some depend on the boxes.
    fn set_layout(&mut self, geometry: Geometry, regions: Vec<Vec<usize>>) -> Result<()> {
        let (old_regions, old) = (self.areas().1, std::mem::take(&mut self.rules));
        self.geometry = geometry;
        let (board, mut rules) = (self.board(), Vec::new());
        for cells in regions {
            rules.push(Rule::on(&REGION, None, cells, &board)?);
        }
        for (_, rule) in old.iter().enumerate().filter(|it| !old_regions.contains(&it.0)) {
            rules.extend(read_rules(&rule.to_string(), &board)?);
        }
        self.add_rules(rules)
    }

    /// Puts a rule's mark into cells, or takes it out. All such marks make one rule.
    pub(super) fn set_marks(&mut self, keyword: &str, cells: &[usize], is_on: bool) -> Result<()> {
        let Some(kind) = Kind::named(keyword) else { return Ok(()) };
        let (board, mut own) =
            (self.board(), self.rules_of(kind).map(|it| it.cells.clone()).collect_vec());
        own.iter_mut().for_each(|old| old.retain(|cell| !cells.contains(cell)));
        if is_on {
            let last = own.pop().unwrap_or_default();
            own.push([&last, cells].concat());
        }
        self.rules.retain(|rule| rule.kind != kind);
        let rules = own.into_iter().filter(|it| !it.is_empty());
        self.add_rules(
            rules.map(|it| Rule::on(kind, None, it, &board)).collect::<Result<Vec<_>>>()?,
        )
    }

    /// It takes the place of a rule that would be drawn in the same place, as a cage does of any that it overlaps.
    pub(super) fn draw_rule(&mut self, kind: &'static Kind, stroke: Stroke) -> Result<()> {
        let Stroke { cells, value } = stroke;
        if kind.scope == Scope::Grid && self.rules_of(kind).next().is_some() {
            self.rules.retain(|rule| rule.kind != kind);
            return Rule::settle(&mut self.rules);
        } else if gesture(kind) == Some(Gesture::Cells) {
            return self.set_marks(kind.keyword, cells, true);
        } else if *kind == CAGE && cells.len() == 1 && ["", "0"].contains(&value) {
            return Ok(());
        }
        // A circle's digits are typed without spaces.
        let is_spelled = *kind == QUAD && self.geometry.highest() <= 9;
        let value = &if is_spelled { value.chars().join(" ") } else { value.into() };
        let numbers = value.split([' ', ',']).filter(|word| !word.is_empty());
        let Ok(numbers) = numbers.map(str::parse).collect::<Result<Vec<i64>, _>>() else {
            bail!("{} is not a whole number", quoted(value));
        };
        let new = Rule::on(kind, numbers, self.cells_of_stroke(kind, cells)?, &self.board())?;
        let overlaps = |old: &Rule| old.cells.iter().filter(|it| new.cells.contains(it)).count();
        self.rules.retain(|old| match kind.scope {
            Scope::Pair => old.kind.scope != Scope::Pair || overlaps(old) < 2,
            _ => {
                old.kind != kind
                    || (old.cells != new.cells && (*kind != CAGE || overlaps(old) == 0))
            }
        });
        self.add_rules([new])
    }

    /// A clue outside the grid covers the whole line that the stroke starts.
    fn cells_of_stroke(&self, kind: &Kind, cells: &[usize]) -> Result<Vec<usize>> {
        let board = self.board();
        Ok(match (kind.scope, cells) {
            (Scope::Edge, _) => {
                let (side, index) = self.size().outside_place(cells)?;
                self.size().line_from(side, index)
            }
            (Scope::Diagonal, &[first, second, ..]) => {
                board.offset(first, second).map_or(cells.to_vec(), |step| board.ray(first, step))
            }
            _ => cells.to_vec(),
        })
    }
}
