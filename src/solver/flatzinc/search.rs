//! Solves a program by either engine. Each solution that comes out has every variable's value, and has passed `check`.

use std::collections::HashSet;

use itertools::Itertools;

use super::bounds::Contradiction;
use super::translate::Translation;
use super::{Bounds, Encoding, Interval, Program, Var, Visit};
use crate::base::budget::Halt;
use crate::base::error::Error;
use crate::solver::model::{Method, Values, compile};
use crate::solver::propagation::{self, LearningSearch};
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Run, SatEngine, improve};

/// After so many solutions, the rest are enumerated in cubes, since one solver slows down.
const SOLVED_IN_ONE: usize = 500;

/// A variable without bounds is first tried this far from 0.
const FIRST_REACH: i64 = 1000;

impl Program {
    /// The variables that tell solutions apart.
    pub(crate) fn shown(&self) -> impl Iterator<Item = Var> + Clone {
        self.outputs.iter().flat_map(|output| output.variables.iter().copied())
    }

    /// `method`, or for `Auto` the one that suits the user's own variables within `bounds`.
    pub(crate) fn suited(&self, method: Method, bounds: &Bounds) -> Method {
        let is_own = |&it: &Var| {
            !self.variables[it].is_introduced
                && self.objective.is_none_or(|goal| goal.variable != it)
        };
        method.suited_to((0..self.variables.len()).filter(is_own).map(|it| bounds.0[it].size()))
    }

    /// Visits each better solution, or without an objective each different output.
    pub(crate) fn solve(&self, method: Method, run: Run, visit: Visit) -> Result<(), Halt> {
        let search = if self.objective.is_some() { Self::optimise } else { Self::find };
        run.budget.enforce(|| search(self, self.declared_bounds(), method, run, visit))
    }

    /// Visits one solution for each different output within `bounds`, whatever its objective.
    pub(crate) fn find(
        &self,
        bounds: Bounds,
        method: Method,
        run: Run,
        visit: Visit,
    ) -> Result<(), Halt> {
        // Should the native engine give up, SAT leaves out the outputs that it has found.
        let mut seen = Vec::new();
        method.attempt(|method| match method {
            Method::Sat => {
                let seen: HashSet<&[i64]> = HashSet::from_iter(seen.iter().map(Vec::as_slice));
                let is_new = |values: &[i64]| {
                    !seen.contains(&self.shown().map(|it| values[it]).collect_vec()[..])
                };
                self.find_by_sat(bounds.clone(), run, &mut |values| {
                    if is_new(values) { visit(values) } else { Ok(()) }
                })
            }
            _ => self.search_within(bounds.clone(), method, run, |_, mut translation| {
                translation.model.objectives.clear();
                translation.model.answer = self.shown().map(|it| translation.ints[it]).collect();
                let mut search = LearningSearch::new(&translation.model, run.budget)?;
                while search.next_answer(run.budget)? {
                    let values = self.checked(&translation, &search.values())?;
                    seen.extend(
                        search
                            .may_give_up()
                            .then(|| self.shown().map(|it| values[it]).collect_vec()),
                    );
                    visit(&values)?;
                }
                Ok(())
            }),
        })
    }

    fn find_by_sat(&self, bounds: Bounds, run: Run, visit: Visit) -> Result<(), Halt> {
        self.search_within(bounds, Method::Sat, run, |bounds, mut translation| {
            translation.model.objectives.clear();
            let shown = self.shown().collect_vec();
            let answer = shown
                .iter()
                .map(|&it| translation.ints[it].plus(-bounds.0[it].least))
                .collect_vec();
            let fits_cubes = shown.iter().all(|&it| bounds.0[it].size() <= 1 << 32);
            let (mut solver, mut seen) = (
                IncrementalSolver::new(compile(&translation.model, run.budget)?, run)?,
                HashSet::new(),
            );
            while seen.len() < SOLVED_IN_ONE || !fits_cubes {
                let Some(values) = solver.solve(&[])? else { return Ok(()) };
                visit(&self.checked(&translation, &values)?)?;
                seen.insert(values.of(&answer));
                solver.block_last(&answer, Lit::TRUE);
            }
            drop(solver);
            let model = translation.model.with_answer(answer);
            SatEngine(|| Ok(model.clone())).stream(run, &mut |solution| {
                if seen.contains(solution) {
                    return Ok(());
                }
                let fix = |fixed: Bounds, (&it, &excess): (&Var, &u32)| {
                    fixed.with(it, Interval::only(bounds.0[it].least + i64::from(excess)))
                };
                visit(
                    &self
                        .any_solution(shown.iter().zip(solution).fold(bounds.clone(), fix), run)?
                        .map_err(Error::fault)?,
                )
            })
        })
    }

