//! Islands of neighbouring regions that differ in size.

use super::{Island, require_island};
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

/// It takes for granted that each region has one island, and that a region's number is its size.
pub(crate) struct IslandsDiffer;

/// For each region, those that it shares a border with.
fn neighbours(board: &Board) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); board.regions.iter().max().map_or(0, |last| last + 1)];
    for (a, b) in board.borders().map(|(_, (a, b))| (board.regions[a], board.regions[b])) {
        if !all[a].contains(&b) {
            all[a].push(b);
            all[b].push(a);
        }
    }
    all
}

fn total(cells: &[Int]) -> Sum {
    Sum::of(cells.iter().copied())
}

impl Rule for IslandsDiffer {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Regions that share a border have islands of different sizes.")
    }

    /// A player strikes all the neighbours' sizes off those that an island could have, so they make one part.
    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.on(&SHADING), parts.board.size);
        let (all, number) = (board.region_cells(), |it| board.number(Place::Region(it)));
        for (region, mut others) in neighbours(board).into_iter().enumerate() {
            // A number is kept from its neighbours by their parts.
            others.retain(|&it| number(region).is_none() || number(it) == number(region));
            if others.is_empty() {
                continue;
            }
            let (cells, mut indices) = (all[region].clone(), all[region].clone());
            let (mut taken, mut spans) = (Vec::new(), Vec::new());
            for other in others {
                taken.extend(number(other));
                if number(other).is_none() {
                    spans.push(indices.len()..indices.len() + all[other].len());
                    indices.extend(&all[other]);
                }
            }
            let (island, stated) = (Island::new(size, &cells), spans.clone());
            let free = taken.iter().fold(Domain::MAX, |free, &it| free & !only(it));
            let state = move |model: &mut Model, own: &[Int]| {
                require_island(size, &cells, model, own);
                let sizes = stated.iter().map(|span| total(&own[span.clone()]));
                for other in sizes.chain(taken.iter().map(|&it| i64::from(it).into())) {
                    model.require(total(&own[..cells.len()]).differs_from(other));
                }
            };
            parts.state(indices, state, |language| {
                let place = board.region_at(all[region][0], language);
                let sentence =
                    tr!(language, "{place} needs an island of a size that no neighbour has", place);
                Wording::new(sentence).at(place).weighing(6).about_shapes()
            });
            let Some(island) = island else { continue };
            parts.filter_last(move |scope| {
                let mut allowed = free;
                for other in spans.iter().map(|span| &scope[span.clone()]) {
                    if other.iter().all(|it| it.is_power_of_two()) {
                        allowed &= !only(other.iter().map(|it| it.ilog2()).sum());
                    }
                }
                island.narrow(scope, allowed)
            });
        }
    }

    fn pools_clues(&self) -> bool {
        true
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (shading, mut sizes) = (&answer[board.layer(&SHADING).1], Vec::new());
        for (region, cells) in board.region_cells().into_iter().enumerate() {
            let number = board.number(Place::Region(region)).map(i64::from);
            let own = model.variable(number.unwrap_or(1)..=number.unwrap_or(cells.len() as i64));
            if number.is_none() {
                model.require(Sum::of(cells.iter().map(|&it| shading[it].is(1))).equals(own));
            }
            sizes.push(own);
        }
        for (region, others) in neighbours(board).into_iter().enumerate() {
            for other in others.into_iter().filter(|&other| other < region) {
                model.require(sizes[region].differs_from(sizes[other]));
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        let all = board.region_cells();
        let sizes = all.iter().map(|it| Some(filled.all(it)?.iter().sum::<u32>())).collect_vec();
        for [a, b] in board.borders().map(|(_, (a, b))| [board.regions[a], board.regions[b]]) {
            if let Some(size) = sizes[a].filter(|_| sizes[a] == sizes[b]) {
                let [first, second] = [a, b].map(|it| board.region_at(all[it][0], language));
                let sentence = tr!(
                    language,
                    "{first} and {second} are neighbours, and both have an island of {cells}",
                    first,
                    second,
                    cells = language.counted(size, "cell")
                );
                let both = all[a].iter().chain(&all[b]).copied();
                return filled.fails(sentence, both.filter(|&cell| filled.is_on(cell)));
            }
        }
        Ok(())
    }
}
