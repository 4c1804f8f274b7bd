//! The options for new Sudokus.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::request::{Request, ready_holes};
use crate::base::error::{Result, bail};
use crate::base::text::read_range;
use crate::kit::deduction::{Difficulty, Grade};
use crate::kit::family::Symmetry;
use crate::kit::grid::Size;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GenerateOptions {
    /// The side of the grid. The default is 9.
    pub(crate) size: Option<usize>,
    /// Further rules, such as `killer`.
    pub(crate) variant: Vec<String>,
    /// A setter's sketch to finish, as text or a link. Its clues are kept.
    pub(crate) from: Option<String>,
    /// Finishes it even if its drawings or words may be further rules.
    pub(crate) ignore_unread: bool,
    /// The number of empty cells, such as `50-55`.
    pub(crate) holes: Option<String>,
    /// 1, 2 or 3, for few, some or many empty cells.
    pub(crate) level: Option<u8>,
    pub(crate) grade: Option<Grade>,
    /// A range of difficulties, such as `4.2-4.4`.
    pub(crate) rating: Option<String>,
    /// The least number of empty cells in each row.
    pub(crate) row_holes: usize,
    /// No clue can be removed without losing uniqueness.
    pub(crate) minimal: bool,
    pub(crate) symmetry: Symmetry,
    /// Asks for the half-turn symmetry of printed puzzles, where the other options allow it.
    #[serde(skip)]
    pub(crate) prefers_symmetry: bool,
    pub(crate) allow_multiple: bool,
    /// Gives finished grids instead of puzzles.
    pub(crate) full: bool,
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.size = Some(size.side()?);
        Ok(())
    }

    /// These options with the symmetry that is preferred, unless it would stand in the way of the rest.
    pub(super) fn with_preferred_symmetry(&self) -> Option<Self> {
        if !self.prefers_symmetry || self.minimal || self.from.is_some() {
            return None;
        }
        let symmetric =
            Self { symmetry: Symmetry::Rotate180, prefers_symmetry: false, ..self.clone() };
        let Request { holes, geometry, variants, .. } = symmetric.request().ok()?;
        let is_ready = holes[0] <= ready_holes(geometry) * 19 / 20 || !variants.is_empty();
        is_ready.then_some(symmetric)
    }

    pub(super) fn refuse_conflicts(&self) -> Result<()> {
        if self.level.is_some_and(|level| !(1..=3).contains(&level)) {
            bail!("⟨level⟩ must be 1, 2 or 3");
        }
        let (holes, level) = (("holes", self.holes.is_some()), ("level", self.level.is_some()));
        let (grade, rating) = (("grade", self.grade.is_some()), ("rating", self.rating.is_some()));
        let (full, multiple) = (("full", self.full), ("allow_multiple", self.allow_multiple));
        let (minimal, row_holes) = (("minimal", self.minimal), ("row_holes", self.row_holes > 0));
        for ((name, is_given), others) in [
            (level, &[holes][..]),
            (rating, &[grade]),
            (multiple, &[grade, rating, minimal]),
            (full, &[grade, rating, holes, level, row_holes, minimal]),
        ] {
            if let Some((other, _)) = others.iter().find(|other| is_given && other.1) {
                bail!("⟨{name}⟩ cannot be used with ⟨{other}⟩");
            }
        }
        Ok(())
    }
}

pub(crate) fn read_ratings(text: &str) -> Result<RangeInclusive<Difficulty>, &'static str> {
    read_range(text).map_err(|_| "give two ratings up to 25.5 with one decimal at most, the lower first, such as 4.2-4.4")
}
