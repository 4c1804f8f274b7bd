//! `candidates`, for every family. The conformance suite holds its values to a full listing.

use crate::support::{Folder, PUZZLE, SOLUTION, assert_snapshot};

const TWO: &str = "1..4.4..2..3.3..";

#[test]
fn a_line_has_the_values_of_each_cell() {
    let folder = Folder::new().with("coins.csv", "name,value,stock\na,1,4\nb,2,2\nc,9,1\n");
    for engine in ["auto", "sat", "backtrack", "native"] {
        let expect = |input: &str, line: &str, exit| {
            folder.expect(&format!("candidates {input} --engine {engine}"), line, exit)
        };
        expect("queens 4", "2,3 1,4 1,4 2,3", 0);
        expect("queens 3", "none", 1);
        expect("change coins.csv --target 4", "0,2,4 0,1,2 0", 0);
        expect("change coins.csv --target 4 --fewest", "0 2 0", 0);
        expect("change coins.csv --target 9 --target 2", "0 0 1 | 0,2 0,1 0", 0);
        expect(&format!("sudoku {PUZZLE}"), &itertools::join(SOLUTION.chars(), " "), 0);
    }
    folder.expect(
        &format!("candidates sudoku {TWO}"),
        "1 2 3 4 3 4 1,2 1,2 2 1 4 3 4 3 1,2 1,2",
        0,
    );
    folder.expect("candidates matchstick 6+4=4", "0,8 +,- 4 = 4", 0);
}

#[test]
fn countless_solutions_are_not_listed() {
    let others = |row, column| match (row, column) {
        (0, 0) => "1",
        (0, _) | (_, 0) | (0..3, 0..3) => "2,3,4,5,6,7,8,9",
        _ => "1,2,3,4,5,6,7,8,9",
    };
    let line = itertools::join((0..81).map(|cell| others(cell / 9, cell % 9)), " ");
    for engine in ["sat", "native"] {
        let command = format!("candidates sudoku 1{} --engine {engine}", ".".repeat(80));
        Folder::new().expect(&command, &line, 0);
    }
}

#[test]
fn a_batch_goes_on_and_time_runs_out() {
    let folder = Folder::new().with("boards.txt", "4\n2\nfour and a half 1 2\n1\n");
    folder.expect("candidates queens boards.txt", "2,3 1,4 1,4 2,3|none|invalid|1", 2);
    folder.expect("candidates queens 30 --engine backtrack --timeout 0.05", "unknown", 3);
}

#[test]
fn a_picture_has_pencil_marks() {
    let svg = Folder::new().run(&format!("candidates sudoku {TWO} --format svg")).out;
    let count = |digit| svg.matches(&format!(">{digit}</text>")).count();
    assert_eq!([1, 2, 3, 4].map(count), [6, 6, 4, 4]);
}

#[test]
fn text_and_json() {
    let commands = [
        &format!("candidates sudoku {TWO}"),
        "candidates sudoku 43..6...9..92...31..2..94..8....1...........................................4..52",
        "candidates queens 6",
        "candidates queens 4 --format json",
        "candidates change invoices.csv --target 18.75",
        "candidates change invoices.csv --target 18.75 --format svg",
        "candidates matchstick 6+4=4",
    ];
    assert_snapshot("candidates", &Folder::new().transcript(&commands));
}
