//! The kinds of puzzle that a front end offers, with the sizes and grades at which each can be generated.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{GENRES, GenerateOptions, ReadOptions};
use crate::base::language::{Language, tr};
use crate::kit::deduction::Grade;
use crate::kit::grid::Size;

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Diabolical];

/// For each kind and grade, the least and the greatest of the menu's sizes at which a puzzle comes within a few
/// seconds, as found by trial. A kind that is not here is taken to have all but diabolical ones.
const REACH: &[(&str, [(usize, usize); 4])] = &[
    ("sudoku", [(4, 16), (6, 16), (6, 16), (6, 12)]),
    ("killer", [(4, 9), (4, 9), (6, 9), (9, 9)]),
    ("jigsaw", [(4, 9), (5, 9), (5, 9), (5, 9)]),
    ("queens", [(5, 12), (6, 12), (8, 12), (9, 12)]),
    ("matchstick", [(1, 3), (1, 3), (1, 3), (2, 3)]),
    ("change", [(4, 8), (5, 12), (6, 12), NEVER]),
    ("nonogram", [(4, 20), (8, 20), (4, 20), (15, 20)]),
    ("starbattle", [(4, 10), (4, 10), (5, 10), NEVER]),
    ("kakuro", [(4, 12), (4, 12), (4, 12), (9, 12)]),
    ("kenken", [(4, 8), (4, 8), (4, 8), (5, 8)]),
    ("futoshiki", [(4, 7), (4, 7), (4, 7), (5, 7)]),
    ("skyscrapers", [(4, 7), (4, 7), (4, 7), (5, 7)]),
    ("akari", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("slitherlink", [(4, 13), (4, 13), (4, 13), (4, 13)]),
    ("masyu", [(4, 13), (4, 13), (5, 13), (5, 13)]),
    ("hashi", [(5, 14), (5, 14), (5, 14), NEVER]),
    ("hitori", [(4, 10), (4, 10), (4, 10), NEVER]),
    ("nurikabe", [(4, 13), (4, 13), (4, 13), (5, 11)]),
    ("yajilin", [(4, 13), (5, 12), (5, 13), NEVER]),
    ("heyawake", [(4, 13), (4, 13), (4, 13), NEVER]),
    ("lits", [(4, 12), (4, 13), (5, 12), NEVER]),
    ("fillomino", [(4, 10), (4, 10), (4, 10), NEVER]),
    ("numberlink", [(4, 10), (5, 10), (5, 8), (5, 9)]),
    ("tapa", [(4, 13), (4, 13), (4, 13), NEVER]),
];
const NEVER: (usize, usize) = (1, 0);

/// The sizes at which a kind can be offered with this grade.
pub(crate) fn reach(kind: &str, grade: Grade) -> RangeInclusive<usize> {
    let untried = if grade == Grade::Diabolical { NEVER } else { (1, usize::MAX) };
    let known = REACH.iter().find(|entry| entry.0 == kind);
    let (least, most) = known.map_or(untried, |entry| entry.1[grade as usize]);
    least..=most
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MenuItem {
    title: String,
    /// For a request to generate.
    #[cfg_attr(test, ts(type = "{ family: string }"))]
    puzzle: Value,
    sizes: Vec<usize>,
    usual_size: usize,
    /// The sizes that each grade can have.
    grades: BTreeMap<String, Vec<usize>>,
    /// Whether a setter can start from a blank grid.
    has_blank: bool,
}

pub(crate) fn menu(language: Language) -> Vec<MenuItem> {
    let sudoku = |variant: &[&str]| json!({"family": "sudoku", "variant": variant});
    let of_sudoku = [
        (tr!(language, "Sudoku"), sudoku(&[]), vec![4, 6, 9, 12, 16], 9),
        (tr!(language, "Killer Sudoku"), sudoku(&["killer"]), vec![4, 6, 9], 9),
        (tr!(language, "Jigsaw Sudoku"), sudoku(&["jigsaw"]), (4..=9).collect(), 7),
    ];
    let genres = GENRES.iter().map(|genre| {
        let usual = genre.usual_size.rows;
        let title = language.text(genre.title).into();
        (title, json!({"family": genre.name}), (4..=(usual * 4 / 3).max(7)).collect(), usual)
    });
    let matchstick = json!({"family": "matchstick", "unique": true});
    let others = [
        (tr!(language, "Queens"), json!({"family": "queens"}), (5..=12).collect(), 8),
        (tr!(language, "Matchstick equations"), matchstick, vec![1, 2, 3], 1),
        (tr!(language, "Find the total"), json!({"family": "change"}), (4..=12).collect(), 6),
    ];
    let item = |(title, puzzle, mut sizes, usual_size): (String, Value, Vec<usize>, usize)| {
        let options = serde_json::from_value::<GenerateOptions>(puzzle.clone()).ok();
        let at = |side| options.as_ref()?.at(Some(Size::square(side)), None).ok();
        sizes.retain(|&side| at(side).is_some_and(|it| it.generator(1, 0, None).is_ok()));
        let kind = puzzle["variant"][0].as_str().or(puzzle["family"].as_str()).unwrap_or_default();
        let sizes_of = |grade: Grade| {
            let sizes = sizes.iter().copied().filter(|side| reach(kind, grade).contains(side));
            (grade.as_str().to_owned(), sizes.collect())
        };
        let grades = GRADES.map(sizes_of).into();
        let family = serde_json::from_value::<ReadOptions>(json!({"family": puzzle["family"]}));
        let has_blank = family.is_ok_and(|it| it.blank(Size::square(usual_size)).is_ok());
        MenuItem { title, puzzle, sizes, usual_size, grades, has_blank }
    };
    of_sudoku.into_iter().chain(genres).chain(others).map(item).collect()
}

#[test]
fn every_size_has_a_grade_and_a_usual_pencil_puzzle_has_three() {
    let menu = menu(Language::English);
    for MenuItem { title, sizes, grades, .. } in &menu {
        assert!(sizes.iter().all(|size| grades.values().any(|it| it.contains(size))), "{title}");
    }
    for (genre, grade) in itertools::iproduct!(GENRES, &GRADES[..3]) {
        assert!(reach(genre.name, *grade).contains(&genre.usual_size.rows), "{genre:?} {grade:?}");
    }
    assert!(
        menu.iter().find(|item| item.title == "Hashi").unwrap().grades["diabolical"].is_empty()
    );
}
