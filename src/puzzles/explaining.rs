//! What a puzzle provides so that it can be explained.

use super::{EngineName, Puzzle, Symmetry};
use crate::budget::Halt;
use crate::diagnosis::{Fact, Inquiry};
use crate::error::{Result, bail};
use crate::paint::Paint;
use crate::search::{Run, SatEngine, Solution, up_to};

pub(crate) trait Explained {
    /// The puzzle's clues, and a way to solve it with only some of them.
    fn inquiry<'a>(&'a self, engine: EngineName, run: Run<'a>) -> Result<Inquiry<'a>, Halt>;

    /// That a variable has a value, in a few words: `r1c2 = 5`.
    fn describe(&self, fact: Fact) -> String;

    /// Whether a fact asks the player to do something, rather than to leave something as it is.
    fn is_move(&self, _fact: Fact) -> bool {
        true
    }

    /// For people: what every solution shares, and which variables differ. It has its line ends.
    fn draw_shared(&self, shared: &[Fact], paint: Paint) -> String;

    /// The sets of answer variables that can become clues together.
    fn clue_groups(&self, variables: usize, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        if symmetry != Symmetry::None {
            bail!("--symmetry is for Sudoku only");
        }
        Ok((0..variables).map(|variable| vec![variable]).collect())
    }

    /// For a puzzle without a solution: sentences on how near it comes.
    fn near_misses(&self, _engine: EngineName, _run: Run) -> Result<Vec<String>, Halt> {
        Ok(Vec::new())
    }
}

/// Up to `wanted` solutions of `puzzle` in which `facts` hold, by a fresh SAT solver.
pub(super) fn solutions_by_sat(
    puzzle: &dyn Puzzle,
    facts: &[Fact],
    wanted: usize,
    run: Run,
) -> Result<Vec<Solution>, Halt> {
    let engine = SatEngine(|| {
        let mut statement = puzzle.encode_reduced()?;
        for fact in facts {
            statement.require(fact.condition(&statement.answer));
        }
        Ok(statement)
    });
    up_to(&engine, run, wanted)
}
