//! Showing a puzzle by requests: its places, its clues and the rules that entries break.

use itertools::Itertools;
use serde_json::{Value, json};

use super::tests::{ask, run};

fn draw(family: &str, input: &str, entries: &str) -> Result<Value, String> {
    let puzzle = json!({"family": family});
    Ok(run(
        json!({"command": "draw", "puzzle": puzzle, "input": input, "with": {"entries": entries}}),
    )?
    .remove(0))
}

#[test]
fn every_choice_of_a_place_of_each_kind_is_an_entry_that_changes_the_picture() {
    let menu = run(json!({"command": "menu"})).unwrap().remove(0)["menu"].take();
    for item in menu.as_array().unwrap().iter().filter(|item| item["is_only_printed"] != true) {
        let (puzzle, sizes) = (&item["puzzle"], item["sizes"].as_array().unwrap());
        assert!(sizes.contains(&item["usual_size"]), "{item}");
        let request = json!({"command": "generate", "puzzle": puzzle, "size": sizes[0], "settings": {"seed": 1}});
        let text = run(request).unwrap().remove(0)["puzzle"].take();
        let view = |entries: &str| {
            let report = draw(puzzle["family"].as_str().unwrap(), text.as_str().unwrap(), entries);
            report.unwrap()["view"].take()
        };
        let (blank, mut tried) = (view(""), 0);
        let places = blank["places"].as_array().unwrap().iter().filter(|it| it["choices"] != 0);
        for place in places.step_by(3) {
            for choice in 0..place["choices"].as_u64().unwrap() as usize {
                let parts = [
                    &place["name"],
                    &blank["layers"][place["layer"].as_u64().unwrap() as usize]["choices"][choice]
                        ["suffix"],
                ];
                let entry = parts.map(|part| part.as_str().unwrap()).concat();
                assert_ne!(view(&entry)["drawings"], blank["drawings"], "{text}: {entry}");
                tried += 1;
            }
        }
        assert!(tried > 0, "{text}");
    }
}

#[test]
fn a_drawing_says_whether_its_entries_solve_the_puzzle_or_clash() {
    for (family, input, entries, status, has_clash) in [
        ("sudoku", "1234341221434..1", "r4c2=3", "drawn", false),
        ("sudoku", "1234341221434..1", "r4c2=4", "drawn", true),
        ("sudoku", "1234341221434..1", "r4c2=3 r4c3=2", "solved", false),
        ("matchstick", "6+4=4", "s1-3", "drawn", false),
        ("matchstick", "6+4=4", "s1-3 s1-2", "solved", false),
        ("matchstick", "6+4=4", "s1-4 s1-2", "drawn", true),
        ("change", "2 4 2 7 = 9", "row2=1", "drawn", false),
        ("change", "2 4 2 7 = 9", "row3=1 row4=1", "solved", false),
    ] {
        let report = draw(family, input, entries).unwrap();
        let found = (report["status"].as_str().unwrap(), report["view"]["violation"].is_object());
        assert_eq!(found, (status, has_clash), "{input}: {entries}");
    }
    assert!(draw("change", "2 4 7 = 9", "row4=1").unwrap_err().contains("row4=1"));
    assert!(draw("queens", "4\n5", "").unwrap_err().contains("several puzzles"));
    let linked = draw("sudoku", "https://puzz.link/p?slither/4/4/g22i1223i32g", "").unwrap();
    assert_eq!(linked["view"]["family"], "slitherlink");
}

#[test]
fn a_drawing_shows_a_right_solution_or_the_candidates() {
    let digits = |with: Value| {
        let (puzzle, input) = (json!({"family": "sudoku"}), "12343412........");
        let report =
            run(json!({"command": "draw", "puzzle": puzzle, "input": input, "with": with}))?;
        let elements = report[0]["view"]["drawings"][0]["elements"].as_array().unwrap();
        Ok::<String, String>(elements.iter().filter_map(|it| it["text"].as_str()).collect())
    };
    assert_eq!(digits(json!({"solution": "1234341221434321"})).unwrap(), "1234341221434321");
    assert!(digits(json!({"solution": "1234341212344321"})).unwrap_err().contains("is wrong"));
    assert_eq!(digits(json!({"candidates": {}})).unwrap(), "123434122413241324132413");
}

fn words(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).join(" ")
}

#[test]
fn a_view_has_the_places_of_the_clues_that_explain_names() {
    for (family, input, expected) in [
        ("nonogram", "rows/?/3/columns/?/?", "r2c1 r2c2"),
        ("kenken", "AA/BB; A 9+; B ?", "r1c1 r1c2"),
        ("sudoku", "variant 4x4; sandwich 1 left-2; end", "r2c1 r2c2 r2c3 r2c4"),
        ("sudoku", "1..1............", "r1c1 r1c4"),
        ("queens", "Q..../.Q.../...../...../.....", "r1c1 r2c2"),
    ] {
        let view = draw(family, input, "").unwrap()["view"].take();
        let named = |name: &Value| {
            let mut clues = view["clues"].as_array().unwrap().iter();
            words(&clues.find(|clue| clue["name"] == *name).unwrap()["places"])
        };
        let conflict = ask(json!({"verb": "explain"}), family, input)[0]["conflict"].take();
        let places = conflict.as_array().unwrap().iter().map(named).join(" ");
        assert_eq!(places.split(' ').filter(|it| it.starts_with('r')).join(" "), expected);
    }
}

#[test]
fn a_violation_has_its_places_its_clue_and_the_language_of_the_player() {
    let cage = "variant 4x4; cage 3 r1c1 r1c2; end";
    for (family, input, entries, places, clue, sentence) in [
        ("sudoku", "1...............", "r1c4=1", "r1c1 r1c4", None, "r1c1和r1c4都是1"),
        ("sudoku", "1...............", "r1c1=2", "r1c1", Some("r1c1 = 1"), "是已知数"),
        ("sudoku", cage, "r1c2=4", "r1c1 r1c2", Some("`cage 3 r1c1 r1c2`"), "不能有r1c2 = 4"),
        ("queens", "5", "r1c1 r3c3", "r1c1 r3c3", None, "同一条斜线"),
        (
            "queens",
            "x..../...../...../...../.....",
            "r1c1",
            "r1c1",
            Some("the block at r1c1"),
            "禁止格",
        ),
    ] {
        let (puzzle, settings) = (json!({"family": family}), json!({"lang": "zh"}));
        let request = json!({"command": "draw", "puzzle": puzzle, "input": input, "with": {"entries": entries}, "settings": settings});
        let view = run(request).unwrap()[0]["view"].take();
        let violation = &view["violation"];
        assert_eq!(words(&violation["places"]), places, "{entries}");
        assert!(violation["sentence"].as_str().unwrap().contains(sentence), "{violation}");
        let broken =
            view["clues"].as_array().unwrap().iter().find(|it| it["id"] == violation["clue"]);
        assert_eq!(broken.and_then(|it| it["name"].as_str()), clue, "{entries}");

        let question = json!({"verb": "hint", "entries": entries});
        let request = json!({"command": "ask", "question": question, "puzzle": puzzle, "input": input, "settings": settings});
        assert_eq!(&run(request).unwrap()[0]["violation"], violation, "{entries}");
    }
}
