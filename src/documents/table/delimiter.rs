//! Finding what separates the columns of a text.

use itertools::Itertools;

use super::amount::is_amount;
use super::options::{Delimiter, Mark, TableOptions};
use super::roles::{Role, role};
use super::words::is_error;
use crate::base::error::{Error, Result};
use crate::base::text::{quoted, to_ascii_forms};

const SAMPLE_LINES: usize = 1000;

struct Line {
    number: usize,
    /// With quoted stretches masked, since they hold no delimiter.
    text: String,
}

/// `#1001` is an invoice, `#,name` a header and `#N/A` a cell; any other line that starts with `#` is a comment.
pub(super) fn is_comment(line: &str) -> bool {
    let is_data = |c: char| c.is_ascii_digit() || ",;\t|".contains(c);
    let line = line.trim_start();
    // A spreadsheet fills a cell with # when its number does not fit.
    let is_overflow = || line.trim_start_matches('#').starts_with([',', ';', '\t', '|']);
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_data))
        && !is_overflow()
        && !line.split([',', ';', '\t', '|', ' ']).next().is_some_and(is_error)
}

pub(super) fn detect(text: &str, options: &TableOptions) -> Result<Delimiter> {
    let lines: Vec<Line> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !is_comment(line) && line.contains(char::is_alphanumeric))
        .take(SAMPLE_LINES)
        .map(|(number, line)| Line { number, text: masked(line.trim_start()) })
        .collect();
    let (data, prose): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| line.text.contains(char::is_numeric));
    let heads = |symbol| {
        let is_header = |line: &&Line| {
            line.text.trim_end().contains(symbol)
                && line.text.split(symbol).any(|field| role(field) == Some(Role::Value))
        };
        prose.iter().any(is_header)
    };
    let having = |symbol| data.iter().filter(|line| line.text.trim_end().contains(symbol)).count();
    if let Some((delimiter, _)) =
        Delimiter::SYMBOLS.into_iter().find(|&(_, symbol)| heads(symbol) && having(symbol) > 0)
    {
        return Ok(delimiter);
    }
    for (delimiter, symbol) in Delimiter::SYMBOLS {
        if delimiter != Delimiter::Comma && having(symbol) * 2 > data.len() {
            return Ok(delimiter);
        }
    }
    let is_spaced_header = |line: &&Line| {
        let roles: Vec<Role> = line.text.split_whitespace().filter_map(role).collect();
        roles.contains(&Role::Value) && roles.iter().any(|&role| role != Role::Value)
    };
    let header = prose.iter().rfind(|line| data.first().is_none_or(|d| line.number < d.number));
    let has_spaced_header = header.is_some_and(is_spaced_header);
    let has_lone_header = header.is_some_and(|line| role(&line.text) == Some(Role::Value));
    // Titles may hold digits too.
    let start = data.iter().position(|line| line.text.contains(',') || is_amount(&line.text));
    let body = &data[start.unwrap_or(0)..];

    if let Some(line) = body.iter().find(|line| line.text.contains(',')) {
        let is_in_amounts = |line: &&Line| {
            line.text.split_whitespace().all(|word| {
                !word.contains(',') || (is_amount(word) && word.trim_matches(',') == word)
            })
        };
        if header.is_some_and(|h| h.text.contains(',')) || !body.iter().all(is_in_amounts) {
            if having(',') * 2 >= body.len() {
                return Ok(Delimiter::Comma);
            }
        } else if body.iter().all(|line| line.text.contains(','))
            && !(has_lone_header || has_spaced_header || options.decimal == Some(Mark::Comma))
        {
            let spaced = line.text.trim().contains(' ') && !is_amount(&line.text);
            return Err(ambiguity(line, "comma", if spaced { "space" } else { "none" }));
        }
    }
    let is_spaced = |line: &&&Line| to_ascii_forms(&line.text).trim().contains(' ');
    let is_one_amount = |line: &&Line| is_amount(&line.text);
    if !body.iter().all(is_one_amount) || (has_spaced_header && body.iter().any(|l| is_spaced(&l)))
    {
        return Ok(Delimiter::Space);
    }
    let is_two_amounts = |line: &&Line| {
        let words: Vec<&str> = line.text.split_ascii_whitespace().collect();
        words.len() > 1 && words.into_iter().all(is_amount)
    };
    match body.first() {
        Some(line) if !has_lone_header && body.iter().all(is_two_amounts) => {
            Err(ambiguity(line, "space", "none"))
        }
        _ => Ok(Delimiter::None),
    }
}

fn ambiguity(line: &Line, splitting: &str, joining: &str) -> Error {
    let cause = format!(
        "the {splitting} in {} may separate two columns or be part of one amount; say which with ⟨delimiter⟩ {splitting} or ⟨delimiter⟩ {joining}",
        quoted(line.text.trim())
    );
    Error::new(cause).at_line(line.number)
}

fn masked(line: &str) -> String {
    const SAMPLE_CHARACTERS: usize = 4096;
    let is_balanced = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let mask = |c| {
        is_quoted ^= c == '"' && is_balanced;
        if is_quoted && ",;\t| ".contains(c) { '_' } else { c }
    };
    let line: String = line.chars().take(SAMPLE_CHARACTERS).map(mask).collect();
    // A tab before a comma is padding, which keeps a spreadsheet from reformatting the cell.
    line.split(',').map(|field| field.trim_end_matches('\t')).join(",")
}
