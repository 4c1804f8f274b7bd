//! What a verb found out about one puzzle.
//!
//! The serde form is the JSON of docs/output.md, which every later release keeps. Skipped fields
//! hold what only a renderer that has the puzzle can use.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::view::ViewReport;
use super::{
    Ambiguous, Attachment, CandidatesReport, Differences, EngineRun, HintReport, Proper, Rating,
    Unsolvable,
};
use crate::base::budget::Halt;
use crate::documents::table::Preview;
use crate::kit::drawing::element::ElementDrawing;
use crate::kit::family::Puzzle;
use crate::puzzles::menu::MenuItem;
use crate::solver::search::Solution;

/// What a verb found out about one puzzle. With serde it has the form of the command line's JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Report {
    pub(crate) status: Status,
    /// What gave the answer. There is none for a record that could not be read.
    #[cfg_attr(test, ts(optional = nullable))]
    pub(crate) engine: Option<Cow<'static, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) solutions: Option<Vec<SolutionReport>>,
    /// In decimal digits, since it may have any size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<String>,
    /// Whether `count` is more than a lower bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) exact: Option<bool>,
    /// Whether there are other solutions, if that was found out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) more: Option<bool>,
    #[serde(flatten)]
    pub(crate) details: Details,
    /// Why the answer is no, or unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<usize>,
    /// Sentences that the user must see beside the answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub(crate) notes: Vec<String>,
    /// The solutions that back the verdict. Those of `solve` are streamed instead.
    #[serde(skip)]
    pub(crate) witnesses: Vec<Solution>,
    /// How many answers of the user were looked at.
    #[serde(skip)]
    pub(crate) answers_checked: usize,
    /// Beside an only best solution, how many answers obey the rules, if that was quick to count.
    #[serde(skip)]
    pub(crate) rivals: Option<String>,
}

/// What only some verbs report. Each variant has a field that the later ones lack, which tells them apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Details {
    View {
        view: Box<ViewReport>,
    },
    Review {
        review: Box<super::review::ReviewReport>,
    },
    Menu {
        menu: Vec<MenuItem>,
    },
    Printed {
        /// The first ones, as drawings.
        pages: Vec<ElementDrawing>,
        page_count: usize,
        /// The characters that no font has.
        missing: String,
        download: Attachment,
    },
    #[cfg(feature = "spreadsheets")]
    Matched {
        matches: Box<super::MatchReport>,
        download: Attachment,
        csv: Attachment,
    },
    Download {
        download: Attachment,
    },
    Table {
        table: Preview,
    },
    Unsolvable(Box<Unsolvable>),
    Proper(Box<Proper>),
    Ambiguous(Box<Ambiguous>),
    Hint(Box<HintReport>),
    Differences(Box<Differences>),
    Generated {
        puzzle: String,
        title: String,
        seed: String,
        /// What the solution shows.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        picture: Option<String>,
        #[serde(flatten)]
        #[cfg_attr(test, ts(skip))]
        rating: Option<Rating>,
    },
    Converted {
        puzzle: String,
        /// The same on several lines.
        #[serde(skip)]
        page: Option<String>,
    },
    Candidates(CandidatesReport),
    Rating(Rating),
    Engines {
        engines: Vec<EngineRun>,
    },
    Formula {
        dimacs: String,
    },
    None {},
}

impl Default for Details {
    fn default() -> Self {
        Self::None {}
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SolutionReport {
    pub(crate) line: String,
    /// The fields of the puzzle's family.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    details: Option<serde_json::Value>,
}

impl SolutionReport {
    pub(crate) fn new(puzzle: &dyn Puzzle, solution: &[u32]) -> Self {
        Self { line: puzzle.line(solution), details: puzzle.details(solution) }
    }
}

macro_rules! statuses {
    ($($status:ident $word:literal),*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub(crate) enum Status {
            #[default]
            $(#[serde(rename = $word)] $status),*
        }

        impl Status {
            pub(crate) fn word(self) -> &'static str {
                match self {
                    $(Self::$status => $word),*
                }
            }
        }
    };
}

statuses!(
    Unknown "unknown", Invalid "invalid", Fault "fault",
    Solved "solved", Counted "counted", Unique "unique", Multiple "multiple", None "none",
    Valid "valid", Wrong "wrong", Agree "agree", Differ "differ",
    Rated "rated", Hint "hint", Encoded "encoded", Converted "converted",
    Verified "verified", Rejected "rejected", Drawn "drawn", Listed "listed",
    Written "written", Matched "matched"
);

impl Report {
    /// The verdict in a word, such as `solved`, `unique`, `none`, `unknown` or `invalid`.
    pub fn status(&self) -> &str {
        self.status.word()
    }

    /// One line of JSON, as the command line prints it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report has only string keys")
    }

    /// Records why the work stopped. What was found until then stays.
    pub(crate) fn halt(&mut self, halt: &Halt) {
        match halt {
            Halt::Failed(error) => {
                self.status = if error.is_fault() { Status::Fault } else { Status::Invalid };
                self.error = Some(error.to_string());
            }
            _ => (self.status, self.reason) = (Status::Unknown, Some(halt.to_string())),
        }
    }

    pub(super) fn set_count(&mut self, count: impl ToString, is_exact: bool) {
        (self.count, self.exact) = (Some(count.to_string()), Some(is_exact));
    }
}
