//! Rows that a workbook hides, by hand or by a filter. calamine does not tell them from the rest.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};

use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::options::HiddenRows;
use super::sheet::damaged;
use crate::error::{Error, Result};
use crate::text::counted;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Keeps, drops or refuses the hidden rows of `grid`, which is sheet number `sheet`, from 0.
pub(super) fn settle(
    grid: &mut Grid,
    workbook: &[u8],
    sheet: usize,
    choice: Option<HiddenRows>,
) -> Result<()> {
    if choice == Some(HiddenRows::Read) {
        return Ok(());
    }
    let mut archive = Archive::new(Cursor::new(workbook)).map_err(damaged)?;
    let part = sheet_part(&mut archive, sheet)?;
    let (mut hidden, mut line) = (HashSet::new(), 0usize);
    elements(&mut archive, &part, "row", &mut |row| {
        line = attribute(row, "r").and_then(|r| r.parse().ok()).unwrap_or(line.saturating_add(1));
        if attribute(row, "hidden").is_some_and(|truth| truth == "1" || truth == "true")
            && grid.records.binary_search_by_key(&line, |record| record.line).is_ok()
        {
            hidden.insert(line);
        }
    })?;
    let mut doubtful =
        grid.records.iter().filter(|record| hidden.contains(&record.line) && record.has_amount());
    if choice == Some(HiddenRows::Skip) {
        grid.records.retain(|record| !hidden.contains(&record.line));
    } else if let Some(first) = doubtful.next() {
        let cause = format!(
            "this row is hidden or filtered out ({} in all); give --hidden-rows read or --hidden-rows skip",
            counted(doubtful.count() + 1, "such row")
        );
        return Err(Error::new(cause).at_line(first.line));
    }
    Ok(())
}

fn sheet_part(archive: &mut Archive, sheet: usize) -> Result<String> {
    let is_workbook = |link: &BytesStart| {
        attribute(link, "Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
    };
    let workbook = linked_part(archive, "", is_workbook)?;
    let mut ids = Vec::new();
    elements(archive, &workbook, "sheet", &mut |sheet| ids.push(attribute(sheet, "id")))?;
    linked_part(archive, &workbook, |link| ids.get(sheet) == Some(&attribute(link, "Id")))
}

/// The part that one of `part`'s relationships leads to.
fn linked_part(
    archive: &mut Archive,
    part: &str,
    is_wanted: impl Fn(&BytesStart) -> bool,
) -> Result<String> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut target = None;
    elements(archive, &format!("{folder}_rels/{name}.rels"), "Relationship", &mut |link| {
        if is_wanted(link) {
            target = attribute(link, "Target");
        }
    })?;
    let target = target.ok_or_else(|| damaged("a link between its parts is missing"))?;
    Ok(target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from))
}

fn elements(
    archive: &mut Archive,
    part: &str,
    name: &str,
    each: &mut dyn FnMut(&BytesStart),
) -> Result<()> {
    // Some programs write names in another case, or with backslashes.
    let is_part = |&index: &usize| {
        let name = archive.name_for_index(index).and_then(Result::ok);
        name.is_some_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(part))
    };
    let index = (0..archive.len()).find(is_part).ok_or_else(|| damaged("a part is missing"))?;
    let part = BufReader::new(archive.by_index(index).map_err(damaged)?);
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => {
                each(&tag)
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|a| a.key.local_name().as_ref() == name);
    found.map(|attribute| attribute.value.into_owned())
}
