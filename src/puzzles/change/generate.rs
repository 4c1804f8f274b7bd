//! New change puzzles: a target that one selection reaches, in a random table or in the user's.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, index};
use serde::{Deserialize, Serialize};

use super::coins::{self, CoinQuestion, Currency};
use super::options::check_debit_column;
use super::records::{FEWEST_COMMENT, TARGET_COMMENT};
use super::{Change, Decimal, Question, Row};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::input::{Flow, Source};
use crate::base::ordering::Ordered;
use crate::base::style::Styler;
use crate::base::text::printable;
use crate::documents::table::TableOptions;
use crate::documents::table::read_table;
use crate::kit::deduction::Grade;
use crate::kit::family::{Generated, Generator, Guarantee, PuzzleText, Random, grading};
use crate::kit::grid::Size;

/// Targets for the user's table come from this many of its smallest rows, where unique totals are likeliest.
const SMALLEST_ROWS: usize = 12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GenerateOptions {
    /// The rows of a new table, from 2 to 20. The default is 8. The user's own table keeps its rows.
    pub(crate) rows: Option<u8>,
    /// Makes problems with a currency's coins, in place of tables.
    pub(crate) coins: Option<Currency>,
    /// The greatest amount of a coin problem, such as `0.99`.
    pub(crate) max_amount: Option<String>,
    pub(crate) ask: Option<CoinQuestion>,
    pub(crate) grade: Option<Grade>,
    /// How the user's own table is read.
    #[serde(flatten)]
    pub(crate) table: TableOptions,
}

struct Totals {
    tables: Tables,
    grade: Option<Grade>,
}

enum Tables {
    Random { rows: usize },
    Given { rows: Vec<Row>, notes: Vec<String> },
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.rows = Some(size.side()?.try_into().unwrap_or(u8::MAX));
        Ok(())
    }

    pub(crate) fn generator(
        &self,
        _count: u64,
        _seed: u64,
        input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        let grade = self.grade;
        if let Some(currency) = self.coins {
            if self.rows.is_some() || input.is_some() {
                bail!(
                    "⟨coins⟩ cannot be used with ⟨rows⟩, ⟨size⟩ or a table; ⟨max_amount⟩ sets how large its problems are"
                );
            }
            return coins::generator(
                currency,
                self.max_amount.as_deref(),
                self.ask.unwrap_or_default(),
                grade,
            );
        } else if self.max_amount.is_some() || self.ask.is_some() {
            bail!("⟨max_amount⟩ and ⟨ask⟩ are for coin problems; give ⟨coins⟩");
        }
        let rows =
            self.rows.unwrap_or(grade.map_or(8, |grade| [5, 8, 10, 20][grade as usize])).into();
        if !(2..=20).contains(&rows) {
            bail!("⟨rows⟩ must be from 2 to 20");
        }
        let Some(mut source) = input else {
            return Ok(Box::new(Totals { tables: Tables::Random { rows }, grade }));
        };
        check_debit_column(&self.table)?;
        let mut bytes = Vec::new();
        while source.gather(&mut bytes)? != Flow::End {}
        let table = read_table(&bytes, &source.decoding, &self.table)?;
        Ok(Box::new(Totals {
            tables: Tables::Given { rows: table.rows, notes: table.notes },
            grade,
        }))
    }
}

impl Generator for Totals {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        let (rows, solution) = match &self.tables {
            Tables::Random { rows } => random_table(*rows, random),
            Tables::Given { rows, .. } => (rows.clone(), selection(rows, random)),
        };
        let mut change = Change::new(rows, Question::exactly(Decimal { units: 0, scale: 0 }))?;
        change.target = change.total(&solution);
        change.question.target = change.amount(change.target);
        change.question.target.units_at(change.scale)?;
        if solution.iter().all(|&taken| taken == 0) {
            return Ok(None);
        }
        Generated::graded(self.grade, (change, solution), budget, |_, _| false)
    }

    fn request(&self) -> String {
        match &self.tables {
            Tables::Random { rows } => format!("{rows} new rows"),
            Tables::Given { rows, .. } => format!("{} given rows", rows.len()),
        }
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::UniqueByFiltering
    }

    fn advice(&self, _: bool) -> String {
        if let Some(grade) = self.grade {
            return grading::advice(grade, "number of rows");
        }
        match &self.tables {
            Tables::Random { .. } => "fewer ⟨rows⟩ are quicker".into(),
            Tables::Given { .. } => "totals of a few small rows, and of all but those, were tried; equal or round values make unique ones rare".into(),
        }
    }

    fn warnings(&self) -> &[String] {
        match &self.tables {
            Tables::Random { .. } => &[],
            Tables::Given { notes, .. } => notes,
        }
    }
}

