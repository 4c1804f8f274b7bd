//! The search: decide, propagate, and learn from each conflict.
//!
//! On some puzzles a learnt clause hardly ever undoes more than the last decision. Learning then costs more
//! than it saves, so the search gives it up, and goes on depth first.
//!
//! To go on after a solution, it reverses its last decision. That decision's level is then a floor, which no
//! backjump or restart may undo. So each solution is met once, and none has to be remembered.

use super::branching::Branching;
use super::integer::{Integer, Term};
use super::knob;
use super::learning::ConflictAnalysis;
use super::mask::{Mask, is_single};
use super::network::Network;
use super::probing::{BOOLEAN, probe};
use super::store::{Cause, Conflict, Literal};
use super::strategy::Strategy;
use super::translate::Translation;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::solver::model::{Model, Values};

/// That the answer's variable at some place is within a range.
pub(super) type Assumption = (usize, [i64; 2]);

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

pub(crate) struct LearningSearch {
    pub(super) network: Network,
    pub(super) branching: Branching,
    /// The model's variables, and those of its answer.
    integers: Vec<Integer>,
    pub(super) answer: Vec<Integer>,
    answers_found: usize,
    /// What the first objective is more than a constant by, and that constant.
    pub(super) cost: Option<(Term, i128)>,
    /// A cost to try for first, until that fails or the search restarts.
    pub(super) ambition: Option<i64>,
    /// It takes turns with `branching`, from one restart to the next.
    strategy: Strategy,
    /// Whether the preferred values are those of a solution.
    is_guided: bool,
    glue_sum: f64,
    depth_sum: f64,
    size_sum: f64,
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
    pub(crate) fn new(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let mut translation = Translation::of(model, budget)?;
        translation.unfold_diagrams();
        let answer = Vec::from_iter(model.answer.iter().map(|&int| translation.integer(int)));
        let strategy = Strategy::new(&model.phases, |int| translation.integer(int));
        let Translation { mut network, choices, integers, cost, .. } = translation;
        // Trying a Boolean costs less than learning about it, and learning pays best where most variables are Booleans.
        let is_boolean =
            |it: &&Integer| it.wide.is_none() && network.store.domains[it.var] <= BOOLEAN;
        let has_booleans = 2 * answer.iter().filter(is_boolean).count() > answer.len();
        if has_booleans
            && !model.skips_probing
            && network.store.wides.all.is_empty()
            && knob!("PROBE", 1) > 0
        {
            probe(&mut network, budget)?;
        }
        network.take_in_windows();
        let mut is_determined = vec![false; network.store.domains.len()];
        answer.iter().for_each(|integer| is_determined[integer.var] = true);
        for choice in choices {
            is_determined[choice.var] = choice.members.iter().all(|&member| is_determined[member]);
        }
        Ok(Self {
            branching: Branching::new(&network, &is_determined),
            analysis: ConflictAnalysis::default(),
            integers,
            answers_found: 0,
            cost,
            ambition: None,
            strategy,
            is_guided: false,
            glue_sum: 0.0,
            depth_sum: 0.0,
            size_sum: 0.0,
            is_exhausted: network.is_refuted,
            network,
            answer,
            decisions: Vec::new(),
            starts: Vec::new(),
            base: 0,
            floor: 0,
            units: Vec::new(),
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_CONFLICTS,
            most_learnt: knob!("ML", 1000) as usize,
            always_learns: has_booleans || cost.is_some(),
            clauses_learnt: 0,
            skipped: 0,
            branch_start: 0,
        })
    }

    pub(super) fn domains(&self) -> &[Mask] {
        &self.network.store.domains
    }

    /// The value of each of the model's variables, once [`Self::find_next`] has found a solution.
    pub(crate) fn values(&self) -> Values {
        Values(self.integers.iter().map(|integer| integer.least(&self.network.store)).collect())
    }

    /// The same for the answer.
    pub(super) fn solution(&self) -> Vec<u32> {
        self.answer.iter().map(|integer| integer.least(&self.network.store) as u32).collect()
    }

    /// Undoes every decision, and takes in what has been learnt to hold without any.
    fn return_to_root(&mut self) {
        self.backtrack(0);
        self.units.drain(..).for_each(|unit| self.network.add_clause(vec![unit]));
        self.network.settle();
    }

