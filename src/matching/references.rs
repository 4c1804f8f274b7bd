//! Finding invoice numbers in the reference of a payment.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::parts::{Part, date_or_amount, key, parts};

/// Words before an invoice's number.
const CUES: &str = "inv|invoice|invoices|no|nr|num|number|ref|re|bill|rechnung|factuur|facture|and";
/// Words before a number that is no invoice's.
const OTHER_LABELS: &str = "po|order|cust|customer|client|acct|account|cheque|check|chq|week|kd|kdnr|kunden|kundennr|kundennummer|usd|eur|gbp";
/// Words that may stand between a label and its number.
const NUMBER_WORDS: &str = "no|nr|num|number|id";
/// Words before a day or a year.
const MONTHS: &str = "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|sep|sept|september|oct|october|nov|november|dec|december";
/// Fewer digits than this name an invoice only after a cue, or among nothing but numbers.
const TELLING_DIGITS: usize = 3;
/// The most runs of letters or digits in one number.
const MOST_PARTS: usize = 8;

/// A number in a reference.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Mention<'a> {
    /// The invoices that have it.
    pub(super) invoices: &'a [usize],
    /// Whether it has its prefix, or is too long to be there by chance.
    pub(super) is_distinct: bool,
}

#[derive(Default)]
pub(super) struct InvoiceNumbers {
    /// Keyed by the number with its prefix and without, each with and without spaces between its parts.
    by_key: HashMap<String, Vec<usize>>,
    /// Keyed by the last part of a number such as `2026/0042`.
    by_serial: HashMap<String, Vec<usize>>,
    prefixes: HashSet<String>,
}

impl InvoiceNumbers {
    pub(super) fn new<'a>(numbers: impl Iterator<Item = Option<&'a str>>) -> Self {
        let mut index = Self::default();
        for (invoice, number) in numbers.enumerate() {
            let parts = parts(number.unwrap_or_default());
            let bare = parts.iter().position(|part| part.is_digits).unwrap_or(0);
            index.prefixes.extend(parts[..bare].last().map(|part| part.text.clone()));
            let keys = [&parts[..], &parts[bare..]]
                .map(|parts| [key(parts, ""), key(parts, " ")])
                .concat();
            for key in keys.into_iter().unique().filter(|key| !key.is_empty()) {
                index.by_key.entry(key).or_default().push(invoice);
            }
            if let [_, .., last] = &parts[bare..]
                && last.is_digits
                && !last.is_year()
            {
                index
                    .by_serial
                    .entry(key(&parts[parts.len() - 1..], ""))
                    .or_default()
                    .push(invoice);
            }
        }
        index
    }

    pub(super) fn mentions(&self, reference: &str) -> Vec<Mention<'_>> {
        let parts = parts(reference);
        let is_only_numbers = parts.iter().all(|part| part.is_digits || part.is_among(CUES));
        let (mut mentions, mut at, mut last_end) = (Vec::new(), 0, None);
        while at < parts.len() {
            let (before, rest) = parts.split_at(at);
            let skipped = date_or_amount(rest);
            let whole = self.longest_number(rest);
            let found = whole.or_else(|| Some((1, self.serial(before, rest)?)));
            let Some((count, invoices)) = found.filter(|found| Some(found.0) >= skipped) else {
                at += skipped.unwrap_or(1);
                continue;
            };
            let length: usize = rest[..count].iter().map(|part| part.text.len()).sum();
            let is_cued =
                rest[0].gap.contains('#') || before.last().is_some_and(|word| word.is_among(CUES));
            // The second of `invoices 11, 12`.
            let is_listed = last_end == Some(at) && rest[0].gap.contains([',', '&', '+']);
            let is_telling = length >= TELLING_DIGITS || is_cued || is_listed || is_only_numbers;
            let has_prefix = !rest[0].is_digits;
            let is_in_code = last_end != Some(at) && is_in_code(before, &rest[0]);
            if has_prefix
                || (is_telling && !is_in_code && !self.is_labelled_otherwise(before, &rest[0]))
            {
                let is_long = length > TELLING_DIGITS && !(count == 1 && rest[0].is_year());
                let is_distinct = whole.is_some() && (has_prefix || is_cued || is_long);
                mentions.push(Mention { invoices, is_distinct });
                last_end = Some(at + count);
            }
            at += count;
        }
        mentions
    }

    /// Whether the words before `number` make it something else, as in `order no. 544` or `CN-544`.
    fn is_labelled_otherwise(&self, before: &[Part], number: &Part) -> bool {
        let label = before.iter().rev().find(|word| !word.is_among(NUMBER_WORDS));
        label.is_some_and(|word| {
            let is_prefix = self.prefixes.contains(&word.text) && !word.is_among(CUES);
            let is_date = word.is_among(MONTHS) && (number.text.len() <= 2 || number.is_year());
            is_prefix || is_date || word.is_among(OTHER_LABELS)
        })
    }

    /// How many parts at the start are an invoice's number, and the invoices that have it.
    fn longest_number(&self, parts: &[Part]) -> Option<(usize, &[usize])> {
        let reach = |ends: &[char]| {
            let continues =
                |(before, part): &(&Part, &Part)| !(before.is_digits && part.gap.contains(ends));
            1 + parts.iter().tuple_windows().take(MOST_PARTS).take_while(continues).count()
        };
        // Banks turn punctuation into spaces, but `10 014` is not 10014.
        let (spaced, unbroken) = (reach(&[',', ';', '+', '&']), reach(&[' ', ',', ';', '+', '&']));
        (1..=spaced).rev().find_map(|count| {
            let joined =
                || self.by_key.get(&key(&parts[..count], "")).filter(|_| count <= unbroken);
            Some((count, &**self.by_key.get(&key(&parts[..count], " ")).or_else(joined)?))
        })
    }

    /// The invoices that end in the first of `rest`, unless that is a piece of some longer number.
    fn serial(&self, before: &[Part], rest: &[Part]) -> Option<&[usize]> {
        let is_joined = |part: &Part| !part.gap.contains([' ', ',', ';', '+', '&']);
        let follows = before
            .last()
            .is_some_and(|part| part.is_digits && (is_joined(&rest[0]) || part.is_year()));
        let leads = rest.get(1).is_some_and(|next| next.is_digits && is_joined(next));
        self.by_serial.get(&key(&rest[..1], "")).filter(|_| !follows && !leads).map(Vec::as_slice)
    }
}

/// Whether `number` stands inside a bank's own code, such as `9F1003AB77`.
fn is_in_code(before: &[Part], number: &Part) -> bool {
    number.gap.is_empty()
        && before.last().is_some_and(|word| word.gap.is_empty() && !word.is_among(CUES))
}
