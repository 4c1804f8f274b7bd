//! Text into cells.

use std::ops::Range;

use super::amount::is_amount;
use super::currency::currency;
use super::delimiter::{detect, is_comment};
use super::grid::{Cell, Grid, too_many};
use super::options::{Delimiter, TableOptions};
use super::roles::role;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;

pub(super) fn read(text: &str, options: &TableOptions, notes: &mut Vec<String>) -> Result<Grid> {
    if let Some(index) = text.lines().position(|line| line.len() > limits::LINE_BYTES) {
        return Err(too_many(limits::LINE_BYTES, "bytes in a line", index + 1));
    }
    let markup = ["<html", "<!doctype", "<?xml", "<table", "<meta"];
    let start: String = text.trim_start().chars().take(10).collect();
    if markup.iter().any(|tag| start.to_lowercase().starts_with(tag)) {
        bail!(
            "this is HTML or XML, whatever its name; open it in a spreadsheet program, and save it as .xlsx or CSV"
        );
    }
    let (announced, text) = without_sep_line(text);
    let delimiter = match options.delimiter.or(announced) {
        Some(delimiter) => delimiter,
        None => detect(text, options)?,
    };
    let mut grid = Grid::delimited_by(delimiter);
    let mut commented_row = None;
    let mut parser = delimiter.symbol().map(|symbol| Parser::new(symbol, text.len()));
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let first = rest.split_inclusive('\n').next().unwrap_or(rest);
        let mut length = first.len();
        if is_comment(first) {
            let mut fields = first.trim().split(delimiter.symbol().unwrap_or('\t')).skip(1);
            commented_row = commented_row.or(fields.any(is_amount).then_some(line));
        } else if !first.trim().is_empty() {
            let fields;
            (fields, length) = match &mut parser {
                Some(parser) => parser.record(rest),
                None if delimiter == Delimiter::Space => Ok((spaced(first.trim()), length)),
                None => Ok((vec![unquoted(first.trim())], length)),
            }
            .map_err(|error| error.at_line(line))?;
            add(&mut grid, line, fields)?;
        }
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    if let Some(line) = commented_row {
        notes.push(format!(
            "line {line} is left out as a comment, like others that start with #; quote a name that starts with #"
        ));
    }
    Ok(grid)
}

fn add(grid: &mut Grid, line: usize, fields: Vec<String>) -> Result<()> {
    let width = fields.len();
    if width > limits::TABLE_COLUMNS {
        return Err(too_many(limits::TABLE_COLUMNS, "columns", line));
    }
    for (column, text) in fields.into_iter().enumerate() {
        grid.push(line, Cell { column, text: without_text_guard(text), is_number: false })?;
    }
    if let Some(record) = grid.records.last_mut().filter(|record| record.line == line) {
        record.width = width;
    }
    Ok(())
}

/// Exports add a tab, or write `="007"`, so that a spreadsheet leaves a cell as it is.
fn without_text_guard(field: String) -> String {
    if let Some(inner) = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'))
        && !inner.contains('"')
    {
        inner.to_owned()
    } else if field.starts_with('\t') || field.ends_with('\t') {
        field.trim().to_owned()
    } else {
        field
    }
}

/// Takes Excel's `sep=;` off the first line, whose line end stays.
fn without_sep_line(text: &str) -> (Option<Delimiter>, &str) {
    let first = text.lines().next().unwrap_or_default();
    let symbol = first.trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.chars().next());
    match Delimiter::SYMBOLS.into_iter().find(|entry| Some(entry.1) == symbol) {
        Some((delimiter, _)) => (Some(delimiter), &text[first.len()..]),
        None => (None, text),
    }
}

/// Reads CSV a record at a time, so that quotes in the comments between records do no harm.
struct Parser {
    reader: csv_core::Reader,
    output: Vec<u8>,
    ends: Vec<usize>,
}

impl Parser {
    fn new(symbol: char, text_length: usize) -> Self {
        let reader = csv_core::ReaderBuilder::new().delimiter(symbol as u8).build();
        let ends = vec![0; limits::TABLE_COLUMNS.min(text_length + 1) + 1];
        Self { reader, output: vec![0; limits::LINE_BYTES.min(text_length + 1) + 1], ends }
    }

    /// The fields of the first record of `text`, and its length.
    fn record(&mut self, text: &str) -> Result<(Vec<String>, usize)> {
        use csv_core::ReadRecordResult::{InputEmpty, OutputEndsFull, Record};
        let Self { reader, output, ends } = self;
        let (mut state, length, written, mut count) =
            reader.read_record(text.as_bytes(), output, ends);
        if state == InputEmpty {
            let last = reader.read_record(b"\n", &mut output[written..], &mut ends[count..]);
            (state, count) = (last.0, count + last.3);
        }
        if state == OutputEndsFull {
            return Err(Error::new("this row has more columns than a spreadsheet can hold"));
        }
        let raw = text.get(..length).unwrap_or_default();
        // A stray quote swallows the rows up to the next quote.
        let is_stray = raw.trim_end().contains('\n') && raw.matches('"').count() % 2 == 1;
        if state != Record || is_stray {
            return Err(Error::new("a quote is not closed; write a quote inside quotes as \"\""));
        }
        let (mut start, has_quotes) = (0, raw.contains('"'));
        let field = |&end: &usize| {
            let field = String::from_utf8_lossy(&output[start..end]);
            start = end;
            let is_quoted = || raw.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
            if field.trim() == field || (has_quotes && is_quoted()) {
                field.into_owned()
            } else {
                unquoted(field.trim())
            }
        };
        Ok((ends[..count].iter().map(field).collect(), length))
    }
}

fn unquoted(field: &str) -> String {
    match field.strip_prefix('"').and_then(|field| field.strip_suffix('"')) {
        Some(inner) => inner.replace("\"\"", "\""),
        None => field.to_owned(),
    }
}

/// Splits at spaces, but keeps the words of a name together, and a currency with its amount.
fn spaced(line: &str) -> Vec<String> {
    let words = words(line);
    let text = |span: &Range<usize>| &line[span.clone()];
    let is_header = !words.iter().any(|word| is_amount(text(word)))
        && words.iter().any(|word| role(text(word)).is_some());
    let mut fields: Vec<Range<usize>> = Vec::new();
    for word in words {
        let joins = |last: &Range<usize>| {
            let (left, right, both) = (text(last), text(&word), &line[last.start..word.end]);
            if is_header {
                right.starts_with('(') || currency(right).is_some()
            } else if is_amount(left) || is_amount(right) {
                is_amount(both) && !(is_amount(left) && is_amount(right))
            } else {
                word.start == last.end + 1 && !both.contains('"') && currency(right).is_none()
            }
        };
        match fields.last_mut() {
            Some(last) if joins(last) => last.end = word.end,
            _ => fields.push(word),
        }
    }
    fields.iter().map(|field| unquoted(text(field))).collect()
}

fn words(line: &str) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let (mut start, mut is_quoted) = (None, false);
    for (at, c) in line.char_indices() {
        is_quoted ^= c == '"' && line[start.unwrap_or(at)..].starts_with('"');
        if is_quoted || !matches!(c, ' ' | '\t' | '\u{3000}') {
            start.get_or_insert(at);
        } else if words.len() <= limits::TABLE_COLUMNS {
            words.extend(start.take().map(|start| start..at));
        }
    }
    words.extend(start.map(|start| start..line.len()));
    words
}
