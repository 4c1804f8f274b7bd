//! The generator that follows from a genre's rules.
//!
//! It draws a layout and a solution, and writes every clue that is true of it. While a rival solution is left,
//! it changes the layout, a clue or the solution where the two differ. Then it takes away needless clues.

use std::collections::HashSet;

use itertools::Itertools;
use rand::RngExt;

use super::{Draft, Drafted};
use crate::base::budget::Halt;
use crate::base::language::Language;
use crate::base::ordering::Order;
use crate::kit::family::Modelled;
use crate::kit::grid::{Board, Home, Mark, Place, Size};
use crate::solver::model::{Int, compile};
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Solution};

/// A solution is changed within so many rows and columns of a cell. That keeps each search short.
const WINDOW: usize = 2;

fn is_near(size: Size, centre: usize, cell: usize) -> bool {
    let ((row, column), (y, x)) = (size.locate(centre), size.locate(cell));
    y.abs_diff(row).max(x.abs_diff(column)) <= WINDOW
}

impl Draft<'_> {
    pub(crate) fn by_rules(&mut self) -> Drafted {
        let Some((mut layout, mut solution)) = self.layout_and_solution()? else { return Ok(None) };
        let (mut board, mut sampler) = (layout.clone(), None);
        for _ in 0..self.size().area() {
            board = self.clued(&layout, &board, &solution);
            let Some((differences, rival)) = self.rival(&board, &solution)? else {
                return self.prune(board, solution, layout.genre.symmetry.is_some());
            };
            if let Some(found) = self.separated(&layout, [&solution, &rival], &differences)? {
                ((layout, solution), sampler) = (found, None);
                continue;
            }
            let of_rival: HashSet<_> = layout.true_clues(&rival).into_iter().collect();
            let telling = self
                .shuffled(layout.true_clues(&solution))
                .into_iter()
                .find(|it| !of_rival.contains(it));
            if let Some((place, mark)) = telling.filter(|_| self.random.random_ratio(2, 3)) {
                board.clues.insert(place, mark);
                continue;
            }
            // Where no clue may be left out, a bare layout has no solution to sample.
            if layout.genre.clues.iter().all(|kind| !kind.is_optional && kind.home == Home::Cell) {
                let borrowing =
                    |at: usize| [&solution[..at], &rival[at..=at], &solution[at + 1..]].concat();
                let holds =
                    |other: &Solution| self.clued(&layout, &layout, other).check(other).is_ok();
                let Some(other) = differences.into_iter().map(borrowing).find(holds) else { break };
                solution = other;
                continue;
            }
            let (size, centre) = (layout.size, layout.spot(differences[0]).cells(layout.size)[0]);
            let near = self.shuffled(size.cells().filter(|&it| is_near(size, centre, it)));
            let varied = self.varied(&layout, near[0]);
            let mut own = match sampler.take().filter(|_| varied == layout) {
                Some(sampler) => sampler,
                None => Sampler::new(&varied, self)?,
            };
            if let Some(other) = own.resample(&varied, &solution, centre, self)? {
                (layout, solution, sampler) = (varied, other, Some(own));
            }
        }
        Ok(None)
    }

    fn layout_and_solution(&mut self) -> Drafted {
        let (mut layout, genre) = (self.blank.clone(), self.blank.genre);
        if let Some(sketch) = genre.rules.iter().find_map(|rule| rule.sketch(self, &mut layout)) {
            let is_valid = self.clued(&layout, &layout, &sketch).check(&sketch).is_ok();
            return Ok(is_valid.then_some((layout, sketch)));
        }
        genre.clues.iter().for_each(|kind| (kind.lay_out)(self, &mut layout));
        let mut sampler = Sampler::new(&layout, self)?;
        let Some(mut solution) = sampler.solve(&[])? else { return Ok(None) };
        for cell in self.shuffled(layout.size.cells()).into_iter().step_by(3) {
            solution = sampler.resample(&layout, &solution, cell, self)?.unwrap_or(solution);
        }
        Ok(Some((layout, solution)))
    }

    /// A changed layout in which just one of two solutions holds, and that one. A change that lets in no new
    /// rival is preferred, since without those the search wanders.
    fn separated(
        &mut self,
        layout: &Board,
        pair: [&Solution; 2],
        differences: &[usize],
    ) -> Drafted {
        let mut found = None;
        for &at in differences.iter().flat_map(|at| [at; 2]) {
            let varied = self.varied(layout, layout.spot(at).cells(layout.size)[0]);
            let holds = |values: &&Solution| varied.check_so_far(values, Language::English).is_ok();
            if varied == *layout {
                continue;
            }
            let Ok(kept) = pair.into_iter().filter(holds).exactly_one() else { continue };
            let is_gain = varied.rivals_at(kept, at..at + 1, 1, self.budget.into())?.is_empty();
            found = Some((varied, kept.clone()));
            if is_gain {
                break;
            }
        }
        Ok(found)
    }

    fn varied(&mut self, layout: &Board, cell: usize) -> Board {
        let mut varied = layout.clone();
        layout.genre.clues.iter().for_each(|kind| (kind.vary)(self, &mut varied, cell));
        varied
    }

    /// The layout with a true clue wherever there can be one. Those of `earlier` that still hold are kept.
    fn clued(&mut self, layout: &Board, earlier: &Board, solution: &[u32]) -> Board {
        let (mut board, mut clues) = (layout.clone(), self.shuffled(layout.true_clues(solution)));
        clues.order_by_key(|(place, mark)| earlier.clues.get(place) == Some(mark));
        board.clues.extend(clues);
        let givens = solution.iter().enumerate().filter(|_| layout.genre.shows_givens());
        board
            .clues
            .extend(givens.map(|(variable, &value)| (Place::Given(variable), Mark::Number(value))));
        board
    }
}

