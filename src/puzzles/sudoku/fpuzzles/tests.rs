use itertools::Itertools;
use rand::RngExt;
use serde_json::{Value, json};

use super::packing::{pack, unpack};
use super::*;
use crate::base::error::Result;
use crate::base::limits;
use crate::kit::family::{EngineName, Reading, Solvable, random};
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::sudoku::read::tests::read;
use crate::puzzles::sudoku::rules::tests::{listed, puzzle};
use crate::puzzles::sudoku::rules::{KINDS, Rule};

/// An empty grid with more `keys`, which are written as inside a JSON object.
fn document(size: usize, keys: &str) -> Value {
    let mut document = json!({ "size": size, "grid": vec![vec![json!({}); size]; size] });
    let keys: Object = serde_json::from_str(&format!("{{{keys}}}")).unwrap();
    document.as_object_mut().unwrap().extend(keys);
    document
}

fn open(document: &Value) -> Result<Sudoku> {
    read(&link::fpuzzles_link(&document.to_string())).into_iter().exactly_one().unwrap()
}

fn unpacked(link: &str) -> Value {
    serde_json::from_str(&unpack(link.split_once("load=").unwrap().1).unwrap().0).unwrap()
}

/// Both sites get the same document, but only SudokuPad takes every whisper.
fn written(sudoku: &Sudoku) -> Value {
    unpacked(&write::write(sudoku, "f-puzzles", link::fpuzzles_link).unwrap().line)
}

fn rules(sudoku: &Sudoku) -> String {
    sudoku.rules.iter().map(ToString::to_string).sorted().join("; ")
}

fn with_regions(layout: &str, keys: &str) -> Value {
    let size = layout.len().isqrt();
    let mut document = document(size, keys);
    for (cell, label) in layout.chars().enumerate() {
        document["grid"][cell / size][cell % size]["region"] = label.to_digit(10).into();
    }
    document
}

const PATH: &str = r#"[{"lines": [["R1C1", "R1C2", "R2C3"]]}]"#;
const PAIR: &str = r#""cells": ["R1C1", "R1C2"]"#;

