//! What stands around the digits of an amount: at most one sign, and at most one currency.

use super::currency::currency;

pub(super) struct Affixes {
    pub(super) is_negative: bool,
    /// Whether the sign is `Dr` or `Cr`.
    pub(super) has_side: bool,
    pub(super) currency: Option<&'static str>,
}

impl Affixes {
    /// `has_separator` says whether the digits have one, as those of a reference seldom do.
    pub(super) fn read(before: &str, after: &str, has_separator: bool) -> Option<Self> {
        let (after, side) = without_side(after, has_separator);
        let is_sign = |c| "+-()<>▲△".contains(c);
        let signs = |text: &str| text.chars().filter(|&c| is_sign(c)).collect::<String>();
        let is_negative = match (signs(before).as_str(), signs(after).as_str(), side) {
            ("", "", Some(side)) => side.is_negative,
            (.., Some(_)) => return None,
            ("" | "+", "", _) | ("", "+", _) => false,
            ("-" | "▲" | "△", "", _) | ("", "-", _) | ("(", ")", _) | ("<", ">", _) => true,
            _ => return None,
        };
        // `PHP-100` and `RM101` are references, whereas `EUR -100`, `CHF-100` and `EUR-1.50` are refunds.
        let is_joined =
            |code: &str| code.ends_with(|c: char| c.is_ascii_alphabetic()) && code != "CHF";
        let is_reference =
            before.strip_suffix('-').is_some_and(is_joined) || matches!(before, "RM" | "TL");
        if is_reference && !has_separator {
            return None;
        }
        // Right-to-left locales put marks of direction around the parts.
        let is_trimmed =
            |c| is_sign(c) || matches!(c, ' ' | '\t' | '\u{61c}' | '\u{202a}'..='\u{202e}');
        let currency = match [before, after].map(|text| text.trim_matches(is_trimmed)) {
            ["", ""] => None,
            [word, ""] | ["", word] => Some(currency(word)?),
            [before, after] => Some(currency(before).and(currency(after))?),
        };
        Some(Self { is_negative, has_side: side.is_some_and(|side| side.is_dr_or_cr), currency })
    }
}

#[derive(Clone, Copy)]
struct Side {
    is_negative: bool,
    is_dr_or_cr: bool,
}

/// Ledgers write `Dr` after what is owed; German banks write `S` after money out, and `H` after money in.
fn without_side(after: &str, has_separator: bool) -> (&str, Option<Side>) {
    let bare = after.trim_end_matches('.');
    let endings =
        [("Dr", false), ("DR", false), ("dr", false), ("Cr", true), ("CR", true), ("cr", true)];
    for (ending, is_negative) in endings {
        // The currency `IDR` ends in `DR` too.
        if let Some(rest) =
            bare.strip_suffix(ending).filter(|rest| !rest.ends_with(char::is_alphabetic))
        {
            return (rest, Some(Side { is_negative, is_dr_or_cr: true }));
        }
    }
    // Without a space, as in `7.7S`, the letter is a mistyped digit.
    match after.strip_prefix(' ').unwrap_or_default().trim() {
        letter @ ("S" | "H") if has_separator => {
            ("", Some(Side { is_negative: letter == "S", is_dr_or_cr: false }))
        }
        _ => (after, None),
    }
}

/// A spreadsheet's accounting format shows zero as `$ -` or `- €`.
pub(super) fn is_dash_for_zero(text: &str) -> bool {
    let sign = text.strip_suffix('-').or_else(|| text.strip_prefix('-')).map(str::trim);
    sign.is_some_and(|sign| !sign.contains(char::is_alphabetic) && currency(sign).is_some())
}
