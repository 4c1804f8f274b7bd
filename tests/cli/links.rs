//! Links to f-puzzles and SudokuPad, and `convert`.

use crate::support::{Folder, assert_snapshot};

/// A 4x4 with a thermometer, a circle and rule text.
fn with_unread_rule() -> String {
    let given = |value| format!(r#"{{"value":{value},"given":true}}"#);
    let rows = ["12..", "..1.", "21..", "..2."].map(|row| {
        let cells = row.chars().map(|cell| if cell == '.' { "{}".into() } else { given(cell) });
        format!("[{}]", Vec::from_iter(cells).join(","))
    });
    let rest = r#""title":"Ring","ruleset":"The circle is odd.","circle":[{"cells":["R1C3"]}],
        "thermometer":[{"lines":[["R1C3","R1C4"]]},{"lines":[["R2C1","R2C2"]]}]"#;
    format!(r#"{{"size":4,"grid":[{}],{rest}}}"#, rows.join(","))
}

fn converted(folder: &Folder, input: &str, target: &str) -> String {
    let outcome = folder.run(&format!("convert sudoku {input} --to {target} --format line"));
    assert_eq!((outcome.exit, outcome.out.lines().count()), (0, 1), "{}", outcome.err);
    format!("'{}'", outcome.out.trim_end())
}

#[test]
fn a_puzzle_keeps_its_solution_through_every_format() {
    let folder = Folder::new();
    let solution = folder.run("solve sudoku variant.txt --all --format line").out;
    let mut puzzle = "variant.txt".to_owned();
    for target in ["fpuzzles", "iss", "sudokupad", "text"] {
        puzzle = converted(&folder, &puzzle, target);
        let outcome = folder.run(&format!("solve sudoku {puzzle} --all --format line"));
        assert_eq!((&outcome.out, outcome.err.as_str()), (&solution, ""), "{puzzle}");
    }
}

#[test]
fn every_verdict_says_what_was_not_used() {
    const NOTE: &str = "rule text `The circle is odd` and drawings (1 circle)";
    let folder = Folder::new().with("ring.json", with_unread_rule());
    let link = converted(&folder, "ring.json", "sudokupad");
    folder.expect(&format!("unique sudoku {link} --proof proof"), "unique", 0);
    let verbs = [
        "solve",
        "count",
        "unique",
        "candidates",
        "check --answer 1234341221434321",
        "compare",
        "hint",
        "explain",
        "cnf",
        "convert --to iss",
    ];
    let commands = verbs.map(|verb| format!("{verb} sudoku {link}"));
    let amended = format!("unique sudoku {link} --add r1c3=4");
    for command in commands.iter().map(String::as_str).chain([&amended, "verify proof"]) {
        for format in ["text", "line", "classic", "json"] {
            let outcome = folder.run(&format!("{command} --format {format}"));
            let shown = if format == "json" { outcome.out } else { outcome.out + &outcome.err };
            let shown = shown.replace('\n', " ");
            assert_eq!(shown.matches(NOTE).count(), 1, "{command} as {format}: {shown}");
        }
    }
    assert!(folder.run(&format!("solve sudoku {link} --format svg")).out.contains("ignores"));
}

#[test]
fn links_in_a_file_are_a_batch() {
    let folder = Folder::new();
    let link = converted(&folder, "'variant 4; givens 1234341221......; even r3c3'", "fpuzzles");
    let link = link.trim_matches('\'');
    let text = format!("Title\tLink\r\nMonday\t{link}\r\nhttps://sudokupad.app/abc\r\n{link}\r\n");
    folder.with("links.tsv", text).expect("count sudoku links.tsv", "1|invalid|1", 2);
}

#[test]
fn transcript() {
    let folder = Folder::new().with("ring.json", with_unread_rule());
    let commands = [
        "unique sudoku ring.json",
        "convert sudoku ring.json --to text",
        "convert sudoku ring.json --to iss --format json",
        "convert sudoku 'variant 4; r1c1=1; renban r2c1 r2c2' --to fpuzzles",
        "convert sudoku 'variant 4; anti-taxicab' --to sudokupad",
        "convert sudoku 'variant 4; anti-taxicab' --to sudokupad --format line",
        "convert sudoku ring.json",
        "solve sudoku https://sudokupad.app/abc",
    ];
    assert_snapshot("links", &folder.transcript(&commands));
}
