//! An equation as a row of slots, each of which holds a symbol or is blank.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::rules::{Rule, Rules};
use super::shapes::BLANK;
use super::tokens::{Token, symbols_of, tokens};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::base::text::{counted, grouped, quoted};

/// Numbers joined by operators and exactly one `=`, as its rules allow them. It may be false.
/// Wherever the rules let a symbol appear, there is a blank slot for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Equation {
    pub(super) rules: Rules,
    symbols: Vec<u8>,
    /// What each slot can hold, ascending.
    options: Vec<&'static [u8]>,
    numbers: Vec<Number>,
}

/// The slots of one number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Number {
    /// `None` for the first.
    pub(super) operator: Option<usize>,
    /// For a minus, if this number can start a side with one.
    pub(super) sign: Option<usize>,
    pub(super) digits: Range<usize>,
}

impl Equation {
    pub(super) fn parse(text: &str, rules: Rules) -> Result<Self> {
        let text = symbols_of(text)?;
        check_size(&text)?;
        let signs = text.matches('=').count();
        if signs != 1 {
            bail!("{} has {signs} equals signs; an equation has one, as in 6+4=4", quoted(&text));
        }
        let mut equation =
            Self { rules, symbols: Vec::new(), options: Vec::new(), numbers: Vec::new() };
        for token in tokens(&text) {
            if token.digits.is_empty() {
                bail!("{} lacks a number beside one of its signs", quoted(&text));
            } else if token.is_negative && !rules.allow(Rule::Negatives) {
                bail!(
                    "{} starts a side with a minus, which takes ⟨allow⟩ negatives",
                    quoted(&text)
                );
            } else if has_leading_zero(token.digits) && !rules.allow(Rule::LeadingZeros) {
                bail!(
                    "{} has a leading zero, which takes ⟨allow⟩ leading-zeros",
                    quoted(token.digits)
                );
            }
            equation.push_number(&token);
        }
        Ok(equation)
    }

    fn push_number(&mut self, token: &Token) {
        let [negatives, resize, equals] =
            [Rule::Negatives, Rule::Resize, Rule::Equals].map(|rule| self.rules.allow(rule));
        let options: &[u8] = match token.operator {
            Some(b'*' | b'/') => b"*/",
            _ if equals => b"+-=",
            None | Some(b'=') => b"=",
            Some(_) => b"+-",
        };
        let operator = token.operator.map(|operator| self.push(operator, options));
        let sign = (negatives && options.contains(&b'='))
            .then(|| self.push(if token.is_negative { b'-' } else { BLANK }, b" -"));
        let (start, or_blank) = (self.symbols.len(), b" 0123456789");
        if resize {
            self.push(BLANK, or_blank);
        }
        for (index, digit) in token.digits.bytes().enumerate() {
            let may_vanish = resize && index == 0 && token.digits.len() > 1;
            self.push(digit, &or_blank[usize::from(!may_vanish)..]);
        }
        self.numbers.push(Number { operator, sign, digits: start..self.symbols.len() });
    }

    fn push(&mut self, symbol: u8, options: &'static [u8]) -> usize {
        self.symbols.push(symbol);
        self.options.push(options);
        self.symbols.len() - 1
    }

