//! Setting a puzzle by requests: blank grids, strokes and added clues.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::tests::{ask, run};
use crate::kit::family::random;

fn text_of(request: Value) -> Result<String, String> {
    Ok(run(request)?[0]["puzzle"].as_str().unwrap().into())
}

fn blank(family: &str, size: &str) -> Result<String, String> {
    text_of(json!({"command": "blank", "puzzle": {"family": family}, "size": size}))
}

/// A stroke is a tool, its cells, and a value after `=`.
fn edit(family: &str, input: &str, stroke: &str) -> Result<String, String> {
    let (words, value) = stroke.split_once('=').unwrap_or((stroke, ""));
    let words: Vec<_> = words.split_whitespace().collect();
    let (puzzle, tool, cells) = (json!({"family": family}), words[0], &words[1..]);
    text_of(
        json!({"command": "edit", "puzzle": puzzle, "input": input, "tool": tool, "cells": cells, "value": value}),
    )
}

fn drawn(family: &str, size: &str, strokes: &str) -> Result<String, String> {
    let text =
        strokes.split("; ").try_fold(blank(family, size)?, |text, it| edit(family, &text, it))?;
    Ok(text.lines().map(|line| line.trim()).collect::<Vec<_>>().join("/"))
}

#[test]
fn strokes_give_the_text_that_a_setter_would_type() {
    for (family, size, strokes, expected) in [
        ("sudoku", "4", "digit r1c2=3; digit r1c2=4", ". 4 . ./. . . ./. . . ./. . . ."),
        ("sudoku", "4", "cage r1c1 r1c2=3; cage r1c2 r1c3=5", "variant 4x4/cage 5 r1c2 r1c3/end"),
        ("sudoku", "4", "thermo r2c2 r1c1; diagonal; diagonal", "variant 4x4/thermo r2c2 r1c1/end"),
        ("sudoku", "4", "sandwich r4c1 r3c1=5", "variant 4x4/sandwich 5 bottom-1/end"),
        (
            "sudoku",
            "4",
            "x r1c1 r1c2; digit r1c1=1; erase r1c1; boxes",
            "variant 4x4/boxes none/x r1c1 r1c2/end",
        ),
        ("queens", "3", "cross r1c1 r1c2; queen r1c2; queen r3c3; erase r3c3", "xQ./.../..."),
        ("akari", "3x2", "wall r1c1 r1c2=1; wall r1c2; wall r2c3; erase r2c3", "1 X ./. . ."),
        ("masyu", "2", "white-pearl r1c1; black-pearl r2c2", "W ./. B"),
        ("hashi", "2", "number r1c1 r2c1=2; erase r2c1", "2 ./. ."),
        ("futoshiki", "2", "sign r1c2 r1c1; given r2c1=2", ". < ./2   ."),
        ("skyscrapers", "2", "view r1c2 r1c1=2", ". . . ./. . . 2/. . . ./. . . ."),
        ("nonogram", "2", "row r2c1=2; column r2c2=1", "rows/?/2/columns/?/1"),
        ("kakuro", "2", "across r1c2=3; down r2c2=4; wall r1c1", "X  X 4\\/X  X  ./X  .  ."),
        ("starbattle", "3", "region r1c2 r2c2 r3c2", "A B C/A B C/A B C/stars = 1"),
        ("kenken", "3", "cage r3c1 r3c2=3+; cage r1c1=2", "A B B/B B B/C C B/A 2/B ?/C 3+"),
        ("kenken", "2", "cage r1c1 r1c2=2+; cage r1c2=3+", "A A/B B/A 3+/B ?"),
        (
            "sudoku",
            "4",
            "cage r1c1 r1c2=3; cage r1c2=4; cage r4c4",
            "variant 4x4/cage 4 r1c1 r1c2/end",
        ),
        ("starbattle", "3", "region r1c1; region r1c1 r1c2", "A A B/B B B/B B B/stars = 1"),
        ("kenken", "2", "cage r1c1 r1c2=3+; cage r1c2 r2c2=2x", "A B/C B/A ?/B 2x/C ?"),
    ] {
        assert_eq!(drawn(family, size, strokes).as_deref(), Ok(expected), "{family}: {strokes}");
    }
}

