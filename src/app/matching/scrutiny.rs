//! Evidence against a match that shows only once the invoices are shared out.

use crate::base::ordering::Ordered;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::listing::{Listing, USUAL_ITEMS};
use super::scope::Scopes;
use super::{Doubt, Evidence, Explanation, MatchStatus, Outcome, Unexplained};

/// Of a customer's unexplained payments, so many are tried in twos and threes, and the others alone.
const COMBINED_INSTALMENTS: usize = 12;
/// So many on either side of a payment are tried at all, so that the time grows in step with the statement.
const NEAR_PAYMENTS: usize = 100;

/// Makes `likely` of each sure match that a bookkeeper would want to look at.
pub(super) fn scrutinise(scopes: &Scopes, listings: &[Listing], outcomes: &mut [Outcome]) {
    let is_sure = |outcome: &Outcome| outcome.status == MatchStatus::Sure && !outcome.is_settled;
    let sure = outcomes.iter().filter(|outcome| outcome.status == MatchStatus::Sure);
    let taken = sure.flat_map(|it| &it.chosen).flat_map(|it| &it.invoices).copied().collect();
    let unexplained = outcomes.iter().positions(|it| it.chosen.is_none() && !it.is_settled);
    let named_by: HashMap<usize, usize> = (unexplained.clone())
        .flat_map(|payment| outcomes[payment].named.iter().map(move |&invoice| (invoice, payment)))
        .collect();
    let by_customer = |payments: &mut dyn Iterator<Item = usize>| {
        let customers = |payment: usize| scopes.of_payment[payment].customers().iter();
        payments
            .flat_map(|payment| customers(payment).map(move |&it| (it, payment)))
            .into_group_map()
    };
    let is_vague = |payment: usize| {
        let outcome = &outcomes[payment];
        outcome.chosen.is_some()
            && !outcome.is_settled
            && scopes.of_payment[payment].mentions.is_empty()
    };
    let scrutiny = Scrutiny {
        scopes,
        taken,
        unexplained: by_customer(&mut unexplained.into_iter()),
        vague: by_customer(&mut (0..outcomes.len()).filter(|&it| is_vague(it))),
        is_plain: outcomes
            .iter()
            .map(|it| it.chosen.as_ref().is_some_and(|it| it.invoices.len() == 1 && it.fee == 0))
            .collect(),
    };
    let mut released = HashSet::new();
    for (payment, outcome) in outcomes.iter_mut().enumerate().filter(|it| is_sure(it.1)) {
        let Some(chosen) = outcome.chosen.clone() else { continue };
        let scope = &scopes.of_payment[payment];
        let mut mentioned = scope.mentions.iter().flatten();
        let is_all_named = chosen.invoices.iter().all(|it| mentioned.clone().contains(it));
        if mentioned.next().is_some() && !is_all_named && (chosen.fee != 0 || !scope.has_own_payer)
        {
            outcome.evidence.push(Evidence::BeyondReference);
        }
        outcome.evidence.extend(scrutiny.instalments(payment, &chosen));
        let mut invoices = chosen.invoices.iter().copied();
        let is_unclear = |&invoice: &usize| scopes.statement.invoices[invoice].has_unclear_status;
        outcome.evidence.extend(invoices.clone().find(is_unclear).map(Evidence::UnclearInvoice));
        outcome.evidence.extend(invoices.find_map(|invoice| {
            Some(Evidence::NamedByOther { payment: *named_by.get(&invoice)?, invoice })
        }));
        if let Some(rival) = scrutiny.long_rival(payment, &chosen) {
            (outcome.rivals, outcome.doubts) = (vec![rival], vec![Doubt::Rivals]);
        } else if outcome.evidence.is_empty() {
            continue;
        }
        released.extend(chosen.invoices);
        outcome.status = MatchStatus::Likely;
        // What a later payment makes up for was no fee.
        let is_short =
            |it: &Evidence| matches!(it, Evidence::Instalments { .. }) && chosen.fee != 0;
        if is_all_named && outcome.evidence.iter().any(is_short) {
            (outcome.status, outcome.chosen) = (MatchStatus::None, None);
            outcome.unexplained = Some(Unexplained::NoSum(None));
        }
    }
    // A match may have been sure only because one of those had taken its rival's invoices.
    let depends = |payment: usize, released: &HashSet<usize>| {
        let mut invoices = listings[payment].explanations.iter().flat_map(|it| &it.invoices);
        invoices.any(|invoice| released.contains(invoice))
    };
    while let dependent = (0..outcomes.len())
        .filter(|&it| is_sure(&outcomes[it]) && depends(it, &released))
        .collect_vec()
        && !dependent.is_empty()
    {
        for payment in dependent {
            let outcome = &mut outcomes[payment];
            (outcome.status, outcome.doubts) = (MatchStatus::Likely, vec![Doubt::UnclearNeighbour]);
            released.extend(outcome.chosen.iter().flat_map(|chosen| &chosen.invoices));
        }
    }
}

