//! The zip archive of XML parts that an .xlsx or .ods workbook is.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use super::damaged;
use crate::base::error::{Result, bail};
use crate::base::limits;

pub(super) type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Checks the size by unpacking into nothing, because the sizes that an archive declares may be false.
pub(super) fn open(bytes: &[u8]) -> Result<Archive<'_>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::FILE_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        if size > room {
            bail!("a workbook may unpack to at most {} MiB", limits::FILE_BYTES >> 20);
        }
        room -= size;
    }
    Ok(archive)
}

pub(super) fn xml(archive: &mut Archive, part: &str) -> Result<quick_xml::Reader<impl BufRead>> {
    // Some programs write names in another case, or with backslashes.
    let is_part = |&index: &usize| {
        let name = archive.name_for_index(index).and_then(Result::ok);
        name.is_some_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(part))
    };
    let index = (0..archive.len()).find(is_part).ok_or_else(|| damaged("a part is missing"))?;
    let part = BufReader::new(archive.by_index(index).map_err(damaged)?);
    let mut reader = quick_xml::Reader::from_reader(part);
    reader.config_mut().check_end_names = false;
    reader.config_mut().expand_empty_elements = true;
    Ok(reader)
}

pub(super) fn elements(
    archive: &mut Archive,
    part: &str,
    name: &str,
    each: &mut dyn FnMut(&BytesStart),
) -> Result<()> {
    let (mut reader, mut buffer) = (xml(archive, part)?, Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == name => each(&tag),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|a| a.key.local_name().as_ref() == name);
    let value = found?.value;
    Some(quick_xml::escape::unescape(&value).as_deref().unwrap_or(&value).to_owned())
}
