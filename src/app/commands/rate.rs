//! `rate`: how hard a puzzle is for a person.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::kit::deduction;
use crate::kit::family::solving;

/// How hard a puzzle is for a person. It displays as `4.2 hard XY-wing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub(crate) rating: f64,
    pub(crate) grade: Cow<'static, str>,
    pub(crate) technique: Cow<'static, str>,
    pub(crate) estimate: bool,
}

impl From<deduction::Rating> for Rating {
    fn from(deduction::Rating { difficulty, technique, is_estimate }: deduction::Rating) -> Self {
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
    pub(super) fn rate(&self, by_rules: bool, report: &mut Report) -> Result<Status, Halt> {
        Ok(match &self.up_to_two()?[..] {
            [] => self.no_solution(report),
            [solution] => {
                let rating = solving::rating(self.puzzle, solution, by_rules, self.run.budget)?;
                report.details = Details::Rating(rating.into());
                Status::Rated
            }
            _ => Status::Multiple,
        })
    }
}
