//! Small tools for text that people type and read.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

/// Of a terminal's lines.
const WIDTH: usize = 80;

/// Maps full-width forms, typographic minus signs and unusual spaces to ASCII.
pub(crate) fn to_ascii_forms(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => Some('-'),
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        _ if !c.is_ascii() && c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    Cow::Owned(text.chars().filter_map(plain).collect())
}

/// Spells out control characters, so that a user's text cannot steer a terminal or start a line.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || steers {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A user's text for an error message: quoted, printable and short.
pub(crate) fn quoted(text: &str) -> String {
    quoted_up_to(text, 40)
}

pub(crate) fn quoted_up_to(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// Messages name a setting as `⟨name⟩`, so that each front end can put its own word there.
pub(crate) fn rename_settings(message: &str, rename: impl Fn(&str) -> String) -> String {
    let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let mut parts = message.split('⟨');
    let mut renamed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('⟩').filter(|(name, _)| is_name(name)) {
            Some((name, rest)) => renamed.extend([&rename(name), rest]),
            None => renamed.extend(["⟨", part]),
        }
    }
    renamed
}

/// `1 row`, `2 rows`, `23,886 rows`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A natural number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `r1c2`, from a row and a column that count from 0.
pub(crate) fn cell_name(row: usize, column: usize) -> String {
    ["r", itoa::Buffer::new().format(row + 1), "c", itoa::Buffer::new().format(column + 1)].concat()
}

/// A clause as the start of a sentence. A name such as `r1c2` keeps its small letter.
pub(crate) fn capitalised(clause: &str) -> String {
    match clause.as_bytes() {
        [first, next, ..] if first.is_ascii_lowercase() && !next.is_ascii_digit() => {
            clause[..1].to_ascii_uppercase() + &clause[1..]
        }
        _ => clause.into(),
    }
}

/// `A-B`, or `A` alone for `A-A`.
pub(crate) fn read_range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let text = to_ascii_forms(text);
    let (start, end) = text.split_once('-').unwrap_or((&text, &text));
    match (start.trim().parse(), end.trim().parse()) {
        (Ok(start), Ok(end)) if start <= end => Ok(start..=end),
        (Ok(_), Ok(_)) => Err("the smaller number comes first".into()),
        _ => Err("give two numbers with - between them, such as 20-30".into()),
    }
}

/// A label and its items, with commas between, in lines that fit a terminal. No item is split.
pub(crate) fn listed(label: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let (mut text, mut used) = (label.to_owned(), label.width());
    for item in items.into_iter().map(|item| format!(" {item},")) {
        if used + item.width() > WIDTH {
            text += "\n   ";
            used = 3;
        }
        used += item.width();
        text += &item;
    }
    if text.len() == label.len() {
        text += " none,";
    }
    text.pop();
    text + ".\n"
}

/// `a, b and c`, where `last` is `and`.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A paragraph in indented lines that fit a terminal, with its line ends.
pub(crate) fn wrapped(paragraph: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < WIDTH => line.extend([" ", word]),
            _ => lines.push(" ".repeat(indent) + word),
        }
    }
    lines.join("\n") + "\n"
}

/// Rows as aligned columns, indented. `is_right_aligned` has an entry for each column.
pub(crate) fn aligned(rows: &[Vec<String>], is_right_aligned: &[bool]) -> Vec<String> {
    // A cell wider than a terminal sticks out, rather than having every other row padded to match.
    let widest =
        |column: usize| rows.iter().map(|row| row[column].width().min(WIDTH)).max().unwrap_or(0);
    let widths: Vec<usize> = (0..is_right_aligned.len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let mut line = String::new();
        for ((cell, width), is_right) in
            row.iter().zip(&widths).zip(is_right_aligned).filter(|((_, width), _)| **width > 0)
        {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            line += &if *is_right {
                format!("  {padding}{cell}")
            } else {
                format!("  {cell}{padding}")
            };
        }
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_text_becomes_ascii() {
        assert_eq!(to_ascii_forms("６＋４\u{3000}＝\u{2212}４ 名"), "6+4 =-4 名");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\nü\u{202e}"), "a\\u{1b}[2J\\nü\\u{202e}");
    }

    #[test]
    fn counts_read_naturally() {
        assert_eq!(counted(1, "row"), "1 row");
        assert_eq!(counted(123_456, "row"), "123,456 rows");
    }
}
