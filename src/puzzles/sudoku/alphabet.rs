//! The symbols that a grid's values are written in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Alphabet {
    /// Decimal numbers, from 1
    Numbers,
    /// 1 to 9, then A for 10
    #[serde(rename = "1-9A")]
    DigitsThenLetters,
    /// 0 for the first value, up to 9, then A
    #[serde(rename = "0-9A")]
    FromZero,
    /// A for the first value
    #[serde(rename = "A-Z")]
    Letters,
}

impl Alphabet {
    /// How `value`, from 1, is written.
    pub(crate) fn symbol(self, value: u32) -> String {
        let digit =
            |index| char::from_digit(index, 36).unwrap_or('?').to_ascii_uppercase().to_string();
        match self {
            Self::Numbers => value.to_string(),
            Self::DigitsThenLetters => digit(value),
            Self::FromZero => digit(value.wrapping_sub(1)),
            Self::Letters => digit(value + 9),
        }
    }
}
