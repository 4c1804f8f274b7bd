//! Explains why a puzzle has no solution or several, and finds redundant clues. It works on any
//! [`Oracle`], and does not depend on puzzles.

mod additions;
mod conflict;
mod model_oracle;

use crate::base::budget::{Budget, Halt};
use crate::solver::model::{Bool, Int};
use crate::solver::search::{Progress, Solution};
pub(crate) use additions::additions;
pub(crate) use conflict::{Repair, minimal_conflict, minimal_subset, repairs};

/// That an answer variable has a value, or lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fact {
    pub(crate) variable: usize,
    pub(crate) value: u32,
    pub(crate) is_equal: bool,
}

impl Fact {
    pub(crate) fn is(variable: usize, value: u32) -> Self {
        Self { variable, value, is_equal: true }
    }

    pub(crate) fn is_not(variable: usize, value: u32) -> Self {
        Self { variable, value, is_equal: false }
    }

    pub(crate) fn condition(self, answer: &[Int]) -> Bool {
        let is_equal = answer[self.variable].is(self.value.into());
        if self.is_equal { is_equal } else { !is_equal }
    }

    pub(crate) fn holds(self, solution: &[u32]) -> bool {
        (solution[self.variable] == self.value) == self.is_equal
    }
}

/// Something that the setter gave, as opposed to the rules.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub(crate) name: String,
    pub(crate) removal: Removal,
    /// The names of the alternatives that a repair may change it to.
    pub(crate) changes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Removal {
    Possible,
    /// The oracle can leave it out, but that is not offered as a repair, since no puzzle would remain.
    Pointless,
    Impossible,
}

/// A clue as it was given, or as one of its changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClueVersion {
    pub(crate) clue: usize,
    pub(crate) change: Option<usize>,
}

/// Asks for up to `wanted` solutions under the rules, only these `clues`, and `facts`.
pub(crate) struct Query<'a> {
    pub(crate) clues: &'a [ClueVersion],
    pub(crate) facts: &'a [Fact],
    pub(crate) wanted: usize,
}

pub(crate) trait Oracle {
    fn solutions(&mut self, query: Query) -> Result<Vec<Solution>, Halt>;

    /// The first rule that these clues break as they stand, so that a person sees it without reasoning.
    fn clash(&self, _clues: &[ClueVersion]) -> Option<String> {
        None
    }

    /// An unsatisfiable subset of `clues`, which must be unsatisfiable themselves.
    fn core(&mut self, clues: &[ClueVersion]) -> Result<Vec<ClueVersion>, Halt> {
        Ok(clues.to_vec())
    }
}

/// A puzzle whose clues can be switched off by assumptions.
pub(crate) struct ClueSolver<'a> {
    pub(crate) clues: Vec<Clue>,
    pub(crate) oracle: Box<dyn Oracle + 'a>,
    pub(crate) budget: Budget<'a>,
}

impl ClueSolver<'_> {
    fn given(&self) -> Vec<ClueVersion> {
        (0..self.clues.len()).map(|clue| ClueVersion { clue, change: None }).collect()
    }

    fn given_except(&self, clue: usize) -> Vec<ClueVersion> {
        self.given().into_iter().filter(|version| version.clue != clue).collect()
    }

    /// Up to `wanted` solutions of the puzzle as it was given, with `facts` added.
    pub(crate) fn solutions(
        &mut self,
        facts: &[Fact],
        wanted: usize,
    ) -> Result<Vec<Solution>, Halt> {
        self.oracle.solutions(Query { clues: &self.given(), facts, wanted })
    }

    /// The number of solutions with only these `clues`, up to `wanted`.
    fn count_with(&mut self, clues: &[ClueVersion], wanted: usize) -> Result<usize, Halt> {
        Ok(self.oracle.solutions(Query { clues, facts: &[], wanted })?.len())
    }

    /// The backbone: the facts that hold in every solution. `known` holds at least one solution.
    pub(crate) fn backbone(&mut self, known: &[Solution]) -> Result<Vec<Fact>, Halt> {
        let facts = known[0].iter().enumerate().map(|(variable, &value)| Fact::is(variable, value));
        let open = facts.filter(|fact| known.iter().all(|solution| fact.holds(solution))).collect();
        self.shared(&[], open, usize::MAX)
    }

    /// The first `most` of the values in `open` that every solution with `facts` has.
    pub(crate) fn shared(
        &mut self,
        facts: &[Fact],
        mut open: Vec<Fact>,
        most: usize,
    ) -> Result<Vec<Fact>, Halt> {
        let mut shared = Vec::new();
        open.reverse();
        while let Some(fact) = open.pop().filter(|_| shared.len() < most) {
            let otherwise = [facts, &[Fact::is_not(fact.variable, fact.value)]].concat();
            match self.solutions(&otherwise, 1)?.first() {
                Some(other) => open.retain(|fact| fact.holds(other)),
                None => shared.push(fact),
            }
        }
        Ok(shared)
    }

    /// The redundant clues of a unique puzzle: any one of them can be removed, and it stays unique.
    pub(crate) fn redundant(&mut self, progress: Progress) -> Result<Vec<usize>, Halt> {
        let mut redundant = Vec::new();
        for clue in 0..self.clues.len() {
            if self.clues[clue].removal == Removal::Possible
                && self.count_with(&self.given_except(clue), 2)? == 1
            {
                redundant.push(clue);
            }
            progress.advance(1.0 / self.clues.len() as f64);
        }
        Ok(redundant)
    }
}
