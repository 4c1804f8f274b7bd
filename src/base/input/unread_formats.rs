//! Formats that people have and that most readers lack, each with what to give instead.

use crate::base::error::{Result, bail};

/// A format shows itself within so many bytes.
const SEARCHED: usize = 2048;

const EXPORT_CSV: &str = "export the statement from your bank as CSV or .xlsx";
const TYPE_IT: &str = "give the puzzle as text or as a link, or a table as CSV or .xlsx";

pub(crate) const SAVED_GAME: &str = "a saved game of Simon Tatham's puzzles";
pub(crate) const WEBPBN: &str = "a nonogram in webpbn's XML";

/// `start` is the start of a file, before it is decoded.
pub(super) fn refuse_unread_format(start: &[u8], also_read: &[&str]) -> Result<()> {
    let start = &start[..start.len().min(SEARCHED)];
    let lossy = String::from_utf8_lossy(start);
    let text = lossy.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let begins = |signatures: &[&[u8]]| signatures.iter().any(|it| start.starts_with(it));
    let has_tag = |tag: &str| text.starts_with('<') && text.contains(tag);
    let has_line = |field: &str| text.split(['\n', '\r']).any(|line| line.starts_with(field));
    let is_image = begins(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"])
        || (begins(&[b"BM"]) && start.get(6..10) == Some(&[0; 4]))
        || matches!(start.get(8..12), Some(b"WEBP" | b"heic" | b"avif"))
        || has_tag("<svg");
    let (format, advice) = if text.starts_with("OFXHEADER") || has_tag("<OFX>") {
        ("an OFX or QFX statement", EXPORT_CSV)
    } else if has_tag("BkToCstmr") || has_tag(":camt.") {
        ("a CAMT statement", EXPORT_CSV)
    } else if has_line(":20:") && has_line(":25:") {
        ("an MT940 statement", EXPORT_CSV)
    } else if ["!Type:", "!Account", "!Option:"].iter().any(|it| text.starts_with(it)) {
        ("a QIF statement", EXPORT_CSV)
    } else if text.starts_with("%PDF-") {
        ("a PDF document", TYPE_IT)
    } else if is_image {
        ("an image", TYPE_IT)
    } else if begins(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"]) {
        ("a workbook or an archive", "save or unpack it as text or CSV")
    } else if text.starts_with("pzprv3") {
        ("a pzprv3 file of puzz.link", "open it there, and export its URL")
    } else if text.starts_with("SAVEFILE:") {
        (SAVED_GAME, "name its genre of pencil puzzle")
    } else if has_tag("<puzzleset") {
        (WEBPBN, "name the genre `nonogram`")
    } else {
        return Ok(());
    };
    match format {
        _ if also_read.contains(&format) => Ok(()),
        SAVED_GAME | WEBPBN => bail!("this is {format}; {advice}"),
        _ => bail!("this is {format}, which puzzlesat does not read; {advice}"),
    }
}
