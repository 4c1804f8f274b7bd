//! Rectangles, each with one number that is its area.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::areas::Area;
use super::cover::{Tile, check_memory, pruned, require_cover};
use super::part::{Members, RegionPart};
use super::sheet::Lattice;
use super::tiling::Tiling;
use crate::base::language::message;
use crate::kit::grid::BORDERS;
use crate::kit::grid::prelude::*;

pub(crate) struct Rectangles;

/// Every rectangle that has one clue, and the area that this asks for.
fn rectangles(board: &Board, lattice: &Lattice) -> Vec<Tile> {
    let (size, mut tiles, mut listed) = (board.size, Vec::new(), 0);
    let mut is_free = board.walls.iter().map(|it| !it).collect_vec();
    board.marked_cells().for_each(|(cell, _)| is_free[cell] = false);
    for (root, mark) in board.marked_cells() {
        let (area, (row, column)) = (mark.number().map(|it| it as usize), size.locate(root));
        let most = area.unwrap_or(usize::MAX) - 1;
        let room = |cell, way| size.ray(cell, way).take(most).take_while(|&it| is_free[it]).count();
        let (first, last) = (row - room(root, Direction::Up), row + room(root, Direction::Down));
        let beside =
            |y| [Direction::Left, Direction::Right].map(|way| room(size.at(y, column), way));
        let beside = (first..=last).map(beside).collect_vec();
        for (top, bottom) in (first..=row).cartesian_product(row..=last) {
            let (height, rows) = (bottom - top + 1, &beside[top - first..=bottom - first]);
            let [left, right] =
                [0, 1].map(|way| rows.iter().fold(most, |least, it| least.min(it[way])));
            for width in
                (1..=left + right + 1).filter(|it| area.is_none_or(|area| it * height == area))
            {
                for start in column - left.min(width - 1)..=column.min(column + right + 1 - width) {
                    listed += width * height;
                    check_memory(listed);
                    let cells =
                        block(size, size.at(top, start), Size { rows: height, columns: width });
                    tiles.push(Tile::new(lattice, cells));
                }
            }
        }
    }
    tiles
}

fn block(size: Size, first: usize, own: Size) -> Vec<usize> {
    own.cells().map(|at| first + size.at(at / own.columns, at % own.columns)).collect()
}

const TILING: Tiling = Tiling {
    grow: |draft, is_free, first| {
        let size = draft.size();
        let (side, row) = (size.area().isqrt(), size.locate(first).0);
        let room = 1 + size.ray(first, Direction::Right).take_while(|&it| is_free[it]).count();
        let [rows, columns] = [size.rows - row, room]
            .map(|room| draft.random.random_range(1..=room.min(side / 3 + 3)));
        let areas = draft.random.random_range(2..=4)..=side + 2;
        Some(block(size, first, Size { rows, columns }))
            .filter(|cells| areas.contains(&cells.len()) && cells.iter().all(|&it| is_free[it]))
    },
    mark: |draft, board, cells| {
        cells
            .choose(draft.random)
            .into_iter()
            .for_each(|&it| board.put(Place::Cell(it), Mark::Unknown))
    },
};

impl Rule for Rectangles {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each region is a rectangle with one number in it, which says how many cells it has."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, lattice) = (parts.board, Lattice::of(parts.board));
        let mut of_cell = vec![Vec::new(); board.size.area()];
        for tile in rectangles(board, &lattice).into_iter().map(Rc::new) {
            tile.cells.iter().for_each(|&cell| of_cell[cell].push(tile.clone()));
        }
        for &root in &lattice.cells {
            let tiles: Rc<[Rc<Tile>]> = std::mem::take(&mut of_cell[root]).into();
            let mut reach = lattice.group(&[root]);
            tiles.iter().flat_map(|tile| &tile.cells).for_each(|&cell| reach.add(cell));
            let (edges, grid, all) = (lattice.edges_of(&reach), lattice.clone(), tiles.clone());
            let part = RegionPart {
                root,
                edges,
                state: Box::new(move |model, is_border| {
                    let members = Members::new(model, &grid, (root, &reach), is_border);
                    model.require(Constraint::any_of(all.iter().map(|tile| {
                        let outside = tile.rim().iter().map(|side| !members.has(side.next));
                        Constraint::all(tile.cells.iter().map(|&it| members.has(it)).chain(outside))
                    })));
                }),
                fits: Box::new(move |sheet| tiles.iter().any(|tile| tile.fits(sheet))),
            };
            let is_clue = board.mark(root).is_some();
            part.add(parts, &lattice, if is_clue { 8 } else { 14 }, &|language| {
                let (place, sentence) = match is_clue {
                    true => (
                        board.cell_clue_name(root, language),
                        message!("{place} needs a rectangle of its own"),
                    ),
                    false => (
                        board.size.name(root),
                        message!("the rectangle of some number must cover {place}"),
                    ),
                };
                Wording::new(language.fill(sentence, &[("place", &place)])).at(place)
            });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        require_cover(model, &lattice, &rectangles(board, &lattice), borders);
        Ok(())
    }

    fn tune(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        require_cover(model, &lattice, &pruned(&lattice, rectangles(board, &lattice)), borders);
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let numbers = board.marked_cells().map(|it| it.1.number().map(u64::from));
        let (total, area) = (numbers.sum::<Option<u64>>()?, board.size.area());
        (total != area as u64)
            .then(|| format!("the numbers add up to {total}, and the grid has {area} cells"))
    }

    fn check(&self, filled: Filled) -> Checked {
        filled.check_areas(&|area| {
            let area =
                match area.cells.iter().filter(|&&it| filled.board.mark(it).is_some()).count() {
                    0 if !area.can_grow => return area.fails(message!("{place} has no number")),
                    2.. if !area.can_shrink => {
                        return area.fails(message!("{place} has several numbers"));
                    }
                    1 => Area { can_shrink: false, ..area },
                    _ => area,
                };
            if area.is_whole() && area.extent().area() != area.cells.len() {
                return area.fails(message!("{place} is no rectangle"));
            }
            area.count_by_numbers(area.cells.len(), "cell")
        })
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let mut clues = Vec::new();
        for cells in solution.rooms() {
            let marked = cells.iter().filter(|&&cell| solution.board.mark(cell).is_some());
            clues.extend(marked.map(|&cell| (Place::Cell(cell), Mark::Number(cells.len() as u32))));
        }
        clues
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        filled.met_sizes(1)
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(TILING.sketch(draft, board, 1))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        match plan.0.filled(&plan.1).rooms().into_iter().find(|cells| cells.contains(&cell)) {
            Some(cells) if draft.random.random() => {
                cells.iter().for_each(|&it| _ = plan.0.clues.remove(&Place::Cell(it)));
                (TILING.mark)(draft, &mut plan.0, &cells);
            }
            _ => TILING.vary(draft, plan, cell),
        }
        true
    }
}
