//! Random solutions of a layout.

use itertools::Itertools;
use rand::RngExt;

use super::Draft;
use crate::base::budget::Halt;
use crate::base::ordering::Order;
use crate::kit::family::Modelled;
use crate::kit::grid::{Board, Size};
use crate::solver::model::{Int, compile};
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Solution};

/// A solution is changed within so many rows and columns of a cell. That keeps each search short.
const WINDOW: usize = 2;

fn is_near(size: Size, centre: usize, cell: usize) -> bool {
    let ((row, column), (y, x)) = (size.locate(centre), size.locate(cell));
    y.abs_diff(row).max(x.abs_diff(column)) <= WINDOW
}

pub(super) struct Sampler {
    layout: Board,
    solver: IncrementalSolver,
    answer: Vec<Int>,
    /// For each variable, the literal that gives it each value.
    choices: Vec<Vec<Lit>>,
}

impl Sampler {
    pub(super) fn new(layout: &Board, draft: &Draft) -> Result<Self, Halt> {
        let model = layout.tuned_model()?;
        let mut solver =
            IncrementalSolver::new(compile(&model, draft.budget)?, draft.budget.into())?;
        let mut choices = |(at, variable): (usize, &Int)| {
            let values = 0..=*layout.values(at).end();
            values.map(|value| solver.selector(&variable.is(value.into()).into())).try_collect()
        };
        let choices = model.answer.iter().enumerate().map(&mut choices).try_collect()?;
        Ok(Self { layout: layout.clone(), solver, answer: model.answer, choices })
    }

    pub(super) fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Solution>, Halt> {
        Ok(self.solver.solve(assumptions)?.map(|values| values.of(&self.answer)))
    }

    /// A random solution that differs from `old` only near a cell. It leans towards filling places, since
    /// a crowded answer has fewer rivals.
    pub(super) fn resample(
        &mut self,
        old: &[u32],
        centre: usize,
        draft: &mut Draft,
    ) -> Result<Option<Solution>, Halt> {
        let layout = &self.layout;
        let is_near = |cell| is_near(layout.size, centre, cell);
        let (free, fixed): (Vec<_>, Vec<_>) = (0..old.len())
            .partition(|&at| layout.spot(at).cells(layout.size).into_iter().all(is_near));
        let mut assumptions =
            fixed.into_iter().map(|at| self.choices[at][old[at] as usize]).collect_vec();
        let Some(mut solution) = self.solve(&assumptions)? else { return Ok(None) };
        let mut free = draft.shuffled(free);
        free.order_by_key(|&at| self.layout.layer_of(at).0.site.joins_points());
        for variable in free {
            let values = self.layout.values(variable);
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
