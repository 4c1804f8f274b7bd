//! How a ledger numbers its invoices, by which a number that it lacks is still known for an invoice's.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::parts::Part;
use super::references::OTHER_LABELS;

/// Words before the number of a document.
const DOCUMENTS: &str = "inv|invs|invoice|invoices|bill|cn|rechnung|rechnungen|rechnungsnr|rechnungsnummer|rg|rgnr|renr|factuur|facture|factura|fattura|faktura|发票";
/// Words that may stand between a label and its number.
const NUMBER_WORDS: &str = "no|nr|num|number|id";

#[derive(Default)]
pub(super) struct Numbering {
    pub(super) prefixes: HashSet<String>,
    /// By the lengths of a number's runs of digits, the least and the greatest of its first run.
    shapes: HashMap<Vec<usize>, (u128, u128)>,
}

impl Numbering {
    /// `rest` is a number from its first digit on.
    pub(super) fn add(&mut self, prefix: &[Part], rest: &[Part]) {
        self.prefixes.extend(prefix.last().map(|part| part.text.clone()));
        if let Some(first) = rest.first().and_then(|part| part.text.parse().ok()) {
            let (least, greatest) = self.shapes.entry(shape(rest)).or_insert((first, first));
            (*least, *greatest) = (first.min(*least), first.max(*greatest));
        }
    }

    /// Whether the words before `number` say that it is a document's.
    pub(super) fn labels(&self, before: &[Part], number: &Part) -> bool {
        label(before).is_some_and(|word| {
            let is_attached = word.text.len() > 1 || !number.gap.contains(' ');
            word.is_among(DOCUMENTS)
                || (is_attached && self.prefixes.contains(&word.text))
                || self.is_foreign_prefix(word, number)
        })
    }

    /// Whether `word` starts a number of another series than the ledger's, as in `B-1001` beside `A-1001`.
    pub(super) fn is_foreign_prefix(&self, word: &Part, number: &Part) -> bool {
        let has_form =
            !word.is_digits && word.text.len() <= 2 && number.gap == "-" && number.text.len() <= 6;
        // A bank may have cut off the start of a prefix.
        let is_own = || self.prefixes.iter().any(|prefix| prefix.ends_with(&word.text));
        has_form && !word.is_among(OTHER_LABELS) && !self.prefixes.is_empty() && !is_own()
    }

    /// Whether `number` has the form of the ledger's, and is not far from them.
    pub(super) fn fits(&self, number: &[Part], least_digits: usize) -> bool {
        let shape = shape(number);
        let near = self.shapes.get(&shape).map(|&(least, most)| least / 2..=most.saturating_mul(2));
        shape.iter().sum::<usize>() >= least_digits
            && near.zip(number[0].text.parse().ok()).is_some_and(|(near, it)| near.contains(&it))
    }
}

fn shape(number: &[Part]) -> Vec<usize> {
    number.iter().filter(|part| part.is_digits).map(|part| part.text.len()).collect()
}

/// `digits` without their last, if that checks the others by Luhn's rule or by the Finnish 7-3-1.
pub(super) fn without_check_digit(digits: &str) -> Option<&str> {
    let values = digits.bytes().rev().map(|digit| u32::from(digit - b'0')).collect_vec();
    let (check, rest) = values.split_first()?;
    let luhn =
        rest.iter().zip([2, 1].iter().cycle()).map(|(digit, by)| digit * by % 10 + digit * by / 10);
    let finnish = rest.iter().zip([7, 3, 1].iter().cycle()).map(|(digit, by)| digit * by);
    let sums: [u32; 2] = [luhn.sum(), finnish.sum()];
    sums.iter().any(|sum| (sum + check).is_multiple_of(10)).then(|| &digits[..rest.len()])
}

/// The word that says what a number is, among those before it, as `order` does in `order no. 544`.
pub(super) fn label(before: &[Part]) -> Option<&Part> {
    before.iter().rev().find(|word| !word.is_among(NUMBER_WORDS))
}
