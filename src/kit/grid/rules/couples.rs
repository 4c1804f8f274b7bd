//! Shaded cells that come in twos.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::kit::grid::prelude::*;

/// Each shaded cell shares a side with just one other.
pub(crate) struct ShadedDominoes;

/// The first of `cells` is white, or just one of the others is shaded.
fn require_partner(_: &(), model: &mut Model, cells: &[Int]) {
    let (is_white, beside) = (cells[0].is(0), &cells[1..]);
    model.require(Constraint::any(beside.iter().map(|it| it.is(1)).chain([is_white])));
    for (at, first) in beside.iter().enumerate() {
        for second in &beside[..at] {
            model.require(Constraint::any([is_white, first.is(0), second.is(0)]));
        }
    }
}

impl Rule for ShadedDominoes {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Each shaded cell shares a side with exactly one other, to make a domino.")
    }

    fn parts(&self, parts: &mut Parts) {
        let size = parts.on(&SHADING).size;
        for cell in size.cells() {
            let cells = [cell].into_iter().chain(size.neighbours(cell));
            parts.relate(cells, (), require_partner, |language| {
                let sentence = tr!(language, "a shaded cell has exactly one shaded neighbour");
                Wording::new(sentence).at(size.name(cell)).weighing(3).about_shapes()
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, language) = (filled.on(&SHADING), filled.board.size, filled.language);
        for cell in size.cells().filter(|&cell| filled.is_on(cell)) {
            let partners = size.neighbours(cell).filter(|&next| filled.is_on(next));
            let name = || size.name(cell);
            let sentence = if partners.clone().count() > 1 {
                tr!(language, "more than two shaded cells are joined at {cell}", cell = name())
            } else if size.neighbours(cell).all(|next| filled.is_off(next)) {
                tr!(language, "the shaded cell at {cell} is alone", cell = name())
            } else {
                continue;
            };
            return filled.fails(sentence, partners.chain([cell]));
        }
        Ok(())
    }
}

/// Each region has two shaded cells. New puzzles take them to be halves of [`ShadedDominoes`].
pub(crate) struct TwoInEachRegion;

impl Rule for TwoInEachRegion {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Each region has exactly two shaded cells.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.on(&SHADING);
        for (_, cells) in board.marked_regions() {
            parts.count(cells.iter().copied(), 1, 2..=2, |language| {
                let place = board.region_at(cells[0], language);
                let count = language.counted(2, Thing::SHADED.noun);
                let sentence = tr!(language, "{place} needs exactly {count}", place, count);
                Wording::new(sentence).at(place).weighing(4)
            });
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board) = (filled.on(&SHADING), filled.board);
        board.marked_regions().try_for_each(|(place, cells)| {
            let name = || board.region_at(cells[0], filled.language);
            filled.count(&cells, 2, Thing::SHADED, name).map_err(|it| filled.of_clue(place, it))
        })
    }

    /// Dominoes that are laid row by row lie closer than scattered ones, and so have fewer rivals.
    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let (size, mut shading, mut edges) = (board.size, vec![0; board.size.area()], Vec::new());
        for cell in size.cells().chain(size.cells()) {
            let is_free = |&it: &usize| size.neighbours(it).all(|next| shading[next] == 0);
            let partner = size.neighbours(cell).filter(is_free).choose(draft.random);
            if let Some(partner) = partner.filter(|_| is_free(&cell))
                && draft.random.random_ratio(4, 5)
            {
                (shading[cell], shading[partner]) = (1, 1);
                edges.push((cell, partner));
            }
        }
        edges.extend(draft.shuffled(size.edges()));
        board.set_regions(clues::merged(shading.clone(), &edges, &mut |_, _| 2));
        for cell in draft.shuffled(size.cells().chain(size.cells())) {
            recut(draft, board, &shading, cell);
        }
        Some(shading)
    }

    fn vary(&self, draft: &mut Draft, (board, shading): &mut Plan, cell: usize) -> bool {
        match shading[cell] == 0 && draft.random.random() {
            true => clues::hand_over(draft, board, cell),
            false => recut(draft, board, shading, cell),
        }
        true
    }
}

/// Draws the border between the region of a cell and a neighbouring one afresh, if both keep two shaded cells.
fn recut(draft: &mut Draft, board: &mut Board, shading: &[u32], cell: usize) {
    let (size, old, own) = (board.size, &board.regions, board.regions[cell]);
    let others = size.neighbours(cell).map(|next| old[next]).filter(|&it| it != own);
    let Some(other) = others.choose(draft.random) else { return };
    let label = |it: usize| if old[it] == other { own } else { old[it] };
    let edges = draft.shuffled(size.edges().filter(|&(a, b)| label(a) == label(b)));
    let new = clues::merged(shading.to_vec(), &edges, &mut |_, _| 2);
    if 2 * size.cells().filter(|&it| new[it] == it).count() as u32 == shading.iter().sum::<u32>() {
        board.set_regions(new);
    }
}
