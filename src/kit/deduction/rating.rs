//! How hard a puzzle or a step is for a person.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::base::language::{Language, tr};

/// From 1.0 up. For a classic 9x9 Sudoku it is on Sudoku Explainer's scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Difficulty {
    pub(crate) tenths: u8,
}

impl Difficulty {
    pub(crate) const MOST: Self = Self { tenths: u8::MAX };

    pub(crate) fn points(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub(crate) fn grade(self) -> Grade {
        let easier = [Grade::Easy, Grade::Medium, Grade::Hard];
        easier.into_iter().find(|grade| grade.range().contains(&self)).unwrap_or(Grade::Diabolical)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl FromStr for Difficulty {
    type Err = ();

    /// `4` or `4.2`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let tenths = format!("{whole}{tenth}")
            .parse()
            .ok()
            .filter(|_| !whole.is_empty() && tenth.len() == 1);
        tenths.map(|tenths| Self { tenths }).ok_or(())
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
    Diabolical,
}

impl Grade {
    pub(crate) fn range(self) -> RangeInclusive<Difficulty> {
        let (least, most) = match self {
            Self::Easy => (0, 14),
            Self::Medium => (15, 24),
            Self::Hard => (25, 49),
            Self::Diabolical => (50, u8::MAX),
        };
        Difficulty { tenths: least }..=Difficulty { tenths: most }
    }

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

/// The rating of a step, or of a puzzle, which is as hard as its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) difficulty: Difficulty,
    pub(crate) technique: &'static str,
    /// Whether trial and error was needed, for which the difficulty is only estimated.
    pub(crate) is_estimate: bool,
}

impl Rating {
    /// The rating of a puzzle that needs no step.
    pub(crate) const SOLVED: Self = Self {
        difficulty: Difficulty { tenths: 0 },
        technique: "already solved",
        is_estimate: false,
    };

    /// The rating of this solving path once `step` is added to it.
    pub(crate) fn with(self, step: Self) -> Self {
        let hardest = if step.difficulty > self.difficulty { step } else { self };
        Self { is_estimate: self.is_estimate || step.is_estimate, ..hardest }
    }

    /// `medium 2.3`, to print above a puzzle.
    pub(crate) fn label(self, language: Language) -> String {
        let (grade, rating) = (language.text(self.difficulty.grade().as_str()), self.difficulty);
        match self.is_estimate {
            true => tr!(language, "{grade} {rating} (estimate)", grade, rating),
            false => format!("{grade} {rating}"),
        }
    }
}
