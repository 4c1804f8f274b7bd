//! Invoices and statements. `|` ends a line.

use itertools::Itertools;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::{Book, Ledger, LedgerOptions, read_ledger};
use crate::base::error::Result;

fn read(text: &str, book: Book) -> Result<Ledger> {
    read_ledger(
        text.replace('|', "\n").as_bytes(),
        &Default::default(),
        book,
        &LedgerOptions::default(),
    )
}

#[track_caller]
fn assert_amounts(book: Book, expected: &str, tables: &[&str]) {
    for table in tables {
        let amounts = read(table, book).map(|l| l.entries.iter().map(|e| e.amount).join(" "));
        assert_eq!(amounts.as_deref(), Ok(expected), "{table}");
    }
}

#[test]
fn on_a_statement_a_credit_is_money_in() {
    let tables = [
        "Payer,Amount|A,50|B,-7",
        "Payer,Amount|A,50 Cr|B,7 Dr",
        "Payer,Amount|A,50 CR|B,7",
        "Payer,Amount|A,50|B,7 DR",
        "Payer,Amount,|A,50,Cr|B,7,Dr",
        "Payer,Amount,Dr/Cr|A,50,Cr|B,7,",
        "Payer,Amount,Dr/Cr|A,50,|B,7,Dr",
        "Payer,Debit,Credit|A,,50|B,7,",
        "Payer,Amount|Opening balance,900|A,50|B,-7|Closing balance,943",
    ];
    assert_amounts(Book::Statement, "50 -7", &tables);
}

#[test]
fn among_invoices_a_credit_is_negative() {
    let tables = [
        "Customer,Amount|A,50|B,(7)",
        "Customer,Amount|A,50 Dr|B,7 Cr",
        "Customer,Amount,D/C|A,50,D|B,7,C",
        "Customer,Debit,Credit|A,50,|B,,7",
        "Customer,Type,Amount|A,Invoice,50|B,Credit Note,7",
        "Customer,Type,Amount|A,SI,50|B,SC,7",
        "Customer,Type,Amount|A,Invoice,50|B,Credit Memo,-7",
        "Customer,Type,Amount|A,Credit Sale,50|B,Sales Credit Note,7",
        "Customer,Type,Amount|A,SI,50|B,SC,7",
        "Invoice,Amount|INV-1,50|CN-1,7",
        "Invoice,Amount|CN-1,50|CN-2,-7",
    ];
    assert_amounts(Book::Invoices, "50 -7", &tables);
}

#[test]
fn a_payment_that_looks_like_a_total_is_kept() {
    let tables = [
        "Payer,Reference,Amount|A,x,5|B,y,2|C,,7",
        "Date,Payer,Amount|2026-01-01,A,5|2026-01-02,TOTAL,2|2026-01-03,,7|Total,,14",
    ];
    assert_amounts(Book::Statement, "5 2 7", &tables);
}

#[test]
fn an_invoice_that_is_paid_or_has_no_customer_is_pointed_out() {
    let ledger =
        |rows: &str| read(&format!("Customer,Status,Amount|{rows}"), Book::Invoices).unwrap();
    let statuses = "A,Unpaid,5|A,Paid,7|A,Not paid,1|A,Partially Paid,2|A,VOID,3|A,Written off,4";
    let entries = ledger(statuses).entries;
    assert_eq!(
        entries.iter().filter_map(|it| it.lapsed()).collect_vec(),
        ["Paid", "VOID", "Written off"]
    );
    assert_eq!(
        entries.iter().filter_map(|it| it.unclear_status()).collect_vec(),
        ["Partially Paid"]
    );
    assert!(ledger("A,Open,5|,Open,7|B,Open,1").notes[0].contains("line 3 has no customer"));
}

fn readings(ledger: &Ledger) -> String {
    ledger.readings.iter().map(|dates| dates.iter().flatten().join(" ")).join(" or ")
}

fn dates(cells: &str) -> String {
    let rows = cells.split('|').map(|cell| format!("{cell};5")).join("|");
    read(&format!("Date;Amount|{rows}"), Book::Invoices)
        .map_or_else(|e| e.to_string(), |l| readings(&l))
}

#[test]
fn dates_have_many_spellings() {
    let spellings = "2026-03-04|2026/3/4|20260304|04.03.2026|4.3.26|4 March 2026|04-Mar-26|Mar 4, 2026|\
        Wednesday, March 4th, 2026|2026-03-04T23:30:00Z|2026-03-04 09:15|2026年3月4日|46085|4. März 2026|04MAR2026|4 mars 2026";
    for text in spellings.split('|') {
        assert_eq!(dates(text), "2026-03-04", "{text}");
    }
}

#[test]
fn one_date_settles_the_order_of_its_column() {
    assert_eq!(dates("03/04/2026|13/04/2026"), "2026-04-03 2026-04-13");
    assert_eq!(dates("03/04/26 2:30 PM|04/13/26"), "2026-03-04 2026-04-13");
    assert_eq!(dates("03.04.2026|04.13.2026"), "2026-03-04 2026-04-13");
    assert_eq!(dates("1 juin 2026|1 juil. 2026|1 dic 2026"), "2026-06-01 2026-07-01 2026-12-01");
    assert_eq!(dates("03/04/2026"), "2026-04-03 or 2026-03-04");
    assert!(
        dates("13/04/2026|04/13/2026").starts_with("line 3: `04/13/2026` has its day and month")
    );
    assert!(dates("2026-02-28|2026-02-30").starts_with("line 3: `2026-02-30` is not a date"));
}

#[test]
fn headings_name_customers_and_due_dates_are_not_dates() {
    let table = ",Due Date,Issued,Num,Amount|Larch,,,,|,2026-02-28,2026-01-29,71,5|Total for Larch,,,,5|\
        Quince,,,,|,2026-03-30,2026-02-27,72,9|Total for Quince,,,,9";
    let ledger = read(table, Book::Invoices).unwrap();
    let texts = ledger.entries.iter().flat_map(|entry| [&entry.customer, &entry.reference]);
    assert_eq!(texts.flatten().join(" "), "Larch 71 Quince 72");
    assert_eq!(readings(&ledger), "2026-01-29 2026-02-27");
}

#[test]
fn a_workbook_has_dates_of_its_own() {
    let mut workbook = Workbook::new();
    let (sheet, format) = (workbook.add_worksheet(), Format::new().set_num_format("mm/dd/yy"));
    sheet.write_row(0, 0, ["Date", "Amount"]).unwrap().write(1, 1, 5).unwrap();
    sheet.write_with_format(1, 0, ExcelDateTime::from_ymd(2026, 3, 4).unwrap(), &format).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    let ledger =
        read_ledger(&bytes, &Default::default(), Book::Statement, &LedgerOptions::default())
            .unwrap();
    assert_eq!(readings(&ledger), "2026-03-04");
}
