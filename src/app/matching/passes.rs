//! Lists briefly and solves; then lists at length, but only where that could change a status.

use std::time::Duration;

use itertools::Itertools;

use super::assignment::Assignment;
use super::components::components;
use super::listing::{Lister, Listing};
use super::member::Member;
use super::rivals::Analysis;
use super::scope::Scopes;
use super::{Doubt, Evidence, Explanation, MatchStatus, Outcome, Unexplained};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::solver::search::Run;

/// The SAT solver's time for one group, where the caller sets no limit.
const GROUP_TIME: Duration = Duration::from_secs(20);
/// The share of the progress bar of each pass.
const PASSES: [f64; 3] = [0.8, 0.15, 0.05];

/// Where one payment's listing is cut short.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub(super) explanations: usize,
    /// In units of about a nanosecond.
    pub(super) work: u64,
}

impl Effort {
    pub(super) const FIRST: Self = Self { explanations: 64, work: 30_000_000 };

    /// Up to 32 times as much, but less for each of many payments.
    fn raised(self, payments: usize) -> Self {
        let factor = (512 / payments.max(1)).clamp(1, 32);
        Self { explanations: self.explanations * factor, work: self.work * factor as u64 }
    }
}

struct Matcher<'a> {
    scopes: &'a Scopes<'a>,
    run: Run<'a>,
    listings: Vec<Listing>,
    outcomes: Vec<Outcome>,
    /// Each payment's best explanation, were there no other payments.
    best_alone: Vec<Option<Explanation>>,
    /// The invoices of sure matches. Every best assignment has those, so later passes leave them out.
    is_settled: Vec<bool>,
}

/// There are no listings if the work was stopped before the search.
pub(super) fn solve<'a>(
    scopes: &'a Scopes,
    first: Effort,
    run: Run<'a>,
) -> Result<(Vec<Outcome>, Vec<Listing>)> {
    let (statement, scoped) = (scopes.statement, scopes.of_payment.len());
    let count = statement.payments.len();
    let mut outcomes = vec![Outcome::default(); count];
    statement.settled.iter().for_each(|(payment, it)| outcomes[*payment].clone_from(it));
    let mut pending = outcomes.iter().positions(|outcome| !outcome.is_settled).collect_vec();
    if scoped < count {
        let doubts = Vec::from_iter(stop(run.budget.check())?);
        pending.iter().for_each(|&payment| outcomes[payment].doubts.clone_from(&doubts));
        return Ok((outcomes, Vec::new()));
    }
    let mut matcher = Matcher {
        scopes,
        run,
        listings: vec![Listing::default(); count],
        outcomes,
        best_alone: vec![None; count],
        is_settled: vec![false; statement.invoices.len()],
    };
    matcher.set_sure_invoices_aside();
    let mut effort = first;
    for (pass, share) in PASSES.into_iter().enumerate() {
        let before = pending.len();
        pending = matcher.pass(&pending, effort, share)?;
        if pending.is_empty() || (pass > 0 && pending.len() == before) {
            break;
        }
        effort =
            first.raised(pending.iter().filter(|&&p| !matcher.listings[p].is_complete).count());
    }
    Ok(matcher.finish(first))
}

/// The doubt that a stop leaves.
fn stop(end: Result<(), Halt>) -> Result<Option<Doubt>> {
    match end {
        Ok(()) => Ok(None),
        Err(Halt::Failed(error)) => Err(*error),
        Err(Halt::Interrupted) => Ok(Some(Doubt::Interrupted)),
        Err(Halt::OutOfTime | Halt::Enough | Halt::Undecided(_)) => Ok(Some(Doubt::OutOfTime)),
    }
}

