//! The reference: every subset for every payment. It shares no code with the matcher, and so takes
//! names as they are written, and a reference as one invoice's number.

use itertools::Itertools;

use crate::app::matching::{Payment, Statement};

/// The invoices of each payment, ascending. An unexplained payment has none.
type Assignment = Vec<Vec<usize>>;

/// Every assignment that explains as many payments as possible.
pub(super) fn best_assignments(statement: &Statement) -> Vec<Assignment> {
    let mut all = Vec::new();
    extend(statement, &mut Vec::new(), &mut all);
    all.into_iter().max_set_by_key(|each| each.iter().filter(|set| !set.is_empty()).count())
}

fn extend(statement: &Statement, partial: &mut Assignment, all: &mut Vec<Assignment>) {
    let Some(payment) = statement.payments.get(partial.len()) else {
        return all.push(partial.clone());
    };
    let free = (0..statement.invoices.len()).filter(|i| !partial.iter().flatten().contains(i));
    for set in free.collect_vec().into_iter().powerset() {
        if set.is_empty() || explains(statement, payment, &set) {
            partial.push(set);
            extend(statement, partial, all);
            partial.pop();
        }
    }
}

fn explains(
    Statement { invoices, rules, .. }: &Statement,
    payment: &Payment,
    set: &[usize],
) -> bool {
    let taken = || set.iter().map(|&index| &invoices[index]);
    let fee = taken().map(|invoice| invoice.amount).sum::<i128>() - payment.amount;
    let mut ages = taken().filter_map(|invoice| Some(payment.day? - invoice.day?));
    (fee == 0 || rules.fees.iter().any(|allowed| allowed.contains(&fee)))
        && rules.items.clone().unwrap_or(1..=6).contains(&set.len())
        && taken().map(|invoice| invoice.customer).chain(payment.payer.map(Some)).all_equal()
        && ages.all(|age| age >= 0 && rules.days.is_none_or(|days| age <= days as i32))
        && (payment.reference.is_none() || taken().any(|each| each.number == payment.reference))
}
