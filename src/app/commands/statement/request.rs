//! What `match` is given.

use std::fmt::Display;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::app::matching::{Rules, Settled};
use crate::base::decimal::Decimal;
use crate::base::error::{Error, Result};
use crate::base::input::Decoding;
use crate::base::language::{Language, tr};
use crate::base::text::{quoted, rename_settings, to_ascii_forms};
use crate::documents::table::{
    Book, Ledger, LedgerOptions, TableOptions, read_amount, read_ledger,
};
use crate::kit::family::read_setting;
use crate::puzzles::change::read_items;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MatchRequest {
    /// What may have been deducted from a payment: amounts and ranges, such as `5,15,25` or `0-25`.
    pub(crate) fee: Option<String>,
    /// An invoice's greatest age on the day of its payment.
    pub(crate) days: Option<u32>,
    /// How many invoices one payment may be for, such as `1-8`.
    pub(crate) items: Option<String>,
    pub(crate) invoices: LedgerOptions,
    pub(crate) payments: LedgerOptions,
    pub(crate) settled: Vec<Settled>,
}

#[derive(Clone, Copy)]
pub(crate) struct TableFile<'a> {
    /// For messages.
    pub(crate) name: &'a str,
    pub(crate) bytes: &'a [u8],
    pub(crate) decoding: &'a Decoding,
}

impl TableFile<'_> {
    /// Its messages name each setting as this file's, such as `⟨payments_sheet⟩`.
    pub(super) fn read(self, book: Book, options: &LedgerOptions) -> Result<Ledger> {
        let prefix = if book == Book::Statement { "payments" } else { "invoices" };
        let rename = |message: &str| {
            rename_settings(message, |name| match name {
                "encoding" => "⟨encoding⟩".into(),
                _ => format!("⟨{prefix}_{name}⟩"),
            })
        };
        let mut ledger = read_ledger(self.bytes, self.decoding, book, options)
            .map_err(|error| self.locate(error.reworded(rename)))?;
        ledger.ambiguity = ledger.ambiguity.map(|error| error.reworded(rename));
        ledger.notes.extend(self.decoding.note());
        ledger.notes.iter_mut().for_each(|note| *note = rename(note));
        Ok(ledger)
    }

    /// Names the file in an error, and its encoding unless that is UTF-8.
    pub(super) fn locate(self, error: Error) -> Error {
        let note = self.decoding.note().map_or(String::new(), |note| format!(" ({note})"));
        error.reworded(|cause| format!("{cause}{note}")).in_file(self.name)
    }
}

/// The least and the most of each entry of a list such as `5,7.50,20-25`.
pub(crate) fn read_fees(text: &str) -> Result<Vec<[Decimal; 2]>, String> {
    let read_entry = |entry: &str| {
        let amount = |text: &str| read_amount(text.trim(), &TableOptions::default()).ok();
        let (least, most) = entry.split_once('-').unwrap_or((entry, entry));
        let (least, most) = amount(least).zip(amount(most))?;
        let scale = least.scale.max(most.scale);
        let is_ordered = (0..=most.units_at(scale).ok()?).contains(&least.units_at(scale).ok()?);
        is_ordered.then_some([least, most])
    };
    let expected = |entry| {
        format!("{} is neither an amount such as 7.50 nor a range such as 0-25", quoted(entry))
    };
    to_ascii_forms(text)
        .split(',')
        .map(|entry| read_entry(entry).ok_or_else(|| expected(entry)))
        .collect()
}

impl MatchRequest {
    pub(super) fn fee_ranges(&self) -> Result<Vec<[Decimal; 2]>> {
        self.fee.as_ref().map_or(Ok(Vec::new()), |text| read_setting("fee", text, read_fees))
    }

    pub(super) fn rules(&self, scale: u32) -> Result<Rules> {
        let in_units =
            |[least, most]: [Decimal; 2]| Ok(least.units_at(scale)?..=most.units_at(scale)?);
        let items = self.items.as_ref().map(|text| read_setting("items", text, read_items));
        let count = |count: &u64| usize::try_from(*count).unwrap_or(usize::MAX);
        Ok(Rules {
            fees: self.fee_ranges()?.into_iter().map(in_units).collect::<Result<_>>()?,
            days: self.days,
            items: items.transpose()?.map(|items| count(items.start())..=count(items.end())),
        })
    }

    /// The rules in a sentence, since `sure` means nothing without them.
    pub(super) fn describe_rules(&self, language: Language) -> String {
        let range = |least: &dyn Display, most: &dyn Display| {
            tr!(language, "{least} to {most}", least, most)
        };
        let fee = |[least, most]: &[Decimal; 2]| match least == most {
            true => least.to_string(),
            false => range(least, most),
        };
        let fees = self.fee_ranges().unwrap_or_default().iter().map(fee).collect_vec();
        let fees = match fees.is_empty() {
            true => tr!(language, "with no fee"),
            false => tr!(language, "perhaps less a fee of {fees}", fees = language.one_of(fees)),
        };
        let items = match &self.items {
            Some(items) => {
                let ends = items.split_once('-');
                let items = ends.map_or(items.clone(), |(least, most)| range(&least, &most));
                tr!(language, "{items} invoices", items)
            }
            None => tr!(language, "1 to 6 invoices, or as many as it names"),
        };
        let age = self.days.map(|days| tr!(language, ", each at most {days} days old", days));
        let age = age.unwrap_or_default();
        let rules = tr!(language, "A payment is for {items}{age}, {fees}.", items, age, fees);
        let settled = (!self.settled.is_empty()).then(|| {
            tr!(
                language,
                "The other matches take for granted the choice made by hand for {payments}.",
                payments = language.counted(self.settled.len(), "payment")
            )
        });
        language.paragraph([rules].into_iter().chain(settled))
    }
}
