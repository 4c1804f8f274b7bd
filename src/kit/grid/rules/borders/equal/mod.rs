//! Regions of one size, with numbers that count the borders round their cells.

mod listing;

use super::cover::{pruned, require_cover};
use super::part::{IsBorder, Members, RegionPart, exactly};
use super::sheet::{JOINED, Lattice};
use super::tiling::{Tiling, polyomino};
use crate::kit::grid::prelude::*;
use crate::kit::grid::{BORDERS, grouped_cells};
use crate::solver::model::Division;

/// The size is the genre's parameter.
pub(crate) struct EqualRegions;

/// Larger regions have too many shapes to list.
const MOST_LISTED: u32 = 6;

const TILING: Tiling = Tiling {
    grow: |draft, is_free, first| {
        let area = draft.blank.quota() as usize;
        let cells = polyomino(draft, is_free, first, area)?;
        // It must cut off no pocket that regions could not fill.
        let is_left = |cell: usize| is_free[cell] && !cells.contains(&cell);
        let pockets = grouped_cells(&draft.size().components(|a, _, b| is_left(a) && is_left(b)));
        pockets.iter().all(|it| !is_left(it[0]) || it.len() % area == 0).then_some(cells)
    },
    mark: |_, _, _| {},
};

/// The edges of a cell that can be drawn. Its other sides are borders anyway.
fn edges_round(board: &Board, cell: usize) -> Vec<usize> {
    let size = board.size;
    let is_open = |&way: &Direction| size.step(cell, way).is_some_and(|next| !board.walls[next]);
    Direction::ALL.into_iter().filter(is_open).filter_map(|way| size.edge(cell, way)).collect()
}

/// The least and the most borders that a cell can come to have.
fn borders_round(filled: Filled, cell: usize) -> (u32, u32) {
    let edges = edges_round(filled.board, cell);
    let fixed = 4 - edges.len() as u32;
    let (least, most) = filled.on(&BORDERS).total(edges).into_inner();
    (least + fixed, most + fixed)
}

fn add_counts(parts: &mut Parts) {
    let board = parts.on(&BORDERS);
    for (cell, number) in board.numbered_cells() {
        let joined = 4 - number as usize;
        parts.count(edges_round(board, cell), 0, joined..=joined, |language| {
            let (place, count) =
                (board.cell_clue_name(cell, language), language.counted(number, "border"));
            let sentence = tr!(language, "{place} needs exactly {count} around it", place, count);
            Wording::new(sentence).at(place).weighing(4)
        });
        parts.credit(Place::Cell(cell));
    }
}

fn require_size(
    model: &mut Model,
    lattice: &Lattice,
    root: usize,
    area: usize,
    is_border: IsBorder,
) {
    let reach = lattice.size.within(root, (area - 1).min(lattice.size.area()));
    let reach =
        reach.into_iter().filter(|it| lattice.cells.binary_search(it).is_ok()).collect_vec();
    let members = Members::new(model, lattice, (root, &reach), is_border);
    model.require(exactly(area, members.all));
}

impl Rule for EqualRegions {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "All regions have the same number of cells. A number says how many sides of its cell are borders, counting the edge of the grid."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        add_counts(parts);
        let (board, lattice) = (parts.board, Lattice::of(parts.board));
        let area = board.quota() as usize;
        for &root in &lattice.cells {
            // A region that is too large has `area + 1` cells round a middle one, so a part looks only so far.
            let (near, grid) =
                (board.size.within(root, (area / 2).min(board.size.area())), lattice.clone());
            let part = RegionPart {
                root,
                edges: lattice.edges_of(&near),
                state: Box::new(move |model, is_border| {
                    require_size(model, &grid, root, area, is_border)
                }),
                fits: Box::new(move |sheet| {
                    let room = |piece: &[usize]| {
                        sheet
                            .lattice
                            .flood(piece, area, |_, _, side| sheet.get(side.edge) & JOINED != 0)
                    };
                    sheet.piece(root).is_some_and(|it| it.len() <= area && room(&it).len() >= area)
                }),
            };
            part.add(parts, &lattice, 6, &|language| {
                let (place, cells) = (board.size.name(root), language.counted(area, "cell"));
                let sentence =
                    tr!(language, "the region of {place} has exactly {cells}", place, cells);
                Wording::new(sentence).at(place)
            });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        add_counts(&mut Parts::of_model(board, model, answer));
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        for &root in &lattice.cells {
            require_size(model, &lattice, root, board.quota() as usize, &|it| {
                Some(borders[it].is(1))
            });
        }
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        if board.quota() > MOST_LISTED {
            return self.state(board, model, answer);
        }
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        require_cover(model, &lattice, &pruned(&lattice, listing::tiles(board, &lattice)), borders);
        Ok(())
    }

    fn tune_natively(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        add_counts(&mut Parts::of_model(board, model, answer));
        let (area, never) = (i64::from(board.quota()), model.variable(0..=0).is(1));
        let mut size = |&is_wall: &bool| model.variable_among([if is_wall { 1 } else { area }]);
        let sizes = board.walls.iter().map(&mut size).collect();
        let edge = |((a, b), border): ((usize, usize), &Int)| {
            ([a, b], if board.walls[a] || board.walls[b] { never } else { border.is(0) })
        };
        let edges = board.size.edges().zip(&answer[board.layer(&BORDERS).1]).map(edge).collect();
        model.require(Division { sizes, edges, do_neighbours_differ: false });
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let (cells, area) = (board.walls.iter().filter(|&&it| !it).count(), board.quota() as usize);
        (cells % area > 0)
            .then(|| format!("{cells} cells cannot be divided into regions of {area}"))
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (cell, wanted) in board.numbered_cells() {
            let (least, most) = borders_round(filled, cell);
            if !(least..=most).contains(&wanted) {
                let place = board.cell_clue_name(cell, language);
                let sentence = filled.miscount(place, least..=most, wanted, "border");
                return filled.on(&BORDERS).fails_clue(
                    Place::Cell(cell),
                    sentence,
                    edges_round(board, cell),
                );
            }
        }
        filled.check_areas(&|area| area.count(area.cells.len(), "cell", board.quota()))
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let cells = solution.board.size.cells().filter(|&cell| !solution.board.walls[cell]);
        cells.map(|it| (Place::Cell(it), Mark::Number(borders_round(solution, it).0))).collect()
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let is_met = |&(cell, wanted): &(usize, u32)| {
            let (least, most) = borders_round(filled, cell);
            wanted == if wanted == 0 { most } else { least }
        };
        filled.board.numbered_cells().filter(is_met).map(|it| Place::Cell(it.0)).collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(TILING.sketch(draft, board, board.quota() as usize))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        TILING.vary(draft, plan, cell);
        true
    }
}
