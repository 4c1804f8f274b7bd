//! Equations as they are written.

use std::fmt;
use std::ops::Range;

use crate::error::{Result, bail};
use crate::limits;
use crate::text::{grouped, quoted, to_ascii_forms};

/// Numbers without a leading zero, joined by `+`, `-` and exactly one `=`. It may be false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Equation(String);

/// Where one number stands among an equation's symbols.
pub(super) struct Number {
    pub(super) digits: Range<usize>,
    /// The `+` or `-` before it, unless it starts its side.
    pub(super) operator: Option<usize>,
    pub(super) is_on_right: bool,
}

/// The symbols of what somebody typed, without spaces.
pub(super) fn symbols_of(text: &str) -> Result<String> {
    let text = to_ascii_forms(text);
    if let Some((index, stranger)) =
        text.chars().enumerate().find(|&(_, c)| !c.is_whitespace() && !"0123456789+-=".contains(c))
    {
        let stranger = quoted(&stranger.to_string());
        bail!(
            "character {}, {stranger}, is not a digit, +, - or =; write an equation such as 6+4=4",
            index + 1
        );
    }
    let mut words = text.split_whitespace().peekable();
    let mut symbols = String::new();
    while let Some(word) = words.next() {
        let is_digit = |c: char| c.is_ascii_digit();
        if let Some(next) =
            words.peek().filter(|next| word.ends_with(is_digit) && next.starts_with(is_digit))
        {
            bail!(
                "{} has a space between digits; close it, or put + or - there",
                quoted(&format!("{word} {next}"))
            );
        }
        symbols.push_str(word);
    }
    Ok(symbols)
}

impl Equation {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let equation = Self(symbols_of(text)?);
        let shown = quoted(&equation.0);
        let signs = equation.0.matches('=').count();
        if signs != 1 {
            bail!("{shown} has {signs} equals signs; an equation has one, as in 6+4=4");
        }
        if equation.0.split(['+', '-', '=']).count() > limits::EQUATION_TERMS {
            bail!(
                "this equation has more terms than the limit of {}",
                grouped(limits::EQUATION_TERMS)
            );
        }
        for number in equation.0.split(['+', '-', '=']) {
            if number.is_empty() {
                bail!(
                    "{shown} lacks a number beside one of its signs; numbers have no sign of their own"
                );
            } else if number.len() > limits::NUMBER_DIGITS {
                bail!(
                    "{} has more digits than the limit of {}",
                    quoted(number),
                    grouped(limits::NUMBER_DIGITS)
                );
            } else if number.len() > 1 && number.starts_with('0') {
                bail!("{} has a leading zero, which no number may have", quoted(number));
            }
        }
        if equation.0.len() > limits::EQUATION_SYMBOLS {
            bail!(
                "this equation has more symbols than the limit of {}",
                grouped(limits::EQUATION_SYMBOLS)
            );
        }
        Ok(equation)
    }

    pub(super) fn symbols(&self) -> &[u8] {
        self.0.as_bytes()
    }

    pub(super) fn numbers(&self) -> Vec<Number> {
        let (mut start, mut is_on_right) = (0usize, false);
        let locate = |digits: &str| {
            let before = start.checked_sub(1);
            let follows_equals = before.is_some_and(|at| self.symbols()[at] == b'=');
            is_on_right |= follows_equals;
            let number = Number {
                digits: start..start + digits.len(),
                operator: before.filter(|_| !follows_equals),
                is_on_right,
            };
            start += digits.len() + 1;
            number
        };
        self.0.split(['+', '-', '=']).map(locate).collect()
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
