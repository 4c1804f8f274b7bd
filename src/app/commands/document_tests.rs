//! The requests that take or give files.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use serde_json::{Value, json};

use super::Attachment;
use super::tests::run;

const INVOICES: &str = "Invoice,Customer,Amount\nA1,Acme,100\nA2,Acme,100\nA3,Acme,30\n";
const PAYMENTS: &str = "Payer,Amount\nAcme,100\nAcme,130\n";

fn one(request: Value) -> Result<Value, String> {
    run(request).map(|mut reports| reports.remove(0))
}

fn download(report: &Value) -> Vec<u8> {
    serde_json::from_value::<Attachment>(report["download"].clone()).unwrap().bytes
}

fn table(text: &str) -> Value {
    json!({"file": Attachment { name: "table.csv".into(), bytes: text.into() }})
}

fn matched(settled: Value) -> Result<Value, String> {
    one(
        json!({"command": "match", "invoices": table(INVOICES), "payments": table(PAYMENTS), "options": {"settled": settled}}),
    )
}

#[test]
fn a_booklet_has_its_pages_and_names_the_characters_that_it_lacks() {
    let booklet = |title: &str, count: u64| {
        let queens = json!({"puzzle": {"family": "queens"}, "count": count, "sizes": [5]});
        let parts = json!([{"puzzle": {"family": "sudoku"}, "count": 2, "sizes": [4]}, queens]);
        one(
            json!({"command": "booklet", "parts": parts, "document": {"title": title}, "settings": {"seed": 3}}),
        )
    };
    let report = booklet("Week 名", 1).unwrap();
    assert_eq!((&report["missing"], &report["page_count"]), (&json!("名"), &json!(4)));
    assert!(report["pages"][2].to_string().contains("Puzzle 3"));
    assert!(download(&report).starts_with(b"%PDF"));
    assert_eq!(report, booklet("Week 名", 1).unwrap());
    assert!(booklet("", 5000).unwrap_err().contains("up to 5,000 puzzles"));
}

#[test]
fn a_book_takes_own_puzzles_and_outlives_a_short_part() {
    let own = json!({"puzzle": {"family": "queens"}, "input": "5", "title": "Mine"});
    let short = json!({"puzzle": {"family": "queens"}, "count": 9, "sizes": [4]});
    let document = json!({"style": "book", "paper": "6x9in", "author": "Ada"});
    let request = json!({"command": "booklet", "parts": [short, own], "document": document, "settings": {"seed": 3}});
    let mut chinese = request.clone();
    chinese["settings"]["lang"] = json!("zh");
    let notes = one(chinese).unwrap()["notes"].to_string();
    assert!(
        notes.contains("第2部分") && !notes.contains(|c: char| c.is_ascii_alphabetic()),
        "{notes}"
    );
    let report = one(request).unwrap();
    let (first, notes) = (&report["pages"][0], report["notes"].to_string());
    assert!(first["width"] == 432 && first.to_string().contains("9 puzzles"), "{first}");
    assert!(
        notes.contains("in part 1: found only 8") && notes.contains("several solutions"),
        "{notes}"
    );
}

#[test]
fn the_print_of_a_flawed_puzzle_says_so() {
    for (input, remark) in [("3", "There is no solution."), ("5", "There are more solutions.")] {
        let report =
            one(json!({"command": "print", "puzzle": {"family": "queens"}, "input": input}));
        assert!(report.unwrap()["pages"].to_string().contains(remark), "{input}");
    }
}

#[test]
fn a_sheet_has_our_rules_after_the_setters_and_frames_its_kinds_of_outside_clue() {
    let sheet = |rules: &str| {
        let input = format!(r#"variant 9x9; {rules}; rules "Have fun!"; end"#);
        let request = json!({"command": "sheet", "puzzle": {"family": "sudoku"}, "input": input, "document": {"svg": true}});
        String::from_utf8(download(&one(request).unwrap())).unwrap()
    };
    let lone = sheet("anti-knight; x-sum 15 left-2");
    assert!(lone.split_once("Have fun!").unwrap().1.contains("knight"), "{lone}");
    assert!(lone.contains(">15<") && !lone.contains("<circle"), "{lone}");
    let mixed = sheet("sandwich 10 left-1; x-sum 15 left-2; skyscraper 3 top-3");
    for part in [">10<", ">15<", ">3<", "<circle", "frame.", "circle.", "square."] {
        assert!(mixed.contains(part) && !mixed.contains("Not drawn"), "{part}: {mixed}");
    }
}

#[test]
fn the_archive_of_a_certificate_verifies() {
    let report =
        one(json!({"command": "prove", "puzzle": {"family": "queens"}, "input": "6"})).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(download(&report))).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).unwrap();
        let name = file.enclosed_name().unwrap().file_name().unwrap().display().to_string();
        files.insert(name, io::read_to_string(file).unwrap());
    }
    let verdict = one(json!({"command": "verify", "files": files})).unwrap();
    assert_eq!((&verdict["status"], &report["count"]), (&json!("verified"), &json!("4")));
}

