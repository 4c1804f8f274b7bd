//! A game as a state: a puzzle and a player's entries, which moves change.

use itertools::Itertools;

use super::explaining::solutions_by_sat;
use super::{
    Attempt, EngineChoice, EntryGrid, Generator, Hint, Move, Outcome, Puzzle, Question,
    Solvability, Strength, first_confirmed,
};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::solver::diagnosis::Fact;
use crate::solver::search::Solution;

pub(crate) struct Game {
    puzzle: Box<dyn Puzzle>,
    /// The solution that a challenge reveals, once it is known.
    solution: Option<Solution>,
    /// The entries after each move.
    history: Vec<Vec<Fact>>,
    /// The strength of the next hint, which grows until the entries change.
    strength: Strength,
    pub(crate) language: Language,
}

impl Game {
    pub(crate) fn new(puzzle: Box<dyn Puzzle>) -> Self {
        Self {
            puzzle,
            solution: None,
            history: Vec::new(),
            strength: Strength::Place,
            language: Language::default(),
        }
    }

    pub(crate) fn generate(
        generator: &dyn Generator,
        seed: u64,
        budget: Budget,
    ) -> Result<Self, Halt> {
        let generated = first_confirmed(generator, seed, budget)?;
        Ok(Self { solution: Some(generated.solution), ..Self::new(generated.puzzle) })
    }

    pub(crate) fn puzzle(&self) -> &dyn Puzzle {
        &*self.puzzle
    }

    pub(crate) fn grid(&self) -> Result<&dyn EntryGrid> {
        self.puzzle.entry_grid().ok_or_else(|| Error::new("this puzzle has no squares to fill in"))
    }

    pub(crate) fn entries(&self) -> &[Fact] {
        self.history.last().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn attempt<'a>(&'a self, entries: &'a [Fact], budget: Budget<'a>) -> Attempt<'a> {
        let engine = EngineChoice::Auto.resolve(self.puzzle(), Question::Unique, 0);
        Attempt {
            puzzle: self.puzzle(),
            entries,
            engine,
            language: self.language,
            run: budget.into(),
        }
    }

    /// One solution, and the same one throughout the game.
    pub(crate) fn solution(&mut self, budget: Budget) -> Result<Option<Solution>, Halt> {
        if self.solution.is_none() {
            self.solution = solutions_by_sat(self.puzzle(), &[], 1, budget.into())?.pop();
        }
        Ok(self.solution.clone())
    }

    pub(crate) fn apply(&mut self, next: Move, budget: Budget) -> Result<Outcome, Halt> {
        let changed = match next {
            Move::Enter(entries) => self.enter(&entries),
            Move::Clear(squares) => self.clear(&squares),
            Move::Undo => self
                .history
                .pop()
                .map(drop)
                .ok_or_else(|| Error::new("there is no move to take back")),
            Move::Check => return self.check(budget),
            Move::Hint => return self.hint(budget),
            Move::Reveal => return self.reveal(budget),
            Move::Answer(answer) => {
                let verdict = self.puzzle.check(&answer);
                return Ok(verdict.map_or_else(Outcome::WrongAnswer, |()| Outcome::Solved(answer)));
            }
        };
        if changed.is_ok() {
            self.strength = Strength::Place;
        }
        Ok(changed.and_then(|()| self.standing()).unwrap_or_else(Outcome::Refused))
    }

    /// Whether the entries solve the puzzle, or break a rule.
    pub(crate) fn standing(&self) -> Result<Outcome> {
        Ok(Outcome::of_entries(self.puzzle(), self.grid()?, self.entries(), self.language))
    }

    fn enter(&mut self, new: &[Fact]) -> Result<()> {
        let mut entries = self.entries().to_vec();
        for &entry in new {
            self.require_free(entry.variable)?;
            let is_outdated =
                |old: &Fact| old.value == entry.value || (old.is_equal && entry.is_equal);
            entries.retain(|old| old.variable != entry.variable || !is_outdated(old));
            entries.push(entry);
        }
        self.history.push(entries);
        Ok(())
    }

    fn clear(&mut self, squares: &[(usize, Option<u32>)]) -> Result<()> {
        squares.iter().try_for_each(|&(variable, _)| self.require_free(variable))?;
        let is_named = |entry: &Fact| {
            [None, Some(entry.value)]
                .iter()
                .any(|&value| squares.contains(&(entry.variable, value)))
        };
        let kept = self.entries().iter().copied().filter(|entry| !is_named(entry)).collect_vec();
        if kept.len() == self.entries().len() {
            bail!("that clears nothing; name a square with an entry, as in clear r1c2");
        }
        self.history.push(kept);
        Ok(())
    }

    fn require_free(&self, variable: usize) -> Result<()> {
        if let Some(value) = self.grid()?.given(variable) {
            bail!("{} is part of the puzzle", self.puzzle.describe(Fact::is(variable, value)));
        }
        Ok(())
    }

    fn check(&self, budget: Budget) -> Result<Outcome, Halt> {
        let attempt = self.attempt(self.entries(), budget);
        let hint = match attempt.solvability()? {
            Solvability::Open { solution, .. } => {
                return Ok(Outcome::RightSoFar { left: attempt.moves_left(&solution).count() });
            }
            Solvability::Wrong(conflicts, solution) => {
                attempt.point_out_mistake(&conflicts, &solution)?
            }
            Solvability::Unsolvable => Hint::Unsolvable,
        };
        Ok(Outcome::Hint { hint, is_noted: false })
    }

    fn hint(&mut self, budget: Budget) -> Result<Outcome, Halt> {
        let hint = self.attempt(self.entries(), budget).hint(self.strength)?;
        let is_move = |fact: &Fact| fact.is_equal && self.puzzle.is_move(*fact);
        match &hint {
            Hint::Pointer { .. } if self.strength == Strength::Place => {
                self.strength = Strength::Rule
            }
            Hint::Pointer { .. } => self.strength = Strength::Step,
            Hint::Deduction(step) if !step.facts.iter().any(is_move) => {
                self.history.push([self.entries(), &step.facts].concat());
                self.strength = Strength::Place;
                return Ok(Outcome::Hint { hint, is_noted: true });
            }
            _ => {}
        }
        Ok(Outcome::Hint { hint, is_noted: false })
    }

    /// Of several solutions, one that keeps the player's entries, if any does.
    fn reveal(&mut self, budget: Budget) -> Result<Outcome, Halt> {
        if self.puzzle.challenge().is_some()
            && let Some(solution) = self.solution(budget)?
        {
            return Ok(Outcome::Revealed { solution, is_proper: false });
        }
        for entries in [self.entries(), &[]] {
            if let Solvability::Open { solution, is_proper } =
                self.attempt(entries, budget).solvability()?
            {
                return Ok(Outcome::Revealed { solution, is_proper });
            }
        }
        Ok(Outcome::Hint { hint: Hint::Unsolvable, is_noted: false })
    }
}
