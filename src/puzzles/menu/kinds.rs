//! What the menu says of each kind. A pencil genre needs nothing here.

use serde_json::{Value, json};

use super::reach::sizes_by_grade;
use super::{KindOption, MenuItem, OptionValue, TypedOption};
use crate::base::error::Result;
use crate::base::language::{Language, message, tr};
use crate::kit::family::{Pictured, read_one};
use crate::kit::grid::Genre;
use crate::puzzles::change::Currency;
use crate::puzzles::sudoku;

const OBJECTS: &str = message!("Placing objects");
const SUMS: &str = message!("Arithmetic");

/// The rules of each variant, and an example from which its title follows.
const VARIANTS: [(&str, &str); 16] = [
    ("", "4x4; givens 12.43.1..1.343.1"),
    (
        "killer",
        "4x4; cage 7 r1c1 r1c2; cage 3 r1c3 r1c4; cage 6 r2c1 r3c1 r4c1; cage 8 r2c2 r2c3 r3c3; cage 5 r2c4 r3c4; cage 6 r3c2 r4c2; cage 5 r4c3 r4c4",
    ),
    ("jigsaw", "4x4; givens .4122...4..1..43; jigsaw ABBBAABCADCCDDDC"),
    ("diagonal", "4x4; givens ...24...2.1313..; diagonal"),
    ("windoku", "9x9; windoku"),
    ("anti-knight", "4x4; givens 3.2.....2..4.3.2; anti-knight"),
    ("thermo", "4x4; thermo r3c4 r2c4 r1c4; thermo r4c2 r3c1 r2c1 r2c2"),
    ("arrow", "4x4; arrow r1c1 r1c2 r1c3; arrow r4c4 r3c3 r3c2 r4c1"),
    (
        "kropki",
        "4x4; black-dot r1c3 r2c3; black-dot r2c1 r3c1; black-dot r3c3 r3c4; white-dot r1c1 r1c2; white-dot r4c2 r4c3",
    ),
    ("xv", "4x4; givens .........31.....; v r1c3 r1c2; v r3c1 r2c1; v r4c3 r4c4"),
    (
        "whisper",
        "4x4; givens ........2.......; whisper r2c4 r1c4 r1c3 r1c2; whisper r3c4 r3c3 r3c2 r4c2",
    ),
    ("renban", "4x4; givens .........3.1....; renban r2c2 r2c3 r1c4; renban r3c2 r4c2 r4c3"),
    (
        "greater-than",
        "4x4; greater-than r1c1 r1c2; greater-than r1c2 r1c3; greater-than r2c2 r2c3; greater-than r4c4 r4c3",
    ),
    (
        "sandwich",
        "4x4; givens .......4........; sandwich 5 top-2; sandwich 3 top-4; sandwich 2 left-3",
    ),
    ("little-killer", "4x4; little-killer 12 r3c4-r1c2; little-killer 4 r4c2-r2c4"),
    ("odd even", "4x4; givens ...21...........; even r1c2; even r3c3; odd r2c4; odd r4c2"),
];

pub(super) fn sudokus(language: Language) -> Result<Vec<MenuItem>> {
    let mut items = Vec::new();
    for (rules, example) in VARIANTS {
        let variant = Vec::from_iter(rules.split_whitespace());
        let (sizes, usual_size) = match rules {
            "" => (vec![4, 6, 9, 12, 16], 9),
            "killer" => (vec![4, 6, 9], 9),
            "windoku" => (vec![9], 9),
            "jigsaw" => ((4..=9).collect(), 7),
            _ => (vec![6, 9], 9),
        };
        let input = format!("variant {example}; end");
        let (example, _) = read_one(&*sudoku::ReadOptions::default().reader(None)?, &input)?;
        let title = |it| example.picture(None, it).map(|it| it.family).unwrap_or_default();
        let puzzle = json!({"family": "sudoku", "variant": variant});
        let kind = variant.first().unwrap_or(&"sudoku");
        let mut item = MenuItem::new(kind, puzzle, sizes, usual_size);
        item.options.extend(givens(kind, &item, language));
        items.push(item.named(&title, "Sudoku", language).showing(&input, None));
    }
    Ok(items)
}