    /// Starts a new search, for the solutions in which `assumptions` hold, and propagates them. Says whether
    /// there may be any. What was learnt is kept, so every earlier search must have started here too.
    pub(super) fn assume(&mut self, assumptions: &[Assumption]) -> Result<bool> {
        self.return_to_root();
        self.open_level(Literal { var: 0, values: Mask::MAX });
        (self.base, self.floor, self.answers_found) = (1, 1, 0);
        let store = &mut self.network.store;
        store.cause = Cause::Search;
        let mut narrow = |&(place, [least, most]): &Assumption| {
            self.answer[place].raise(least, store)?;
            self.answer[place].lower(most, store)
        };
        self.is_exhausted = self.network.is_refuted
            || assumptions.iter().any(|assumption| narrow(assumption).is_err())
            || self.network.propagate().is_err();
        self.is_open()
    }

    /// Rules out, for the searches to come, an assumption that no solution meets.
    pub(super) fn refute(&mut self, (place, [least, most]): Assumption) {
        self.backtrack(0);
        let (integer, store) = (self.answer[place], &mut self.network.store);
        let outside = vec![integer.at_most(least - 1, store), integer.at_least(most + 1, store)];
        self.network.add_clause(outside);
    }

    /// Keeps `cost` at `most` or below from now on. There are no assumptions.
    pub(super) fn demand(&mut self, cost: Term, most: i64, ambition: Option<i64>) {
        self.backtrack(0);
        let better = cost.at_most(most, &mut self.network.store);
        self.units.push(better);
        self.return_to_root();
        (self.is_exhausted, self.ambition, self.is_guided) =
            (self.network.is_refuted, ambition, true);
    }

    /// Moves on to an answer that it has not met, and says whether there is one.
    pub(crate) fn next_answer(&mut self, budget: Budget) -> Result<bool, Halt> {
        match self.answers_found {
            _ if self.is_exhausted => {}
            0 => {}
            ..=BLOCKED_ANSWERS if self.base == 0 => self.block_answer(),
            _ => self.pass_answer(),
        }
        self.answers_found += 1;
        self.find_next(budget)
    }

    /// Whether it may refuse the model in the midst of its search.
    pub(crate) fn may_give_up(&self) -> bool {
        self.network.store.wides.may_overrun
    }

    /// Whether anything is left to search.
    fn is_open(&self) -> Result<bool> {
        if self.network.store.wides.is_overrun {
            bail!("the native engine narrows this model's ranges too slowly; use ⟨engine⟩ sat");
        }
        Ok(!self.is_exhausted)
    }

