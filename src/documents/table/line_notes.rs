//! Notes that may apply to many lines, each given once.

use std::collections::BTreeMap;

use crate::base::text::{grouped, joined};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LineNote {
    Heading,
    GroupTotal,
    Empty,
    Merged,
    NoDirection,
    RepeatedInvoice,
    ClosingBalance,
    OpeningBalance,
    StatementBalance,
    FloatNoise,
}

impl LineNote {
    /// What follows `line 4 is` or `lines 4 and 7 are`.
    fn predicate(self) -> &'static str {
        match self {
            Self::Heading => "taken as a group's heading, not as a row",
            Self::GroupTotal => {
                "taken as a group's total, not as a row; ⟨total_row⟩ none keeps totals"
            }
            Self::Empty => "left out for having no value",
            Self::Merged => "left out for sharing a merged value with the row above",
            Self::NoDirection => {
                "left out for being neither money in nor money out; ⟨sign_column⟩ none keeps every row"
            }
            Self::RepeatedInvoice => {
                "left out for repeating an invoice's total; ⟨invoice_lines⟩ keep keeps every line"
            }
            Self::ClosingBalance => {
                "taken as a closing balance, not as a row; ⟨total_row⟩ none keeps balances"
            }
            Self::OpeningBalance => "an opening balance, and taken as a row",
            Self::StatementBalance => "taken as a balance, not as a payment",
            Self::FloatNoise => {
                "rounded to remove the noise of binary arithmetic; ⟨exact_digits⟩ keeps every digit"
            }
        }
    }
}

#[derive(Default)]
pub(super) struct LineNotes(BTreeMap<LineNote, Vec<usize>>);

impl LineNotes {
    pub(super) fn add(&mut self, note: LineNote, line: usize) {
        self.0.entry(note).or_default().push(line);
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(note, lines)| lines_are(lines, note.predicate()))
    }
}

/// `line 4 is …` or `lines 4 and 7 are each …`.
pub(crate) fn lines_are(lines: &[usize], predicate: &str) -> String {
    const LISTED: usize = 8;
    let more = (lines.len() > LISTED).then(|| format!("{} more", grouped(lines.len() - LISTED)));
    let listed = joined(lines.iter().take(LISTED).map(usize::to_string).chain(more), "and");
    match lines.len() {
        1 => format!("line {listed} is {predicate}"),
        _ => format!("lines {listed} are each {predicate}"),
    }
}
