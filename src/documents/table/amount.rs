//! The spellings of one amount.

use std::ops::RangeInclusive;

use super::Decimal;
use super::affixes::{Affixes, is_dash_for_zero};
use super::options::Mark;
use super::words::{UNCALCULATED, is_error};
use crate::base::budget::checkpoint;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::{quoted, to_ascii_forms};

/// Long enough for any float that a spreadsheet holds, so that it is refused for its digits.
const LONGEST: usize = 400;

/// An amount whose decimal mark is still open.
pub(super) struct Amount<'a> {
    pub(super) text: &'a str,
    pub(super) currency: Option<&'static str>,
    pub(super) is_negative: bool,
    /// Whether `Dr` or `Cr` follows it.
    pub(super) has_side: bool,
    /// With their separators.
    digits: String,
    exponent: i64,
}

pub(super) fn is_amount(text: &str) -> bool {
    Amount::parse(text).is_some()
}

impl<'a> Amount<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self> {
        match Self::parse(text) {
            Some(amount) => Ok(amount),
            None if text == UNCALCULATED => bail!(
                "a formula here was never calculated; open the workbook in a spreadsheet program, recalculate it and save it"
            ),
            None if is_error(text) => {
                bail!("{} is a spreadsheet's error, not a number; mend its formula", quoted(text))
            }
            None => bail!("{} is not a number; write it like 1234.50 or -30", quoted(text)),
        }
    }

    fn parse(text: &'a str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        checkpoint(1);
        let plain = to_ascii_forms(text);
        // Exports put an apostrophe before a sign, so that no spreadsheet takes it for a formula.
        let plain = plain.trim();
        let plain =
            plain.strip_prefix('\'').filter(|rest| rest.starts_with(['-', '+'])).unwrap_or(plain);
        let plain = if is_dash_for_zero(plain) { &plain.replace('-', "0") } else { plain };
        let mut start = plain.find(|c: char| c.is_ascii_digit())?;
        let end = plain.rfind(|c: char| c.is_ascii_digit())? + 1;
        // `.5` is a half, but the point of `Fr.5` belongs to the currency.
        if let Some(before) = plain[..start].strip_suffix(['.', ','])
            && !before.ends_with(char::is_alphabetic)
        {
            start -= 1;
        }
        let (digits, exponent) = match plain[start..end].split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, exponent.parse().ok()?),
            None => (&plain[start..end], 0),
        };
        // `12,-` and `12.--` mean "and no cents".
        let after = &plain[end..];
        let after = after.strip_prefix(['.', ',']).map_or(after, |a| a.trim_start_matches('-'));
        let Affixes { is_negative, has_side, currency } =
            Affixes::read(&plain[..start], after, !is_digits(digits))?;
        let digits = digits.replace('’', "'");
        let amount = Self { text, currency, is_negative, has_side, digits, exponent };
        (amount.fits(Mark::Point) || amount.fits(Mark::Comma)).then_some(amount)
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.digits.contains(mark.symbol())
    }

    /// The only mark with which this is a number.
    pub(super) fn proven_mark(&self) -> Option<Mark> {
        match (self.fits(Mark::Point), self.fits(Mark::Comma)) {
            (true, false) => Some(Mark::Point),
            (false, true) => Some(Mark::Comma),
            _ => None,
        }
    }

    pub(super) fn is_ambiguous(&self) -> bool {
        self.digits.contains(['.', ',']) && self.proven_mark().is_none()
    }

    pub(super) fn ambiguity(&self) -> Error {
        Error::new(format!(
            "{} may have three decimals or a thousands separator; name the decimal mark with ⟨decimal⟩ point or ⟨decimal⟩ comma",
            quoted(self.text)
        ))
    }

    /// Whether this looks like what a spreadsheet shows of a number too long for its cell.
    pub(super) fn may_be_rounded(&self, mark: Mark) -> bool {
        let decimals = self.split(mark).1.len() as i64;
        self.text.contains("E+") && self.exponent > decimals.max(4)
    }

    pub(super) fn value(&self, mark: Mark) -> Result<Decimal> {
        if !self.fits(mark) {
            bail!(
                "{} is not a number with a decimal {}; use one mark throughout, or name it with ⟨decimal⟩",
                quoted(self.text),
                mark.name()
            );
        }
        match self.within_limits(mark) {
            Some(value) => Ok(value),
            None => bail!(
                "{} has more than {} digits, which is the limit",
                quoted(self.text),
                limits::AMOUNT_DIGITS
            ),
        }
    }

    pub(super) fn float(&self, mark: Mark) -> Option<f64> {
        let (whole, fraction) = self.split(mark);
        let whole = whole.replace(|c: char| !c.is_ascii_digit(), "");
        let size: f64 = format!("0{whole}.{fraction}e{}", self.exponent).parse().ok()?;
        Some(if self.is_negative { -size } else { size })
    }

    /// The short amount that binary arithmetic has missed by a hair, as 50.0999999999999 misses 50.1.
    pub(super) fn without_float_noise(&self, mark: Mark) -> Option<Decimal> {
        const FLOAT_DIGITS: RangeInclusive<usize> = 13..=17;
        const MOST_DECIMALS: u32 = 4;
        let digits = self.digits.chars().filter(char::is_ascii_digit).collect::<String>();
        let decimals =
            (self.split(mark).1.trim_end_matches('0').len() as i64).saturating_sub(self.exponent);
        if !self.fits(mark)
            || !FLOAT_DIGITS.contains(&digits.trim_matches('0').len())
            || decimals < 7
        {
            return None;
        }
        let float = self.float(mark)?;
        // A difference keeps the noise of the larger amounts that it came from.
        let noise = 2e-9 + float.abs() * 1e-15;
        (0..=MOST_DECIMALS).find_map(|scale| {
            let unit = 10f64.powi(scale as i32);
            let units = (float * unit).round();
            ((float - units / unit).abs() < noise)
                .then_some(Decimal { units: units as i128, scale })
        })
    }

    fn within_limits(&self, mark: Mark) -> Option<Decimal> {
        let mut digits = self.digits.chars().filter_map(|c| c.to_digit(10));
        let units = digits.try_fold(0i128, |n, d| n.checked_mul(10)?.checked_add(d.into()))?;
        let scale = (self.split(mark).1.len() as i64).checked_sub(self.exponent)?;
        let zeros = u32::try_from(scale.min(0).unsigned_abs()).ok()?;
        let units = units.checked_mul(10i128.checked_pow(zeros)?)?;
        let scale = u32::try_from(scale.max(0)).ok()?;
        (units < 10i128.pow(limits::AMOUNT_DIGITS) && scale <= limits::AMOUNT_DIGITS)
            .then_some(Decimal { units: if self.is_negative { -units } else { units }, scale })
    }

    fn split(&self, mark: Mark) -> (&str, &str) {
        self.digits.split_once(mark.symbol()).unwrap_or((&self.digits, ""))
    }

    fn fits(&self, mark: Mark) -> bool {
        let (whole, fraction) = self.split(mark);
        is_digits(fraction) && (is_digits(whole) || (self.exponent == 0 && is_grouped(whole)))
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1,234,567`, or the Indian `12,34,567`, with any one separator.
fn is_grouped(whole: &str) -> bool {
    let Some(separator) = whole.chars().find(|c| ",. '".contains(*c)) else { return false };
    let groups: Vec<&str> = whole.split(separator).collect();
    let [first, middle @ .., last] = &groups[..] else { return false };
    let is_in = |size| first.len() <= size && middle.iter().all(|group| group.len() == size);
    groups.iter().all(|group| !group.is_empty() && is_digits(group))
        && !first.starts_with('0')
        && last.len() == 3
        && (is_in(3) || (separator == ',' && is_in(2)))
}