    /// Searches until every variable is fixed, and says whether it got there.
    pub(super) fn find_next(&mut self, budget: Budget) -> Result<bool, Halt> {
        while self.is_open()? {
            budget.check()?;
            if let Err(conflict) = self.network.propagate() {
                self.branching.take_in_windows(&self.network.store);
                if self.network.store.wides.is_overrun {
                } else if self.branching.is_learning {
                    self.learn(conflict)
                } else {
                    self.abandon_branch()
                }
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(literal) = self.choose() {
                self.decide(literal);
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_asked_turn(&self) -> bool {
        !self.strategy.is_empty() && match knob!("STRAT", 1) { 0 => false, 2 => true, _ => self.restarts % 2 == 0 && self.branching.is_learning }
    }

    fn choose(&mut self) -> Option<Literal> {
        let store = &mut self.network.store;
        if let Some(((cost, _), ambition)) = self.cost.zip(self.ambition) {
            if ambition < cost.least(store) {
                self.ambition = None;
            } else if ambition < cost.most(store) {
                return Some(cost.at_most(ambition, store));
            }
        }
        self.branching.take_in_windows(store);
        let is_its_turn = self.is_asked_turn();
        let store = &mut self.network.store;
        let asked = is_its_turn.then(|| self.strategy.choose(store, &self.branching)).flatten();
        asked.or_else(|| self.branching.choose(store))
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
        let is_helper = |decision: &Literal| !self.branching.is_determined(decision.var);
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

    fn answer_literals(&mut self) -> Vec<Literal> {
        let store = &mut self.network.store;
        self.answer.iter().map(|integer| integer.is(integer.least(store), store)).collect()
    }

    fn open_level(&mut self, decision: Literal) {
        if self.decisions.is_empty() {
            self.analysis.set_root(&self.network.store);
        }
        self.decisions.push(decision);
        self.starts.push(self.network.store.trail.len());
        self.network.store.level += 1;
    }

    fn decide(&mut self, literal: Literal) {
        self.open_level(literal);
        self.branch_start = self.network.store.trail.len();
        self.network.impose(literal, Cause::Search);
    }

    /// Keeps the first `level` decisions.
    fn backtrack(&mut self, level: usize) {
        if let Some(&start) = self.starts.get(level) {
            self.branching.take_in_windows(&self.network.store);
            // A Boolean keeps its value, so that the parts of a large grid that are solved stay so.
            if self.branching.is_learning && (knob!("ASAVE", 1) > 0 || !self.is_asked_turn())
                && !(self.is_guided
                    && (knob!("GUIDE", 1) == 1 || knob!("GUIDE", 1) == 2 && self.restarts % 4 == 1))
            {
                for removal in &self.network.store.trail[start..] {
                    if self.analysis.root(removal.var).count_ones() == 2
                        || (knob!("PHASE", 0) > 0 && is_single(removal.after))
                    {
                        self.branching.preferred[removal.var] = removal.after;
                    }
                }
            }
            self.branching.reopen(level, self.decisions.len());
            self.strategy.reopen(level);
            self.network.undo_to(start);
            self.network.store.level = level as u32;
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
        if !self.is_asked_turn() || knob!("ABUMP", 1) > 0 || self.restarts == 0 {
        self.analysis.participants().for_each(|(var, lacked, root)| self.branching.blame(var, lacked, root));
        self.branching.end_conflict();
        }
        self.glue_sum += f64::from(learnt.glue);
        self.size_sum += learnt.literals.len() as f64;
        self.depth_sum += self.decisions.len() as f64;
        self.clauses_learnt += 1;
        self.skipped += self.decisions.len() - 1 - learnt.level;
        self.backtrack(learnt.level.max(self.floor));
        let asserted = learnt.literals[0];
        let cause = if learnt.literals.len() > 1 {
            let watched = [self.domains()[asserted.var], learnt.latest];
            self.network.take_in_windows();
            self.network.clauses.add(&learnt.literals, watched, Some(learnt.glue))
        } else {
            self.units.push(asserted);
            Cause::Search
        };
        self.network.impose(asserted, cause);
    }

    /// Handles a conflict without learning.
    fn abandon_branch(&mut self) {
        if let Some(decision) = self.decisions[self.base..].last() {
            self.branching.bump(
                decision.var,
                decision.values,
                self.analysis.root(decision.var),
                1.0,
            );
        }
        let removals = self.network.store.trail.iter().skip(self.branch_start);
        for fixed in removals.filter(|removal| is_single(removal.after)) {
            self.branching.bump(
                fixed.var,
                fixed.after,
                self.analysis.root(fixed.var),
                SHARE_OF_FIXED,
            );
        }
        self.branching.end_conflict();
        self.reverse_decision();
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.ambition = None;
        // Each interval is the largest power of two that divides its number, so most are short.
        let number = if self.strategy.is_empty() { self.restarts } else { self.restarts / 2 + 1 };
        let length = (knob!("RESTART", 100) as u64) << number.trailing_zeros();
        self.next_restart = self.conflicts + if self.is_asked_turn() { length / knob!("SHARE", 1) as u64 } else { length };
        self.backtrack(self.floor);
        if knob!("STATS", 0) > 0 && self.restarts % 4 == 0 {
            let n = self.clauses_learnt as f64;
            eprintln!(
                "conflicts {} glue {:.1} depth {:.1} ratio {:.2} size {:.0} skip {:.3} vars {} props {}",
                self.conflicts,
                self.glue_sum / n,
                self.depth_sum / n,
                self.glue_sum / self.depth_sum,
                self.size_sum / n,
                self.skipped as f64 / n,
                self.domains().len(),
                self.network.propagators.len()
            );
        }
        if self.clauses_learnt >= TRIAL_CLAUSES && !self.always_learns {
            self.branching.is_learning = match knob!("LEARN", 1) {
                0 => false,
                2 => true,
                _ => self.skipped * TRIAL_CLAUSES >= LEAST_SKIPPED * self.clauses_learnt,
            };
        }
        // What was removed before any decision needs no explanation.
        let decided = self.starts.first().copied().unwrap_or(self.network.store.trail.len());
        let (clauses, removals) =
            (&mut self.network.clauses, &mut self.network.store.trail[decided..]);
        if !self.branching.is_learning {
            self.branching.preferred.fill(0);
            clauses.forget(0, removals);
        } else if clauses.learnt_count() > self.most_learnt {
            clauses.forget(self.most_learnt / 2, removals);
            self.most_learnt += knob!("MLS", 20) as usize;
        }
    }
}
