//! One hint for any puzzle, in three strengths.

use serde::{Deserialize, Serialize};

use super::explaining::Tip;
use super::{Attempt, Focus, Puzzle, Solvability, Violation};
use crate::base::budget::Halt;
use crate::base::language::tr;
use crate::base::style::{Styler, Tone};
use crate::base::text::{capitalised, wrapped};
use crate::kit::deduction::{Deducer, Deduction, Grade, Rating};
use crate::solver::diagnosis::Fact;

/// Where a puzzle takes no entries, a hint goes on to a move, and tells up to so many steps on the way.
const MOST_STEPS_TO_A_MOVE: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    /// The puzzle has no solution, whatever the entries.
    Unsolvable,
    Wrong {
        entries: Vec<Fact>,
        /// A rule that the player's entries break as they stand.
        violation: Option<Violation>,
        reason: String,
        /// Why the first is wrong, without the notation of entries.
        cause: Option<String>,
    },
    /// Nothing is left to do.
    Solved,
    Deduction(Box<Deduction>),
    Fact {
        fact: Fact,
        /// Whether every solution with the entries has it.
        is_forced: bool,
        reason: String,
    },
    /// Less than a step: the variables to look at, and some sentences.
    Pointer {
        area: Vec<usize>,
        advice: String,
    },
}

/// How much of a step a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) enum Strength {
    Place = 1,
    Rule,
    #[default]
    Step,
}

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let mut all = [Self::Place, Self::Rule, Self::Step].into_iter();
        all.find(|&strength| strength as u8 == number).ok_or("a hint's strength is 1, 2 or 3")
    }
}

impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        strength as Self
    }
}

impl Attempt<'_> {
    pub(crate) fn hint(&self, strength: Strength) -> Result<Hint, Halt> {
        let (solution, is_proper) = match self.solvability()? {
            Solvability::Unsolvable => return Ok(Hint::Unsolvable),
            Solvability::Wrong(conflicts, solution) => {
                return self.point_out_mistake(&conflicts, &solution);
            }
            Solvability::Open { solution, is_proper } => (solution, is_proper),
        };
        let Some(first) = self.moves_left(&solution).next() else { return Ok(Hint::Solved) };
        let hint = match self.deduction(&solution, is_proper)? {
            Some(deduction) => Hint::Deduction(Box::new(deduction)),
            None if is_proper => self.bare_fact(&solution, first, Some(first), true),
            None => {
                let mut clues = self.puzzle.clue_solver(self.engine, self.run)?;
                let moves = self.moves_left(&solution).collect();
                self.bare_fact(&solution, first, clues.shared(self.entries, moves, 1)?.pop(), false)
            }
        };
        Ok(if strength == Strength::Step { hint } else { self.weakened(hint, &solution, strength) })
    }

    /// What the player has yet to enter of a solution.
    pub(crate) fn moves_left(&self, solution: &[u32]) -> impl Iterator<Item = Fact> {
        let facts = solution.iter().enumerate().map(|(variable, &value)| Fact::is(variable, value));
        facts.filter(|fact| {
            let is_given =
                self.puzzle.entry_grid().is_some_and(|it| it.given(fact.variable).is_some());
            self.puzzle.is_move(*fact) && !is_given && !self.entries.contains(fact)
        })
    }

    fn deduction(&self, solution: &[u32], is_proper: bool) -> Result<Option<Deduction>, Halt> {
        let Self { puzzle, entries, language, run, .. } = *self;
        if let Some(rater) = puzzle.rater().filter(|_| is_proper) {
            return Ok(rater.deductions(entries, solution, 1, language, run.budget)?.pop());
        }
        let Ok(book) = puzzle.rulebook(solution, language) else { return Ok(None) };
        if !is_proper && puzzle.objective().is_some() {
            // The rulebook takes this solution's total for the best, and another may be as good.
            return Ok(None);
        }
        let (mut deducer, mut reasons) = (Deducer::new(&book, entries, run.budget)?, Vec::new());
        while let Some(mut step) = deducer.deduce(solution, is_proper)? {
            if puzzle.entry_grid().is_some() {
                // With several solutions, a guess that works helps more than a long chain.
                let is_helpful = is_proper || step.rating.difficulty.grade() < Grade::Diabolical;
                return Ok(is_helpful.then_some(step));
            }
            reasons.push(std::mem::take(&mut step.reason));
            if let Some(&fact) = step.facts.iter().find(|&&it| it.is_equal && puzzle.is_move(it)) {
                let skipped =
                    if reasons.len() <= MOST_STEPS_TO_A_MOVE { 0 } else { reasons.len() - 1 };
                let claim = book.claim(fact.variable, fact.value);
                let lead = capitalised(&tr!(language, "{claim}. Here is why.", claim));
                let reason = language.paragraph([&lead].into_iter().chain(&reasons[skipped..]));
                let Tip { place, approach, reason } =
                    puzzle.tip(fact, solution, language).unwrap_or(Tip {
                        place: book.place(fact.variable),
                        approach: step.approach,
                        reason,
                    });
                let (facts, area) = (vec![fact], vec![fact.variable]);
                let mentioned = area.clone();
                return Ok(Some(Deduction {
                    reason,
                    place,
                    approach,
                    facts,
                    area,
                    mentioned,
                    ..step
                }));
            }
        }
        Ok(None)
    }

    /// A fact that all solutions share, or else the `first` of one solution.
    fn bare_fact(
        &self,
        solution: &[u32],
        first: Fact,
        shared: Option<Fact>,
        is_proper: bool,
    ) -> Hint {
        let (language, fact) = (self.language, shared.unwrap_or(first));
        if let Some(Tip { reason, .. }) = self.puzzle.tip(fact, solution, language) {
            let choice = (!is_proper)
                .then(|| tr!(language, "There is more than one answer, and here is one way."));
            let reason = language.paragraph(choice.into_iter().chain([reason]));
            return Hint::Fact { fact, is_forced: shared.is_some(), reason };
        }
        let step = match self.puzzle.rulebook(solution, language) {
            Ok(book) => book.claim(fact.variable, fact.value),
            Err(_) => self.puzzle.describe(fact),
        };
        let noun = self.puzzle.solution_noun();
        let noun = language.text(&noun);
        let reason = match (shared, self.entries) {
            (Some(_), _) if is_proper => tr!(language, "In the only {noun}: {step}.", noun, step),
            (Some(_), []) => tr!(language, "In every {noun}: {step}.", noun, step),
            (Some(_), _) => {
                tr!(language, "In every {noun} with these entries: {step}.", noun, step)
            }
            (None, []) => {
                tr!(language, "No step is common to all solutions. In one of them: {step}.", step)
            }
            (None, _) => tr!(
                language,
                "No step is common to all solutions with these entries. In one of them: {step}.",
                step
            ),
        };
        Hint::Fact { fact, is_forced: shared.is_some(), reason }
    }

    fn weakened(&self, hint: Hint, solution: &[u32], strength: Strength) -> Hint {
        let language = self.language;
        let (place, area, approach) = match hint {
            Hint::Deduction(step) => (step.place, step.area, step.approach),
            Hint::Fact { fact, .. } => match self.puzzle.tip(fact, solution, language) {
                Some(tip) => (tip.place, vec![fact.variable], tip.approach),
                None => {
                    let approach = tr!(language, "No simple rule settles it, so try what fits.");
                    (self.puzzle.subject(fact.variable), vec![fact.variable], approach)
                }
            },
            _ => return hint,
        };
        let look = tr!(language, "Look at {place}.", place);
        let sentences = [look, approach].into_iter().take(strength as usize);
        Hint::Pointer { area, advice: language.paragraph(sentences) }
    }
}

