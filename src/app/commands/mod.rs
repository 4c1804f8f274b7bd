//! The verbs, as a library. A verb takes typed options and gives a typed [`Report`], which a front end
//! renders. Nothing here prints, opens a file or knows of a terminal.

mod against;
mod answers;
mod attachment;
mod candidates;
mod check;
mod cnf;
mod compare;
mod convert;
mod count;
#[cfg(all(test, feature = "cli"))]
mod document_tests;
mod draw;
mod edit;
#[cfg(test)]
mod edit_tests;
mod explain;
mod family;
mod generate;
mod hint;
mod job;
mod lone_puzzle;
#[cfg(all(test, feature = "spreadsheets"))]
mod page_types;
#[cfg(feature = "pictures")]
mod print;
#[cfg(feature = "spreadsheets")]
mod prove;
mod puzzle;
mod rate;
mod report;
mod request;
mod review;
#[cfg(test)]
mod review_tests;
mod setting;
mod settings;
#[cfg(feature = "pictures")]
mod sheet;
mod solve;
mod statement;
#[cfg(test)]
mod tests;
mod unique;
mod verb;
mod verify;
mod view;
#[cfg(test)]
mod view_tests;

pub(crate) use against::Differences;
pub(crate) use answers::Answers;
use attachment::Attachment;
pub(crate) use candidates::CandidatesReport;
pub(crate) use compare::EngineRun;
pub(crate) use explain::{Ambiguous, Proper, Unsolvable};
pub use family::Family;
pub(crate) use generate::{Generation, Levels, NewPuzzle, PartOrder, Plan, Seen, Shortfall};
pub(crate) use hint::HintReport;
pub(crate) use job::{Context, Job};
#[cfg(feature = "pictures")]
pub(crate) use print::{Finding, PartLayout, PrintOptions, Printout};
pub use puzzle::Puzzle;
pub use rate::Rating;
pub use report::Report;
pub(crate) use report::{Details, SolutionReport, Status};
pub use request::Request;
pub(crate) use settings::{Detail, Settings};
pub(crate) use statement::{
    InvoiceReport, MatchReport, MatchRequest, PaymentReport, TableFile, Verdict, read_fees,
};
pub(crate) use verb::Verb;
