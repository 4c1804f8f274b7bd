//! The values that each answer variable takes over all solutions: how they are found, and how they are shown.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{EngineName, Notation, Puzzle};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::style::{Styler, Tone};
use crate::base::text::{aligned, grouped};
use crate::solver::model::Sum;
use crate::solver::search::{
    IncrementalSolver, RangeSearch, Run, Solution, compile_best, first_few,
};

/// A native engine first looks for this many solutions, since a puzzle with fewer needs no other search.
const FEW_SOLUTIONS: usize = 16;

/// `candidates` holds the values of each answer variable, ascending. None of the lists is empty.
pub(crate) trait Candidates: Notation {
    /// A value as a solution's `line` has it.
    fn candidate_name(&self, _variable: usize, value: u32) -> String {
        value.to_string()
    }

    /// How many answer variables the `line` format shows, if not all.
    fn variables_in_line(&self) -> Option<usize> {
        None
    }

    /// The `line` format, without a line end.
    fn candidates_line(&self, candidates: &[Vec<u32>]) -> String {
        let shown = candidates.iter().take(self.variables_in_line().unwrap_or(usize::MAX));
        let names = |(variable, values): (usize, &Vec<u32>)| {
            values.iter().map(|&value| self.candidate_name(variable, value)).join(",")
        };
        shown.enumerate().map(names).join(" ")
    }

    /// For people, with its line ends.
    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        self.list_candidates(candidates, 0, styler)
    }

    /// A line for each variable from `first` on.
    fn list_candidates(&self, candidates: &[Vec<u32>], first: usize, styler: Styler) -> String {
        let row = |(variable, values): (usize, &Vec<u32>)| {
            let names = values.iter().map(|&value| self.candidate_name(variable, value));
            vec![self.subject(variable), names.format(" ").to_string()]
        };
        let rows = candidates.iter().enumerate().skip(first).map(row).collect_vec();
        let line = |(line, values): (String, &Vec<u32>)| {
            styler.apply(if values.len() == 1 { Tone::Good } else { Tone::Plain }, line) + "\n"
        };
        aligned(&rows, &[false; 2]).into_iter().zip(&candidates[first..]).map(line).collect()
    }

    /// Lets the native engine look for one value after another. Without this it lists every solution.
    fn native_range_search<'a>(&'a self, _run: Run<'a>) -> Result<Option<RangeSearch<'a>>, Halt> {
        Ok(None)
    }
}

/// The values of the first `wanted` answer variables over all solutions, or `None` if there is no solution.
/// Each value comes from a solution that has passed `confirm`.
pub(crate) fn find_candidates(
    puzzle: &dyn Puzzle,
    wanted: usize,
    engine: EngineName,
    run: Run,
    confirm: &dyn Fn(&[u32]) -> Result<(), Halt>,
) -> Result<Option<Vec<Vec<u32>>>, Halt> {
    let mut seen = Seen { puzzle, wanted, confirm, values: None };
    let native_search = match engine {
        EngineName::Native => puzzle.native_range_search(run)?,
        _ => None,
    };
    if engine == EngineName::Sat {
        by_sat(&mut seen, run)?;
    } else if let Some(mut search) = native_search {
        let (solutions, halt) = first_few(&*puzzle.engine(engine)?, run, FEW_SOLUTIONS);
        halt.map_or(Ok(()), Err)?;
        solutions.iter().try_for_each(|solution| seen.add(solution))?;
        if solutions.len() == FEW_SOLUTIONS {
            seen.complete(&mut search, run)?;
        }
    } else {
        puzzle.engine(engine)?.find(run, &mut |solution| seen.add(solution))?;
    }
    Ok(seen.values.map(|all| all.into_iter().map(Vec::from_iter).collect()))
}

/// One solver answers every question, and keeps what it learns.
fn by_sat(seen: &mut Seen, run: Run) -> Result<(), Halt> {
    let mut model = seen.puzzle.tuned_model()?;
    let mut solver = IncrementalSolver::new(compile_best(&mut model, run)?, run)?;
    let Some(first) = solver.solve(&[])? else { return Ok(()) };
    seen.add(&first.of(&model.answer))?;
    let search = &mut |variable: usize, range: RangeInclusive<u32>| {
        let subject = Sum::from(model.answer[variable]);
        let (least, most) = model.bounds(&subject).into_inner();
        let range = least.max((*range.start()).into())..=most.min((*range.end()).into());
        if range.is_empty() {
            return Ok(None);
        }
        let is_within = subject.within(range);
        let selector = solver.selector(&is_within)?;
        let found = solver.solve(&[selector])?;
        if found.is_none() {
            let is_outside = solver.selector(&!is_within)?;
            solver.add([is_outside]);
        }
        Ok(found.map(|values| values.of(&model.answer)))
    };
    seen.complete(search, run)
}

/// The values in the solutions so far.
struct Seen<'a> {
    puzzle: &'a dyn Puzzle,
    wanted: usize,
    confirm: &'a dyn Fn(&[u32]) -> Result<(), Halt>,
    values: Option<Vec<BTreeSet<u32>>>,
}

impl Seen<'_> {
    fn add(&mut self, solution: &[u32]) -> Result<(), Halt> {
        (self.confirm)(solution)?;
        let variables = solution.len().min(self.wanted);
        let all = self.values.get_or_insert_with(|| vec![BTreeSet::new(); variables]);
        for (variable, (values, &value)) in all.iter_mut().zip(solution).enumerate() {
            if values.insert(value) && values.len() > limits::CANDIDATES {
                bail!(
                    "{} takes over {} different values, which are too many to list",
                    self.puzzle.subject(variable),
                    grouped(limits::CANDIDATES)
                );
            }
        }
        Ok(())
    }

    /// Searches each gap between the values seen, until every gap that is left is known to be empty.
    fn complete(
        &mut self,
        search: &mut dyn FnMut(usize, RangeInclusive<u32>) -> Result<Option<Solution>, Halt>,
        run: Run,
    ) -> Result<(), Halt> {
        for variable in 0..self.values.as_ref().map_or(0, Vec::len) {
            let mut next = Some(0);
            while let Some(least) = next {
                run.budget.check()?;
                let above =
                    self.values.as_ref().and_then(|all| all[variable].range(least..).next());
                let above = above.copied();
                let gap = least..=above.map_or(u32::MAX, |above| above.saturating_sub(1));
                let found =
                    if above == Some(least) { None } else { search(variable, gap.clone())? };
                match found {
                    Some(solution) if gap.contains(&solution[variable]) => self.add(&solution)?,
                    Some(_) => Err(Error::fault("a solution lacks the value that was asked for"))?,
                    None => next = above.and_then(|above| above.checked_add(1)),
                }
            }
        }
        Ok(())
    }
}
