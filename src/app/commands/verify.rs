//! `verify`: whether a certificate proves what it claims.

use super::{Report, Status};
use crate::app::certificate::Verdict;
use crate::base::budget::Halt;

impl Report {
    pub(crate) fn of_certificate(verdict: Result<Verdict, Halt>) -> Self {
        let mut report = Self { engine: Some("checker".into()), ..Self::default() };
        match verdict {
            Ok(Verdict::Verified { solutions, caveats, .. }) => {
                report.notes = caveats;
                (report.status, report.count) = (Status::Verified, Some(solutions.to_string()))
            }
            Ok(Verdict::Rejected(reason)) => {
                (report.status, report.reason) = (Status::Rejected, Some(reason))
            }
            Err(halt) => report.halt(&halt),
        }
        report
    }
}
