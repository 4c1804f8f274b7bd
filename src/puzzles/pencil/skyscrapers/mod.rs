//! Skyscrapers: a Latin square of heights, where a clue counts the buildings that are seen from it.

mod formats;

use super::frozen::{self, views};
use crate::kit::grid::codecs::{Optional, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{LatinSquare, SQUARE_NUMBERS};

pub(crate) const GENRE: Genre = Genre {
    name: "skyscrapers",
    title: "Skyscrapers",
    about: "Fill a Latin square of heights, by how many are seen from outside",
    example: (
        ". . . . . ./4 . . . . ./. . 4 . . ./. . . . . ./. . . . . ./. . . . 4 .",
        "1 2 3 4/2 4 1 3/3 1 4 2/4 3 2 1",
    ),
    typing: "The clues form a border around the grid, whose corners may be left out. A number inside the border is a given height.",
    layers: &[SQUARE_NUMBERS],
    clues: &[
        &clues::OUTSIDE,
        &ClueKind {
            codec: Some(&Optional(Words::of_link(codecs::GIVENS, codecs::NUMBERS))),
            ..clues::GIVENS
        },
    ],
    rules: &[&LatinSquare, &Views],
    is_square: true,
    ruling: Ruling::Boxes,
    text: TextForm::MARGINS,
    link: Link::named(&["skyscrapers", "building", "skyscraper"]),
    game_id: Some(GameId::of("Towers", formats::read_id)),
    frozen: Some(frozen::skyscrapers),
    usual_size: Size::square(5),
    least_side: 3,
    ..USUAL
};

struct Views;

impl Rule for Views {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each is the height of a building. A number outside says how many buildings are seen from there, since a taller one hides all the lower ones behind it."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        for (place, line) in views(size) {
            let (Some(wanted), Place::Outside(side, index)) = (parts.board.number(place), place)
            else {
                continue;
            };
            let state = |&(size, wanted): &(Size, u32), model: &mut Model, heights: &[Int]| {
                model.require(Constraint::all_different(heights.iter().copied()));
                model.require(Constraint::accepted_by(
                    heights.iter().copied(),
                    &frozen::counter(size, wanted),
                ));
            };
            parts.relate(line, (size, wanted), state, |language| {
                Wording::new(shows(side, index, wanted, language))
                    .at(line_name(side, index, language))
            });
            parts.credit(place);
        }
    }

    fn state(&self, board: &Board, model: &mut Model, heights: &[Int]) -> Result<()> {
        frozen::require_views(board, model, heights);
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        for (place, line) in views(filled.board.size) {
            let wrong = filled.board.number(place).zip(seen(filled, &line)).filter(|(a, b)| a != b);
            if let (Some((wanted, seen)), Place::Outside(side, index)) = (wrong, place) {
                let fact = shows(side, index, seen, filled.language);
                return filled.fails_clue(
                    place,
                    tr!(filled.language, "{fact}, and not {wanted}", fact, wanted),
                    line,
                );
            }
        }
        Ok(())
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        views(filled.board.size)
            .filter_map(|(place, line)| Some((place, Mark::Number(seen(filled, &line)?))))
            .collect()
    }
}

fn shows(side: Direction, index: usize, count: u32, language: Language) -> String {
    let (line, buildings) = (line_name(side, index, language), language.counted(count, "building"));
    tr!(
        language,
        "{line} shows {buildings} from the {side}",
        line,
        buildings,
        side = language.text(side.side_name())
    )
}

/// How many buildings are seen, if that is settled: every height up to the tallest one is known.
fn seen(filled: Filled, line: &[usize]) -> Option<u32> {
    let tallest = line.iter().position(|&cell| filled.get(cell) == Some(line.len() as u32))?;
    let heights = filled.all(&line[..=tallest])?;
    Some(
        (0..heights.len())
            .filter(|&at| heights[..at].iter().all(|&nearer| nearer < heights[at]))
            .count() as u32,
    )
}