    /// What each slot holds.
    pub(super) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    /// What a slot can hold, ascending.
    pub(super) fn options(&self, slot: usize) -> &'static [u8] {
        self.options[slot]
    }

    pub(super) fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    pub(super) fn has_products(&self) -> bool {
        self.symbols.iter().any(|symbol| b"*/".contains(symbol))
    }

    /// Whether a symbol can appear or vanish.
    pub(super) fn is_flexible(&self) -> bool {
        self.options.iter().any(|options| options.contains(&BLANK))
    }

    /// `symbol 3`, counting those that are shown; or `the space before symbol 3`.
    pub(super) fn slot_name(&self, slot: usize) -> String {
        self.slot_in(slot, Language::English)
    }

    fn slot_in(&self, slot: usize, language: Language) -> String {
        let number = self.symbols[..slot].iter().filter(|&&symbol| symbol != BLANK).count() + 1;
        match self.symbols[slot] {
            BLANK if self.options[slot].contains(&b'-') => {
                tr!(language, "the space for a minus before symbol {number}", number)
            }
            BLANK => tr!(language, "the space for a digit before symbol {number}", number),
            _ => tr!(language, "symbol {number}", number),
        }
    }

    /// A slot with what it shows: `the 6 (symbol 1)`.
    pub(super) fn symbol_name(&self, slot: usize, language: Language) -> String {
        let (symbol, slot) = (self.symbols[slot], self.slot_in(slot, language));
        match symbol {
            BLANK => slot,
            _ => tr!(language, "the {symbol} ({slot})", symbol = char::from(symbol), slot),
        }
    }

    /// Puts the symbols of another equation into these slots, or says why they do not fit.
    pub(super) fn fill(&self, other: &str) -> Result<Vec<u32>, String> {
        let tokens = tokens(other).collect_vec();
        if tokens.iter().any(|token| token.digits.is_empty()) {
            return Err("it lacks a number beside one of its signs".into());
        } else if tokens.len() != self.numbers.len() {
            return Err(format!(
                "it has {} and the puzzle {}, but none may appear or vanish",
                counted(tokens.len(), "number"),
                self.numbers.len()
            ));
        }
        let mut symbols = Vec::with_capacity(self.symbols.len());
        for (Token { operator, is_negative, digits }, number) in
            tokens.into_iter().zip(&self.numbers)
        {
            let blanks = number.digits.len().checked_sub(digits.len());
            let blanks = blanks.filter(|&blanks| {
                self.options[number.digits.start..][..blanks]
                    .iter()
                    .all(|options| options[0] == BLANK)
            });
            let Some(blanks) = blanks else {
                let rule = if self.rules.allow(Rule::Resize) { "only one" } else { "no" };
                let shown = written(&self.symbols[number.digits.clone()]);
                return Err(format!(
                    "{shown} cannot turn into {digits}, since {rule} digit may appear or vanish"
                ));
            };
            if is_negative && number.sign.is_none() {
                return Err(format!("no minus may appear before {digits}"));
            }
            symbols.extend(operator);
            symbols.extend(number.sign.map(|_| if is_negative { b'-' } else { BLANK }));
            symbols.extend(std::iter::repeat_n(BLANK, blanks).chain(digits.bytes()));
        }
        Ok(symbols.into_iter().map(u32::from).collect())
    }
}

fn check_size(symbols: &str) -> Result<()> {
    let digits = || tokens(symbols).map(|token| token.digits);
    if digits().count() > limits::EQUATION_TERMS {
        bail!("this equation has more terms than the limit of {}", grouped(limits::EQUATION_TERMS));
    } else if let Some(number) = digits().find(|number| number.len() > limits::NUMBER_DIGITS) {
        bail!(
            "{} has more digits than the limit of {}",
            quoted(number),
            grouped(limits::NUMBER_DIGITS)
        );
    } else if symbols.len() > limits::EQUATION_SYMBOLS {
        bail!(
            "this equation has more symbols than the limit of {}",
            grouped(limits::EQUATION_SYMBOLS)
        );
    } else if symbols.contains(['*', '/'])
        && digits().map(str::len).sum::<usize>() > limits::PRODUCT_DIGITS
    {
        bail!(
            "an equation with times or divide has at most {} digits in all",
            limits::PRODUCT_DIGITS
        );
    }
    Ok(())
}

pub(super) fn has_leading_zero(digits: &str) -> bool {
    digits.len() > 1 && digits.starts_with('0')
}

/// What some slots hold, as text.
pub(super) fn written(symbols: &[u8]) -> String {
    symbols.iter().filter(|&&symbol| symbol != BLANK).map(|&symbol| char::from(symbol)).collect()
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.symbols))
    }
}
