//! Every verb on every puzzle, in every format. No snapshot holds a time or an arbitrary first solution.

use itertools::iproduct;

use crate::support::{Folder, assert_snapshot};

const FORMATS: [&str; 4] = ["text", "line", "json", "classic"];

/// A puzzle with one solution, and that solution.
const UNIQUE: [(&str, &str); 4] = [
    ("queens queens.txt", "2 4 6 1 3 5"),
    ("sudoku .2.43....1....2.", "1234341221434321"),
    ("change invoices.csv --target 21.50", "1 0 0 0 1"),
    ("matchstick 4+5=4 --add 2", "4+5=9"),
];

const AMBIGUOUS: [&str; 4] = [
    "queens 4",
    "sudoku 1..4.4..2..3.3..",
    "change invoices.csv --target 18.75",
    "matchstick 6+4=4",
];

const UNSOLVABLE: [&str; 4] = [
    "queens Q.../..../..Q./....",
    "sudoku 11..............",
    "change invoices.csv --target 99",
    "matchstick 9-5=5",
];

fn in_every_format(commands: impl IntoIterator<Item = String>) -> String {
    let commands = iproduct!(commands, FORMATS)
        .map(|(command, format)| format!("{command} --format {format}"));
    Folder::new().transcript(&commands.collect::<Vec<_>>())
}

#[test]
fn solve() {
    assert_snapshot("solve", &in_every_format(UNIQUE.map(|(puzzle, _)| format!("solve {puzzle}"))));
    assert_snapshot(
        "solve_all",
        &in_every_format(AMBIGUOUS.map(|puzzle| format!("solve {puzzle} --all"))),
    );
    assert_snapshot(
        "solve_none",
        &in_every_format(UNSOLVABLE.map(|puzzle| format!("solve {puzzle}"))),
    );
}

#[test]
fn count() {
    let stopped = ["queens 8 --limit 5", "queens 3"];
    assert_snapshot(
        "count",
        &in_every_format(AMBIGUOUS.iter().chain(&stopped).map(|puzzle| format!("count {puzzle}"))),
    );
}

#[test]
fn unique() {
    // Each ambiguous puzzle has exactly two solutions, so its witnesses are not arbitrary.
    let puzzles = AMBIGUOUS.into_iter().chain([UNIQUE[1].0, UNSOLVABLE[1]]);
    assert_snapshot("unique", &in_every_format(puzzles.map(|puzzle| format!("unique {puzzle}"))));
}

#[test]
fn check() {
    let wrong = ["2 4 6 1 5 3", "1234341221434312", "1 1 0 0 0", "4+5=8"];
    let answers = UNIQUE
        .iter()
        .zip(wrong)
        .flat_map(|(&(puzzle, right), wrong)| [(puzzle, right), (puzzle, wrong)]);
    assert_snapshot(
        "check",
        &in_every_format(
            answers.map(|(puzzle, answer)| format!("check {puzzle} --answer '{answer}'")),
        ),
    );
}

#[test]
fn compare() {
    let transcript = in_every_format(AMBIGUOUS.map(|puzzle| format!("compare {puzzle}")));
    let without_time = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [engine, count, _, "ms"] | [engine, count, "time"] => format!("  {engine} {count} TIME\n"),
        _ => {
            let mut parts = line.split("\"seconds\":");
            let first = parts.next().unwrap_or_default().to_owned();
            parts.fold(first, |text, part| text + "TIME" + &part[part.find('}').unwrap()..]) + "\n"
        }
    };
    assert_snapshot("compare", &transcript.lines().map(without_time).collect::<String>());
}

#[test]
fn cnf() {
    let commands = ["cnf queens 2", "cnf change few.txt --target 3", "cnf queens 1 --format json"];
    let folder =
        Folder::new().with("few.txt", "1\n2\n").with("cage.txt", "variant 4x4; cage 3 r1c1 r1c2\n");
    let outline = |puzzle: &&str| {
        let dimacs = folder.run(&format!("cnf {puzzle}")).out;
        let lines = dimacs
            .lines()
            .take(5)
            .chain(dimacs.lines().filter(|line| line.starts_with("c p show")))
            .chain(dimacs.lines().filter(|line| line.starts_with("c rule")));
        lines.map(|line| format!("{line}\n")).collect::<String>() + "\n"
    };
    let outlines: String = AMBIGUOUS.iter().chain(&["sudoku cage.txt"]).map(outline).collect();
    assert_snapshot("cnf", &(folder.transcript(&commands) + &outlines));
}

#[test]
fn help() {
    assert_snapshot("help", &Folder::new().transcript(&["-h", "solve -h", "solve matchstick -h"]));
}
