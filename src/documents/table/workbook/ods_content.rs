//! The XML of an .ods workbook, with its repetitions left as ranges.

use std::collections::HashSet;
use std::io::BufRead;
use std::ops::Range;

use calamine::Dimensions;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute, xml};
use super::ods::CONTENT;
use super::{Sheet, as_shown, damaged};
use crate::base::error::Result;
use crate::base::limits;
use crate::documents::table::grid::too_many;
use crate::documents::table::words::UNCALCULATED;

#[derive(Default)]
pub(super) struct Table {
    pub(super) sheet: Sheet,
    /// Those that hold something.
    pub(super) rows: Vec<Row>,
    pub(super) merged: Vec<Dimensions>,
}

#[derive(Default)]
pub(super) struct Row {
    pub(super) lines: Range<usize>,
    pub(super) is_hidden: bool,
    pub(super) cells: Vec<RepeatedCell>,
}

pub(super) struct RepeatedCell {
    pub(super) columns: Range<usize>,
    pub(super) text: String,
    pub(super) is_number: bool,
}

pub(super) fn read(archive: &mut Archive) -> Result<Vec<Table>> {
    let (mut reader, mut buffer) = (xml(archive, CONTENT)?, Vec::new());
    let (mut tables, mut table, mut row) = (Vec::new(), Table::default(), Row::default());
    let (mut style, mut hidden_styles) = (None, HashSet::new());
    let (mut line, mut column, mut bytes) = (1usize, 0usize, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "name"),
                "table-properties" if attribute(&tag, "display").is_some_and(|d| d == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table" => {
                    table.sheet.name = attribute(&tag, "name").unwrap_or_default();
                    table.sheet.is_hidden =
                        attribute(&tag, "style-name").is_some_and(|s| hidden_styles.contains(&s));
                    line = 1;
                }
                "table-row" => {
                    row.lines = line..line.saturating_add(count(&tag, "number-rows-repeated"));
                    row.is_hidden = attribute(&tag, "visibility").is_some_and(|v| v != "visible");
                    (line, column) = (row.lines.end, 0);
                }
                "table-cell" | "covered-table-cell" => {
                    let columns =
                        column..column.saturating_add(count(&tag, "number-columns-repeated"));
                    table.merged.extend(merged_area(&tag, row.lines.start, column));
                    column = columns.end;
                    let (text, is_number) = value(&tag, paragraphs(&mut reader)?);
                    bytes += text.len();
                    if bytes > limits::FILE_BYTES {
                        return Err(too_many(limits::FILE_BYTES, "bytes of text", row.lines.start));
                    } else if !text.trim().is_empty() {
                        row.cells.push(RepeatedCell { columns, text, is_number });
                    }
                }
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "table-row" if !row.cells.is_empty() => table.rows.push(std::mem::take(&mut row)),
                "table" if tables.len() == limits::TABLE_COLUMNS => {
                    return Err(damaged("it has too many sheets"));
                }
                "table" => tables.push(std::mem::take(&mut table)),
                "spreadsheet" => return Ok(tables),
                _ => {}
            },
            Event::Eof => return Err(damaged("it holds no whole spreadsheet")),
            _ => {}
        }
    }
}

/// A number of repetitions, which is 1 unless stated. One too large to hold is past every limit.
fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX))
}

fn merged_area(cell: &BytesStart, line: usize, column: usize) -> Option<Dimensions> {
    let (rows, columns) =
        (count(cell, "number-rows-spanned"), count(cell, "number-columns-spanned"));
    let last =
        |first: u32, span: usize| first.checked_add(u32::try_from(span.checked_sub(1)?).ok()?);
    let start = (u32::try_from(line.checked_sub(1)?).ok()?, u32::try_from(column).ok()?);
    let end = (last(start.0, rows)?, last(start.1, columns)?);
    (start != end).then(|| Dimensions::new(start, end))
}

/// A cell's text, and whether it is a number. `shown` is that text as the cell's format shows it.
fn value(cell: &BytesStart, shown: String) -> (String, bool) {
    // LibreOffice saves an error with the value 0, and tells it in a second `value-type`.
    let is_error = cell
        .attributes()
        .with_checks(false)
        .flatten()
        .any(|a| a.key.local_name().as_ref() == "value-type" && a.value == "error");
    let number = attribute(cell, "value").and_then(|number| number.parse().ok());
    match (attribute(cell, "value-type").as_deref(), number) {
        _ if is_error => (shown, false),
        (Some("float" | "currency" | "percentage"), Some(number)) => (as_shown(number), true),
        (Some("date"), _) => {
            let date = attribute(cell, "date-value").unwrap_or(shown);
            (date.split('T').next().unwrap_or_default().to_owned(), false)
        }
        (None | Some("float"), None)
            if shown.is_empty() && attribute(cell, "formula").is_some() =>
        {
            (UNCALCULATED.to_owned(), false)
        }
        _ => (
            attribute(cell, "string-value").filter(|text| !text.is_empty()).unwrap_or(shown),
            false,
        ),
    }
}

/// Reads to the end of a cell, and returns its own paragraphs, without those of a comment or a drawing.
fn paragraphs(reader: &mut Reader<impl BufRead>) -> Result<String> {
    let (mut text, mut buffer) = (String::new(), Vec::new());
    let (mut depth, mut is_in_paragraph) = (0usize, false);
    while text.len() <= limits::FILE_BYTES {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                match tag.local_name().as_ref() {
                    "p" if depth == 0 => {
                        is_in_paragraph = true;
                        text.extend((!text.is_empty()).then_some('\n'));
                    }
                    "s" if is_in_paragraph => {
                        text += &" ".repeat(count(&tag, "c").min(limits::LINE_BYTES))
                    }
                    "tab" if is_in_paragraph => text.push('\t'),
                    "line-break" if is_in_paragraph => text.push('\n'),
                    _ => {}
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => break,
            Event::End(_) => {
                depth -= 1;
                is_in_paragraph &= depth > 0;
            }
            Event::Text(part) if is_in_paragraph => text += &part,
            Event::CData(part) if is_in_paragraph => text += &part,
            Event::GeneralRef(name) if is_in_paragraph => {
                text += &unescape(&format!("&{};", &*name)).map_err(damaged)?;
            }
            Event::Eof => return Err(damaged("it ends inside a cell")),
            _ => {}
        }
    }
    Ok(text)
}
