//! What a page needs to draw a player's marks itself: the looks of a view, and the review of entries.

use itertools::Itertools;
use serde_json::{Value, json};

use super::tests::run;

fn draw(family: &str, input: &str, with: Value) -> Value {
    let request =
        json!({"command": "draw", "puzzle": {"family": family}, "input": input, "with": with});
    run(request).unwrap().remove(0)
}

fn review(family: &str, input: &str, entries: &str) -> Value {
    draw(family, input, json!({"review": entries}))["review"].take()
}

fn all(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn words(list: &Value) -> String {
    all(list).map(|word| word.as_str().unwrap()).sorted().join(" ")
}

/// The first point of an element, with its tag and its text.
fn anchor(element: &Value, corner: [f64; 2]) -> (String, [i64; 2]) {
    let attribute =
        |names: [&str; 2]| names.iter().find_map(|it| element["attributes"][it].as_str());
    let point = match attribute(["points"; 2]) {
        Some(points) => points.split([',', ' ']).next_array().unwrap(),
        None => [["x", "cx"], ["y", "cy"]].map(|names| attribute(names).unwrap()),
    };
    let at = [0, 1].map(|axis| (point[axis].parse::<f64>().unwrap() + corner[axis]) as i64);
    (format!("{} {}", element["tag"], element["text"]), at)
}

#[test]
fn the_look_of_a_choice_is_what_the_library_draws_for_its_entry() {
    for (family, input) in [
        ("sudoku", "variant 4x4; sandwich 2 left-2; end"),
        ("kenken", "AA/BB; A 3+; B ?"),
        ("hashi", "2 . . 2/. . . ./2 . . 2"),
        ("hitori", "1 1/2 1"),
        ("slitherlink", "3 3/. ."),
        ("yajilin", "0> . ./. . ./. . ."),
        ("queens", "3"),
        ("matchstick", "6+4=4"),
        ("change", "2 4 7 = 9"),
    ] {
        let view = draw(family, input, Value::Null)["view"].take();
        let index = |number: &Value| number.as_u64().unwrap() as usize;
        for place in all(&view["places"]).filter(|it| it["choices"] != 0) {
            let corner = [0, 1].map(|axis| place["bounds"][axis].as_f64().unwrap());
            let choices = all(&view["layers"][index(&place["layer"])]["choices"]);
            let looks = all(&view["looks"][index(&place["look"])]);
            for (choice, look) in choices.zip(looks).take(index(&place["choices"])) {
                let entry = [&place["name"], &choice["suffix"]].map(|it| it.as_str().unwrap());
                let entered = draw(family, input, json!({"entries": entry.concat()}));
                let drawn = all(&entered["view"]["drawings"][0]["elements"]);
                let drawn = drawn.map(|it| anchor(it, [0.0; 2])).collect_vec();
                let is_drawn = |element| {
                    let (kind, [x, y]) = anchor(element, corner);
                    drawn.iter().any(|(own, at)| {
                        *own == kind && at[0].abs_diff(x) <= 1 && at[1].abs_diff(y) <= 1
                    })
                };
                assert!(look["elements"][0].is_object(), "{input}: {entry:?}");
                assert!(all(&look["elements"]).all(is_drawn), "{input}: {entry:?}");
            }
        }
    }
}

#[test]
fn a_review_has_every_conflict() {
    let hashi = "2 . 2 . ./. . . . ./2 . . . 2/. . . . ./. . 2 . 2";
    for (family, input, entries, expected) in [
        ("sudoku", "1...............", "r1c2=1 r4c4=2 r4c1=2", &["r1c1 r1c2", "r4c1 r4c4"][..]),
        ("hashi", hashi, "r1c3-r5c3-0 r3c1-r3c5-0", &["r1c3-r5c3 r3c1-r3c5"]),
        ("hashi", "1 . 2/. . ./2 . 3", "r1c1-r1c3-0 r1c1-r3c1-0", &["r1c1 r1c1-r1c3 r1c1-r3c1"]),
        ("sudoku", "................", "r1c1=2 r1c3=2 r4c3=2", &["r1c1 r1c3", "r4c3"]),
        (
            "slitherlink",
            ". . 3",
            "r1c1-top r1c1-left r1c1-bottom r1c1-right",
            &[
                "r1c1-bottom r1c1-left r1c1-top r1c2-left r1c3 r1c3-bottom r1c3-left r1c3-right r1c3-top",
            ],
        ),
        // A single bridge may yet be doubled.
        ("hashi", "3 . 3/. . ./2 . 2", "r1c1-r1c3-0 r1c1-r3c1-0", &[]),
        ("hashi", "1 . 1/. . ./2 . 2", "r1c1-r1c3-0", &["r1c1 r3c1"]),
    ] {
        let found = review(family, input, entries);
        let places = all(&found["violations"]).map(|it| words(&it["places"])).collect_vec();
        assert_eq!(places, expected, "{entries}");
    }
}

#[test]
fn a_review_has_the_finished_clues_and_the_candidates() {
    for (family, input, entries, expected) in [
        ("slitherlink", "1 0/. .", "r1c1-top", "r1c1"),
        ("hashi", "1 . 2/. . ./. . 1", "r1c1-r1c3-0", "r1c1"),
        ("nurikabe", "1 . ./. . ./. . 2", "r1c2 r2c1", "r1c1"),
        ("kenken", "AA/BB; A 3+; B 3+", "r1c1=1 r1c2=2", "r1c1"),
        ("kenken", "AA/BB; A 3+; B 3+", "r1c1=2 r1c2=2", ""),
        ("kenken", "AA/BB; A 4+; B 3+", "r1c1=1 r1c2=2", ""),
    ] {
        let (view, found) = (draw(family, input, Value::Null), review(family, input, entries));
        let clues = all(&view["view"]["clues"]);
        let finished = clues.filter(|clue| all(&found["finished"]).contains(&clue["id"]));
        assert_eq!(finished.map(|it| it["places"][0].as_str().unwrap()).join(" "), expected);
    }
    let found = review("sudoku", "variant 4x4; anti-knight; end", "r1c1=1 r2c3-4");
    assert_eq!(found["candidates"][6], json!([1, 2]));
}