/// A fact as an entry, where the puzzle takes entries.
pub(crate) fn written(puzzle: &dyn Puzzle, fact: Fact) -> String {
    match puzzle.entry_grid() {
        Some(grid) => grid.write_entry(fact),
        None if fact.is_equal => puzzle.describe(fact),
        None => format!("not ({})", puzzle.describe(fact)),
    }
}

impl Hint {
    /// For people, with its line ends.
    pub(crate) fn draw(&self, attempt: &Attempt, styler: Styler) -> String {
        let (grid, entries, language) =
            (attempt.puzzle.entry_grid(), attempt.entries, attempt.language);
        let marked = |focus: Focus| grid.map(|grid| grid.draw_entries(entries, focus, styler));
        let plain_heading = || styler.apply(Tone::Good, tr!(language, "Hint."));
        let (drawing, heading, reason) = match self {
            Self::Unsolvable => {
                return styler.apply(Tone::Bad, tr!(language, "No solution.")) + "\n";
            }
            Self::Solved => {
                return styler.apply(Tone::Good, tr!(language, "Solved: nothing is left to do."))
                    + "\n";
            }
            Self::Wrong { entries, reason, .. } => (
                marked(Focus::Facts(entries)),
                styler.apply(Tone::Bad, tr!(language, "Wrong.")),
                reason,
            ),
            Self::Fact { fact, reason, .. } => {
                (marked(Focus::Facts(&[*fact])), plain_heading(), reason)
            }
            Self::Pointer { area, advice } => {
                (marked(Focus::Variables(area)), plain_heading(), advice)
            }
            Self::Deduction(deduction) if attempt.puzzle.challenge().is_some() => {
                (None, plain_heading(), &deduction.reason)
            }
            Self::Deduction(deduction) => {
                let Rating { technique, difficulty, .. } = deduction.rating;
                let technique = language.text(technique);
                let heading =
                    tr!(language, "Hint: {technique} ({difficulty}).", technique, difficulty);
                let drawing = marked(Focus::Step(deduction));
                (drawing, styler.apply(Tone::Good, heading), &deduction.reason)
            }
        };
        format!("{}{heading}\n{}", drawing.unwrap_or_default(), wrapped(reason, 0))
    }
}
