//! Hitori: shade cells so that no number repeats in a line, no shaded cells touch, and the rest are connected.

use rand::seq::IteratorRandom;

use crate::kit::grid::codecs::{CELLS, Code, Codec, NUMBER, UNKNOWN, Words};
use crate::kit::grid::generate::shapes::latin_square;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Connected, NoTwoTouch};

pub(crate) const GENRE: Genre = Genre {
    name: "hitori",
    title: "Hitori",
    about: "Shade cells until no row or column repeats a number",
    example: ("3 1 4 2/1 4 3 3/4 3 2 4/1 4 3 4", "..../#.#./...#/.#.."),
    typing: "Each cell has its number.",
    // The numbers go as far as a link's do.
    clues: &[&ClueKind { numbers: |_| 0..=36 * 36 - 1, codec: Some(&WORDS), ..clues::PLAIN }],
    rules: &[&NoRepeats, &NoTwoTouch::by_sides(Thing::SHADED), &Connected(Thing::WHITE)],
    link: Link::named(&["hitori"]),
    game_id: Some(GameId::of("Singles", |body, board| WORDS.read(body, board))),
    frozen: Some(super::frozen::hitori),
    usual_size: Size::square(8),
    ..USUAL
};

const WORDS: Words = Words {
    places: CELLS,
    first_gap: None,
    codes: &[
        Code::word(".", |_| None),
        Code::word("@", UNKNOWN),
        Code::word("%", UNKNOWN),
        Code::hex("", 1, NUMBER).among(36, 0..36),
        Code::hex("-", 2, NUMBER).among(36, 0..36 * 36),
    ],
};

struct NoRepeats;

impl Rule for NoRepeats {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "No number is left white twice in a row or a column.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (side, index, line) in board.size.lines() {
            let numbered =
                line.into_iter().filter_map(|cell| Some((board.number(Place::Cell(cell))?, cell)));
            for equal in numbered
                .sorted()
                .collect_vec()
                .chunk_by(|a, b| a.0 == b.0)
                .filter(|all| all.len() > 1)
            {
                parts.count(equal.iter().map(|it| it.1), 0, 0..=1, |language| {
                    let (place, number) = (line_name(side, index, language), equal[0].0);
                    Wording::new(tr!(
                        language,
                        "{place} can keep only one {number} white",
                        place,
                        number
                    ))
                    .at(place)
                    .weighing(4)
                });
            }
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let left = |cell| filled.board.number(Place::Cell(cell)).filter(|_| filled.is_off(cell));
        filled.board.size.lines().try_for_each(|(side, index, line)| {
            filled.distinct(&line, left, || line_name(side, index, filled.language))
        })
    }

    /// The numbers that are there, and one way to fill the other cells.
    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let (board, size) = (filled.board, filled.board.size);
        let mut numbers = size.cells().map(|cell| board.number(Place::Cell(cell))).collect_vec();
        for cell in size.cells().sorted_by_key(|&cell| filled.is_on(cell)) {
            let seen = Direction::ALL.into_iter().flat_map(|way| size.ray(cell, way));
            let mut white = seen.filter(|&it| filled.is_off(it)).filter_map(|it| numbers[it]);
            numbers[cell] = numbers[cell].or_else(|| match filled.is_on(cell) {
                true => white.next(),
                false => (1..).find(|number| !white.clone().contains(number)),
            });
        }
        let clue =
            |(cell, number): (usize, Option<u32>)| Some((Place::Cell(cell), Mark::Number(number?)));
        numbers.into_iter().enumerate().filter_map(clue).collect()
    }

    /// Shades cells until no more can be, since a cell that could be shaded too would give a second solution.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let (size, mut shading) = (board.size, vec![0; board.size.area()]);
        for cell in draft.shuffled(size.cells()) {
            let is_free = size.neighbours(cell).all(|next| shading[next] == 0);
            shading[cell] =
                (is_free && size.is_connected(|other| other != cell && shading[other] == 0)).into();
        }
        let side = size.rows.max(size.columns);
        let square = latin_square(side, draft.random);
        let white =
            |cell: usize| Mark::Number(square[cell / size.columns * side + cell % size.columns]);
        board.clues.extend(size.cells().map(|cell| (Place::Cell(cell), white(cell))));
        size.cells().for_each(|cell| repeat_a_number(draft, board, &shading, cell));
        Some(shading)
    }

    fn vary(&self, draft: &mut Draft, (board, shading): &mut Plan, cell: usize) -> bool {
        repeat_a_number(draft, board, shading, cell);
        true
    }
}

/// Gives a cell, if it is shaded, the number of a white one in its row or its column.
fn repeat_a_number(draft: &mut Draft, board: &mut Board, shading: &[u32], cell: usize) {
    let seen = Direction::ALL.into_iter().flat_map(|way| board.size.ray(cell, way));
    let white =
        seen.filter(|&other| shading[cell] == 1 && shading[other] == 0).choose(draft.random);
    let number = white.and_then(|other| board.mark(other).cloned());
    board.clues.extend(number.map(|mark| (Place::Cell(cell), mark)));
}
