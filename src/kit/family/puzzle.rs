//! The trait that every family implements.

use super::{
    Advice, Candidates, Converted, Editable, EngineName, EntryGrid, Explained, Pictured, Question,
    Rater, Target,
};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::kit::deduction::Rulebook;
use crate::solver::diagnosis::ClueSolver;
use crate::solver::model::Model;
use crate::solver::search::{Engine, Run, Solution, Visit};

/// One puzzle. Only `model` and `check` are required, and a `title` for its notation.
/// `latin_square.rs` is a whole family in that form.
pub(crate) trait Puzzle: Candidates + Explained + Pictured + Send + Sync {
    /// The rules as they stand, with the setter's clues added as named clues.
    fn model(&self) -> Result<Model>;

    /// Names a rule that `solution` breaks, and where. It may have any length and any values.
    /// This shares no logic with the model, so that each checks the other.
    fn check(&self, solution: &[u32]) -> Result<(), String>;

    /// The same, for a family whose check may need a search that can be stopped.
    fn check_by_search(&self, solution: &[u32], _run: Run) -> Result<Result<(), String>, Halt> {
        Ok(self.check(solution))
    }

    /// Refuses to go on where the input may mean another puzzle, and that could change the answer.
    /// `target` is the format that it is about to be converted to.
    fn confirm_reading(&self, _target: Option<Target>, _run: Run) -> Result<(), Halt> {
        Ok(())
    }

    /// An answer that was read from a `line`, with the hidden variables that make it a solution, if some do.
    fn completed(&self, answer: Solution, _run: Run) -> Result<Solution, Halt> {
        Ok(answer)
    }

    /// A model with the same solutions that solves faster. It may change in any release.
    fn tuned_model(&self) -> Result<Model> {
        self.model()
    }

    /// The model that certificates hold. For a puzzle that a release could store, it must never change.
    fn frozen_model(&self) -> Result<Model> {
        self.model()
    }

    /// The puzzle and all its options as JSON, if its family writes certificates.
    fn store(&self) -> Option<String> {
        None
    }

    /// The puzzle in another format. It refuses, by name, any rule that the target cannot express.
    fn convert(&self, _target: Target) -> Result<Converted> {
        Err(Error::new("this family has no other formats to convert to"))
    }

    /// Visits every solution, in order, by plain backtracking.
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        self.model()?.backtrack(budget, visit)
    }

    /// The puzzle's clues, and a way to solve it with only some of them.
    fn clue_solver<'a>(
        &'a self,
        _engine: EngineName,
        run: Run<'a>,
    ) -> Result<ClueSolver<'a>, Halt> {
        ClueSolver::of_model(&self.model()?, |fact| self.value_name(fact), run)
    }

    /// A SAT engine of its own, where solving the tuned model is not all that there is to do.
    fn sat_engine(&self) -> Option<Box<dyn Engine + '_>> {
        None
    }

    /// An algorithm made for this kind of puzzle, unless it lacks this one's rules.
    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Err(Error::new("there is no native engine for this puzzle; use ⟨engine⟩ sat"))
    }

    /// The rules as a person knows them, for ratings and for the reasons of hints, or why there are none.
    /// `solution` is one of the puzzle's, which says what "best" means where only the best answers count.
    fn rulebook(&self, _solution: &[u32], _language: Language) -> Result<Rulebook<'_>> {
        Err(Error::new("this puzzle cannot be rated"))
    }

    /// Named techniques, which take the place of the rulebook.
    fn rater(&self) -> Option<&dyn Rater> {
        None
    }

    /// What to say beside an answer that people will act on.
    fn advice(&self) -> Option<&dyn Advice> {
        None
    }

    /// How a player fills it in, if that goes square by square.
    fn entry_grid(&self) -> Option<&dyn EntryGrid> {
        None
    }

    /// How a setter draws its clues, if it has a grid to draw on.
    fn editable(&self) -> Option<&dyn Editable> {
        None
    }

    /// For a puzzle that a player answers all at once.
    fn challenge(&self) -> Option<&dyn super::Challenge> {
        None
    }

    /// The automatic choice of engine for the puzzle at `position` in its batch. It must depend on nothing
    /// else, such as a clock or the number of threads, since the shards of one job have to agree.
    fn suited_engine(&self, _question: Question, _position: usize) -> EngineName {
        EngineName::Sat
    }

    /// Refuses a puzzle whose solutions are too large to write in the `classic` format.
    fn check_classic_size(&self) -> Result<()> {
        Ok(())
    }

    /// `solution`, or `shortest solution` where only the best answers count.
    fn solution_noun(&self) -> String {
        let superlative = self.advice().and_then(|advice| advice.superlative());
        superlative.map_or("solution".into(), |superlative| format!("{superlative} solution"))
    }

    /// Whether solving it may take gigabytes, so that a batch must not work on two such puzzles at once.
    fn is_large(&self) -> bool {
        false
    }

    /// Whether only the best of the answers that pass `check` are solutions.
    fn has_objective(&self) -> bool {
        false
    }

    /// How an answer that passes `check` falls short of the solution `best`, if it does.
    fn shortfall(&self, _answer: &[u32], _best: &[u32]) -> Option<String> {
        None
    }

    /// Whether solutions are ordered as their lines are, and their values sort otherwise.
    fn is_ordered_by_line(&self) -> bool {
        false
    }

    /// Whether finding the first solutions in order is far harder than finding any.
    fn is_order_costly(&self) -> bool {
        false
    }

    /// Whether to say that there are more solutions in every format, since taking one for the only one does harm.
    fn warns_of_ambiguity(&self) -> bool {
        false
    }
}
