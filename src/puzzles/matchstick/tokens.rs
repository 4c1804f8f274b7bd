//! Splits the text of an equation into its symbols and numbers.

use crate::base::error::{Result, bail};
use crate::base::text::{quoted, to_ascii_forms};

pub(super) const OPERATORS: [char; 5] = ['+', '-', '=', '*', '/'];

/// A number with what stands before it.
pub(super) struct Token<'a> {
    /// `None` for the first.
    pub(super) operator: Option<u8>,
    /// Whether it starts its side with a minus.
    pub(super) is_negative: bool,
    pub(super) digits: &'a str,
}

/// The symbols of `text`, without spaces, and with `*` and `/` for times and divide.
pub(super) fn symbols_of(text: &str) -> Result<String> {
    let text = to_ascii_forms(text).replace(['x', 'X', '×'], "*").replace('÷', "/");
    let is_known = |c: char| c.is_whitespace() || c.is_ascii_digit() || OPERATORS.contains(&c);
    if let Some((index, stranger)) = text.chars().enumerate().find(|&(_, c)| !is_known(c)) {
        let stranger = quoted(&stranger.to_string());
        bail!(
            "character {}, {stranger}, is not a digit, +, -, *, / or =; write an equation such as 6+4=4",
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

/// Splits what [`symbols_of`] gives. A token has no digits where two signs meet.
pub(super) fn tokens(symbols: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next = Some((None, symbols));
    std::iter::from_fn(move || {
        let (operator, rest) = next?;
        let is_negative = matches!(operator, None | Some(b'=')) && rest.starts_with('-');
        let rest = &rest[usize::from(is_negative)..];
        let (digits, rest) = rest.split_at(rest.find(OPERATORS).unwrap_or(rest.len()));
        next = rest.bytes().next().map(|operator| (Some(operator), &rest[1..]));
        Some(Token { operator, is_negative, digits })
    })
}
