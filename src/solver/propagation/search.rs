//! The search: decide, propagate, and learn from each conflict.
//!
//! On some puzzles a learnt clause hardly ever undoes more than the last decision. Learning then costs more
//! than it saves, so the search gives it up, and goes on depth first.
//!
//! To go on after a solution, it reverses its last decision. That decision's level is then a floor, which no
//! backjump or restart may undo. So each solution is met once, and none has to be remembered.

use super::branching::Branching;
use super::learning::ConflictAnalysis;
use super::mask::{Mask, is_single, least};
use super::network::Network;
use super::probing::{BOOLEAN, probe};
use super::store::{Cause, Conflict, Literal, Var};
use super::translate::Translation;
use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::solver::model::Model;

/// This many answers are ruled out by clauses, which leaves the search free to start afresh.
const BLOCKED_ANSWERS: usize = 16;
/// The fewest conflicts between two restarts.
const RESTART_CONFLICTS: u64 = 100;
/// Learning is judged once it has so many clauses, and goes on while that many let the search skip enough decisions.
const TRIAL_CLAUSES: usize = 1000;
const LEAST_SKIPPED: usize = 55;
/// The limit on learnt clauses, and how it grows each time that it is reached.
const MOST_LEARNT: usize = 1000;
const MOST_LEARNT_STEP: usize = 20;
/// Without learning, a conflict is put down to the last decision, and by this share to each variable that it fixed.
const SHARE_OF_FIXED: f32 = 0.3;

pub(super) struct LearningSearch {
    pub(super) network: Network,
    pub(super) branching: Branching,
    /// Each variable of the answer, and the value that its bit 0 stands for.
    pub(super) answer: Vec<(Var, i64)>,
    /// For each variable, whether the answer fixes it.
    is_determined: Vec<bool>,
    analysis: ConflictAnalysis,
    /// For each level, its decision, and the length of the trail before it.
    decisions: Vec<Literal>,
    starts: Vec<usize>,
    /// The number of levels that hold assumptions.
    base: usize,
    /// The number of levels that may only be left by reversing their decisions.
    floor: usize,
    /// Learnt literals that hold everywhere, but were found above the root.
    units: Vec<Literal>,
    is_exhausted: bool,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    most_learnt: usize,
    always_learns: bool,
    /// The clauses learnt so far, and the decisions that their backjumps skipped.
    clauses_learnt: usize,
    skipped: usize,
    /// Where the last decision, or its reversal, stands on the trail.
    branch_start: usize,
}

impl LearningSearch {
    pub(super) fn new(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let translation = Translation::of(model, budget)?;
        let answer = Vec::from_iter(model.answer.iter().map(|&int| translation.view(int)));
        let Translation { mut network, choices, .. } = translation;
        // Trying a Boolean costs less than learning about it, and learning pays best where most variables are Booleans.
        let booleans =
            answer.iter().filter(|&&(var, _)| network.store.domains[var] <= BOOLEAN).count();
        let has_booleans = 2 * booleans > answer.len();
        if has_booleans && !model.skips_probing {
            probe(&mut network, budget)?;
        }
        let domains = &network.store.domains;
        let mut is_determined = vec![false; domains.len()];
        answer.iter().for_each(|&(var, _)| is_determined[var] = true);
        let weights =
            Vec::from_iter((0..domains.len()).map(|var| 1.0 + network.degree(var) as f32));
        for choice in choices {
            is_determined[choice.var] = choice.members.iter().all(|&member| is_determined[member]);
        }
        Ok(Self {
            branching: Branching::new(&weights, &is_determined, domains),
            analysis: ConflictAnalysis::new(domains),
            is_exhausted: network.is_refuted,
            network,
            answer,
            is_determined,
            decisions: Vec::new(),
            starts: Vec::new(),
            base: 0,
            floor: 0,
            units: Vec::new(),
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_CONFLICTS,
            most_learnt: MOST_LEARNT,
            always_learns: has_booleans,
            clauses_learnt: 0,
            skipped: 0,
            branch_start: 0,
        })
    }

    pub(super) fn domains(&self) -> &[Mask] {
        &self.network.store.domains
    }

    /// The answer, once [`Self::find_next`] has found one.
    pub(super) fn values(&self) -> impl Iterator<Item = u32> {
        self.answer.iter().map(|&(var, base)| (base + least(self.domains()[var])) as u32)
    }

    /// Starts a new search, for the solutions in which `assumptions` hold, and propagates them. Says whether
    /// there may be any. What was learnt is kept, so every earlier search must have started here too.
    pub(super) fn assume(&mut self, assumptions: &[Literal]) -> bool {
        self.backtrack(0);
        std::mem::take(&mut self.units)
            .into_iter()
            .for_each(|unit| self.network.add_clause(vec![unit]));
        self.network.settle();
        self.open_level(Literal { var: 0, values: Mask::MAX });
        (self.base, self.floor) = (1, 1);
        self.network.store.cause = Cause::Search;
        let store = &mut self.network.store;
        self.is_exhausted = self.network.is_refuted
            || assumptions.iter().any(|literal| store.narrow(literal.var, literal.values).is_err())
            || self.network.propagate().is_err();
        !self.is_exhausted
    }

    /// Keeps `literal`, which holds in every solution, for the searches to come.
    pub(super) fn remember(&mut self, literal: Literal) {
        self.units.push(literal);
    }

    /// Has the search try these values of the answer's variables first.
    pub(super) fn prefer(&mut self, values: &[Mask]) {
        for (&(var, _), &values) in self.answer.iter().zip(values) {
            self.branching.preferred[var] = values;
        }
    }

