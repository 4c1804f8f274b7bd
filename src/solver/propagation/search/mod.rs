//! The search: decide, propagate, and learn from each conflict.
//!
//! To go on after a solution, or after a conflict while it does not learn, it reverses its last decision. That
//! decision's level is then a floor, which no backjump or restart may undo.

mod activity;
mod answers;
mod branching;
mod heap;
mod optimising;
mod schedule;
mod strategy;

use super::integer::{Integer, Term};
use super::learning::ConflictAnalysis;
use super::mask::{Mask, is_single};
use super::network::Network;
use super::probing::probe;
use super::store::{Cause, Conflict, Literal};
use super::translate::Translation;
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::solver::model::{Int, Model};
pub(super) use answers::Assumption;
use branching::Branching;
pub(crate) use optimising::improve;
use schedule::{Schedule, Turn};
use strategy::Strategy;

/// The limit on learnt clauses, and how it grows each time that it is reached.
const MOST_LEARNT: usize = 4000;
const MOST_LEARNT_STEP: usize = 300;
/// Probing again may take so many times the work of the search so far, which must then catch up.
const PROBING_GROWTH: usize = 10;
/// Without learning, a conflict is put down to the last decision, and by this share to each variable that it fixed.
const SHARE_OF_FIXED: f32 = 0.3;

pub(crate) struct LearningSearch {
    pub(super) network: Network,
    /// The model's variables, and those of its answer.
    integers: Vec<Integer>,
    pub(super) answer: Vec<Integer>,
    /// How often it has been asked for the next answer.
    requests: usize,
    /// What the first objective is more than a constant by, and that constant.
    cost: Option<(Term, i128)>,
    /// A cost to try for first, until that fails or the search restarts.
    ambition: Option<i64>,
    /// It is the first decision, until it proves false.
    hunch: Option<Literal>,
    /// Whether the preferred values are those of the best solution so far.
    is_guided: bool,
    schedule: Schedule,
    strategy: Strategy,
    branching: Branching,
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
    most_learnt: usize,
    /// The removals that have been undone so far, and how many there must be before it probes again, if ever.
    work: usize,
    next_probing: Option<usize>,
    /// Where the last decision, or its reversal, stands on the trail.
    branch_start: usize,
}

impl LearningSearch {
    pub(crate) fn new(model: &Model, budget: Budget) -> Result<Self, Halt> {
        let mut translation = Translation::of(model, budget)?;
        let answer = Vec::from_iter(model.answer.iter().map(|&int| translation.integer(int)));
        let strategy = Strategy::new(&model.phases, |int| translation.integer(int));
        let hunch = model.hunch.map(|hunch| translation.literal(hunch));
        translation.unfold_diagrams();
        let Translation { mut network, choices, integers, cost, has_division, .. } = translation;
        // Trying a Boolean costs less than learning about it, and learning pays best where most variables are Booleans.
        let is_boolean =
            |&&int: &&Int| matches!(model.ends_of(int), [least, most] if most - least <= 1);
        let has_booleans =
            has_division || 2 * model.answer.iter().filter(is_boolean).count() > answer.len();
        let probes = has_booleans
            && !model.skips_probing
            && (has_division || network.store.wides.all.is_empty());
        if probes {
            probe(&mut network, 0, budget)?;
        }
        if network.store.wides.is_overrun {
            return Err(overrun());
        }
        network.take_in_windows();
        let mut is_determined = vec![false; network.store.domains.len()];
        answer.iter().for_each(|integer| is_determined[integer.var] = true);
        for choice in choices {
            is_determined[choice.var] = choice.members.iter().all(|&member| is_determined[member]);
        }
        let branching = Branching::new(&network, is_determined, !has_booleans && cost.is_none());
        Ok(Self {
            schedule: Schedule::new(!strategy.is_empty(), branching.is_compact),
            branching,
            analysis: ConflictAnalysis::default(),
            is_exhausted: network.is_refuted,
            network,
            integers,
            answer,
            requests: 0,
            cost,
            ambition: None,
            hunch,
            is_guided: false,
            strategy,
            decisions: Vec::new(),
            starts: Vec::new(),
            base: 0,
            floor: 0,
            units: Vec::new(),
            most_learnt: MOST_LEARNT,
            work: 0,
            next_probing: probes.then_some(0),
            branch_start: 0,
        })
    }

    /// Whether it may refuse the model in the midst of its search.
    pub(crate) fn may_give_up(&self) -> bool {
        self.network.store.wides.may_overrun
    }

    /// Whether anything is left to search. Where no caller was told that it may give up, that is no refusal, since
    /// another engine would then repeat the solutions so far.
    fn is_open(&self) -> Result<bool, Halt> {
        match self.network.store.wides.is_overrun {
            true if self.may_give_up() => Err(overrun()),
            true => Err(Halt::Undecided(overrun().to_string().into())),
            false => Ok(!self.is_exhausted),
        }
    }

    /// Searches until every variable is fixed, and says whether it got there.
    pub(super) fn find_next(&mut self, budget: Budget) -> Result<bool, Halt> {
        while self.is_open()? {
            budget.check()?;
            let end = self.network.propagate();
            self.branching.take_in_windows(&self.network.store);
            match end {
                Err(_) if self.network.store.wides.is_overrun => {}
                Err(conflict) if self.schedule.is_learning() => self.learn(conflict),
                Err(_) => self.abandon_branch(),
                Ok(()) if self.schedule.is_turn_over() => {
                    self.restart();
                    self.probe_again(budget)?;
                }
                Ok(()) => match self.choose() {
                    Some(literal) => self.decide(literal),
                    None => return Ok(true),
                },
            }
        }
        Ok(false)
    }