#[test]
fn settling_one_payment_makes_the_other_sure() {
    let outline = |settled| {
        let report = matched(settled).unwrap();
        let line = |payment: &Value| {
            let rows =
                payment["invoices"].as_array().unwrap().iter().map(|it| it["row"].to_string());
            format!("{} {}", payment["status"].as_str().unwrap(), rows.collect::<String>())
        };
        report["matches"]["payments"].as_array().unwrap().iter().map(line).collect::<Vec<_>>()
    };
    assert!(outline(json!([])).iter().all(|line| line.starts_with("likely")));
    assert_eq!(outline(json!([{"payment": 1, "invoices": [1]}])), ["sure 1", "sure 23"]);
    assert_eq!(outline(json!([{"payment": 2, "invoices": [3, 1]}])), ["sure 2", "sure 13"]);
    assert_eq!(outline(json!([{"payment": 1, "invoices": []}])), ["none ", "likely 13"]);
}

#[test]
fn a_difference_is_a_fee_only_if_that_is_listed_or_said() {
    let invoices = table("Invoice,Customer,Amount\nA1,Acme,1000\nA2,Acme,415\nCN3,Acme,-50\n");
    let booked = |second: u32, settled: Value| {
        let payments = table(&format!("Payer,Amount\nAcme,400\nAcme,{second}\n"));
        let options = json!({"fee": "15", "settled": [settled]});
        let request = json!({"command": "match", "invoices": invoices, "payments": payments, "options": options});
        let report = one(request).unwrap();
        let names = ["matched_invoices", "open_invoices", "fees", "overpaid"];
        let totals = names.map(|it| report["matches"]["totals"][it]["amount"].as_str().unwrap());
        let csv = download(&json!({"download": report["csv"]}));
        (totals.join(" "), String::from_utf8(csv).unwrap())
    };
    for (second, settled, totals) in [
        (7, json!({"payment": 1, "invoices": [1]}), "400 965 0 0"),
        (7, json!({"payment": 1, "invoices": [1, 2, 3]}), "400 965 0 0"),
        (7, json!({"payment": 1, "invoices": [2]}), "415 950 15 0"),
        (7, json!({"payment": 1, "invoices": [2], "fee": "0"}), "400 965 0 0"),
        (7, json!({"payment": 1, "invoices": [1], "fee": "2.5"}), "402.5 962.5 2.5 0.0"),
        (7, json!({"payment": 1, "invoices": [2, 3], "fee": "9"}), "365 1000 0 35"),
        (600, json!({"payment": 1, "invoices": [1]}), "1000 365 0 0"),
    ] {
        assert_eq!(booked(second, settled.clone()).0, totals, "{settled}");
    }
    let sheet = booked(7, json!({"payment": 1, "invoices": [1]})).1;
    assert!(
        sheet.contains(",400,0,1,A1,Acme,,400,") && sheet.contains(",A1,Acme,,600,"),
        "{sheet}"
    );
    let sheet = booked(7, json!({"payment": 1, "invoices": [2, 1, 3]})).1;
    assert!(sheet.contains(",A2,Acme,,415,") && sheet.contains(",A1,Acme,,35,"), "{sheet}");
}

#[test]
fn an_impossible_choice_is_refused() {
    for (settled, cause) in [
        (json!([{"payment": 1, "invoices": [4]}]), "a row that the invoices lack"),
        (json!([{"payment": 1, "invoices": [1, 1]}]), "twice"),
        (json!([{"payment": 1, "invoices": [1], "fee": "-1"}]), "negative"),
        (json!([{"payment": 0, "invoices": []}]), "the statement lacks it"),
        (json!([{"payment": 1, "invoices": [1]}, {"payment": 2, "invoices": [1, 3]}]), "twice"),
    ] {
        let error = matched(settled).unwrap_err();
        assert!(error.starts_with("⟨settled⟩") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_table_with_unclear_columns_still_gets_its_preview() {
    let columns = |options: Value| {
        one(json!({"command": "columns", "table": table("Customer,X,Y\nAcme,1.50,2.50\n"), "book": "invoices", "options": options})).unwrap()
    };
    let unclear = columns(json!({}));
    assert!(unclear["reason"].as_str().unwrap().contains("⟨invoices_value_column⟩"), "{unclear}");
    assert_eq!(unclear["table"]["header"], json!(["Customer", "X", "Y"]));
    let used = &columns(json!({"value_column": "3"}))["table"]["used"];
    assert_eq!((&used["value_column"], &used["customer_column"]), (&json!([3]), &json!([1])));
}
