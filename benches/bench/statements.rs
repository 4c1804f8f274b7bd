//! Seeded ledgers and bank statements, with the invoices that each payment was really for.

use std::collections::HashSet;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Result;
use crate::contender::Contender;
use crate::workspace::Workspace;

pub(crate) const FEE_OPTION: &str = "--fee 7.50,15,25";
const FEES: [i64; 3] = [750, 1500, 2500];
const REPEATED_AMOUNTS: [i64; 4] = [9_900, 15_000, 25_000, 48_000];
/// How many invoices a payment is for, each as often as it occurs here.
const SIZES: [usize; 20] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6];
/// Invoices are dated over four months of 28 days, and payments in the last of them.
const DAYS: usize = 112;

#[derive(Clone, Copy)]
pub(crate) enum Customers {
    /// 25 for each 400 invoices. The largest has about 70 of them.
    Many,
    One,
    /// As `Many`, but neither table says who they are.
    Unnamed,
}

struct Invoice {
    customer: usize,
    day: usize,
    cents: i64,
}

pub(crate) struct Statement {
    name: String,
    invoices: Vec<Invoice>,
    invoice_table: String,
    payment_table: String,
    /// The invoices that each payment settles, ascending.
    truth: Vec<Vec<usize>>,
}

/// Counts of payments.
#[derive(Default)]
pub(crate) struct Score {
    pub(crate) payments: usize,
    pub(crate) sure: usize,
    pub(crate) sure_but_wrong: usize,
    /// Matched to the true invoices, or to others of the same amounts.
    pub(crate) right_amounts: usize,
}

impl Statement {
    /// There are three payments for every twenty invoices.
    pub(crate) fn new(size: usize, customers: Customers, seed: u64) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let invoices = (0..size).map(|index| {
            let rank = (rng.random::<f64>().powf(1.85) * 25.0) as usize;
            let customer = match customers {
                Customers::One => 0,
                _ => rng.random_range(0..size.div_ceil(400)) * 25 + rank,
            };
            let cents = match rng.random_range(0..100) {
                0..2 => -rng.random_range(2_000..30_000),
                2..17 => REPEATED_AMOUNTS[rng.random_range(0..REPEATED_AMOUNTS.len())],
                _ => (4_000.0 * 60f64.powf(rng.random::<f64>().midpoint(rng.random()))) as i64,
            };
            Invoice { customer, day: index * DAYS / size, cents }
        });
        let invoices = invoices.collect_vec();
        let named = |text: String| {
            if let Customers::Unnamed = customers { String::new() } else { text + "," }
        };
        let mut invoice_table = format!("Invoice,{}Date,Amount\n", named("Customer".into()));
        for (index, Invoice { customer, day, cents }) in invoices.iter().enumerate() {
            let customer = named(format!("Firm {customer} Trading"));
            invoice_table +=
                &format!("INV-{},{customer}{},{}\n", number(index), date(*day), amount(*cents));
        }

