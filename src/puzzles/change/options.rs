//! The options of `change`: what is asked of a table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Decimal;
use super::Question;
use super::records::TableReader;
use crate::base::error::{Error, Result, bail};
use crate::base::text::read_range;
use crate::documents::table::TableOptions;
use crate::kit::family::{Reader, read_setting};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ReadOptions {
    pub(crate) target: Targets,
    /// How far a total may be from the target.
    pub(crate) tolerance: Option<String>,
    /// How many items to take, such as `2-5`.
    pub(crate) items: Option<String>,
    /// Keeps the selections whose total is nearest the target.
    pub(crate) closest: bool,
    /// Keeps the selections with the fewest items.
    pub(crate) fewest: bool,
    pub(crate) distinct: Distinct,
    #[serde(flatten)]
    pub(crate) table: TableOptions,
}

/// The total to reach, written as the table writes its amounts. Several ask for disjoint selections.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "the target must be a string such as \"18.75\", or a list of them")]
pub(crate) enum Targets {
    One(Option<String>),
    Several(Vec<String>),
}

impl Default for Targets {
    fn default() -> Self {
        Self::One(None)
    }
}

impl From<Vec<String>> for Targets {
    fn from(targets: Vec<String>) -> Self {
        Self::Several(targets)
    }
}

/// What makes two selections different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Distinct {
    #[default]
    Rows,
    /// Rows of equal value are pooled, and the seed draws which of them an answer names.
    Values,
}

impl ReadOptions {
    pub(crate) fn reader(&self, seed: Option<u64>) -> Result<Box<dyn Reader>> {
        self.item_range()?;
        check_debit_column(&self.table)?;
        Ok(Box::new(TableReader { options: self.clone(), seed }))
    }

    fn item_range(&self) -> Result<RangeInclusive<u64>> {
        self.items.as_ref().map_or(Ok(1..=u64::MAX), |text| read_setting("items", text, read_items))
    }

    /// `stated_target` is the file's own, which the options' target overrides.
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
            self.tolerance.as_deref().map(|text| amount("⟨tolerance⟩", text)).transpose()?;
        if tolerance.is_some_and(|tolerance| tolerance.units < 0) {
            bail!("⟨tolerance⟩ is a distance from the target, so it cannot be negative");
        }
        let texts = match &self.target {
            Targets::One(target) => target.as_slice(),
            Targets::Several(targets) => targets,
        };
        let mut targets = texts.iter().map(|text| amount("⟨target⟩", text));
        let target = match (targets.next(), stated_target) {
            (Some(target), _) => target?,
            (None, Some(target)) => amount("the target", target)?,
            (None, None) => bail!("there is no total to reach; give ⟨target⟩ AMOUNT"),
        };
        Ok(Question {
            target,
            further_targets: targets.collect::<Result<_>>()?,
            tolerance,
            items: self.item_range()?,
            is_closest: self.closest,
            is_fewest: self.fewest,
            pools_equal_values: self.distinct == Distinct::Values,
            seed,
        })
    }
}

/// Either mistake would make the reader take amounts with signs that the user did not mean.
pub(super) fn check_debit_column(table: &TableOptions) -> Result<()> {
    if table.debit_column.is_some() && table.value_column.is_none() {
        bail!("⟨debit_column⟩ needs ⟨value_column⟩, which names the column of money in");
    } else if table.debit_column.is_some() && table.sign_column.is_some() {
        bail!("⟨debit_column⟩ cannot be used with ⟨sign_column⟩");
    }
    Ok(())
}

pub(crate) fn read_items(text: &str) -> Result<RangeInclusive<u64>, String> {
    match read_range::<u64>(text)?.into_inner() {
        (_, 0) => Err("a solution takes at least one item".into()),
        (fewest, most) => Ok(fewest.max(1)..=most),
    }
}
