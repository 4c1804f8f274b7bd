//! `match` and `columns` as requests, which carry their tables with them.

use serde::{Deserialize, Serialize};

use super::{MatchRequest, TableFile};
use crate::commands::{Attachment, Context, Details, Report, Status};
use crate::error::Result;
use crate::family::read_setting;
use crate::input::encoding_named;
use crate::table::{Book, LedgerOptions, preview, to_xlsx};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AttachedTable {
    file: Attachment,
    encoding: Option<String>,
}

impl AttachedTable {
    fn open(&self) -> Result<TableFile<'_>> {
        let encoding =
            self.encoding.as_ref().map(|it| read_setting("encoding", it, encoding_named));
        Ok(TableFile {
            name: &self.file.name,
            bytes: &self.file.bytes,
            encoding: encoding.transpose()?,
        })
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
    pub(in crate::commands) fn run(&self, context: &Context) -> Result<Report> {
        let found = self.options.run([self.invoices.open()?, self.payments.open()?], context)?;
        let files = [&found.invoices_file, &found.payments_file].into_iter();
        let notes =
            files.flat_map(|file| file.warnings.iter().map(|it| format!("{}: {it}", file.name)));
        let notes = notes.collect();
        let download = Attachment { name: "matches.xlsx".into(), bytes: to_xlsx(&found.sheets())? };
        let details = Details::Matched { matches: Box::new(found), download };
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
    pub(in crate::commands) fn run(&self) -> Result<Report> {
        let file = self.table.open()?;
        let book = match self.book {
            BookName::Invoices => Book::Invoices,
            BookName::Payments => Book::Statement,
        };
        let mut report = Report { status: Status::Listed, ..Report::default() };
        let mut table = preview(file.bytes, file.encoding, &self.options.table).unwrap_or_default();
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
