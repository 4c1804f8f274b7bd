//! Sudokus with drawn clues, finished sketches, and grades that are built in.

use itertools::{Itertools, iproduct};

use crate::generate::verdicts;
use crate::support::Folder;

const SKETCH: &str = "variant 6x6; r6c6=3; thermo r1c1 r1c2 r1c3 r2c3";

fn generate(options: &str) -> String {
    let outcome = Folder::new().run(&format!("generate sudoku {options} --seed 3 --format line"));
    assert_eq!(outcome.exit, 0, "{options}: {}", outcome.err);
    outcome.out
}

fn statements<'a>(puzzle: &'a str, keyword: &str) -> Vec<&'a str> {
    puzzle.split("; ").filter(|statement| statement.split(' ').next() == Some(keyword)).collect()
}

fn givens(puzzle: &str) -> &str {
    statements(puzzle, "givens").first().map_or("", |it| &it["givens ".len()..])
}

#[test]
fn each_drawn_rule_gives_a_unique_puzzle_that_has_it() {
    let mixes = [
        ("thermo,whisper", "thermo whisper"),
        ("arrow,jigsaw", "arrow jigsaw"),
        ("renban,killer", "renban cage"),
        ("kropki,diagonal", "black-dot diagonal"),
        ("xv", "v"),
        ("sandwich,little-killer", "sandwich little-killer"),
        ("quad,region-sum,odd", "quad region-sum-line odd"),
        ("strict-kropki", "strict-kropki white-dot black-dot"),
    ];
    for (variant, keywords) in mixes {
        let puzzle = generate(&format!("--size 6 --variant {variant}"));
        assert!(keywords.split(' ').all(|it| !statements(&puzzle, it).is_empty()), "{puzzle}");
        assert_eq!(verdicts("sudoku", &puzzle), ["unique"], "{puzzle}");
    }
}

#[test]
fn lines_keep_apart_and_none_is_needless() {
    let puzzle = generate("--size 6 --variant thermo");
    let lines = statements(&puzzle, "thermo");
    assert!(lines.iter().flat_map(|line| line.split(' ').skip(1)).all_unique(), "{puzzle}");
    assert!(lines.len() > 2 && lines.iter().all(|line| line.split(' ').count() > 3), "{puzzle}");
    assert!(givens(&puzzle).matches(char::is_numeric).count() <= 1, "{puzzle}");
    let weakened = lines.iter().map(|line| puzzle.replace(&format!("{line}; "), "")).join("");
    assert_eq!(verdicts("sudoku", &weakened), ["multiple"]);
}

#[test]
fn holes_and_symmetry_shape_the_givens_beside_drawn_clues() {
    let puzzle = generate("--size 6 --variant arrow --holes 28 --symmetry rotate180");
    let pattern = givens(&puzzle).chars().map(|cell| cell == '.').collect_vec();
    assert_eq!(pattern.iter().filter(|&&is_hole| is_hole).count(), 28, "{puzzle}");
    assert!(pattern.iter().eq(pattern.iter().rev()), "{puzzle}");
}

/// An easy puzzle is not rated while it is made, so this is what holds it to the scale.
#[test]
fn a_puzzle_has_the_grade_that_was_asked_for() {
    let easy = ["-n 5", "-n 3 --variant killer", "-n 3 --variant jigsaw", "--size 12"];
    let small = ["jigsaw", "killer", "whisper"].map(|it| format!("--size 6 --variant {it}"));
    let others = iproduct!(small.iter().map(String::as_str), ["easy", "medium", "hard"]);
    for (options, grade) in iproduct!(easy, ["easy"]).chain(others) {
        let puzzles = generate(&format!("{options} --grade {grade}"));
        let ratings = Folder::new().pipe(&puzzles, "rate sudoku - --format line").out;
        let grades = ratings.lines().map(|line| line.split(' ').nth(1)).dedup().collect_vec();
        assert_eq!(grades, [Some(grade)], "{options}: {ratings}");
    }
}

#[test]
fn a_pdf_is_symmetric_where_that_can_be_had() {
    let pdf = |options: &str| {
        let folder = Folder::new();
        let outcome = folder.run(&format!("generate sudoku --size 4 --seed 1 {options} -o a.pdf"));
        assert_eq!(outcome.exit, 0, "{options}: {}", outcome.err);
        std::fs::read(folder.path("a.pdf")).unwrap()
    };
    assert!(pdf("") == pdf("--symmetry rotate180") && pdf("") != pdf("--symmetry none"));
    for options in ["--minimal", "--holes 9"] {
        assert!(pdf(options) == pdf(&format!("{options} --symmetry none")), "{options}");
    }
}

#[test]
fn a_sketch_keeps_its_clues() {
    for (variant, keyword) in [("", "givens"), ("--variant arrow", "arrow")] {
        let puzzle = generate(&format!("--from '{SKETCH}' {variant}"));
        assert_eq!(statements(&puzzle, "thermo"), ["thermo r1c1 r1c2 r1c3 r2c3"]);
        assert!(givens(&puzzle).ends_with('3') && puzzle.contains(keyword), "{puzzle}");
        assert_eq!(verdicts("sudoku", &puzzle), ["unique"]);
        assert_eq!(generate(&format!("--from '{}' --variant renban", puzzle.trim())), puzzle);
    }
}

#[test]
fn a_sketch_that_cannot_be_finished_is_refused() {
    let folder = Folder::new().with("typo.txt", "variant 6x6\nthermo r1c1 r9c9\n");
    for (options, cause) in [
        (format!("'{SKETCH}; r1c1=5'"), "the sketch has no solution"),
        (format!("'{SKETCH}' --size 9"), "the sketch is 6x6"),
        (format!("'{SKETCH}' --variant jigsaw"), "draw them in it"),
        ("typo.txt".into(), "typo.txt"),
        ("missing.txt".into(), "no such file"),
    ] {
        folder.expect_refusal(&format!("generate sudoku --from {options}"), cause);
    }
}

#[test]
fn explain_offers_a_clue_of_the_puzzles_own_kind() {
    let puzzle = "variant 4x4; givens .2.4.4.22.4.4.2.; cage 3 r3c1 r3c2";
    let report = Folder::new().run(&format!("explain sudoku '{puzzle}' --format json")).out;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let added = report["additions"][0].as_str().unwrap();
    assert!(added.starts_with("cage "), "{report}");
    assert_eq!(verdicts("sudoku", &format!("{puzzle}; {added}")), ["unique"]);
}

#[test]
fn a_sketch_keeps_its_credits_and_is_not_promised_to_be_minimal() {
    let credits = r#"title "Rise \u0023 1"; author "Ann""#;
    let folder = Folder::new().with("sketch.txt", format!("{SKETCH}; {credits}"));
    let puzzle = folder.run("generate sudoku --from sketch.txt --seed 1 --format line").out;
    assert!(puzzle.contains(credits), "{puzzle}");
    assert_eq!(verdicts("sudoku", &puzzle), ["unique"]);
    folder.expect_refusal("generate sudoku --from sketch.txt --minimal", "cannot be promised");
}
