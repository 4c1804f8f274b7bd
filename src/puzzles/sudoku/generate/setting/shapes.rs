//! Where a clue can go, so that the grid stays easy to read.

use itertools::{Itertools, iproduct};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::kit::family::Random;
use crate::puzzles::sudoku::rules::{Kind, Look, QUAD, Rule, SANDWICH, Scope, Side};
use crate::puzzles::sudoku::{Board, Sudoku};

/// The eight ways to go, each an eighth of a turn from the last. The odd ones are diagonal.
const HEADINGS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// So many lines or cages are drawn at random, and each is tried at every length.
const SHAPES: usize = 300;
/// Lines and cages leave three cells in ten free.
const MOST_COVERED: f32 = 0.7;

/// How the clues of a kind are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Line,
    Cage,
    Cell,
    Border,
    Corner,
    Edge,
    Diagonal,
}

impl Form {
    pub(super) fn of(kind: &Kind) -> Option<Self> {
        Some(match (kind.scope, kind.look) {
            _ if *kind == QUAD => Self::Corner,
            (Scope::Set | Scope::List(_), Look::Line(_)) => Self::Line,
            (Scope::Set, Look::Area(_)) => Self::Cage,
            (Scope::Each, Look::InCells(_)) => Self::Cell,
            (Scope::Pair, _) => Self::Border,
            (Scope::Edge, _) => Self::Edge,
            (Scope::Diagonal, _) => Self::Diagonal,
            _ => return None,
        })
    }
}

/// What a puzzle's clues leave free.
pub(super) struct Room {
    board: Board,
    /// The line, cage or mark that is in each cell.
    owners: Vec<Option<usize>>,
    /// Borders, corners and places in the margin, in half cells from the middle of the first cell.
    taken: Vec<(isize, isize)>,
}

impl Room {
    pub(super) fn of(puzzle: &Sudoku) -> Self {
        let owners = vec![None; puzzle.geometry.cells()];
        let mut room = Self { board: puzzle.geometry.into(), owners, taken: Vec::new() };
        for (index, rule) in puzzle.rules.iter().enumerate().filter(|it| it.1.is_drawable()) {
            let Some(form) = Form::of(rule.kind) else { continue };
            room.taken.extend(room.spots(form, &rule.cells));
            if matches!(form, Form::Line | Form::Cage | Form::Cell) {
                rule.cells.iter().for_each(|&cell| room.owners[cell] = Some(index));
            }
        }
        room
    }

    /// Lists of cells for a further clue.
    pub(super) fn places(&self, kind: &Kind, random: &mut Random) -> Vec<Vec<usize>> {
        let Some(form) = Form::of(kind) else { return Vec::new() };
        let (board, geometry) = (&self.board, self.board.geometry);
        let (cells, side) = (0..geometry.cells(), geometry.longer_side());
        let free = self.owners.iter().positions(Option::is_none).collect_vec();
        let is_crowded = (free.len() as f32) < (1.0 - MOST_COVERED) * cells.len() as f32;
        let mut places = match form {
            Form::Line | Form::Cage | Form::Cell if is_crowded => Vec::new(),
            Form::Line | Form::Cage => {
                let (least, most) = match form {
                    Form::Line => (3, (side / 2 + random.random_range(1..=3)).min(side)),
                    _ => (2, (side / 2).max(3)),
                };
                let shapes = (0..SHAPES).map(|_| self.shape(form, &free, most, random));
                let starts =
                    |shape: Vec<_>| (least..=shape.len()).map(move |n| shape[..n].to_vec());
                shapes.flat_map(starts).unique().collect()
            }
            Form::Cell => free.iter().map(|&cell| vec![cell]).collect(),
            Form::Border => (cells.flat_map(|a| board.neighbours(a).map(move |b| vec![a, b])))
                .filter(|it| self.owners[it[0]].is_none_or(|own| self.owners[it[1]] != Some(own)))
                .collect(),
            Form::Corner => cells
                .filter_map(|cell| iproduct!(0..2, 0..2).map(|it| board.step(cell, it)).collect())
                .collect(),
            // A sandwich reads the same from both ends, so it stands on the left or at the top.
            Form::Edge => iproduct!(Side::ALL, 0..side)
                .filter(|(side, _)| *kind != SANDWICH || !side.is_far())
                .filter_map(|(side, index)| side.line(index, geometry))
                .collect(),
            Form::Diagonal => iproduct!(cells, HEADINGS.into_iter().skip(1).step_by(2))
                .filter(|&(cell, (down, right))| board.step(cell, (-down, -right)).is_none())
                .map(|(cell, heading)| board.ray(cell, heading))
                .filter(|diagonal| diagonal.len() > 1)
                .collect(),
        };
        places.retain(|cells| self.spots(form, cells).iter().all(|it| !self.taken.contains(it)));
        places
    }

    /// A line that bends by no more than a right angle and never runs beside itself, or a cage.
    fn shape(&self, form: Form, free: &[usize], most: usize, random: &mut Random) -> Vec<usize> {
        let mut cells = Vec::from_iter(free.choose(random).copied());
        let mut heading = random.random_range(0..8);
        while let Some(&last) = cells.last().filter(|_| cells.len() < most) {
            let is_free = |cell: &usize| self.owners[*cell].is_none() && !cells.contains(cell);
            let next = if form == Form::Cage {
                cells
                    .iter()
                    .flat_map(|&it| self.board.neighbours(it))
                    .filter(is_free)
                    .choose(random)
            } else {
                let is_apart = |&cell: &usize| {
                    cells.iter().rev().skip(1).all(|&it| !self.board.side_by_side(it, cell))
                };
                let step = |turn: usize| {
                    let to = (heading + turn) % 8;
                    let cell = self.board.step(last, HEADINGS[to]).filter(is_free).filter(is_apart);
                    Some((cell?, to, [3, 1][to % 2] * if turn == 0 { 2 } else { 1 }))
                };
                let steps = [0, 1, 2, 6, 7].into_iter().filter_map(step).collect_vec();
                let chosen = steps.choose_weighted(random, |step| step.2).ok();
                chosen.inspect(|step| heading = step.1).map(|step| step.0)
            };
            let Some(next) = next else { break };
            cells.push(next);
        }
        cells
    }

    fn spots(&self, form: Form, cells: &[usize]) -> Vec<(isize, isize)> {
        let at = |index: usize| {
            let (row, column) = self.board.geometry.place(cells[index.min(cells.len() - 1)]);
            (row as isize, column as isize)
        };
        let between = |a: usize, b: usize| (at(a).0 + at(b).0, at(a).1 + at(b).1);
        match form {
            Form::Line | Form::Border => (1..cells.len()).map(|it| between(it - 1, it)).collect(),
            Form::Corner => vec![between(0, 3)],
            Form::Edge | Form::Diagonal => {
                vec![(4 * at(0).0 - 2 * at(1).0, 4 * at(0).1 - 2 * at(1).1)]
            }
            Form::Cage | Form::Cell => Vec::new(),
        }
    }
}

/// How untidy a clue looks: a line should be straight, and follow the rows and columns.
pub(super) fn untidiness(clue: &Rule) -> f32 {
    if Form::of(clue.kind) != Some(Form::Line) {
        return 0.0;
    }
    let steps = clue.cells.windows(2).filter_map(|step| clue.board.offset(step[0], step[1]));
    let diagonals = steps.clone().filter(|step| step.0 * step.1 != 0).count();
    0.3 * diagonals as f32 + 0.4 * (steps.dedup().count() - 1) as f32
}
