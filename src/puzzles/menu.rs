//! The kinds of puzzle that a front end offers, with the sizes at which each can be generated.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{GENRES, GenerateOptions, ReadOptions};
use crate::base::language::{Language, tr};
use crate::kit::grid::Size;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MenuItem {
    title: String,
    /// For a request to generate.
    #[cfg_attr(test, ts(type = "{ family: string }"))]
    puzzle: Value,
    sizes: Vec<usize>,
    usual_size: usize,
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
        let family = serde_json::from_value::<ReadOptions>(json!({"family": puzzle["family"]}));
        let has_blank = family.is_ok_and(|it| it.blank(Size::square(usual_size)).is_ok());
        MenuItem { title, puzzle, sizes, usual_size, has_blank }
    };
    of_sudoku.into_iter().chain(genres).chain(others).map(item).collect()
}