/// Different amounts with cents, and a selection of up to half of them.
fn random_table(count: usize, random: &mut Random) -> (Vec<Row>, Vec<u32>) {
    // There must be more totals than selections, or few totals would be unique.
    let spread = 9900.max(1 << count >> 2);
    let row = |(line, units): (usize, usize)| Row {
        name: None,
        value: Decimal { units: units as i128 + 100, scale: 2 },
        stock: 1,
        line,
    };
    let rows = (1..).zip(index::sample(random, spread, count)).map(row).collect();
    let mut solution = vec![0; count];
    let taken = random.random_range(2..=count.div_ceil(2).max(2));
    index::sample(random, count, taken).into_iter().for_each(|row| solution[row] = 1);
    (rows, solution)
}

/// A few items from the smallest rows; or all but those.
fn selection(rows: &[Row], random: &mut Random) -> Vec<u32> {
    let size = |row: &Row| row.value.units.abs() as f64 / 10f64.powi(row.value.scale as i32);
    let in_stock = (0..rows.len()).filter(|&row| rows[row].stock > 0);
    let smallest = in_stock
        .k_smallest_by(SMALLEST_ROWS, |&a, &b| {
            size(&rows[a]).total_cmp(&size(&rows[b])).then(a.cmp(&b))
        })
        .collect_vec();
    let mut solution = vec![0; rows.len()];
    // One item alone makes a dull puzzle, but some tables have no other.
    let items = if random.random_ratio(1, 30) { 1 } else { random.random_range(2..=8) };
    for &row in (0..items).filter_map(|_| smallest.choose(random)) {
        solution[row] = rows[row].stock.min(solution[row] + 1);
    }
    if random.random_ratio(1, 4) {
        solution.iter_mut().zip(rows).for_each(|(taken, row)| *taken = row.stock - *taken);
    }
    solution
}

impl PuzzleText for Change {
    fn write_puzzle_line(&self, out: &mut String) {
        let entry = |row: &Row| {
            if row.stock == 1 {
                row.value.to_string()
            } else {
                format!("{}*{}", row.stock, row.value)
            }
        };
        out.push_str(&format!(
            "{} = {}{}",
            self.rows.iter().map(entry).join(" "),
            self.question.target,
            self.fewest_comment()
        ));
    }

    fn answer_identity(&self, solution: &[u32]) -> String {
        let taken = self.pools.iter().zip(solution).filter(|(_, taken)| **taken > 0);
        taken
            .map(|(pool, taken)| format!("{taken}*{}", self.amount(pool.value)))
            .ordered()
            .join(" ")
    }

    fn write_puzzle_classic(&self, out: &mut String) {
        out.push_str(&self.draw_puzzle(Styler::default()));
        out.push('\n');
    }

    fn draw_puzzle(&self, _: Styler) -> String {
        let has_stocks = self.rows.iter().any(|row| row.stock != 1);
        let line = |name: String, stock: String, value: String| {
            if has_stocks {
                format!("{name},{stock},{value}\n")
            } else {
                format!("{name},{value}\n")
            }
        };
        let rows = self.rows.iter().enumerate().map(|(index, row)| {
            line(
                row.name.as_deref().map_or_else(|| format!("row {}", index + 1), csv_text),
                row.stock.to_string(),
                row.value.to_string(),
            )
        });
        let header = line("name".into(), "count".into(), "amount".into());
        let (target, fewest) = (self.question.target, self.fewest_comment());
        format!("{TARGET_COMMENT} {target}{fewest}\n{header}{}", rows.collect::<String>())
    }
}

impl Change {
    fn fewest_comment(&self) -> &'static str {
        if self.question.is_fewest { FEWEST_COMMENT } else { "" }
    }
}

/// A CSV field that a spreadsheet takes as text, never as a formula.
fn csv_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let name = format!("{guard}{}", printable(name));
    let is_plain =
        name.trim() == name && name.chars().all(|c| c.is_alphanumeric() || " -_./'".contains(c));
    if is_plain { name } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}
