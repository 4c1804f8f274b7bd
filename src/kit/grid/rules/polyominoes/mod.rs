//! One piece of some shapes in each region.

mod filter;
mod sketch;

use super::frozen::pieces::{oriented, placements, require_pieces};
use crate::kit::grid::prelude::*;

/// The things of each region are one piece, and no two pieces of one shape share a side.
pub(crate) struct Polyominoes {
    pub(crate) thing: Thing,
    /// Each as its name and its rows, such as `("T", "###/.#.")`. All have the same number of cells.
    pub(crate) shapes: &'static [(&'static str, &'static str)],
}

impl Polyominoes {
    fn area(&self) -> usize {
        self.shapes[0].1.matches('#').count()
    }

    fn names(&self, language: Language) -> String {
        language.one_of(self.shapes.iter().map(|shape| shape.0))
    }
}

impl Rule for Polyominoes {
    fn sentence(&self, language: Language) -> String {
        let (things, shapes) =
            (language.counted(self.area(), self.thing.noun), self.names(language));
        tr!(
            language,
            "Each region has {things}, which form one piece in the shape of {shapes}. Pieces of the same shape never share a side, however they are turned or mirrored.",
            things,
            shapes
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, value) = (parts.on(self.thing.layer), i64::from(self.thing.value));
        let (all, size) = (board.region_cells(), board.size);
        let turned = oriented(self.shapes);
        let placed = all.iter().map(|cells| placements(size, &turned, cells)).collect_vec();
        let alone = (0..all.len()).map(|region| vec![region]);
        let pairs = size
            .edges()
            .map(|(a, b)| [a, b].map(|cell| board.regions[cell]))
            .filter(|[a, b]| a != b);
        let groups = alone.chain(pairs.map(|[a, b]| vec![a.min(b), a.max(b)]).unique());
        for group in
            groups.filter(|all| all.iter().all(|&it| board.clues.contains_key(&Place::Region(it))))
        {
            let cells = group.iter().flat_map(|&it| all[it].iter().copied()).sorted().collect_vec();
            let regions = group.iter().map(|&it| all[it].clone()).collect_vec();
            let filter = filter::Pieces::new(size, &cells, group.iter().map(|&it| &placed[it][..]));
            let shapes = self.shapes;
            parts.state(
                cells.clone(),
                move |model, own| {
                    require_pieces(size, &oriented(shapes), model, &regions, &|cell| {
                        own[cells.partition_point(|&it| it < cell)].is(value)
                    });
                },
                |language| {
                    let place = language
                        .all_of(group.iter().map(|&it| board.region_at(all[it][0], language)));
                    let (sentence, weight) = match group.len() {
                        1 => (
                            tr!(
                                language,
                                "{place} holds one {shapes}",
                                place,
                                shapes = self.names(language)
                            ),
                            5,
                        ),
                        _ => (
                            tr!(
                                language,
                                "the pieces of {place} cannot touch if they have one shape",
                                place
                            ),
                            10,
                        ),
                    };
                    Wording::new(sentence).at(place).weighing(weight).about_shapes()
                },
            );
            if let Some(pieces) = filter {
                parts.filter_last(move |scope| pieces.narrow(scope, 1 << value));
            }
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (cells, value) = (&answer[board.layer(self.thing.layer).1], self.thing.value.into());
        let regions = board.marked_regions().map(|it| it.1).collect_vec();
        require_pieces(board.size, &oriented(self.shapes), model, &regions, &|cell| {
            cells[cell].is(value)
        });
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) =
            (filled.on(self.thing.layer), filled.board, filled.language);
        let (size, mut shapes) = (board.size, vec![None; board.size.area()]);
        // A small shape is known by the distances between its cells, however it lies.
        let distances = |cells: Vec<(usize, usize)>| {
            let squared =
                |[a, b]: [&(usize, usize); 2]| a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2);
            cells.iter().array_combinations().map(squared).sorted().collect_vec()
        };
        let drawn = |rows: &str| {
            let width = rows.find('/').unwrap_or(rows.len()) + 1;
            distances(rows.match_indices('#').map(|(at, _)| (at / width, at % width)).collect())
        };
        let known = self.shapes.iter().map(|shape| drawn(shape.1)).collect_vec();
        for (place, cells) in board.marked_regions() {
            let name = || board.region_at(cells[0], language);
            filled
                .count(&cells, self.area() as u32, self.thing, name)
                .map_err(|it| filled.of_clue(place, it))?;
            let piece = cells
                .iter()
                .copied()
                .filter(|&cell| filled.has(cell, self.thing.value))
                .collect_vec();
            if piece.len() == self.area() {
                let own = distances(piece.iter().map(|&cell| size.locate(cell)).collect());
                let Some(shape) = known.iter().position(|it| *it == own) else {
                    let (place, shapes) = (name(), self.names(language));
                    return filled.fails(
                        tr!(
                            language,
                            "{place} has no piece in the shape of {shapes}",
                            place,
                            shapes
                        ),
                        piece,
                    );
                };
                piece.into_iter().for_each(|cell| shapes[cell] = Some(shape));
            }
        }
        let is_twin = |&(a, b): &(usize, usize)| {
            shapes[a].is_some() && shapes[a] == shapes[b] && board.regions[a] != board.regions[b]
        };
        let Some((a, b)) = size.edges().find(is_twin) else { return Ok(()) };
        let both = size.cells().filter(|&it| {
            shapes[it].is_some()
                && [a, b].map(|end| board.regions[end]).contains(&board.regions[it])
        });
        let [first, second] = [a, b].map(|cell| size.name(cell));
        filled.fails(
            tr!(
                language,
                "the pieces at {first} and {second} touch, and have the same shape",
                first,
                second
            ),
            both,
        )
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::pieces_and_regions(self, draft, board))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        sketch::vary(self, draft, plan, cell);
        true
    }
}
