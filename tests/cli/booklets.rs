//! Runs that rise through sizes and grades, booklets of several families, and worksheets.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;

use crate::support::{Folder, PUZZLE};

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
    let run = "generate futoshiki --size 5,3 --grade hard,easy -n 7 --seed 1 --format json";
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

#[test]
fn a_book_has_its_front_matter_and_each_rule_once_and_rises() {
    let parts = "'kenken -n 2 --size 4 --grade medium' 'kenken -n 2 --size 4 --grade easy' \
                 'sudoku --size 4' 'kenken --size 3'";
    let all = texts(&format!("booklet {parts} --style book --paper 6x9in --author Ada --seed 1"));
    assert_eq!(all[..4], ["Puzzles", "6 puzzles", "Ada", "Contents"]);
    let counts = ["Write the numbers", "The rules are on page 4.", "Example", "Name:", "easy 1"];
    assert_eq!(counts.map(|it| count(&all, it)), [1, 1, 2, 0, 0]);
    let labels = all.iter().tuple_windows().filter(|(it, _)| it.starts_with("Puzzle "));
    assert_eq!(
        labels.take(4).map(|(heading, label)| format!("{heading} {label}")).join(", "),
        "Puzzle 1 easy, Puzzle 2 easy, Puzzle 3 medium, Puzzle 4 medium"
    );
}

#[test]
fn a_book_has_a_legend_for_the_colours_that_its_rules_name() {
    let folder =
        Folder::new().with("lines.txt", "variant 4x4\nwhisper r1c1 r1c2\nrenban r3c1 r3c2\n");
    let outcome = folder.run("solve sudoku lines.txt --style book --format svg");
    assert!(outcome.out.contains(">green<") && outcome.out.contains(">purple<"), "{}", outcome.err);
}

#[test]
fn a_part_can_be_a_file_and_its_flaws_are_named() {
    let mine = format!("{PUZZLE}\n{}\n", ".".repeat(81));
    let folder = Folder::new()
        .with("mine.txt", &mine)
        .with("typo.txt", format!("{}\n\n{PUZZLE}\n", &PUZZLE[1..]));
    let outcome = folder.run("booklet 'queens 5' 'sudoku mine.txt --title Mine' -o a.svg --seed 1");
    assert!(outcome.err.contains("mine.txt, line 2: this puzzle has several"), "{}", outcome.err);
    assert_eq!(outcome.exit, 1);
    let book = folder.read("a.svg");
    assert!([">Mine<", ">Puzzle 3<", "more solutions"].iter().all(|it| book.contains(it)));

    let outcome = folder.run("booklet 'solve sudoku typo.txt' -o b.svg");
    assert!(outcome.err.contains("typo.txt, line 1: ") && outcome.exit == 2, "{}", outcome.err);
    assert!(folder.read("b.svg").contains(">Puzzle 1<"));
    folder.expect_refusal("booklet 'queens 5' 'sudoku lost.txt' -o c.svg", "no such file");
    folder.expect_refusal("booklet 'sudoku mine.txt' -o mine.txt --format svg", "mine.txt");
    assert_eq!((folder.read("mine.txt"), folder.path("c.svg").exists()), (mine, false));
}

#[test]
fn a_part_that_falls_short_leaves_the_rest() {
    let folder = Folder::new();
    // Four queens have two solutions, and one queen settles either.
    let outcome = folder.run("booklet 'queens 4 -n 30' 'sudoku --size 4 -n 2' -o b.svg --seed 1");
    let said = ["`queens 4 -n 30`: found only 8 of the 30", "the rest is written, with 10 puzzles"];
    assert!(said.iter().all(|it| outcome.err.contains(it)) && outcome.exit == 2, "{}", outcome.err);
    let book = folder.read("b.svg");
    assert_eq!([">Puzzle 10<", ">Puzzle 11<"].map(|it| book.matches(it).count()), [2, 0]);
}

#[test]
fn a_nonogram_is_a_picture_that_only_its_answer_names() {
    let names = |arguments: &str| {
        let outcome =
            Folder::new().run(&format!("generate nonogram {arguments} --seed 1 --format json"));
        let name = |line: &str| {
            serde_json::from_str::<Value>(line).unwrap()["picture"].as_str().map(String::from)
        };
        outcome.out.lines().map(name).collect_vec()
    };
    let graded = names("--grade easy,medium,hard -n 9");
    assert_eq!(graded.iter().flatten().unique().count(), 9);
    assert_eq!(names("--size 6"), [None]);
    let (name, all) =
        (names("").remove(0).unwrap(), texts("generate nonogram --seed 1 --style book"));
    let key = all.iter().rposition(|text| text == "Solutions").unwrap();
    assert!(all[key..].contains(&name) && !all[..key].contains(&name), "{name}");
    assert_eq!(count(&all, "Pictogrammers"), 1);
}