/// Keys of a 6x6 document, and the rules that they stand for.
fn meanings() -> Vec<(String, String)> {
    let lines = [
        ("thermometer", "thermo"),
        ("slowthermometer", "slow-thermo"),
        ("palindrome", "palindrome"),
        ("betweenline", "between-line"),
        ("lockout", "lockout-line 3"),
        ("renban", "renban"),
        ("nabner", "nabner"),
        ("whispers", "whisper"),
        ("regionsumline", "region-sum-line"),
        ("entropicline", "entropic-line"),
        ("modularline", "modular-line"),
        ("doublearrow", "double-arrow"),
        ("zipperline", "zipper"),
    ]
    .map(|(key, rule)| (format!(r#""{key}": {PATH}"#), format!("{rule} r1c1 r1c2 r2c3")));
    let others = [
        (r#""diagonal+": true, "diagonal-": false"#, "rising-diagonal"),
        (r#""diagonal-": true"#, "falling-diagonal"),
        (r#""diagonal-": true, "diagonal+": true"#, "diagonal"),
        (r#""antiknight": true, "antiking": true"#, "anti-king; anti-knight"),
        (r#""disjointgroups": true"#, "disjoint-groups"),
        (r#""nonconsecutive": true"#, "non-consecutive"),
        (r#""nonconsecutive": true, "ratio": [{PAIR}]"#, "black-dot r1c1 r1c2; strict-white-dots"),
        (r#""nonconsecutive": true, "negative": ["ratio"]"#, "strict-kropki"),
        (r#""negative": ["xv", "ratio", "foglight"]"#, "strict-black-dots; strict-xv"),
        (
            r#""negative": ["ratio"], "ratio": [{PAIR, "value": "3"}]"#,
            "black-dot 3 r1c1 r1c2; strict-black-dots 3",
        ),
        (r#""killercage": [{PAIR, "value": "7"}, {PAIR}]"#, "cage 7 r1c1 r1c2; cage r1c1 r1c2"),
        (r#""extraregion": [{PAIR}]"#, "cage r1c1 r1c2"),
        (
            r#""extraregion": [{"cells": ["R1C1", "R2C2", "R3C3", "R4C4", "R5C5", "R6C5"]}]"#,
            "region r1c1 r2c2 r3c3 r4c4 r5c5 r6c5",
        ),
        (
            r#""arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2"], ["R1C1", "R2C1", "R3C1"]]}]"#,
            "arrow r1c1 r2c1 r3c1; arrow r1c1 r2c2",
        ),
        (
            r#""arrow": [{PAIR, "lines": [["R1C2", "R2C3", "R3C3", "R4C3"]]}]"#,
            "pill-arrow 2 r1c1 r1c2 r2c3 r3c3 r4c3",
        ),
        (
            r#""difference": [{PAIR, "value": ""}, {PAIR, "value": 2}]"#,
            "white-dot 2 r1c1 r1c2; white-dot r1c1 r1c2",
        ),
        (r#""xv": [{PAIR, "value": "x"}, {PAIR, "value": "V"}, {PAIR}]"#, "v r1c1 r1c2; x r1c1 r1c2"),
        (
            r#""littlekillersum": [{"cell": "R4C0", "direction": "UR", "value": "9"}, {"cell": "R0C0"}]"#,
            "little-killer 9 r3c1-r1c3",
        ),
        (
            r#""sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R3C0"}]"#,
            "sandwich 0 top-2",
        ),
        (r#""xsum": [{"cell": "R2C7", "value": "10"}]"#, "x-sum 10 right-2"),
        (r#""skyscraper": [{"cell": "R7C5", "value": "2"}]"#, "skyscraper 2 bottom-5"),
        (r#""odd": [{"cell": "R1C2"}], "even": [{"cell": "R2C1"}]"#, "even r2c1; odd r1c2"),
        (
            r#""minimum": [{"cell": "R1C2"}], "maximum": [{"cell": "R2C1"}]"#,
            "maximum r2c1; minimum r1c2",
        ),
        (r#""clone": [{PAIR, "cloneCells": ["R3C3", "R3C4"]}]"#, "clone r1c1 r1c2 / r3c3 r3c4"),
        (
            r#""quadruple": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [1, 1, 4]}]"#,
            "quad 1 1 4 r2c2 r2c3 r3c2 r3c3",
        ),
        (r#""whispers": [{"lines": [["R1C1", "R1C2"]], "value": "2"}]"#, "whisper 2 r1c1 r1c2"),
        (r#""whispers": [{"lines": [["R1C1", "R1C2"]], "value": "4"}]"#, "whisper 4 r1c1 r1c2"),
        (r#""rowindexer": [{PAIR}]"#, "row-index r1c1 r1c2"),
        (r#""columnindexer": [{PAIR}]"#, "column-index r1c1 r1c2"),
        (r#""boxindexer": [{PAIR}]"#, "box-index r1c1 r1c2"),
        (r#""cage": [{PAIR, "value": "DR2"}]"#, "any-of (cage 2 r1c1 r1c2) (cage 11 r1c1 r1c2)"),
        (r#""renban": null, "anything": [], "disabledlogic": ["fishes"]"#, ""),
    ]
    .map(|(keys, rules)| (keys.replace("PAIR", PAIR), rules.into()));
    lines.into_iter().chain(others).collect()
}

#[test]
fn each_key_is_read_as_its_rule_and_written_back() {
    for (keys, expected) in meanings() {
        let first = open(&document(6, &keys)).unwrap_or_else(|error| panic!("{keys}: {error}"));
        let second = open(&written(&first)).unwrap();
        for sudoku in [first, second] {
            assert_eq!((rules(&sudoku), sudoku.caveats()), (expected.clone(), vec![]), "{keys}");
        }
    }
}

#[test]
fn only_givens_and_given_marks_are_clues() {
    let mut document = document(4, "");
    document["grid"][0] = json!([
        { "value": 3, "given": true },
        { "value": 2 },
        { "givenPencilMarks": [1, 4], "centerPencilMarks": [1] },
        { "centerPencilMarks": [2], "givenPencilMarks": null, "parity": "Even" },
    ]);
    let sudoku = open(&document).unwrap();
    assert_eq!(sudoku.candidates[..5], [0b0100, 0b1111, 0b1001, 0b1111, 0b1111]);
    assert_eq!(rules(&sudoku), "even r1c4");
}

#[test]
fn regions_become_boxes_where_they_can() {
    for (document, text) in [
        (document(6, ""), "variant 6; boxes 2x3"),
        (document(5, ""), "variant 5; boxes none"),
        (with_regions("3311331100220022", ""), "variant 4; boxes 2x2"),
        (
            with_regions(&["001122".repeat(3), "334455".repeat(3)].concat(), ""),
            "variant 6; boxes 3x2",
        ),
        (with_regions("0001201122312333", ""), "variant 4; jigsaw AAABCABBCCDBCDDD"),
        (with_regions("00..00..........", ""), "variant 4; jigsaw AA..AA.........."),
        (with_regions("................", ""), "variant 4; boxes none"),
    ] {
        let (sudoku, expected) = (open(&document).unwrap(), puzzle(text));
        for sudoku in [open(&written(&sudoku)).unwrap(), sudoku] {
            assert_eq!(
                (sudoku.geometry, sudoku.rules),
                (expected.geometry, expected.rules.clone())
            );
        }
    }
}

#[test]
fn a_written_link_has_the_same_solutions_or_is_refused() {
    let solutions = |sudoku: &Sudoku| listed(&*sudoku.engine(EngineName::Backtrack).unwrap());
    let hosts = [
        "variant 4; r1c1=1 r2c3=1,2; black-dot r4c1 r4c2",
        "variant 4; jigsaw AAABCABBCCDBCDDD; white-dot r1c1 r1c2",
        "variant 4; boxes none; r1c1=1 r1c2=2 r2c1=3",
        "variant 6; givens 1.3.5.4...23.3.5...6..31.1..45.45.1.",
    ]
    .map(puzzle);
    let mut refused = Vec::new();
    for (kind, seed) in KINDS.iter().zip(0..).filter(|(kind, _)| kind.layers.is_none()) {
        let (rng, mut is_written) = (&mut random(seed, 0), false);
        for host in &hosts {
            let board = host.board();
            for rule in (0..200).filter_map(|_| Rule::random(kind, &board, rng)).dedup().take(4) {
                let mut sudoku = host.clone();
                sudoku.add_rules([rule]).unwrap();
                match to_sudokupad(&sudoku) {
                    Ok(link) => {
                        let again = puzzle(&link.line);
                        assert!(solutions(&again) == solutions(&sudoku), "{}", rules(&sudoku));
                        is_written = true;
                    }
                    Err(error) => {
                        // `one-of` is named as the clue that it becomes.
                        let names = [&format!("`{}", kind.keyword), "=none`"];
                        assert!(names.iter().any(|name| error.cause().contains(name)), "{error}")
                    }
                }
            }
        }
        refused.extend((!is_written).then_some(kind.keyword));
    }
    assert!(refused.contains(&"regex") && KINDS.len() - refused.len() > 45, "{refused:?}");
}

#[test]
fn a_rule_without_a_key_is_written_as_one_that_says_the_same() {
    for (rule, expected) in [
        ("greater-than r1c1 r1c2", "thermo r1c2 r1c1"),
        ("windoku", "region r2c2 r2c3 r3c2 r3c3"),
        ("same-values r1c1 / r2c3", "clone r1c1 / r2c3"),
        (r#"relation "2 1, 3 1, 4 1, 3 2, 4 2, 4 3" r1c1-r1c3"#, "thermo r1c3 r1c2 r1c1"),
        (r#"relation "1 4, 4 1" r1c1 r1c2"#, "whisper 3 r1c1 r1c2"),
        (r#"pairwise "1 1, 2 2, 3 3, 4 4" r1c1 r2c3"#, "clone r1c1 / r2c3"),
    ] {
        let document = written(&puzzle(&format!("variant 4; {rule}")));
        assert_eq!(rules(&open(&document).unwrap()), expected);
    }
}

#[test]
fn what_the_format_cannot_express_is_refused_by_name() {
    for (text, name) in [
        ("variant 9; whisper 3 r1c1 r1c2", "`whisper 3 r1c1 r1c2`"),
        ("variant 4; rellik-cage 3 r1c1 r1c2", "`rellik-cage 3 r1c1 r1c2`"),
        ("variant 4; non-consecutive; black-dot r1c1 r1c2", "`non-consecutive`"),
        ("variant 4; strict-kropki; black-dot 3 r1c1 r1c2", "`strict-kropki`"),
        ("variant 9; lockout 5 r1c1-r1c3", "`lockout-line 5 r1c1 r1c2 r1c3`"),
        ("variant 4; chaos-construction", "`chaos-construction`"),
        ("variant 4; r1c1=none", "`r1c1=none`"),
        ("variant 4; values 0-3", "`values 0-3`"),
        ("variant 4; variables VA 2", "`variables VA`"),
        ("variant 4x6", "4x6"),
    ] {
        let error = to_fpuzzles(&puzzle(text)).map(|link| link.line).unwrap_err();
        assert!(error.cause().contains(name), "{text}: {error}");
        if let Err(error) = write::to_sudokupad(&puzzle(text)) {
            assert!(error.cause().starts_with("SudokuPad cannot express"), "{text}: {error}");
        }
    }
}

#[test]
fn a_clue_whose_label_is_no_number_is_written_once_and_drawn() {
    let cages = r#"[{"cells": ["R1C2", "R1C1"], "value": "<10"}, {"cells": ["R2C1", "R2C2"]}]"#;
    let keys =
        format!(r#""killercage": {cages}, "sandwichsum": [{{"cell": "R0C1", "value": "?"}}]"#);
    let original = document(4, &keys);
    let sudoku = open(&written(&open(&original).unwrap())).unwrap();
    for key in ["killercage", "sandwichsum"] {
        assert_eq!(written(&sudoku)[key], original[key]);
    }
    let picture = crate::kit::family::Pictured::picture(&sudoku, None, Default::default());
    let shapes = format!("{:?}", picture.unwrap().parts[0].shapes);
    assert!(shapes.contains(r#""<10""#) && shapes.contains(r#""?""#), "{shapes}");
}

#[test]
fn added_rules_are_drawn_and_explained() {
    let document = written(&puzzle("variant 9; whisper 4 r1c1 r1c2; x-sum 12 left-3"));
    let path = json!([["R1C1", "R1C2"]]);
    assert_eq!(document["whispers"], json!([{ "lines": path, "value": "4" }]));
    assert_eq!(
        document["line"],
        json!([{ "lines": path, "outlineC": "#FF9A00", "width": 0.1875, "fromConstraint": "Dutch Whispers" }])
    );
    assert_eq!([&document["text"][1]["cells"][0], &document["text"][1]["value"]], ["R3C0", "12"]);
    let text = document["ruleset"].as_str().unwrap();
    assert!(text.contains("orange line differ by at least 4.\nA circled number"), "{text}");
}

#[test]
fn whatever_may_be_an_unread_rule_is_a_caveat() {
    let picture = r#""line": [{"lines": [["R1C1", "R1C2", "R2C3"]], "fromConstraint": "Renban"}]"#;
    for (keys, expected) in [
        (r#""ruleset": "Normal sudoku rules apply""#, ""),
        (r#""ruleset": "Normal sudoku rules apply. Red is odd.""#, "rule text `Red is odd`."),
        (r#""cage": [{"value": "rules: Red is odd."}]"#, "rule text `Red is odd`."),
        (r#""cage": [{"value": "title: Red"}, {PAIR, "value": "FOW"}], "fogofwar": ["R1C1"]"#, ""),
        (r#""cage": [{"value": "antiking: true"}, {PAIR}]"#, "drawings (1 cage and 1 note)"),
        (r#""circle": [{PAIR}, {PAIR}], "ruleset": "Odd""#, "`Odd` and drawings"),
        (r#""killercage": [{PAIR, "value": "<9"}]"#, "(1 label)"),
        (r#""sandwichsum": [{"cell": "R0C1", "value": "?"}]"#, "(1 label)"),
        (r#""arrow": [{"cells": ["R1C1"], "lines": []}]"#, "(1 circle)"),
        (r#""thermometer": [{"lines": [["R1C1"]]}]"#, "(1 one-cell line)"),
        (&format!(r#"{picture}, "renban": {PATH}"#), ""),
        (&format!(r#"{picture}, "nabner": {PATH}"#), "(1 line)"),
        (&format!(r#""line": {PATH}, "renban": {PATH}"#), "(1 line)"),
        (r#""solution": "1234341221434321""#, ""),
        (r#""solution": "1234341221434321", "diagonal+": true"#, "own solution breaks"),
    ] {
        let first = open(&document(4, &keys.replace("PAIR", PAIR))).unwrap();
        let caveats = first.caveats().concat();
        assert!(caveats.contains(expected), "{keys}: {caveats}");
        assert_eq!(caveats.is_empty(), expected.is_empty(), "{keys}: {caveats}");
        assert_eq!(open(&written(&first)).unwrap().caveats(), first.caveats(), "{keys}");
    }
}

#[test]
fn an_unknown_field_of_a_rule_is_a_caveat() {
    let caveats = |field: &str| {
        let keys = format!(r#""killercage": [{{{PAIR}, "value": "5", {field}}}]"#);
        open(&document(4, &keys)).unwrap().caveats().concat()
    };
    assert!(caveats(r#""unique": false"#).contains("unknown fields (`unique` of `killercage`)"));
    assert_eq!(caveats(r#""outlineC": "red""#), "");
}

#[test]
fn a_rewritten_link_keeps_the_setters_words_and_colours() {
    let keys = r#""title": "Té ☕", "ruleset": "Red is odd.", "solution": "1234341221434321""#;
    let mut original = document(4, &format!(r#"{keys}, "betweenline": {PATH}"#));
    original["betweenline"][0]["lines"][0][2] = "R1C3".into();
    original["grid"][1][2]["c"] = "#FF0000".into();
    let mut sudoku = open(&original).unwrap();
    assert!(sudoku.caveats()[0].contains("(1 coloured cell)"));
    original["author"] = "Anonymous".into();
    assert_eq!(written(&sudoku), original);
    sudoku.add_rules(puzzle("variant 4; even r1c1").rules).unwrap();
    let changed = to_fpuzzles(&sudoku).unwrap();
    let document = unpacked(&changed.line);
    assert_eq!(document["ruleset"], "Red is odd.\nA digit in a grey square is even.");
    assert!(document["solution"].is_null() && changed.omissions[0].contains("solution"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    let refusal = |document: &Value| open(document).unwrap_err().to_string();
    for (keys, cause) in [
        (r#""chinesewhispers": [{}]"#, "the key `chinesewhispers`"),
        (r#""negative": ["quadruple"]"#, "negative constraint `quadruple`"),
        (r#""odd": [{"cell": "R1C1"}, {"cell": "R5C1"}]"#, "`odd` number 2: `R5C1` is outside"),
        (r#""renban": [{PAIR}]"#, "no `lines`"),
        (r#""renban": [{"lines": [["R1C1", "R1C2"]], "value": "3"}]"#, "takes no number"),
        (r#""ratio": [{PAIR, "value": "a"}]"#, "`a` is no whole number"),
        (r#""xv": [{PAIR, "value": "XV"}]"#, "neither X nor V"),
        (r#""antiking": "no""#, "neither true nor false"),
        (r#""xsum": [{"cell": "R1C1", "value": "3"}]"#, "not beside a row"),
        (r#""size": 6"#, "4 rows, but the `size` is `6`"),
        (r#""grid": [[{"value": 0, "given": true}]], "size": 1"#, "in r1c1, `0` is not from 1"),
        (r#""grid": [[{"doubler": true}]], "size": 1"#, "the field `doubler`"),
    ] {
        let error = refusal(&document(4, &keys.replace("PAIR", PAIR)));
        assert!(error.contains(cause), "{keys}: {error}");
    }
    assert!(refusal(&with_regions("0000011122223333", "")).contains("r1c1 has 5 cells"));
    assert!(refusal(&document(26, "")).contains("no 26x26"));
    let crowded = vec![r#"{"cell": "R1C1"}"#; limits::LINK_RULES + 1].join(",");
    assert!(refusal(&document(4, &format!(r#""odd": [{crowded}]"#))).contains("at most 5,000"));
}

#[test]
fn packing_agrees_with_the_original_library() {
    // What lz-string 1.5.0 makes of it.
    let (text, payload) =
        (r#"{"size":4,"title":"é☕"}"#, "N4IgzglgXgpiBcAWANCALhNAbO8QEvBUMhAF8g==");
    assert_eq!(pack(text), payload);
    assert_eq!(unpack(payload).unwrap().0, text);
}

#[test]
fn the_first_pass_finds_the_end_of_any_packed_text() {
    let rng = &mut random(1, 0);
    for length in 0..300 {
        let letters = ['a', 'b', 'é', '☕', '😀'];
        let text: String = (0..length).map(|_| letters[rng.random_range(0..=length % 5)]).collect();
        let payload = pack(&text);
        let (again, symbols) = unpack(&(payload.clone() + "trailing")).unwrap();
        assert_eq!(again, text);
        assert!(unpack(&payload[..symbols]).is_ok() && unpack(&payload[..symbols - 1]).is_err());
    }
}

/// Packed letters `a`, in so many phrases, each one letter longer than the last.
fn growing_phrases(phrases: u32) -> String {
    let width = |code: u32| code.ilog2() + 1;
    let longer = (4..phrases + 3).map(|code| (code, width(code)));
    let codes = [(0, 2), (b'a'.into(), 8)].into_iter().chain(longer).chain([(2, 32)]);
    let bits = codes.flat_map(|(code, width)| (0..width).map(move |place| code >> place & 1));
    let symbols = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect_vec();
    let symbol = |bits: &[u32]| symbols[bits.iter().fold(0, |value, bit| value * 2 + bit) as usize];
    bits.collect_vec().chunks_exact(6).map(symbol).collect()
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    assert_eq!(unpack(&growing_phrases(1_413)).unwrap().0.len(), 1_413 * 1_414 / 2);
    // The second would unpack to 20,000 million characters.
    for phrases in [1_414, 200_000] {
        let error = unpack(&growing_phrases(phrases)).unwrap_err();
        assert!(error.cause().contains("at most 1,000,000 characters"));
    }
}

#[test]
fn a_link_is_read_however_it_is_pasted() {
    // Only a long run of set bits packs to `//`.
    let with_title = |n| document(9, &format!("\"title\": \"{n}\u{ffff}\", \"renban\": {PATH}"));
    let is_awkward = |payload: String| payload.contains('+') && payload.contains("//");
    let document = (0..500).map(with_title).find(|found| is_awkward(pack(&found.to_string())));
    let document = document.unwrap();
    let (payload, expected) = (pack(&document.to_string()), open(&document).unwrap());
    let escaped = payload.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for text in [
        payload.clone(),
        format!("fpuzzles{payload}"),
        format!("  www.f-puzzles.com/?load={}", payload.trim_end_matches('=')),
        format!("https://f-puzzles.com/?load={}&solve", payload.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuzzles{}", payload.replace("//", "/")),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}"),
        format!(
            "https://example.org/url?q=f-puzzles.com%2F%3Fload%3D{}",
            escaped.replace('%', "%25")
        ),
        format!("<https://f-puzzles.com/?load={payload}>"),
        format!("[Monday](https://f-puzzles.com/?load={payload}) was hard"),
        format!("Monday,\"https://f-puzzles.com/?load={payload}\",{}", "123456789".repeat(9)),
        format!("[\"https://f-puzzles.com/?load={payload}\"]"),
        document.to_string(),
        format!("{document:#}"),
    ] {
        let twice = read(&format!("{text}\n{text}"));
        assert!(twice == [Ok(expected.clone()), Ok(expected.clone())], "{text}: {twice:?}");
    }
}

#[test]
fn other_links_are_refused_with_the_remedy() {
    let (json, drawn) =
        (document(4, "").to_string(), pack(r#"{"id":"local","cells":[[{},{}]],"lines":[]}"#));
    let link = link::fpuzzles_link(&json);
    for (text, cause) in [
        ("https://sudokupad.app/abc123".into(), "only a server has; export the full link"),
        ("sudokupad.app/setter/a-title".into(), "only a server has"),
        ("https://f-puzzles.com/?id=y5abc123".into(), "only a server has"),
        (format!("https://sudokupad.app/scl{drawn}"), "drawings in place of rules; export"),
        (format!("ctc{drawn}"), "drawings in place of rules"),
        (drawn, "drawings in place of rules"),
        (link[..link.len() - 9].into(), "cut short"),
        ("https://f-puzzles.com/?load=".into(), "cut short"),
        (format!("{link} {link}"), "several links"),
        (json[..json.len() - 9].into(), "line 1: this f-puzzles JSON is malformed"),
        (json.replace("],[", "],\n[").replace("]]", "],]"), "line 4: this f-puzzles JSON"),
    ] {
        let records = read(&format!("{text}\n{link}"));
        let [Err(error), Ok(_)] = &records[..] else { panic!("{text}: {records:?}") };
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_link_has_a_title_an_author_and_the_only_solution() {
    let text = "variant 4x4; givens 1234341221..4321; thermo r1c1 r1c2";
    let link = |text: &str| written(&read(text).into_iter().exactly_one().unwrap().unwrap());
    let plain = link(text);
    assert_eq!([&plain["title"], &plain["author"]], ["Thermo Sudoku", "Anonymous"]);
    assert_eq!(plain["solution"], json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
    let signed = link(r#"variant 4x4; title "Rise \u00231"; author "Zoë""#);
    for document in [&signed, &written(&open(&signed).unwrap())] {
        assert_eq!([&document["title"], &document["author"]], ["Rise #1", "Zoë"]);
        assert_eq!(document.get("solution"), None);
    }
    assert!(read(r#"variant 4x4; title "Rise #1""#)[0].is_err());
}