        let mut payment_table = format!("Date,{}Reference,Amount\n", named("Payer".into()));
        let mut open = (0..size).into_group_map_by(|&index| invoices[index].customer);
        let (count, mut truth) = (size * 3 / 20, Vec::new());
        while truth.len() < count {
            let day = DAYS - 28 + truth.len() * 28 / count;
            let customer = invoices[rng.random_range(0..size)].customer;
            let account = open.entry(customer).or_default();
            let due = account.iter().copied().filter(|&i| invoices[i].day <= day).collect_vec();
            let wanted = SIZES[rng.random_range(0..SIZES.len())];
            let paid = due.sample(rng, wanted).copied().collect_vec();
            let fee =
                if rng.random_ratio(1, 5) { FEES[rng.random_range(0..FEES.len())] } else { 0 };
            let cents = paid.iter().map(|&index| invoices[index].cents).sum::<i64>() - fee;
            if cents <= 0 {
                continue;
            }
            // A reference has room for three numbers.
            let numbers = paid.iter().take(3).map(|&index| number(index)).join(" ");
            let reference = if rng.random_ratio(1, 2) { &numbers } else { "PAYMENT" };
            let payer = named(format!("FIRM {customer} TRADING LTD"));
            payment_table += &format!("{},{payer}{reference},{}\n", date(day), amount(cents));
            account.retain(|index| !paid.contains(index));
            truth.push(paid.into_iter().sorted().collect());
        }
        let name = format!("{size}-{}-{seed}", customers as u8);
        Self { name, invoices, invoice_table, payment_table, truth }
    }

    /// Adds a receipt for every twentieth payment that fits an open invoice, and is not for it.
    pub(crate) fn with_awkward_receipts(mut self) -> Self {
        let paid: HashSet<usize> = self.truth.iter().flatten().copied().collect();
        let open = self
            .invoices
            .iter()
            .enumerate()
            .filter(|(at, it)| !paid.contains(at) && it.cents > 5_000);
        let open = open.map(|(index, it)| (index, it.customer, it.cents)).collect_vec();
        let (day, mut rows) = (date(DAYS), Vec::new());
        let lures = open.iter().unique_by(|it| it.1).take(self.truth.len().div_ceil(20));
        for (kind, &(index, customer, cents)) in (self.invoices[0].cents as usize..).zip(lures) {
            let (payer, named) = (format!("FIRM {customer} TRADING LTD"), number(index));
            let mut add = |payer: &str, reference: &str, cents: i64| {
                rows.push((format!("{day},{payer},{reference},{}\n", amount(cents)), cents))
            };
            let larger = open.iter().find(|other| other.1 == customer && other.2 > cents);
            match (kind % 8, larger) {
                (0, Some(larger)) => {
                    add(&payer, "PAYMENT", cents);
                    add(&payer, "PAYMENT", larger.2 - cents);
                }
                (1, _) => add(&payer, "INV-99871", cents),
                (2, _) => add(&payer, "Deposit for quote 77", cents),
                (3, _) => add(&payer, &format!("{named} part payment"), cents - FEES[1]),
                (4, _) => add("", "Transfer from savings", cents),
                (5, _) => add("FIRM 0 TRADING LTD", &format!("{named} 1 of 2"), cents),
                (6, _) => add(&payer, "instalment", cents),
                _ => {
                    add(&payer, &format!("{named} direct debit"), cents);
                    add(&payer, "RETURNED DD", -cents);
                }
            }
        }
        self.truth.extend(rows.iter().filter(|row| row.1 > 0).map(|_| Vec::new()));
        self.payment_table.extend(rows.into_iter().map(|row| row.0));
        self.name += "-awkward";
        self
    }

    /// Adds the two files to a contender's arguments.
    pub(crate) fn given_to(
        &self,
        contender: Contender,
        workspace: &Workspace,
    ) -> Result<Contender> {
        let file = |kind: &str, table: &String| {
            workspace.file(&format!("{kind}-{}.csv", self.name), || Ok(table.clone()))
        };
        let invoices = file("invoices", &self.invoice_table)?;
        Ok(contender.file(&invoices).file(&file("payments", &self.payment_table)?))
    }

    /// Adds the `line` output for this statement to `score`.
    pub(crate) fn mark(&self, output: &str, score: &mut Score) {
        let amounts =
            |rows: &[usize]| rows.iter().map(|&i| self.invoices[i].cents).sorted().collect_vec();
        score.payments += self.truth.len();
        for (line, truth) in output.lines().zip(&self.truth) {
            let rows = line.split(' ').filter_map(|row| row.parse::<usize>().ok());
            let rows = rows.map(|row| row - 1).collect_vec();
            let is_sure = line.starts_with("sure");
            score.sure += usize::from(is_sure);
            score.sure_but_wrong += usize::from(is_sure && rows != *truth);
            score.right_amounts += usize::from(amounts(&rows) == amounts(truth));
        }
    }
}

fn number(index: usize) -> usize {
    100_001 + index
}

fn date(day: usize) -> String {
    format!("2026-{:02}-{:02}", 1 + day / 28, 1 + day % 28)
}

fn amount(cents: i64) -> String {
    format!("{:.2}", cents as f64 / 100.0)
}