/// For the kinds whose only clues are givens. It is one list, since few minimal puzzles are symmetric.
fn givens(kind: &str, item: &MenuItem, language: Language) -> Option<KindOption> {
    let symmetries = [
        ("rotate180", message!("half-turn symmetry")),
        ("rotate90", message!("quarter-turn symmetry")),
        ("mirror", message!("mirrored left to right")),
        ("flip", message!("mirrored top to bottom")),
        ("diagonal", message!("mirrored diagonally")),
    ];
    let (symmetries, minimal) = match kind {
        "sudoku" => (&symmetries[..], "minimal"),
        "jigsaw" | "diagonal" | "windoku" | "anti-knight" => (&symmetries[..1], "minimal variant"),
        _ => return None,
    };
    let mut values = vec![value(tr!(language, "anywhere"), json!({}), kind, item)];
    for &(name, label) in symmetries {
        values.push(value(
            language.text(label).into(),
            json!({"symmetry": name}),
            "symmetric",
            item,
        ));
    }
    values.push(value(tr!(language, "minimal"), json!({"minimal": true}), minimal, item));
    Some(KindOption { label: tr!(language, "Givens"), values })
}

pub(super) fn of_genre(genre: &Genre, language: Language) -> MenuItem {
    let usual = genre.usual_size.rows;
    let sizes =
        (4..=(usual * 4 / 3).max(7)).step_by(1 + usize::from(genre.has_even_sides)).collect();
    let mut item = MenuItem::new(genre.name, json!({"family": genre.name}), sizes, usual)
        .named(&|it| it.text(genre.title).into(), genre.group(), language)
        .showing(genre.example.0, Some(genre.example.1));
    let elsewhere = genre.link.iter().flat_map(|it| it.names).chain(genre.other_names).copied();
    item.names.extend(elsewhere.chain(genre.game_id.map(|it| it.game)).map(String::from));
    item
}

pub(super) fn others(language: Language) -> Result<[MenuItem; 4]> {
    let queens = MenuItem::new("queens", json!({"family": "queens"}), (5..=12).collect(), 8)
        .named(&|it| tr!(it, "Queens"), OBJECTS, language)
        .showing("4", Some("2 4 1 3"));
    let totals = MenuItem::new("change", json!({"family": "change"}), (4..=12).collect(), 6)
        .named(&|it| tr!(it, "Find the total"), SUMS, language)
        .showing("2 4 7 = 9", None);
    Ok([queens, matchsticks(language), totals, coins(language)?])
}

fn matchsticks(language: Language) -> MenuItem {
    let puzzle = json!({"family": "matchstick", "unique": true});
    let item = MenuItem::new("matchstick", puzzle, vec![1, 2, 3], 1)
        .named(&|it| tr!(it, "Matchstick equations"), SUMS, language)
        .showing("5+7=2", None);
    let mut values =
        vec![value(tr!(language, "as the grade needs"), json!({}), "matchstick", &item)];
    for (verb, words) in
        [("move", "move {sticks}"), ("remove", "remove {sticks}"), ("add", "add {sticks}")]
    {
        for count in [1, 2] {
            let label = language.fill(words, &[("sticks", &language.counted(count, "stick"))]);
            let kind =
                if (verb, count) == ("move", 2) { "two moved sticks" } else { "simple task" };
            values.push(value(label, json!({verb: count}), kind, &item));
        }
    }
    let label = tr!(language, "Numbers on the left");
    let typed_options = vec![TypedOption { name: "terms".into(), label, range: Some([1, 3]) }];
    let options = vec![KindOption { label: tr!(language, "Task"), values }];
    MenuItem { options, typed_options, ..item }
}

fn coins(language: Language) -> Result<MenuItem> {
    let puzzle = json!({"family": "change", "coins": "usd"});
    let title = |it: Language| tr!(it, "Coin problems");
    let mut item = MenuItem::new("coins", puzzle, Vec::new(), 0).named(&title, SUMS, language);
    let currencies = ["usd", "eur", "gbp", "cny", "jpy", "cad", "aud", "inr"]
        .map(|code| value(code.to_uppercase(), json!({"coins": code}), code, &item));
    let questions =
        [("fewest", tr!(language, "Fewest coins")), ("ways", tr!(language, "How many ways?"))]
            .map(|(ask, label)| value(label, json!({"ask": ask}), "coins", &item));
    item.options = vec![
        KindOption { label: tr!(language, "Currency"), values: currencies.into() },
        KindOption { label: tr!(language, "Task"), values: questions.into() },
    ];
    let label = tr!(language, "Greatest amount");
    item.typed_options = vec![TypedOption { name: "max_amount".into(), label, range: None }];
    let drawing = Currency::Eur.sample()?.picture(None, language)?.parts.pop();
    item.example.drawing = drawing.map(|it| it.into_elements(50.0));
    Ok(MenuItem { is_only_printed: true, ..item })
}

fn value(label: String, fields: Value, kind: &str, item: &MenuItem) -> OptionValue {
    OptionValue { label, fields, grades: sizes_by_grade(kind, &item.sizes) }
}