    fn choose(&mut self) -> Option<Literal> {
        let (store, turn) = (&mut self.network.store, self.schedule.turn);
        let is_open = |it: &Literal| !it.is_true(&store.domains) && !it.is_false(&store.domains);
        if let Some(hunch) = self.hunch.filter(is_open) {
            return Some(hunch);
        }
        if let Some(((cost, _), ambition)) = self.cost.zip(self.ambition) {
            if ambition < cost.least(store) {
                self.ambition = None;
            } else if ambition < cost.most(store) {
                return Some(cost.at_most(ambition, store));
            }
        }
        let asked = (turn == Turn::Asked).then(|| self.strategy.choose(store, &self.branching));
        asked.flatten().or_else(|| self.branching.choose(store, turn))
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
        let Some(&start) = self.starts.get(level) else { return };
        self.branching.take_in_windows(&self.network.store);
        // A Boolean keeps its value, so that the parts of a large grid that are solved stay so.
        if self.schedule.is_learning() && !self.is_guided {
            for removal in &self.network.store.trail[start..] {
                if self.analysis.root(removal.var).count_ones() == 2 {
                    self.branching.preferred[removal.var] = removal.after;
                }
            }
        }
        self.branching.reopen(level, self.decisions.len());
        self.strategy.reopen(level);
        self.work += self.network.store.trail.len() - start;
        self.network.undo_to(start);
        self.network.store.level = level as u32;
        self.decisions.truncate(level);
        self.starts.truncate(level);
    }

    /// Undoes every decision, and takes in what has been learnt to hold without any.
    fn return_to_root(&mut self) {
        self.backtrack(0);
        self.units.drain(..).for_each(|unit| self.network.add_clause(vec![unit]));
        self.network.settle();
        (self.floor, self.is_exhausted) = (0, self.network.is_refuted);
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
        let learnt = (self.decisions.len() > self.floor)
            .then(|| self.analysis.analyse(&mut self.network, conflict, &self.starts, self.floor));
        let Some(learnt) = learnt.flatten() else {
            self.backtrack(self.floor);
            return self.reverse_decision();
        };
        self.analysis
            .participants()
            .for_each(|(var, lacked, root)| self.branching.activities.blame(var, lacked, root));
        self.branching.activities.end_conflict(true);
        self.schedule.count(self.decisions.len() - 1 - learnt.level);
        self.backtrack(learnt.level.max(self.floor));
        let asserted = learnt.literals[0];
        let cause = if learnt.literals.len() > 1 {
            let watched = [self.network.store.domains[asserted.var], learnt.latest];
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
        let mut bump = |var, values, share| {
            self.branching.activities.bump(var, values, self.analysis.root(var), share)
        };
        self.decisions[self.base..]
            .last()
            .inspect(|decision| bump(decision.var, decision.values, 1.0));
        let removals = self.network.store.trail.iter().skip(self.branch_start);
        removals
            .filter(|it| is_single(it.after))
            .for_each(|it| bump(it.var, it.after, SHARE_OF_FIXED));
        self.branching.activities.end_conflict(false);
        self.schedule.count(0);
        self.reverse_decision();
    }

    fn restart(&mut self) {
        self.backtrack(self.floor);
        self.schedule.next_turn();
        self.ambition = None;
        if self.schedule.is_learning() && self.floor > 0 && self.requests <= 1 && self.base == 0 {
            self.lift_floor();
        }
        // What was removed before any decision needs no explanation.
        let decided = self.starts.first().copied().unwrap_or(self.network.store.trail.len());
        let (clauses, removals) =
            (&mut self.network.clauses, &mut self.network.store.trail[decided..]);
        if !self.schedule.is_learning() {
            self.branching.preferred.fill(0);
            clauses.forget(0, removals);
        } else if clauses.learnt_count() > self.most_learnt {
            clauses.forget(self.most_learnt / 2, removals);
            self.most_learnt += MOST_LEARNT_STEP;
        }
    }

    /// A search that has proved hard can afford longer probing, until that finds nothing.
    fn probe_again(&mut self, budget: Budget) -> Result<(), Halt> {
        if self.decisions.is_empty() && self.next_probing.is_some_and(|due| self.work >= due) {
            self.return_to_root();
            let (known, allowed) = (self.network.store.trail.len(), PROBING_GROWTH * self.work);
            probe(&mut self.network, allowed, budget)?;
            self.next_probing = (self.network.store.trail.len() > known).then_some(allowed);
            self.is_exhausted = self.network.is_refuted;
        }
        Ok(())
    }

    /// Keeps as clauses what the reversed decisions have ruled out, so that every decision can be undone again.
    fn lift_floor(&mut self) {
        let mut clauses = Vec::new();
        for (place, removal) in self.network.store.trail.iter().enumerate().skip(self.starts[0]) {
            let level = removal.level as usize;
            if removal.cause == Cause::Search && place != self.starts[level - 1] {
                let premises = self.decisions[..level].iter().map(|decision| decision.negated());
                clauses.push(
                    premises
                        .chain([Literal { var: removal.var, values: !removal.values() }])
                        .collect(),
                );
            }
        }
        self.backtrack(0);
        clauses.into_iter().for_each(|clause| self.network.add_clause(clause));
        self.return_to_root();
    }
}

fn overrun() -> Halt {
    Error::new("the native engine narrows this model's ranges too slowly, and SAT may do better")
        .into()
}
