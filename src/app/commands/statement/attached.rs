//! `match` and `columns` as requests, which carry their tables with them.

use serde::{Deserialize, Serialize};

use super::{MatchReport, MatchRequest, TableFile};
use crate::app::commands::{Attachment, Context, Details, Report, Status};
use crate::base::error::Result;
use crate::base::input::{Decoding, encoding_named};
use crate::base::language::Language;
use crate::documents::table::{Book, LedgerOptions, preview, to_csv, to_xlsx};
use crate::kit::family::read_setting;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AttachedTable {
    file: Attachment,
    encoding: Option<String>,
}

impl AttachedTable {
    fn decoding(&self, language: Language) -> Result<Decoding> {
        let named = self.encoding.as_ref().map(|it| read_setting("encoding", it, encoding_named));
        Ok(Decoding::new(named.transpose()?, language))
    }

    fn open<'a>(&'a self, decoding: &'a Decoding) -> TableFile<'a> {
        TableFile { name: &self.file.name, bytes: &self.file.bytes, decoding }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttachedMatch {
    invoices: AttachedTable,
    payments: AttachedTable,
    #[serde(default)]
    options: MatchRequest,
}

impl AttachedMatch {
    pub(in crate::app::commands) fn run(&self, context: &Context) -> Result<Report> {
        let (Self { invoices, payments, options }, language) = (self, context.settings.lang);
        let decodings = [invoices.decoding(language)?, payments.decoding(language)?];
        let files = [invoices.open(&decodings[0]), payments.open(&decodings[1])];
        let (books, outcomes) = options.search(files, context)?;
        let report = |language| MatchReport::new(options, files, &books, &outcomes, language);
        // Other programs read the sheets, so their words never change.
        let english = report(Language::English);
        let download =
            Attachment { name: "matches.xlsx".into(), bytes: to_xlsx(&english.sheets())? };
        let csv = Attachment { name: "matches.csv".into(), bytes: to_csv(&english.one_sheet())? };
        let found = if language == Language::English { english } else { report(language) };
        let files = [&found.invoices_file, &found.payments_file].into_iter();
        let notes = files.flat_map(|file| file.warnings()).collect();
        let details = Details::Matched { matches: Box::new(found), download, csv };
        Ok(Report { status: Status::Matched, details, notes, ..Report::default() })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ColumnsRequest {
    table: AttachedTable,
    book: BookName,
    #[serde(default)]
    options: LedgerOptions,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum BookName {
    Invoices,
    Payments,
}

impl ColumnsRequest {
    /// A table whose columns are unclear still gets its preview, so that they can be chosen.
    pub(in crate::app::commands) fn run(&self, language: Language) -> Result<Report> {
        let decoding = self.table.decoding(language)?;
        let file = self.table.open(&decoding);
        let book = match self.book {
            BookName::Invoices => Book::Invoices,
            BookName::Payments => Book::Statement,
        };
        let mut report = Report { status: Status::Listed, ..Report::default() };
        let mut table = preview(file.bytes, file.decoding, &self.options.table).unwrap_or_default();
        match file.read(book, &self.options) {
            Ok(ledger) => {
                (table.used, report.notes) = (Some(ledger.column_numbers), ledger.notes);
                report.set_count(ledger.entries.len(), true);
            }
            Err(error) => {
                (report.status, report.reason) = (Status::Invalid, Some(error.to_string()))
            }
        }
        Ok(Report { details: Details::Table { table }, ..report })
    }
}
