//! Setting a puzzle by requests: blank grids, strokes and added clues.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

use super::tests::{ask, run};
use crate::kit::family::random;

fn text_of(request: Value) -> Result<String, String> {
    Ok(run(request)?[0]["puzzle"].as_str().unwrap().into())
}

fn blank(family: &str, size: &str) -> Result<String, String> {
    text_of(json!({"command": "blank", "puzzle": {"family": family}, "size": size}))
}

fn drawn_families() -> impl Iterator<Item = &'static str> {
    crate::puzzles::NAMES.iter().copied().filter(|family| blank(family, "4").is_ok())
}

fn setting(family: &str, input: &str) -> Value {
    let request = json!({"command": "draw", "puzzle": {"family": family}, "input": input, "with": {"tools": {}}});
    let mut reports = run(request).unwrap_or_else(|error| panic!("{family}: {error}\n{input}"));
    reports[0]["view"]["setting"].take()
}

fn changed(family: &str, input: &str, mut change: Value) -> Result<String, String> {
    (change["command"], change["input"]) = ("edit".into(), input.into());
    change["puzzle"] = json!({"family": family});
    text_of(change)
}

/// A stroke is a tool, its cells, and a value after `=`. After `-`, it is the id of a piece to take away.
fn edit(family: &str, input: &str, stroke: &str) -> Result<String, String> {
    if let Some(id) = stroke.strip_prefix('-') {
        return changed(family, input, json!({"remove": [id]}));
    }
    let (words, value) = stroke.split_once('=').unwrap_or((stroke, ""));
    let words: Vec<_> = words.split_whitespace().collect();
    changed(family, input, json!({"tool": words[0], "cells": words[1..], "value": value}))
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
            "x r1c1 r1c2; digit r1c1=1; -digit r1c1=1; boxes",
            "variant 4x4/boxes none/x r1c1 r1c2/end",
        ),
        ("queens", "3", "cross r1c1 r1c2; queen r1c2; queen r3c3; -queen r3c3=", "xQ./.../..."),
        ("akari", "3x2", "wall r1c1 r1c2=1; wall r1c2; wall r2c3; -wall r2c3=", "1 X ./. . ."),
        ("masyu", "2", "white-pearl r1c1; black-pearl r2c2", "W ./. B"),
        ("hashi", "2", "number r1c1 r2c1=2; -number r2c1=2", "2 ./. ."),
        ("futoshiki", "2", "sign r1c2 r1c1; given r2c1=2", ". < ./2   ."),
        ("skyscrapers", "2", "view right-1=2", ". . . ./. . . 2/. . . ./. . . ."),
        ("nonogram", "2", "blocks left-2=2; blocks top-2=1", "rows/?/2/columns/?/1"),
        ("kakuro", "2", "across r1c2=3; down r2c2=4; wall r1c1", "X  X 4\\/X  X  ./X  .  ."),
        ("starbattle", "3", "borders r1c1-r1c2 r1c1-r2c1 r3c2-r3c3", "A B B/B B B/B B B/stars = 1"),
        ("kenken", "3", "cage r3c1 r3c2=3+; cage r1c1=2", "A B B/B B B/C C B/A 2/B ?/C 3+"),
        ("kenken", "2", "cage r1c1 r1c2=2+; cage r1c2=3+", "A A/B B/A 3+/B ?"),
        (
            "sudoku",
            "4",
            "whisper r1c1 r1c2 r2c2 r1c1",
            "variant 4x4/whisper r1c1 r1c2 r2c2 r1c1/end",
        ),
        ("sudoku", "4", "x r1c1-r1c2; v r1c2 r1c1", "variant 4x4/v r1c2 r1c1/end"),
        ("sudoku", "4", "odd r1c1 r1c2; odd r3c3; -odd r1c2=", "variant 4x4/odd r1c1 r3c3/end"),
        ("sudoku", "4", "quad corner-r2c2=1 2", "variant 4x4/quad 1 2 r1c1 r1c2 r2c1 r2c2/end"),
        (
            "sudoku",
            "4",
            "borders r1c1-r2c1 r1c2-r2c2 r1c3-r2c3 r1c4-r2c4",
            "variant 4x4/jigsaw/AAAA/..../..../..../end",
        ),
        ("heyawake", "2", "number r2c2=1; borders r1c1-r1c2 r2c1-r2c2", "A B/A B/A = 1"),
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
        ("sudoku", "sandwich r2c2=5", "outside the grid"),
        ("sudoku", "thermo r1c1 r1c2 r1c1", "names r1c1 twice"),
        ("sudoku", "-digit r1c1=1", "no piece"),
        ("sudoku", "wall r1c1", "no tool `wall`"),
        ("kenken", "cage r1c1 r2c2", "joined by their sides"),
        ("kenken", "cage r1c1 r1c2=3", "needs an operation"),
        ("slitherlink", "number r1c1=5", "out of range"),
        ("change", "digit r1c1", "no grid to draw on"),
    ] {
        let error = drawn(family, "4", stroke).unwrap_err();
        assert!(error.contains(cause), "{family}, {stroke}: {error}");
    }
}

