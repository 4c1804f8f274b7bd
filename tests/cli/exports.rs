//! Tables in the layouts that banks and accounting programs export. The data is invented.

use std::path::Path;

use crate::support::Folder;

/// A folder that holds one file of tests/cases/tables.
pub(crate) fn case(name: &str) -> Folder {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/tables").join(name);
    Folder::new().with(name, std::fs::read(path).unwrap())
}

#[test]
fn exports_get_the_right_answer() {
    for (verb, file, options, right) in [
        ("solve", "direction-cn.csv", "--target=70 --all", "1 1 0 0"),
        ("solve", "direction-sh.csv", "--target=1000.00 --all", "1 1 0 0"),
        ("solve", "line-quantity.csv", "--target=400.00 --all", "none"),
        ("count", "invoice-lines.csv", "--target=600.00", "1"),
        ("solve", "dr-cr-suffix.csv", "--target=30000 --all", "0 1 1"),
        ("solve", "grouped-report.csv", "--target=855.00 --all", "1 1 0 0"),
        ("count", "debit-credit-columns.csv", "--target=375.50 --value-column Credit", "1"),
        ("solve", "debit-credit-columns.csv", "--target=170 --all", "1 1 0 0"),
        ("solve", "tab-padded.csv", "--target=150 --all", "1 1 0"),
        ("solve", "sign-column.csv", "--target=-60 --all", "1 1"),
        ("solve", "open-balance.csv", "--target=420 --all", "1 1 0"),
        ("solve", "swiss-negative.csv", "--target=-1234.50", "1"),
        ("solve", "subtraction.xlsx", "--target=60.10", "1 1"),
        ("solve", "merged-covered.xlsx", "--target=30 --all", "0 1"),
    ] {
        let exit = (right == "none").into();
        case(file).expect(&format!("{verb} change {file} {options}"), right, exit);
    }
}

#[test]
fn cells_without_a_number_are_refused() {
    for (file, cause) in [
        ("uncalculated.xlsx", "line 3: a formula here was never calculated"),
        ("error-first.csv", "line 3: `#N/A` is a spreadsheet's error"),
    ] {
        let outcome = case(file).run(&format!("solve change {file} --target 40"));
        assert!(outcome.exit == 2 && outcome.err.contains(cause), "{outcome:?}");
    }
}

#[test]
fn the_answer_names_its_columns_and_shows_dates_and_customers() {
    for (file, target, expected) in [
        (
            "open-balance.csv",
            "50",
            "Values from column 7 (`Open Balance`) and names from column 3 (`Num`). 1003 08/01/2026 Acme 50.00",
        ),
        ("grouped-report.csv", "330", "2109 02/20/2026 Rowan Cafe 330.00"),
        ("direction-sh.csv", "800", "signs from column 4 (`Soll/Haben`)"),
        ("names-cp1251.csv", "5", "Оплата_аренды 5"),
    ] {
        let out = case(file).run(&format!("solve change {file} --target {target}")).out;
        assert!(Vec::from_iter(out.split_whitespace()).join(" ").contains(expected), "{out}");
    }
}

#[test]
fn a_match_of_the_opposite_total_is_pointed_out() {
    let folder = Folder::new().with("t.txt", "-10\n-20\n-45\n");
    for verb in ["solve", "unique"] {
        let outcome = folder.run(&format!("{verb} change t.txt --target 30 --format line"));
        assert_eq!((outcome.out.as_str(), outcome.exit), ("none\n", 1));
        assert!(outcome.err.contains("try --target=-30"), "{}", outcome.err);
    }
    assert!(folder.run("solve change t.txt --target 30").out.contains("try --target=-30"));
    assert!(!folder.run("solve change t.txt --target 31").out.contains("opposite"));
}

#[test]
fn one_long_name_does_not_widen_every_row() {
    let name = "x".repeat(1_000_000);
    let table = format!("name,amount\n{name},1\n{}", "short,1\n".repeat(4_999));
    let outcome = Folder::new().with("t.csv", table).run("solve change t.csv --target 5000");
    assert!(outcome.exit == 0 && outcome.out.contains(&name), "{}", outcome.err);
    assert!(outcome.out.len() < 2_000_000);
}
