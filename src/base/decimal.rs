//! Exact decimal amounts.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::quoted;

/// The number `units / 10^scale`, where `scale` is the number of decimals as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Decimal {
    pub(crate) units: i128,
    pub(crate) scale: u32,
}

impl Decimal {
    /// The units of this amount when written with `scale` decimals, which is no fewer than it has.
    pub(crate) fn units_at(self, scale: u32) -> Result<i128> {
        let units = 10i128
            .checked_pow(scale - self.scale)
            .and_then(|factor| self.units.checked_mul(factor));
        match units {
            Some(units) if units.unsigned_abs() < 10u128.pow(limits::AMOUNT_DIGITS) => Ok(units),
            _ => bail!(
                "{self} has more than {} digits when written with {scale} decimals like the other amounts; round them",
                limits::AMOUNT_DIGITS
            ),
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scale = self.scale as usize;
        let digits = format!("{:0width$}", self.units.unsigned_abs(), width = scale + 1);
        let (whole, fraction) = digits.split_at(digits.len() - scale);
        let sign = if self.units < 0 { "-" } else { "" };
        let point = if scale > 0 { "." } else { "" };
        f.pad(&format!("{sign}{whole}{point}{fraction}"))
    }
}

impl From<Decimal> for String {
    fn from(decimal: Decimal) -> Self {
        decimal.to_string()
    }
}

/// Reads only what `Display` writes. Certificates hold this form, so it cannot grow as tables' forms do.
impl TryFrom<String> for Decimal {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let scale = text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let units = text.replacen('.', "", 1).parse().ok().filter(|_| scale <= 100);
        units
            .map(|units| Self { units, scale: scale as u32 })
            .filter(|decimal| decimal.to_string() == text)
            .ok_or_else(|| Error::new(format!("{} is not a plain decimal", quoted(&text))))
    }
}
