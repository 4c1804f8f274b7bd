//! Futoshiki: a Latin square with signs that say which of two neighbours is greater.

mod formats;

use super::frozen::{self, signs};
use crate::kit::family::{Gesture, ValueNeed};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{LatinSquare, SQUARE_NUMBERS};
use formats::{continues, read_id, read_text, write_text};

pub(crate) const GENRE: Genre = Genre {
    name: "futoshiki",
    title: "Futoshiki",
    other_names: &["inequality", "moreorless"],
    about: "Fill a Latin square that obeys its greater-than signs",
    example: (
        ". . . < ./. . . ./v . . ./. > . . ./. . . ^/. > . . .",
        "1 4 2 3/4 3 1 2/3 2 4 1/2 1 3 4",
    ),
    typing: "`<` and `>` stand between the cells of a row. A line between two rows holds `v` where the upper cell is the greater, `^` where it is the smaller, and dots elsewhere. Leave out such a line if it has no sign.",
    layers: &[SQUARE_NUMBERS],
    clues: &[&SIGNS, &clues::GIVENS],
    rules: &[&LatinSquare, &Signs],
    is_square: true,
    ruling: Ruling::Spaced,
    text: TextForm { continues, ..TextForm::own(read_text, write_text) },
    game_id: Some(GameId {
        variant: |options| (options == "a").then(|| "in Adjacent mode".into()),
        ..GameId::of("Unequal", read_id)
    }),
    frozen: Some(frozen::futoshiki),
    usual_size: Size::square(5),
    least_side: 3,
    ..USUAL
};

const SIGNS: ClueKind = ClueKind {
    home: Home::Edge,
    read: |token| match token {
        "<" | ">" => Ok(Mark::Sign { is_greater: token == ">" }),
        _ => Err("write < or >"),
    },
    name: |board, place, mark| {
        board
            .cells_of(place)
            .into_iter()
            .map(|cell| board.size.name(cell))
            .join(&format!(" {mark} "))
    },
    figure: |_, _, mark| {
        Some(Figure::Sign { is_greater: *mark == Mark::Sign { is_greater: true } })
    },
    tools: TOOLS,
    changes: |_, _, _| [false, true].map(|is_greater| Mark::Sign { is_greater }).into(),
    ..clues::PLAIN
};

const TOOLS: &[ClueTool] = &[ClueTool {
    name: "sign",
    tool_label: "Greater than",
    gesture: Gesture::Edge,
    value: ValueNeed::None,
    apply: |board, stroke| {
        let size = board.size;
        let sign = |(&greater, &smaller): (&usize, &usize)| {
            let edge = size.edge(greater, size.direction(greater, smaller)?)?;
            Some((Place::Edge(edge), Mark::Sign { is_greater: greater < smaller }))
        };
        let signs: Option<Vec<_>> = stroke.cells.iter().tuple_windows().map(sign).collect();
        let Some(signs) = signs.filter(|signs| !signs.is_empty()) else {
            bail!("a sign stands between two cells that share a side");
        };
        board.clues.extend(signs);
        Ok(())
    },
    ..clues::NUMBER_TOOL
}];

struct Signs;

impl Rule for Signs {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Each sign points to the smaller of its two numbers.")
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.board.size;
        for (place, greater, smaller) in signs(parts.board) {
            parts.relate(
                [greater, smaller],
                (),
                |(), model, pair| model.require(pair[0].more_than(pair[1])),
                |language| {
                    let [greater, smaller] = [greater, smaller].map(|cell| size.name(cell));
                    let sentence =
                        tr!(language, "{greater} is greater than {smaller}", greater, smaller);
                    Wording::new(sentence).at(language.all_of([greater, smaller]))
                },
            );
            parts.credit(place);
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let is_broken = |&(_, a, b): &(Place, usize, usize)| {
            filled.get(a).zip(filled.get(b)).is_some_and(|(a, b)| a <= b)
        };
        let Some((place, a, b)) = signs(filled.board).find(is_broken) else { return Ok(()) };
        filled.fails_clue(
            place,
            tr!(filled.language, "{sign} does not hold", sign = filled.board.clue_name(place)),
            [a, b],
        )
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let sign = |(edge, (a, b))| {
            (Place::Edge(edge), Mark::Sign { is_greater: filled.get(a) > filled.get(b) })
        };
        filled.board.size.edges().enumerate().map(sign).collect()
    }
}
