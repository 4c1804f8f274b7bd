//! A table's rules as a person knows them: the total, and the number of items.

use itertools::Itertools;

use super::{Change, Pool, items};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::text::printable;
use crate::kit::deduction::{Claim, MOST_VALUE, Rulebook, Vocabulary};
use crate::solver::model::{Int, Model, Sum};

/// Sums defeat a SAT solver on a table with more selections than this.
const MOST_SEARCHED_SELECTIONS: f64 = 65_536.0;
const MOST_POOLS: usize = 200;

impl Vocabulary for Change {
    fn place(&self, pool: usize, language: Language) -> String {
        let (first, amount) = (self.pools[pool].rows[0], self.amount(self.pools[pool].value));
        match self.rows[first].name {
            Some(_) => printable(&self.pool_name(pool)),
            None => tr!(language, "the {amount} in {row}", amount, row = language.row(first)),
        }
    }

    fn claim(&self, pools: &[usize], claim: &Claim, language: Language) -> String {
        let names = pools.iter().map(|&pool| self.place(pool, language)).collect_vec();
        let (items, are_single) =
            (language.all_of(&names), pools.iter().all(|&it| self.pools[it].stock == 1));
        match claim {
            Claim::Is(0) => tr!(language, "{items} must be left out", items),
            Claim::Is(_) if are_single => tr!(language, "{items} must be taken", items),
            _ => {
                let counts = names.iter().map(|item| tr!(language, "the count of {item}", item));
                claim.of_numbers(&counts.collect_vec(), |count| count.to_string(), language)
            }
        }
    }
}

pub(super) fn rulebook<'a>(
    change: &'a Change,
    best: &[u32],
    language: Language,
) -> Result<Rulebook<'a>> {
    let (question, pools) = (&change.question, 0..change.pools.len());
    let (target, tolerance) = if question.is_closest {
        (change.total(best), 0)
    } else {
        (change.target, change.tolerance)
    };
    // Where nothing is negative, a large stock counts only as far as it fits the total.
    let has_refunds = change.pools.iter().any(|pool| pool.value < 0);
    let most = |pool: &Pool| match (target + tolerance).checked_div(pool.value) {
        Some(fitting) if !has_refunds => fitting.max(1).min(pool.stock.into()) as u32,
        _ => pool.stock,
    };
    let most = |pool: &Pool| match question.is_fewest {
        true => most(pool).min(items(best).try_into().unwrap_or(u32::MAX)),
        false => most(pool),
    };
    if pools.len() > MOST_POOLS || change.pools.iter().any(|pool| most(pool) > MOST_VALUE) {
        bail!(
            "a table is rated only up to {MOST_POOLS} rows, of which none can be taken over {MOST_VALUE} times"
        );
    }
    let mut book = Rulebook::new(change, change.pools.iter().map(|pool| 0..=most(pool)), language);
    let selections: f64 = change.pools.iter().map(|pool| f64::from(most(pool) + 1)).product();
    (book.blank, book.is_searchable) = (Some(0), selections <= MOST_SEARCHED_SELECTIONS);
    let [total, lowest, highest] =
        [0, -tolerance, tolerance].map(|off| change.amount(target + off));
    let sentence = match tolerance {
        0 if target != change.target => {
            tr!(language, "the nearest total that can be made is {total}", total)
        }
        0 => tr!(language, "the amounts must add up to {total}", total),
        _ => tr!(language, "the total must be from {lowest} to {highest}", lowest, highest),
    };
    let add_up = move |model: &mut Model, counts: &[Int]| {
        let terms = change.pools.iter().map(|pool| pool.value).zip(counts.iter().copied());
        model.require(Sum::weighted(terms).within(target - tolerance..=target + tolerance));
    };
    // A longer sum is harder to keep in mind.
    book.state(sentence, pools.clone(), add_up)
        .weighing(selections.log2().min(100.0) as u32 * 3 / 2);
    let (least, most) = question.items.clone().into_inner();
    let (least, most, sentence) = match language.counted(items(best), "item") {
        count if question.is_fewest => {
            (items(best), items(best), tr!(language, "the shortest answer has {count}", count))
        }
        _ if most < u64::MAX => {
            (least, most, tr!(language, "from {least} to {most} items are taken", least, most))
        }
        _ if least > 1 || target.abs() <= tolerance => (
            least,
            most,
            tr!(
                language,
                "an answer has at least {count}",
                count = language.counted(least, "item")
            ),
        ),
        _ => return Ok(book),
    };
    let count = move |model: &mut Model, counts: &[Int]| {
        model.require(Sum::of(counts.iter().copied()).within(least.into()..=most.into()));
    };
    book.state(sentence, pools, count).weighing(3);
    Ok(book)
}
