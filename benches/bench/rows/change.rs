//! Matching a payment to invoices.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Row;
use crate::Result;
use crate::contender::Contender;
use crate::race::Race;
use crate::repeat::Repeat;
use crate::workspace::Workspace;

/// A ledger, and how to make one like it when there is no `--data`.
#[derive(Clone, Copy)]
struct Shape {
    name: &'static str,
    rows: usize,
    most_cents: i64,
    /// How many of the invoices the payment is for.
    paid: usize,
}

const fn shape(name: &'static str, rows: usize, most_cents: i64, paid: usize) -> Shape {
    Shape { name, rows, most_cents, paid }
}

const LEDGERS: [Shape; 6] = [
    shape("ledger_20", 20, 500_000, 8),
    shape("ledger_25", 25, 500_000, 8),
    shape("ledger_40", 40, 500_000, 10),
    shape("ledger_60", 60, 500_000, 12),
    shape("ledger_200", 200, 500_000, 5),
    shape("ledger_40_large", 40, 1_000_000_000_000, 20),
];
const FEW_PAID: Shape = shape("2,000 invoices, 5 paid", 2_000, 500_000, 5);
const HALF_PAID: Shape = shape("2,000 invoices, half paid", 2_000, 500_000, 1_000);
const TEN_TIMES: Shape = shape("20,000 invoices, half paid", 20_000, 500_000, 10_000);

pub(super) fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for shape in LEDGERS {
        rows.push(Row::new(format!("Match a payment: {}", shape.name), move |workspace| {
            Ledger::given_or_made(shape, workspace)?.race(workspace)
        }));
        rows.push(Row::new(
            format!("Count a payment's matches: {}", shape.name),
            move |workspace| {
                Ok(Race::of(Ledger::given_or_made(shape, workspace)?.count(workspace)?))
            },
        ));
    }
    rows.extend([FEW_PAID, HALF_PAID].map(|shape| {
        Row::new(format!("Match a payment: {}", shape.name), move |workspace| {
            Ledger::made(shape).race(workspace)
        })
    }));
    rows.push(Row::new(format!("Match a payment, growth: {}", HALF_PAID.name), |workspace| {
        let larger = Ledger::made(TEN_TIMES).solve(workspace)?.named(TEN_TIMES.name);
        Ok(Race::of(Ledger::made(HALF_PAID).solve(workspace)?).against(larger))
    }));
    rows
}

/// Amounts are in cents.
struct Ledger {
    name: &'static str,
    amounts: Vec<i64>,
    target: i64,
    /// The published number of matches.
    matches: Option<String>,
}

impl Ledger {
    fn made(Shape { name, rows, most_cents, paid }: Shape) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(rows as u64);
        let amounts = (0..rows).map(|_| random.random_range(1_000..=most_cents)).collect_vec();
        let paid = rand::seq::index::sample(&mut random, rows, paid);
        Self { name, target: paid.iter().map(|row| amounts[row]).sum(), amounts, matches: None }
    }

    fn given_or_made(shape: Shape, workspace: &Workspace) -> Result<Self> {
        if !workspace.has_data() {
            return Ok(Self::made(shape));
        }
        let file = format!("{}.csv", shape.name);
        let answers = workspace.read_data("change/ledger_answers.tsv")?;
        let (_, target, matches) = (answers.lines())
            .filter_map(|line| line.split('\t').collect_tuple())
            .find(|answer: &(_, _, _)| answer.0 == file)
            .ok_or(format!("ledger_answers.tsv has no line for {file}"))?;
        let table = workspace.read_data(&format!("change/{file}"))?;
        let amounts = table.lines().skip(1).filter_map(|line| line.rsplit(',').next());
        Ok(Self {
            name: shape.name,
            amounts: amounts.map(read_cents).try_collect()?,
            target: read_cents(target)?,
            matches: Some(matches.to_owned()),
        })
    }

    fn race(&self, workspace: &Workspace) -> Result<Race> {
        let peer = Contender::cp_sat(workspace, &self.question());
        Ok(Race::of(self.solve(workspace)?).against(self.matching(peer, workspace)?))
    }

    fn solve(&self, workspace: &Workspace) -> Result<Contender> {
        let ours = Contender::puzzlesat(&format!("solve {} --threads 1", self.question()));
        self.matching(ours.repeating(Repeat::Argument), workspace)
    }

    fn count(&self, workspace: &Workspace) -> Result<Contender> {
        let ours = Contender::puzzlesat(&format!("count {} --threads 1", self.question()));
        let matches = self.matches.clone();
        Ok(self.given_to(ours.repeating(Repeat::Argument), workspace)?.tested(move |output| {
            match &matches {
                Some(matches) => output.trim() == matches,
                None => output.trim().parse::<u128>().is_ok_and(|count| count > 0),
            }
        }))
    }

    fn question(&self) -> String {
        format!("change --target={}", write_cents(self.target))
    }

    /// Any selection that adds up is right.
    fn matching(&self, contender: Contender, workspace: &Workspace) -> Result<Contender> {
        let (amounts, target) = (self.amounts.clone(), self.target);
        Ok(self.given_to(contender, workspace)?.tested(move |output| {
            let taken = output.split_whitespace().collect_vec();
            let paid = amounts.iter().zip(&taken).filter(|(_, taken)| **taken == "1");
            taken.len() == amounts.len()
                && taken.iter().all(|taken| ["0", "1"].contains(taken))
                && paid.map(|(amount, _)| amount).sum::<i64>() == target
        }))
    }

    fn given_to(&self, contender: Contender, workspace: &Workspace) -> Result<Contender> {
        let line = |(row, &amount)| format!("INV-{row},{}\n", write_cents(amount));
        let file = workspace.file(&format!("{}.csv", self.name), || {
            Ok(format!("invoice,amount\n{}", (1..).zip(&self.amounts).map(line).join("")))
        })?;
        Ok(contender.file(&file))
    }
}

fn read_cents(amount: &str) -> Result<i64> {
    match amount.split_once('.') {
        Some((whole, cents)) if cents.len() == 2 => Ok(format!("{whole}{cents}").parse()?),
        _ => Err(format!("{amount} is not an amount with two decimals").into()),
    }
}

fn write_cents(cents: i64) -> String {
    format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
}
