//! The values in a document: cells, lists and numbers, in the forms that its several writers give them.

use serde_json::Value;

use crate::base::error::{Error, Result, bail};
use crate::base::text::{quoted, to_ascii_forms};
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::Side;

/// A row and a column, from 1. Row and column 0 are outside the grid.
pub(super) type Place = (isize, isize);

pub(super) const DIRECTIONS: [(&str, Place); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// Writers say "not set" in all of these ways.
pub(crate) fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(entries) => entries.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

pub(super) fn shown(value: &Value) -> String {
    quoted(&value.as_str().map_or_else(|| value.to_string(), String::from))
}

pub(super) fn is_on(value: &Value) -> Result<bool> {
    match value {
        Value::Bool(true) => Ok(true),
        _ if is_unset(value) => Ok(false),
        _ => bail!("{} is neither true nor false", shown(value)),
    }
}

pub(crate) fn list(value: &Value) -> Result<&[Value]> {
    match value {
        Value::Array(entries) => Ok(entries),
        _ if is_unset(value) => Ok(&[]),
        _ => bail!("{} is no list", shown(value)),
    }
}

/// A field that an entry cannot do without, although it may be an empty list.
pub(super) fn field<'a>(entry: &'a Value, name: &str) -> Result<&'a Value> {
    let value = entry.get(name).filter(|value| !value.is_null());
    value.ok_or_else(|| Error::new(format!("it has no `{name}`")))
}

/// A whole number, as JSON or as a string. `9.0` is 9.
pub(super) fn integer(value: &Value) -> Option<i64> {
    let text = value.as_str().map_or_else(|| value.to_string().into(), to_ascii_forms);
    let text = text.trim();
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

pub(crate) fn number(value: &Value) -> Result<i64> {
    integer(value).ok_or_else(|| Error::new(format!("{} is no whole number", shown(value))))
}

pub(crate) fn optional_number(value: &Value) -> Result<Option<i64>> {
    (!is_unset(value)).then(|| number(value)).transpose()
}

pub(super) fn place(value: &Value) -> Result<Place> {
    let parse = || {
        let (row, column) = value.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
    };
    parse().ok_or_else(|| Error::new(format!("{} is no cell such as R1C2", shown(value))))
}

pub(super) fn place_name((row, column): Place) -> Value {
    format!("R{row}C{column}").into()
}

pub(super) fn place_of(cell: usize, geometry: Geometry) -> Place {
    let (row, column) = geometry.place(cell);
    (row as isize + 1, column as isize + 1)
}

pub(super) fn cell_at((row, column): Place, geometry: Geometry) -> Option<usize> {
    let index =
        |from_one: isize| usize::try_from(from_one - 1).ok().filter(|&i| i < geometry.size());
    Some(index(row)? * geometry.size() + index(column)?)
}

pub(super) fn cell(value: &Value, geometry: Geometry) -> Result<usize> {
    cell_at(place(value)?, geometry).ok_or_else(|| {
        Error::new(format!("{} is outside the {} grid", shown(value), geometry.dimensions()))
    })
}

pub(super) fn cells(value: &Value, geometry: Geometry) -> Result<Vec<usize>> {
    list(value)?.iter().map(|name| cell(name, geometry)).collect()
}

/// Where the clue of a side's row or column stands. `index` is from 0.
pub(super) fn outside_place(side: Side, index: usize, geometry: Geometry) -> Place {
    let (along, across) = (index as isize + 1, if side.is_far() { geometry.size() + 1 } else { 0 });
    if side.faces_rows() { (along, across as isize) } else { (across as isize, along) }
}

/// Every cell that an entry names, in whichever field.
pub(super) fn named_cells(entry: &Value) -> impl Iterator<Item = &str> {
    let paths = entry["lines"].as_array().into_iter().flatten().chain([&entry["cells"]]);
    paths.filter_map(Value::as_array).flatten().chain([&entry["cell"]]).filter_map(Value::as_str)
}
