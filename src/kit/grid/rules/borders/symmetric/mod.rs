//! Regions that a half turn about their dots leaves as they are.

mod dot;
mod sketch;

use std::rc::Rc;

use super::areas::Area;
use super::part::{Members, RegionPart, exactly};
use super::sheet::Lattice;
use crate::base::language::message;
use crate::kit::grid::BORDERS;
use crate::kit::grid::clues::dots::{self, BLACK_DOT};
use crate::kit::grid::prelude::*;
use crate::kit::scene::{Fill, Role, Scene};
use dot::{Dot, all_dots, turned};

pub(crate) struct SymmetricRegions;

/// For each cell, the dots whose first cell it is.
fn dots_by_cell(board: &Board) -> Vec<Vec<Place>> {
    let mut all = vec![Vec::new(); board.size.area()];
    dots::of(board).for_each(|place| all[board.cells_of(place)[0]].push(place));
    all
}

impl Rule for SymmetricRegions {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "Each region has one dot at its centre, and looks the same when it is turned half round that dot."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, lattice) = (parts.board, Lattice::of(parts.board));
        let mut of_cell = vec![Vec::new(); board.size.area()];
        for dot in all_dots(board, &lattice).into_iter().map(Rc::new) {
            dot.reach.iter().for_each(|&cell| of_cell[cell].push(dot.clone()));
            let (place, grid, own) = (dot.place, lattice.clone(), dot.clone());
            let part = RegionPart {
                root: dot.core[0],
                edges: lattice.edges_of(&dot.reach),
                state: Box::new(move |model, is_border| _ = own.require(model, &grid, is_border)),
                fits: Box::new(move |sheet| dot.may_be_whole(sheet)),
            };
            part.add(parts, &lattice, 6, &|language| {
                let place = dots::name(board, place, language);
                Wording::new(tr!(
                    language,
                    "{place} is the centre of a symmetric region with no other dot",
                    place
                ))
                .at(place)
            });
        }
        for &root in &lattice.cells {
            let dots: Rc<[Rc<Dot>]> = std::mem::take(&mut of_cell[root]).into();
            if dots.iter().any(|dot| dot.core.contains(&root)) {
                continue;
            }
            // It is far easier to see if only one dot could ever reach the cell.
            let weight = if dots.len() == 1 { 8 } else { 16 };
            let (mut reach, grid, all) = (lattice.group(&[root]), lattice.clone(), dots.clone());
            dots.iter().flat_map(|dot| &*dot.reach).for_each(|&cell| reach.add(cell));
            let part = RegionPart {
                root,
                edges: lattice.edges_of(&reach),
                state: Box::new(move |model, is_border| {
                    let members = Members::new(model, &grid, (root, &reach), is_border);
                    model.require(Constraint::any_of(all.iter().map(|dot| dot.owns(&members))));
                }),
                fits: Box::new(move |sheet| dots.iter().any(|dot| dot.may_reach(sheet, root))),
            };
            part.add(parts, &lattice, weight, &|language| {
                let place = board.size.name(root);
                Wording::new(tr!(
                    language,
                    "the region of some dot must reach {place}, and the cell opposite",
                    place
                ))
                .at(place)
            });
        }
    }

    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        let mut owners = vec![Vec::new(); board.size.area()];
        for dot in all_dots(board, &lattice) {
            let Members { reach, all, .. } =
                dot.require(model, &lattice, &|edge| Some(borders[edge].is(1)));
            reach.into_iter().zip(all).for_each(|(cell, owner)| owners[cell].push(owner));
        }
        for &cell in &lattice.cells {
            model.require(exactly(1, std::mem::take(&mut owners[cell])));
        }
        Ok(())
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let lattice = Lattice::of(board);
        let mut reached = lattice.group(&[]);
        for dot in all_dots(board, &lattice) {
            if dot.reach.is_empty() {
                return Some(format!("{} has no cells of its own", board.clue_name(dot.place)));
            }
            dot.reach.iter().for_each(|&cell| reached.add(cell));
        }
        let cell = lattice.cells.iter().find(|&&cell| !reached.has(cell))?;
        Some(format!("the region of no dot can reach {}", board.size.name(*cell)))
    }

    fn check(&self, filled: Filled) -> Checked {
        let (filled, board, language) = (filled.on(&BORDERS), filled.board, filled.language);
        for dot in dots::of(board) {
            let core = board.cells_of(dot);
            let inner = core.iter().flat_map(|&cell| board.size.edges_at(cell));
            let mut inner =
                inner.filter(|&it| board.size.edge_ends(it).iter().all(|end| core.contains(end)));
            if inner.any(|edge| filled.is_on(edge)) || core.iter().any(|&cell| board.walls[cell]) {
                let place = dots::name(board, dot, language);
                return filled.fails_clue(
                    dot,
                    tr!(language, "a border runs through {place}", place),
                    [],
                );
            }
        }
        let dots = dots_by_cell(board);
        filled.check_areas(
            &|area| match area.cells.iter().flat_map(|&it| &dots[it]).collect_vec()[..] {
                [] if !area.can_grow => area.fails(message!("{place} has no dot")),
                [_, _, ..] if !area.can_shrink => area.fails(message!("{place} has several dots")),
                [&dot] if !area.can_grow && !is_symmetric(&area, &board.cells_of(dot)) => {
                    area.fails(message!("{place} is not symmetric about its dot"))
                }
                _ => Ok(()),
            },
        )
    }

    /// The regions of black dots make a picture.
    fn draw(&self, filled: Filled, scene: &mut Scene) {
        let dots = dots_by_cell(filled.board);
        for cells in filled.rooms() {
            if let [dot] = cells.iter().flat_map(|&it| &dots[it]).collect_vec()[..]
                && filled.board.clues[dot] == BLACK_DOT
            {
                cells.iter().for_each(|&it| {
                    scene.add(Spot::Cell(it), Figure::Fill(Fill::Sums), Role::Entry)
                });
            }
        }
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(sketch::sketch(draft, board))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        sketch::vary(draft, plan, cell);
        true
    }
}

fn is_symmetric(area: &Area, core: &[usize]) -> bool {
    let opposite = |&cell: &usize| turned(area.filled.board.size, core, cell);
    area.cells.iter().rev().map(opposite).eq(area.cells.iter().copied().map(Some))
}
