//! The kinds of puzzle that a front end offers, with the sizes and grades at which each can be generated.

mod kinds;
mod reach;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{GENRES, GenerateOptions, ReadOptions};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::kit::drawing::element::ElementDrawing;
use crate::kit::grid::Size;
#[cfg(feature = "cli")]
pub(crate) use reach::reach;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MenuItem {
    title: String,
    /// The heading under which it is listed.
    group: String,
    /// What a search finds it by: its title in each language, and its other names.
    names: Vec<String>,
    /// For a request to generate.
    #[cfg_attr(test, ts(type = "{ family: string }"))]
    puzzle: Value,
    /// A kind that has none takes no size.
    sizes: Vec<usize>,
    usual_size: usize,
    /// The sizes that each grade can have. A kind without sizes lists only the grades that it has.
    grades: BTreeMap<String, Vec<usize>>,
    options: Vec<KindOption>,
    /// They matter on paper, and their values are too many to list.
    typed_options: Vec<TypedOption>,
    /// Whether a setter can start from a blank grid.
    has_blank: bool,
    /// Its puzzles lose their look as text, so they cannot be played.
    is_only_printed: bool,
    example: Example,
}

/// What a picture of a kind is made from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Example {
    /// A small puzzle and any solution, for a request to draw.
    input: String,
    solution: Option<String>,
    /// In their place, for a kind that is only printed.
    drawing: Option<ElementDrawing>,
}

/// A choice that only one kind has, such as a currency. Its first value is the usual one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct KindOption {
    label: String,
    values: Vec<OptionValue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OptionValue {
    label: String,
    /// They go into the kind's `puzzle`.
    #[cfg_attr(test, ts(type = "object"))]
    fields: Value,
    /// Like those of the kind. A grade must be in both.
    grades: BTreeMap<String, Vec<usize>>,
}

/// A field of the kind's `puzzle`, which may be left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TypedOption {
    name: String,
    label: String,
    /// The least and the most of a whole number. Without them, it is a text.
    range: Option<[u8; 2]>,
}

impl MenuItem {
    /// `kind` is its name in the table of what is within reach. Sizes that the generator refuses are left out.
    fn new(kind: &str, puzzle: Value, mut sizes: Vec<usize>, usual_size: usize) -> Self {
        let options = serde_json::from_value::<GenerateOptions>(puzzle.clone()).ok();
        let at = |side| options.as_ref()?.at(Some(Size::square(side)), None).ok();
        sizes.retain(|&side| at(side).is_some_and(|it| it.generator(1, 0, None).is_ok()));
        let grades = reach::sizes_by_grade(kind, &sizes);
        let family = serde_json::from_value::<ReadOptions>(json!({"family": puzzle["family"]}));
        let has_blank = family.is_ok_and(|it| it.blank(Size::square(usual_size)).is_ok());
        Self { puzzle, sizes, usual_size, grades, has_blank, ..Self::default() }
    }

    fn named(
        mut self,
        title: &dyn Fn(Language) -> String,
        group: &str,
        language: Language,
    ) -> Self {
        self.names.extend([Language::English, Language::Chinese].map(title));
        Self { title: title(language), group: language.text(group).into(), ..self }
    }

    fn showing(self, input: &str, solution: Option<&str>) -> Self {
        let (input, solution) = (input.into(), solution.map(String::from));
        Self { example: Example { input, solution, drawing: None }, ..self }
    }
}

pub(crate) fn menu(language: Language) -> Vec<MenuItem> {
    let all = || -> Result<_> {
        let mut menu = kinds::sudokus(language)?;
        menu.extend(GENRES.iter().map(|genre| kinds::of_genre(genre, language)));
        menu.extend(kinds::others(language)?);
        Ok(menu)
    };
    all().expect("the built-in examples are sound")
}
