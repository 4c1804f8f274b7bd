//! No verdict is given on a puzzle that was not fully read.

use crate::support::{Folder, PUZZLE};

#[test]
fn a_rule_that_may_be_missing_stops_every_verdict() {
    let folder = Folder::of_cases("pasted");
    for (file, cause, regardless) in [
        ("drawn-lines.json", "drawings (1 line)", "2"),
        ("rule-in-words.json", "--variant anti-knight", "1"),
        ("rule-in-heading.txt", "`Anti-knight Sudoku` in line 1", "2"),
    ] {
        for verb in ["solve", "unique", "count", "explain", "hint", "cnf", "convert --to iss"] {
            folder.expect_refusal(&format!("{verb} sudoku {file}"), cause);
        }
        folder.expect_refusal(&format!("count sudoku {file}"), "--ignore-unread");
        folder.expect(&format!("count sudoku {file} --ignore-unread"), regardless, 0);
    }
    folder.expect("count sudoku rule-in-heading.txt --variant anti-knight", "0", 1);
    folder.expect("unique sudoku drawn-lines.json --add 'thermo r2c3 r2c4'", "unique", 0);
}

#[test]
fn a_heading_holds_for_the_puzzles_that_it_is_about() {
    for (text, lines) in [
        ("Diagonal Sudoku|P|P|Classic puzzles|P", "invalid|invalid|unique"),
        ("# Windoku|P", "invalid"),
        ("Anti-king collection|Puzzle number one|P|Puzzle number two|P", "invalid|invalid"),
        ("P|Cells a knight's move apart may not hold the same digit.", "invalid"),
        ("Adjacent cells cannot|contain consecutive digits.|P", "invalid"),
        ("#DAnti-knight|P", "invalid"),
        ("variant|# anti-knight rules apply|P", "invalid"),
        ("variant|P|# anti-knight", "unique"),
        ("X-Wing practice, by Ann Knight|P", "unique"),
    ] {
        let text = text.split('|').map(|line| if line == "P" { PUZZLE } else { line });
        let folder = Folder::new().with("p.txt", Vec::from_iter(text).join("\n"));
        folder.expect("unique sudoku p.txt", lines, if lines == "unique" { 0 } else { 2 });
    }
}

#[test]
fn a_field_or_a_comment_that_names_a_rule_is_not_passed_over() {
    let stars = "AABBB\nACCCB\nADDDB\nAADDD\nAAEEE\n";
    let folder = Folder::of_cases("pasted")
        .with("text.json", format!(r#"{{"puzzle":"{PUZZLE}","rules":"anti-knight"}}"#))
        .with("flag.json", format!(r#"{{"puzzle":"{PUZZLE}","diagonal":true}}"#))
        .with("list.json", format!(r#"{{"title":"Anti-king","puzzles":["{PUZZLE}","{PUZZLE}"]}}"#))
        .with("name.txt", format!("Windoku\n{PUZZLE}"))
        .with("comment.txt", format!("# Two stars in each row\n{stars}"))
        .with("heading.txt", format!("2 stars\n{stars}"));
    folder.expect_refusal("unique sudoku text.json", "--variant anti-knight");
    folder.expect("unique sudoku list.json", "invalid|invalid", 2);
    folder.expect_refusal("unique sudoku flag.json", "--variant diagonal");
    folder.expect_refusal("play sudoku rule-in-words.json", "--variant anti-knight");
    folder.expect("unique sudoku name.txt --ignore-unread", "unique", 0);
    folder.expect("unique sudoku name.txt --variant windoku", "none", 1);
    folder.expect_refusal("unique starbattle comment.txt", "--stars 2");
    folder.expect("unique starbattle comment.txt --stars 1", "unique", 0);
    folder.expect("unique starbattle heading.txt", "none", 1);
}

#[test]
fn a_picture_states_the_rules_that_it_cannot_draw() {
    let folder = Folder::new();
    for (puzzle, words) in [
        ("sudoku 'variant 6x6; anti-king'", "king"),
        (
            "sudoku 'variant 6x6; sandwich 5 left-2; x-sum 10 top-3; skyscraper 2 left-2'",
            "sandwich",
        ),
    ] {
        let picture = folder.run(&format!("solve {puzzle} --format svg")).out.to_lowercase();
        assert!(picture.contains(words), "{puzzle}: {picture}");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let folder = Folder::of_cases("pasted")
        .with("a.pdf", "%PDF-1.7\n")
        .with("a.png", b"\x89PNG\r\n\x1a\n")
        .with("json.fzn", r#"{"variables": {}, "constraints": []}"#);
    for (command, cause) in [
        ("hitori saved.pzprv3", "a pzprv3 file"),
        ("sudoku a.pdf", "a PDF document"),
        ("kakuro a.png", "an image"),
        ("model json.fzn", "JSON FlatZinc"),
        ("sudoku https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRb", "Penpa+"),
        ("kurotto 1/2", "`kurotto` is not a kind of puzzle"),
        ("queens AABB/AABB/CCDD/CCDD", "`starbattle`"),
        ("nurikabe .10./..../..../....", "put spaces between the cells"),
    ] {
        folder.expect_refusal(&format!("solve {command}"), cause);
    }
}
