//! The font for characters that the built-in one lacks: the user's file, or one of the system's.

use std::path::Path;

use fontdb::{Database, FaceInfo, Style, Weight};

use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::ordering::Ordered;
use crate::kit::drawing::{Font, FontFile};

pub(super) fn read_font(path: &Path) -> Result<FontFile> {
    let unreadable = |error| Error::new(format!("this font cannot be read: {error}"));
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > limits::FILE_BYTES as u64 {
        bail!("a font is a file of up to {} MiB", limits::FILE_BYTES >> 20);
    }
    FontFile::new(std::fs::read(path).map_err(unreadable)?, 0)
}

/// The system's font that has the most of `characters`, if one has any.
pub(super) fn find_font(characters: &[char]) -> Option<FontFile> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let (mut best, mut most) = (None, 0);
    for face in fonts.faces().ordered_by_key(|face| preference(face)) {
        let count = |data: &[u8], index| {
            Font::parse(data, index)
                .map_or(0, |font| characters.iter().filter(|&&c| font.has(c)).count())
        };
        match fonts.with_face_data(face.id, count) {
            Some(count) if count > most => (best, most) = (Some(face.id), count),
            _ => {}
        }
        if most == characters.len() {
            break;
        }
    }
    fonts.with_face_data(best?, |data, index| FontFile::new(data.to_vec(), index).ok())?
}

/// A font for Chinese, or an error that says what to install.
pub(super) fn chinese_font() -> Result<FontFile> {
    let sample = ['题', '答', '数', '简', '，'];
    let has_all =
        |file: &FontFile| file.font().is_ok_and(|font| sample.iter().all(|&c| font.has(c)));
    find_font(&sample).filter(has_all).ok_or_else(|| {
        Error::new(
            "no font on this system has Chinese characters; install Noto Sans CJK \
             (`apt install fonts-noto-cjk` on Debian or Ubuntu), or give a font's file with ⟨font⟩",
        )
    })
}

/// Plain fonts without serifs come first, since they go with the built-in one, and then those made for
/// Simplified Chinese. The name makes the choice the same every time.
fn preference(face: &FaceInfo) -> (bool, bool, bool, &str) {
    let name = face.post_script_name.as_str();
    let is_plain = face.style == Style::Normal && face.weight == Weight::NORMAL && !face.monospaced;
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    (
        !is_plain || has(&["Mono"]),
        !has(&["Sans", "Hei", "PingFang"]),
        !has(&["sc-", "SC", "GB"]),
        name,
    )
}
