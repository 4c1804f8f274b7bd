//! Finding invoice numbers in the reference of a payment.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Invoice;
use super::numbering::{Numbering, label, without_check_digit};
use super::parts::{Part, date_or_amount, key, parts};

/// Words before an invoice's number.
const CUES: &str = "inv|invoice|invoices|no|nr|num|number|ref|re|bill|rechnung|factuur|facture|and";
/// Words before a number that is no invoice's.
pub(super) const OTHER_LABELS: &str = "xx|xxx|xxxx|ending|po|order|cust|customer|client|acct|account|cheque|check|chq|week|kd|kdnr|kunden|kundennr|kundennummer|usd|eur|gbp";
/// Words that leave no doubt what the numbers beside them are.
const COURTESIES: &str = "payment|pmt|paying|pay|for|of|thanks|thank|you|zahlung|paiement|betaling";
/// Words before a day or a year.
const MONTHS: &str = "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|sep|sept|september|oct|october|nov|november|dec|december";
/// Fewer digits than this name an invoice only after a cue, or among nothing but numbers.
const TELLING_DIGITS: usize = 3;
/// With fewer digits, a bare number among other words does not say whose money it is.
const DELIBERATE_DIGITS: usize = 5;
/// The most runs of letters or digits in one number.
const MOST_PARTS: usize = 8;
/// A shorter payment reference, or number with a check digit, could be there by chance.
const SHORTEST_CODE: usize = 5;
/// Digits in groups are taken for a payment reference from this length on.
const SHORTEST_GROUPED_CODE: usize = 10;

/// The documents that a reference names.
#[derive(Default)]
pub(super) struct Named<'a> {
    pub(super) mentions: Vec<Mention<'a>>,
    /// The first that the ledger lacks.
    pub(super) unknown: Option<String>,
}

/// A number in a reference.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Mention<'a> {
    /// The invoices that have it.
    pub(super) invoices: &'a [usize],
    /// Whether it has its prefix, or is too long to be there by chance.
    pub(super) is_distinct: bool,
    /// Whether it is surely meant as an invoice's number, though perhaps only a part of one.
    pub(super) is_deliberate: bool,
}

#[derive(Default)]
pub(super) struct InvoiceNumbers {
    /// Keyed by the number with its prefix and without, each with and without spaces between its parts.
    by_key: HashMap<String, Vec<usize>>,
    /// Keyed by the last part of a number such as `2026/0042`.
    by_serial: HashMap<String, Vec<usize>>,
    /// Keyed by the payment reference, without spaces or punctuation.
    by_code: HashMap<String, Vec<usize>>,
    code_lengths: HashSet<usize>,
    numbering: Numbering,
}

