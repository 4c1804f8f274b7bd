//! Matching a whole bank statement.

use itertools::Itertools;

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::statements::{Customers, FEE_OPTION, Score, Statement};
use crate::workspace::Workspace;

pub(super) fn rows() -> Vec<Row> {
    let alone = |title: &str, size, customers| {
        Row::new(format!("Match a statement: {title}"), move |workspace| {
            Ok(Race::of(judged(size, customers, workspace)?))
        })
    };
    vec![
        Row::new("Match a statement: 4,000 invoices, 600 payments", |workspace| {
            let larger = judged(40_000, Customers::Many, workspace)?.named("ten times as many");
            Ok(Race::of(judged(4_000, Customers::Many, workspace)?).against(larger))
        }),
        against_cp_sat("100 invoices, 15 payments", 100),
        against_cp_sat("400 invoices, 60 payments", 400),
        alone("one customer, 500 invoices, 75 payments", 500, Customers::One),
        alone("no customers, 400 invoices, 60 payments", 400, Customers::Unnamed),
        alone("no customers, 4,000 invoices, 600 payments", 4_000, Customers::Unnamed),
    ]
}

fn ours() -> Contender {
    Contender::puzzlesat(&format!("match {FEE_OPTION}"))
}

/// Every payment must have a line, and no sure match may be wrong.
fn judged(size: usize, customers: Customers, workspace: &Workspace) -> Result<Contender> {
    let statement = Statement::new(size, customers, 1);
    Ok(statement.given_to(ours(), workspace)?.tested(move |output| {
        let mut score = Score::default();
        statement.mark(output, &mut score);
        output.lines().count() == score.payments && score.sure_but_wrong == 0
    }))
}

fn against_cp_sat(title: &str, size: usize) -> Row {
    Row::new(format!("Match a statement: {title}"), move |workspace| {
        let statement = Statement::new(size, Customers::Many, 1);
        let given =
            |contender: Contender| statement.given_to(contender.translated(certainties), workspace);
        let peer = Contender::cp_sat(workspace, &format!("{FEE_OPTION} match"));
        Ok(Race::of(given(ours())?).against(given(peer)?).once())
    })
}

/// A likely match may be any of several, so only its status is compared.
fn certainties(output: &str) -> String {
    output.lines().map(|line| if line.starts_with("likely") { "likely" } else { line }).join("\n")
}
