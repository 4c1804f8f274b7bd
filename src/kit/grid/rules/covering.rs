//! A loop or a path through every cell.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::SingleLoop;
use super::lines::{edges_of, round_trip};
use super::loops::LINE_GOES_ON_WEIGHT;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::prelude::*;

/// For each cell, how many lines it can have.
pub(super) type Degrees = Vec<RangeInclusive<usize>>;

pub(super) fn degree_parts(parts: &mut Parts, degrees: Degrees) {
    let size = parts.on(&LINES).size;
    for (cell, degree) in degrees.into_iter().enumerate() {
        let ends = (*degree.start(), *degree.end());
        if ends.1 == 0 {
            size.edges_at(cell).for_each(|edge| parts.fix(edge, 0, Place::Cell(cell)));
            continue;
        }
        parts.count(size.edges_at(cell), 1, degree, |language| {
            let place = size.name(cell);
            let sentence = match ends {
                (1, 1) => tr!(language, "just one line leaves {place}", place),
                (1, _) => tr!(language, "the line ends at {place} or passes through it", place),
                _ => tr!(language, "the line must enter {place} and leave it again", place),
            };
            Wording::new(sentence).at(place).weighing(LINE_GOES_ON_WEIGHT).routine()
        });
    }
}

pub(super) fn check_degrees(filled: Filled, degrees: Degrees) -> Checked {
    let (size, language) = (filled.board.size, filled.language);
    for (at, degree) in degrees.into_iter().enumerate() {
        let (least, most) = filled.total(size.edges_at(at)).into_inner();
        if least as usize <= *degree.end() && most as usize >= *degree.start() {
            continue;
        }
        let place = size.name(at);
        let sentence = match (*degree.end(), least) {
            (0, _) => tr!(language, "the loop cannot enter {cell}", cell = place),
            (_, 0) => tr!(language, "the line does not pass through {place}", place),
            (1, _) => tr!(language, "the line must end at {place}", place),
            _ => return filled.line_goes_on(at),
        };
        return filled.fails_at(sentence, [Spot::Cell(at)]);
    }
    Ok(())
}

/// Of a chessboard: 1 for the colour of the first cell, and -1 for the other.
pub(super) fn colour(size: Size, cell: usize) -> i32 {
    let (row, column) = size.locate(cell);
    if (row + column) % 2 == 0 { 1 } else { -1 }
}

/// The [`SingleLoop`] passes through every cell but the walls.
pub(crate) struct LoopFills;

fn degrees(board: &Board) -> Degrees {
    board.walls.iter().map(|&is_wall| if is_wall { 0..=0 } else { 2..=2 }).collect()
}

/// Counts the plainest rivals of a loop. Where it runs along two opposite sides of a square, taking the other two
/// cuts it in two, and a second such square between the parts joins them again.
fn rivals(size: Size, lines: &[u32]) -> usize {
    let (mut times, mut chords) = (vec![None; lines.len()], Vec::new());
    let edges = edges_of(size, &round_trip(size, lines));
    edges.into_iter().enumerate().for_each(|(time, edge)| times[edge] = Some(time));
    for face in size.faces().cells() {
        if let [Some(a), Some(b), None, None] | [None, None, Some(a), Some(b)] =
            size.faces().sides(face).map(|edge| times[edge])
        {
            chords.push((a.min(b), a.max(b)));
        }
    }
    let crossed = |&(a, b): &(usize, usize)| {
        chords.iter().filter(|it| a < it.0 && it.0 < b && b < it.1).count()
    };
    chords.iter().map(crossed).sum()
}

/// Of the cells of a new puzzle. Printed ones have from 8 to 22, but with fewer a hard one is slow to find.
const PERCENT_OF_WALLS: usize = 22;

impl Rule for LoopFills {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "The loop passes through every white cell, and through no black one.")
    }

    fn parts(&self, parts: &mut Parts) {
        degree_parts(parts, degrees(parts.board));
    }

    fn check(&self, filled: Filled) -> Checked {
        check_degrees(filled.on(&LINES), degrees(filled.board))
    }

    fn why_none(&self, board: &Board) -> Option<String> {
        let white = board.size.cells().filter(|&cell| !board.walls[cell]);
        let excess = white.map(|cell| colour(board.size, cell)).sum::<i32>().abs();
        (excess > 0).then(|| {
            format!("on a chessboard a loop visits equally many squares of each colour, and the white cells have {excess} more of one")
        })
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let size = board.size;
        let mut plan = (board.clone(), Loop::random(size, draft.random).edges());
        for _ in 0..6 * size.area() {
            let cell = draft.random.random_range(size.cells());
            self.vary(draft, &mut plan, cell);
            if draft.budget.check().is_err() {
                break;
            }
        }
        *board = plan.0;
        Some(plan.1)
    }

    /// The loop bends, as long as the walls stay few and it gains no plain rivals.
    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        let (old, size) = (plan.1.clone(), draft.size());
        SingleLoop::USUAL.vary(draft, plan, cell);
        let usual = size.area() * PERCENT_OF_WALLS / 100;
        let faults = |lines: &[u32]| {
            let walls = size.area() - lines.iter().sum::<u32>() as usize;
            walls.saturating_sub(usual) + rivals(size, lines)
        };
        if plan.1 != old && faults(&plan.1) > faults(&old) {
            plan.1 = old;
        }
        plan.0.walls = size.cells().map(|at| size.edges_at(at).all(|it| plan.1[it] == 0)).collect();
        true
    }
}
