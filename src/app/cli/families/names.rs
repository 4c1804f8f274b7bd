//! The other names that people know the puzzles by.

use itertools::Itertools;

use super::{FAMILIES, Family};
use crate::base::error::Error;
use crate::base::text::quoted;

/// Each in the form that [`letters`] gives. A genre lists its own, and also has its names in links and in
/// Tatham's collection.
const OTHER_NAMES: [(&str, &[&str]); 5] = [
    ("queens", &["nqueens"]),
    ("sudoku", &["killer", "killersudoku", "jigsaw", "jigsawsudoku", "solo", "numberplace"]),
    ("change", &["subsetsum", "coins"]),
    ("matchstick", &["matchsticks"]),
    ("model", &["flatzinc"]),
];

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|c| !matches!(c, b'-' | b'_' | b' ')).map(|c| c.to_ascii_lowercase())
}

/// The family that has this name, in any case and with or without hyphens.
pub(in crate::app::cli) fn family_named(name: &str) -> Option<&'static Family> {
    FAMILIES.iter().find(|family| {
        let others = OTHER_NAMES.iter().filter(|it| it.0 == family.name).flat_map(|it| it.1);
        let in_links =
            family.genre.and_then(|genre| genre.link).into_iter().flat_map(|it| it.names);
        let in_links = in_links.chain(family.genre.into_iter().flat_map(|it| it.other_names));
        let game = family.genre.and_then(|genre| genre.game_id).map(|id| id.game);
        others
            .chain(in_links)
            .chain(&game)
            .chain([&family.name])
            .any(|own| letters(own).eq(letters(name)))
    })
}

pub(in crate::app::cli) fn unknown_family(name: &str) -> Error {
    Error::new(format!(
        "{} is not a kind of puzzle that puzzlesat knows; the kinds are {}",
        quoted(name),
        FAMILIES.iter().map(|family| family.name).join(", ")
    ))
}
