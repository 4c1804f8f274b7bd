//! Matches that the user has settled by hand. The search leaves those payments and their invoices out.

use serde::{Deserialize, Serialize};

use super::{Explanation, MatchStatus, Outcome, Statement, Unexplained, check};
use crate::base::error::{Error, Result, bail};
use crate::base::ordering::Ordered;

/// Both are numbered from 1, as in a report. Without invoices, the payment is for none of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settled {
    pub(crate) payment: usize,
    pub(crate) invoices: Vec<usize>,
}

/// An outcome for each payment, of which only the settled ones are known.
pub(super) fn outcomes(statement: &Statement) -> Result<Vec<Outcome>> {
    let mut outcomes = vec![Outcome::default(); statement.payments.len()];
    for Settled { payment: number, invoices } in &statement.settled {
        let index = |number: &usize, count| number.checked_sub(1).filter(|&index| index < count);
        let Some(payment) = index(number, outcomes.len()).filter(|&it| !outcomes[it].is_settled)
        else {
            bail!("⟨settled⟩ has payment {number} twice, or the statement lacks it");
        };
        let invoices = invoices.iter().map(|row| index(row, statement.invoices.len()));
        let Some(invoices) = invoices.collect::<Option<Vec<_>>>() else {
            bail!("⟨settled⟩ gives payment {number} a row that the invoices lack");
        };
        let total: i128 = invoices.iter().map(|&it| statement.invoices[it].amount).sum();
        let invoices = invoices.into_iter().ordered_by_key(|&it| (statement.invoices[it].day, it));
        let chosen = Explanation {
            invoices: invoices.collect(),
            fee: total - statement.payments[payment].amount,
        };
        let outcome = match chosen.invoices.is_empty() {
            true => Outcome {
                status: MatchStatus::None,
                unexplained: Some(Unexplained::Settled),
                ..Outcome::default()
            },
            false => {
                Outcome { status: MatchStatus::Sure, chosen: Some(chosen), ..Outcome::default() }
            }
        };
        outcomes[payment] = Outcome { is_settled: true, ..outcome };
    }
    check::check(statement, &outcomes)
        .map_err(|cause| Error::new(format!("⟨settled⟩: {cause}")))?;
    Ok(outcomes)
}
