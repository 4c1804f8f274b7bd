//! Enumerates solutions by splitting the formula into cubes. A cube fixes the first few choices, and
//! gets a fresh solver.
//!
//! A solver slows down as blocking clauses accumulate, so a cube with too many answers is split again.
//! Cubes are disjoint and ordered, so they can run on several threads and still give ordered output.

use std::collections::VecDeque;

use itertools::Itertools;

use super::blocking::{BlockingLoop, Choices, Picks};
use super::{Run, Shard, parallel};
use crate::base::budget::Halt;
use crate::base::limits;
use crate::solver::sat::{Assignment, Cnf, Lit, Propagator};

/// Answers taken from the whole formula before it is split: most puzzles end here.
const FIRST_ANSWERS: usize = 100;
const FIRST_CUBES: usize = 200;
/// New answers taken from a cube before it is split.
const CUBE_ANSWERS: usize = 400;
/// The same at the start of a listing in order, where answers of later cubes may never be wanted.
const FEWEST_CUBE_ANSWERS: usize = 4;
const LATER_CUBES: usize = 12;
/// The most cubes, for each thread, that are solved ahead of the output.
const LOOKAHEAD: usize = 64;

/// When answers are passed to the visitor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    InOrder,
    AsFound,
}

#[derive(Default)]
struct Cube {
    /// The first picks of every answer in this cube.
    prefix: Picks,
    answers: Vec<Picks>,
    is_finished: bool,
    /// A guess at this cube's part of the work, out of 1.
    share: f64,
}

pub(super) fn enumerate(
    cnf: &Cnf,
    choices: &Choices,
    delivery: Delivery,
    shard: Shard,
    run: Run,
    visit: &mut dyn FnMut(&Picks) -> Result<(), Halt>,
) -> Result<(), Halt> {
    // A shard only learns which answers are its own once the formula is split.
    let is_deferred = delivery == Delivery::AsFound && shard != Shard::WHOLE;
    let mut whole = Cube { share: 1.0, ..Cube::default() };
    let mut search = BlockingLoop::new(cnf, choices, run)?;
    while !whole.is_finished && whole.answers.len() < FIRST_ANSWERS {
        whole.take_answer(&mut search)?;
        if delivery == Delivery::AsFound && !is_deferred && !whole.is_finished {
            whole.answers.last().map_or(Ok(()), &mut *visit)?;
        }
    }
    drop(search);
    if whole.is_finished && is_deferred {
        return shard.select(&whole.answers).into_iter().try_for_each(visit);
    } else if whole.is_finished {
        return whole.deliver(delivery, run, visit);
    }
    let propagator = Propagator::new(cnf);
    let Some(root) = propagator.root() else { unreachable!("the formula has answers") };
    let splitter = Splitter { propagator, root, choices, run };
    let mut queue = VecDeque::from(shard.select(splitter.split(whole, FIRST_CUBES)?));
    if is_deferred {
        queue.iter().flat_map(|cube| &cube.answers).try_for_each(&mut *visit)?;
    }
    // Each thread has a solver, and a formula of its own.
    let affordable = limits::SAT_BYTES / (2 * cnf.solver_bytes()).max(1);
    let threads = (run.threads as u64).min(affordable).max(1) as usize;
    let mut width = threads;
    let mut wanted = if delivery == Delivery::InOrder { FEWEST_CUBE_ANSWERS } else { CUBE_ANSWERS };
    while !queue.is_empty() {
        let round = queue.drain(..width.min(queue.len())).collect_vec();
        let (mut next, mut halt) = (Vec::new(), None);
        // Looking far ahead is wasted while the first cube keeps splitting.
        width = (width * 2).min(threads * LOOKAHEAD);
        for (cube, known, end) in
            parallel::map(round, threads, |cube| splitter.explore(cube, wanted))
        {
            if delivery == Delivery::AsFound {
                cube.answers[known..].iter().try_for_each(&mut *visit)?;
            }
            halt = halt.or(end.err());
            if halt.is_some() {
                continue;
            } else if !cube.is_finished {
                width = threads;
                next.extend(splitter.split(cube, LATER_CUBES)?);
            } else if next.is_empty() || delivery == Delivery::AsFound {
                wanted = (wanted + cube.answers.len()).min(CUBE_ANSWERS);
                cube.deliver(delivery, run, visit)?;
            } else {
                next.push(cube);
            }
        }
        halt.map_or(Ok(()), Err)?;
        next.into_iter().rev().for_each(|cube| queue.push_front(cube));
    }
    Ok(())
}

