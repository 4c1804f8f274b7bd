//! Division into regions whose sizes are the answer.

use std::collections::HashSet;

use rand::RngExt;

use super::frozen::division::{Region, given, require_division};
use super::frozen::reach;
use crate::kit::grid::prelude::*;
use crate::kit::grid::{Content, grouped_cells};
use crate::kit::scene::{Role, Scene};
use crate::solver::search::Solution;

/// Up to this size, hints reason about the room for each number.
const EXPLAINED_SIZE: i64 = 9;

/// Equal numbers that share sides form a region, which has that many cells.
pub(crate) struct RegionSizes;

impl RegionSizes {
    pub(crate) const LAYER: Layer = Layer {
        content: Content::Numbers { most: |size| size.area() as u32, is_open_ended: true },
        ..Layer::numbers(|_| 0)
    };
}

/// How large a region gets if it takes every cell that it can, until it has as many as it `wants`.
fn room(filled: Filled, region: &[usize], wants: usize) -> usize {
    let (mut taken, mut pending): (HashSet<_>, _) =
        (region.iter().copied().collect(), region.to_vec());
    while let Some(cell) = pending.pop() {
        for next in filled.board.size.neighbours(cell) {
            if taken.len() < wants && filled.may_have(next, wants as u32) && taken.insert(next) {
                pending.push(next);
            }
        }
    }
    taken.len()
}

impl Rule for RegionSizes {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Write a number in every cell. Equal numbers that share a side belong to one region, and each number is the size of its region. A region need not hold a given number."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, greatest) = (parts.on(&Self::LAYER), i64::from(parts.greatest));
        for root in board.size.cells() {
            let own = given(board, root);
            let sizes = own.map_or(1..=greatest.min(EXPLAINED_SIZE), |size| size..=size);
            let mut regions =
                sizes.map(|size| (Region::round(board, root, size), true)).collect_vec();
            if own.is_none() && greatest > EXPLAINED_SIZE {
                let is_open = |cell| given(board, cell).is_none_or(|it| it > EXPLAINED_SIZE);
                let reach = reach(board.size, root, EXPLAINED_SIZE as usize + 1, is_open);
                regions.push((Region { root, size: EXPLAINED_SIZE + 1, reach }, false));
            }
            let near = regions
                .iter()
                .flat_map(|it| board.size.with_neighbours(&it.0.reach))
                .sorted()
                .dedup()
                .collect_vec();
            let indices = near.clone();
            let state = move |model: &mut Model, numbers: &[Int]| {
                for (region, is_exact) in &regions {
                    let fits = |&number: &Int| match is_exact {
                        true => number.is(region.size),
                        false => model.condition(number.at_least(region.size)),
                    };
                    let fitting = numbers.iter().map(fits).collect_vec();
                    let fits = |cell| fitting[near.partition_point(|&it| it < cell)];
                    region.require(board.size, model, fits(root), *is_exact, &fits);
                }
            };
            parts.state(indices, state, |language| {
                let place =
                    own.map_or(board.size.name(root), |it| board.clue_at(it, root, language));
                let (sentence, weight) = match own.map(|size| language.counted(size, "cell")) {
                    Some(cells) => (
                        tr!(language, "the region of {place} has exactly {cells}", place, cells),
                        4,
                    ),
                    None => (
                        tr!(
                            language,
                            "the region of {place} has as many cells as its number says",
                            place
                        ),
                        7,
                    ),
                };
                Wording::new(sentence).at(place).weighing(weight)
            });
        }
        if greatest > EXPLAINED_SIZE {
            let state = |model: &mut Model, numbers: &[Int]| {
                require_division(board, model, numbers)
                    .expect("a puzzle that was solved is within the limit")
            };
            parts.state(board.size.cells(), state, |language| {
                Wording::new(tr!(language, "each number is the size of its region"))
            });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        require_division(board, model, &answer[board.layer(&Self::LAYER).1])
    }

    /// The flow is too wide for the native engine.
    fn prefers_sat(&self) -> bool {
        true
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, size, language) =
            (filled.on(&Self::LAYER), filled.board.size, filled.language);
        for region in grouped_cells(&size.components(|a, _, b| filled.get(a) == filled.get(b))) {
            let Some(wanted) = filled.get(region[0]).map(|number| number as usize) else {
                continue;
            };
            let room = room(filled, &region, wanted);
            if room != wanted {
                let place = filled.board.region_at(region[0], language);
                let found = language.counted(room, "cell");
                let sentence = match room == region.len() {
                    true => tr!(
                        language,
                        "{place} has {found}, but needs {wanted}",
                        place,
                        found,
                        wanted
                    ),
                    false => tr!(
                        language,
                        "{place} has room for only {found}, but needs {wanted}",
                        place,
                        found,
                        wanted
                    ),
                };
                return filled.fails(sentence, region);
            }
        }
        let counts = size.cells().filter_map(|cell| filled.get(cell)).counts();
        let needed =
            counts.into_iter().map(|(number, count)| count.next_multiple_of(number as usize));
        if needed.sum::<usize>() > size.area() {
            let sentence =
                tr!(language, "the regions of these numbers need more cells than the grid has");
            return filled.fails(sentence, size.cells().filter(|&cell| filled.is_on(cell)));
        }
        Ok(())
    }

    /// Joins neighbouring regions at random, and then wherever two of one size still touch.
    fn sketch(&self, draft: &mut Draft, _: &mut Board) -> Option<Solution> {
        let size = draft.size();
        let most = (size.rows.max(size.columns) - 1).clamp(4, 9) as u32;
        let (mut regions, mut sizes) = (size.cells().collect_vec(), vec![1; size.area()]);
        let edges = draft.shuffled(size.edges());
        for (round, &(a, b)) in (0..8).cartesian_product(&edges) {
            let wanted = if round == 0 { draft.random.random_range(0..=most) } else { most };
            let clashes = |cell: usize| {
                size.neighbours(cell)
                    .any(|it| regions[it] != regions[cell] && sizes[it] == sizes[cell])
            };
            if regions[a] != regions[b]
                && sizes[a] + sizes[b] <= wanted
                && (round == 0 || clashes(a) || clashes(b))
            {
                let (both, sum) = ([regions[a], regions[b]], sizes[a] + sizes[b]);
                let cells =
                    size.cells().filter(|&cell| both.contains(&regions[cell])).collect_vec();
                cells.into_iter().for_each(|cell| (regions[cell], sizes[cell]) = (both[0], sum));
            }
        }
        Some(sizes)
    }

    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let filled = filled.on(&Self::LAYER);
        for (edge, (a, b)) in scene.size.edges().enumerate() {
            if filled.get(a).zip(filled.get(b)).is_some_and(|(a, b)| a != b) {
                scene.add(Spot::Edge(edge), Figure::Border, Role::Entry);
            }
        }
    }
}
