//! `explain`, on puzzles with no solution, several and one.

use serde_json::{Value, json};

use crate::support::{Folder, PUZZLE, assert_snapshot};

fn explained(arguments: &str) -> Value {
    serde_json::from_str(&Folder::new().run(&format!("explain {arguments} --format json")).out)
        .unwrap()
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

/// The cell of a clue such as `r1c2 = 5`, and its digit.
fn clue(name: &str) -> (usize, &str) {
    let line = |at: usize| usize::from(name.as_bytes()[at] - b'1');
    (line(1) * 9 + line(3), &name[name.len() - 1..])
}

fn with(puzzle: &str, clues: impl IntoIterator<Item = (usize, impl AsRef<str>)>) -> String {
    let mut puzzle = puzzle.to_owned();
    clues.into_iter().for_each(|(cell, digit)| puzzle.replace_range(cell..=cell, digit.as_ref()));
    puzzle
}

fn verdict(puzzle: &str) -> String {
    Folder::new()
        .run(&format!("unique sudoku {puzzle} --engine native --format line"))
        .out
        .trim()
        .into()
}

#[test]
fn a_mistyped_clue_is_named_and_the_conflict_is_minimal() {
    // The 5 repeats no clue, so only a search shows that it is wrong.
    let mistyped = with(PUZZLE, [(0, "5")]);
    let report = explained(&format!("sudoku {mistyped}"));
    assert!(
        report["mends"]
            .as_array()
            .unwrap()
            .contains(&json!({"clue": "r1c1 = 5", "change": "4", "unique": true}))
    );
    let conflict = names(&report["conflict"]);
    let without = |spared: &str| {
        with(
            &".".repeat(81),
            conflict.iter().filter(|&&name| name != spared).map(|name| clue(name)),
        )
    };
    assert_eq!(verdict(&without("")), "none");
    assert!(conflict.iter().all(|name| verdict(&without(name)) != "none"));
}

#[test]
fn added_clues_make_it_unique_and_keep_the_symmetry() {
    let open = with(PUZZLE, [0, 1, 11, 69, 79, 80].map(|cell| (cell, ".")));
    for symmetry in ["none", "rotate180"] {
        let report = explained(&format!("sudoku {open} --symmetry {symmetry}"));
        let added: Vec<_> = names(&report["additions"]).into_iter().map(clue).collect();
        let mended = with(&open, added.iter().copied());
        assert_eq!((verdict(&open).as_str(), verdict(&mended).as_str()), ("multiple", "unique"));
        assert!(
            symmetry == "none"
                || added.iter().all(|(cell, _)| mended.as_bytes()[80 - cell] != b'.')
        );
    }
}

#[test]
fn exactly_the_redundant_clues_are_listed() {
    let padded = with(PUZZLE, [(2, "8")]);
    let spare = (0..81).filter(|&cell| {
        &padded[cell..=cell] != "." && verdict(&with(&padded, [(cell, ".")])) == "unique"
    });
    let report = explained(&format!("sudoku {padded}"));
    let listed: Vec<usize> =
        names(&report["redundant"]).into_iter().map(|name| clue(name).0).collect();
    assert!(listed.contains(&2) && listed == spare.collect::<Vec<_>>(), "{listed:?}");
}

#[test]
fn a_payment_is_told_by_its_invoices() {
    let report = explained("change invoices.csv --target 18.75");
    assert_eq!(
        (names(&report["shared"]), names(&report["differing"])),
        (vec!["without E"], vec!["A", "B", "C", "D"])
    );
}

#[test]
fn output() {
    let commands = [
        "explain queens Q.../..../..../....",
        "explain queens queens.txt",
        "explain sudoku 11..............",
        "explain sudoku 1..4.4..2..3.3..",
        "explain sudoku .2.43....1....2.",
        "explain change invoices.csv --target 18.80",
        "explain change invoices.csv --target 18.80 --format json",
        "explain change invoices.csv --target 18.75",
        "explain matchstick 9-5=5",
        "explain matchstick 6+4=4",
        "explain matchstick 6+4=4 --format line",
    ];
    assert_snapshot("explain", &Folder::new().transcript(&commands));
}

#[test]
fn a_plain_clash_is_the_conflict() {
    let grid = "1354.7..296...8...27.3....964...3..859.8.43..7.35.9..6327.4..854.....1...19...721";
    for (puzzle, conflict) in [
        (&*format!("sudoku {grid}"), r#"["r9c2 = 1","r9c9 = 1"]"#),
        ("sudoku 'variant 4; thermo r1c1-r1c4; r4c1=2; r4c4=2'", r#"["r4c1 = 2","r4c4 = 2"]"#),
    ] {
        let report = Folder::new().run(&format!("explain {puzzle} --format json")).out;
        assert!(report.contains(&format!(r#""conflict":{conflict}"#)), "{report}");
    }
}