impl Cube {
    fn take_answer(&mut self, search: &mut BlockingLoop) -> Result<(), Halt> {
        match search.next_answer()? {
            Some(picks) => self.answers.push(picks),
            None => self.is_finished = true,
        }
        Ok(())
    }

    fn deliver(
        self,
        delivery: Delivery,
        run: Run,
        visit: &mut dyn FnMut(&Picks) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        run.progress.advance(self.share);
        match delivery {
            Delivery::InOrder => self.answers.iter().sorted().try_for_each(visit),
            Delivery::AsFound => Ok(()),
        }
    }
}

struct Splitter<'a> {
    propagator: Propagator<'a>,
    root: Assignment,
    choices: &'a Choices,
    run: Run<'a>,
}

impl Splitter<'_> {
    /// What a prefix forces, or `None` when propagation refutes it.
    fn assume(&self, prefix: &Picks) -> Option<Assignment> {
        let lits = self.choices.iter().zip(prefix).map(|(choice, &pick)| choice[pick as usize]);
        self.propagator.extend(&self.root, lits.collect())
    }

    /// Takes up to `wanted` more answers from a cube. Also returns how many it had before, and how the search ended.
    fn explore(&self, mut cube: Cube, wanted: usize) -> (Cube, usize, Result<(), Halt>) {
        let known = cube.answers.len();
        let end = if cube.is_finished { Ok(()) } else { self.take_answers(&mut cube, wanted) };
        (cube, known, end)
    }

    fn take_answers(&self, cube: &mut Cube, wanted: usize) -> Result<(), Halt> {
        self.run.budget.check()?;
        let Some(forced) = self.assume(&cube.prefix) else {
            cube.is_finished = true;
            return Ok(());
        };
        let residual = self.propagator.residual(&forced);
        let rename = |choice: &Vec<Lit>| choice.iter().map(|&lit| residual.rename(lit)).collect();
        let choices = self.choices.iter().map(rename).collect();
        let mut search = BlockingLoop::new(&residual.cnf, &choices, self.run)?;
        cube.answers.iter().for_each(|picks| search.block(picks));
        let enough = cube.answers.len() + wanted;
        while !cube.is_finished && cube.answers.len() < enough {
            cube.take_answer(&mut search)?;
        }
        Ok(())
    }

    /// Fixes one more choice at a time, until `cube` has become `wanted` cubes or every choice is fixed.
    fn split(&self, cube: Cube, wanted: usize) -> Result<Vec<Cube>, Halt> {
        let mut prefixes = vec![cube.prefix.clone()];
        for choice in &self.choices[cube.prefix.len()..] {
            if prefixes.len() >= wanted {
                break;
            }
            let mut longer = Vec::new();
            for prefix in prefixes {
                self.run.budget.check()?;
                let Some(forced) = self.assume(&prefix) else { continue };
                let open = choice.iter().positions(|&lit| forced.value(lit) != Some(false));
                longer.extend(open.map(|pick| [&prefix[..], &[pick as u32]].concat()));
            }
            prefixes = longer;
        }
        let share = cube.share / prefixes.len() as f64;
        let mut answers = cube.answers.into_iter().sorted().peekable();
        let part = |prefix: Picks| {
            let answers = answers.peeking_take_while(|picks| picks.starts_with(&prefix)).collect();
            Cube { prefix, answers, is_finished: false, share }
        };
        Ok(prefixes.into_iter().map(part).collect())
    }
}