impl Matcher<'_> {
    /// Returns the payments that another pass should take up.
    fn pass(&mut self, payments: &[usize], effort: Effort, share: f64) -> Result<Vec<usize>> {
        let (scopes, run, step) = (self.scopes, self.run, share / 2.0 / payments.len() as f64);
        let is_free = |invoice: usize| !self.is_settled[invoice];
        // Listing gets most of the time, but not all: the rest goes to choosing among what it found.
        let lister = Lister { scopes, effort, budget: run.budget.fraction(0.75) };
        for &payment in payments {
            let listing = &mut self.listings[payment];
            listing.explanations.retain(|each| each.invoices.iter().all(|&i| is_free(i)));
            if !listing.is_complete {
                let longer = lister.list(payment, &is_free);
                listing.is_complete = longer.is_complete;
                listing.add(longer.explanations, scopes.statement);
            }
            if self.best_alone[payment].is_none() {
                self.best_alone[payment] = listing.explanations.first().cloned();
            }
            run.progress.advance(step);
        }
        let listing_stop = stop(lister.budget.check())?;
        let (lister, mut pending) = (Lister { budget: run.budget, ..lister }, Vec::new());
        for group in components(payments, &self.listings, scopes, &is_free) {
            let members = group.iter().map(|&payment| Member {
                payment,
                listing: self.listings[payment].clone(),
                named: scopes.of_payment[payment].named(),
                is_guess: scopes.of_payment[payment].is_guess(),
                has_unclear_payer: scopes.of_payment[payment].has_unclear_payer(),
            });
            let limited = Run { budget: run.budget.or_within(GROUP_TIME), ..run };
            let mut analysis =
                Analysis::new(Assignment::new(members.collect(), lister, &is_free, limited));
            let solver_stop = stop(analysis.run())?;
            let is_unfinished = analysis.needs_longer_listing();
            let group_stop = solver_stop.or(listing_stop.filter(|_| is_unfinished));
            let outcomes = analysis.outcomes(group_stop);
            let before = group.iter().filter(|&&p| self.outcomes[p].chosen.is_some()).count();
            // A pass that was stopped may have explained fewer payments than the one before it.
            if outcomes.iter().filter(|outcome| outcome.chosen.is_some()).count() < before {
                group.iter().for_each(|&payment| self.outcomes[payment].doubts.extend(group_stop));
                continue;
            }
            for (&payment, outcome) in group.iter().zip(outcomes) {
                if is_unfinished && solver_stop.is_none() && outcome.status != MatchStatus::Sure {
                    pending.push(payment);
                }
                self.outcomes[payment] = outcome;
            }
            run.progress.advance(step * group.len() as f64);
        }
        self.set_sure_invoices_aside();
        pending.sort_unstable();
        Ok(pending)
    }

    fn set_sure_invoices_aside(&mut self) {
        let sure = self.outcomes.iter().filter(|outcome| outcome.status == MatchStatus::Sure);
        for &invoice in sure.flat_map(|outcome| &outcome.chosen).flat_map(|each| &each.invoices) {
            self.is_settled[invoice] = true;
        }
    }

    /// Says why each payment without invoices has none.
    fn finish(mut self, effort: Effort) -> (Vec<Outcome>, Vec<Listing>) {
        let mut is_used = self.is_settled;
        for chosen in self.outcomes.iter().flat_map(|outcome| &outcome.chosen) {
            chosen.invoices.iter().for_each(|&invoice| is_used[invoice] = true);
        }
        let effort = Effort { work: effort.work / 16, ..effort };
        let lister = Lister { scopes: self.scopes, effort, budget: self.run.budget };
        for (payment, outcome) in self.outcomes.iter_mut().enumerate() {
            outcome.named = self.scopes.of_payment[payment].named();
            if !outcome.is_settled {
                let evidence = self.scopes.of_payment[payment].evidence.iter();
                let matters =
                    |it: &&Evidence| outcome.chosen.is_some() || **it != Evidence::AmountOnly;
                outcome.evidence = evidence.filter(matters).cloned().collect();
            }
            if outcome.status == MatchStatus::None && !outcome.is_settled {
                let taken = self.best_alone[payment].take().map(Unexplained::Taken);
                let nearest = || lister.nearest_miss(payment, &|invoice| !is_used[invoice]);
                let no_sum =
                    || Unexplained::NoSum(outcome.named.is_empty().then(nearest).flatten());
                outcome.unexplained =
                    Some(self.scopes.obstacle(payment).or(taken).unwrap_or_else(no_sum));
            }
        }
        (self.outcomes, self.listings)
    }
}