/// Finds random solutions of a layout.
struct Sampler {
    solver: IncrementalSolver,
    answer: Vec<Int>,
    /// For each variable, the literal that gives it each value.
    choices: Vec<Vec<Lit>>,
}

impl Sampler {
    fn new(layout: &Board, draft: &Draft) -> Result<Self, Halt> {
        let model = layout.tuned_model()?;
        let mut solver =
            IncrementalSolver::new(compile(&model, draft.budget)?, draft.budget.into())?;
        let mut choices = |(at, variable): (usize, &Int)| {
            let values = 0..=*layout.values(at).end();
            values.map(|value| solver.selector(&variable.is(value.into()).into())).try_collect()
        };
        let choices = model.answer.iter().enumerate().map(&mut choices).try_collect()?;
        Ok(Self { solver, answer: model.answer, choices })
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Solution>, Halt> {
        Ok(self.solver.solve(assumptions)?.map(|values| values.of(&self.answer)))
    }

    /// A random solution that differs from `old` only near a cell. It leans towards filling places, since
    /// a crowded answer has fewer rivals.
    fn resample(
        &mut self,
        layout: &Board,
        old: &[u32],
        centre: usize,
        draft: &mut Draft,
    ) -> Result<Option<Solution>, Halt> {
        let is_near = |cell| is_near(layout.size, centre, cell);
        let (free, fixed): (Vec<_>, Vec<_>) = (0..old.len())
            .partition(|&at| layout.spot(at).cells(layout.size).into_iter().all(is_near));
        let mut assumptions =
            fixed.into_iter().map(|at| self.choices[at][old[at] as usize]).collect_vec();
        let Some(mut solution) = self.solve(&assumptions)? else { return Ok(None) };
        let mut free = draft.shuffled(free);
        free.order_by_key(|&at| layout.layer_of(at).0.site.joins_points());
        for variable in free {
            let values = layout.values(variable);
            let wanted = draft
                .random
                .random_range(values.clone())
                .max(draft.random.random_ratio(1, 3).into())
                .min(*values.end());
            assumptions.push(self.choices[variable][wanted as usize]);
            if solution[variable] != wanted {
                solution = self.solve(&assumptions)?.unwrap_or(solution);
            }
            assumptions.pop();
            assumptions.push(self.choices[variable][solution[variable] as usize]);
        }
        Ok(Some(solution))
    }
}
