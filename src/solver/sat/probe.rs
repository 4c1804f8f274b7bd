//! Probing: each variable is tried both ways, and what follows either way is a fact.
//!
//! A large grid is mostly settled by long chains of such local steps. A solver would find each of them
//! by a conflict, and then decide the whole of the rest of the grid again.

use super::trail::Trail;
use super::{Cnf, Lit};
use crate::base::budget::{Budget, Halt};

/// The most work that probing may take, for each clause of the formula.
const STEPS_PER_CLAUSE: usize = 100;
/// Another round follows only if the last one settled one in so many of the open variables.
const LEAST_GAIN: usize = 200;
/// Beyond this, the trail takes longer to build and to free than a time limit may be overrun.
const MOST_VARIABLES: usize = 1_000_000;

/// Literals that are true in every model of `cnf`. If it has none, they may be just [`Lit::FALSE`].
pub(super) fn forced_literals(cnf: &Cnf, budget: Budget) -> Result<Vec<Lit>, Halt> {
    if cnf.variables() > MOST_VARIABLES {
        return Ok(Vec::new());
    }
    let Some(trail) = Trail::new(cnf) else { return Ok(vec![Lit::FALSE]) };
    let mut prober = Prober { trail, reached_by: vec![0; 2 * (cnf.variables() + 1)], probes: 0 };
    loop {
        let known = prober.trail.lits().len();
        if !prober.round(cnf, budget)? {
            return Ok(vec![Lit::FALSE]);
        }
        let (gain, open) = (prober.trail.lits().len() - known, cnf.variables() + 1 - known);
        if gain * LEAST_GAIN <= open || prober.is_spent(cnf) {
            return Ok(prober.trail.lits().to_vec());
        }
    }
}

struct Prober<'a> {
    trail: Trail<'a>,
    /// For each literal's code, the last probe that made it true.
    reached_by: Vec<usize>,
    probes: usize,
}

impl Prober<'_> {
    /// Probes each open variable once. Returns false if the formula turns out to have no model.
    fn round(&mut self, cnf: &Cnf, budget: Budget) -> Result<bool, Halt> {
        if !self.trail.out_of_reach().into_iter().all(|fact| self.trail.assume(fact)) {
            return Ok(false);
        }
        for lit in (1..=cnf.variables()).map(Lit::positive) {
            if self.trail.value(lit).is_none() && !self.is_spent(cnf) {
                budget.check()?;
                if !self.probe(lit).into_iter().all(|fact| self.trail.assume(fact)) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// What is true whichever value `lit` has.
    fn probe(&mut self, lit: Lit) -> Vec<Lit> {
        self.probes += 1;
        let (start, mut facts) = (self.trail.lits().len(), Vec::new());
        for side in [lit, !lit] {
            let is_possible = self.trail.assume(side);
            for &follows in &self.trail.lits()[start..] {
                let earlier = std::mem::replace(&mut self.reached_by[follows.code()], self.probes);
                facts.extend((earlier == self.probes).then_some(follows));
            }
            self.trail.undo(start);
            if !is_possible {
                return vec![!side];
            }
        }
        facts
    }

    fn is_spent(&self, cnf: &Cnf) -> bool {
        self.trail.steps() > STEPS_PER_CLAUSE * cnf.clause_count()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::solver::sat::Connectivity;

    /// The facts about a row of five cells whose members are connected, given the clauses of `state`.
    fn facts_of_a_row(most: usize, state: impl Fn([Lit; 5]) -> Vec<Vec<Lit>>) -> Vec<i32> {
        let mut cnf = Cnf::default();
        let cells = [(); 5].map(|()| cnf.fresh());
        state(cells).into_iter().for_each(|clause| cnf.add(clause));
        let edges = (1..5).map(|cell| ([cell - 1, cell], Lit::TRUE)).collect();
        let members = cells.into();
        cnf.add_lazily(Connectivity { guard: Lit::TRUE, members, edges, size: 0..=most });
        let facts = forced_literals(&cnf, Budget::default()).unwrap();
        facts.into_iter().filter(|&fact| fact != Lit::TRUE).sorted().map(Lit::to_dimacs).collect()
    }

    #[test]
    fn a_component_takes_its_only_way_out() {
        assert_eq!(facts_of_a_row(5, |[a, _, _, d, _]| vec![vec![a], vec![d]]), [1, 2, 3, 4]);
    }

    #[test]
    fn what_follows_either_way_is_a_fact() {
        assert_eq!(facts_of_a_row(5, |[a, _, _, d, e]| vec![vec![a], vec![d, e]]), [1, 2, 3, 4]);
    }

    #[test]
    fn a_member_is_within_reach_of_the_others() {
        assert_eq!(facts_of_a_row(2, |[_, b, ..]| vec![vec![b]]), [2, -4, -5]);
    }
}