#[test]
fn whatever_is_drawn_reads_back() {
    let mut random = random(7, 0);
    for family in drawn_families() {
        let (mut text, mut changes) = (blank(family, "4").unwrap(), 0);
        for _ in 0..if family == "sudoku" { 120 } else { 60 } {
            let setting = setting(family, &text);
            let tools = setting["tools"].as_array().unwrap().iter();
            let tool = tools.filter(|it| it["gesture"] != "text").choose(&mut random).unwrap();
            let is_drawn = tool["gesture"] != "grid";
            assert_eq!(tool["icon"].is_object(), is_drawn, "{family}: {}", tool["name"]);
            let (mut row, mut column) = (random.random_range(1..=4), random.random_range(1..=4));
            let mut stroke = tool["name"].as_str().unwrap().to_owned();
            let takes_edges = tool["gesture"] == "borders" || tool["gesture"] == "paint";
            let edges =
                setting["spots"].as_array().unwrap().iter().filter(|it| it["sort"] == "edge");
            for edge in edges.filter(|_| takes_edges && random.random()) {
                stroke += &format!(" {}", edge["name"].as_str().unwrap());
            }
            let takes_corner = tool["gesture"] == "corner" && family != "sudoku";
            if takes_corner {
                stroke += &format!(" corner-r{row}c{column}");
            }
            let takes_cells = is_drawn && !takes_edges && !takes_corner;
            for _ in 0..if takes_cells { random.random_range(1..=4) } else { 0 } {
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
        let ids = |text: &str| {
            let pieces = setting(family, text)["pieces"].take();
            pieces
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["id"].to_string())
                .collect::<BTreeSet<_>>()
        };
        // A wall takes the sums beside it along.
        for piece in setting(family, &text)["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["tool"] != "wall" || family != "kakuro")
        {
            let again = json!({"remove": [piece["id"]], "tool": piece["tool"], "cells": piece["cells"], "value": piece["value"]});
            match changed(family, &text, again) {
                Ok(again) => assert_eq!(ids(&again), ids(&text), "{piece}\n{text}"),
                // Boxes stay while a rule needs them, and a region that a hole has cut in two cannot be drawn.
                Err(cause) => assert!(
                    cause.ends_with("needs boxes") || cause.ends_with("by their sides"),
                    "{cause}"
                ),
            }
        }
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
    let request = json!({"command": "edit", "puzzle": {"family": "masyu"}, "input": "# My first\nW ./. .", "tool": "black-pearl", "cells": ["r1c1"]});
    assert_eq!(
        run(request).unwrap()[0]["notes"],
        json!(["the new text lacks the comments of the old one"])
    );
}

fn view(family: &str, input: &str) -> Value {
    run(json!({"command": "draw", "puzzle": {"family": family}, "input": input})).unwrap()[0]["view"].take()
}

#[test]
fn credits_survive_edits_in_every_family() {
    let credits = json!({"title": "No. #1; “起，落”", "author": "Ann [2] / 3", "rules": "r1c1 = 2 stars,\nhttps://puzz.link/p?slither/4/4/"});
    for family in drawn_families() {
        let blank = blank(family, "4").unwrap();
        let text = changed(family, &blank, json!({"credits": credits})).unwrap();
        let text = changed(family, &text, json!({})).unwrap();
        assert_eq!(view(family, &text)["credits"], credits, "{text}");
        assert_eq!(changed(family, &text, json!({"credits": {}})), Ok(blank));
    }
}

#[test]
fn a_link_keeps_its_words_and_drawings_through_an_edit() {
    let mut grid = vec![vec![json!({}); 4]; 4];
    (grid[0][0], grid[3][3]) = (json!({"value": 1, "given": true}), json!({"c": "#FFA0A0"}));
    let line = json!([{"lines": [["R2C3", "R2C4"]], "outlineC": "#123456", "width": 0.5}]);
    let mut link = json!({"size": 4, "title": "Rise", "author": "Ann", "ruleset": "Digits rise; see #2.", "grid": grid, "line": line, "text": [{"cells": ["R1C2"], "value": "title: no"}], "fogofwar": ["R1C1"]});
    let text = edit("sudoku", &link.to_string(), "-digit r1c1=1").unwrap();
    assert!(view("sudoku", &text)["drawings"].to_string().contains("#123456"));
    let exported = |input: &str| {
        ask(json!({"verb": "convert", "to": "sudokupad"}), "sudoku", input)[0]["puzzle"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    link["grid"][0][0] = json!({});
    assert_eq!(exported(&text), exported(&link.to_string()));
    let doubt = ask(json!({"verb": "unique"}), "sudoku", &text)[0]["error"].to_string();
    assert!(
        doubt.contains("the puzzle has drawings (1 label, 1 line and 1 coloured cell)"),
        "{doubt}"
    );
}

#[test]
fn every_repeated_given_is_a_clash() {
    let clashes = setting("sudoku", "11.....22..2...3")["clashes"].take();
    assert_eq!(clashes, json!(["r1c1", "r1c2", "r2c4", "r3c1", "r3c4"]));
    let clashes = setting("futoshiki", "1 1 ./. . ./2 . 2")["clashes"].take();
    assert_eq!(clashes, json!(["r1c1", "r1c2", "r3c1", "r3c3"]));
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
