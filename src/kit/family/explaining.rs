//! What a puzzle provides so that it can be explained.

use super::{EngineName, Modelled, Notation, Puzzle, Symmetry};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::listed;
use crate::solver::diagnosis::{ClueSolver, Fact};
use crate::solver::search::{Run, SatEngine, Solution, up_to};

/// A hint in its three strengths.
pub(crate) struct Tip {
    /// Where to look, and whole sentences on what to try there and on what to do.
    pub(crate) place: String,
    pub(crate) approach: String,
    pub(crate) reason: String,
}

/// A family's clues, and how they and its facts are worded in explanations.
pub(crate) trait Explained: Modelled + Notation {
    /// The puzzle's clues, and a way to solve it with only some of them.
    fn clue_solver<'a>(
        &'a self,
        _engine: EngineName,
        run: Run<'a>,
    ) -> Result<ClueSolver<'a>, Halt> {
        ClueSolver::of_model(&self.model()?, |fact| self.value_name(fact), run)
    }

    /// That a variable has a value, in a few words: `r1c2 = 5`.
    fn describe(&self, fact: Fact) -> String {
        format!("{} = {}", self.variable_name(fact.variable), self.value_name(fact))
    }

    /// The value alone, as something to change a clue to.
    fn value_name(&self, fact: Fact) -> String {
        fact.value.to_string()
    }

    /// Whether a fact asks the player to do something, rather than to leave something as it is.
    fn is_move(&self, _fact: Fact) -> bool {
        true
    }

    /// Plain words for a `fact` of a `solution` that is a move, where the rules' own would be hard to follow.
    fn tip(&self, _fact: Fact, _solution: &[u32], _language: Language) -> Option<Tip> {
        None
    }

    /// For people: what every solution shares, and which variables differ. It has its line ends.
    fn draw_shared(&self, shared: &[Fact], _styler: Styler) -> String {
        listed("In every solution:", shared.iter().map(|&fact| self.describe(fact)))
    }

    /// The sets of answer variables that can become clues together.
    fn clue_groups(&self, variables: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        if symmetry != Symmetry::None {
            bail!("⟨symmetry⟩ is only for puzzles whose clues stand in a grid");
        }
        Ok((0..variables).map(|variable| vec![variable]).collect())
    }

    /// A few clues that leave only `solution`, where the family has better ones than the values of variables.
    fn clues_to_add(&self, _solution: &[u32], _run: Run) -> Result<Option<Vec<String>>, Halt> {
        Ok(None)
    }

    /// A sentence on what an explanation takes for granted.
    fn explanation_caveat(&self) -> Option<String> {
        None
    }

    /// For a puzzle without a solution: sentences that describe the nearest solvable cases.
    fn near_misses(&self, _engine: EngineName, _run: Run) -> Result<Vec<String>, Halt> {
        Ok(Vec::new())
    }
}

/// Up to `wanted` solutions of `puzzle` in which `facts` hold, by a fresh SAT solver.
pub(crate) fn solutions_by_sat(
    puzzle: &dyn Puzzle,
    facts: &[Fact],
    wanted: usize,
    run: Run,
) -> Result<Vec<Solution>, Halt> {
    let engine = SatEngine(|| {
        let mut model = puzzle.tuned_model()?;
        for fact in facts {
            model.require(fact.condition(&model.answer));
        }
        Ok(model)
    });
    up_to(&engine, run, wanted)
}
