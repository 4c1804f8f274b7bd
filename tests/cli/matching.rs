//! `match`, spreadsheets as output, and `change` with several targets.

use calamine::{Data, Reader, Xlsx, open_workbook};
use itertools::Itertools;
use serde_json::Value;

use crate::support::{Folder, assert_snapshot};

const SAMPLE: &str = "match open_invoices.csv statement.csv --fee 15";
const SAMPLE_LINES: &str = "sure 1 4 8|likely 2|sure 3|sure 5 7|none";

/// `|` ends a line.
pub(crate) fn books(invoices: &str, payments: &str) -> Folder {
    Folder::new()
        .with("i.csv", invoices.replace('|', "\n"))
        .with("p.csv", payments.replace('|', "\n"))
}

#[test]
fn output() {
    let folder = Folder::new();
    let commands = [
        SAMPLE,
        &format!("{SAMPLE} --format json"),
        &format!("{SAMPLE} -o matches.csv"),
        "match --help",
        "solve change invoices.csv --target 18.75 --target 12.50",
        "solve change '1 2 3 4 = 0' --target 3 --target 4 --format json",
    ];
    assert_snapshot("matching", &(folder.transcript(&commands) + &folder.read("matches.csv")));
}

#[test]
fn fees_days_and_items_restrict_the_matches() {
    let folder = books(
        "Customer,Date,Amount|Larch,2026-01-01,60|Larch,2026-02-01,40|Larch,2026-03-01,95",
        "Payer,Date,Amount|LARCH,2026-02-20,95",
    );
    for (options, line, exit) in [
        ("", "none", 1),
        ("--fee 5", "sure 1 2", 0),
        ("--fee 2.50 --fee 4.99-5.01", "sure 1 2", 0),
        ("--fee 0-4.99", "none", 1),
        ("--fee 5 --days 50", "sure 1 2", 0),
        ("--fee 5 --days 49", "none", 1),
        ("--fee 5 --items 1", "none", 1),
        ("--invoices-date-column none", "sure 3", 0),
        ("--payments-date-column none --fee 5", "likely 3", 1),
    ] {
        folder.expect(&format!("match i.csv p.csv {options}"), line, exit);
    }
}

#[test]
fn fees_that_may_be_one_amount_with_a_decimal_comma_get_a_warning() {
    let folder = books("Customer,Amount|Larch,100", "Payer,Amount|LARCH,50");
    for (fees, is_unclear) in [("7,50", true), ("7.50,50", false), ("5,7,50", false)] {
        let stderr = folder.run(&format!("match i.csv p.csv --fee {fees}")).err;
        assert_eq!(stderr.contains("is two fees, 7 and 50; write 7.50"), is_unclear, "{stderr}");
    }
}

#[test]
fn a_reference_binds_and_may_name_more_than_six_invoices() {
    let invoices = (1..=9).map(|n| format!("|A-70{n},Larch,10")).join("") + "|A-800,Quince,10";
    let folder = |payments: &str| {
        books(
            &format!("Invoice,Customer,Amount{invoices}"),
            &format!("Payer,Reference,Amount|{payments}"),
        )
    };
    let eight = "LARCH,701 702 703 704 705 706 707 a708,80";
    for (payments, lines, exit) in [
        (&*format!("{eight}|LARCH,,10"), "sure 1 2 3 4 5 6 7 8|sure 9", 0),
        ("SOMEBODY,a-705,10|NOBODY,,10", "sure 5|none", 1),
        ("LARCH,A-800,10", "likely 10", 1),
        ("LARCH,A-701 A-800,20", "none", 1),
        ("QUINCE,,10|QUINCE,800,10", "none|likely 10", 1),
    ] {
        folder(payments).expect("match i.csv p.csv", lines, exit);
    }
}

