//! How often `match` is sure, and how often it is right.

use std::process::Command;

use crate::Result;
use crate::contender::Contender;
use crate::statements::{Customers, FEE_OPTION, Score, Statement};
use crate::workspace::Workspace;

/// A title, the invoices of a statement, its customers, how many seeds are tried, and whether it has awkward receipts.
const SETS: [(&str, usize, Customers, u64, bool); 7] = [
    ("400 invoices", 400, Customers::Many, 20, false),
    ("4,000 invoices", 4_000, Customers::Many, 5, false),
    ("40,000 invoices", 40_000, Customers::Many, 1, false),
    ("400 invoices, with awkward receipts", 400, Customers::Many, 20, true),
    ("4,000 invoices, with awkward receipts", 4_000, Customers::Many, 5, true),
    ("500 invoices of one customer", 500, Customers::One, 5, false),
    ("400 invoices without customers", 400, Customers::Unnamed, 5, false),
];

pub(crate) fn run(workspace: &Workspace) -> Result<()> {
    println!(
        "| Statements | Payments | Sure | Sure but wrong | Right amounts |\n|---|--:|--:|--:|--:|"
    );
    for (title, size, customers, seeds, is_awkward) in SETS {
        let mut score = Score::default();
        for seed in 1..=seeds {
            let statement = Statement::new(size, customers, seed);
            let statement = if is_awkward { statement.with_awkward_receipts() } else { statement };
            let ours = statement
                .given_to(Contender::puzzlesat(&format!("match {FEE_OPTION}")), workspace)?;
            let output =
                Command::new(env!("CARGO_BIN_EXE_puzzlesat")).args(ours.arguments).output()?;
            if output.stdout.is_empty() {
                return Err(String::from_utf8(output.stderr)?.into());
            }
            statement.mark(&String::from_utf8(output.stdout)?, &mut score);
        }
        let Score { payments, sure, sure_but_wrong, right_amounts } = score;
        let [sure, right] =
            [sure, right_amounts].map(|count| 100.0 * count as f64 / payments as f64);
        println!(
            "| {seeds} of {title} | {payments} | {sure:.1}% | {sure_but_wrong} | {right:.1}% |"
        );
    }
    Ok(())
}
