//! The generator that follows from a genre's rules.
//!
//! It draws a layout and a solution, and writes every clue that is true of it. Wherever deduction of the wanted
//! strength gets stuck, it tries small changes, and keeps those that leave no more open. Then it takes away the
//! clues that the same deduction can do without. Where no clue can go, the changes also make the puzzle harder.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::judging::Verdict;
use super::sampler::Sampler;
use super::{Draft, Drafted};
use crate::base::budget::Halt;
use crate::kit::family::Modelled;
use crate::kit::grid::{Board, Place};
use crate::solver::search::Solution;

/// A draft is given up after so many tries in a row that bring it no nearer: these, and the genre's own.
const LEAST_PATIENCE: usize = 20;
/// After so many tries that gain nothing, a change may leave one more variable open.
const TRIES_PER_SLACK: usize = 2;
/// So many changes may fail to give a valid puzzle, for each one that is judged.
const CHANGES_PER_TRY: usize = 20;

/// A board and a solution of it.
pub(crate) type Plan = (Board, Solution);

impl Draft<'_> {
    pub(crate) fn by_rules(&mut self) -> Drafted {
        let Some(plan) = self.first_plan()? else { return Ok(None) };
        let Some((plan, verdict)) = self.improved(plan)? else { return Ok(None) };
        if verdict.has_spares { self.dug(plan, verdict.trace) } else { Ok(Some(plan)) }
    }

    fn first_plan(&mut self) -> Drafted {
        let (mut board, genre) = (self.blank.clone(), self.blank.genre);
        // A solver finds random answers too slowly where numbers are open-ended.
        let is_slow = genre.is_open_ended();
        if !self.is_sketch || is_slow {
            match genre.rules.iter().rev().find_map(|rule| rule.sketch(self, &mut board)) {
                Some(solution) if solution.is_empty() => return Ok(None),
                Some(solution) => {
                    self.reclue(&mut board, &solution);
                    let is_valid = board.check(&solution).is_ok();
                    if is_valid || !self.is_sketch {
                        return Ok(is_valid.then_some((board, solution)));
                    }
                    board.clone_from(self.blank);
                }
                None => genre.clues.iter().for_each(|kind| (kind.lay_out)(self, &mut board)),
            }
        }
        if self.is_sketch {
            board.open_bare_regions();
        }
        let mut sampler = Sampler::new(&board, self)?;
        let Some(mut solution) = sampler.solve(&[])? else { return Ok(None) };
        for cell in self.shuffled(board.size.cells()).into_iter().step_by(3).filter(|_| !is_slow) {
            solution = sampler.resample(&solution, cell, self)?.unwrap_or(solution);
        }
        self.sampler = Some(sampler);
        if !self.is_sketch {
            genre.clues.iter().for_each(|kind| (kind.refit)(self, &mut board, &solution));
        }
        self.reclue(&mut board, &solution);
        Ok(Some((board, solution)))
    }

    /// Changes a plan until nothing is wrong with it.
    fn improved(&mut self, mut plan: Plan) -> Result<Option<(Plan, Verdict)>, Halt> {
        let (mut verdict, mut idle) = (self.judge(&plan, None)?, 0);
        let (mut least, mut stuck) = (verdict.distance, 0);
        let patience = LEAST_PATIENCE + self.blank.genre.patience * self.size().area() / 100;
        while !verdict.distance.is_none() {
            if idle > CHANGES_PER_TRY * patience {
                return Ok(None);
            }
            self.budget.check()?;
            let anywhere = self.random.random_range(0..plan.1.len());
            let at = verdict.open.choose(self.random).copied().unwrap_or(anywhere);
            let cell = self.cell_near(&plan.0, at);
            idle += 1;
            let Some(changed) = self.changed(&plan, cell)? else { continue };
            let mut focus = changed.0.variables_near(Place::Cell(cell));
            focus.extend(plan.1.iter().zip(&changed.1).positions(|(old, new)| old != new));
            let new = self.judge(&changed, Some((&verdict, &focus)))?;
            idle = if new.distance < least { 0 } else { idle + CHANGES_PER_TRY };
            (least, stuck) = (least.min(new.distance), stuck + 1);
            if new.distance.is_within(verdict.distance, stuck / TRIES_PER_SLACK) {
                stuck = if new.distance == verdict.distance { stuck } else { 0 };
                (plan, verdict) = (changed, new);
            }
        }
        Ok(Some((plan, verdict)))
    }

    /// The cell of a variable, or one beside it.
    fn cell_near(&mut self, board: &Board, variable: usize) -> usize {
        let own = board.spot(variable).cells(board.size)[0];
        let beside = board.size.around(own).choose(self.random).copied().flatten();
        beside.filter(|_| self.random.random()).unwrap_or(own)
    }
}
