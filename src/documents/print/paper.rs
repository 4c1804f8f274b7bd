//! The size of a page, and the style of what is on it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Point;

const MILLIMETRE: f32 = 72.0 / 25.4;
/// In millimetres. A smaller page has no room for a puzzle below its rules.
const SIDES: (f32, f32) = (100.0, 1000.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    #[default]
    Worksheet,
    Book,
}

/// Its width and height, in points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Paper(pub(super) Point);

impl Paper {
    pub(crate) const A4: Self = Self((595.28, 841.89));
    const A5: Self = Self((419.53, 595.28));
    const LETTER: Self = Self((612.0, 792.0));
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace('×', "x").replace(' ', "");
        let trim_size = |(unit, points): (&str, f32)| {
            let (width, height) = text.strip_suffix(unit)?.split_once('x')?;
            let length = |number: &str| Some(number.parse::<f32>().ok()? * points);
            length(width).zip(length(height))
        };
        let units = [("in", 72.0), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];
        let (least, most) = SIDES;
        let is_allowed = |side: f32| (least..=most).contains(&(side / MILLIMETRE).round());
        match (&text[..], units.into_iter().find_map(trim_size)) {
            ("a4", _) => Ok(Self::A4),
            ("a5", _) => Ok(Self::A5),
            ("letter", _) => Ok(Self::LETTER),
            (_, Some(size)) if is_allowed(size.0) && is_allowed(size.1) => Ok(Self(size)),
            (_, Some(_)) => Err(format!("each side of a page is from {least} to {most} mm long")),
            (_, None) => {
                Err("a paper is a4, a5, letter, or a width and a height such as 6x9in or 148x210mm"
                    .into())
            }
        }
    }
}

impl TryFrom<String> for Paper {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Paper> for String {
    fn from(Paper((width, height)): Paper) -> Self {
        format!("{width}x{height}pt")
    }
}