struct Scrutiny<'a> {
    scopes: &'a Scopes<'a>,
    /// The invoices of sure matches.
    taken: HashSet<usize>,
    /// The payments without invoices that each customer may have made.
    unexplained: HashMap<usize, Vec<usize>>,
    /// The same, of those that have invoices and name none.
    vague: HashMap<usize, Vec<usize>>,
    /// For each payment, whether it equals one invoice. Any other match may be one by chance.
    is_plain: Vec<bool>,
}

/// Those of a customer's `payments` that stand around `payment`.
fn around(payments: Option<&Vec<usize>>, payment: usize) -> &[usize] {
    let all = payments.map_or(&[][..], Vec::as_slice);
    let at = all.partition_point(|&other| other < payment);
    &all[at.saturating_sub(NEAR_PAYMENTS)..all.len().min(at + NEAR_PAYMENTS)]
}

impl Scrutiny<'_> {
    fn amount(&self, invoice: usize) -> i128 {
        self.scopes.statement.invoices[invoice].amount
    }

    /// An invoice that `payment` makes together with payments of its customer that are unexplained, or may be.
    fn instalments(&self, payment: usize, chosen: &Explanation) -> Option<Evidence> {
        let (statement, customer) = (self.scopes.statement, self.scopes.owner(chosen.invoices[0]));
        let others = around(self.unexplained.get(&customer), payment);
        let account = self.scopes.account(customer);
        let open_within = |least: i128, most: i128| {
            let from = &account[account.partition_point(|&it| self.amount(it) < least)..];
            let within = from.iter().copied().take_while(move |&it| self.amount(it) <= most);
            within.filter(|it| !self.taken.contains(it) || chosen.invoices.contains(it))
        };
        let few = &others[..others.len().min(COMBINED_INSTALMENTS)];
        let groups = (2..=3).flat_map(|size| few.iter().copied().combinations(size));
        let is_vague = self.scopes.of_payment[payment].mentions.is_empty();
        let vague = around(self.vague.get(&customer), payment).iter().filter(|&&other| {
            is_vague && other != payment && !(self.is_plain[payment] && self.is_plain[other])
        });
        let alone = others.iter().map(|&other| (vec![other], true));
        let groups = groups.chain(vague.map(|&other| vec![other])).map(|group| (group, false));
        alone.chain(groups).find_map(|(others, allows_fee)| {
            let paid: i128 =
                others.iter().chain([&payment]).map(|&it| statement.payments[it].amount).sum();
            // Among many sums, some would fit a fee by chance.
            let fees = statement.rules.fees.iter().filter(|_| allows_fee);
            let short = fees.flat_map(|fee| open_within(paid + fee.start(), paid + fee.end()));
            let short = short.filter(|it| !chosen.invoices.contains(it));
            let invoice = open_within(paid, paid).chain(short).next()?;
            Some(Evidence::Instalments { others, invoice })
        })
    }

    /// More invoices than are searched by default, which are all equal or follow one another.
    fn long_rival(&self, payment: usize, chosen: &Explanation) -> Option<Explanation> {
        let (statement, scope) = (self.scopes.statement, &self.scopes.of_payment[payment]);
        if statement.rules.items.is_some() || !scope.mentions.is_empty() {
            return None;
        }
        let paid = statement.payments[payment].amount;
        let by_age = |invoices: &[usize]| {
            invoices
                .iter()
                .copied()
                .ordered_by_key(|&it| (statement.invoices[it].day, it))
                .collect_vec()
        };
        self.scopes.candidates(payment, i128::MAX).find_map(|mut open| {
            open.retain(|it| !self.taken.contains(it) || chosen.invoices.contains(it));
            let equal =
                open.chunk_by(|&a, &b| self.amount(a) == self.amount(b)).find_map(|equal| {
                    let count = usize::try_from(paid / self.amount(equal[0])).ok()?;
                    equal
                        .get(..count)
                        .filter(|_| count > USUAL_ITEMS && paid % self.amount(equal[0]) == 0)
                });
            let run = || {
                let others = open.iter().copied().filter(|it| !chosen.invoices.contains(it));
                let (others, mut total) = (by_age(&others.collect_vec()), 0);
                let mut starts = HashMap::from([(0, 0)]);
                (1..=others.len()).find_map(|end| {
                    total += self.amount(others[end - 1]);
                    starts.entry(total).or_insert(end);
                    let start =
                        starts.get(&(total - paid)).filter(|&start| end - start > USUAL_ITEMS)?;
                    Some(others[*start..end].to_vec())
                })
            };
            Some(Explanation { invoices: equal.map(by_age).or_else(run)?, fee: 0 })
        })
    }
}