    /// Visits ever better solutions within `bounds`. If it ends without a halt, the last is a best one.
    pub(crate) fn optimise(
        &self,
        mut bounds: Bounds,
        method: Method,
        run: Run,
        visit: Visit,
    ) -> Result<(), Halt> {
        let objective = self.objective.ok_or_else(|| Error::fault("a program has no objective"))?;
        let still_open = |bounds: &Bounds| {
            self.unbounded_name(bounds)?;
            self.narrowed(bounds.clone()).ok().filter(|it| self.unbounded_name(it).is_some())
        };
        // Having to beat a solution may bound the variables that lack bounds, and a small solution does that best.
        let improve_within = |searched: Bounds, bounds: &mut Bounds, visit: Visit| {
            method.attempt(|method| {
                let searched =
                    searched.clone().with(objective.variable, bounds.0[objective.variable]);
                self.search_within(searched, method, run, |_, translation| {
                    let visit = &mut |values: &Values| {
                        let values = self.checked(&translation, values)?;
                        bounds.narrow(
                            objective.variable,
                            objective.better_than(values[objective.variable], false),
                        );
                        visit(&values)
                    };
                    match method {
                        Method::Sat => improve(&translation.model, run, visit),
                        _ => propagation::improve(&translation.model, run.budget, visit),
                    }
                })
            })
        };
        if let Some(open) = still_open(&bounds) {
            improve_within(self.closed_at(open, FIRST_REACH), &mut bounds, visit)?;
        }
        match improve_within(bounds.clone(), &mut bounds, visit) {
            Err(Halt::Undecided(_)) if still_open(&bounds).is_none() => {
                improve_within(bounds.clone(), &mut bounds, visit)
            }
            end => end,
        }
    }

    /// One solution within `bounds`, or why there is none. Where the bounds leave no choice, it takes no search.
    pub(crate) fn any_solution(
        &self,
        bounds: Bounds,
        run: Run,
    ) -> Result<Result<Vec<i64>, String>, Halt> {
        let bounds = match self.narrowed(bounds) {
            Ok(bounds) => bounds,
            Err(Contradiction(why)) => return Ok(Err(why)),
        };
        let least = bounds.closed().0.iter().map(|range| range.least).collect_vec();
        let verdict = self.check(&least).map(|()| least);
        if verdict.is_ok() || bounds.0.iter().all(|range| range.fixed().is_some()) {
            return Ok(verdict);
        }
        let mut found =
            Err("no values of the variables that are not shown satisfy the constraints".into());
        let end = self.find(bounds, Method::Auto, run, &mut |values| {
            found = Ok(values.to_vec());
            Err(Halt::Enough)
        });
        if let Ok(()) | Err(Halt::Enough) = end { Ok(found) } else { end.map(|()| found) }
    }

    /// Runs a search that ends without a halt once it has tried everything. If bounds had to be made up
    /// for that, the end is undecided instead.
    fn search_within(
        &self,
        bounds: Bounds,
        method: Method,
        run: Run,
        search: impl FnOnce(&Bounds, Translation) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let Ok(bounds) = self.narrowed(bounds) else { return Ok(()) };
        let closed = match self.unbounded_name(&bounds) {
            Some(_) => self.narrowed(bounds.closed()).ok(),
            None => Some(bounds.clone()),
        };
        if let Some(closed) = closed {
            run.budget.check()?;
            search(
                &closed,
                self.translate(
                    &closed,
                    Encoding::Tuned { is_native: method != Method::Sat, seed: run.seed },
                )?,
            )?;
        }
        self.conclude(&bounds)
    }

    fn checked(&self, translation: &Translation, values: &Values) -> Result<Vec<i64>, Error> {
        let values = translation.values(values);
        self.check(&values)
            .map_err(|why| Error::fault(format!("the solver gave a wrong solution: {why}")))?;
        Ok(values)
    }
}