#[test]
fn a_description_stands_in_for_the_payer() {
    let invoices = "Invoice,Customer,Amount|701,Larch Tools,10|702,Quince,10|703,Quince,10";
    let statement = "Description,Paid out,Paid in|FPS QUINCE 703,,10|RENT,10,|Receipt Larch Tools March,,10|INTEREST,,10";
    books(invoices, statement).expect("match i.csv p.csv", "sure 3|sure 1|none", 1);
}

#[test]
fn names_and_numbers_are_found_under_the_headers_of_real_exports() {
    let rows = "|7,701,Larch Tools,10|8,702,Quince,10|9,703,Quince,10";
    let statement = "Payer,Reference,Amount|LARCH TOOLS,,10|QUINCE,703,10";
    for header in [
        "Order No,Invoice No,Customer full name,Amount",
        "Customer,Number,Name,Amount",
        "Kunde,Rechnungsnr.,Kundenname,Betrag",
        "Journal,Number,Partner,Amount",
    ] {
        books(&format!("{header}{rows}"), statement).expect(
            "match i.csv p.csv",
            "sure 1|sure 3",
            0,
        );
    }
    let invoices = format!("Journal,Invoice,Customer,Amount{rows}");
    for statement in [
        "Transaction Description,Amount|LARCH TOOLS,10|QUINCE 703,10",
        "Description,Amount,Account Name|FPS LARCH TOO REF X,10,My Firm|QUINCE 703,10,My Firm",
        "03/20/2026,10.00,*,LARCH TOOLS|03/21/2026,10.00,*,QUINCE 703",
        "Payee,Description,Amount|,LARCH TOOLS,10|QUINCE,703,10",
    ] {
        books(&invoices, statement).expect("match i.csv p.csv", "sure 1|sure 3", 0);
    }
    let unnamed = books(&invoices, "Who,Amount|QUINCE,10").run("match i.csv p.csv");
    assert!(unnamed.err.contains("choose one with --payments-customer-column"), "{unnamed:?}");
}

#[test]
fn day_and_month_are_asked_for_only_where_they_matter() {
    let folder = books("Name,Date,Amount|Oak,03/04/2026,5", "Name,Date,Amount|Oak,2026-03-20,5");
    let asked = folder.run("match i.csv p.csv");
    assert!(asked.exit == 2 && asked.err.contains("i.csv, line 2: `03/04/2026`"), "{asked:?}");
    folder.expect("match i.csv p.csv --date-order mdy", "sure 1", 0);
    folder.expect("match i.csv p.csv --date-order mdy --invoices-date-order dmy", "none", 1);
    folder.with("p.csv", "Name,Date,Amount\nOak,2026-05-20,5").expect(
        "match i.csv p.csv",
        "sure 1",
        0,
    );
}

#[test]
fn bad_input_names_its_file_and_its_remedy() {
    let invoices = "Amount|€5";
    for (payments, options, message) in [
        ("Date,Amount|soon,5", "", "p.csv, line 2: `soon` is not a date"),
        ("Amount,Total|5,6", "", "choose with --payments-value-column"),
        ("Amount|-5", "", "p.csv: no money comes in"),
        ("Amount|£5", "", "--ignore-currency"),
        ("Amount|5", "--payments-customer-column Who", "there is no column `Who`"),
        ("Amount|5", "--fee 9-5", "`9-5` is neither"),
        ("Amount|5", "--payments-debit-column 1", "needs --payments-value-column"),
        ("Amount|5", "-o p.csv", "p.csv"),
        ("Amount|5", "-o out.ods", "cannot write .ods"),
    ] {
        let folder = books(invoices, payments);
        let outcome = folder.run(&format!("match i.csv p.csv {options}"));
        assert!(outcome.exit == 2 && outcome.err.contains(message), "{payments}: {outcome:?}");
        assert_eq!(folder.read("p.csv"), payments.replace('|', "\n"));
    }
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let stopped = Folder::new().run(&format!("{SAMPLE} --timeout 1e-9 --format line"));
    assert_eq!((stopped.out, stopped.exit), ("unknown\n".repeat(5), 3));
    assert!(stopped.err.contains("cut short"));

    let invoices = (1..=200).map(|n| format!("|{}", n * n % 997 + 1)).join("");
    let outcome =
        books(&format!("Amount{invoices}"), "Amount|1500").run("match i.csv p.csv --format json");
    let payment = &serde_json::from_str::<Value>(&outcome.out).unwrap()["payments"][0];
    assert_eq!((&payment["status"], outcome.exit), (&"likely".into(), 1));
    assert_eq!(
        payment["doubts"],
        serde_json::json!(["amount_only", "rivals", "listing_cut_short"])
    );
}

