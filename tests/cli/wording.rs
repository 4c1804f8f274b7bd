//! Paths and hints in the words that a solver would use.

use serde_json::Value;

use crate::support::{Folder, assert_snapshot};

const KILLER: &str = "variant 4x4
cage 6 r1c1 r1c2 r1c3
cage 5 r2c1 r3c1
cage 6 r3c3 r4c3
cage 4 r3c2 r4c2
thermo r1c1 r2c1
thermo r4c4 r3c4
";
const LOOP: &str = "slitherlink '. 2 2 ./. . 1 2/2 3 . ./. 3 2 .'";
const WALL: &str = "hitori '3 1 4 2/1 4 3 3/4 3 2 4/1 4 3 4'";

fn json(folder: &Folder, command: &str) -> Value {
    serde_json::from_str(&folder.run(&format!("{command} --format json")).out).unwrap()
}

/// One field of each step of a path.
fn column<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    report["path"].as_array().unwrap().iter().map(|step| &step[field]).collect()
}

#[test]
fn a_rule_is_stated_with_its_own_numbers() {
    let cases = [
        ("whisper r1c1 r1c2 r1c3", "high and low", "differ by at least 5. "),
        ("whisper 6 r1c1 r1c2 r1c3", "high and low", "low (1–3) and high (7–9) by turns"),
        ("whisper 3 r1c1 r1c2\nr1c1=5", "one rule", "differ by at least 3. "),
        ("black-dot 3 r1c1 r1c2", "one rule", "between r1c1 and r1c2 is 3 times the other"),
        ("cage 21 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "combinations", "Only {1,2,3,4,5,6} can fit"),
    ];
    for (rule, technique, words) in cases {
        let folder = Folder::new().with("p.txt", format!("variant 9x9\n{rule}\n"));
        let hint = json(&folder, "hint sudoku p.txt");
        assert!(
            hint["technique"] == technique && hint["reason"].as_str().unwrap().contains(words),
            "{hint}"
        );
    }
}

#[test]
fn paths_name_their_patterns() {
    let commands = ["sudoku p.txt", LOOP, WALL].map(|puzzle| format!("explain {puzzle}"));
    assert_snapshot("paths", &Folder::new().with("p.txt", KILLER).transcript(&commands));
}

#[test]
fn a_path_has_the_same_steps_in_chinese() {
    let folder = Folder::new().with("p.txt", KILLER);
    for puzzle in ["sudoku p.txt", LOOP, WALL] {
        let [english, chinese] =
            ["en", "zh"].map(|it| json(&folder, &format!("explain {puzzle} --lang {it}")));
        for field in ["entries", "technique", "rating", "cells"] {
            assert_eq!(column(&english, field), column(&chinese, field), "{puzzle}");
        }
        for text in column(&chinese, "reason").into_iter().chain([&chinese["summary"]]) {
            let letters = text.as_str().unwrap().split(|it: char| !it.is_ascii_alphabetic());
            assert!(letters.into_iter().all(|word| word.len() < 2), "{text}");
        }
    }
}

#[test]
fn a_matchstick_hint_says_what_to_do_with_the_sticks() {
    let commands =
        ["5+7=2 --strength 2", "5+7=2", "6+4=4 --strength 2", "6+4=4", "3+3=8", "5+7=2 --lang zh"];
    let commands = commands.map(|it| format!("hint matchstick {it}"));
    assert_snapshot("matchstick_hints", &Folder::new().transcript(&commands));
}
