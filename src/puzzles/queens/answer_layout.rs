//! Rewrites tables and drawings of answers to N-queens, so that a line holds one list, pair or row.

use std::borrow::Cow;

use itertools::Itertools;

use super::answer_line::{Content, read_line};
use crate::kit::family::notation::read_numbers;

/// Each with the number of the line that it comes from.
pub(super) fn plain_lines(text: &str, size: usize) -> Vec<(usize, Cow<'_, str>)> {
    let has_queen = |line| matches!(read_line(line, size, false), Content::Rows(rows) if rows.iter().any(|row| !row.is_empty()));
    let x_is_queen =
        text.lines().any(|line| has_lone_x(line, size)) && !text.lines().any(has_queen);
    let (mut lines, mut has_index) = (Vec::new(), false);
    for (number, mut line) in (1..).zip(text.lines()) {
        if is_header(line, size) {
            has_index = line.starts_with(',');
            continue;
        } else if has_index {
            line = line.split_once(',').map_or(line, |(_index, rest)| rest);
        }
        if let Some(lists) = lists_in(line, size) {
            lines.extend(lists.into_iter().chain([""]).map(|list| (number, list.into())));
        } else if x_is_queen && has_lone_x(line, size) {
            lines.push((number, line.replace(['x', 'X'], "Q").into()));
        } else if let Some(row) = between_bars(line, size) {
            lines.push((number, row.into()));
        } else if line.contains(['"', '\'']) {
            lines.push((number, line.replace(['"', '\''], "").into()));
        } else if !is_rule_between_rows(line) {
            lines.push((number, line.into()));
        }
    }
    lines
}

/// `,0,1,2,3` as pandas writes it, or `q1,q2,q3,q4` on a board that has no column q.
fn is_header(line: &str, size: usize) -> bool {
    let has_names = |prefix: &str, first: usize| {
        let names = line.strip_prefix(',').unwrap_or(line).trim_end().split(',');
        names.eq((first..first + size).map(|number| format!("{prefix}{number}")))
    };
    (line.starts_with(',') && has_names("", 0))
        || ((2..17).contains(&size) && (has_names("q", 0) || has_names("q", 1)))
}

/// The pairs or the whole answers of a line that has several, as `"0,1","1,3"` and `[2 4 1 3] [3 1 4 2]` do.
fn lists_in(line: &str, size: usize) -> Option<Vec<&str>> {
    let line = line.rsplit_once(':').map_or(line, |(_label, lists)| lists);
    let split_at = |marks: &str| {
        let parts = line.split(|c| marks.contains(c));
        let lists =
            parts.filter(|part| !part.trim_matches([' ', ',', ';']).is_empty()).collect_vec();
        let lengths = lists.iter().map(|list| read_numbers(list).map(|numbers| numbers.len()));
        let length = { lengths }.all_equal_value().ok()??;
        (size > 2 && lists.len() > 1 && [2, size].contains(&length)).then_some(lists)
    };
    split_at("\"'()[]").or_else(|| split_at(" \t;"))
}

fn has_lone_x(line: &str, size: usize) -> bool {
    let squares = || line.chars().filter(|c| !c.is_whitespace());
    size > 2
        && squares().all(|c| ".-_xX".contains(c))
        && squares().count() == size
        && line.matches(['x', 'X']).count() == 1
}

/// A row in which each square has bars around it, and a free one is only spaces.
fn between_bars(line: &str, size: usize) -> Option<String> {
    let bars = ['|', '│'];
    let squares = line.trim().strip_prefix(bars)?.strip_suffix(bars)?.split(bars).map(str::trim);
    let squares = squares.map(|square| if square.is_empty() { "." } else { square }).collect_vec();
    (size > 1 && squares.len() == size).then(|| squares.join(" "))
}

fn is_rule_between_rows(line: &str) -> bool {
    line.contains(['+', '┼', '┬', '┴']) && line.chars().all(|c| "+- ─┼├┤┬┴┌┐└┘".contains(c))
}