#[test]
fn a_stroke_that_makes_no_sense_gets_its_cause() {
    for (family, stroke, cause) in [
        ("sudoku", "digit r1c1=5", "`5` is not from 1 to 4"),
        ("sudoku", "digit r5c1=1", "`r5c1` is not a cell"),
        ("sudoku", "digit=1", "select the cells"),
        ("sudoku", "sandwich r2c2=5", "start at the edge"),
        ("sudoku", "wall r1c1", "no tool `wall`"),
        ("kenken", "cage r1c1 r2c2", "joined by their sides"),
        ("kenken", "cage r1c1 r1c2=3", "needs an operation"),
        ("slitherlink", "number r1c1=5", "out of range"),
        ("change", "erase r1c1", "no grid to draw on"),
    ] {
        let error = drawn(family, "4", stroke).unwrap_err();
        assert!(error.contains(cause), "{family}, {stroke}: {error}");
    }
}

#[test]
fn whatever_is_drawn_reads_back() {
    let mut random = random(7, 0);
    let menu = run(json!({"command": "menu"})).unwrap().remove(0);
    for item in menu["menu"].as_array().unwrap().iter().filter(|it| it["has_blank"] == true) {
        let family = item["puzzle"]["family"].as_str().unwrap();
        let (mut text, mut changes) = (blank(family, "4").unwrap(), 0);
        for _ in 0..120 {
            let request = json!({"command": "draw", "puzzle": {"family": family}, "input": text, "with": {"tools": {}}});
            let reports = run(request).unwrap_or_else(|error| panic!("{family}: {error}\n{text}"));
            let view = &reports[0]["view"];
            let cells =
                view["places"].as_array().unwrap().iter().filter(|it| it["is_cell"] == true);
            assert_eq!(cells.count(), 16, "{family}\n{text}");
            let tool = view["tools"].as_array().unwrap().choose(&mut random).unwrap();
            let (mut row, mut column) = (random.random_range(1..=4), random.random_range(1..=4));
            let mut stroke = tool["name"].as_str().unwrap().to_owned();
            for _ in 0..if tool["takes_cells"] == true { random.random_range(1..=4) } else { 0 } {
                stroke += &format!(" r{row}c{column}");
                *(if random.random() { &mut row } else { &mut column }) += 1;
            }
            if tool["value"] != "none" {
                stroke += ["=", "=0", "=1", "=3", "=12", "=2 1", "=4+", "=?", "=1>"]
                    .choose(&mut random)
                    .unwrap();
            }
            if let Ok(new) = edit(family, &text, &stroke) {
                changes += usize::from(std::mem::replace(&mut text, new) != text);
            }
        }
        assert!(changes >= 5, "{family} changed {changes} times");
    }
}

#[test]
fn the_clues_that_explain_offers_leave_one_solution() {
    for (family, input) in [
        ("sudoku", "variant 4x4; thermo r1c1 r1c2; end"),
        ("queens", "6"),
        ("slitherlink", "3 . ./. . ./. . ."),
        ("masyu", ". . ./. . ./. . ."),
        ("kenken", "AAA/AAA/AAA; A ?"),
    ] {
        let clues = &ask(json!({"verb": "explain"}), family, input)[0]["additions"];
        let request =
            json!({"command": "add", "puzzle": {"family": family}, "input": input, "clues": clues});
        let text = text_of(request).unwrap();
        assert_eq!(ask(json!({"verb": "unique"}), family, &text)[0]["status"], "unique", "{text}");
    }
}

#[test]
fn a_stroke_says_what_the_new_text_lacks() {
    let request = json!({"command": "edit", "puzzle": {"family": "masyu"}, "input": "# My first\nW ./. .", "tool": "erase", "cells": ["r1c1"]});
    assert_eq!(
        run(request).unwrap()[0]["notes"],
        json!(["the new text lacks the comments of the old one"])
    );
}

#[test]
fn a_full_grid_is_solved_without_its_extra_variables() {
    let input = "variant 4x4; givens 123434122143432.; variables VA 1; clone r4c4 / VA1; end";
    let status = |entries| {
        let request = json!({"command": "draw", "puzzle": {"family": "sudoku"}, "input": input, "with": {"entries": entries}});
        run(request).unwrap().remove(0)["status"].take()
    };
    assert_eq!([status("r4c4=1"), status("r4c4=2"), status("")], ["solved", "drawn", "drawn"]);
}
