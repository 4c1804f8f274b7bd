//! The columns that say who, when and which invoice.

use itertools::Itertools;

use super::columns::Columns;
use super::layout::{Book, Layout};
use super::ledger::LedgerOptions;
use super::roles::Role;
use super::words::{is_among, normalised};
use crate::error::Result;

const CUSTOMERS: &str =
    "customer|customer name|client|client name|debtor|kunde|klant|客户|客户名称";
const PAYERS: &str = "payer|payer name|paid by|remitter|sender|sender name|from|received from|counterparty|counterparty name|counter party|auftraggeber";
const COMPANIES: &str =
    "company|company name|account name|bill to|billed to|organisation|organization|debitor";
const NUMBERS: &str = "number|no|nr|inv|document|doc|ref|reference|invoice ref|invoice reference|rechnung|factuur|id|编号|单号";
const REFERENCES: &str = "reference|ref|payment reference|payment ref|customer reference|your reference|remittance|remittance info|remittance information|message|note|remark|narrative|purpose|text|invoice|invoice no|invoice number|mededeling|mededelingen|备注|附言|用途";

pub(super) struct LedgerColumns {
    pub(super) customer: Option<usize>,
    pub(super) date: Option<usize>,
    /// Of an invoice, its number. Of a payment, all that may name invoices.
    pub(super) references: Vec<usize>,
    /// Says which rows are credit notes.
    pub(super) kind: Option<usize>,
}

impl LedgerColumns {
    pub(super) fn find(
        columns: &Columns,
        layout: &Layout,
        options: &LedgerOptions,
    ) -> Result<Self> {
        let is_usable = |column: &usize| {
            !layout.amount_columns().contains(column) && columns.texts(*column).next().is_some()
        };
        let headed = |fits: &dyn Fn(&str) -> bool| {
            let cells = columns.header.iter().flat_map(|header| &header.cells);
            cells.filter(|cell| fits(&normalised(&cell.text))).map(|cell| cell.column).collect_vec()
        };
        let listed = |list| headed(&|header| is_among(list, header));
        let first = |ranked: &[Vec<usize>]| ranked.iter().flatten().copied().find(is_usable);
        let choose = |choice: &Option<String>, setting, found: Option<usize>| match choice {
            Some(_) => columns.chosen(choice, setting),
            None => Ok(found),
        };
        let is_statement = layout.book == Book::Statement;

        let payers = if is_statement { listed(PAYERS) } else { Vec::new() };
        let customer =
            first(&[payers, listed(CUSTOMERS), listed(COMPANIES), columns.headed(Role::Customer)]);
        let customer = choose(&options.customer_column, "⟨customer_column⟩", customer)?;
        let other_dates = headed(&|header| {
            let has = |list| header.split(' ').any(|word| is_among(list, word));
            has("date|dated|issued|datum|valuta|wertstellung") && !has("due|expected")
        });
        let date = first(&[columns.headed(Role::Date), other_dates]);
        let date = choose(&options.date_column, "⟨date_column⟩", date)?;
        let references = if !is_statement {
            let number = first(&[columns.headed(Role::Number), listed(NUMBERS)]);
            Vec::from_iter(choose(&options.number_column, "⟨number_column⟩", number)?)
        } else if options.reference_column.is_some() {
            Vec::from_iter(columns.chosen(&options.reference_column, "⟨reference_column⟩")?)
        } else {
            let all = [listed(REFERENCES), columns.headed(Role::Description)].concat();
            all.into_iter().filter(is_usable).sorted().dedup().collect()
        };
        let kind = first(&[columns.headed(Role::Kind), listed("document type|doc type|belegart")]);
        Ok(Self { customer, date, references, kind: kind.filter(|_| !is_statement) })
    }
}
