//! Tapa: a connected wall without a two by two block, whose stretches round each clue have the clue's lengths.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Connected, NoBlock, NotEmpty};

pub(crate) const GENRE: Genre = Genre {
    name: "tapa",
    title: "Tapa",
    about: "Shade a connected wall, by the lengths of its blocks round each clue",
    example: (
        ". 4 12 . ./. . . . ./. . . . ./. 7 . . ./. . . . 11",
        "#..##/###.#/#.###/#.#.#/####.",
    ),
    typing: "A clue is its digits without spaces, such as `113`, and `?` is a digit that is not told. Put spaces between the cells. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&clues::NUMBER_LISTS],
    rules: &[
        &CluesAre(Thing::WHITE),
        &BlocksAround,
        &NoBlock(Thing::SHADED),
        &Connected(Thing::SHADED),
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["tapa"]),
    ..USUAL
};

fn clues(board: &Board) -> impl Iterator<Item = (usize, &[Option<u32>])> {
    board.marked_cells().filter_map(|(cell, mark)| match mark {
        Mark::Numbers(numbers) => Some((cell, &numbers[..])),
        _ => None,
    })
}

/// Each way to lay blocks of these lengths round a cell, as a bit for each of the eight places.
fn arrangements(lengths: &[Option<u32>]) -> Vec<u8> {
    if let [only] = lengths {
        let rings = only.map_or(0..=8, |it| it..=it).map(|length| ((1u16 << length) - 1) as u8);
        return rings
            .cartesian_product(0..8)
            .map(|(ring, turn)| ring.rotate_left(turn))
            .unique()
            .collect();
    }
    // Each ring so far comes with the places that its blocks and their gaps take.
    let mut rings = vec![(0u8, 0u8)];
    for length in lengths {
        let blocks =
            length.map_or(1..=5, |it| it..=it).filter(|&it| it < 8).cartesian_product(0..8);
        let laid = |((ring, taken), (length, turn)): ((u8, u8), (u32, u32))| {
            let block = ((1u8 << length) - 1).rotate_left(turn);
            let room = block | block.rotate_left(1);
            (taken & room == 0).then_some((ring | block, taken | room))
        };
        rings = rings.into_iter().cartesian_product(blocks).filter_map(laid).unique().collect();
    }
    rings.into_iter().map(|it| it.0).collect()
}

/// The lengths of the shaded blocks round a cell, ascending, if no cell there is open. With none, it is `[0]`.
fn blocks(filled: Filled, cell: usize) -> Option<Vec<u32>> {
    let around = filled.board.size.around(cell).map(|it| it.map_or(Some(0), |it| filled.get(it)));
    let mut ring: Vec<u32> = around.into_iter().collect::<Option<_>>()?;
    let gap = ring.iter().position(|&it| it == 0).unwrap_or(0);
    ring.rotate_left(gap);
    let lengths = ring.split(|&it| it == 0).map(|block| block.len() as u32).filter(|&it| it > 0);
    Some(lengths.sorted().pad_using(1, |_| 0).collect())
}

/// Whether the blocks that were `found` have a clue's `lengths`, of which some may be unknown.
fn are_told(found: &[u32], lengths: &[Option<u32>]) -> bool {
    let is_there =
        |(told, count): (&u32, usize)| found.iter().filter(|it| *it == told).count() >= count;
    found.len() == lengths.len() && lengths.iter().flatten().counts().into_iter().all(is_there)
}

struct BlocksAround;

impl Rule for BlocksAround {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The numbers of a clue are the lengths of the shaded blocks among the eight cells around it, in any order. A white cell lies between two blocks."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (cell, lengths) in clues(board) {
            let around = board.size.around(cell);
            let inside: u8 = around.iter().positions(Option::is_some).map(|bit| 1 << bit).sum();
            let state = |&(lengths, inside): &(_, u8), model: &mut Model, cells: &[Int]| {
                let bits = || (0..8).filter(move |bit| inside >> bit & 1 == 1);
                let rings = arrangements(lengths).into_iter().filter(|ring| ring & !inside == 0);
                let rows = rings.map(|ring| bits().map(move |bit| i64::from(ring >> bit & 1)));
                model.require(Constraint::table(cells.iter().copied(), rows));
            };
            parts.relate(around.into_iter().flatten(), (lengths, inside), state, |language| {
                let place = board.cell_clue_name(cell, language);
                Wording::new(tr!(language, "{place} gives the blocks around it", place))
                    .at(place)
                    .weighing(3 + 2 * lengths.len() as u32)
            });
            parts.credit(Place::Cell(cell));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (cell, lengths) in clues(board) {
            let Some(found) = blocks(filled, cell) else { continue };
            if !are_told(&found, lengths) {
                let place = board.cell_clue_name(cell, language);
                let sentence = tr!(
                    language,
                    "the blocks around {place} are {found} long",
                    place,
                    found = language.all_of(found)
                );
                return filled.fails_clue(
                    Place::Cell(cell),
                    sentence,
                    board.size.around(cell).into_iter().flatten(),
                );
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let is_met = |(cell, lengths): &(usize, &[Option<u32>])| {
            blocks(filled, *cell).is_some_and(|found| are_told(&found, lengths))
        };
        clues(filled.board).filter(is_met).map(|it| Place::Cell(it.0)).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let clue = |cell| {
            Some((
                Place::Cell(cell),
                Mark::Numbers(blocks(solution, cell)?.into_iter().map(Some).collect()),
            ))
        };
        solution.board.size.cells().filter(|&cell| solution.is_off(cell)).filter_map(clue).collect()
    }
}
