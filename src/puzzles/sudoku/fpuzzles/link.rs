//! Finds a link in a line, as people paste it, and says why other links of the same sites cannot be read.

use std::borrow::Cow;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::packing::{damaged, unpack};
use super::read::{parse, read};
use super::{Object, packing};
use crate::base::error::{Error, Result};
use crate::base::text::quoted;
use crate::puzzles::sudoku::Sudoku;

/// Every packed JSON object starts so, and with [`BARE_START`] if no space follows its brace.
const START: &str = "N4";
const BARE_START: &str = "N4Ig";
/// Shorter than any packed grid, and longer than any word.
const SHORTEST_BARE: usize = 40;
const BEFORE_PAYLOAD: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
const BEFORE_DRAWINGS: [&str; 2] = ["scl", "ctc"];
const HOSTS: [&str; 4] = ["sudokupad.", "crackingthecryptic.", "f-puzzles.", "tinyurl."];
/// What stands around a link in prose, Markdown and tables.
const BOUNDS: [char; 14] = [' ', '\t', ',', ';', '|', '"', '\'', '`', '<', '>', '(', ')', '[', ']'];
/// How many symbols may be read in all, while slashes are put back.
const REPAIR_EFFORT: usize = 4_000_000;

const ADVICE: &str = "export the full link from f-puzzles, which has `?load=` in it, or write the puzzle as a `variant`";

/// The puzzle of a line that has a full link or a bare payload. `ignore` is given the text beside it.
pub(in crate::puzzles::sudoku) fn read_link(
    line: &str,
    ignore: impl FnMut(&str),
) -> Option<Result<Sudoku>> {
    let line = decoded(line);
    let (before, payload) = line.split_at(payload_start(&line)?);
    (!has_comment(before)).then(|| read_payload(before, payload, ignore))
}

/// A link after the start of a comment only says where the line's puzzle came from.
pub(in crate::puzzles::sudoku) fn has_comment(before: &str) -> bool {
    before.contains(" #") || before.contains("\t#")
}

pub(in crate::puzzles::sudoku) fn several_links() -> Error {
    Error::new("this line has several links; give each a line of its own")
}

/// Whether an argument is a link, even one that cannot be read.
pub(crate) fn is_link(argument: &str) -> bool {
    payload_start(&decoded(argument)).is_some() || refusal(argument).is_some()
}

/// Why a link without a payload of f-puzzles cannot be read, if it is to one of their sites.
pub(in crate::puzzles::sudoku) fn refusal(link: &str) -> Option<Error> {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (host, path) = address.split_once('/').unwrap_or_default();
    if path.contains('=') && address.contains("penpa") {
        return Some(Error::new(
            "this is a link of Penpa+, which puzzlesat does not read; set the puzzle in f-puzzles and export its link, or write it as a `variant`",
        ));
    }
    let is_known = HOSTS.iter().any(|known| host.contains(known));
    let path = if is_known { path } else { link };
    let starts_with = |prefix: &str| path.split(['/', '=']).any(|part| part.starts_with(prefix));
    if BEFORE_DRAWINGS.iter().any(|prefix| starts_with(&format!("{prefix}{START}"))) {
        Some(only_drawings())
    } else if !is_known || path.is_empty() || starts_with("scf") {
        None
    } else if path.contains("load=") || starts_with("fpuz") {
        Some(damaged())
    } else {
        let link = quoted(link);
        Some(Error::new(format!("{link} is a link to a puzzle that only a server has; {ADVICE}")))
    }
}

pub(super) fn only_drawings() -> Error {
    Error::new(format!(
        "this is SudokuPad's own format, which has drawings in place of rules; {ADVICE}"
    ))
}

pub(super) fn fpuzzles_link(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", packing::pack(json))
}

/// Servers and chat programs merge two slashes in a path, so the second is escaped.
pub(super) fn sudokupad_link(json: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", packing::pack(json).replace("//", "/%2F"))
}

/// A link inside a redirecting one is encoded twice.
fn decoded(line: &str) -> Cow<'_, str> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy();
    match decode(line) {
        Cow::Owned(once) => percent_decode_str(&once).decode_utf8_lossy().into_owned().into(),
        same => same,
    }
}

fn payload_start(line: &str) -> Option<usize> {
    line.match_indices(START).map(|(start, _)| start).find(|&start| {
        let (before, payload) = line.split_at(start);
        BEFORE_PAYLOAD.iter().any(|prefix| before.ends_with(prefix))
            || (payload.starts_with(BARE_START)
                && payload.len() >= SHORTEST_BARE
                && (before.is_empty() || before.ends_with(BOUNDS)))
    })
}

fn read_payload(before: &str, payload: &str, mut ignore: impl FnMut(&str)) -> Result<Sudoku> {
    let (document, after) = match open(payload) {
        Err(error) if !before.ends_with('=') => with_slashes_restored(payload).ok_or(error),
        opened => opened,
    }?;
    if payload_start(&after).is_some() {
        return Err(several_links());
    }
    // The rest of the link itself is its address and its settings.
    let is_in_link = |c| !BOUNDS.contains(&c);
    for beside in [before.trim_end_matches(is_in_link), after.trim_start_matches(is_in_link)] {
        ignore(beside.trim_matches(BOUNDS));
    }
    read(document)
}

/// The document at the start of `payload`, and the text after it.
fn open(payload: &str) -> Result<(Object, String)> {
    let (json, length) = unpack(payload)?;
    Ok((parse(&json).map_err(|_| damaged())?, payload[length..].into()))
}

/// SudokuPad opens a link whose `//` were merged into `/` on its way, so such links are in use.
fn with_slashes_restored(payload: &str) -> Option<(Object, String)> {
    let tries = REPAIR_EFFORT / payload.len();
    let slashes = payload.match_indices('/').map(|(place, _)| place);
    slashes.powerset().skip(1).take(tries.min(2_000)).find_map(|doubled| {
        let mut restored = payload.to_owned();
        doubled.into_iter().rev().for_each(|place| restored.insert(place, '/'));
        open(&restored).ok()
    })
}
