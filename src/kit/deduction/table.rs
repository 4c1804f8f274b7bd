//! The combinations that a rule allows, as in Compact-Table (Demeulenaere and others).

use itertools::Itertools;

use super::domain::{Domain, only, single, values};
use crate::solver::propagation::Filter;

const MOST_WORDS: usize = 32;

pub(super) struct Table {
    /// For each variable, the values that some row gives it, and where their supports start.
    columns: Vec<(Domain, usize)>,
    /// For each variable and each value up to its greatest, `words` words with a bit for each row that has it.
    supports: Vec<u64>,
    words: usize,
}

impl Table {
    /// The combinations within `scope` that a filter allows, unless there are none or too many.
    pub(super) fn listed(filter: &mut Filter, scope: Vec<Domain>) -> Option<Self> {
        let mut rows = Vec::new();
        list_rows(filter, scope, &mut rows).then_some(())?;
        let (words, mut supports) = (rows.len().div_ceil(64), Vec::new());
        let column = |at: usize| {
            let (used, start) = (rows.iter().fold(0, |all, row| all | row[at]), supports.len());
            supports.resize(start + words * (used.ilog2() as usize + 1), 0);
            for (index, row) in rows.iter().enumerate() {
                supports[start + words * row[at].ilog2() as usize + index / 64] |=
                    1 << (index % 64);
            }
            (used, start)
        };
        let columns = (0..rows.first()?.len()).map(column).collect_vec();
        Some(Self { columns, supports, words })
    }

    /// Returns false if no row is left.
    pub(super) fn narrow(&self, scope: &mut [Domain]) -> bool {
        match self.words {
            1 => self.narrow_with(&mut [u64::MAX], scope),
            words => self.narrow_with(&mut [u64::MAX; MOST_WORDS][..words], scope),
        }
    }

    /// Inlined, so that the usual table of one word has no loops over words.
    #[inline(always)]
    fn narrow_with(&self, live: &mut [u64], scope: &mut [Domain]) -> bool {
        let words = live.len();
        let rows = |start, value: u32| &self.supports[start + words * value as usize..][..words];
        for (&(used, start), domain) in self.columns.iter().zip(&mut *scope) {
            for value in values(used & !*domain) {
                live.iter_mut().zip(rows(start, value)).for_each(|(live, gone)| *live &= !gone);
            }
            *domain &= used;
        }
        for (&(_, start), domain) in self.columns.iter().zip(&mut *scope) {
            let is_live =
                |&value: &u32| rows(start, value).iter().zip(&*live).any(|(a, b)| a & b != 0);
            *domain = values(*domain).filter(is_live).map(only).sum();
        }
        scope.first() != Some(&0)
    }
}

/// Adds each combination within `scope` that the filter allows. Returns false if there are too many.
fn list_rows(filter: &mut Filter, mut scope: Vec<Domain>, rows: &mut Vec<Vec<Domain>>) -> bool {
    if !filter.narrow(&mut scope) {
        return true;
    }
    let Some(open) = scope.iter().position(|&domain| single(domain).is_none()) else {
        rows.push(scope);
        return rows.len() <= 64 * MOST_WORDS;
    };
    values(scope[open]).all(|value| {
        let mut chosen = scope.clone();
        chosen[open] = only(value);
        list_rows(filter, chosen, rows)
    })
}