impl InvoiceNumbers {
    pub(super) fn new(invoices: &[Invoice]) -> Self {
        let mut index = Self::default();
        for (invoice, Invoice { number, payment_reference, .. }) in invoices.iter().enumerate() {
            let code = payment_reference.filter(|_| payment_reference != number).map(parts);
            if let Some(code) = code.filter(|code| code.iter().any(|part| part.is_digits))
                && let code = joined(&code)
                && code.len() >= SHORTEST_CODE
            {
                index.code_lengths.insert(code.len());
                index.by_code.entry(code).or_default().push(invoice);
            }
            let parts = parts(number.unwrap_or_default());
            let bare = parts.iter().position(|part| part.is_digits).unwrap_or(0);
            index.numbering.add(&parts[..bare], &parts[bare..]);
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

    pub(super) fn named_in(&self, reference: &str) -> Named<'_> {
        let parts = parts(reference);
        let is_only_numbers = parts.iter().all(|part| part.is_digits || part.is_among(CUES));
        let is_plain =
            parts.iter().all(|it| it.is_digits || it.is_among(CUES) || it.is_among(COURTESIES));
        let (mut named, mut at, mut last_end, mut date_end) = (Named::default(), 0, None, None);
        while at < parts.len() {
            let (before, rest) = parts.split_at(at);
            if let Some((count, invoices)) = self.code(rest) {
                match invoices {
                    [] => _ = named.unknown.get_or_insert_with(|| written(&rest[..count])),
                    _ => named.mentions.push(Mention {
                        invoices,
                        is_distinct: true,
                        is_deliberate: true,
                    }),
                }
                at += count;
                continue;
            }
            let skipped = date_or_amount(rest);
            let whole = self.longest_number(rest).or_else(|| Some((1, self.checked(&rest[0])?)));
            let found = whole.or_else(|| Some((1, self.serial(before, rest)?)));
            // The second of `invoices 11, 12`.
            let is_listed = last_end == Some(at) && rest[0].gap.contains([',', '&', '+']);
            // Some banks write `20/03/26 1432`.
            let is_time = date_end == Some(at) && rest[0].may_be_time();
            let Some((count, invoices)) = found.filter(|found| Some(found.0) >= skipped) else {
                // `42/2025` is no month where invoices are numbered so.
                let is_number = skipped.is_none_or(|count| {
                    self.numbering.labels(before, &rest[0])
                        && self.numbering.fits(&rest[..count], 0)
                });
                if named.unknown.is_none() && is_number && !is_time {
                    named.unknown = self.unknown(before, rest, is_listed);
                }
                at += skipped.unwrap_or(1);
                date_end = skipped.map(|_| at);
                continue;
            };
            let length: usize = rest[..count].iter().map(|part| part.text.len()).sum();
            let is_cued =
                rest[0].gap.contains('#') || before.last().is_some_and(|word| word.is_among(CUES));
            let is_telling = length >= TELLING_DIGITS || is_cued || is_listed || is_only_numbers;
            let has_prefix = !rest[0].is_digits;
            let is_in_code = last_end != Some(at) && is_in_code(before, &rest[0]);
            if has_prefix
                || (is_telling && !is_in_code && !self.is_labelled_otherwise(before, &rest[0]))
            {
                let is_long =
                    length > TELLING_DIGITS && !(count == 1 && rest[0].is_year()) && !is_time;
                let is_distinct = whole.is_some() && (has_prefix || is_cued || is_long);
                let is_very_long = key(&rest[..count], "").len() >= DELIBERATE_DIGITS;
                let is_deliberate =
                    (is_distinct && (has_prefix || is_very_long)) || is_cued || is_plain;
                named.mentions.push(Mention { invoices, is_distinct, is_deliberate });
                last_end = Some(at + count);
            } else if named.unknown.is_none() && self.numbering.labels(before, &rest[0]) {
                named.unknown = self.unknown(before, rest, false);
            }
            at += count;
        }
        named
    }

    /// The number that `rest` starts with, which no invoice has, if it looks like a document's.
    fn unknown(&self, before: &[Part], rest: &[Part], is_listed: bool) -> Option<String> {
        let is_joined =
            |part: &&Part| part.is_digits && matches!(&*part.gap, "-" | "/" | "." | "_");
        let number = &rest[..1 + rest[1..].iter().take(MOST_PARTS).take_while(is_joined).count()];
        let (first, is_lone) = (&number[0], number.len() == 1);
        if !first.is_digits || self.by_key.is_empty() || (is_lone && first.is_year()) {
            None
        } else if self.numbering.labels(before, first) {
            let start = before.len() - usize::from(!first.gap.contains(' '));
            Some(
                written(&before[start..])
                    + if start < before.len() { &first.gap } else { "" }
                    + &written(number),
            )
        } else {
            let is_free = !is_in_code(before, first) && !self.is_labelled_otherwise(before, first);
            let least_digits = if is_listed { 1 } else { TELLING_DIGITS };
            (is_free && self.numbering.fits(number, least_digits)).then(|| written(number))
        }
    }

    /// How many parts at the start are a payment reference, and the invoices that have it, if any do.
    fn code(&self, parts: &[Part]) -> Option<(usize, &[usize])> {
        let (mut code, mut found) = (String::new(), None);
        for (count, part) in
            (1..).zip(parts).take(if self.by_code.is_empty() { 0 } else { 2 * MOST_PARTS })
        {
            code += &part.text;
            if let Some(invoices) = self.by_code.get(&code) {
                found = Some((count, &invoices[..]));
            }
        }
        // No group of an unknown one may pass for an invoice's number.
        let groups =
            &parts[..parts.iter().take(2 * MOST_PARTS).take_while(|it| it.is_digits).count()];
        let length = groups.iter().map(|group| group.text.len()).sum();
        let is_code = length >= SHORTEST_GROUPED_CODE && self.code_lengths.contains(&length);
        found.or(is_code.then_some((groups.len(), &[])))
    }

    /// The invoices whose number is `part` without its check digit.
    fn checked(&self, part: &Part) -> Option<&[usize]> {
        let is_other = part.is_digits && !self.numbering.fits(std::slice::from_ref(part), 0);
        let digits = Some(part.text.trim_start_matches('0'))
            .filter(|it| is_other && it.len() >= SHORTEST_CODE)?;
        self.by_key.get(without_check_digit(digits)?).map(Vec::as_slice)
    }

    /// Whether the words before `number` make it something else, as in `order no. 544` or `CN-544`.
    fn is_labelled_otherwise(&self, before: &[Part], number: &Part) -> bool {
        label(before).is_some_and(|word| {
            let is_prefix = self.numbering.prefixes.contains(&word.text) && !word.is_among(CUES);
            let is_date = word.is_among(MONTHS) && (number.text.len() <= 2 || number.is_year());
            let is_foreign = self.numbering.is_foreign_prefix(word, number) && !word.is_among(CUES);
            is_prefix || is_foreign || is_date || word.is_among(OTHER_LABELS)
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
        let (spaced, unbroken) =
            (reach(&[',', ';', '+', '&', ':']), reach(&[' ', ',', ';', '+', '&', ':']));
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

fn joined(parts: &[Part]) -> String {
    parts.iter().map(|part| part.text.as_str()).collect()
}

/// As a message shows them.
fn written(parts: &[Part]) -> String {
    let pieces = parts.iter().flat_map(|part| [&part.gap, &part.text]).skip(1);
    pieces.map(|piece| piece.to_uppercase()).collect()
}
