//! Bytes into text, in the encodings that people save files in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use itertools::Itertools;

use crate::error::{Error, Result, bail};
use crate::text::quoted;

/// A build without `spreadsheets` is only ever given strings, and is spared the tables of other encodings.
pub(super) const READS_FILES: bool = cfg!(feature = "spreadsheets");

/// The encoding that a user names.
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
    let (text, encoding, is_malformed) = match READS_FILES {
        true => chosen.or_else(|| announced(bytes)).unwrap_or_else(|| guess(bytes)).decode(bytes),
        false => (decode_line(bytes), UTF_8, false),
    };
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    let is_wrong = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    match text.find(is_wrong) {
        Some(at) => {
            let cause = format!(
                "this is not {} text; save it as UTF-8, or name its encoding with ⟨encoding⟩",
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
        Ok(text) if READS_FILES => Cow::Borrowed(text),
        Ok(text) => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
        Err(_) if !READS_FILES => String::from_utf8_lossy(bytes),
        Err(_) => guess(bytes).decode_without_bom_handling(bytes).0,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let is_chinese = match detector.guess(None, Utf8Detection::Deny) {
        detected if detected == GBK => true,
        detected => detected != WINDOWS_1252 && is_little_chinese(bytes),
    };
    // The hint of a Western domain keeps a lone `£` from being taken for another script.
    if is_chinese { GBK } else { detector.guess(Some(b"uk"), Utf8Detection::Deny) }
}

/// Whether all that is not ASCII is a few of GBK's signs, box lines and commonest characters, too few for the detector.
fn is_little_chinese(bytes: &[u8]) -> bool {
    const FEW: usize = 12;
    let is_common = |pair: &[u8]| matches!(pair, [0xa1..=0xa3 | 0xa9 | 0xb0..=0xd7, 0xa1..=0xfe]);
    let pairs = || bytes.split(u8::is_ascii).flat_map(|run| run.chunks(2));
    pairs().all(is_common) && pairs().unique().count() <= FEW
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn legacy_encodings_are_told_apart() {
        for text in
            ["活动数目\t分数\n5\t1.2\n", "名称,金额\n张三,5\n", "分数\n1\n", "６＋４＝４", "┌───┐"]
        {
            assert_eq!(decode(&GBK.encode(text).0, None).unwrap(), text);
        }
        for text in ["name;amount\nMüller;5 €\n", "Café,£3\n", "Größe,1\nÅsa,2\n"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0, None).unwrap(), text);
        }
    }

    #[test]
    fn other_scripts_are_left_to_the_detector() {
        use encoding_rs::{BIG5, EUC_KR, SHIFT_JIS, WINDOWS_1251};
        for (encoding, text) in [
            (WINDOWS_1251, "name,amount\nОплата_аренды,5\nВозврат_товара,7\n"),
            (WINDOWS_1251, "name,amount\nОплата аренды,5\n"),
            (BIG5, "名稱,金額\n辦公室租金,5\n客戶退款,7\n"),
            (SHIFT_JIS, "名前,金額\n事務所の家賃,5\nお客様への返金,7\n"),
            (EUC_KR, "이름,금액\n사무실 임대료,5\n고객 환불 처리,7\n"),
            (WINDOWS_1252, "name,amount\nA,£5\nB,£7\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, None).unwrap(), text);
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
