//! `rate`, `hint`, the path of `explain`, and graded puzzles.

use itertools::Itertools;

use crate::support::{Folder, PUZZLE, SOLUTION, assert_snapshot};

#[test]
fn graded_puzzles_are_rated_within_their_grade() {
    let folder = Folder::new();
    for (request, ratings) in [
        ("--grade easy", 0.0..1.5),
        ("--grade medium --symmetry rotate180", 1.5..2.5),
        ("--grade hard", 2.5..5.0),
        ("--grade diabolical", 5.0..99.0),
        ("--rating 4.2-4.4", 4.2..4.45),
    ] {
        let puzzles =
            folder.run(&format!("generate sudoku -n 3 {request} --seed 1 --format line")).out;
        let rated = folder.pipe(&puzzles, "rate sudoku - --format line").out;
        let figures = rated.lines().map(|line| line.split(' ').next().unwrap().parse().unwrap());
        assert_eq!(
            figures.filter(|figure| ratings.contains(figure)).count(),
            3,
            "{request}: {rated}"
        );
    }
}

#[test]
fn a_genre_without_a_generator_of_its_own_has_easy_puzzles() {
    let folder = Folder::new();
    for genre in ["yajilin", "heyawake", "lits", "fillomino", "numberlink", "tapa"] {
        let request = format!("generate {genre} --grade easy --size 5 --seed 1 --format line");
        let puzzle = folder.run(&request).out;
        let rated = folder.pipe(&puzzle, &format!("rate {genre} - --format line")).out;
        let figure: f64 = rated.split(' ').next().unwrap().parse().unwrap();
        assert!((1.0..1.5).contains(&figure), "{puzzle}: {rated}");
    }
}

#[test]
fn following_the_hints_solves_the_puzzle() {
    let folder = Folder::new();
    let hard = folder.read("rated.txt").lines().find(|line| line.ends_with("XY-wing")).unwrap()
        [..81]
        .to_owned();
    let (solution, mut entries) =
        (folder.run(&format!("solve sudoku {hard} --format line")).out, String::new());
    for _ in 0..200 {
        match folder
            .run(&format!("hint sudoku {hard} --entries '{entries}' --format line"))
            .out
            .trim()
        {
            "solved" => break,
            step => entries += &format!("{step} "),
        }
    }
    let placed =
        entries.split(' ').filter_map(|entry| entry.split_once('=')).sorted().map(|entry| entry.1);
    let missing =
        hard.chars().zip(solution.chars()).filter(|pair| pair.0 == '.').map(|pair| pair.1);
    assert_eq!(placed.collect::<String>(), missing.collect::<String>());
    assert!(entries.contains('-'), "no candidate was removed: {entries}");
}

#[test]
fn output() {
    let almost = format!("{}...", &SOLUTION[..78]);
    let commands = [
        format!("rate sudoku {PUZZLE}"),
        format!("rate sudoku {PUZZLE} --format json"),
        format!("rate sudoku {} --format line", ".".repeat(81)),
        "rate sudoku variant.txt".into(),
        format!("hint sudoku {PUZZLE}"),
        format!("hint sudoku {PUZZLE} --entries 'r1c3=8 R1C4 = 5'"),
        format!("hint sudoku {PUZZLE} --format json"),
        format!("hint sudoku {PUZZLE} --entries r1c0=1"),
        format!("explain sudoku {almost}"),
        "hint sudoku variant.txt".into(),
        "hint queens queens.txt".into(),
        "hint change invoices.csv --target 21.50".into(),
        "hint matchstick 4+5=4 --add 2".into(),
        "generate sudoku --grade easy --variant killer --size 4 --seed 1".into(),
        "generate sudoku --rating 6.3-6.4".into(),
    ];
    assert_snapshot("rating", &Folder::new().transcript(&commands));
}

#[test]
fn each_wrong_entry_gets_its_own_reason() {
    let folder = Folder::new();
    let command = "hint sudoku 1..4.4..2..3.3.. --entries 'r2c3=3 r1c2=4'";
    folder.expect(command, "wrong r2c3=3 r1c2=4", 1);
    let json: serde_json::Value =
        serde_json::from_str(&folder.run(&format!("{command} --format json")).out).unwrap();
    let (first, second) =
        json["reason"].as_str().unwrap().split_once("No solution has r1c2=4.").unwrap();
    assert!(first.contains("r2c3=3") && !first.contains("r1c2"), "{first}");
    assert!(second.contains("r1c2") && !second.contains("r2c3"), "{second}");
    folder.expect("hint queens 4 --entries 'r1c1 r2c4 r4c4'", "wrong r1c1 r4c4", 1);
}
