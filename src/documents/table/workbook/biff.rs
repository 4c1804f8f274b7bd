//! A first pass over the records of an .xls workbook, as [MS-XLS] defines them.
//!
//! calamine does not tell which rows are hidden, and it copies a shared string or formula into every
//! cell that uses it, so that a small file could fill the memory.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use super::damaged;
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::text::grouped;

const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const PASSWORD: usize = 0x2f;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const NUMBER_RUN: usize = 0xbd;
const SHARED_STRINGS: usize = 0xfc;
const STRING_CELL: usize = 0xfd;
const ROW: usize = 0x208;
const SHARED_FORMULAS: [usize; 2] = [0x221, 0x4bc];
const OTHER_CELLS: [usize; 5] = [0xd6, 0x203, 0x204, 0x205, 0x27e];
const BEGINNING: usize = 0x809;

const LOCKED: &str = "this workbook has a password; save it without one";

/// Refuses a workbook that is past the limits. Returns the hidden lines of each sheet.
pub(super) fn survey(file: &[u8]) -> Result<Vec<HashSet<usize>>> {
    let stream = workbook_stream(file)?;
    let (mut starts, mut string_parts, mut is_in_strings) = (Vec::new(), Vec::new(), false);
    for (kind, data) in records(&stream).take_while(|record| record.0 != END) {
        is_in_strings = kind == SHARED_STRINGS || (is_in_strings && kind == CONTINUE);
        match kind {
            PASSWORD => bail!("{LOCKED}"),
            SHEET => starts.push(integer(data, 0, 4)),
            SHARED_STRINGS => string_parts = vec![data.get(8..).unwrap_or_default()],
            CONTINUE if is_in_strings => string_parts.push(data),
            _ => {}
        }
    }
    let lengths = string_lengths(&string_parts);
    let (mut cells, mut text, mut surveyed, mut sheets) = (0, 0usize, 0, Vec::new());
    for start in starts {
        let (mut hidden, mut depth, mut formulas, mut longest_formula) =
            (HashSet::new(), 0, 0usize, 0);
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            surveyed += 4 + data.len();
            match kind {
                // A chart's records lie inside its sheet's.
                BEGINNING => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                ROW if integer(data, 12, 1) & 0x20 != 0 => hidden.extend([integer(data, 0, 2) + 1]),
                STRING_CELL => {
                    cells += 1;
                    text = text.saturating_add(*lengths.get(integer(data, 6, 4)).unwrap_or(&0));
                }
                FORMULA => formulas += 1,
                NUMBER_RUN => cells += data.len().saturating_sub(6) / 6,
                _ if SHARED_FORMULAS.contains(&kind) => {
                    longest_formula = longest_formula.max(data.len())
                }
                _ => cells += usize::from(OTHER_CELLS.contains(&kind)),
            }
        }
        cells += formulas;
        text = text.saturating_add(formulas.saturating_mul(longest_formula));
        if surveyed > stream.len() {
            return Err(damaged("its sheets overlap"));
        } else if cells > limits::TABLE_CELLS {
            bail!("a workbook may have at most {} cells", grouped(limits::TABLE_CELLS));
        } else if text > limits::FILE_BYTES {
            bail!("a workbook may unpack to at most {} MiB", limits::FILE_BYTES >> 20);
        }
        sheets.push(hidden);
    }
    Ok(sheets)
}

fn workbook_stream(file: &[u8]) -> Result<Vec<u8>> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    if container.exists("EncryptedPackage") {
        bail!("{LOCKED}");
    }
    let name = if container.exists("Workbook") { "Workbook" } else { "Book" };
    let stream = container.open_stream(name).map_err(|_| damaged("it holds no sheets"))?;
    let mut bytes = Vec::new();
    stream.take(file.len() as u64).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

/// The kind and the data of each record.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (record, rest) = stream.split_at_checked(4 + integer(stream, 2, 2))?;
        stream = rest;
        Some((integer(record, 0, 2), &record[4..]))
    })
}

/// Little-endian, and 0 past the end.
fn integer(data: &[u8], at: usize, bytes: usize) -> usize {
    let bytes = data.get(at..at + bytes).unwrap_or_default();
    bytes.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The characters of each shared string. A string may go on in the next part, in another width.
fn string_lengths(parts: &[&[u8]]) -> Vec<usize> {
    let (mut parts, mut lengths) = (parts.iter().copied(), Vec::new());
    let mut rest: &[u8] = &[];
    let skip = |data: &mut &[u8], bytes: usize| *data = &data[bytes.min(data.len())..];
    loop {
        while rest.is_empty() {
            let Some(next) = parts.next() else { return lengths };
            rest = next;
        }
        let (mut characters, mut flags) = (integer(rest, 0, 2), integer(rest, 2, 1));
        let (runs, phonetics) =
            (if flags & 8 == 0 { 0 } else { 2 }, if flags & 4 == 0 { 0 } else { 4 });
        let mut trailer = 4 * integer(rest, 3, runs) + integer(rest, 3 + runs, phonetics);
        skip(&mut rest, 3 + runs + phonetics);
        lengths.push(characters);
        loop {
            let width = 1 + (flags & 1);
            let here = characters.min(rest.len() / width);
            skip(&mut rest, here * width);
            characters -= here;
            if characters == 0 {
                break;
            }
            let Some(next) = parts.next() else { return lengths };
            (flags, rest) = (integer(next, 0, 1), next.get(1..).unwrap_or_default());
        }
        while trailer > rest.len() {
            trailer -= rest.len();
            let Some(next) = parts.next() else { return lengths };
            rest = next;
        }
        skip(&mut rest, trailer);
    }
}
