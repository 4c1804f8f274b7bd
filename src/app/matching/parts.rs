//! A reference or an invoice's number, as runs of letters and of digits.

use itertools::Itertools;

use crate::base::budget::checkpoint;
use crate::base::text::to_ascii_forms;

/// A run of letters or of digits, in lower case.
pub(super) struct Part {
    pub(super) text: String,
    pub(super) is_digits: bool,
    /// What stands between it and the part before.
    pub(super) gap: String,
}

pub(super) fn parts(text: &str) -> Vec<Part> {
    checkpoint(text.len());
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

/// The parts with `separator` between, without the zeros that pad the first number.
pub(super) fn key(parts: &[Part], separator: &str) -> String {
    let first_number = parts.iter().position(|part| part.is_digits);
    let texts = parts.iter().enumerate().map(|(at, part)| match Some(at) == first_number {
        true => part.text.trim_start_matches('0'),
        false => &part.text,
    });
    texts.collect_vec().join(separator)
}

/// How many parts at the start are a date such as `01/11/2026` or `11/2026`, or an amount such as `1,250.07`.
pub(super) fn date_or_amount(parts: &[Part]) -> Option<usize> {
    let is_joined =
        |part: &&Part| part.is_digits && matches!(&*part.gap, "." | "," | "/" | "-" | ":");
    let count = 1 + parts[1..].iter().take_while(is_joined).count();
    let (last, lengths) = (&parts[count - 1], parts[..count].iter().map(|part| part.text.len()));
    let is_date = matches!(lengths.collect_vec()[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]);
    let is_amount = count > 1 && last.text.len() == 2 && matches!(&*last.gap, "." | ":");
    let is_month = count == 2 && parts[0].text.len() <= 2 && last.is_year();
    (parts[0].is_digits && (((is_date || is_month) && last.gap != ",") || is_amount))
        .then_some(count)
}

impl Part {
    pub(super) fn is_among(&self, list: &str) -> bool {
        list.split('|').contains(&self.text.as_str())
    }

    pub(super) fn may_be_time(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'2', _, b'0'..=b'5', _]) && self.is_digits
    }

    pub(super) fn is_year(&self) -> bool {
        self.text.len() == 4 && ("2010".."2040").contains(&self.text.as_str()) && self.is_digits
    }
}
