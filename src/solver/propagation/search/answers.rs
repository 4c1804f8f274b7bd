//! One answer after another, perhaps under assumptions. Each is met once, and only the first few are remembered.

use super::{Cause, LearningSearch, Literal, Mask};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::solver::model::Values;

/// This many answers are ruled out by clauses, which leaves the search free to start afresh.
const BLOCKED_ANSWERS: usize = 16;

/// That the answer's variable at some place is within a range.
pub(in crate::solver::propagation) type Assumption = (usize, [i64; 2]);

impl LearningSearch {
    /// The value of each of the model's variables, once a solution has been found.
    pub(crate) fn values(&self) -> Values {
        Values(self.integers.iter().map(|integer| integer.least(&self.network.store)).collect())
    }

    /// The same for the answer.
    pub(in crate::solver::propagation) fn solution(&self) -> Vec<u32> {
        self.answer.iter().map(|integer| integer.least(&self.network.store) as u32).collect()
    }

    /// Starts a new search, for the solutions in which `assumptions` hold, and propagates them. Says whether
    /// there may be any. What was learnt is kept, so every earlier search must have started here too.
    pub(in crate::solver::propagation) fn assume(
        &mut self,
        assumptions: &[Assumption],
    ) -> Result<bool, Halt> {
        self.return_to_root();
        self.open_level(Literal { var: 0, values: Mask::MAX });
        (self.base, self.floor, self.requests) = (1, 1, 0);
        let store = &mut self.network.store;
        store.cause = Cause::Search;
        let mut narrow = |&(place, [least, most]): &Assumption| {
            self.answer[place].raise(least, store)?;
            self.answer[place].lower(most, store)
        };
        self.is_exhausted = self.is_exhausted
            || assumptions.iter().any(|assumption| narrow(assumption).is_err())
            || self.network.propagate().is_err();
        self.is_open()
    }

    /// Rules out, for the searches to come, an assumption that no solution meets.
    pub(in crate::solver::propagation) fn refute(&mut self, (place, [least, most]): Assumption) {
        self.backtrack(0);
        let (integer, store) = (self.answer[place], &mut self.network.store);
        let outside = vec![integer.at_most(least - 1, store), integer.at_least(most + 1, store)];
        self.network.add_clause(outside);
    }

    /// Has the search try these values of the answer's small variables first.
    pub(in crate::solver::propagation) fn prefer(&mut self, values: &[Mask]) {
        for (integer, &values) in self.answer.iter().zip(values) {
            self.branching.preferred[integer.var] = values;
        }
    }

    /// Moves on to an answer that it has not met, and says whether there is one.
    pub(crate) fn next_answer(&mut self, budget: Budget) -> Result<bool, Halt> {
        // A floor under a large model could keep the search from the only part that is still open.
        let may_restart =
            self.floor == 0 && self.schedule.is_learning() && !self.branching.is_compact;
        match self.requests {
            _ if self.is_exhausted => {}
            0 => {}
            ..=BLOCKED_ANSWERS if may_restart => self.block_answer(),
            _ => self.pass_answer(),
        }
        self.requests += 1;
        self.find_next(budget)
    }

    /// Rules out the answer just found, by a clause.
    fn block_answer(&mut self) {
        let clause = self.answer_literals().into_iter().map(Literal::negated).collect();
        self.backtrack(0);
        self.network.add_clause(clause);
        self.is_exhausted = self.network.is_refuted;
    }

    /// Moves on from the answer just found.
    fn pass_answer(&mut self) {
        // Reversing a decision on a helper could give the same answer again, so the answer is decided instead.
        let is_helper = |decision: &Literal| !self.branching.is_determined[decision.var];
        if let Some(level) = self.decisions[self.base..].iter().position(is_helper) {
            let answer = self.answer_literals();
            self.backtrack(self.base + level);
            for literal in answer {
                if !literal.is_true(&self.network.store.domains) {
                    self.decide(literal);
                    let has_failed = self.network.propagate().is_err();
                    assert!(!has_failed || self.is_open().is_err(), "a solution has these values");
                }
            }
        }
        self.reverse_decision();
    }

    fn answer_literals(&mut self) -> Vec<Literal> {
        let store = &mut self.network.store;
        self.answer.iter().map(|integer| integer.is(integer.least(store), store)).collect()
    }
}
