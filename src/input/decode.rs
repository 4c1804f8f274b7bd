//! Bytes into text, in the encodings that people save files in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result, bail};
use crate::text::quoted;

/// The encoding that `--encoding` names.
pub(crate) fn encoding_named(label: &str) -> Result<&'static Encoding> {
    match Encoding::for_label_no_replacement(label.as_bytes()) {
        Some(encoding) => Ok(encoding),
        None => {
            bail!("{} is not an encoding; try utf-8, utf-16, gbk or windows-1252", quoted(label))
        }
    }
}

/// The encoding that a file's first bytes give away: by a byte-order mark, or by the zero halves of UTF-16.
pub(super) fn announced(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let start = &start[..start.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) * 8 < start.len() || even.max(odd) <= even.min(odd) * 2 {
        return None;
    }
    Some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// Decodes a whole file, and ends every line with `\n`.
pub(crate) fn decode(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<String> {
    let encoding = chosen.or_else(|| announced(bytes)).unwrap_or_else(|| guess(bytes));
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let is_wrong = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    match text.find(is_wrong) {
        Some(at) => {
            let cause = format!(
                "this is not {} text; save it as UTF-8, or name its encoding with --encoding",
                encoding.name()
            );
            Err(Error::new(cause).at_line(text[..at].matches('\n').count() + 1))
        }
        None => Ok(text),
    }
}

/// Decodes one line of a stream whose encoding nothing announced.
pub(super) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => guess(bytes).decode_without_bom_handling(bytes).0,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // On a few words the detector confuses neighbouring encodings, so it only says which family.
    let detected = detector.guess(None, Utf8Detection::Deny);
    if detected == GBK || (detected != WINDOWS_1252 && is_everyday_chinese(bytes)) {
        GBK
    } else {
        WINDOWS_1252
    }
}

/// Everyday Chinese is the part of GBK in which both bytes of a character are high.
fn is_everyday_chinese(bytes: &[u8]) -> bool {
    let mut runs = bytes.split(u8::is_ascii);
    runs.all(|run| run.len().is_multiple_of(2) && run.iter().all(|&byte| byte >= 0xa1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legacy_encodings_are_told_apart() {
        for text in ["活动数目\t分数\n5\t1.2\n", "名称,金额\n张三,5\n", "分数\n1\n", "６＋４＝４"]
        {
            assert_eq!(decode(&GBK.encode(text).0, None).unwrap(), text);
        }
        for text in ["name;amount\nMüller;5 €\n", "Café,£3\n", "Größe,1\nÅsa,2\n"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0, None).unwrap(), text);
        }
    }

    #[test]
    fn utf_16_needs_no_byte_order_mark() {
        let little: Vec<u8> = "a,1\r\nb,2".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}a,1\rb,2".encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(&little, None).unwrap(), "a,1\nb,2");
        assert_eq!(decode(&big, None).unwrap(), "a,1\nb,2");
    }

    #[test]
    fn malformed_text_names_its_line() {
        assert_eq!(decode(b"a\nb\xff\n", Some(UTF_8)).unwrap_err().line(), Some(2));
    }
}
