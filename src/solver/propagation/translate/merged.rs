//! Sums that are tighter together than apart.
//!
//! Two long sums that are both low, or both high, compete for the same values wherever their variables must differ.

use crate::solver::propagation::network::Network;
use crate::solver::propagation::propagators::{Linear, LinearForm};

/// Shorter sums seldom gain, and a killer has many.
const LEAST_TERMS: usize = 5;
/// Every two sums are tried, so only this many are.
const MOST_SUMS: usize = 24;
const MOST_TERMS: usize = 64;
/// Two sums are joined if that leaves under this much more slack than the looser has. A third may then tighten it.
const MORE_SLACK: i64 = 4;

#[derive(Clone)]
struct Tight {
    form: LinearForm,
    /// Whether it is nearer to the least total that it can have than to the greatest, and how near.
    is_low: bool,
    slack: i64,
}

/// Joins the two sums that lose most slack by it, for as long as any do.
pub(super) fn merged_sums(sums: &[LinearForm], network: &Network) -> Vec<LinearForm> {
    let is_long = |form: &&LinearForm| {
        form.terms.len() >= LEAST_TERMS
            && form.least == form.most
            && form.counted.is_empty()
            && form.terms.iter().all(|term| term.1 == 1)
            && !network.peers.all_differ(&Vec::from_iter(form.terms.iter().map(|term| term.0)))
    };
    let measured = |form: LinearForm| {
        let slack = Linear::new(form.clone(), &network.peers).slack(&network.store.domains);
        let [rise, fall] = slack.unwrap_or([-1; 2]);
        Tight { form, is_low: rise < fall, slack: rise.min(fall) }
    };
    let mut waiting = Vec::from_iter(sums.iter().filter(is_long).take(MOST_SUMS).cloned());
    let (mut known, mut offers, mut merged) = (Vec::<Option<Tight>>::new(), Vec::new(), Vec::new());
    while let Some(form) = waiting.pop() {
        let new = measured(form);
        for (at, other) in known.iter().enumerate() {
            let Some(other) = other.as_ref().filter(|it| it.is_low == new.is_low) else { continue };
            let Some(both) = joined(&new.form, &other.form).map(measured) else { continue };
            if both.slack < new.slack.max(other.slack) + MORE_SLACK {
                offers.push((both.slack - new.slack - other.slack, [at, known.len()], both.form));
            }
        }
        known.push(Some(new));
        if waiting.is_empty() {
            offers.retain(|offer| offer.1.iter().all(|&at| known[at].is_some()));
            if let Some((_, parts, form)) = offers.iter().min() {
                parts.iter().for_each(|&at| known[at] = None);
                merged.push(form.clone());
                waiting.push(form.clone());
            }
        }
    }
    merged
}

/// `None` if they share a variable, or are too long.
fn joined(a: &LinearForm, b: &LinearForm) -> Option<LinearForm> {
    let (mut terms, total) = ([&a.terms[..], &b.terms].concat(), a.least + b.least);
    terms.sort_unstable();
    let is_fit = terms.len() <= MOST_TERMS && terms.windows(2).all(|pair| pair[0] != pair[1]);
    is_fit.then(|| LinearForm { terms, counted: Vec::new(), least: total, most: total })
}
