//! Regions in the shape of an L, and clues at their ends and bends. Directions are indices of `Direction::ALL`.

use rand::RngExt;

use super::part::{IsBorder, Members, RegionPart, exactly};
use super::sheet::{BORDER, JOINED, Lattice, Sheet};
use super::tiling::Tiling;
use crate::base::language::message;
use crate::kit::grid::BORDERS;
use crate::kit::grid::prelude::*;

/// Each region is two straight arms, one cell wide, which meet at a right angle.
pub(crate) struct Ells;

/// The two directions at right angles to one.
fn across(way: usize) -> [usize; 2] {
    [way ^ 2, way ^ 3]
}

/// Whether an arm can go from a bend in a direction, with `least` cells or more beyond the bend.
fn may_have_arm(sheet: &Sheet, bend: usize, way: usize, least: usize) -> bool {
    let (mut cell, mut length) = (bend, 0);
    if !sheet.may_be(bend, way ^ 1, BORDER) {
        return false;
    }
    while length < least || !sheet.may_be(cell, way, BORDER) {
        let next = sheet.lattice.sides[cell][way].next;
        if !sheet.may_be(cell, way, JOINED) || !is_narrow(sheet, next, way) {
            return false;
        }
        (cell, length) = (next, length + 1);
    }
    true
}

fn is_narrow(sheet: &Sheet, cell: usize, way: usize) -> bool {
    across(way).into_iter().all(|side| sheet.may_be(cell, side, BORDER))
}

fn may_lie_in_ell(sheet: &Sheet, root: usize) -> bool {
    (0..4).any(|way| {
        let (mut bend, mut distance) = (root, 0);
        loop {
            if across(way).into_iter().any(|other| may_have_arm(sheet, bend, other, 1))
                && may_have_arm(sheet, bend, way ^ 1, distance.max(1))
            {
                return true;
            } else if !sheet.may_be(bend, way, JOINED) || !is_narrow(sheet, bend, way) {
                return false;
            }
            (bend, distance) = (sheet.lattice.sides[bend][way].next, distance + 1);
        }
    })
}

/// The region of `root` has one cell with two neighbours at right angles, and none with three.
fn require_ell(model: &mut Model, lattice: &Lattice, root: usize, is_border: IsBorder) {
    let (members, mut bends) =
        (Members::new(model, lattice, (root, &lattice.cells), is_border), Vec::new());
    for &cell in &lattice.cells {
        let real = lattice.sides[cell].into_iter().enumerate().filter(|it| it.1.next != cell);
        for [(way, one), (other_way, other)] in real.array_combinations() {
            if way ^ other_way > 1 {
                bends.push(model.condition(Constraint::all(
                    [cell, one.next, other.next].map(|it| members.has(it)),
                )));
            }
        }
    }
    model.require(exactly(1, bends));
}

const TILING: Tiling = Tiling {
    grow: |draft, is_free, first| {
        use Direction::{Down, Left, Right};
        let (size, mut cells) = (draft.size(), vec![first]);
        // The first free cell is an end or, where the second arm starts from it too, the bend.
        let shape = draft.random.random_range(0..4);
        for way in [[Right, Down], [Down, Right], [Down, Left], [Right, Down]][shape] {
            let from = if shape == 3 { first } else { cells[cells.len() - 1] };
            let length = draft.random.random_range(1..=(size.area().isqrt() / 2).clamp(2, 6));
            let before = cells.len();
            cells.extend(size.ray(from, way).take(length).take_while(|&it| is_free[it]));
            (cells.len() > before).then_some(())?;
        }
        Some(cells)
    },
    mark: |_, _, _| {},
};

impl Rule for Ells {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Each region is an L: two straight arms, one cell wide, that meet at a bend.")
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, lattice) = (parts.on(&BORDERS), Lattice::of(parts.board));
        for &root in &lattice.cells {
            let wording = |language: Language, sentence: &str| {
                let place = board.size.name(root);
                Wording::new(language.fill(sentence, &[("place", &place)])).at(place)
            };
            parts.count(lattice.edges_of(&[root]), 0, 1..=2, |language| {
                wording(language, message!("an L joins {place} to one or two of its neighbours"))
                    .weighing(4)
            });
            // Any fault can be seen along the row and the column of some cell.
            let cross = Direction::ALL.into_iter().flat_map(|way| board.size.ray(root, way));
            let (cross, grid) = (cross.collect_vec(), lattice.clone());
            let part = RegionPart {
                root,
                edges: lattice.edges_of(&cross),
                state: Box::new(move |model, is_border| require_ell(model, &grid, root, is_border)),
                fits: Box::new(move |sheet| may_lie_in_ell(sheet, root)),
            };
            let sentence = message!("the region of {place} is an L");
            part.add(parts, &lattice, 8, &|language| wording(language, sentence));
        }
    }

    /// Each cell is a bend, or leads straight on towards one.
    fn state(&self, board: &Board, model: &mut Model, answer: &[Int]) -> Result<()> {
        const BEND: i64 = 4;
        let (lattice, borders) = (Lattice::of(board), &answer[board.layer(&BORDERS).1]);
        let leads = board.size.cells().map(|_| model.variable(0..=BEND)).collect_vec();
        for &cell in &lattice.cells {
            let (is_bend, mut arms) = (leads[cell].is(BEND), [Vec::new(), Vec::new()]);
            for (way, side) in (0..).zip(lattice.sides[cell]) {
                let (goes, next) = (leads[cell].is(way), leads[side.next]);
                if side.next == cell {
                    model.require(!goes);
                    continue;
                }
                let is_joined = borders[side.edge].is(0);
                model.require(Constraint::any([!goes, is_joined]));
                model.require(Constraint::any([!goes, next.is(way), next.is(BEND)]));
                if side.next > cell {
                    model.require(Constraint::any([!is_joined, goes, next.is(way ^ 1)]));
                }
                arms[way as usize / 2].push(is_joined);
            }
            for arms in arms {
                if let [one, other] = arms[..] {
                    model.require(Constraint::any([!is_bend, !one, !other]));
                }
                model.require(Constraint::any(arms.into_iter().chain([!is_bend])));
            }
        }
        Ok(())
    }

    fn check(&self, filled: Filled) -> Checked {
        let size = filled.board.size;
        filled.check_areas(&|area| {
            let (Size { rows, columns }, count) = (area.extent(), area.cells.len());
            let is_inside = |cell, way| {
                size.step(cell, way).is_some_and(|it| area.cells.binary_search(&it).is_ok())
            };
            let bends = area.cells.iter().map(|&cell| {
                let [up, down, left, right] =
                    Direction::ALL.map(|way| usize::from(is_inside(cell, way)));
                (up + down) * (left + right)
            });
            let is_too_small = !area.can_grow && rows.min(columns) == 1;
            match is_too_small
                || (!area.can_shrink && (count + 1 != rows + columns || bends.sum::<usize>() > 1))
            {
                true => area.fails(message!("{place} is no L")),
                false => Ok(()),
            }
        })
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(TILING.sketch(draft, board, 1))
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        TILING.vary(draft, plan, cell);
        true
    }
}
