//! Answers to change as other programs print them: a count for each row, `Result:` blocks, or names.

use std::collections::HashMap;

use itertools::Itertools;

use super::Change;
use crate::base::error::Error;
use crate::base::text::{counted, quoted, to_ascii_forms};
use crate::documents::table::{TableOptions, read_amount};
use crate::kit::family::notation::{is_prose, read_numbers};
use crate::kit::family::{AnswerError, ParsedAnswer};
use crate::solver::search::Solution;

pub(super) fn read_answers(change: &Change, text: &str) -> Vec<ParsedAnswer> {
    let mut answers: Vec<ParsedAnswer> = Vec::new();
    // The first line of the `count:value` block that is being read, and its entries.
    let mut block: Option<(usize, Vec<(u32, String)>)> = None;
    let named = change
        .rows
        .iter()
        .enumerate()
        .filter_map(|(index, row)| Some((row.name.as_deref()?, index)));
    let rows_by_name = named.into_group_map();
    for (line, original) in (1..).zip(text.lines().chain([""])) {
        let text = &*to_ascii_forms(original);
        if let Some((count, value)) = text
            .split_once(':')
            .and_then(|(count, value)| Some((count.trim().parse().ok()?, value)))
        {
            block.get_or_insert((line, Vec::new())).1.push((count, value.to_owned()));
            continue;
        }
        answers.extend(
            block.take().map(|(line, entries)| ParsedAnswer {
                line,
                answer: from_values(change, &entries),
            }),
        );
        if text.trim().eq_ignore_ascii_case("result:") {
            block = Some((line, Vec::new()));
        } else if let Some(counts) = by_name(change, &rows_by_name, original) {
            answers.push(ParsedAnswer { line, answer: from_rows(change, &counts) });
        } else if !is_prose(text) {
            let cause = || {
                format!(
                    "{} is neither a count for each row nor a list of names with commas between",
                    quoted(text)
                )
            };
            let counts =
                read_numbers(text).ok_or_else(|| AnswerError::Unreadable(Error::new(cause())));
            let answer = counts.and_then(|counts| from_rows(change, &counts));
            answers.push(ParsedAnswer { line, answer });
        }
    }
    answers
}

/// The counts of a list such as `A, C`, unless it could be a list of numbers or a name fits several rows.
fn by_name(
    change: &Change,
    rows_by_name: &HashMap<&str, Vec<usize>>,
    text: &str,
) -> Option<Vec<u32>> {
    if read_numbers(text).is_some() {
        return None;
    }
    let mut counts = vec![0; change.rows.len()];
    for name in text.split([',', '+']) {
        counts[*rows_by_name.get(name.trim())?.iter().exactly_one().ok()?] += 1;
    }
    Some(counts)
}

fn from_rows(change: &Change, counts: &[u32]) -> Result<Solution, AnswerError> {
    if counts.len() != change.rows.len() {
        return Err(AnswerError::Wrong(format!(
            "the answer has {}, but the table has {}",
            counted(counts.len(), "row"),
            change.rows.len()
        )));
    }
    if let Some(row) = (0..counts.len()).find(|&row| counts[row] > change.rows[row].stock) {
        let (name, stock) = (change.row_name(row), change.rows[row].stock);
        return Err(AnswerError::Wrong(format!(
            "it takes {} of {name}, but the stock is {stock}",
            counts[row]
        )));
    }
    Ok(change.pools.iter().map(|pool| pool.rows.iter().map(|&row| counts[row]).sum()).collect())
}

fn from_values(change: &Change, entries: &[(u32, String)]) -> Result<Solution, AnswerError> {
    let mut solution = vec![0u32; change.pools.len()];
    for (count, text) in entries {
        let mut value =
            read_amount(text.trim(), &TableOptions::default()).map_err(AnswerError::Unreadable)?;
        // Programs that print floats pad them with zeros.
        while value.scale > change.scale && value.units % 10 == 0 {
            (value.units, value.scale) = (value.units / 10, value.scale - 1);
        }
        let units =
            (value.scale <= change.scale).then(|| value.units_at(change.scale).ok()).flatten();
        match change.pools.iter().positions(|pool| Some(pool.value) == units).at_most_one() {
            Ok(Some(pool)) => solution[pool] = solution[pool].saturating_add(*count),
            Ok(None) => return Err(AnswerError::Wrong(format!("no row has the value {value}"))),
            Err(_) => {
                let cause = format!(
                    "several rows have the value {value}; give a count for each row, or use ⟨distinct⟩ values"
                );
                return Err(AnswerError::Ambiguous(Error::new(cause)));
            }
        }
    }
    Ok(solution)
}
