//! Regions of a white half and a grey half that have the same shape.

mod blocks;
mod listing;

use std::sync::{Arc, Mutex};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::areas::Area;
use super::cover::{pruned, require_cover};
use super::filter::Filter;
use super::part::RegionPart;
use super::sheet::Sheet;
use super::tiling::{Tiling, polyomino};
use crate::base::language::message;
use crate::kit::grid::BORDERS;
use crate::kit::grid::prelude::*;
use blocks::{Blocks, Motion};

/// A number is the size of each half of its region.
pub(crate) struct TwinHalves;

fn is_grey(board: &Board, cell: usize) -> bool {
    board.clues.contains_key(&Place::Tint(cell))
}

/// A grown region has one half and then the other.
const TILING: Tiling = Tiling {
    grow: |draft, is_free, first| {
        let size = draft.size();
        let most = (size.area().isqrt() / 2 + 1).min(if draft.is_easy() { 4 } else { 7 });
        // Small regions fit most often, so the least is seldom tried.
        let least = 1 + usize::from(draft.random.random_ratio(4, 5));
        let area = draft.random.random_range(least..=most);
        let half = polyomino(draft, is_free, first, area)?;
        let is_left = |cell: &usize| is_free[*cell] && !half.contains(cell);
        let beside = size.with_neighbours(&half).into_iter().filter(is_left).collect_vec();
        (0..8).find_map(|_| {
            let (&from, &to) = half.choose(draft.random).zip(beside.choose(draft.random))?;
            let motion = Motion::new(size, from, to, draft.random.random_range(0..8));
            let twin = half.iter().map(|&cell| motion.moved(cell).filter(is_left));
            half.iter().copied().map(Some).chain(twin).collect()
        })
    },
    // Patches of one colour hide the regions, so the halves mostly take after the cells beside them.
    mark: |draft, board, cells| {
        let halves = <[_; 2]>::from(cells.split_at(cells.len() / 2));
        let greys = halves.map(|half| {
            let beside = board.size.with_neighbours(half).into_iter();
            beside.filter(|&it| is_grey(board, it)).count() + draft.random.random_range(0..3)
        });
        let grey = halves[usize::from(greys[1] > greys[0])];
        board.clues.extend(grey.iter().map(|&cell| (Place::Tint(cell), Mark::Unknown)));
    },
};

/// Whether two halves are each in one piece, and one can be turned and mirrored into the other.
fn are_twins(size: Size, halves: &[Vec<usize>; 2]) -> bool {
    let mut joined = vec![halves[0][0]];
    for at in 0..halves[0].len() {
        let Some(&cell) = joined.get(at) else { return false };
        for next in size.neighbours(cell).filter(|it| halves[0].binary_search(it).is_ok()) {
            joined.extend((!joined.contains(&next)).then_some(next));
        }
    }
    let shape = |cells: &[(isize, isize)]| {
        let first = cells.iter().min().copied().unwrap_or_default();
        std::collections::BTreeSet::from_iter(
            cells.iter().map(|it| (it.0 - first.0, it.1 - first.1)),
        )
    };
    let [mut white, grey] = halves.each_ref().map(|half| {
        half.iter()
            .map(|&cell| size.locate(cell))
            .map(|(y, x)| (y as isize, x as isize))
            .collect_vec()
    });
    (0..8).any(|turn| {
        white
            .iter_mut()
            .for_each(|(y, x)| (*y, *x) = if turn % 2 == 0 { (*x, *y) } else { (-*y, *x) });
        shape(&white) == shape(&grey)
    })
}

