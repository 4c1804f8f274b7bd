//! Runs that rise through sizes and grades, booklets of several families, and worksheets.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;

use crate::support::Folder;

/// The texts of an SVG picture, in order.
fn texts(arguments: &str) -> Vec<String> {
    let outcome = Folder::new().run(&format!("{arguments} --format svg"));
    assert_eq!(outcome.exit, 0, "{}", outcome.err);
    let content = |line: &str| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned());
    outcome.out.lines().filter_map(content).collect()
}

fn count(texts: &[String], wanted: &str) -> usize {
    texts.iter().filter(|text| text.contains(wanted)).count()
}

#[test]
fn a_run_rises_through_the_combinations_that_can_be_reached() {
    let run = "generate kenken --size 5,3 --grade hard,easy -n 7 --seed 1 --format json";
    let outcome = Folder::new().run(run);
    let level = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        format!("{} {}", &report["title"].as_str().unwrap()[..1], report["grade"].as_str().unwrap())
    };
    let levels: Vec<String> = outcome.out.lines().map(level).collect();
    assert_eq!(levels, ["3 easy", "3 easy", "3 easy", "5 easy", "5 easy", "5 hard", "5 hard"]);
    assert!(outcome.err.starts_with("note: hard at size 3 is left out"), "{}", outcome.err);
    assert_eq!(outcome.exit, 0);
}

#[test]
fn a_booklet_numbers_its_parts_on_and_is_the_same_on_any_threads() {
    let booklet =
        "booklet 'sudoku -n 2 --size 4,6' 'kenken -n 2 --size 4 --title \"Day two\"' --seed 1";
    let all = texts(&format!("{booklet} --threads 1"));
    assert_eq!(all, texts(&format!("{booklet} --threads 3")));
    assert_eq!(
        ["Puzzle 4", "Puzzle 5", "Day two", "Example", "Name:"].map(|it| count(&all, it)),
        [2, 0, 1, 3, 3]
    );
    assert_eq!(count(&all, "easy") + count(&all, "medium") + count(&all, "hard"), 8);
}

#[test]
fn a_bad_part_is_named_before_any_work() {
    for (part, cause) in [
        ("sudoko -n 2", "it does not start with the name of a family"),
        ("kenken --sise 4", "--sise"),
        ("kenken --size 4x5", "is square"),
        ("kenken -o other.pdf", "--output is for the whole booklet"),
    ] {
        let folder = Folder::new();
        let outcome = folder.run(&format!("booklet 'queens 5' '{part}' -o book.pdf"));
        assert!(outcome.err.contains(part) && outcome.err.contains(cause), "{}", outcome.err);
        assert!(outcome.exit == 2 && !folder.path("book.pdf").exists());
    }
}

#[test]
fn a_matchstick_worksheet_has_different_single_answers_and_no_zero() {
    let is_answer = |text: &&String| text.contains('=') && text.len() == 5;
    let all = texts("generate matchstick -n 30 --seed 2");
    let answers: Vec<&String> = all.iter().filter(is_answer).collect();
    assert_eq!(answers.iter().collect::<HashSet<_>>().len(), 30);
    assert!(
        answers.len() == 30 && answers.iter().all(|answer| !answer.contains('0')),
        "{answers:?}"
    );
    assert_eq!(count(&all, "Answer:"), 30);
    assert!(count(&texts("generate matchstick -n 30 --seed 2 --allow-multiple"), "solution 2") > 0);
}

