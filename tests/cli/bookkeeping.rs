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
        ("OAK,,400|OAK,,-150|OAK,,-250", "likely", "returned"),
        ("OAK,,400|HMRC,VAT RETURN Q1,-400", "sure", ""),
        ("OAK,,400|OAK,,600", "likely", "instalments"),
        ("OAK,,400|OAK,INV-701,130", "likely", "named_by_other"),
        ("OAK,loan,400", "likely", "unclear_status"),
        ("OAK,B-701,400", "likely", "not_open"),
        ("OAK,INV-701 less credit note,385", "none", ""),
        ("OAK,INV-701 less bank charges,385", "sure", ""),
        ("OAK,INV-701 thanks in advance,400", "sure", ""),
        ("OAK,INV-701 20MAR26 7:02,400", "sure", ""),
        ("HMRC,VAT REPAY 701,400", "likely", "amount_only"),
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
fn instalments_are_seen_although_each_fits_by_chance() {
    let invoices = "Customer,Amount|Oak,560|Oak,71|Oak,290|Oak,921";
    books(invoices, "Payer,Amount|OAK,560|OAK,361").expect(
        "match i.csv p.csv",
        "likely 1|likely 2 3",
        1,
    );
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

#[test]
fn a_status_that_is_not_known_to_be_good_withholds_sure() {
    let (invoices, payments) = ("Invoice,Customer,Amount", "Payer,Reference,Amount");
    for (header, status, right) in [
        ("Status", "Completed", "sure 1"),
        ("Status", "Returned to sender", ""),
        ("Status", "Not completed", ""),
        ("Result", "Pending", ""),
        ("Status", "Disputed", "likely 1"),
        ("Status", "Partially refunded", "likely 1"),
        ("Type", "Refund", "likely 1"),
        ("Refunded date", "2026-03-04", "likely 1"),
    ] {
        let statement = format!("{payments},{header}|OAK,701,400,{status}");
        let outcome = books(&format!("{invoices}|701,Oak,400"), &statement)
            .run("match i.csv p.csv --format line");
        assert_eq!(outcome.out.trim(), right, "{status}: {}", outcome.err);
    }
    for (header, status, right) in [
        ("Status", "Awaiting Payment", "sure 1"),
        ("Status", "To be paid", "sure 1"),
        ("State", "Ohio", "sure 1"),
        ("Delivery Status", "Cancelled", "sure 1"),
        ("Status", "Void - no charge", "none"),
        ("Payment", "Paid", "none"),
        ("Status", "Partially paid", "likely 1"),
        ("Type", "Quote", "likely 1"),
        ("Clearing Date", "2026-03-04", "likely 1"),
    ] {
        let folder = books(
            &format!("{invoices},{header}|701,Oak,400,{status}"),
            &format!("{payments}|OAK,,400"),
        );
        folder.expect("match i.csv p.csv", right, (right != "sure 1").into());
    }
}

#[test]
fn columns_are_found_under_other_headers() {
    for (invoices, payments, right) in [
        ("Customer,Amount,Amt Due|Oak,500,0|Oak,300,100", "Payer,Amount|OAK,500", "none"),
        ("Customer,Value,VAT,Zu begleichen|Oak,500,100,600", "Payer,Amount|OAK,600", "sure 1"),
        (
            "No,Name,Ref,Amount|1002,Oak,INV-1001,6|1001,Oak,INV-1000,6",
            "Payer,Reference,Amount|OAK,1001,6",
            "sure 1",
        ),
        (
            "id,Number,Name,Amount|in_1,1001,Oak,6",
            "Payer,Reference,Amount|OAK,invoice 1001,6",
            "sure 1",
        ),
        ("Name,Factuurdatum,Amount|Oak,2026-04-01,6", "Payer,Date,Amount|OAK,2026-03-01,6", "none"),
        (
            "Number,Name,Amount|42/2026,Oak,6",
            "Payer,Reference,Amount|OAK,invoice 42/2025,6",
            "likely 1",
        ),
        ("Name,Current,Older,Total|Oak,6,0,6|Elm,0,7,7", "Payer,Amount|OAK,6", "sure 1"),
        ("Name,Amount|Oak,6", "Payer Name,Payee Name,Amount|Oak,Me,6|Me,Oak,-6", "likely 1"),
        ("Name,Amount|Green Ltd,6", "Description,Amount|J BROWN 4 GREEN LANE,6", "likely 1"),
        ("Number,Name,Amount|1001,Oak,6", "Description,Amount|FROM SAV XXXX1001,6", "likely 1"),
        (
            "Number,Name,Amount|1001,Oak,6",
            "Description,Amount|OAK 1001 FP 20/03/26 1432,6",
            "sure 1",
        ),
    ] {
        books(invoices, payments).expect("match i.csv p.csv", right, (right != "sure 1").into());
    }
    for (invoices, cause) in [
        ("Customer,Amount,VAT 20%|Oak,500,100", "--invoices-tax-column"),
        ("Customer,Amount,Rimanente|Oak,500,0|Oak,300,300", "--invoices-value-column"),
        ("Customer,Amount,WKZ|Oak,500,USD|Oak,100,GBP", "another currency"),
    ] {
        books(invoices, "Payer,Amount|OAK,500").expect_refusal("match i.csv p.csv", cause);
    }
    let lines =
        "InvoiceNumber,Total,InvoiceAmountDue,Quantity,LineAmount|7,600,600,1,300|7,600,600,1,200";
    books(lines, "").expect("solve change i.csv --target 1200", "none", 1);
    let credit = books("Type,Amount|Credit Memo,500|Invoice,320", "");
    credit.expect("solve change i.csv --target=-180", "1 1", 0);
}

#[test]
fn a_crowded_account_keeps_the_matches_that_references_prove() {
    let amount = |n: usize| 100 + n * n % 997;
    let invoices = (1..=400).map(|n| format!("|{},Oak,{}", 1000 + n, amount(n))).join("");
    let vague = (2..=60).map(|n| format!("|OAK,,{}", amount(n) + amount(n + 100))).join("");
    let statement = format!("Payer,Reference,Amount|OAK,1001,{}{vague}", amount(1));
    let right = format!("sure{}", " likely".repeat(59));
    let outcome = books(&format!("Invoice,Customer,Amount{invoices}"), &statement)
        .run("match i.csv p.csv --format line");
    assert_eq!(outcome.out.lines().flat_map(|line| line.split(' ').next()).join(" "), right);
}