impl Rule for TwinHalves {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each region is one piece of white cells and one of grey cells, which have the same shape, though it may be turned or mirrored. A number says how many cells of each colour its region has."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, blocks) = (parts.board, Blocks::of(parts.board));
        for (root, number) in blocks.demands() {
            let (reach, [stated, filtered]) =
                (blocks.reach(root, number), [&blocks; 2].map(Arc::clone));
            let part = RegionPart {
                root,
                edges: blocks.lattice.edges_of(&reach),
                state: Box::new(move |model, is_border| {
                    stated.require(model, root, number, is_border)
                }),
                fits: Box::new(move |sheet| filtered.fits(sheet, root, number)),
            };
            part.add(parts, &blocks.lattice, if number.is_some() { 10 } else { 11 }, &|language| {
                let place =
                    number.map_or(board.size.name(root), |it| board.clue_at(it, root, language));
                let sentence = match number.map(|it| language.counted(it, "cell")) {
                    Some(cells) => tr!(
                        language,
                        "the region of {place} has two halves of one shape, with {cells} each",
                        place,
                        cells
                    ),
                    None => tr!(
                        language,
                        "the region of {place} has a white and a grey half of one shape",
                        place
                    ),
                };
                Wording::new(sentence).at(place)
            });
            number.into_iter().for_each(|_| parts.credit(Place::Cell(root)));
        }
    }

    /// If each white cell has its region, and there are as many grey ones, then so has each of those.
    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (blocks, borders) = (Blocks::of(board), &answer[board.layer(&BORDERS).1]);
        if self.why_none(board).is_some() {
            model.require(Constraint::any([]));
            return Ok(());
        }
        for (root, number) in
            blocks.demands().into_iter().filter(|it| it.1.is_some() || !blocks.is_grey[it.0])
        {
            blocks.require(model, root, number, &|edge| Some(borders[edge].is(1)));
        }
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        if require_listed(board, model, answer) { Ok(()) } else { self.state(board, model, answer) }
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        if require_listed(board, model, answer) {
            return Ok(());
        }
        let (blocks, borders) = (Blocks::of(board), &answer[board.layer(&BORDERS).1]);
        for (root, number) in blocks.demands() {
            let (edges, blocks) =
                (blocks.lattice.edges_of(&blocks.reach(root, number)), blocks.clone());
            let filter = Mutex::new(Filter::default());
            model.require(Constraint::sieved(rules::pick(borders, &edges), move |scope| {
                let (mut spare, mut kept) = (Filter::default(), filter.try_lock());
                let filter = kept.as_deref_mut().unwrap_or(&mut spare);
                let fits = |sheet: &Sheet| blocks.fits(sheet, root, number);
                !scope.contains(&0) && filter.narrow((&blocks.lattice, root), &edges, scope, &fits)
            }));
        }
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let cells = board.size.cells().filter(|&cell| !board.walls[cell]);
        let (grey, all) =
            (cells.clone().filter(|&cell| is_grey(board, cell)).count(), cells.count());
        (2 * grey != all)
            .then(|| format!("half of the cells must be grey, and {grey} of {all} are"))
    }

    fn check(&self, filled: Filled) -> Checked {
        filled.check_areas(&|area: Area| {
            let halves = [false, true].map(|colour| {
                area.cells
                    .iter()
                    .copied()
                    .filter(|&it| is_grey(filled.board, it) == colour)
                    .collect_vec()
            });
            area.count_by_numbers(halves[0].len(), "white cell")?;
            area.count_by_numbers(halves[1].len(), "grey cell")?;
            if !area.can_grow && halves[0].len() != halves[1].len() {
                area.fails(message!("{place} has more cells of one colour than of the other"))
            } else if area.is_whole() && !are_twins(filled.board.size, &halves) {
                area.fails(message!("the colours of {place} are not two pieces of one shape"))
            } else {
                Ok(())
            }
        })
    }

    /// Two cells of each region, as good as random ones, since a third number would tell little.
    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let mut clues = Vec::new();
        for cells in solution.rooms() {
            let (half, at) = (cells.len() / 2, cells.iter().sum::<usize>() / 3);
            let own = cells.into_iter().skip(at % half).step_by(half);
            clues.extend(own.map(|cell| (Place::Cell(cell), Mark::Number(half as u32))));
        }
        clues
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        filled.met_sizes(2)
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(TILING.sketch(draft, board, 2))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        TILING.vary(draft, plan, cell);
        true
    }
}

/// States an exact cover, and says so, unless there are too many regions to list.
fn require_listed(board: &Board, model: &mut Model, answer: &[Int]) -> bool {
    let (blocks, borders) = (Blocks::of(board), &answer[board.layer(&BORDERS).1]);
    let tiles = if TwinHalves.why_none(board).is_some() {
        Some(Vec::new())
    } else {
        listing::tiles(&blocks)
    };
    model.skips_probing |= tiles.is_some();
    tiles
        .map(|tiles| {
            require_cover(model, &blocks.lattice, &pruned(&blocks.lattice, tiles), borders)
        })
        .is_some()
}
