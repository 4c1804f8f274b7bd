//! What `--engine auto` picks.

use std::io::{BufRead, BufReader, Write};

use itertools::Itertools;
use serde_json::Value;

use crate::support::{Folder, PUZZLE};

fn field(line: &str, name: &str) -> String {
    serde_json::from_str::<Value>(line).unwrap()[name].as_str().unwrap_or_default().into()
}

/// A board with one row of its own, below `above` empty ones.
fn board(above: usize, row: &str) -> String {
    let empty = ".".repeat(row.len()) + "\n";
    format!("{}{row}\n{}", empty.repeat(above), empty.repeat(row.len() - above - 1))
}

#[test]
fn counts_and_lists_go_to_the_engine_that_suits_them() {
    let folder = Folder::new()
        .with("corner.txt", board(0, "x........."))
        .with("closed.txt", board(23, &"x".repeat(24)))
        .with("wide.txt", board(0, &format!("x{}", ".".repeat(39))))
        .with("powers.csv", (0..16).map(|power| format!("{}\n", 1 << power)).join(""));
    let sparse =
        "43..6...9..92...31..2..94..8....1.......9.......4....7..16..3..98...26...........";
    for (command, engine, count) in [
        ("count queens corner.txt".into(), "native", "660"),
        ("count queens closed.txt".into(), "sat", "0"),
        ("count queens wide.txt --limit 3".into(), "sat", "3"),
        (format!("count sudoku {sparse}"), "native", "4621"),
        (format!("solve sudoku {} --all --limit 2", ".".repeat(256)), "native", "2"),
        (format!("count sudoku {} --limit 50000", ".".repeat(36)), "native", "50000"),
        ("count change powers.csv --target 30000 --tolerance 20000".into(), "native", "40001"),
        ("count matchstick 968/42/2/3=188/6 --move 3".into(), "backtrack", "5"),
        ("count matchstick 12345+67890=13579 --move 3".into(), "sat", "3"),
    ] {
        let command: String = command;
        let out = folder.run(&format!("{command} --format json")).out;
        assert_eq!([field(&out, "engine"), field(&out, "count")], [engine, count], "{command}");
    }
}

#[test]
fn solve_and_unique_use_sat_on_ordinary_input() {
    let folder = Folder::new();
    let inputs = [
        "queens 8",
        "queens queens.txt",
        "sudoku sudoku.txt",
        "change invoices.csv --target 18.75",
        "matchstick 6+4=4",
    ];
    for (verb, input) in ["solve", "unique"].into_iter().cartesian_product(inputs) {
        let out = folder.run(&format!("{verb} {input} --format json")).out;
        assert_eq!(field(&out, "engine"), "sat", "{verb} {input}");
    }
    assert_eq!(
        field(&folder.run("unique sudoku variant.txt --format json").out, "engine"),
        "native"
    );
}

#[test]
fn a_slow_pipe_and_a_file_get_the_same_engines() {
    let batch = format!("{PUZZLE}\n").repeat(102);
    let folder = Folder::new().with("batch.txt", &batch);
    let engines = |out: &str| out.lines().map(|line| field(line, "engine")).collect_vec();
    let from_file = engines(&folder.run("unique sudoku batch.txt --format json").out);
    assert_eq!(from_file[99..], ["sat", "native", "native"]);

    // The rest is sent only once the first puzzle is answered.
    let mut child = folder.command("unique sudoku - --format json").spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let (first, rest) = batch.split_at(PUZZLE.len() + 1);
    input.write_all(first.as_bytes()).unwrap();
    let first = lines.next();
    input.write_all(rest.as_bytes()).unwrap();
    drop(input);
    assert_eq!(engines(&first.into_iter().chain(lines).join("\n")), from_file);
    child.wait().unwrap();
}
