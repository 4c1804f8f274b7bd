//! Groups of payments that share no invoice with any other group, and so can be solved apart.

use std::collections::HashMap;

use itertools::Itertools;

use super::listing::Listing;
use super::scope::Scopes;
use crate::base::union_find::UnionFind;

/// Splits `payments`, the smallest group first, so that a hard group cannot use up the time of easy ones.
pub(super) fn components(
    payments: &[usize],
    listings: &[Listing],
    scopes: &Scopes,
    is_free: &dyn Fn(usize) -> bool,
) -> Vec<Vec<usize>> {
    let mut joined = UnionFind::new(listings.len());
    let mut first_claimants = vec![None; scopes.statement.invoices.len()];
    let mut claimed_accounts = HashMap::new();
    for &payment in payments {
        let claim = |invoice: usize| {
            _ = joined.join(payment, *first_claimants[invoice].get_or_insert(payment))
        };
        let Listing { explanations, is_complete } = &listings[payment];
        if *is_complete {
            explanations.iter().flat_map(|each| &each.invoices).copied().for_each(claim);
        } else {
            // What was not listed could have any free invoice. Once all of an account's are joined, one stands for them.
            let claims = scopes.accounts_of(payment).flat_map(|(customer, account)| {
                let free = account.iter().copied().filter(|&i| is_free(i));
                match claimed_accounts.get(&customer) {
                    Some(&first) => Vec::from_iter(first),
                    None => {
                        claimed_accounts.insert(customer, free.clone().next());
                        free.collect()
                    }
                }
            });
            claims.for_each(claim);
        }
    }
    let groups = payments.iter().copied().into_group_map_by(|&payment| joined.root(payment));
    let size =
        |group: &[usize]| group.iter().map(|&p| listings[p].explanations.len()).sum::<usize>();
    groups.into_values().sorted_by_cached_key(|group| (size(group), group[0])).collect()
}
