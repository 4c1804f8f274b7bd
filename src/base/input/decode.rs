//! Bytes into text, in the encodings that people save files in.

use std::fmt;
use std::sync::{Arc, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::unread_formats::refuse_unread_format;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::quoted;

/// Without this feature no request takes a file, so all input is UTF-8, and the tables of other encodings can go.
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

/// Takes a note for the user.
type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// How one file is decoded. Its clones share the encoding that was used.
#[derive(Clone, Default)]
pub(crate) struct Decoding {
    named: Option<&'static Encoding>,
    language: Language,
    used: Arc<OnceLock<&'static Encoding>>,
    listener: Option<Listener>,
}

impl Decoding {
    pub(crate) fn new(named: Option<&'static Encoding>, language: Language) -> Self {
        Self { named, language, ..Self::default() }
    }

    /// `listener` is given the [`Self::note`] as soon as there is one.
    pub(crate) fn telling(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.named.is_some()
    }

    /// A guess can be wrong, so whatever is said of a file must come with this.
    pub(crate) fn note(&self) -> Option<String> {
        let name = self.used.get().filter(|&&used| used != UTF_8)?.name();
        Some(format!("the text was read as {name}; ⟨encoding⟩ names another encoding"))
    }

    /// Settles the file's encoding by its first bytes.
    pub(super) fn choose(&self, start: &[u8], is_all: bool) -> &'static Encoding {
        let detected = || {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(start, is_all);
            // The hint of a Western domain keeps a lone `£` from being taken for another script.
            let domain = if self.language == Language::Chinese { b"cn" } else { b"uk" };
            detector.guess(Some(domain), Utf8Detection::Allow)
        };
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        let encoding = marked.or(self.named).unwrap_or_else(detected);
        if self.used.set(encoding).is_ok()
            && let Some((listener, note)) = self.listener.as_ref().zip(self.note())
        {
            listener(&note);
        }
        encoding
    }

    /// Decodes a whole file, and ends every line with `\n`.
    pub(crate) fn decode(&self, bytes: &[u8]) -> Result<String> {
        refuse_unread_format(bytes, &[])?;
        let (text, encoding, is_malformed) = match READS_FILES {
            true => self.choose(bytes, true).decode(bytes),
            false => (String::from_utf8_lossy(without_mark(bytes)), UTF_8, false),
        };
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into_owned()
        };
        let is_wrong = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
        match text.find(is_wrong) {
            Some(at) => Err(not_text(encoding).at_line(text[..at].matches('\n').count() + 1)),
            None => Ok(text),
        }
    }
}

impl fmt::Debug for Decoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.used.fmt(f)
    }
}

/// UTF-8 without its byte order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub(super) fn not_text(encoding: &'static Encoding) -> Error {
    Error::new(format!(
        "this is not {} text; save it as UTF-8, or name its encoding, as in ⟨encoding⟩ utf-16le",
        encoding.name()
    ))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_legacy_encoding_is_detected_and_named() {
        for (encoding, language, text) in [
            (GBK, Language::English, "活动数目\t分数\n5\t1.2\n"),
            (GBK, Language::Chinese, "分数\n1\n"),
            (GBK, Language::Chinese, "６＋４＝４"),
            (WINDOWS_1252, Language::English, "name;amount\nMüller;5 €\n"),
            (WINDOWS_1252, Language::English, "name,amount\nA,£5\nB,£7\n"),
            (WINDOWS_1251, Language::English, "name,amount\nОплата_аренды,5\nВозврат_товара,7\n"),
            (BIG5, Language::English, "名稱,金額\n辦公室租金,5\n客戶退款,7\n"),
            (SHIFT_JIS, Language::English, "名前,金額\n事務所の家賃,5\nお客様への返金,7\n"),
            (EUC_KR, Language::English, "이름,금액\n사무실 임대료,5\n고객 환불 처리,7\n"),
        ] {
            let decoding = Decoding::new(None, language);
            assert_eq!(decoding.decode(&encoding.encode(text).0).unwrap(), text);
            assert!(decoding.note().unwrap().contains(encoding.name()), "{text}");
            let decoding = Decoding::new(None, language);
            assert_eq!(
                (decoding.decode(text.as_bytes()).unwrap(), decoding.note()),
                (text.into(), None)
            );
        }
    }

    #[test]
    fn utf_16_needs_its_mark_or_its_name() {
        let little: Vec<u8> = "a,1\r\nb,2".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}a,1\rb,2".encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert!(Decoding::default().decode(&little).unwrap_err().cause().contains("utf-16le"));
        let named = Decoding::new(Some(UTF_16LE), Language::English);
        assert_eq!(named.decode(&little).unwrap(), "a,1\nb,2");
        assert_eq!(Decoding::default().decode(&big).unwrap(), "a,1\nb,2");
    }

    #[test]
    fn malformed_text_names_its_line() {
        let named = Decoding::new(Some(UTF_8), Language::English);
        assert_eq!(named.decode(b"a\nb\xff\n").unwrap_err().line(), Some(2));
    }
}
