//! How near a plan is to a puzzle of the wanted grade.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Draft, Plan};
use crate::base::budget::Halt;
use crate::base::language::Language;
use crate::kit::deduction::{Closure, Deducer, Difficulty, Grade, Trace};
use crate::kit::grid::statement::usual_greatest;

/// The worst fault comes first. The slow, exact rating is asked only once the quick guess finds none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// From having the clues of a sketch.
    missing: u32,
    guessed: Miss,
    rated: Miss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Miss {
    /// How many variables a player does not reach within the grade.
    open: usize,
    /// By how many tenths of a point it is too easy.
    shortfall: u8,
    /// That of a puzzle that is too easy, which grows well before its rating does.
    work: Reverse<u32>,
}

impl Miss {
    pub(super) fn is_none(self) -> bool {
        self == Self::default()
    }
}

impl Distance {
    pub(super) fn is_none(self) -> bool {
        self == Self::default()
    }

    /// Whether it is no greater than `other`, if so many more variables may be open.
    pub(super) fn is_within(mut self, other: Self, slack: usize) -> bool {
        self.guessed.open = self.guessed.open.saturating_sub(slack).max(self.guessed.open.min(1));
        self <= other
    }
}

#[derive(Default)]
pub(super) struct Verdict {
    pub(super) distance: Distance,
    /// The variables that are left open.
    pub(super) open: Vec<usize>,
    pub(super) trace: Trace,
    pub(super) has_spares: bool,
}

impl Draft<'_> {
    /// The strength of the deduction that builds the puzzle.
    pub(super) fn ceiling(&self) -> Difficulty {
        *self.grade.unwrap_or(Grade::Hard).min(Grade::Hard).range().end()
    }

    fn miss(&self, (difficulty, work): (Difficulty, u32)) -> Miss {
        let least = self.grade.map_or(0, |grade| grade.range().start().tenths);
        let shortfall = least.saturating_sub(difficulty.tenths);
        Miss { open: 0, shortfall, work: Reverse(if shortfall > 0 { work } else { 0 }) }
    }

    /// `earlier` is the verdict before a change, with the variables there. A plan with spare clues only has to
    /// be solved, since digging comes next.
    pub(super) fn judge(
        &mut self,
        plan: &Plan,
        earlier: Option<(&Verdict, &[usize])>,
    ) -> Result<Verdict, Halt> {
        let (missing, open) = self.missing(&plan.0);
        if missing > 0 {
            return Ok(Verdict {
                distance: Distance { missing, ..Distance::default() },
                open,
                ..Verdict::default()
            });
        }
        let earlier = earlier.filter(|it| it.0.distance.missing == 0);
        let ((board, solution), bare) = (plan, self.without_spare_givens(&plan.0));
        let (book, spares) = self.book_with_spares(&bare, board, solution)?;
        let mut closure = Closure::new(&book, solution, self.ceiling(), self.budget)?;
        let trace = match earlier {
            Some((verdict, focus)) => closure.run_after(&verdict.trace, focus),
            None => closure.run(),
        };
        let (open, has_spares) = (trace.open.clone(), !spares.is_empty());
        if open.is_empty() && !has_spares {
            return self.judge_solved(plan, trace, earlier.map(|it| it.0));
        }
        let mut verdict = Verdict { trace, has_spares, ..Verdict::default() };
        let is_unique = !open.is_empty()
            && self.grade == Some(Grade::Diabolical)
            && self.rivals(board, solution, 1)?.is_empty();
        if !is_unique {
            (verdict.distance.guessed.open, verdict.open) = (open.len(), open);
        } else if !has_spares {
            (verdict.distance.rated, verdict.open) = self.rate(plan)?;
        }
        Ok(verdict)
    }

    /// The verdict on a finished puzzle, which the closure solves as in `trace`.
    pub(super) fn judge_solved(
        &mut self,
        plan: &Plan,
        trace: Trace,
        earlier: Option<&Verdict>,
    ) -> Result<Verdict, Halt> {
        let mut verdict = Verdict::default();
        verdict.distance.guessed =
            if trace.is_unsure { Miss::default() } else { self.miss(trace.effort) };
        let is_like = |earlier: &&Verdict| {
            earlier.trace.effort == trace.effort && earlier.distance.rated.shortfall > 0
        };
        if let Some(earlier) = earlier.filter(is_like) {
            verdict.distance.rated = earlier.distance.rated;
        } else if self.grade.is_some() && verdict.distance.is_none() {
            (verdict.distance.rated, verdict.open) = self.rate(plan)?;
        }
        Ok(Verdict { trace, ..verdict })
    }

    /// What `rate` makes of a puzzle with one solution, and the variables that it leaves open within the grade.
    pub(super) fn rate(&mut self, (board, solution): &Plan) -> Result<(Miss, Vec<usize>), Halt> {
        let book = board.rulebook_up_to(usual_greatest(solution), Language::Wordless)?;
        let mut deducer = Deducer::new(&book, &[], self.budget)?;
        self.rating =
            deducer.rate(solution, self.grade.map_or(Difficulty::MOST, |it| *it.range().end()))?;
        if let Some(rating) = self.rating {
            return Ok((self.miss((rating.difficulty, deducer.work())), Vec::new()));
        }
        // Even the placing of a last value can be one step too many.
        let open = deducer.open_variables().pad_using(1, |_| 0).collect_vec();
        Ok((Miss { open: open.len(), ..Miss::default() }, open))
    }
}
