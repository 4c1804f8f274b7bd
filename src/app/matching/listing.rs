//! A payment's explanations, from the native engine.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::passes::Effort;
use super::scope::Scopes;
use super::{Explanation, Statement};
use crate::base::budget::{Budget, Halt};
use crate::base::ordering::{Order, Ordered};
use crate::puzzles::change::SubsetSearch;

/// The most invoices of one payment, unless the rules or its reference say otherwise.
pub(super) const USUAL_ITEMS: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Listing {
    /// The best first: few invoices, a low fee, old invoices.
    pub(super) explanations: Vec<Explanation>,
    /// Whether there are no others.
    pub(super) is_complete: bool,
}

impl Listing {
    pub(super) fn add(&mut self, more: Vec<Explanation>, statement: &Statement) {
        self.explanations.extend(more);
        self.explanations.sort_by_cached_key(|Explanation { invoices, fee }| {
            let ages = invoices.iter().map(|&i| (statement.invoices[i].day, i)).collect_vec();
            (invoices.len(), fee.abs(), ages)
        });
        self.explanations.dedup();
    }
}

/// Searches among the invoices that are not taken.
#[derive(Clone, Copy)]
pub(super) struct Lister<'a> {
    pub(super) scopes: &'a Scopes<'a>,
    pub(super) effort: Effort,
    pub(super) budget: Budget<'a>,
}

impl Lister<'_> {
    pub(super) fn list(&self, payment: usize, is_free: &dyn Fn(usize) -> bool) -> Listing {
        // Disjoint and ascending, so that nothing is listed twice, and no fee comes first.
        let mut fees = vec![0..=0];
        let listed = self.scopes.statement.rules.fees.iter();
        for fee in listed
            .filter(|_| self.scopes.of_payment[payment].allows_fee)
            .ordered_by_key(|fee| fee.start())
        {
            let next = fees[fees.len() - 1].end() + 1;
            fees.extend(Some(next.max(*fee.start())..=*fee.end()).filter(|new| !new.is_empty()));
        }
        self.within(payment, &fees, is_free)
    }

    /// The invoices whose total is nearest the payment, as far as a short search can tell. Nobody pays for a total
    /// of nothing or less.
    pub(super) fn nearest_miss(
        &self,
        payment: usize,
        is_free: &dyn Fn(usize) -> bool,
    ) -> Option<Explanation> {
        let invoices = &self.scopes.statement.invoices;
        let candidates = self.scopes.candidates(payment, i128::MAX).flatten();
        let paid = self.scopes.statement.payments[payment].amount;
        let furthest =
            candidates.map(|invoice| invoices[invoice].amount.abs()).sum::<i128>() + paid;
        let distances = (0..=furthest.max(1).ilog2() + 1).map(|bits| 1i128 << bits);
        distances.take_while(|_| self.budget.check().is_ok()).find_map(|distance| {
            let differences = (-distance).max(1 - paid)..=distance;
            let near = self.within(payment, &[differences], is_free).explanations;
            near.into_iter().min_by_key(|miss| miss.fee.abs())
        })
    }

    fn within(
        &self,
        payment: usize,
        fees: &[RangeInclusive<i128>],
        is_free: &dyn Fn(usize) -> bool,
    ) -> Listing {
        let mut found = Vec::new();
        let is_complete = self.search(payment, fees, is_free, &mut found).is_ok();
        let mut listing = Listing { explanations: Vec::new(), is_complete };
        listing.add(found, self.scopes.statement);
        listing
    }

    /// Short explanations are found first, so that a listing that is cut short has the best ones.
    fn search(
        &self,
        payment: usize,
        fees: &[RangeInclusive<i128>],
        is_free: &dyn Fn(usize) -> bool,
        found: &mut Vec<Explanation>,
    ) -> Result<(), Halt> {
        let (statement, scope) = (self.scopes.statement, &self.scopes.of_payment[payment]);
        let (named, amount) =
            (scope.named(), |&invoice: &usize| statement.invoices[invoice].amount);
        if self.scopes.obstacle(payment).is_some() || !named.iter().all(|&i| is_free(i)) {
            return Ok(());
        }
        self.budget.check()?;
        let paid = statement.payments[payment].amount;
        let rest = paid - named.iter().map(amount).sum::<i128>();
        let sums = fees.iter().map(|fee| rest + fee.start()..=rest + fee.end()).collect_vec();
        let greatest = sums.iter().map(|sum| *sum.end()).max().unwrap_or(0);
        let accounts = self.scopes.candidates(payment, greatest).map(|mut others| {
            others.retain(|&invoice| is_free(invoice) && !named.contains(&invoice));
            (others.iter().map(amount).collect_vec(), others)
        });
        let accounts = accounts.collect_vec();
        let items =
            statement.rules.items.clone().unwrap_or(1..=USUAL_ITEMS.max(scope.mentions.len()));
        let Some(most) = items.end().checked_sub(named.len()) else { return Ok(()) };
        let least = items.start().saturating_sub(named.len());
        let short = (least..=most.min(SubsetSearch::SHORT)).map(|size| size..=size);
        let long = Some(least.max(SubsetSearch::SHORT + 1)..=most).filter(|long| !long.is_empty());

        let mut search = SubsetSearch::new(self.budget, self.effort.work);
        for (sizes, (amounts, others)) in short.chain(long).cartesian_product(&accounts) {
            search.visit(amounts, &sums, sizes, &mut |positions| {
                let mut invoices = named.clone();
                invoices.extend(positions.iter().map(|&at| others[at]));
                if !scope.mentions.iter().all(|ones| ones.iter().any(|i| invoices.contains(i))) {
                    return Ok(());
                } else if found.len() == self.effort.explanations {
                    return Err(Halt::Enough);
                }
                invoices.order_by_key(|&invoice| (statement.invoices[invoice].day, invoice));
                let fee = invoices.iter().map(amount).sum::<i128>() - paid;
                found.push(Explanation { invoices, fee });
                Ok(())
            })?;
        }
        Ok(())
    }
}