pub(crate) fn cells(folder: &Folder, name: &str, sheet: &str) -> Vec<Vec<Data>> {
    let mut workbook: Xlsx<_> = open_workbook(folder.path(name)).unwrap();
    assert!(workbook.worksheet_formula(sheet).unwrap().is_empty());
    workbook.worksheet_range(sheet).unwrap().rows().map(<[Data]>::to_vec).collect()
}

#[test]
fn a_workbook_has_numbers_and_dates_and_names_stay_text() {
    let folder = books("Invoice,Date,Amount|=1+1,2026-01-31,5.10|@x,2026-02-01,7", "Amount|5.10");
    for (command, exit) in [("match i.csv p.csv", 1), ("solve change i.csv --target 5.10", 0)] {
        assert_eq!(folder.run(&format!("{command} -o out.csv")).exit, exit);
        assert!(folder.read("out.csv").contains(",'=1+1,"), "{command}");
    }
    folder.run("match i.csv p.csv -o out.xlsx");
    let row = &cells(&folder, "out.xlsx", "Matches")[1];
    assert_eq!((&row[8], &row[11]), (&Data::String("=1+1".into()), &Data::Float(5.1)));
    assert!(matches!(row[10], Data::DateTime(_)));
    assert_eq!(cells(&folder, "out.xlsx", "Open invoices")[1][1], Data::String("@x".into()));

    folder.run("solve change i.csv --target 12.10 -o out.xlsx");
    let rows = cells(&folder, "out.xlsx", "Solutions");
    assert_eq!(rows[2].iter().join(" "), "1 12.1 2 @x 2026-02-01 1 7 7");
    folder.run("solve change i.csv --target 12.10 -o out.csv --format line");
    assert_eq!(folder.read("out.csv"), "1 1\n");
}

#[test]
fn the_samples_match_from_standard_input_too() {
    let folder = Folder::new();
    folder.expect(SAMPLE, SAMPLE_LINES, 1);
    let piped = folder
        .pipe(&folder.read("statement.csv"), "match open_invoices.csv - --fee 15 --format line");
    assert_eq!(piped.out.lines().join("|"), SAMPLE_LINES);
}

#[test]
fn several_targets_take_disjoint_selections() {
    let folder =
        Folder::new().with("t.csv", "amount\n1\n2\n3\n4\n").with("same.csv", "amount\n5\n5\n");
    let puzzle = "change t.csv --target 3 --target 4";
    let all = "1 1 0 0 | 0 0 0 1|0 0 1 0 | 0 0 0 1";
    for engine in ["sat", "native", "backtrack"] {
        folder.expect(&format!("solve {puzzle} --all --engine {engine}"), all, 0);
    }
    folder.expect(&format!("count {puzzle} --proof proof"), "2", 0);
    folder.expect("verify proof", "verified", 0);
    folder.expect(&format!("unique {puzzle} --items 1"), "unique", 0);
    folder.expect(&format!("solve {puzzle} --target 4"), "none", 1);
    folder.expect(&format!("check {puzzle} --answer '0 0 1 0 | 0 0 0 1'"), "valid", 0);
    folder.expect(&format!("check {puzzle} --answer '0 0 1 0 | 1 0 1 0'"), "wrong", 1);
    folder.expect(
        "solve change same.csv --target 5 --target 5 --distinct values --all",
        "1 0 | 0 1",
        0,
    );
    assert_eq!(folder.run(&format!("solve {puzzle} --fewest")).exit, 2);
}
