//! Finding invoice numbers in the reference of a payment.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use crate::text::to_ascii_forms;

/// Words before an invoice's number.
const CUES: &str = "inv|invoice|invoices|no|nr|num|number|ref|re|bill|rechnung|factuur|facture|and";
/// Words before a number that is no invoice's.
const OTHER_LABELS: &str = "po|order|cust|customer|acct|account|cheque|chq|week";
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
    /// Keyed by the number with its prefix, and by the number without.
    by_key: HashMap<String, Vec<usize>>,
    prefixes: HashSet<String>,
}

/// A run of letters or of digits, in lower case.
struct Part {
    text: String,
    is_digits: bool,
    /// What stands between it and the part before.
    gap: String,
}

fn parts(text: &str) -> Vec<Part> {
    let kind = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit());
    let (mut parts, mut gap) = (Vec::new(), " ".to_owned());
    for ((is_part, is_digits), run) in &to_ascii_forms(text).to_lowercase().chars().chunk_by(kind) {
        if is_part {
            parts.push(Part { text: run.collect(), is_digits, gap: std::mem::take(&mut gap) });
        } else {
            gap = run.collect();
        }
    }
    parts
}

/// The parts run together, without the zeros that pad the first number.
fn key(parts: &[Part]) -> String {
    let first_number = parts.iter().position(|part| part.is_digits);
    let texts = parts.iter().enumerate().map(|(at, part)| match Some(at) == first_number {
        true => part.text.trim_start_matches('0'),
        false => &part.text,
    });
    texts.collect()
}

fn is_among(list: &str, part: &Part) -> bool {
    list.split('|').contains(&part.text.as_str())
}

/// How many parts at the start are a date such as `01/11/2026`, or an amount such as `1,250.07`.
fn date_or_amount(parts: &[Part]) -> Option<usize> {
    let is_joined =
        |part: &&Part| part.is_digits && matches!(&*part.gap, "." | "," | "/" | "-" | ":");
    let count = 1 + parts[1..].iter().take_while(is_joined).count();
    let (last, lengths) = (&parts[count - 1], parts[..count].iter().map(|part| part.text.len()));
    let is_date = matches!(lengths.collect_vec()[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]);
    let is_amount = count > 1 && last.text.len() == 2 && matches!(&*last.gap, "." | ":");
    (parts[0].is_digits && ((is_date && last.gap != ",") || is_amount)).then_some(count)
}

impl InvoiceNumbers {
    pub(super) fn new<'a>(numbers: impl Iterator<Item = Option<&'a str>>) -> Self {
        let mut index = Self::default();
        for (invoice, number) in numbers.enumerate() {
            let parts = parts(number.unwrap_or_default());
            let bare = parts.iter().position(|part| part.is_digits).unwrap_or(0);
            index.prefixes.extend(parts[..bare].last().map(|part| part.text.clone()));
            let keys = [key(&parts), key(&parts[bare..])];
            for key in keys.into_iter().dedup().filter(|key| !key.is_empty()) {
                index.by_key.entry(key).or_default().push(invoice);
            }
        }
        index
    }

    pub(super) fn mentions(&self, reference: &str) -> Vec<Mention<'_>> {
        let parts = parts(reference);
        let is_only_numbers = parts.iter().all(|part| part.is_digits || is_among(CUES, part));
        let (mut mentions, mut at) = (Vec::new(), 0);
        while at < parts.len() {
            let skipped = date_or_amount(&parts[at..]);
            let found = self.longest_number(&parts[at..]);
            let Some((count, invoices)) = found.filter(|found| Some(found.0) >= skipped) else {
                at += skipped.unwrap_or(1);
                continue;
            };
            let length: usize = parts[at..at + count].iter().map(|part| part.text.len()).sum();
            let label = parts[..at].last().filter(|part| !part.is_digits);
            let is_cued =
                parts[at].gap.contains('#') || label.is_some_and(|word| is_among(CUES, word));
            // `CN-544` does not name INV-544.
            let is_of_other_kind = label.is_some_and(|word| {
                let is_prefix = self.prefixes.contains(&word.text) && !is_among(CUES, word);
                let is_year = length == 4 && parts[at].text.starts_with("20");
                let is_date = is_among(MONTHS, word) && (length <= 2 || is_year);
                is_prefix || is_date || is_among(OTHER_LABELS, word)
            });
            let is_telling = length >= TELLING_DIGITS || is_cued || is_only_numbers;
            let has_prefix = !parts[at].is_digits;
            if has_prefix || (is_telling && !is_of_other_kind) {
                let is_distinct = has_prefix || is_cued || length > TELLING_DIGITS;
                mentions.push(Mention { invoices, is_distinct });
            }
            at += count;
        }
        mentions
    }

    /// How many parts at the start are an invoice's number, and the invoices that have it.
    fn longest_number(&self, parts: &[Part]) -> Option<(usize, &[usize])> {
        let continues = |(before, part): &(&Part, &Part)| {
            !(before.is_digits && part.gap.contains([' ', ',', ';', '+', '&']))
        };
        let most = 1 + parts.iter().tuple_windows().take(MOST_PARTS).take_while(continues).count();
        (1..=most).rev().find_map(|count| Some((count, &**self.by_key.get(&key(&parts[..count]))?)))
    }
}
