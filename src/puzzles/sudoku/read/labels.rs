//! The numbers or letters that label a grid's rows and columns.

use itertools::Itertools;

use super::options::Known;
use super::row::{self, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Number(u32),
    Letter(u8),
}

impl Label {
    /// `3`, `C`, or a number after a name, as in `r3` or `col_3`.
    fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter(letter.to_ascii_lowercase()))
            }
            _ => without_name(text).parse().ok().map(Self::Number),
        }
    }

    pub(super) fn is_first(self) -> bool {
        matches!(self, Self::Number(0 | 1) | Self::Letter(b'a'))
    }

    pub(super) fn follows(self, last: Self) -> bool {
        match (last, self) {
            (Self::Number(last), Self::Number(next)) => next.checked_sub(last) == Some(1),
            // Many grids leave out I, which looks like 1.
            (Self::Letter(last), Self::Letter(next)) => next == last + 1 || [last, next] == *b"hj",
            _ => false,
        }
    }
}

fn without_name(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_')
}

fn are_in_order(mut labels: impl Iterator<Item = Option<Label>>) -> bool {
    let first = labels.next().flatten().filter(|label| label.is_first());
    let next = |last, label: Option<Label>| label.filter(|label| label.follows(last));
    first.and_then(|first| labels.try_fold(first, next)).is_some()
}

/// How many columns a line labels, if it may be doing that. It may start with a corner cell.
pub(super) fn column_count(tokens: &[&str]) -> Option<usize> {
    let count = |labels: &[&str]| {
        let symbols = || labels.iter().flat_map(|run| run.split_inclusive(|_| true));
        let count = if are_in_order(labels.iter().map(|label| Label::parse(label))) {
            labels.len()
        } else {
            are_in_order(symbols().map(Label::parse)).then(|| symbols().count())?
        };
        (count >= 4).then_some(count)
    };
    let (corner, rest) = tokens.split_first()?;
    count(tokens).or_else(|| count(rest).filter(|_| corner.parse::<u32>().is_err()))
}

/// Labels such as `c1 c2 c3 c4`, which cannot be cells.
pub(super) fn are_column_names(tokens: &[&str]) -> bool {
    let is_name = |token: &&str| (1..token.len()).contains(&without_name(token).len());
    tokens.iter().skip(1).all(is_name) && column_count(tokens).is_some()
}

/// The label that a line may start with, and the rest of the line.
pub(super) fn split(text: &str) -> Option<(Label, &str)> {
    let text = text.trim_start_matches(|c| " \"[".contains(c) || row::is_bar(c));
    let text = ["Row ", "row "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let rest = [". ", ",]"].iter().find_map(|end| rest.strip_prefix(end)).or_else(|| {
        rest.trim_start_matches('"').strip_prefix(|c| " \t,;:)".contains(c) || row::is_bar(c))
    })?;
    // It may be repeated beyond the right border.
    let before_repeat =
        rest.trim_end().strip_suffix(name).filter(|_| rest.matches(row::is_bar).count() < 5);
    let rest =
        before_repeat.filter(|cells| cells.trim_end().ends_with(row::is_bar)).unwrap_or(rest);
    Some((Label::parse(name)?, rest))
}

/// Gives `row` its reading without a label, if it starts with one that may come after the row `above`.
pub(super) fn attach(row: &mut Row, text: &str, above: Option<&Row>, known: Known) {
    let last = above.and_then(|above| above.labelled.as_ref()).map(|labelled| labelled.0);
    let fits = |(label, _): &(Label, &str)| {
        label.is_first() || last.is_some_and(|last| label.follows(last))
    };
    row.labelled = split(text)
        .filter(fits)
        .map(|(label, rest)| (label, Box::new(Row::new(rest, &row::tokens(rest), known))));
}

/// The rows so far of a grid in which every row has a label.
#[derive(Clone, Copy)]
pub(super) struct Labelled {
    /// 1 if the first line labels the columns, and otherwise 0.
    pub(super) header_rows: usize,
    pub(super) size: usize,
}

impl Labelled {
    pub(super) fn of(rows: &[(usize, Row)]) -> Option<Self> {
        let after = |header_rows: usize| {
            let body = || rows[header_rows..].iter().map(|(_, row)| row.labelled.as_ref());
            are_in_order(body().map(|row| row.map(|row| row.0))).then_some(())?;
            let size = body().flatten().map(|row| row.1.cells.len()).all_equal_value().ok()?;
            Some(Self { header_rows, size })
        };
        let columns = rows.first()?.1.labelled_columns;
        after(1).filter(|labelled| Some(labelled.size) == columns).or_else(|| after(0))
    }

    pub(super) fn height(self) -> usize {
        self.header_rows + self.size
    }
}
