//! House rules: what a puzzle allows beyond the default.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::base::language::{Language, tr};
use crate::base::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    /// A minus may appear or vanish at the front of a side
    Negatives,
    /// A number may gain or lose a leading digit, at its full cost in sticks
    Resize,
    /// A number may start with 0
    LeadingZeros,
    /// -, + and = turn into each other, with one = in the answer
    Equals,
    /// Every 6 lacks its top stick
    #[serde(rename = "tailless-6")]
    Tailless6,
    /// Every 7 has an upper left stick
    #[serde(rename = "hooked-7")]
    Hooked7,
    /// Every 9 lacks its bottom stick
    #[serde(rename = "tailless-9")]
    Tailless9,
}

impl Rule {
    pub(super) const NAMED: [(Self, &str); 7] = [
        (Self::Negatives, "negatives"),
        (Self::Resize, "resize"),
        (Self::LeadingZeros, "leading-zeros"),
        (Self::Equals, "equals"),
        (Self::Tailless6, "tailless-6"),
        (Self::Hooked7, "hooked-7"),
        (Self::Tailless9, "tailless-9"),
    ];
}

/// A set of house rules. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules(u8);

impl Rules {
    pub(super) fn allow(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub(super) fn names(self) -> Vec<String> {
        let allowed = Rule::NAMED.into_iter().filter(|&(rule, _)| self.allow(rule));
        allowed.map(|(_, name)| name.into()).collect()
    }

    pub(super) fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let rule = |name: &str| {
            let found = Rule::NAMED.into_iter().find(|known| known.1.eq_ignore_ascii_case(name));
            found.map(|(rule, _)| rule).ok_or_else(|| {
                let known = Rule::NAMED.map(|(_, name)| name).join(",");
                Error::new(format!("{} is not a house rule; they are {known}", quoted(name)))
            })
        };
        names.into_iter().map(rule).collect()
    }

    /// Every rule in force, the default ones too, for a player.
    pub(super) fn describe(self, has_products: bool, language: Language) -> String {
        let either = |rule, allowed, default| if self.allow(rule) { allowed } else { default };
        let tails = match [Rule::Tailless6, Rule::Tailless9].map(|rule| self.allow(rule)) {
            [false, false] => "tails on 6 and 9",
            [false, true] => "a tail on 6 but not on 9",
            [true, false] => "a tail on 9 but not on 6",
            [true, true] => "no tails on 6 and 9",
        };
        let hook = either(Rule::Hooked7, ", and a hook on 7", "");
        let digits = tr!(
            language,
            "digits have seven segments, with {tails}{hook}",
            tails = language.text(tails),
            hook = language.text(hook)
        );
        let is_flexible = self.allow(Rule::Negatives) || self.allow(Rule::Resize);
        let numbers = match [Rule::LeadingZeros, Rule::Negatives].map(|rule| self.allow(rule)) {
            [false, false] => "no number has a leading zero or a sign",
            [false, true] => "no number has a leading zero",
            [true, false] => "a number may have leading zeros, but no sign",
            [true, true] => "a number may have leading zeros",
        };
        let parts = [
            digits.as_str(),
            "+ is - with one more stick",
            if has_products {
                "times is divide with one more stick, and both come first"
            } else {
                ""
            },
            either(
                Rule::Equals,
                "-, + and = may turn into each other, leaving one =",
                "= is fixed",
            ),
            either(Rule::Negatives, "a minus may appear or vanish at the front of a side", ""),
            either(Rule::Resize, "a number may gain or lose a leading digit", ""),
            if is_flexible {
                "no other symbol appears or vanishes"
            } else {
                "no symbol appears or vanishes"
            },
            numbers,
        ];
        let parts =
            parts.iter().filter(|part| !part.is_empty()).map(|part| language.text(part).to_owned());
        parts.reduce(|most, last| tr!(language, "{most}; {last}", most, last)).unwrap_or_default()
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |set, rule| set | 1 << rule as u8))
    }
}

/// The names, with commas between.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().join(","))
    }
}