    /// Calls `visit` once for each answer.
    pub(super) fn for_each_answer(
        &mut self,
        budget: Budget,
        mut visit: impl FnMut(&Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut found = 0;
        while self.find_next(budget)? {
            visit(self)?;
            found += 1;
            if self.base == 0 && found <= BLOCKED_ANSWERS {
                self.block_answer();
            } else {
                self.pass_answer();
            }
        }
        Ok(())
    }

    /// Searches until every variable is fixed, and says whether it got there.
    pub(super) fn find_next(&mut self, budget: Budget) -> Result<bool, Halt> {
        while !self.is_exhausted {
            budget.check()?;
            if let Err(conflict) = self.network.propagate() {
                if self.branching.is_learning {
                    self.learn(conflict)
                } else {
                    self.abandon_branch()
                }
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(literal) = self.branching.choose(self.domains()) {
                self.decide(literal);
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Rules out the answer just found, by a clause.
    fn block_answer(&mut self) {
        if self.floor > 0 || !self.branching.is_learning {
            return self.pass_answer();
        }
        let clause = self.answer_literals().into_iter().map(Literal::negated).collect();
        self.backtrack(0);
        self.network.add_clause(clause);
        self.is_exhausted = self.network.is_refuted;
    }

    /// Moves on from the answer just found.
    fn pass_answer(&mut self) {
        // Reversing a decision on a helper could give the same answer again, so the answer is decided instead.
        let is_helper = |decision: &Literal| !self.is_determined[decision.var];
        if let Some(level) = self.decisions[self.base..].iter().position(is_helper) {
            let answer = self.answer_literals();
            self.backtrack(self.base + level);
            for literal in answer {
                if !literal.is_true(self.domains()) {
                    self.decide(literal);
                    self.network.propagate().expect("a solution has these values");
                }
            }
        }
        self.reverse_decision();
    }

    fn answer_literals(&self) -> Vec<Literal> {
        self.answer.iter().map(|&(var, _)| Literal { var, values: self.domains()[var] }).collect()
    }

    fn open_level(&mut self, decision: Literal) {
        if self.decisions.is_empty() {
            self.analysis.root.copy_from_slice(&self.network.store.domains);
        }
        self.decisions.push(decision);
        self.starts.push(self.network.store.trail.len());
    }

    fn decide(&mut self, literal: Literal) {
        self.open_level(literal);
        self.branch_start = self.network.store.trail.len();
        self.network.impose(literal, Cause::Search);
    }

    /// Keeps the first `level` decisions.
    fn backtrack(&mut self, level: usize) {
        if let Some(&start) = self.starts.get(level) {
            // A Boolean keeps its value, so that the parts of a large grid that are solved stay so.
            for removal in &self.network.store.trail[start..] {
                if self.analysis.root[removal.var] == BOOLEAN && self.branching.is_learning {
                    self.branching.preferred[removal.var] = removal.after;
                }
            }
            self.network.undo_to(start);
            self.decisions.truncate(level);
            self.starts.truncate(level);
        }
    }

    /// Goes on where the last decision is false, since all that follows from it has been searched.
    fn reverse_decision(&mut self) {
        let Some(&decision) = self.decisions[self.base..].last() else {
            return self.is_exhausted = true;
        };
        self.floor = self.decisions.len() - 1;
        self.backtrack(self.floor);
        self.branch_start = self.network.store.trail.len();
        self.network.impose(decision.negated(), Cause::Search);
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        let learnt = (self.decisions.len() > self.floor)
            .then(|| self.analysis.analyse(&mut self.network, conflict, &self.starts, self.floor));
        let Some(learnt) = learnt.flatten() else {
            self.backtrack(self.floor);
            return self.reverse_decision();
        };
        self.analysis
            .participants()
            .for_each(|(var, values)| self.branching.bump(var, values, 1.0));
        self.branching.end_conflict();
        self.clauses_learnt += 1;
        self.skipped += self.decisions.len() - 1 - learnt.level;
        self.backtrack(learnt.level.max(self.floor));
        let asserted = learnt.literals[0];
        let cause = if learnt.literals.len() > 1 {
            let watched = [self.domains()[asserted.var], learnt.latest];
            self.network.clauses.add(learnt.literals, watched, Some(learnt.glue))
        } else {
            self.units.push(asserted);
            Cause::Search
        };
        self.network.impose(asserted, cause);
    }

    /// Handles a conflict without learning.
    fn abandon_branch(&mut self) {
        if let Some(decision) = self.decisions.last() {
            self.branching.bump(decision.var, decision.values, 1.0);
        }
        let removals = self.network.store.trail.iter().skip(self.branch_start);
        for fixed in removals.filter(|removal| is_single(removal.after)) {
            self.branching.bump(fixed.var, fixed.after, SHARE_OF_FIXED);
        }
        self.branching.end_conflict();
        self.reverse_decision();
    }

    fn restart(&mut self) {
        self.restarts += 1;
        // Each interval is the largest power of two that divides its number, so most are short.
        self.next_restart = self.conflicts + (RESTART_CONFLICTS << self.restarts.trailing_zeros());
        self.backtrack(self.floor);
        if self.clauses_learnt >= TRIAL_CLAUSES && !self.always_learns {
            self.branching.is_learning =
                self.skipped * TRIAL_CLAUSES >= LEAST_SKIPPED * self.clauses_learnt;
        }
        if !self.branching.is_learning {
            self.branching.preferred.fill(0);
            self.network.clauses.forget(0, &self.network.store);
        } else if self.network.clauses.learnt > self.most_learnt {
            self.network.clauses.forget(self.most_learnt / 2, &self.network.store);
            self.most_learnt += MOST_LEARNT_STEP;
        }
    }
}
