//! `sure` is what a careful bookkeeper would book unseen, and an invoice's amount is what is owed.

use itertools::Itertools;
use serde_json::Value;

use crate::matching::{books, cells};
use crate::support::{Folder, assert_snapshot};

fn pair(name: &str) -> String {
    format!("match {name}-invoices.csv {name}-payments.csv")
}

#[test]
fn exports_are_read_for_what_is_owed() {
    let folder = Folder::of_cases("books");
    for (command, right) in [
        (&*pair("odoo"), "sure 1"),
        (&pair("failed"), "sure 1"),
        (&pair("payment-reference"), "sure 2"),
        (&pair("check-digit"), "sure 2"),
        (&pair("sage-net-tax"), "sure 1"),
        (&pair("label-balance"), "sure 1"),
        (&pair("balance-footer"), "sure 1"),
        (&pair("sap-account"), "none"),
        (&pair("paid-status"), "none|none"),
        ("match date-invoices.csv date-ctime-payments.csv", "sure 1"),
        ("match date-invoices.csv date-time-first-payments.csv --date-order dmy", "sure 1"),
        ("match long-numbers.xlsx long-numbers-payments.csv", "sure 2"),
        ("match serial1904.xlsx serial1904-payments.csv", "none"),
        ("solve change odoo-invoices.csv --target 300", "1 0"),
        ("solve change thousands.csv --target 2000 --decimal comma", "1 1 0"),
    ] {
        folder.expect(command, right, right.starts_with("none").into());
    }
}

#[test]
fn what_is_unclear_or_unread_is_named() {
    let folder = Folder::of_cases("books");
    for (command, cause) in [
        (&*pair("header-currency"), "another currency"),
        ("match ofx-invoices.csv ofx-payments.ofx", "an OFX or QFX statement"),
        ("match ofx-invoices.csv camt-payments.xml", "a CAMT statement"),
        ("match ofx-invoices.csv mt940-payments.sta", "an MT940 statement"),
        ("solve change thousands.csv --target 2000", "--decimal"),
    ] {
        folder.expect_refusal(command, cause);
    }
    let unclear = books("Customer,Amount,VAT|Oak,100,20", "Payer,Amount|OAK,120");
    unclear.expect_refusal("match i.csv p.csv", "--invoices-tax-column 3");
    unclear.expect(
        "match i.csv p.csv --invoices-value-column 2 --invoices-tax-column 3",
        "sure 1",
        0,
    );
    // Both readings give the same answer, so there is nothing to ask.
    Folder::new().with("t.csv", "amount\n1.250\n2.500\n").expect(
        "count change t.csv --target 3.750",
        "1",
        0,
    );
}

#[test]
fn awkward_receipts_are_shown_with_their_doubts() {
    let folder = Folder::of_cases("books");
    let month_end = format!("{} --fee 15", pair("month-end"));
    assert!(!folder.run(&format!("{month_end} --format line")).out.contains("sure"));
    assert_snapshot("awkward_receipts", &folder.transcript(&[month_end, pair("paid-status")]));
}

#[test]
fn evidence_against_a_match_withholds_sure() {
    let invoices = "Invoice,Customer,Amount|INV-701,Oak,400|INV-702,Oak,1000|INV-703,Elm,250";
    for (payments, status, doubt) in [
        ("OAK,,400", "sure", ""),
        (",INV-701,400", "sure", ""),
        ("OAK,INV-701,385", "sure", ""),
        (",thanks,400", "likely", "amount_only"),
        ("OAK,INV-650,400", "likely", "not_open"),
        ("OAK,INV-703,250", "likely", "other_customer"),
        ("OAK,Anzahlung,400", "likely", "part_payment"),
        ("OAK,INV-701 first instalment,385", "none", "part_payment"),
        ("OAK,,400|OAK,,-400", "likely", "returned"),
        ("OAK,,400|OAK,,600", "likely", "instalments"),
    ] {
        let folder = books(invoices, &format!("Payer,Reference,Amount|{payments}"));
        let report = folder.run("match i.csv p.csv --fee 15 --format json").out;
        let first = &serde_json::from_str::<Value>(&report).unwrap()["payments"][0];
        let doubts = first["doubts"].as_array().unwrap().iter().flat_map(Value::as_str).join(" ");
        assert_eq!((first["status"].as_str(), &*doubts), (Some(status), doubt), "{payments}");
        assert!(status != "none" || first["fee"].is_null(), "{payments}");
    }
}

#[test]
fn a_plain_rival_of_many_invoices_is_seen() {
    let invoices = format!("Customer,Amount{}|Oak,700", "|Oak,100".repeat(7));
    books(&invoices, "Payer,Amount|OAK,700").expect("match i.csv p.csv", "likely 8", 1);
}

#[test]
fn the_workbook_shows_doubts_and_rows_that_were_left_out() {
    let folder = books(
        "Invoice,Customer,Status,Amount|701,Oak,Paid,400|702,Oak,Open,400",
        "Payer,Reference,State,Amount|OAK,deposit,Completed,400|OAK,702,Pending,400",
    );
    folder.expect("match i.csv p.csv", "likely 2", 1);
    folder.run("match i.csv p.csv -o out.xlsx");
    let text = |sheet| cells(&folder, "out.xlsx", sheet).concat().iter().join(" ");
    assert!(text("Matches").contains("may be a part payment"), "{}", text("Matches"));
    assert!(["Paid", "Pending"].iter().all(|status| text("Left out").contains(status)));
}
