//! The columns that say who, when and which invoice.

use itertools::Itertools;

use super::columns::Columns;
use super::dates::is_date;
use super::layout::{Book, Layout};
use super::ledger::LedgerOptions;
use super::roles::Role;
use super::words::{has_word, is_among, normalised};
use crate::base::error::Result;
use crate::base::ordering::Ordered;

const CUSTOMER_NAMES: &str = "customer name|customer full name|customer display name|client name|debtor name|partner name|invoice partner display name|kundenname|klantnaam|客户名称";
const CUSTOMERS: &str = "customer|client|debtor|kunde|klant|cliente|客户";
const PAYERS: &str = "payer|payer name|paid by|remitter|sender|sender name|from|received from|counterparty|counterparty name|counter party|partner|partner name|counterparty account name|ordering party|debtor name|remitter name|originator|auftraggeber|zahlungspflichtiger|zahlungspflichtige r|name zahlungsbeteiligter";
const PAYEES: &str = "payee|payee name|beneficiary|beneficiary name|recipient|recipient name|to|paid to|creditor name|empfänger|zahlungsempfänger|zahlungsempfänger in|begünstigter";
const COMPANIES: &str = "company|company name|account name|bill to|billed to|organisation|organization|debitor|partner|business partner|buyer";
/// These hold a customer's code, or else the account of all receivables.
const ACCOUNTS: &str = "account|account reference|account ref|account no|account number|account code|a c|a c ref|customer code|customer no|customer number|customer id|customer account|kundennummer|kundennr|debitorennummer|客户编码";
const PAYMENT_REFERENCES: &str = "payment reference|payment ref|paymentreference|structured reference|structured communication|creditor reference|qr reference|rf reference|esr reference|ocr|ocr number|kid|variable symbol|viitenumero|zahlungsreferenz|qr referenz|verwendungszweck|betalingskenmerk|référence de paiement";
const INVOICE_NUMBERS: &str = "invoice|invoice no|invoice number|invoice nr|invoice num|inv no|inv number|rechnungsnummer|rechnungsnr|rechnungs nr|re nr|rg nr|factuurnummer|factuurnr|facture|n facture|numéro de facture|número de factura|numero fattura";
const NUMBERS: &str = "number|no|nr|inv|document|doc|ref|reference|invoice ref|invoice reference|rechnung|factuur|factura|fattura|numéro|numero|número|nummer|beleg|belegnr|编号|单号|单据编号|单据号";
/// Parts of the headers of dates other than that of the row itself.
const DUE_DATES: &str = "due|expected|refund|fällig|faellig|verval|échéance|venc|scadenza|到期";
const PAYMENT_DATES: &str = "paid|pay|clearing|zahl|ausgleich|betaal|付款";
/// A header with one of these words, such as `Transaction Description`, is over free text.
const TEXT_WORDS: &str = "description|narrative|narration|detail|remark|memo|remittance";
const REFERENCES: &str = "reference|ref|payment reference|payment ref|customer reference|your reference|remittance|remittance info|remittance information|message|label|communication|note|remark|narrative|purpose|text|invoice|invoice no|invoice number|comment|subject|addenda|additional information|additional info|mitteilung|betreff|motif|objet|concepto|descripción|causale|descrizione|mededeling|mededelingen|备注|附言|用途";

pub(super) struct LedgerColumns {
    pub(super) customer: Option<usize>,
    pub(super) date: Option<usize>,
    /// Of an invoice, its number. Of a payment, all that may name invoices.
    pub(super) references: Vec<usize>,
    /// Who gets the money that goes out.
    pub(super) payee: Option<usize>,
    /// What an invoice asks its payer to quote.
    pub(super) payment_reference: Option<usize>,
}

impl LedgerColumns {
    pub(super) fn find(
        columns: &Columns,
        layout: &Layout,
        options: &LedgerOptions,
        has_headings: bool,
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

        let worded = |list| headed(&|header| has_word(header, list));

        // On a statement, a company or an account is the holder's own.
        let (payers, companies) = if is_statement {
            (listed(PAYERS), Vec::new())
        } else {
            (Vec::new(), listed(COMPANIES))
        };
        let customers = [
            payers,
            listed(CUSTOMER_NAMES),
            listed(CUSTOMERS),
            companies,
            columns.headed(Role::Customer),
        ]
        .concat();
        // A bank writes names, so those come before a column of customers' codes.
        let is_code = |text: &str| text.contains(char::is_numeric) && !text.trim().contains(' ');
        let has_names = |&column: &usize| is_statement || !columns.texts(column).all(is_code);
        let mut accounts = listed(ACCOUNTS);
        accounts.retain(|&column| {
            let tells_apart = !has_names(&column) || !columns.texts(column).all_equal();
            !is_statement && !has_headings && tells_apart
        });
        let customer =
            first(&[customers.iter().copied().filter(has_names).collect(), customers, accounts]);
        let customer = choose(&options.customer_column, "⟨customer_column⟩", customer)?;
        let mut other_dates = headed(&|header| {
            let has = |list| has_word(header, list);
            let is_date = has("date|dated|issued|created|fecha|data|valuta|wertstellung")
                || ["datum", "日期", "tax point"].iter().any(|end| header.ends_with(end));
            let holds = |list: &str| list.split('|').any(|part| header.contains(part));
            is_date && !holds(DUE_DATES) && (is_statement || !holds(PAYMENT_DATES))
        });
        other_dates.retain(|&column| columns.texts(column).next().is_some_and(is_date));
        // Some banks write no header, and then only the cells can tell.
        let unheaded = columns.textual.iter().filter(|_| is_statement && columns.header.is_none());
        let (unheaded_dates, unheaded_texts): (Vec<usize>, Vec<usize>) = unheaded
            .filter(|&&column| {
                columns.texts(column).any(|text| text.contains(char::is_alphanumeric))
            })
            .partition(|&&column| columns.texts(column).all(is_date));
        let date = first(&[columns.headed(Role::Date), other_dates, unheaded_dates]);
        let date = choose(&options.date_column, "⟨date_column⟩", date)?;
        let references = if !is_statement {
            let others = [columns.headed(Role::Number), listed(NUMBERS), listed("id")].concat();
            let says_invoice = |&column: &usize| {
                columns.texts(column).any(|text| text.to_lowercase().starts_with("inv"))
            };
            let labelled = others.iter().copied().filter(says_invoice).collect();
            let number = first(&[listed(INVOICE_NUMBERS), labelled, others]);
            Vec::from_iter(choose(&options.number_column, "⟨number_column⟩", number)?)
        } else if options.reference_column.is_some() {
            Vec::from_iter(columns.chosen(&options.reference_column, "⟨reference_column⟩")?)
        } else {
            let all = [
                listed(REFERENCES),
                worded(TEXT_WORDS),
                columns.headed(Role::Description),
                unheaded_texts,
            ]
            .concat();
            all.into_iter().filter(is_usable).ordered().dedup().collect()
        };
        // Some programs number their rows, and keep the invoice's own number as its reference.
        let has_own_number = references.iter().any(|it| listed(INVOICE_NUMBERS).contains(it));
        let mut others = listed("ref|reference");
        others.retain(|it| {
            !has_own_number && !references.contains(it) && columns.texts(*it).all_unique()
        });
        let payment_reference =
            first(&[listed(PAYMENT_REFERENCES), others]).filter(|_| !is_statement);
        let payee = first(&[listed(PAYEES)]).filter(|_| is_statement);
        Ok(Self { customer, date, references, payee, payment_reference })
    }
}