#[test]
fn solutions_repeat_only_when_there_are_no_others() {
    // Five queens have ten solutions, and many more puzzles.
    let outcome = Folder::new().run("generate queens 5 -n 12 --seed 1 --format svg");
    let key = outcome.out.split(">Solutions<").nth(1).unwrap();
    let queens = |figure: &str| {
        let number = |line: &str, name: &str| {
            line.split(name).nth(1)?.split('"').next()?.parse::<f32>().ok()
        };
        let tips =
            figure.lines().filter_map(|line| number(line, " cx=\"").zip(number(line, " cy=\"")));
        let mut crowns: Vec<(f32, f32)> = tips.step_by(5).collect();
        crowns.sort_by(|a, b| a.1.total_cmp(&b.1));
        let column = |crown: &(f32, f32)| crowns.iter().filter(|other| other.0 < crown.0).count();
        crowns.iter().map(column).collect::<Vec<_>>()
    };
    let solutions: Vec<_> = key.split(">Puzzle ").skip(1).map(queens).collect();
    assert_eq!((solutions.len(), solutions[..10].iter().collect::<HashSet<_>>().len()), (12, 10));
}

#[test]
fn coin_problems_are_read_back_and_their_keys_are_whole() {
    let folder = Folder::new();
    for format in ["line", "text"] {
        folder.run(&format!(
            "generate change --coins gbp --max-amount 0.99 -n 3 --seed 1 --format {format} -o c.txt"
        ));
        folder.expect("unique change c.txt", "unique|unique|unique", 0);
    }
    let ways = "generate change --coins usd --ask ways --seed 1";
    folder.run(&format!("{ways} --format line -o ways.txt"));
    let counted = folder.run("count change ways.txt --format line").out;
    let all = texts(ways);
    let heading = all.iter().rfind(|text| text.ends_with(" ways")).unwrap();
    assert!(heading.ends_with(&format!(": {} ways", counted.trim())), "{heading} {counted}");
    let refusal = folder.run("generate change --coins usd --max-amount 99").err;
    assert!(refusal.contains("give an amount from 0.03 to 5.00"), "{refusal}");
}

#[test]
fn a_chinese_booklet_has_no_english() {
    let parts = "'sudoku --size 4 --variant killer' 'hitori --size 5' matchstick 'change --coins cny' queens change";
    let all = texts(&format!("booklet {parts} --lang zh --seed 1"));
    let has_word = |text: &&String| {
        text.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
    };
    assert_eq!(all.iter().filter(has_word).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(count(&all, "姓名"), 6);
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_chinese_font_says_what_to_install() {
    let folder = Folder::new();
    let outcome = folder.run("generate queens --lang zh -o q.pdf");
    assert!(outcome.err.contains("install Noto Sans CJK"), "{}", outcome.err);
    assert!(outcome.exit == 2 && !folder.path("q.pdf").exists());
}

#[test]
fn a_worksheet_does_not_set_its_own_example() {
    let run = "generate skyscrapers --size 4 --seed 1";
    let example = ". . . . . ./4 . . . . ./. . 4 . . ./. . . . . ./. . . . . ./. . . . 4 .";
    let solved = |puzzle: &str| Folder::new().pipe(puzzle, "solve skyscrapers --format line").out;
    let in_text = solved(&Folder::new().run(run).out);
    assert_eq!(in_text, solved(example), "this seed must draw the example first");
    let digits =
        |text: &str| text.chars().filter(char::is_ascii_digit).sorted().collect::<String>();
    let all = texts(run);
    let clues =
        all.iter().skip_while(|text| *text != "Puzzle 1").take_while(|text| *text != "Solutions");
    let clues: String = clues.filter(|text| text.len() == 1).map(String::as_str).collect();
    assert!(!clues.is_empty() && digits(&clues) != digits(example), "{clues}");
}

#[test]
fn every_level_that_is_left_out_is_named_and_the_clock_leaves_none_out() {
    let outcome = Folder::new().run("generate sudoku --size 4,6,9 -n 2 --seed 1");
    assert_eq!(outcome.err, "note: size 9 is left out: --count asks for only 2 puzzles\n");
    let outcome =
        Folder::new().run("generate kenken --size 3 --grade hard,diabolical --timeout 0.000001");
    assert_eq!((outcome.exit, outcome.err.contains("left out")), (3, false), "{}", outcome.err);
}
