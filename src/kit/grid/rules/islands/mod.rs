//! One island of shaded cells in each region.

mod filter;
mod sizes;

use super::{apart, pick};
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;
use filter::Island;
pub(crate) use sizes::IslandsDiffer;

/// Each region has shaded cells, which are connected within it, and which touch none of another region.
pub(crate) struct IslandInEachRegion;

/// The `cells` of a region ascend, and `own` starts with their variables.
fn require_island(size: Size, cells: &[usize], model: &mut Model, own: &[Int]) {
    let (members, mut edges) = (own[..cells.len()].iter().map(|it| it.is(1)), Vec::new());
    for (at, &cell) in cells.iter().enumerate() {
        let earlier = size.neighbours(cell).filter_map(|it| cells[..at].binary_search(&it).ok());
        edges.extend(earlier.map(|other| (other, at)));
    }
    model.require(Constraint::any(members.clone()));
    if cells.len() > edges.len() + 1 || cells.len() > 2 {
        model.require(Constraint::connected(members, edges));
    }
}

impl Rule for IslandInEachRegion {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "The shaded cells of each region form one island, which shares no side with another."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size) = (parts.on(&SHADING), parts.board.size);
        for (_, (a, b)) in board.borders() {
            parts.count([a, b], 1, 0..=1, |language| {
                let sentence = tr!(language, "islands never touch across a border");
                Wording::new(sentence).weighing(2).routine()
            });
        }
        for (region, cells) in board.region_cells().into_iter().enumerate() {
            let (number, first) = (board.number(Place::Region(region)), cells[0]);
            let (island, indices) = (Island::new(size, &cells), cells.clone());
            let state = move |model: &mut Model, own: &[Int]| {
                require_island(size, &cells, model, own);
                let total = Sum::of(own.iter().copied());
                model.require(Constraint::all(number.map(|it| total.equals(i64::from(it)))));
            };
            parts.state(indices, state, |language| {
                let place = board.region_at(first, language);
                let sentence = match number.map(|it| language.counted(it, "cell")) {
                    Some(cells) => tr!(language, "{place} has one island of {cells}", place, cells),
                    None => tr!(language, "{place} has one island", place),
                };
                Wording::new(sentence).at(place).weighing(4).about_shapes()
            });
            if let Some(island) = island {
                parts.filter_last(move |it| island.narrow(it, number.map_or(Domain::MAX, only)));
            }
        }
    }

    fn pools_clues(&self) -> bool {
        true
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let shading = &answer[board.layer(&SHADING).1];
        for (_, (a, b)) in board.borders() {
            model.require(Constraint::any([shading[a].is(0), shading[b].is(0)]));
        }
        for cells in board.region_cells() {
            require_island(board.size, &cells, model, &pick(shading, &cells));
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&SHADING), filled.board, filled.language);
        let names = |pair: [usize; 2]| pair.map(|cell| board.size.name(cell));
        let mut pairs = board.borders().map(|it| it.1);
        if let Some((a, b)) = pairs.find(|&(a, b)| filled.is_on(a) && filled.is_on(b)) {
            let [first, second] = names([a, b]);
            let sentence =
                tr!(language, "the islands at {first} and {second} touch", first, second);
            return filled.fails(sentence, [a, b]);
        }
        let rooms = board.size.components(|a, _, b| {
            board.regions[a] == board.regions[b] && !filled.is_off(a) && !filled.is_off(b)
        });
        for cells in board.region_cells() {
            let place = || board.region_at(cells[0], language);
            let shaded = cells.iter().copied().filter(|&cell| filled.is_on(cell));
            if let Some([first, second]) = apart(shaded.clone(), &rooms).map(names) {
                let sentence = tr!(
                    language,
                    "{place} has separate islands at {first} and {second}",
                    place = place(),
                    first,
                    second
                );
                return filled.fails(sentence, shaded);
            } else if cells.iter().all(|&cell| filled.is_off(cell)) {
                return filled
                    .fails(tr!(language, "{place} has no island", place = place()), cells);
            }
        }
        Ok(())
    }
}
