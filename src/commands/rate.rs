//! `rate`: how hard a puzzle is for a person.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Details, Job, Report, Status};
use crate::budget::Halt;
use crate::family;

/// How hard a puzzle is for a person. It displays as `4.2 hard XY-wing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub(crate) rating: f64,
    pub(crate) grade: Cow<'static, str>,
    pub(crate) technique: Cow<'static, str>,
    pub(crate) estimate: bool,
}

impl From<family::Rating> for Rating {
    fn from(family::Rating { difficulty, technique, is_estimate }: family::Rating) -> Self {
        let (rating, grade) = (difficulty.points(), difficulty.grade().as_str().into());
        Self { rating, grade, technique: technique.into(), estimate: is_estimate }
    }
}

impl Rating {
    /// The figure, which is higher for a harder puzzle.
    pub fn points(&self) -> f64 {
        self.rating
    }

    /// The figure in a word, from `easy` up.
    pub fn grade(&self) -> &str {
        &self.grade
    }

    /// Whether the figure is only an estimate, because the known techniques ran out.
    pub fn is_estimate(&self) -> bool {
        self.estimate
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let caveat = if self.estimate { " (estimate)" } else { "" };
        write!(f, "{:.1} {} {}{caveat}", self.rating, self.grade, self.technique)
    }
}

impl Job<'_> {
    pub(super) fn rate(&self, report: &mut Report) -> Result<Status, Halt> {
        let rater = self.puzzle.rater()?;
        Ok(match &self.up_to_two()?[..] {
            [] => self.no_solution(report),
            [solution] => {
                report.details = Details::Rating(rater.rate(solution, self.run.budget)?.into());
                Status::Rated
            }
            _ => Status::Multiple,
        })
    }
}
