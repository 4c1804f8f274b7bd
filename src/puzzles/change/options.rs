//! The options of `change`: what is asked of a table.

use std::ops::RangeInclusive;

use super::Decimal;
use super::Question;
use crate::cli::TableFlags;
use crate::error::{Error, Result, bail};
use crate::text::read_range;

#[derive(Clone, Debug, Default, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The total to reach
    #[arg(long, value_name = "AMOUNT", allow_hyphen_values = true)]
    pub(super) target: Option<String>,
    /// Accept a total within T of the target, inclusive
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    tolerance: Option<String>,
    /// Take from A to B items
    #[arg(long, value_name = "A-B", value_parser = read_items)]
    items: Option<RangeInclusive<u64>>,
    /// Keep the selections whose total is nearest the target
    #[arg(long)]
    closest: bool,
    /// Keep the selections with the fewest items
    #[arg(long)]
    fewest: bool,
    /// What makes two selections different
    #[arg(long, value_enum, default_value_t, value_name = "WHAT")]
    distinct: Distinct,
    #[command(flatten)]
    pub(super) table: TableFlags,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Distinct {
    /// Rows of equal value are different rows
    #[default]
    Rows,
    /// Rows of equal value are pooled; --seed draws which of them an answer names
    Values,
}

impl Options {
    /// `stated_target` is the file's own, which `--target` overrides.
    pub(super) fn question(
        &self,
        stated_target: Option<&str>,
        seed: Option<u64>,
        read_amount: impl Fn(&str) -> Result<Decimal>,
    ) -> Result<Question> {
        let amount = |option: &str, text: &str| {
            read_amount(text).map_err(|error| Error::new(format!("{option}: {}", error.cause())))
        };
        let tolerance =
            self.tolerance.as_deref().map(|text| amount("--tolerance", text)).transpose()?;
        if tolerance.is_some_and(|tolerance| tolerance.units < 0) {
            bail!("--tolerance is a distance from the target, so it cannot be negative");
        }
        let target = match (&self.target, stated_target) {
            (Some(target), _) => amount("--target", target)?,
            (None, Some(target)) => amount("the target", target)?,
            (None, None) => bail!("there is no total to reach; give --target AMOUNT"),
        };
        Ok(Question {
            target,
            tolerance,
            items: self.items.clone().unwrap_or(1..=u64::MAX),
            is_closest: self.closest,
            is_fewest: self.fewest,
            pools_equal_values: self.distinct == Distinct::Values,
            seed,
        })
    }
}

fn read_items(text: &str) -> Result<RangeInclusive<u64>, String> {
    match read_range::<u64>(text)?.into_inner() {
        (_, 0) => Err("a solution takes at least one item".into()),
        (fewest, most) => Ok(fewest.max(1)..=most),
    }
}
