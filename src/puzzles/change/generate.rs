//! New change puzzles: a target that one selection reaches, in a random table or in the user's.

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, index};

use super::records::TARGET_COMMENT;
use super::{Change, Decimal, Question, Row};
use crate::budget::{Budget, Halt};
use crate::cli::TableFlags;
use crate::error::Result;
use crate::family::{
    Generated, Generator, Guarantee, Maker, Order, PuzzleText, Random, options_from,
};
use crate::input::{Flow, Origin};
use crate::style::Styler;
use crate::table::read_table;
use crate::text::printable;

pub(super) const MAKER: Maker<dyn Generator> = Maker {
    example: "--rows 10",
    options: |command| {
        Options::augment_args(command).mut_group("TableFlags", |group| group.requires("file"))
    },
    make: |matches, order| Ok(Box::new(options_from::<Options>(matches)?.generator(order)?)),
};

/// Targets for the user's table come from this many of its smallest rows, where unique totals are likeliest.
const SMALLEST_ROWS: usize = 12;

#[derive(clap::Args)]
#[group(skip)]
struct Options {
    /// Your own table, to find uniquely reachable targets for; - for standard input
    #[arg(value_name = "TABLE")]
    file: Option<PathBuf>,
    /// The rows of a new table
    #[arg(long, value_name = "N", default_value_t = 8, conflicts_with = "file", value_parser = clap::value_parser!(u8).range(2..=20))]
    rows: u8,
    #[command(flatten)]
    table: TableFlags,
}

enum Tables {
    Random { rows: usize },
    Given { rows: Vec<Row>, notes: Vec<String> },
}

impl Options {
    fn generator(self, order: Order) -> Result<Tables> {
        let Some(path) = &self.file else { return Ok(Tables::Random { rows: self.rows.into() }) };
        let origin = Origin::of(path.as_os_str(), |_| false, order.output)?;
        let read = || {
            let mut source = origin.open(order.encoding)?;
            let mut bytes = Vec::new();
            while source.gather(&mut bytes)? != Flow::End {}
            read_table(&bytes, order.encoding, &self.table.clone().into())
        };
        let table = read().map_err(|error| origin.locate(error))?;
        Ok(Tables::Given { rows: table.rows, notes: table.notes })
    }
}

impl Generator for Tables {
    fn draw(&self, random: &mut Random, _: Budget) -> Result<Option<Generated>, Halt> {
        let (rows, solution) = match self {
            Self::Random { rows } => random_table(*rows, random),
            Self::Given { rows, .. } => (rows.clone(), selection(rows, random)),
        };
        let mut change = Change::new(rows, Question::exactly(Decimal { units: 0, scale: 0 }))?;
        change.target = change.total(&solution);
        change.question.target = change.amount(change.target);
        change.question.target.units_at(change.scale)?;
        Ok(solution.iter().any(|&taken| taken > 0).then(|| Generated {
            puzzle: Box::new(change),
            solution,
            label: None,
        }))
    }

    fn guarantee(&self) -> Guarantee {
        Guarantee::UniqueByFiltering
    }

    fn advice(&self, _: bool) -> String {
        match self {
            Self::Random { .. } => "fewer --rows are quicker".into(),
            Self::Given { .. } => "totals of a few small rows, and of all but those, were tried; equal or round values make unique ones rare".into(),
        }
    }

    fn warnings(&self) -> &[String] {
        match self {
            Self::Random { .. } => &[],
            Self::Given { notes, .. } => notes,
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
            "{} = {}",
            self.rows.iter().map(entry).join(" "),
            self.question.target
        ));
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
        format!("{TARGET_COMMENT} {}\n{header}{}", self.question.target, rows.collect::<String>())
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
